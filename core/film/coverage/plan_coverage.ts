import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import { type CharacterId, isId, type PropId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import { lineMentions } from "../entities/mentions.ts";
import { sceneLines, sceneSetups, shotLines } from "../script_order.ts";
import { readCameraSlug } from "./camera_slug.ts";
import { awayDuring } from "../planning/reading/entrances.ts";
import { actorsOf } from "./line_actors.ts";
import { beatsOf, type SceneBeat } from "./scene_beats.ts";
import { breakIntoShots } from "./shot_breaks.ts";

export const COVERAGE_STYLES = ["master", "standard"] as const;
export type CoverageStyle = typeof COVERAGE_STYLES[number];

type SubjectId = CharacterId | PropId;

export interface PlannedSetup extends Pick<Setup, "framing" | "subject_ids"> {
  readonly planned_as: NonNullable<Setup["planned_as"]>;
  /** The Setup from an earlier plan that these Shots join. */
  readonly existing?: Setup;
  readonly shots: readonly PlannedShot[];
}

export interface PlannedShot {
  readonly beats: readonly SceneBeat[];
  /** Those of the Setup's subjects who are away throughout it. */
  readonly away?: readonly CharacterId[];
}

export interface PlanOptions {
  readonly style: CoverageStyle;
  readonly maxFrames: Frames;
}

/** A Scene as the planner sees it. */
interface Breakdown {
  readonly film: Film;
  readonly beats: readonly SceneBeat[];
  /** Who and what can be in a picture, in order of appearance. */
  readonly visible: readonly SubjectId[];
  readonly maxFrames: Frames;
  awayIn(beat: SceneBeat): readonly CharacterId[];
  /** The Setups whose Shots already cover a Line. */
  coverOf(beat: SceneBeat): readonly Setup[];
}

/**
 * What a Scene still lacks: a master over every Line, then in `standard` style a single on each speaker and a Shot for
 * each of the script's camera slugs. Lines that a hand-made Setup covers are left as their maker wanted them.
 */
export function planScene(film: Film, scene: Scene, { style, maxFrames }: PlanOptions): PlannedSetup[] {
  const covered = Map.groupBy(
    film.shots.by("scene_id", scene.id).flatMap((shot) => shotLines(film, shot).map((line) => ({ line, shot }))),
    ({ line }) => line.id,
  );
  const lines = sceneLines(film, scene);
  const away = awayDuring(film, lines);
  const breakdown: Breakdown = {
    film,
    beats: beatsOf(film, lines),
    visible: visibleSubjects(film, scene),
    maxFrames,
    awayIn: ({ line }) => away.get(line.id)!,
    coverOf: ({ line }) => covered.get(line.id)?.map(({ shot }) => film.setups.require(shot.setup_id)) ?? [],
  };
  const slugs = style === "standard" ? slugSetups(breakdown) : [];
  const singles = style === "standard" ? singleSetups(breakdown, slugs) : [];
  const setups = sceneSetups(film, scene.id);
  return [masterSetup(breakdown), ...singles, ...slugs]
    .filter((planned) => planned.shots.length > 0)
    .map((planned) => ({ ...planned, existing: setups.find((setup) => isSameSetup(setup, planned)) }));
}

/** The cast and whatever the action names, less those who are only ever a voice. */
export function visibleSubjects(film: Film, scene: Scene): SubjectId[] {
  const lines = sceneLines(film, scene).filter((line) => !line.skipped);
  const present = new Set(lines.flatMap((line) => line.unseen ? [] : [...line.character_ids, ...actorsOf(film, line)]));
  const voices = new Set<SubjectId>(lines.flatMap((line) => line.character_ids).filter((id) => !present.has(id)));
  const named = lines.flatMap((line) => [...line.character_ids, ...lineMentions(film, line)]);
  const all = [...new Set([...named, ...scene.cast.map((member) => member.character_id)])];
  return all.filter((id) => !voices.has(id));
}

function masterSetup({ beats, visible, maxFrames, awayIn, coverOf }: Breakdown): PlannedSetup {
  const people = visible.filter((id) => isId("character", id)).length;
  return {
    planned_as: "master",
    framing: people === 0
      ? "Wide shot"
      : `Wide master shot at eye level${people > 1 ? ", holding everyone in frame" : ""}`,
    subject_ids: visible,
    shots: stretches(beats, (beat) => coverOf(beat).length === 0).flatMap((open) => intoShots(open, maxFrames))
      .map(({ beats }) => ({
        beats,
        away: beats.map(awayIn).reduce((away, now) => away.filter((id) => now.includes(id))),
      })),
  };
}

function singleSetups(
  { beats, maxFrames, awayIn, coverOf }: Breakdown,
  slugs: readonly PlannedSetup[],
): PlannedSetup[] {
  const speakers = new Set(beats.flatMap(({ line }) => line.unseen ? [] : line.character_ids));
  return [...speakers].map((id) => {
    const inSlugs = new Set(
      slugs.filter((setup) => framesOnly(setup, id)).flatMap((setup) => setup.shots).flatMap((shot) => shot.beats),
    );
    const isDone = (beat: SceneBeat): boolean =>
      inSlugs.has(beat) ||
      coverOf(beat).some((setup) => !setup.planned_as || (setup.planned_as !== "master" && framesOnly(setup, id)));
    const isWanted = ({ line }: SceneBeat): boolean => !line.unseen && line.character_ids.includes(id);
    const shots = stretches(beats, (beat) => !isDone(beat) && !beat.line.title_card && !awayIn(beat).includes(id))
      .flatMap((open) => intoShots(open.map((beat) => ({ ...beat, optional: !isWanted(beat) })), maxFrames));
    return {
      planned_as: "single",
      framing: "Medium close-up at eye level",
      subject_ids: [id],
      shots,
    };
  });
}

/** One Shot for each slug, up to the next slug or the first natural break. The same slug again is the same Setup. */
function slugSetups(breakdown: Breakdown): PlannedSetup[] {
  const setups: PlannedSetup[] = [];
  breakdown.beats.forEach((beat, index) => {
    const done = beat.slug &&
      breakdown.coverOf(beat).some(({ planned_as }) => !planned_as || planned_as === "camera_slug");
    const planned = beat.slug && !done ? slugSetup(breakdown, beat.slug, index) : undefined;
    if (!planned) return;
    const same = setups.findIndex((setup) => isSameSetup(setup, planned));
    if (same < 0) setups.push(planned);
    else setups[same] = { ...planned, shots: [...setups[same].shots, ...planned.shots] };
  });
  return setups;
}

function slugSetup(
  { film, beats, visible, maxFrames }: Breakdown,
  line: Line,
  start: number,
): PlannedSetup | undefined {
  const slug = readCameraSlug(line.text);
  if (!slug) return undefined;
  const named = lineMentions(film, line).filter((id) => visible.includes(id));
  const aimedAt = slug.pointOfView ? [] : named;
  const isInsert = slug.aimed && slug.tight && !aimedAt.some((id) => isId("character", id));

  let end = start + 1;
  while (end < beats.length && !beats[end].slug && !(isInsert && beats[end].line.kind === "dialogue")) end++;
  const [shot] = intoShots(beats.slice(start, end), maxFrames);

  const inAction = shot.beats.flatMap(({ line }): SubjectId[] => {
    if (line.kind === "dialogue") return line.unseen || isInsert ? [] : [...line.character_ids];
    const mentions = lineMentions(film, line);
    return isInsert ? [...actorsOf(film, line), ...mentions.filter((id) => isId("prop", id))] : mentions;
  });
  const namesPeople = aimedAt.some((id) => isId("character", id));
  const others = inAction.filter((id) => !named.includes(id) && !(namesPeople && isId("character", id)));
  const subjects = [...new Set([...aimedAt, ...others])].filter((id) => visible.includes(id));
  return { planned_as: "camera_slug", framing: slug.framing, subject_ids: subjects, shots: [shot] };
}

function isSameSetup(setup: Pick<Setup, "planned_as" | "framing" | "subject_ids">, planned: PlannedSetup): boolean {
  if (setup.planned_as !== planned.planned_as) return false;
  if (planned.planned_as === "single") return framesOnly(setup, planned.subject_ids[0]);
  // A master that lacks someone is not given new Lines: adding them to it would make all its Takes stale.
  if (planned.planned_as === "master") return planned.subject_ids.every((id) => setup.subject_ids.includes(id));
  return setup.framing === planned.framing && setup.subject_ids.join() === planned.subject_ids.join();
}

function framesOnly(setup: Pick<Setup, "subject_ids">, id: SubjectId): boolean {
  const people = setup.subject_ids.filter((subject) => isId("character", subject));
  return people.length === 1 && people[0] === id;
}

/** The unbroken runs of beats that pass a test. */
function stretches(beats: readonly SceneBeat[], passes: (beat: SceneBeat) => boolean): SceneBeat[][] {
  const runs: SceneBeat[][] = [[]];
  for (const beat of beats) {
    if (passes(beat)) runs.at(-1)!.push(beat);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function intoShots(beats: readonly SceneBeat[], maxFrames: Frames): PlannedShot[] {
  return breakIntoShots(beats, maxFrames).map(({ start, end }) => ({ beats: beats.slice(start, end) }));
}
