import type { VNode } from "preact";
import { useUnsavedEdits } from "./live_field.tsx";
import { Notices } from "./notices.tsx";
import { counted } from "./wording.ts";

/** For an order of GPU work, which is made from what is stored and not from what was typed and left. */
export function UnsavedCaution(): VNode | null {
  const edits = useUnsavedEdits();
  if (edits.length === 0) return null;
  const fields = [...new Set(edits.map(({ value }) => value.label))].join(", ");
  const text = `This is made without your ${counted(edits.length, "unsaved edit")}: ${fields}.`;
  return <Notices warnings={[{ code: "unsaved_edits", text }]} />;
}
