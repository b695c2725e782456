/**
 * Plays the joins that are asked for, as far as the clips have frames for them. None changes the film's length or its
 * sound: a handle may hold the next Line's words, and a fade must not swallow a last one.
 *
 * A join has half of the clip on either side to work in. So what happens at one end of a clip never depends on its
 * other end, and a Scene that is laid out with only its neighbours plays as it does in the whole film.
 */
import type { Frames } from "../../../media/frame_time.ts";
import { endOf, partOf, pictureOf, type Transition } from "../../../media/timeline/track.ts";
import { pictureCutAt } from "./places_in_time.ts";
import type { Join, PictureClip, Timeline } from "./timeline.ts";

/** What one side of a cut can give: frames from its `own` time, and from its `handle` beyond the cut. */
interface Side {
  own: Frames;
  handle: Frames;
}

export function withJoins(timeline: Timeline, asked: readonly Join[]): Timeline {
  if (asked.length === 0) return timeline;
  const cuts = new Set(pictureOf(timeline).map(({ start }) => start));
  const laid = pictureCutAt(
    timeline,
    asked.flatMap(({ kind, at }) => kind === "sound_lead" || kind === "cut" ? [] : at),
  );
  const places = new Map(laid.map(({ start }, place) => [start, place])).set(timeline.frames, laid.length);
  const picture = [...laid];
  const joins: Join[] = [];

  for (const [frame, together] of Map.groupBy(asked, ({ at }) => at)) {
    const place = places.get(frame) ?? NaN;
    const [going, coming] = [sideOf(laid[place - 1], "end"), sideOf(laid[place], "start")];
    const lead = together.find(({ kind }) => kind === "sound_lead");
    const isCard = laid[place - 1]?.source.kind === "black" || laid[place]?.source.kind === "black";
    const roll = lead && going && coming && cuts.has(frame) && !isCard ? rolled(lead.asked, going, coming) : 0;
    const at = frame + roll;
    if (roll !== 0) {
      picture[place - 1] = partOf(picture[place - 1], picture[place - 1].start, at);
      picture[place] = partOf(picture[place], at, endOf(picture[place]));
    }
    for (const join of together) {
      const transition = fitted(join, going, coming);
      if (transition?.before || transition?.kind === "dissolve") {
        picture[place - 1] = { ...picture[place - 1], closes: transition };
      }
      if (transition?.after || transition?.kind === "dissolve") {
        picture[place] = { ...picture[place], opens: transition };
      }
      joins.push({ ...join, at, played: join === lead ? roll : transition ? transition.before + transition.after : 0 });
    }
  }
  const titles = timeline.video.slice(1).map(({ role, clips }) => ({ role, clips: fadedWith(picture, clips) }));
  return {
    ...timeline,
    video: [{ role: "picture", clips: picture }, ...titles],
    joins: joins.sort((a, b) => a.at - b.at),
  };
}

/** Only a Take runs out. A gap, a held frame and black last as long as they are wanted. */
function sideOf(clip: PictureClip | undefined, edge: "start" | "end"): Side | undefined {
  if (!clip) return undefined;
  const own = Math.floor(clip.frames / 2);
  if (clip.source.kind !== "take") return { own, handle: Infinity };
  return { own, handle: edge === "start" ? clip.in : clip.source.rendition.frames - clip.in - clip.frames };
}

/** Moves the picture's cut later, or earlier, as far as it can go, and takes that from what the two sides have left. */
function rolled(asked: Frames, going: Side, coming: Side): Frames {
  const spare = ({ own }: Side): Frames => Math.max(0, own - 1);
  const roll = Math.max(-Math.min(coming.handle, spare(going)), Math.min(asked, going.handle, spare(coming))) || 0;
  going.own += roll;
  going.handle -= roll;
  coming.own -= roll;
  coming.handle += roll;
  return roll;
}

function fitted({ kind, asked }: Join, going?: Side, coming?: Side): Transition | undefined {
  const longest = (...ways: Transition[]): Transition | undefined =>
    ways.filter(({ before, after }) => before + after > 1).sort((a, b) => b.before + b.after - a.before - a.after)[0];
  if (kind === "fade_in" && coming) return longest({ kind: "fade", before: 0, after: Math.min(asked, coming.own) });
  if (kind === "fade_out" && going) return longest({ kind: "fade", before: Math.min(asked, going.own), after: 0 });
  if (kind !== "dissolve" || !going || !coming) return undefined;

  // Centred on the cut, starting on it or ending on it: the three ways that every editor's format can hold.
  const [before, after] = [Math.min(going.own, coming.handle), Math.min(coming.own, going.handle)];
  const half = Math.min(before, after, Math.floor(asked / 2));
  return longest(
    { kind, before: half, after: half },
    { kind, before: 0, after: Math.min(asked, after) },
    { kind, before: Math.min(asked, before), after: 0 },
  );
}

/** A title that begins or ends with a transition of the picture comes up or goes down with it. */
function fadedWith(picture: readonly PictureClip[], titles: readonly PictureClip[]): PictureClip[] {
  const openings = new Map(picture.flatMap(({ start, opens }) => opens ? [[start, opens.after]] : []));
  const closings = new Map(picture.flatMap((clip) => clip.closes ? [[endOf(clip), clip.closes.before]] : []));
  return titles.map((title) => {
    const [after, before] = [openings.get(title.start), closings.get(endOf(title))]
      .map((frames = 0) => Math.min(frames, Math.floor(title.frames / 2)));
    return {
      ...title,
      ...after > 0 && { opens: { kind: "fade", before: 0, after } },
      ...before > 0 && { closes: { kind: "fade", before, after: 0 } },
    };
  });
}
