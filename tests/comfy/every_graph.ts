import { join } from "node:path";
import { comfyCatalogue } from "../../comfy/mod.ts";
import { modelFor } from "../../core/film/coverage/video_model.ts";
import { findProfile } from "../../core/film/profiles/model_catalogue.ts";
import type { GenerationProfile } from "../../core/model/profile.ts";
import type { ImageRequest, RenderRequest, VideoRequest } from "../../core/render/render_request.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";

export interface SampleInputs {
  readonly picture: string;
  readonly otherPicture: string;
  readonly audio: string;
  /** Long enough for the longest Shot. */
  readonly speech: string;
  readonly clip: string;
  /** Clips to promote, by their number of frames. */
  readonly drafts: Readonly<Record<number, string>>;
}

export const [H3, H3_TURBO, LTX, WAN, WAN_TURBO] = ["h3", "h3-turbo", "ltx-2.5", "wan-2.2", "wan-2.2-turbo"]
  .map((name) => findProfile(comfyCatalogue.builtInProfiles, name)!);

/** Tiny real files for graphs to load. The clip is as long as the shortest Take. */
export async function makeSampleInputs(folder: string): Promise<SampleInputs> {
  const [picture, otherPicture, audio, clip] = ["a.png", "b.png", "voice.wav", "clip.mp4"].map((name) =>
    join(folder, name)
  );
  const speech = join(folder, "speech.wav");
  const drafts = Object.fromEntries([33, 49, 73, 225].map((frames) => [frames, join(folder, `draft_${frames}.mp4`)]));
  const quickly = ["-preset", "ultrafast", "-pix_fmt", "yuv420p"];
  await ffmpeg([
    ...["-f", "lavfi", "-i", "testsrc=size=64x32:rate=24", "-f", "lavfi", "-i", "sine=sample_rate=32000"],
    ...["-map", "0", "-frames:v", "1", fileArgument(picture)],
    ...["-map", "0", "-frames:v", "1", "-vf", "hflip", fileArgument(otherPicture)],
    ...["-map", "1", "-t", "5.167", fileArgument(audio)],
    ...["-map", "0", "-map", "1", "-t", "5.166", ...quickly, fileArgument(clip)],
    ...["-map", "1", "-t", "15", fileArgument(speech)],
    ...Object.entries(drafts).flatMap((
      [frames, path],
    ) => ["-map", "0", "-map", "1", "-t", `${(Number(frames) - 0.1) / 24}`, ...quickly, fileArgument(path)]),
  ]);
  return { picture, otherPicture, audio, speech, clip, drafts };
}

/** A draft from words alone, unless `changes` say more. */
export function videoRequest(changes: Partial<VideoRequest> = {}): VideoRequest {
  return {
    kind: "video",
    slate: "1A-1",
    prompt: "Ada wipes the glass.",
    seed: 7,
    width: 128,
    height: 64,
    profile: H3,
    rendition: "draft",
    mode: changes.pictures?.length ? "reference" : "base",
    frames: 124,
    shotFrames: 96,
    pictures: [],
    audios: [],
    videos: [],
    speeches: [{ speaker: "Ada", text: "Cut the engine.", start: 12, end: 48 }],
    ...changes,
  };
}

/** A draft on a model that takes no references, in the mode and at the length that the model would choose. */
function keyframedRequest(profile: GenerationProfile, changes: Partial<VideoRequest> = {}): VideoRequest {
  const { shotFrames = 44, performance, startKeyframe, endKeyframe } = changes;
  const model = modelFor(comfyCatalogue.videoModel(profile), { followsTrack: Boolean(performance) });
  const mode = profile.model !== "wan-2.2"
    ? "base"
    : performance
    ? "performance"
    : startKeyframe || endKeyframe
    ? "keyframes"
    : "base";
  return videoRequest({
    profile,
    mode,
    width: 192,
    height: 128,
    shotFrames,
    frames: model.renderFrames(shotFrames),
    ...changes,
  });
}

