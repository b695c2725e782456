import { fitTrack } from "../../../media/audio/mod.ts";
import type { Frames } from "../../../media/frame_time.ts";
import { writeAtModelRate, writeGuideClip } from "../../../media/video/mod.ts";
import type { PerformanceSlice } from "../../film/performance/mod.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Rendition, RenditionKind } from "../../model/rendition.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { packedAtlas } from "../images/atlas.ts";
import { writeSlice } from "../performance/slice.ts";
import type { VideoRequest } from "../render_request.ts";
import { RenderError } from "../renderer.ts";
import { workNotices } from "../work/work_notices.ts";
import type { FrozenInputs, FrozenSlot } from "./freeze.ts";

export interface ThawOptions {
  readonly rendition: RenditionKind;
  /** The picture that the Take starts from, if it continues another Shot. */
  readonly lastFrame?: string;
}

/** Turns frozen inputs into files that a host can be sent. Atlases, slices and fitted clips are made once and cached. */
export async function thawInputs(
  project: Project,
  frozen: FrozenInputs,
  { rendition, lastFrame }: ThawOptions,
  signal: AbortSignal,
): Promise<Omit<VideoRequest, "kind" | "slate" | "seed">> {
  await Promise.all(frozen.files.map((file) => requireFile(project, file)));
  const files = (slots: readonly FrozenSlot[]): Promise<string[]> =>
    Promise.all(slots.map((slot) => slot.media.kind === "last_frame" ? lastFrame! : slotFile(project, slot, signal)));
  const keyframe = (anchor: Anchor): string | undefined => {
    const file = frozen.keyframes.find((keyframe) => keyframe.anchor === anchor)?.file;
    return file && project.media.path(file);
  };
  const track = frozen.lip_track ?? frozen.track;
  return {
    prompt: frozen.prompt,
    mode: frozen.mode,
    profile: frozen.profile,
    rendition,
    ...frozen.canvases[rendition],
    frames: frozen.render_frames,
    shotFrames: frozen.frames,
    pictures: await files(frozen.pictures),
    audios: await files(frozen.audios),
    videos: await Promise.all(frozen.videos.map((slot) => videoFile(project, slot, frozen, signal))),
    startKeyframe: lastFrame ?? keyframe("start"),
    endKeyframe: keyframe("end"),
    performance: track && await sliceFile(project, track, frozen.render_frames, signal),
    speeches: frozen.speeches,
    actions: frozen.actions,
  };
}

/** A draft as its model takes it back: one that counts 16 frames a second would make 24 last half as long again. */
export async function draftFile(
  { media }: Project,
  { master, rehearsal: rough }: Rendition,
  { model_fps: fps, render_frames: frames }: FrozenInputs,
  signal: AbortSignal,
): Promise<string> {
  if (fps === undefined) return media.path(master);
  return await media.cached(
    `guides/${nameFor([master, fps])}.mp4`,
    (path) => writeAtModelRate(media.path(master), { fps, frames }, path, { rough, signal }),
  );
}

async function requireFile(project: Project, file: string): Promise<void> {
  if (await Deno.stat(project.media.path(file)).catch(() => undefined)) return;
  throw new RenderError("missing_input", workNotices.input_gone(file));
}

async function slotFile(project: Project, { media, frames, atlas }: FrozenSlot, signal: AbortSignal): Promise<string> {
  if (media.kind === "atlas") return await packedAtlas(project, media.id, atlas!);
  if (media.kind === "performance") return await sliceFile(project, media.slice, frames ?? media.slice.frames, signal);
  if (media.kind === "last_frame") throw new Error("A frame of another Shot can only be a picture.");
  const path = project.media.path(media.file);
  if (media.kind !== "voice" || frames === undefined || frames === media.frames) return path;
  const name = `audio/${nameFor([media.file, frames])}.wav`;
  return await project.media.cached(name, (fitted) => fitTrack(path, frames, fitted, { signal }));
}

/** A Take's master is about the size and length that a model takes, but a clip from outside may be far more. */
function videoFile(project: Project, slot: FrozenSlot, frozen: FrozenInputs, signal: AbortSignal): Promise<string> {
  const { media } = slot;
  if (media.kind !== "video" || !project.film.takes.get(media.id)?.imported) return slotFile(project, slot, signal);
  const { width, height } = frozen.canvases.final;
  const part = { frames: frozen.render_frames, maxSide: Math.max(width, height) };
  const name = `guides/${nameFor([media.file, part])}.mp4`;
  return project.media.cached(name, (path) => writeGuideClip(project.media.path(media.file), part, path, { signal }));
}

function sliceFile(project: Project, slice: PerformanceSlice, frames: Frames, signal: AbortSignal): Promise<string> {
  const name = `audio/${nameFor([slice, frames])}.wav`;
  return project.media.cached(name, (path) => writeSlice(project.media.folder, slice, path, { frames, signal }));
}

function nameFor(recipe: unknown): string {
  return shortDigest(JSON.stringify(recipe));
}
