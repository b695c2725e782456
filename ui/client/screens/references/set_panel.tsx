import { Crop, Lock, Plus, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { FileDrop } from "../../parts/file_drop.tsx";
import { LiveField, useEditsSaved } from "../../parts/live_field.tsx";
import { Notices } from "../../parts/notices.tsx";
import { call } from "../../studio/api.ts";
import { CropEditor, type CropEditorProps } from "./crop_editor.tsx";
import { LockSnapshots, StaleTakes } from "./lock_snapshots.tsx";
import { NameDialog } from "./name_dialog.tsx";
import type { PageSet, ReferencesPage } from "./page_types.ts";
import { STATES } from "./reference_words.ts";
import { TileCard } from "./tile_card.tsx";
import { VoiceTile } from "./voice_tile.tsx";

const NAMING = "Its name is what gets generated, so say what it shows";
const HINTS: Readonly<Record<PageSet["kind"], string | undefined>> = {
  look: `${NAMING}: profile, from behind.`,
  wardrobe_item: `${NAMING}: from behind, the collar.`,
  prop: `${NAMING}: open, from above.`,
  location: `${NAMING}: from the door. The other Lightings get this angle too.`,
  voice: undefined,
};

/** One Reference set: its Tiles, its locks and its notes. A file dropped beside the Tiles opens the crop editor. */
export function SetPanel({ set, page, tileId }: { set: PageSet; page: ReferencesPage; tileId?: string }): VNode {
  const [cropping, setCropping] = useState<Pick<CropEditorProps, "sheet" | "again">>();
  const [adding, setAdding] = useState(false);
  const descriptionSaved = useEditsSaved(page.entity.id, set.owner);
  const owner = set.id;
  const isVoice = set.kind === "voice";
  const hasEmptyTile = set.tiles.some((tile) => !tile.current && tile.jobs.length === 0);
  // Its link would lead to this very page.
  const standIns = page.sets.filter(({ stands_in_for }) => stands_in_for === set.id).flatMap(({ cautions }) => cautions)
    .filter(({ code }) => code === "picture_serves_both").map((notice) => ({ ...notice, remedy: undefined }));
  const tileNoun = set.kind === "location" ? "angle" : "Tile";

  async function dropped(path: string): Promise<void> {
    if (isVoice) await call("import_voice_clip", { owner, tile: set.tiles[0].id, path });
    else setCropping({ sheet: (await call("import_source_sheet", { path })).source_sheet });
  }

  return (
    <>
      <div class="set-bar">
        <span class={`badge ${STATES[set.state].tone}`}>{STATES[set.state].word}</span>
        <span class="grow clip dim" role="status">
          {set.active_snapshot && !page.unframed && `Shots use Lock ${set.active_snapshot}`}
        </span>
        {!isVoice && hasEmptyTile && (
          <Button
            icon={Sparkles}
            onClick={() => descriptionSaved().then(() => call("generate_tile", { owner }))}
          >
            Generate
          </Button>
        )}
        <Button look="quiet" icon={Plus} title={`New ${tileNoun}`} onClick={() => setAdding(true)} />
        {!isVoice && <Button icon={Crop} onClick={() => setCropping({})}>Crop a sheet</Button>}
        <Button
          icon={Lock}
          look={set.lockable ? "primary" : undefined}
          disabled={!set.lockable}
          onClick={() => call("lock_reference_set", { owner })}
        >
          Lock
        </Button>
      </div>
      <FileDrop class="scroll set-body" onFile={dropped}>
        <Notices warnings={[...page.unframed ? [page.unframed] : [], ...set.cautions, ...standIns]} />
        <StaleTakes set={set} />
        <div class={`tiles ${set.kind}`} style={{ "--shape": set.shape, "--count": set.tiles.length }}>
          {set.tiles.map((tile) =>
            isVoice ? <VoiceTile key={tile.id} set={set} tile={tile} /> : (
              <TileCard
                key={tile.id}
                set={set}
                tile={tile}
                sought={tile.id === tileId}
                beforePrompting={descriptionSaved}
                onCrop={(version) => setCropping({ again: { tile, version } })}
              />
            )
          )}
        </div>
        <LockSnapshots set={set} />
        <LiveField
          multiline
          of={set.id}
          label="Notes"
          placeholder="For people. Notes are never sent to a model."
          value={set.notes}
          onSave={(notes) => call("update_reference_set", { owner, notes })}
        />
      </FileDrop>
      {adding && (
        <NameDialog
          of={set.id}
          title={`New ${tileNoun}`}
          confirm="Add"
          hint={HINTS[set.kind]}
          onName={(name) => call("update_reference_set", { owner, add_tiles: [name] })}
          onClose={() => setAdding(false)}
        />
      )}
      {cropping && <CropEditor page={page} set={set} {...cropping} onClose={() => setCropping(undefined)} />}
    </>
  );
}
