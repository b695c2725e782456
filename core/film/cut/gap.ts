import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { boardPanels } from "../references/board.ts";
import { playedTake } from "../takes/played_take.ts";
import type { GapSource, GapStill, LaidClip, PictureClip } from "./timeline.ts";

const TITLES = { no_shot: "no Shot", no_take: "no Take", not_in_take: "not in its Take" };

/** A gap shows its Shot's Keyframe, else its Panels, else a card. Panels share the Shot's time on screen equally. */
export function fillGaps(film: Film, picture: readonly LaidClip[]): PictureClip[] {
  const gaps = new Map<LaidClip, GapSource>();
  for (const [shot, clips] of Map.groupBy(picture.filter(({ source }) => !source), ({ shot }) => shot)) {
    const reason = !shot ? "no_shot" : playedTake(film, shot) ? "not_in_take" : "no_take";
    const title = `${shot?.label ?? `Scene ${clips[0].scene.number}`} · ${TITLES[reason]}`;
    const { shows, pictures } = standIn(film, shot);
    const total = clips.reduce((sum, { frames }) => sum + frames, 0);
    const stills = pictures.map((each, index) => ({ ...each, from: Math.ceil(index * total / pictures.length) }));
    let shown = 0;
    for (const clip of clips) {
      const whole: GapSource = { kind: "gap", reason, shows, title, text: textOf(film, clip), stills };
      gaps.set(clip, gapBetween(whole, shown, clip.frames));
      shown += clip.frames;
    }
  }
  return picture.map((clip) =>
    clip.source ? { ...clip, source: clip.source } : { ...clip, source: gaps.get(clip)!, in: 0 }
  );
}

/** A gap as it is for `frames` from its frame `first`, timed from there. Its outer stills last as long as is asked. */
export function gapBetween(gap: GapSource, first: Frames, frames: Frames): GapSource {
  const seenFrom = (index: number): Frames =>
    index === 0 ? 0 : Math.min(frames, Math.max(0, (gap.stills[index]?.from ?? Infinity) - first));
  const stills = gap.stills.flatMap((still, index) =>
    seenFrom(index) < seenFrom(index + 1) ? { ...still, from: seenFrom(index) } : []
  );
  return { ...gap, stills };
}

/** A Line as one line of text, with its cue. */
export function asRead(film: Film, line: Line): string {
  const speakers = line.character_ids.map((id) => film.characters.require(id).name);
  return speakers.length > 0 ? `${speakers.join(" & ")}: ${line.text}` : line.text;
}

function textOf(film: Film, { shot, lineIds, cutaway }: LaidClip): string {
  if (cutaway) return shot!.summary || shot!.action;
  return lineIds.map((id) => asRead(film, film.lines.require(id))).join("\n");
}

function standIn(film: Film, shot?: Shot): Pick<GapSource, "shows"> & { pictures: Omit<GapStill, "from">[] } {
  if (!shot) return { shows: "card", pictures: [] };
  const keyframe = activeKeyframe(film, shot, "start") ?? activeKeyframe(film, shot, "end");
  const drawn = keyframe ? [keyframe] : boardPanels(film, shot.id);
  const pictures = drawn.map(({ id, picture }) => ({ image: id, picture }));
  return { shows: keyframe ? "keyframe" : pictures.length > 0 ? "panel" : "card", pictures };
}
