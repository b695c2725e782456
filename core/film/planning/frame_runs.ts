/** Gives each run of the Cut its camera. */
import { FPS, type Frames } from "../../../media/frame_time.ts";
import { type CharacterId, isId } from "../../model/ids.ts";
import type { ShotSize } from "../../model/setup.ts";
import { LONGEST_CHAIN } from "../coverage/chains.ts";
import type { ListedSetup } from "../coverage/shot_list.ts";
import { peopleIn, type Run } from "./choose_cuts.ts";
import type { Eyelines } from "./eyelines.ts";
import { takesWholeBody } from "./reading/action_words.ts";
import type { Moment, Staging } from "./staging.ts";
import type { Stage } from "./whereabouts.ts";

export interface FramedRun extends Run {
  readonly setup: ListedSetup;
  /** It goes on from the last frame of the run before, with no cut. */
  readonly continues: boolean;
}

export interface FramingOptions {
  readonly staging: Staging;
  readonly eyelines: Eyelines;
  /** Whether the model can start from a given frame. */
  readonly canContinue: boolean;
}

interface Picture {
  readonly size: ShotSize;
  readonly people: readonly CharacterId[];
}

const MOST_IN_A_MEDIUM = 3;
/** Beyond this, only those with a part in a wide Shot are sent to the model. */
const MOST_ONLOOKERS = 4;
const LONG_SCENERY: Frames = 3 * FPS;
const CRAMPED =
  /\b(?:BOOTH|CAR|CAB|TAXI|VAN|TRUCK|LIMO(?:USINE)?|ELEVATOR|LIFT|CLOSET|COCKPIT|STALL|CONFESSIONAL|TENT|SHOWER)$/i;

/** The same people from the same distance twice running would be a jump cut. */
const OTHER_SIZE: Readonly<Record<ShotSize, ShotSize>> = {
  extreme_wide: "wide",
  wide: "medium",
  medium: "medium_close",
  medium_close: "close",
  close: "medium_close",
  insert: "close",
};

/** The moments at which a place is first seen, unless the film knows it already and the Scene opens on someone. */
export function openingsOf({ moments }: Staging): Set<Moment> {
  const firsts = [...Map.groupBy(moments, ({ stage }) => stage).values()].map(([first]) => first);
  return new Set(
    firsts.filter(({ stage, shows, aim }) =>
      !aim?.size && !aim?.narrow && !aim?.people.length && (stage.fresh || shows === "scenery")
    ),
  );
}

export function frameRuns(runs: readonly Run[], options: FramingOptions): FramedRun[] {
  const framed: FramedRun[] = [];
  let chain = 1;
  for (const run of runs) {
    const last = framed.at(-1);
    const continues = last !== undefined && options.canContinue && chain < LONGEST_CHAIN && carriesOn(last, run);
    chain = continues ? chain + 1 : 1;
    const picture = pictureOf(run, options.staging);
    let setup = continues ? last.setup : setupOf(run, picture, options.eyelines);
    if (!continues && last && last.moments[0].stage === run.moments[0].stage && looksAlike(last.setup, setup)) {
      const needsRoom = picture.size === "medium" && (picture.people.length === 0 || picture.people.length > 2);
      setup = setupOf(run, { ...picture, size: needsRoom ? "wide" : OTHER_SIZE[picture.size] }, options.eyelines);
    }
    framed.push({ ...run, setup, continues });
  }
  return framed;
}

/** Whether one movement, or one picture that the script asks for, goes on across the break between two runs. */
function carriesOn(last: FramedRun, { moments }: Run): boolean {
  const [before, next] = [last.moments.at(-1)!, moments[0]];
  const isOneParagraph = next.beat.line.kind === "action" &&
    (next.from !== undefined || next.beat.line.continues === true);
  if (!isOneParagraph || next.cutsIn || next.stage !== before.stage || before.beat.line.kind !== "action") return false;
  if (!peopleIn(moments).every((id) => last.setup.subject_ids.includes(id))) return false;
  if (next.aim?.size && next.aim === last.moments[0].aim) return true;
  const moves = (some: readonly Moment[]): boolean =>
    some.some(({ motion, shows }) => shows === "action" && motion !== "gesture");
  return !last.establishes && moves(last.moments.slice(-2)) && moves(moments.slice(0, 2)) &&
    moments.every(({ shows }) => shows !== "speech") && peopleIn(last.moments)[0] === peopleIn(moments)[0];
}

function pictureOf({ moments, establishes }: Run, staging: Staging): Picture {
  const [{ aim, stage, around }] = moments;
  const needed = peopleIn(moments);
  const hasScenery = moments.some(({ shows }) => shows === "scenery");
  // A voice or a pause plays on whoever was last seen, who is listening.
  const people = needed.length > 0 || hasScenery || aim?.narrow ? needed : around.slice(0, 1);
  if (!aim?.size && !establishes && !CRAMPED.test(stage.name) && isAthletic(moments)) return { size: "wide", people };
  const size = aim?.size ?? (establishes ? establishingSize(moments, stage) : naturalSize(moments, people, stage));
  const isOpen = (size === "wide" || size === "extreme_wide") && !aim?.people.length && !aim?.narrow;
  if (!isOpen || (people.length === 0 && !establishes)) return { size, people };
  const all = [...new Set([...people, ...onlookers(moments, staging)])];
  return { size, people: all.length <= MOST_ONLOOKERS ? all : people };
}

