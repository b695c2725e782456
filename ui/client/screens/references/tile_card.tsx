import { Check, Crop, ImagePlus, Lock, Pencil, Pin, RotateCw, Sparkles, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { VersionView } from "../../../../core/commands/references/set_view.ts";
import type { PageSet, PageTile } from "../../../../core/commands/window/references_page.ts";
import { Button } from "../../parts/button.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { shareOfStage } from "../../parts/job_progress.ts";
import { Picture } from "../../parts/picture.tsx";
import { PictureDialog } from "../../parts/picture_dialog.tsx";
import { type PictureOrder, PictureOrderDialog } from "../../parts/picture_order_dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { Provenance } from "../../parts/provenance.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { chooseVersion, isInActiveLock, TileHead } from "./tile_head.tsx";
import type { WarningsState } from "./warnings.tsx";

export interface TileCardProps {
  set: PageSet;
  tile: PageTile;
  warnings: WarningsState;
  onCrop: (sheet: string) => void;
}

/** A Tile: one version large, the rest in a strip. Looking at a version changes nothing until it is chosen. */
export function TileCard({ set, tile, warnings, onCrop }: TileCardProps): VNode {
  const [picked, setPicked] = useState<string>();
  const [dialog, setDialog] = useState<{ mode: "generate" | "edit" | "view"; prompt?: string }>();
  const shown = [picked, tile.current].map((id) => tile.versions.find((version) => version.id === id)).find(Boolean);
  const names = { owner: set.id, tile: tile.id };
  const title = `${set.name} · ${tile.name}`;
  const close = (): void => setDialog(undefined);
  const numberOf = (version: VersionView): number => tile.versions.indexOf(version) + 1;

  async function importFile(path: string): Promise<void> {
    await warnings.from(call("import_tile_image", { ...names, path }));
    setPicked(undefined);
  }
  async function askToGenerate(): Promise<void> {
    const { tiles } = await call("generate_tile", { ...names, dry_run: true });
    setDialog({ mode: "generate", prompt: tiles[0]?.prompt });
  }
  async function order({ text, ...rest }: PictureOrder): Promise<void> {
    await warnings.from(
      dialog?.mode === "edit"
        ? call("edit_tile", { ...names, ...rest, instruction: text! })
        : call("generate_tile", { ...names, ...rest, prompt: text }),
    );
    setPicked(undefined);
  }

  return (
    <section class="tile" aria-label={tile.name}>
      <FileDrop class="tile-picture" onFile={importFile}>
        {shown
          ? (
            <button type="button" title="See it large" onClick={() => setDialog({ mode: "view" })}>
              <Picture id={shown.id} alt={`${title}, version ${numberOf(shown)}`} side={1280} />
            </button>
          )
          : (
            <p class="dim">
              <ImagePlus />Drop a picture here
            </p>
          )}
        <TileJobs tile={tile} />
      </FileDrop>
      <TileHead set={set} tile={tile}>
        <Button look="quiet" icon={Sparkles} title="Generate a new version" onClick={askToGenerate} />
        <Button
          look="quiet"
          icon={Pencil}
          title="Edit with an instruction"
          onClick={() => setDialog({ mode: "edit" })}
        />
        <FileButton look="quiet" title="Import a picture" accept="image/*" onFile={importFile} />
      </TileHead>
      {shown && (
        <div class="tile-history">
          <div class="version-strip" role="group" aria-label="Versions">
            {tile.versions.toReversed().map((version) => (
              <button
                key={version.id}
                type="button"
                aria-label={`Version ${numberOf(version)}${version.id === tile.current ? ", current" : ""}`}
                aria-pressed={version === shown}
                onClick={() => setPicked(version.id === tile.current ? undefined : version.id)}
              >
                <Picture id={version.id} alt="" side={160} />
                <span>{version.id === tile.current && <Check />}{numberOf(version)}</span>
              </button>
            ))}
          </div>
          <div class="tile-badges">
            {isInActiveLock(set, shown.id) && (
              <span class="badge good">
                <Lock />Lock {set.active_snapshot}
              </span>
            )}
            {shown.rehearsal && <span class="badge rehearsal">Stand-in</span>}
          </div>
          {shown.id !== tile.current && (
            <Button icon={Check} onClick={() => chooseVersion(set, tile, shown.id)}>
              Use version {numberOf(shown)}
            </Button>
          )}
          {shown.id === tile.current && tile.chosen && (
            <Button
              icon={Pin}
              pressed
              title="New versions do not replace it. Press to follow the newest again."
              onClick={() => chooseVersion(set, tile, null).then(() => setPicked(undefined))}
            >
              Chosen
            </Button>
          )}
          <details>
            <summary class="dim">Where version {numberOf(shown)} came from</summary>
            <Provenance provenance={shown.provenance} />
            {shown.provenance.source_sheet && (
              <Button
                icon={Crop}
                onClick={() => onCrop(shown.provenance.source_sheet!)}
              >
                Crop it again
              </Button>
            )}
          </details>
        </div>
      )}
      {dialog?.mode === "view" && shown && (
        <PictureDialog
          id={shown.id}
          title={`${title} · version ${numberOf(shown)} · ${shown.width} × ${shown.height}`}
          provenance={shown.provenance}
          onClose={close}
        />
      )}
      {dialog && dialog.mode !== "view" && (
        <PictureOrderDialog
          title={`${dialog.mode === "edit" ? "Edit" : "Generate"} ${title}`}
          mode={dialog.mode}
          near={set.id}
          defaultPrompt={dialog.prompt}
          base={dialog.mode === "edit" ? shown?.id : undefined}
          sendBase={dialog.mode === "edit"}
          onOrder={order}
          onClose={close}
        />
      )}
    </section>
  );
}

function TileJobs({ tile: { jobs, failure, failed_job } }: { tile: PageTile }): VNode | null {
  if (jobs.length > 0) {
    const [{ state, waiting, progress }] = jobs;
    const job_ids = jobs.map(({ id }) => id);
    const coming = `${state === "running" ? "Making" : "Queued:"} ${counted(jobs.length, "picture")}`;
    return (
      <div class="tile-jobs">
        <a class="grow" href="/queue">{coming} {waiting && <span class="dim">{plainWords(waiting)}</span>}</a>
        <Button
          look="quiet"
          icon={X}
          title="Cancel"
          onClick={() => call("control_queue", { action: "cancel", job_ids })}
        />
        <progress class="meter" aria-label={coming} value={shareOfStage(progress)} />
      </div>
    );
  }
  if (!failed_job) return null;
  const job_ids = [failed_job];
  return (
    <div class="tile-jobs">
      <span class="grow">
        <span class="badge bad">Failed</span> {plainWords(failure ?? "")}
      </span>
      <Button look="quiet" icon={RotateCw} title="Retry" onClick={() => call("retry_takes", { job_ids })} />
      <Button
        look="quiet"
        icon={X}
        title="Dismiss"
        onClick={() => call("control_queue", { action: "dismiss", job_ids })}
      />
    </div>
  );
}
