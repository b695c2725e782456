import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listSome } from "../../../../core/film/wording.ts";
import { readableSize } from "../../../../media/readable_size.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { Group } from "./group.tsx";
import { moment } from "./moment.ts";
import { PurgeList } from "./purge_list.tsx";

type Purged = Result<"get_storage">["purges"][number];

const SLATES_NAMED = 6;

interface RemovedProps {
  purges: readonly Purged[];
  isEmpty: boolean;
  onEmpty: () => unknown;
  onDone: () => void;
}

export function Removed({ purges, isEmpty, onEmpty, onDone }: RemovedProps): VNode {
  const [choosing, choose] = useState<Purged>();
  return (
    <Group title="Removed" about="Purged media waits in _Removed, and takes up space until that is emptied.">
      <div class="listing">
        {purges.length === 0 && <p class="dim">No Purge to restore.</p>}
        {purges.toReversed().map((purged) => (
          <div key={purged.purge}>
            <span class="grow backup-facts">
              Purge of {purged.at ? moment(purged.at) : purged.purge}
              <span class="dim">{contents(purged)}</span>
            </span>
            <span class="dim">{readableSize(purged.bytes)}</span>
            {purged.takes.length > 0 && purged.takes.length + purged.pictures > 1 && (
              <Button onClick={() => choose(purged)}>Choose Takes…</Button>
            )}
            <Button onClick={() => call("restore_purge", { purge: purged.purge }).then(onDone)}>Restore</Button>
          </div>
        ))}
      </div>
      {!isEmpty && (
        <div class="row">
          <Button look="danger" onClick={onEmpty}>Empty _Removed…</Button>
        </div>
      )}
      {choosing && <TakesDialog slates={choosing.takes} onDone={onDone} onClose={() => choose(undefined)} />}
    </Group>
  );
}

function contents({ takes, pictures }: Purged): string {
  return [
    takes.length > 0 && `${takes.length === 1 ? "Take" : "Takes"} ${listSome(takes, SLATES_NAMED)}`,
    pictures > 0 && counted(pictures, "reference or Keyframe", "references and Keyframes"),
  ].filter(Boolean).join("; ") || "Files that nothing uses";
}

function TakesDialog(
  { slates, onDone, onClose }: { slates: string[]; onDone: () => void; onClose: () => void },
): VNode {
  const [takes, setTakes] = useState<string[]>([]);
  const run = (): Promise<void> => call("restore_purged_takes", { takes }).then(onDone);
  const confirm = { label: `Restore ${counted(takes.length, "Take")}`, disabled: takes.length === 0, run };
  return (
    <Dialog title="Restore Takes" onClose={onClose} confirm={confirm}>
      <PurgeList label="Purged Takes" items={slates} keyOf={(slate) => slate}>
        {(slate) => (
          <label class="row">
            <input
              type="checkbox"
              checked={takes.includes(slate)}
              onChange={() =>
                setTakes(takes.includes(slate) ? takes.filter((each) => each !== slate) : [...takes, slate])}
            />
            {slate}
          </label>
        )}
      </PurgeList>
      <p class="dim">The rest of the Purge stays in _Removed.</p>
    </Dialog>
  );
}
