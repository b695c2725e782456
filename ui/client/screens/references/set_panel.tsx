import { Crop, Lock, Plus, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageSet, ReferencesPage } from "../../../../core/commands/window/references_page.ts";
import { Button } from "../../parts/button.tsx";
import { FileDrop } from "../../parts/file_drop.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { call } from "../../studio/api.ts";
import { CropEditor } from "./crop_editor.tsx";
import { LockSnapshots, StaleTakes } from "./lock_snapshots.tsx";
import { NameDialog } from "./name_dialog.tsx";
import { STATES } from "./reference_words.ts";
import { TileCard } from "./tile_card.tsx";
import { useWarnings, Warnings } from "./warnings.tsx";
import { VoiceTile } from "./voice_tile.tsx";

/** One Reference set: its Tiles, its locks and its notes. A file dropped beside the Tiles opens the crop editor. */
export function SetPanel({ set, page }: { set: PageSet; page: ReferencesPage }): VNode {
  const warnings = useWarnings();
  const [cropping, setCropping] = useState<{ sheet?: string }>();
  const [adding, setAdding] = useState(false);
  const owner = set.id;
  const isVoice = set.kind === "voice";
  const hasEmptyTile = set.tiles.some((tile) => !tile.current && tile.jobs.length === 0);
  const tileNoun = set.kind === "location" ? "angle" : "Tile";

  async function dropped(path: string): Promise<void> {
    if (isVoice) return warnings.from(call("import_voice_clip", { owner, tile: set.tiles[0].id, path }));
    setCropping({ sheet: (await call("import_source_sheet", { path })).source_sheet });
  }

  return (
    <>
      <div class="set-bar">
        <span class={`badge ${STATES[set.state].tone}`}>{STATES[set.state].word}</span>
        <span class="grow clip dim" role="status">
          {set.active_snapshot && `Shots use Lock ${set.active_snapshot}`}
        </span>
        {!isVoice && hasEmptyTile && (
          <Button
            icon={Sparkles}
            onClick={() => warnings.from(call("generate_tile", { owner }))}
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
          onClick={() => warnings.from(call("lock_reference_set", { owner }))}
        >
          Lock
        </Button>
      </div>
      <Warnings warnings={warnings} />
      <FileDrop class="scroll set-body" onFile={dropped}>
        <StaleTakes set={set} warnings={warnings} />
        <div class={`tiles ${set.kind}`} style={{ "--shape": set.shape, "--count": set.tiles.length }}>
          {set.tiles.map((tile) =>
            isVoice ? <VoiceTile key={tile.id} set={set} tile={tile} warnings={warnings} /> : (
              <TileCard
                key={tile.id}
                set={set}
                tile={tile}
                warnings={warnings}
                onCrop={(sheet) => setCropping({ sheet })}
              />
            )
          )}
        </div>
        <LockSnapshots set={set} />
        <LiveField
          multiline
          label="Notes"
          placeholder="For people. Notes are never sent to a model."
          value={set.notes}
          onSave={(notes) => call("update_reference_set", { owner, notes })}
        />
      </FileDrop>
      {adding && (
        <NameDialog
          title={`New ${tileNoun}`}
          confirm="Add"
          hint={isVoice ? undefined : "Its name is what gets generated, so say what it shows: profile, from the door."}
          onName={(name) => call("update_reference_set", { owner, add_tiles: [name] })}
          onClose={() => setAdding(false)}
        />
      )}
      {cropping && (
        <CropEditor
          page={page}
          set={set}
          sheet={cropping.sheet}
          warnings={warnings}
          onClose={() => setCropping(undefined)}
        />
      )}
    </>
  );
}
