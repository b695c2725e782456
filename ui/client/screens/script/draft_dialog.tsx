import type { VNode } from "preact";
import type { RevisionView } from "../../../../core/commands/script/revision_view.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";

/** A script that has been read and not yet imported. */
export interface Draft {
  path: string;
  name: string;
  summary: Result<"import_script">;
}

export function DraftDialog({ draft: { path, name, summary }, onClose }: { draft: Draft; onClose: () => void }): VNode {
  const { revision, warnings } = summary;
  const confirm = { label: revision ? "Import this draft" : "Import", run: () => call("import_script", { path }) };
  return (
    <Dialog title={name} wide={revision !== undefined} onClose={onClose} confirm={confirm}>
      <p class="dim">
        {counted(summary.scenes, "Scene")}, {counted(summary.lines, "Line")} and{" "}
        {counted(summary.characters, "Character")}. Nothing has changed yet, and the import can be undone.
      </p>
      {warnings.map((warning) => <p key={warning} class="draft-warning warn">{plainWords(withLinesCounted(warning))}
      </p>)}
      {revision && <Revision revision={revision} />}
    </Dialog>
  );
}

function Revision({ revision }: { revision: RevisionView }): VNode {
  const { scenes, lines, shots, takes, counts, unmarked_lines } = revision;
  if (Object.keys(counts).length === 0) return <p>This draft is the same as the script you have.</p>;
  const touched = Object.entries({
    "Scenes added": scenes.added,
    "Scenes changed": scenes.changed,
    "Scenes moved": scenes.moved,
    "Scenes omitted": scenes.omitted,
    "Scenes restored": scenes.restored,
    "Shots changed": shots.changed,
    "Shots removed": shots.removed,
    "Takes made stale": takes.changed,
    "Takes hidden": takes.hidden,
    "Performance marks lost": unmarked_lines.length > 0 ? [String(unmarked_lines.length)] : [],
  }).filter(([, labels]) => labels.length > 0);
  return (
    <>
      <dl class="draft-touched">
        {touched.map(([title, labels]) => (
          <div key={title}>
            <dt class="dim">{title}</dt>
            <dd class="mono">{labels.join("  ")}</dd>
          </div>
        ))}
      </dl>
      {(["changed", "added", "removed"] as const).filter((how) => lines[how].length > 0).map((how) => (
        <section key={how} class="draft-lines">
          <h3 class="caption">{counted(counts[`lines_${how}`], "Line")} {how}</h3>
          {lines[how].map(({ id, scene, text, was }) => (
            <p key={id}>
              <span class="dim">{scene}</span>
              {was && <del>{was}</del>}
              {how === "removed" ? <del>{text}</del> : <ins>{text}</ins>}
            </p>
          ))}
        </section>
      ))}
      {revision.truncated && <p class="dim">Only the first of the changes are listed.</p>}
    </>
  );
}

/** The draft's Lines are not in the film yet, so there is nothing to quote for their ids. */
function withLinesCounted(warning: string): string {
  return warning.replace(/line_\d+(?:, line_\d+)*/g, (ids) => counted(ids.split(",").length, "Line"));
}
