import type { Frames } from "../../../media/frame_time.ts";
import type { Subtitle } from "../../../media/timeline/srt.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { type Animatic, sceneAnimatic } from "./animatic.ts";
import type { PlayedTake, Stretch } from "./stretch.ts";

/** The Animatics of several Scenes, end to end. Every `start` counts from the first Scene's. */
export interface Sequence {
  readonly frames: Frames;
  /** Only Scenes that take screen time. */
  readonly scenes: readonly { readonly start: Frames; readonly animatic: Animatic }[];
  readonly stretches: readonly (Stretch & { readonly scene: Scene })[];
  /** Those seen or heard, each once. */
  readonly takes: readonly PlayedTake[];
  readonly subtitles: readonly Subtitle[];
}

export function sequenceOf(film: Film, chosen: readonly Scene[]): Sequence {
  const scenes = [];
  let frames = 0;
  for (const scene of chosen) {
    const animatic = sceneAnimatic(film, scene);
    if (animatic.frames > 0) scenes.push({ start: frames, animatic });
    frames += animatic.frames;
  }
  const stretches = scenes.flatMap(({ start, animatic: { scene, stretches } }) =>
    stretches.map((stretch) => ({ ...stretch, start: start + stretch.start, scene }))
  );
  const subtitles = scenes.flatMap(({ start, animatic }) =>
    animatic.lines.flatMap((mark) => {
      const { kind, text } = film.lines.require(mark.line_id);
      return kind === "dialogue" ? { start: start + mark.start, end: start + mark.end, text } : [];
    })
  );
  const excerpts = stretches.flatMap(({ picture, sound }) => [picture, sound].filter((each) => each !== undefined));
  const takes = [...new Map(excerpts.map(({ take, rendition }) => [take.id, { take, rendition }])).values()];
  return { frames, scenes, stretches, takes, subtitles };
}
