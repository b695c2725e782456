import type { VNode } from "preact";
import { Dialog } from "./dialog.tsx";

/** Asks before a failed or cancelled Take is deleted. */
export function DeleteTakeDialog(
  { label, run, onClose }: { label: string; run: () => unknown; onClose: () => void },
): VNode {
  return (
    <Dialog title={`Delete the Take ${label}?`} onClose={onClose} confirm={{ label: "Delete", danger: true, run }}>
      <p>It was never rendered. Its seed and frozen inputs go with it, and Undo does not bring it back.</p>
    </Dialog>
  );
}