export function imageRequest(changes: Partial<ImageRequest> = {}): ImageRequest {
  return {
    kind: "image",
    mode: changes.references?.length ? "edit" : "generate",
    model: "qwen-image",
    slate: "Ada: face",
    prompt: "A ferry pilot.",
    seed: 7,
    width: 96,
    height: 64,
    references: [],
    ...changes,
  };
}

/** A request for every shape of graph that the studio builds, by name. A Renderer's `prepare` makes each graph. */
export function everyGraph(inputs: SampleInputs): Record<string, RenderRequest> {
  const { picture, otherPicture, audio, speech, clip, drafts } = inputs;
  const draftOf = ({ profile, frames }: VideoRequest): string =>
    drafts[Math.round(frames * comfyCatalogue.videoModel(profile).fps / 24)] ?? clip;
  const pictures = [picture, otherPicture];
  const keyframes = { startKeyframe: picture, endKeyframe: otherPicture };
  const takes: Record<string, Partial<VideoRequest>> = {
    "words alone": {},
    "words and a Performance": { performance: audio },
    "a start Keyframe alone": { mode: "base", pictures: [picture], startKeyframe: picture },
    "both Keyframes and a handle": { mode: "base", pictures, ...keyframes },
    "both Keyframes and no handle": { mode: "base", pictures, ...keyframes, shotFrames: 124 },
    "references and a voice": { pictures, audios: [audio] },
    "nine pictures and three voices": { pictures: Array(9).fill(picture), audios: Array(3).fill(audio) },
    "three reference videos": { pictures, videos: Array(3).fill(clip) },
    "references, Keyframes and a Performance": { pictures, audios: [audio], performance: audio, ...keyframes },
    "turbo with references": { profile: H3_TURBO, pictures },
    "turbo from words": { profile: H3_TURBO },
    "fast attention": { profile: { ...H3_TURBO, fast_attention: true }, pictures },
    "a single-pass final": { rendition: "final", pictures },
  };
  const promotions = ["words alone", "references and a voice", "references, Keyframes and a Performance"];

  const requests: Record<string, RenderRequest> = {};
  for (const [name, take] of Object.entries(takes)) requests[`H3: ${name}`] = videoRequest(take);
  for (const name of promotions) {
    requests[`H3 promotion: ${name}`] = {
      ...videoRequest(takes[name]),
      kind: "promotion",
      rendition: "final",
      draft: clip,
    };
  }
  const start = { startKeyframe: picture };
  const shapes: Record<string, Partial<VideoRequest>> = {
    "words alone": {},
    "a start Keyframe": start,
    "an end Keyframe alone": { endKeyframe: otherPicture },
    "both Keyframes": keyframes,
    "words and a Performance": { performance: audio },
    "a start Keyframe and a Performance": { ...start, performance: audio },
  };
  const byProfile = new Map([
    [LTX, { ...shapes, "both Keyframes and a Performance": { ...keyframes, performance: audio } }],
    [WAN, { ...shapes, "a Performance in three runs": { ...start, performance: speech, shotFrames: 280 } }],
  ]);
  for (const [profile, takes] of byProfile) {
    for (const [name, take] of Object.entries<Partial<VideoRequest>>(takes)) {
      const final = keyframedRequest(profile, { ...take, rendition: "final" });
      requests[`${profile.name}: ${name}`] = keyframedRequest(profile, take);
      // Only LTX wires a final differently from a draft.
      if (profile === LTX) requests[`${profile.name} final: ${name}`] = final;
      requests[`${profile.name} promotion: ${name}`] = { ...final, kind: "promotion", draft: draftOf(final) };
    }
  }
  for (const name of ["words alone", "a start Keyframe", "a start Keyframe and a Performance"]) {
    requests[`${WAN_TURBO.name}: ${name}`] = keyframedRequest(WAN_TURBO, shapes[name]);
  }
  for (const { name: model, title, maxReferences } of comfyCatalogue.imageModels) {
    for (const count of [0, 1, maxReferences]) {
      requests[`${title}: ${count} references`] = imageRequest({ model, references: Array(count).fill(picture) });
    }
  }
  return requests;
}
