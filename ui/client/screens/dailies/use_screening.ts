import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DailiesTake, DailiesView } from "./views.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import type { Cue } from "../../player/clip.ts";
import type { Player, Programme } from "../../player/player.ts";
import { usePlayer } from "../../player/use_player.ts";
import { call, mediaUrl } from "../../studio/api.ts";
import type { Go, Visit } from "./use_visit.ts";

/** What is on screen, and the ways to change that. */
export interface Screening {
  player: Player;
  view: DailiesView;
  take?: DailiesTake;
  /** The Take beside it. */
  other?: DailiesTake;
  nextUnseen?: Visit;
  /** The next that the checks are unsure of, or after the last of them the first. */
  nextDoubtful?: Visit;
  /** Only the doubtful Takes are being played. */
  isOnDoubts: boolean;
  /** The longer of the Takes on screen. */
  frames: Frames;
  playsThrough: boolean;
  /** The Take that a verdict given at this instant is meant for. */
  judged(): DailiesTake | undefined;
  setPlaysThrough(on: boolean): void;
  /** Goes to another Shot's Take, playing if the player is. */
  goTo(place: Visit | undefined): void;
  /** Shows a Take of this Shot at the same moment. */
  cutTo(take: DailiesTake | undefined): void;
  compareWith(take: DailiesTake | undefined): void;
}

/** As many as have a number key. */
const TAKES_KEPT_READY = 9;

/** A verdict often comes just after a Take ends, so play-through rests on the last frame before it goes on. */
const REST_MS = 700;
/** Nobody has judged a Take that began this recently: they were still reaching for the key when it came up. */
const REACTION_MS = 500;

export function useScreening(view: DailiesView, visit: Visit, go: Go): Screening {
  const player = usePlayer();
  const [compared, setCompared] = useState<string>();
  const [playsThrough, setPlaysThrough] = useState(true);
  const take = view.takes.find(({ label }) => label === visit.take) ?? view.takes.at(0);
  const other = view.takes.find((each) => each.label === compared && each !== take && each.proxy);
  const nextUnseen = unseenAfter(view, take);
  const laterDoubtful = doubtfulAfter(view, take);
  const nextDoubtful = visit.doubtful && laterDoubtful || view.first_doubtful;
  const upNext = visit.doubtful ? laterDoubtful && { ...laterDoubtful, doubtful: true } : nextUnseen;
  const programme = programmeOf(view, take, other, upNext);

  const started = useRef<{ visit: Visit; take?: string }>(undefined);
  useLayoutEffect(() => {
    if (started.current?.visit === visit && started.current.take === take?.id) return player.load(programme);
    started.current = { visit, take: take?.id };
    player.load(programme, visit.at ?? 0);
    if (visit.rate && take?.proxy) player.play(visit.rate);
    else player.pause();
  }, [visit, take?.id, JSON.stringify(programme)]);

  player.onWatched = ({ key }) => {
    const watched = view.takes.find((each) => each.proxy === key && !each.seen);
    // If this is lost with the connection, the Take merely stays unseen.
    if (watched) call("mark_seen", { takes: [watched.id] }).catch(() => {});
  };
  // Replaying a Take that has been seen is for a closer look, and stays on it.
  const goesOn = playsThrough && (visit.unseen || visit.doubtful) && upNext && !other;
  const passed = useRef<{ take?: DailiesTake; at: number }>(undefined);
  player.restMs = goesOn ? REST_MS : 0;
  player.onEnd = () => {
    if (!goesOn || player.broken.peek()) return;
    passed.current = { take, at: performance.now() };
    go({ ...upNext, rate: 1 });
  };

  return {
    player,
    view,
    take,
    other,
    nextUnseen,
    nextDoubtful: nextDoubtful && { ...nextDoubtful, doubtful: true },
    isOnDoubts: visit.doubtful === true,
    frames: programme.frames,
    judged: () => passed.current && performance.now() - passed.current.at < REACTION_MS ? passed.current.take : take,
    playsThrough,
    setPlaysThrough,
    goTo(place) {
      if (!place) return;
      passed.current = undefined;
      setCompared(undefined);
      go({ rate: player.rate.peek() > 0 ? 1 : 0, ...place });
    },
    cutTo(to) {
      if (!to || to === take) return;
      passed.current = undefined;
      if (to === other) setCompared(take?.label);
      go({ ...placeOf(view, to), at: player.frame.peek(), rate: player.rate.peek() });
    },
    compareWith: (to) => setCompared(to?.label),
  };
}

export function placeOf(view: DailiesView, { label, proxy, seen }: DailiesTake): Visit {
  return { shot: view.id, take: label, proxy, unseen: !seen };
}

/** With its tail handle. */
export function lengthOf(take: DailiesTake): number {
  return toFrames(take.rendition?.seconds ?? take.seconds);
}

function doubtfulAfter(view: DailiesView, take: DailiesTake | undefined): Visit | undefined {
  const inShot = view.takes.slice(view.takes.indexOf(take!) + 1).find(({ doubtful }) => doubtful);
  return inShot ? placeOf(view, inShot) : view.next_doubtful;
}

function unseenAfter(view: DailiesView, take: DailiesTake | undefined): Visit | undefined {
  const place = view.takes.indexOf(take!);
  const inShot = [...view.takes.slice(place + 1), ...view.takes.slice(0, Math.max(0, place))]
    .find(({ seen, proxy }) => proxy && !seen);
  return inShot ? placeOf(view, inShot) : view.next_unseen;
}

function programmeOf(view: DailiesView, take?: DailiesTake, other?: DailiesTake, upNext?: Visit): Programme {
  const shown = take?.proxy ? other ? [take, other] : [take] : [];
  const frames = Math.max(0, ...shown.map(lengthOf));
  const cue = (proxy: string): Cue => ({ key: proxy, url: mediaUrl(proxy, "proxy"), start: 0, frames, in: 0 });
  const cues = shown.flatMap((each): Cue[] => {
    const end = lengthOf(each);
    const place = !other ? "whole" : each === take ? "left" : "right";
    const playing: Cue = { ...cue(each.proxy!), frames: end, place, heard: each === take };
    // The shorter of two holds its last frame while the longer plays out.
    return end < frames
      ? [playing, { ...playing, start: end, frames: frames - end, in: end - 1, held: true }]
      : [playing];
  });
  const standby = [upNext, view.next, view.previous, ...view.takes.slice(0, TAKES_KEPT_READY)]
    .flatMap((each) => each?.proxy ? cue(each.proxy) : []);
  return { cues, frames, standby };
}
