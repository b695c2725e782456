import { Check, Crop, ImagePlus, Lock, Pencil, Pin, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { FileButton, FileDrop, PICTURE_FILES } from "../../parts/file_drop.tsx";
import { Picture } from "../../parts/picture.tsx";
import { PictureDialog } from "../../parts/picture_dialog.tsx";
import { type PictureOrder, PictureOrderDialog } from "../../parts/picture_order_dialog.tsx";
import { Provenance } from "../../parts/provenance.tsx";
import { call } from "../../studio/api.ts";
import type { PageSet, PageTile, PageVersion } from "./page_types.ts";
import { chooseVersion, isInActiveLock, TileHead } from "./tile_head.tsx";
import { TileJobs } from "./tile_jobs.tsx";
import { VersionStrip } from "./version_strip.tsx";

export interface TileCardProps {
  set: PageSet;
  tile: PageTile;
  /** A link has led to this Tile. */
  sought: boolean;
  /** Waits until the words that a prompt is written from are saved. */
  beforePrompting: () => Promise<void>;
  onCrop: (version: PageVersion) => void;
}

/** A Tile: one version large, the rest in a strip. Looking at a version changes nothing until it is chosen. */
export function TileCard({ set, tile, sought, beforePrompting, onCrop }: TileCardProps): VNode {
  const [picked, setPicked] = useState<string>();
  const [dialog, setDialog] = useState<{ mode: "generate" | "edit" | "view"; prompt?: string }>();
  const shown = [picked, tile.current].map((id) => tile.versions.find((version) => version.id === id)).find(Boolean);
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (sought && card.current!.scrollIntoView({ block: "nearest" })), [sought]);
  const names = { owner: set.id, tile: tile.id };
  const title = `${set.name} · ${tile.name}`;
  const close = (): void => setDialog(undefined);
  const numberOf = (version: PageVersion): number => tile.versions.indexOf(version) + 1;

  async function importFile(path: string): Promise<void> {
    await call("import_tile_image", { ...names, path });
    setPicked(undefined);
  }
  async function askToGenerate(): Promise<void> {
    await beforePrompting();
    const { tiles } = await call("generate_tile", { ...names, dry_run: true });
    setDialog({ mode: "generate", prompt: tiles[0]?.prompt });
  }
  async function order({ text, ...rest }: PictureOrder): Promise<void> {
    await (
      dialog?.mode === "edit"
        ? call("edit_tile", { ...names, ...rest, instruction: text! })
        : call("generate_tile", { ...names, ...rest, prompt: text })
    );
    setPicked(undefined);
  }

  const aboutVersion = (shown: PageVersion): VNode => (
    <>
      <div class="tile-badges">
        {isInActiveLock(set, shown.id) && (
          <span class="badge good">
            <Lock />Lock {set.active_snapshot}
          </span>
        )}
        {shown.rehearsal && <span class="badge rehearsal">Stand-in</span>}
      </div>
      {shown.id !== tile.current && (
        <Button icon={Check} onClick={() => chooseVersion(set, tile, shown.id)}>Use version {numberOf(shown)}</Button>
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
        {shown.provenance.source_sheet && <Button icon={Crop} onClick={() => onCrop(shown)}>Crop it again</Button>}
      </details>
    </>
  );

  return (
    <section ref={card} class={sought ? "tile sought" : "tile"} aria-label={tile.name}>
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
        <FileButton look="quiet" title="Import a picture" accept={PICTURE_FILES} onFile={importFile} />
      </TileHead>
      {tile.versions.length > 0 && (
        <div class="tile-history">
          <VersionStrip
            tile={tile}
            shown={shown?.id}
            onPick={(id) => setPicked(id === tile.current ? undefined : id)}
          />
          {shown ? aboutVersion(shown) : <p class="dim">No version is current. Pick one to use it, or make another.</p>}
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
          of={tile.id}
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
