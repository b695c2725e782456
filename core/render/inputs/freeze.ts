import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { shotAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import type { SlotList } from "../../film/coverage/brief.ts";
import { lipTrack } from "../../film/coverage/lip_track.ts";
import { allInputs, type QueueConditions, refusalsOf } from "../../film/coverage/refusals.ts";
import { type PromptedShot, promptShot } from "../../film/coverage/shot_prompt.ts";
import type { Slot, SlotMedia } from "../../film/coverage/slot.ts";
import { slotName } from "../../film/coverage/slot_names.ts";
import type { RenderMode } from "../../film/coverage/video_model.ts";
import { warningsOf } from "../../film/coverage/warnings.ts";
import type { PerformanceSlice } from "../../film/performance/mod.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { atlasContents } from "../../film/references/atlas.ts";
import { newTakeFingerprints } from "../../film/takes/stale_fingerprints.ts";
import { type Film } from "../../model/film.ts";
import type { LockId } from "../../model/ids.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Canvas, GenerationProfile } from "../../model/profile.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { Fingerprints } from "../../model/take.ts";
import type { AtlasFiles } from "../images/atlas.ts";
import type { TimedSpeech } from "../render_request.ts";

/**
 * The shape of frozen inputs that is written. A new optional field needs no new number. For any other change, raise it,
 * and bring the older shapes up to it in `checkInputs`: their files are named by their content and never rewritten.
 */
export const INPUTS_VERSION = 1;

/** All that a Take is rendered from but its seed, as plain JSON. Nothing in it is looked up again. */
export interface FrozenInputs extends Readonly<Record<SlotList, readonly FrozenSlot[]>> {
  /** The shape of the rest. Absent means 1. */
  readonly version?: number;
  readonly prompt: string;
  readonly mode: RenderMode;
  readonly profile: GenerationProfile;
  readonly aspect_ratio: AspectRatio;
  readonly canvases: Readonly<Record<RenditionKind, Canvas>>;
  /** The Shot's length, and the length rendered. */
  readonly frames: Frames;
  readonly render_frames: Frames;
  /** The rate that the model renders at, where that is not the film's. */
  readonly model_fps?: number;
  /** What each render of it takes, in `VideoModel.cost`'s unit. Absent for a workflow, whose arithmetic is unknown. */
  readonly costs?: Readonly<Record<RenditionKind | "promotion", number>>;
  /** The model makes no sound and there is no Performance, so silence is no fault. */
  readonly mute?: true;
  readonly keyframes: readonly FrozenKeyframe[];
  /** The Performance slice that the picture follows and the Take carries. */
  readonly track?: PerformanceSlice;
  /** What the model is sent in place of `track`, where it would put every voice on the lips in frame. */
  readonly lip_track?: PerformanceSlice;
  readonly line_marks: readonly LineMark[];
  readonly speeches: readonly TimedSpeech[];
  readonly actions?: readonly Omit<TimedSpeech, "speaker">[];
  readonly lock_ids: readonly LockId[];
  /** Every held file that it needs, relative to the Project, so that none is purged from under it. */
  readonly files: readonly string[];
  /** An input is rehearsal media, so no real host may render it. */
  readonly rehearsal: boolean;
  /** Copies, from which a deleted Shot can be restored. */
  readonly shot: Shot;
  readonly setup: Setup;
}

export interface FrozenSlot {
  readonly name: string;
  readonly media: SlotMedia;
  /** The length that an audio is padded or trimmed to. */
  readonly frames?: Frames;
  /** What an Atlas is packed from, kept here because its versions can be undone while the Take waits. */
  readonly atlas?: AtlasFiles;
}

export interface FrozenKeyframe {
  readonly anchor: Anchor;
  readonly id: string;
  readonly file: string;
  /** The frame it lands on. */
  readonly frame: Frames;
}

export interface FreezeOptions extends QueueConditions {
  readonly profile: GenerationProfile;
  readonly catalogue: ModelCatalogue;
}

export interface FrozenShot {
  /** While there are any, `frozen` must not be rendered. */
  readonly refusals: readonly Notice[];
  readonly warnings: readonly Notice[];
  readonly frozen: FrozenInputs;
  readonly fingerprints: Fingerprints;
}

/** A Shot's inputs as they are now. It touches no file: Atlases and slices are made when the Take is sent. */
export function freezeShot(film: Film, shot: Shot, options: FreezeOptions): FrozenShot {
  const prompted = promptShot(film, shot, options.catalogue.videoModel(options.profile), options);
  return {
    refusals: refusalsOf(prompted, options),
    warnings: warningsOf(prompted),
    frozen: frozenInputs(prompted, options),
    fingerprints: newTakeFingerprints(film, shot.id),
  };
}

function frozenInputs(prompted: PromptedShot, { profile, catalogue }: FreezeOptions): FrozenInputs {
  const { film, shot, subjects, slots, timing, brief, model } = prompted;
  const aspectRatio = shotAspectRatio(film, shot);
  const inputs = allInputs(prompted);
  const frozen = ({ source, media }: Slot): FrozenSlot => ({
    name: slotName(film, subjects.scene, source),
    media,
    ...(media.kind === "atlas" && { atlas: atlasContents(film, media.id) }),
  });
  const mode = model.modeOf(brief);
  const canvases = {
    draft: catalogue.canvas(profile, "draft", aspectRatio),
    final: catalogue.canvas(profile, "final", aspectRatio),
  };
  const cost = (rendition: RenditionKind, kind: "video" | "promotion" = "video"): number =>
    Math.round(model.cost({ kind, profile, rendition, mode, ...canvases[rendition], frames: brief.renderFrames }));
  return {
    version: INPUTS_VERSION,
    prompt: prompted.prompt,
    mode,
    profile,
    aspect_ratio: aspectRatio,
    canvases,
    frames: timing.frames,
    render_frames: brief.renderFrames,
    ...(model.fps !== FPS && { model_fps: model.fps }),
    ...(!profile.workflow &&
      { costs: { draft: cost("draft"), final: cost("final"), promotion: cost("final", "promotion") } }),
    ...(!model.makesSound && !timing.slice && { mute: true }),
    pictures: slots.pictures.map(frozen),
    audios: slots.audios.map((slot) => ({ ...frozen(slot), frames: clipFrames(prompted, slot) })),
    videos: slots.videos.map(frozen),
    keyframes: inputs.flatMap(({ source, media }) =>
      source.kind === "keyframe" && media.kind === "image"
        ? [{
          anchor: source.anchor,
          id: media.id,
          file: media.file,
          frame: source.anchor === "end" ? timing.frames - 1 : 0,
        }]
        : []
    ),
    ...(timing.slice && { track: timing.slice }),
    ...(timing.slice && model.follows === "lips" && { lip_track: lipTrack(timing.slice, brief.beats) }),
    line_marks: timing.lines.map(({ line_id, start, end }) => ({ line_id, start, end })),
    speeches: brief.beats.filter((beat) => beat.kind === "speech").map(({ speakers, words, start, end }) => ({
      speaker: speakers.map((speaker) => brief.subjects[speaker].name).join(" and "),
      text: words,
      start,
      end,
    })),
    actions: brief.beats.filter((beat) => beat.kind !== "speech").map(({ text, start, end }) => ({ text, start, end })),
    lock_ids: [...new Set(inputs.flatMap((slot) => slot.locks))],
    files: [...new Set(inputs.flatMap(({ media }) => filesOf(film, media)))],
    rehearsal: inputs.some((slot) => slot.rehearsal),
    shot,
    setup: subjects.setup,
  };
}

/** Each reference audio gets an equal share of the time that the model allows them all. */
function clipFrames({ model, slots, brief }: PromptedShot, { media }: Slot): Frames {
  const share = Math.floor(model.slots.maxClipFrames / slots.audios.length);
  return Math.max(model.slots.minClipFrames, Math.min(share, "frames" in media ? media.frames : brief.renderFrames));
}

function filesOf(film: Film, media: SlotMedia): string[] {
  if (media.kind === "performance") return media.slice.pieces.map((piece) => piece.file.path);
  if (media.kind === "last_frame") return [];
  if (media.kind !== "atlas") return [media.file];
  return atlasContents(film, media.id)?.columns.flat().map((image) => image.file) ?? [];
}
