/** A Timeline's picture as the segments of a movie, with the stills, titles and captions that they need drawn. */
import { join } from "node:path";
import { type Captions, drawCaptions, drawTitle } from "../../media/edit/captions.ts";
import { onAllCores } from "../../media/edit/on_all_cores.ts";
import type { Fades, Overlay, Segment } from "../../media/edit/reel.ts";
import type { FrameRange, Frames } from "../../media/frame_time.ts";
import type { Size } from "../../media/image/mod.ts";
import { type Ramp, rampsOf } from "../../media/timeline/level.ts";
import { withoutOverlaps } from "../../media/timeline/srt.ts";
import { clipsIn, endOf, pictureOf, reachOf } from "../../media/timeline/track.ts";
import { gapBetween, type PictureClip, subtitlesOf, type Timeline } from "../film/cut/mod.ts";
import type { MediaStore } from "../store/media_store.ts";
import { drawBlack, drawGap, footageOf } from "./sources.ts";

export interface MovieLook {
  readonly timeline: Timeline;
  readonly frame: Size;
  readonly slates: boolean;
  readonly subtitles: boolean;
}

/** A time in which the same pictures are seen: one clip, or two in a dissolve. */
interface Shown extends FrameRange {
  readonly clip: PictureClip;
  readonly coming?: PictureClip;
}

export function movieSegments(
  store: MediaStore,
  look: MovieLook,
  work: string,
  signal?: AbortSignal,
): Promise<Segment[]> {
  const { timeline, frame } = look;
  const titles = clipsIn(timeline.video.slice(1));
  const subtitles = look.subtitles ? withoutOverlaps(subtitlesOf(timeline)) : [];
  let files = 0;
  const stem = (): string => join(work, `drawn_${files++}`);
  const saved = async (drawing: Promise<Uint8Array>): Promise<string> => {
    const path = `${stem()}.png`;
    await Deno.writeFile(path, await drawing);
    return path;
  };

  async function pictureIn({ source, in: first, start }: PictureClip, at: Frames): Promise<Segment["picture"]> {
    const inSource = first + at - start;
    if (source.kind === "take") return { footage: footageOf(store, source.rendition), in: inSource };
    if (source.kind === "hold") return { footage: footageOf(store, source.rendition), in: source.frame, held: true };
    if (source.kind === "gap") return (await drawGap(store, gapBetween(source, inSource, 1), 1, frame, stem()))[0];
    return await drawBlack(frame, stem());
  }

  async function overlaysOn({ clip, start, end }: Shown): Promise<Overlay[]> {
    const overlays: Overlay[] = [];
    for (const title of titles) {
      if (title.source.kind !== "title" || title.start >= end || endOf(title) <= start) continue;
      const path = await saved(drawTitle(title.source, frame));
      overlays.push({ path, start: title.start - start, end: endOf(title) - start, ...fadesOf(title, start) });
    }
    // A gap has no captions: its card already gives its Shot and its words.
    if (!("take" in clip.source)) return overlays;
    const { take, rendition } = clip.source;
    const captions: (Captions & FrameRange)[] = [
      ...look.slates
        ? [{ start, end, slate: `${take.label} · ${rendition.rehearsal ? "rehearsal" : rendition.kind}` }]
        : [],
      ...subtitles.filter((each) => each.end > start && each.start < end).map((each) => ({
        ...each,
        subtitle: each.text,
      })),
    ];
    for (const caption of captions) {
      const path = await saved(drawCaptions(caption, frame));
      overlays.push({ path, start: caption.start - start, end: caption.end - start });
    }
    return overlays;
  }

  return onAllCores(pictureOf(timeline).flatMap(shownFrom), async (shown): Promise<Segment> => {
    const { clip, coming, start, end } = shown;
    const segment = { frames: end - start, picture: await pictureIn(clip, start), overlays: await overlaysOn(shown) };
    if (!coming) return { ...segment, ...fadesOf(clip, start) };
    return { ...segment, dissolve: { picture: await pictureIn(coming, start), up: from(start, rampsOf(coming).up)! } };
  }, signal);
}

/** A clip from the end of any dissolve into it to the end of any dissolve out of it, divided where a still changes. */
function shownFrom(clip: PictureClip, place: number, picture: readonly PictureClip[]): Shown[] {
  const { opens, closes } = clip;
  const start = clip.start + (opens?.kind === "dissolve" ? opens.after : 0);
  const [coming, end] = [closes?.kind === "dissolve" ? picture[place + 1] : undefined, reachOf(clip).end];
  const aloneUntil = coming ? reachOf(coming).start : end;
  const changes = [...stillChanges(clip), ...coming ? stillChanges(coming) : [], aloneUntil];
  const starts = [...new Set([start, ...changes])].filter((at) => at >= start && at < end).sort((a, b) => a - b);
  return starts.map((at, index) => ({
    clip,
    coming: at >= aloneUntil ? coming : undefined,
    start: at,
    end: starts[index + 1] ?? end,
  }));
}

function stillChanges({ source, start, in: first }: PictureClip): Frames[] {
  return source.kind === "gap" ? source.stills.slice(1).map((still) => start - first + still.from) : [];
}

function fadesOf(clip: PictureClip, origin: Frames): Fades {
  const { up, down } = rampsOf(clip);
  return {
    up: clip.opens?.kind === "fade" ? from(origin, up) : undefined,
    down: clip.closes?.kind === "fade" ? from(origin, down) : undefined,
  };
}

function from(origin: Frames, ramp: Ramp | undefined): Ramp | undefined {
  return ramp && { ...ramp, start: ramp.start - origin };
}
