import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";

export interface NameDialogProps {
  title: string;
  confirm: string;
  hint?: string;
  onName: (name: string) => unknown;
  onClose: () => void;
}

export function NameDialog({ title, confirm, hint, onName, onClose }: NameDialogProps): VNode {
  const id = useId();
  const [name, setName] = useState("");
  return (
    <Dialog
      title={title}
      onClose={onClose}
      confirm={{ label: confirm, run: () => onName(name), disabled: !name.trim() }}
    >
      <div class="field">
        <label for={id}>Name</label>
        <input id={id} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </div>
      {hint && <p class="dim">{hint}</p>}
    </Dialog>
  );
}
