/** Coverage as a crew shoots it, for an editor who wants a choice: a master over everything, and singles on top. */
import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import { type CharacterId, isId } from "../../model/ids.ts";
import type { Setup } from "../../model/setup.ts";
import { breakIntoShots } from "../coverage/shot_breaks.ts";
import type { ListedSetup, ListedShot, ShotList } from "../coverage/shot_list.ts";
import { sceneSetups } from "../script_order.ts";
import { peopleIn } from "./choose_cuts.ts";
import { type Eyelines, eyelinesOf } from "./eyelines.ts";
import type { Moment, Staging } from "./staging.ts";
import { stretches } from "./stretches.ts";
import type { Stage } from "./whereabouts.ts";

export interface FullOptions {
  readonly film: Film;
  readonly mastersOnly: boolean;
  readonly maxFrames: Frames;
  /** The Setups whose Shots already cover a moment. */
  coverOf(moment: Moment): readonly Setup[];
}

interface Breakdown extends FullOptions, Staging {
  readonly eyelines: Eyelines;
}

/** What a Scene still lacks. Lines that a hand-made Setup covers are left as their maker wanted them. */
export function fullCoverage(staging: Staging, options: FullOptions): ShotList {
  const breakdown = { ...staging, ...options, eyelines: eyelinesOf(staging.moments) };
  const stages = [...new Set(staging.moments.map(({ stage }) => stage))];
  const masters = stages.flatMap((stage) => masterShots(breakdown, stage));
  const slugs = options.mastersOnly ? [] : slugShots(breakdown);
  const singles = options.mastersOnly ? [] : stages.flatMap((stage) => singleShots(breakdown, stage, slugs));
  const earlier = sceneSetups(options.film, staging.scene.id);
  return [...masters, ...singles, ...slugs].map((shot) => ({ ...shot, setup: joined(shot.setup, earlier) }));
}

/** Everyone and everything that is seen on a stage, in order of appearance. */
export function subjectsOn({ moments, bystanders, own }: Staging, stage: Stage): ListedSetup["subject_ids"] {
  const seen = moments.filter((moment) => moment.stage === stage).flatMap(({ people, props, aim, beat, around }) => [
    ...people,
    ...aim ? around.filter((id) => beat.line.character_ids.includes(id)) : [],
    ...props,
  ]);
  return [...new Set([...seen, ...stage === own ? bystanders : []])];
}

function masterShots(breakdown: Breakdown, stage: Stage): ListedShot[] {
  const { moments, maxFrames, coverOf } = breakdown;
  const subject_ids = subjectsOn(breakdown, stage);
  const people = subject_ids.filter((id) => isId("character", id));
  const framing = people.length === 0
    ? "Wide shot"
    : `Wide master shot at eye level${people.length > 1 ? ", holding everyone in frame" : ""}`;
  const setup: ListedSetup = { ...stage.place, planned_as: "master", size: "wide", framing, subject_ids };
  const lacksMaster = (moment: Moment): boolean =>
    moment.stage === stage && coverOf(moment).every(({ planned_as }) => planned_as === "cut");
  return stretches(moments, lacksMaster).flatMap((open) => intoShots(open, maxFrames)).map((own) => ({
    ...shotOver(setup, own, maxFrames),
    out_of_frame: people.filter((id) => own.every(({ away }) => away.includes(id))),
  }));
}