/** A vault or a dive needs the feet in frame, unless that would put a speech too far off. */
function isAthletic(moments: readonly Moment[]): boolean {
  return moments.every(({ shows }) => shows !== "speech") &&
    moments.some(({ shows, text }) => shows === "action" && takesWholeBody(text));
}

function establishingSize(moments: readonly Moment[], stage: Stage): ShotSize {
  if (stage.outside) return moments.some(({ detail }) => detail === "vista") ? "extreme_wide" : "wide";
  return CRAMPED.test(stage.name) ? "medium" : "wide";
}

function naturalSize(moments: readonly Moment[], people: readonly CharacterId[], stage: Stage): ShotSize {
  const told = moments.filter(({ shows }) => shows !== "nothing");
  const allAre = (...details: string[]): boolean =>
    told.length > 0 && told.every(({ detail }) => details.includes(detail!));
  if (
    allAre("limb", "thing") && people.length <= 1 &&
    told.every(({ shows, detail }) => shows === "scenery" || detail === "limb")
  ) return "insert";
  if (people.length === 0) {
    if (told.length > 0 && told.every(({ props }) => props.length > 0)) return "insert";
    const isLarge = stage.outside ||
      told.some(({ detail, movement }) => detail === "crowd" || detail === "vista" || movement === "pull_out");
    return isLarge || told.length === 0 ? establishingSize(moments, stage) : "medium";
  }
  if (people.length > MOST_IN_A_MEDIUM) return establishingSize(moments, stage);
  if (people.length > 1) return "medium";
  if (allAre("face")) return "close";
  const needsRoom = told.some(({ shows, motion, needs }) =>
    motion !== "gesture" || (shows !== "speech" && needs > LONG_SCENERY)
  );
  return needsRoom ? "medium" : "medium_close";
}

/** Who else a wide Shot sees: those already there, and those who will speak with no action to bring them in. */
function onlookers(run: readonly Moment[], { moments, bystanders, own }: Staging): CharacterId[] {
  const [{ stage, away }] = run;
  const later = moments.slice(moments.indexOf(run.at(-1)!) + 1);
  // People slip out of a Scene unremarked, so only the last two seen and those seen again are taken to be there still.
  const around = run[0].around.filter((id, at) =>
    (at < 2 || later.some(({ people }) => people.includes(id))) &&
    run.every((moment) => !moment.misses || moment.around.includes(id))
  );
  const nextAction = later.findIndex(({ shows, cutsIn }) => shows === "action" || shows === "scenery" || cutsIn);
  const speakers = peopleIn(
    later.slice(0, nextAction < 0 ? undefined : nextAction).filter((each) => each.stage === stage),
  );
  const isThere = peopleIn(run).length > 0 || !stage.outside;
  return [...around, ...isThere ? speakers : [], ...stage === own ? bystanders : []].filter((id) => !away.includes(id));
}

function setupOf({ moments, establishes }: Run, { size, people }: Picture, eyelines: Eyelines): ListedSetup {
  const [{ aim, stage }] = moments;
  const speaker = moments.filter(({ shows }) => shows === "speech").sort((a, b) => b.needs - a.needs)[0]?.people[0];
  const isOverShoulder = size === "medium_close" && people.length === 2 && speaker !== undefined && !aim?.size;
  // In one order, so that the same people are the same Setup whoever speaks first.
  const ordered = people.toSorted((a, b) =>
    isOverShoulder
      ? Number(b === speaker) - Number(a === speaker)
      : eyelines(b).localeCompare(eyelines(a)) || a.localeCompare(b)
  );
  const travels = (size === "medium" || (size === "wide" && !aim?.size && isAthletic(moments))) && !establishes &&
    moments.some(({ shows, motion }) => shows === "action" && motion === "travel");
  return {
    ...stage.place,
    planned_as: "cut",
    size,
    subject_ids: [...ordered, ...new Set(moments.flatMap(({ props }) => props))],
    looks: ordered.length > 0 && size !== "insert" ? eyelines(ordered[0]) : undefined,
    height: aim?.height,
    movement: moments.find(({ movement }) => movement)?.movement ?? (travels ? "track" : undefined),
    framing: aim?.framing || (isOverShoulder ? "Over the other person's shoulder" : ""),
  };
}

function looksAlike(a: ListedSetup, b: ListedSetup): boolean {
  const people = ({ subject_ids }: ListedSetup): string => subject_ids.filter((id) => isId("character", id)).join();
  return a.size === b.size && a.height === b.height && a.framing === b.framing && people(a) === people(b);
}
