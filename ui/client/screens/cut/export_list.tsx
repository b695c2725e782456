import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { OpenExport } from "./export_outcome.tsx";
import { exportOnShow, type ExportRow, KIND_NAMES } from "./use_exports.ts";

const STATES = { running: "Being made", failed: "Failed", cancelled: "Cancelled", gone: "Moved or deleted" };
const MOST_SCENES_NAMED = 4;

export function ExportList({ exports, onClose }: { exports: readonly ExportRow[]; onClose: () => void }): VNode {
  const [doomed, setDoomed] = useState<ExportRow>();
  const remove = ({ name }: ExportRow): Promise<unknown> => call("delete_export", { name });
  return (
    <>
      <Dialog title="Past exports" onClose={onClose}>
        {exports.length === 0 && <p class="dim">There are none.</p>}
        <ul class="export-list">
          {exports.map((row) => (
            <li key={row.name} class="row">
              <button type="button" class="grow" title={row.name} onClick={() => exportOnShow.value = row.path}>
                <b>{KIND_NAMES[row.kind]}</b>
                <span class="dim">{factsOf(row)}</span>
              </button>
              {row.state === "ready" ? <OpenExport row={row} /> : <span class="badge">{STATES[row.state]}</span>}
              <Button
                look="quiet"
                icon={Trash2}
                title={row.state === "ready" ? "Delete…" : "Take it off the list"}
                disabled={row.state === "running"}
                onClick={() => row.state === "ready" ? setDoomed(row) : remove(row)}
              />
            </li>
          ))}
        </ul>
      </Dialog>
      {doomed && (
        <Dialog
          title={`Delete this ${KIND_NAMES[doomed.kind]}?`}
          onClose={() => setDoomed(undefined)}
          confirm={{ label: "Delete", danger: true, run: () => remove(doomed) }}
        >
          <code class="export-path mono">{doomed.path}</code>
          <p>
            This cannot be undone. {doomed.kind === "package" &&
              "An edit that uses its clips will lose them. Files that were added to its folder are kept. "}
            Your Takes are not touched.
          </p>
        </Dialog>
      )}
    </>
  );
}

function factsOf({ at, scenes, seconds }: ExportRow): string {
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  if (seconds === undefined) return when;
  const some = scenes &&
    (scenes.length > MOST_SCENES_NAMED
      ? `${scenes.length} Scenes`
      : `Scene${scenes.length > 1 ? "s" : ""} ${scenes.join(", ")}`);
  return [when, some ?? "The whole film", duration(seconds)].join(" · ");
}