function singleShots(breakdown: Breakdown, stage: Stage, slugs: readonly ListedShot[]): ListedShot[] {
  const { moments, maxFrames, coverOf, eyelines } = breakdown;
  const speaks = (id: CharacterId, { beat, people }: Moment): boolean =>
    beat.line.character_ids.includes(id) && people.includes(id);
  // A wide Shot of where someone fails to appear is not on the one who waits for them.
  const isSingleOn = (id: CharacterId, { setup, line_ids }: ListedShot): boolean =>
    framesOnly(setup, id) &&
    !(setup.size === "wide" && moments.some(({ misses, beat }) => misses && line_ids.includes(beat.line.id)));
  const here = moments.filter((moment) => moment.stage === stage);
  const speakers = new Set(here.flatMap((moment) => moment.beat.line.character_ids.filter((id) => speaks(id, moment))));
  return [...speakers].flatMap((id) => {
    const inSlugs = new Set(slugs.filter((shot) => isSingleOn(id, shot)).flatMap((shot) => shot.line_ids));
    const isDone = (moment: Moment): boolean =>
      inSlugs.has(moment.beat.line.id) ||
      coverOf(moment).some((setup) => !setup.planned_as || (setup.planned_as !== "master" && framesOnly(setup, id)));
    const isOpen = (moment: Moment): boolean =>
      moment.stage === stage && !isDone(moment) && !moment.beat.line.title_card && !moment.away.includes(id);
    const setup: ListedSetup = {
      ...stage.place,
      planned_as: "single",
      size: "medium_close",
      framing: "Medium close-up at eye level",
      looks: eyelines(id),
      subject_ids: [id],
    };
    // A single takes over from a master that plays its speeches, but leaves a planned Cut as it is.
    const takesOver = (moment: Moment): boolean =>
      speaks(id, moment) && coverOf(moment).length > 0 && !moment.beat.line.dual &&
      coverOf(moment).every(({ planned_as }) => planned_as === "master");
    return stretches(moments, isOpen).flatMap((open) => intoShots(open, maxFrames, (moment) => !speaks(id, moment)))
      .map((own) => ({
        ...shotOver(setup, own, maxFrames),
        plays: own.filter(takesOver).map(({ beat }) => beat.line.id),
      }));
  });
}

/** One Shot for each camera slug, up to the next slug or the first natural break. */
function slugShots({ moments, maxFrames, coverOf, eyelines }: Breakdown): ListedShot[] {
  return moments.flatMap((first, start) => {
    const { aim, stage, cutsIn, movement } = first;
    const isDone = coverOf(first).some(({ planned_as }) => planned_as !== "master" && planned_as !== "single");
    if (!aim || !cutsIn || isDone) return [];
    const ends = ({ cutsIn, stage: other, shows }: Moment): boolean =>
      cutsIn || other !== stage || (aim.narrow && shows === "speech");
    const length = moments.slice(start + 1).findIndex(ends);
    const [own] = intoShots(moments.slice(start, length < 0 ? undefined : start + 1 + length), maxFrames);
    const people = aim.people.length > 0 || aim.narrow ? first.people : peopleIn(own);
    const setup: ListedSetup = {
      ...stage.place,
      planned_as: "camera_slug",
      size: aim.size ?? "medium",
      looks: people.length > 0 && aim.size !== "insert" ? eyelines(people[0]) : undefined,
      height: aim.height,
      movement,
      framing: aim.framing,
      subject_ids: [...people, ...new Set(own.flatMap(({ props }) => props))],
    };
    // By default the Cut plays action from the master, so it would never show what the script asked to see.
    const plays = own.flatMap(({ beat: { line } }) => line.kind === "action" ? line.id : []);
    return [{ ...shotOver(setup, own, maxFrames), plays }];
  });
}

function intoShots(
  moments: readonly Moment[],
  maxFrames: Frames,
  isOptional?: (moment: Moment) => boolean,
): Moment[][] {
  return breakIntoShots(moments.map((moment) => ({ ...moment.beat, optional: isOptional?.(moment) })), maxFrames)
    .map(({ start, end }) => moments.slice(start, end));
}

/** One action Line over the limit can simply be played faster. Speech cannot. */
function shotOver(setup: ListedSetup, moments: readonly Moment[], maxFrames: Frames): ListedShot {
  const [{ beat, start, end }] = moments;
  const isLongAction = moments.length === 1 && beat.line.kind === "action" && end - start > maxFrames;
  return {
    setup,
    line_ids: moments.map(({ beat }) => beat.line.id),
    plays: [],
    frames: isLongAction ? maxFrames : undefined,
  };
}

/** New Shots join the master or single of an earlier plan, however it has been reframed since. */
function joined(planned: ListedSetup, earlier: readonly Setup[]): ListedSetup {
  if (planned.location) return planned;
  const same = earlier.find((setup) => {
    if (setup.planned_as !== planned.planned_as || setup.location_id) return false;
    // A master that lacks someone is not given new Lines: adding them to it would make all its Takes stale.
    if (planned.planned_as === "master") return planned.subject_ids.every((id) => setup.subject_ids.includes(id));
    return planned.planned_as === "single" && framesOnly(setup, planned.subject_ids[0]);
  });
  return same ?? planned;
}

function framesOnly({ subject_ids }: Pick<Setup, "subject_ids">, id: string): boolean {
  const people = subject_ids.filter((subject) => isId("character", subject));
  return people.length === 1 && people[0] === id;
}
