import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { ask, call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { usePickUp } from "./pick_up.tsx";
import { startPackage } from "./use_exports.ts";

const TITLE = "Back from the editor";

/** Finals for only the Takes that the editor's own timeline shows, and then the pick-up that delivers them. */
export function EditorsCutDialog({ onClose }: { onClose: () => void }): VNode {
  const [timeline, setTimeline] = useState<string>();
  const dryRun = useQuery("promote_takes", timeline ? { timeline, dry_run: true } : null, { tables: ["renditions"] });
  const pickUp = usePickUp();
  // Asked here first, so that a file that cannot be read is refused where another can be chosen.
  const onFile = (path: string): Promise<void> =>
    ask("promote_takes", { timeline: path, dry_run: true }).then(() => setTimeline(path));
  if (!timeline) {
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <p class="dim">
          Export the editor's timeline as OTIO, FCP7 XML, FCPXML or an EDL. Only the Takes that it shows get finals.
        </p>
        <FileDrop class="import-drop" onFile={onFile}>
          <FileButton look="primary" onFile={onFile}>Choose the timeline…</FileButton>
          <span class="dim">or drop it here</span>
        </FileDrop>
      </Dialog>
    );
  }
  const edit = dryRun.data?.timeline;
  const saved = edit && edit.saved.finals > 0 && edit.saved;
  return (
    <OrderDialog
      title={TITLE}
      noun="final"
      dryRun={dryRun}
      run={async () => pickUp.set((await call("promote_takes", { timeline })).timeline!.used)}
      onClose={onClose}
    >
      {edit && <p>{edit.name || "The timeline"} shows {counted(edit.used.length, "Take")}.</p>}
      {saved && (
        <p class="dim">
          Leaving {counted(saved.finals, "other draft")} saves {saved.percent}% of the GPU time
          {saved.minutes ? `, about ${duration(saved.minutes * 60)}` : ""}.
        </p>
      )}
      {edit && (dryRun.data!.queued > 0
        ? <p class="dim">Once they are rendered, Export offers just these Takes, for the editor to relink.</p>
        : (
          <Button onClick={() => startPackage({ only_takes: edit.used }).then(pickUp.discard).then(onClose)}>
            Export them as a pick-up
          </Button>
        ))}
    </OrderDialog>
  );
}
