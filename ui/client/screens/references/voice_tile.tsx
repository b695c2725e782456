import { AudioLines, Check, Clapperboard, Lock, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Empty } from "../../parts/empty.tsx";
import { FileDrop } from "../../parts/file_drop.tsx";
import { Provenance } from "../../parts/provenance.tsx";
import { call, mediaUrl } from "../../studio/api.ts";
import type { PageSet, PageTile } from "./page_types.ts";
import { chooseVersion, isInActiveLock, TileHead } from "./tile_head.tsx";
import { VoiceFromFile, VoiceFromTake, type VoiceSource } from "./voice_dialogs.tsx";

export function VoiceTile({ set, tile }: { set: PageSet; tile: PageTile }): VNode {
  const [dialog, setDialog] = useState<"file" | "take">();
  const close = (): void => setDialog(undefined);
  const importClip = (source: VoiceSource): Promise<unknown> =>
    call("import_voice_clip", { owner: set.id, tile: tile.id, ...source });
  return (
    <section class="tile" aria-label={tile.name}>
      <FileDrop onFile={(path) => importClip({ path })}>
        <TileHead set={set} tile={tile}>
          <Button look="quiet" icon={Upload} onClick={() => setDialog("file")}>From a file</Button>
          <Button look="quiet" icon={Clapperboard} onClick={() => setDialog("take")}>From a Take</Button>
        </TileHead>
        {tile.versions.length === 0 && (
          <Empty icon={AudioLines} title="No voice yet">
            <p>Without one, the voice changes from Take to Take. Drop 2 to 15 seconds of clean speech here.</p>
          </Empty>
        )}
        <ul class="voice-clips">
          {tile.versions.map(({ id, provenance, rehearsal }, index) => (
            <li key={id}>
              <div class="row wrap">
                <strong>Clip {index + 1}</strong>
                <Provenance provenance={provenance} />
                {rehearsal && <span class="badge rehearsal">Stand-in</span>}
                {isInActiveLock(set, id) && (
                  <span class="badge good">
                    <Lock />Lock {set.active_snapshot}
                  </span>
                )}
              </div>
              <div class="row">
                <audio class="grow" controls preload="metadata" src={mediaUrl(id)} aria-label={`Clip ${index + 1}`} />
                <Button
                  icon={Check}
                  pressed={id === tile.current}
                  onClick={() => id !== tile.current && chooseVersion(set, tile, id)}
                >
                  {id === tile.current ? "Current" : "Use this"}
                </Button>
              </div>
            </li>
          )).reverse()}
        </ul>
      </FileDrop>
      {dialog === "file" && <VoiceFromFile tile={tile.id} onImport={importClip} onClose={close} />}
      {dialog === "take" && <VoiceFromTake character={set.owner} onImport={importClip} onClose={close} />}
    </section>
  );
}
