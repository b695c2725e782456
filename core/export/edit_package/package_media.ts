import { parse } from "node:path";
import type { ClipFormat, EditCodec } from "../../../media/edit/transcode.ts";
import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Size } from "../../../media/image/mod.ts";
import { type FileClip, type MediaFile, TIMELINE_START } from "../../../media/timeline/timeline.ts";
import { fileStem } from "../../../media/file_stem.ts";
import { reachOf, withSource } from "../../../media/timeline/track.ts";
import { gapBetween, type GapSource, type PictureClip, type SoundClip, type TitleSource } from "../../film/cut/mod.ts";
import type { RecordedPiece } from "../../film/performance/mod.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Take } from "../../model/take.ts";

/** What a file of the package is made from. */
export type Recipe =
  | { readonly kind: "take"; readonly rendition: Rendition; readonly format: ClipFormat }
  | { readonly kind: "hold"; readonly rendition: Rendition; readonly frame: Frames; readonly format: ClipFormat }
  | { readonly kind: "gap"; readonly gap: GapSource; readonly format: ClipFormat }
  | { readonly kind: "black"; readonly format: ClipFormat }
  | { readonly kind: "title"; readonly title: TitleSource; readonly format: ClipFormat }
  | { readonly kind: "track"; readonly pieces: readonly RecordedPiece[] };

export interface PackageFile extends MediaFile {
  readonly recipe: Recipe;
}

/** Takes get timecode in turn, as if one camera had shot them all, so that an EDL does not mix them up. A day wraps. */
const TIMECODE_SLOT: Frames = 20 * FPS;
const TIMECODE_SLOTS = 22 * 3600 * FPS / TIMECODE_SLOT;

/** The media folder of an Edit package, as a list of files still to be made. */
export class PackageMedia {
  readonly #files = new Map<string, PackageFile>();
  readonly #takes = new Map<string, PackageFile>();
  readonly #tracks = new Map<unknown, PackageFile>();

  constructor(readonly codec: EditCodec, readonly frame: Size) {}

  get files(): PackageFile[] {
    return [...this.#files.values()];
  }

  /** The whole Take, handles and all, named by its slate. */
  take(take: Take, rendition: Rendition): PackageFile {
    let file = this.#takes.get(take.id);
    if (file) return file;
    const { width, height, frames, kind } = rendition;
    const slot = Number(take.id.slice("take_".length)) % TIMECODE_SLOTS;
    const format = {
      ...this.#format(kind, frames),
      ...this.codec === "source" && { frame: { width, height } },
      timecode: TIMELINE_START + slot * TIMECODE_SLOT,
    };
    file = this.#add(take.label, { kind: "take", rendition, format }, frames);
    this.#takes.set(take.id, file);
    return file;
  }

  /** A clip with a file for its source. A source that has no length of its own gets a file of just what is played. */
  clip(clip: PictureClip | SoundClip): FileClip {
    const { source, scene } = clip;
    const reach = reachOf(clip);
    const [lead, frames] = [clip.start - reach.start, reach.end - reach.start];
    const madeToFit = (label: string, recipe: Recipe): FileClip => ({
      ...withSource(clip, this.#add(label, recipe, frames)),
      in: lead,
    });
    switch (source.kind) {
      case "take":
        return withSource(clip, this.take(source.take, source.rendition));
      case "hold": {
        const { take, rendition, frame } = source;
        const format = this.#format(rendition.kind, frames);
        return madeToFit(`${take.label}_hold`, { kind: "hold", rendition, frame, format });
      }
      case "gap": {
        const label = `gap_${("shot" in clip && clip.shot?.label) || scene.number}`;
        const gap = gapBetween(source, clip.in - lead, frames);
        return madeToFit(label, { kind: "gap", gap, format: this.#format("draft", frames) });
      }
      case "black":
        return madeToFit(`black_${scene.number}`, { kind: "black", format: this.#format("draft", frames) });
      case "title":
        return madeToFit(`title_${scene.number}`, {
          kind: "title",
          title: source,
          format: this.#format("draft", frames),
        });
      case "performance":
        return withSource(clip, this.#track(source, `performance_${scene.number}`, source.pieces, source.frames));
      case "sound": {
        const { name, file, file_frames: frames } = source.sound;
        const label = fileStem(parse(name).name) || source.sound.track;
        return withSource(clip, this.#track(file.path, label, [{ file, from: 0, at: 0, frames }], frames));
      }
    }
  }

  /** One file, however many clips play from it. */
  #track(key: unknown, label: string, pieces: readonly RecordedPiece[], frames: Frames): PackageFile {
    return this.#tracks.getOrInsertComputed(key, () => this.#add(label, { kind: "track", pieces }, frames));
  }

  #format(quality: ClipFormat["quality"], frames: Frames): ClipFormat {
    return { codec: this.codec, quality, frame: this.frame, frames, timecode: 0 };
  }

  /** Names are unique whatever their letter case, which Windows and macOS ignore. */
  #add(label: string, recipe: Recipe, frames: Frames): PackageFile {
    const format = "format" in recipe ? recipe.format : undefined;
    const [stem, extension] = [fileStem(label), format ? "mov" : "wav"];
    let name = `${stem}.${extension}`;
    for (let count = 2; this.#files.has(name.toLowerCase()); count++) name = `${stem}_${count}.${extension}`;
    const file = { name, frames, timecode: format?.timecode ?? 0, picture: format?.frame, recipe };
    this.#files.set(name.toLowerCase(), file);
    return file;
  }
}
