import { join } from "node:path";
import { comfyCatalogue } from "../../comfy/mod.ts";
import type { ImageRequest, RenderRequest, VideoRequest } from "../../core/render/render_request.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";

export interface SampleInputs {
  readonly picture: string;
  readonly otherPicture: string;
  readonly audio: string;
  readonly clip: string;
}

export const [H3, H3_TURBO] = comfyCatalogue.builtInProfiles;

/** Tiny real files for graphs to load. The clip is as long as the shortest Take. */
export async function makeSampleInputs(folder: string): Promise<SampleInputs> {
  const [picture, otherPicture, audio, clip] = ["a.png", "b.png", "voice.wav", "clip.mp4"].map((name) =>
    join(folder, name)
  );
  await ffmpeg([
    ...["-f", "lavfi", "-i", "testsrc=size=64x32:rate=24", "-f", "lavfi", "-i", "sine=sample_rate=32000"],
    ...["-map", "0", "-frames:v", "1", fileArgument(picture)],
    ...["-map", "0", "-frames:v", "1", "-vf", "hflip", fileArgument(otherPicture)],
    ...["-map", "1", "-t", "5.167", fileArgument(audio)],
    ...["-map", "0", "-map", "1", "-t", "5.166", "-preset", "ultrafast", "-pix_fmt", "yuv420p", fileArgument(clip)],
  ]);
  return { picture, otherPicture, audio, clip };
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
export function everyGraph({ picture, otherPicture, audio, clip }: SampleInputs): Record<string, RenderRequest> {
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
  for (const { name: model, title, maxReferences } of comfyCatalogue.imageModels) {
    for (const count of [0, 1, maxReferences]) {
      requests[`${title}: ${count} references`] = imageRequest({ model, references: Array(count).fill(picture) });
    }
  }
  return requests;
}
