import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useUnsavedEdits } from "../parts/live_field.tsx";
import { counted } from "../parts/wording.ts";

/** Edits that were typed and never saved, wherever they are, so that none is forgotten on another screen. */
export function UnsavedDrafts(): VNode | null {
  const edits = useUnsavedEdits();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (edits.length === 0) return null;
  return (
    <>
      <button type="button" class="badge warn" onClick={() => setOpen(true)}>
        {counted(edits.length, "unsaved edit")}
      </button>
      {open && (
        <Dialog title="Unsaved edits" onClose={close}>
          {edits.map(({ value: { label, address, text }, discard }) => (
            <div key={address + label} class="unsaved-draft">
              <a href={address} onClick={close}>{label}</a>
              <Button onClick={() => (discard(), edits.length === 1 && close())}>Discard</Button>
              <q>{text}</q>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
