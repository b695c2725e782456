import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { useDraft } from "../../studio/drafts.ts";

export interface NameDialogProps {
  title: string;
  /** The id of what the new thing is added to. With the title, that names its draft. */
  of: string;
  confirm: string;
  hint?: string;
  onName: (name: string) => unknown;
  onClose: () => void;
}

export function NameDialog({ title, of, confirm, hint, onName, onClose }: NameDialogProps): VNode {
  const name = useDraft(`name ${of} ${title}`, "");
  return (
    <Dialog
      title={title}
      drafts={[name]}
      onClose={onClose}
      confirm={{ label: confirm, run: () => onName(name.value), disabled: !name.value.trim() }}
    >
      <TextField label="Name" draft={name} />
      {hint && <p class="dim">{hint}</p>}
    </Dialog>
  );
}
