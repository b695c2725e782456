import { FolderOutput, History } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import { call } from "../../studio/api.ts";
import { ExportList } from "./export_list.tsx";
import { ExportOutcome } from "./export_outcome.tsx";
import { exportOnShow, type ExportRow, useExports } from "./use_exports.ts";

const ENDINGS = { ready: "finished", gone: "finished", failed: "failed", cancelled: "cancelled" };

/**
 * The export that is under way or has just ended, and the way to all the others. Its children, which start an export,
 * are shown only while there is none to look at first.
 */
export function ExportStanding({ children }: { children?: ComponentChildren }): VNode | null {
  const [isListing, setListing] = useState(false);
  // Read again for the list, since nothing announces a folder that has been moved.
  const exports = useExports(Number(isListing));
  useEffect(() => () => void (exportOnShow.value = undefined), []);
  if (!exports) return null;
  const pending = exports.find(({ state }) => state === "running") ?? exports.find(({ unseen }) => unseen);
  const shown = exports.find(({ path }) => path === exportOnShow.value);

  async function close({ name, state, unseen }: ExportRow): Promise<void> {
    exportOnShow.value = undefined;
    // If this is lost, the ending is only pointed out once more.
    if (unseen && state !== "running") await call("mark_export_seen", { name }).catch(() => {});
  }
  return (
    <>
      {exports.length > 0 && (
        <Button
          look="quiet"
          icon={History}
          title="Past exports"
          onClick={() => setListing(true)}
        />
      )}
      {pending
        ? (
          <Button look="primary" icon={FolderOutput} onClick={() => exportOnShow.value = pending.path}>
            {pending.state === "running"
              ? `Exporting ${Math.floor(100 * shareOfStage(pending.progress))}%`
              : `Export ${ENDINGS[pending.state]}`}
          </Button>
        )
        : children}
      {isListing && <ExportList exports={exports} onClose={() => setListing(false)} />}
      {shown && <ExportOutcome row={shown} onClose={() => close(shown)} />}
    </>
  );
}
