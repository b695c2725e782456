import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { counted } from "../../parts/wording.ts";
import { type Draft, useDraft } from "../../studio/drafts.ts";
import { startPackage } from "./use_exports.ts";

/** The Takes that the editor's timeline shows, from when their finals are ordered until they are exported. */
export function usePickUp(): Draft<string[]> {
  return useDraft<string[]>("awaited pick-up", []);
}

export function PickUpButton(): VNode | null {
  const { value: only_takes, discard } = usePickUp();
  if (only_takes.length === 0) return null;
  return (
    <div class="row">
      <Button onClick={() => startPackage({ only_takes }).then(discard)}>
        Export just the editor's {counted(only_takes.length, "Take")}
      </Button>
    </div>
  );
}
