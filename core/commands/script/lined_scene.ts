import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { uncoveredLines } from "../../film/coverage/covered_lines.ts";
import { findScene } from "../../film/find.ts";
import { framedIds } from "../../film/coverage/shot_subjects.ts";
import { layScene } from "../../film/performance/mod.ts";
import { shotProgress, type ShotState } from "../../film/progress/cut_progress.ts";
import { activeLock } from "../../film/references/active_lock.ts";
import { unknownSlugs } from "../../film/script/lighting.ts";
import { sceneLines, sceneSetups, scenesInOrder, setupShots, shotLines } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, RenditionId, VersionId } from "../../model/ids.ts";
import type { Lighting } from "../../model/lighting.ts";
import type { Line } from "../../model/line.ts";
import type { CastMember, Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import {
  type CastView,
  castView,
  type SetupView,
  setupView,
  type ShotView,
  shotView,
} from "../coverage/coverage_view.ts";
import { videoModelOf } from "../coverage/video_model.ts";
import { type LineView, lineView, type SceneDetail, sceneDetail } from "./script_views.ts";
import { playable } from "../review/playback_view.ts";

export interface Named {
  id: string;
  name: string;
}

export interface LinedShot extends ShotView {
  state: ShotState;
  /** The Lines whose speaker it does not frame, which a lined script draws wavy. */
  off_screen: string[];
  /** The Take it plays. */
  take?: string;
  poster?: RenditionId;
}

export interface LinedSetup extends SetupView {
  subject_ids: readonly string[];
  atlas_group_ids: readonly (readonly string[])[];
  shots: LinedShot[];
}

export interface CastRow extends CastView {
  looks: Named[];
  wardrobe: Named[];
  picture?: VersionId;
  /** A Setup frames them, so they cannot leave the cast. */
  framed: boolean;
}

/** A Scene with its coverage, as a script supervisor keeps it. */
export interface LinedScene extends Omit<SceneDetail, "cast"> {
  cast: CastRow[];
  location_ambience?: string;
  lines: LineView[];
  /** When each Line that takes screen time plays, in seconds from the start of the Scene. */
  line_times: { line: LineId; start: number; end: number }[];
  setups: LinedSetup[];
  uncovered: LineId[];
}

export interface ScriptScene extends Pick<Scene, "number" | "heading" | "omitted"> {
  setups: number;
  shots: number;
}

export interface ScriptChoices extends Record<"characters" | "props" | "locations", Named[]> {
  lightings: readonly Lighting[];
  unknown_slugs: { slug: string; scenes: string[] }[];
}

export const listScriptScenes = defineCommand({
  name: "list_script_scenes",
  title: "List the Scenes of the script",
  description: "Every Scene, omitted ones included, with how many Setups and Shots it has.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { film }): { scenes: ScriptScene[] } => ({
    scenes: scenesInOrder(film).map(({ id, number, heading, omitted }) => ({
      number,
      heading,
      omitted,
      setups: film.setups.by("scene_id", id).length,
      shots: film.shots.by("scene_id", id).length,
    })),
  }),
});

export const getLinedScene = defineCommand({
  name: "get_lined_scene",
  title: "Read a lined Scene",
  description: "A Scene's Lines and cast, and each Shot with its state and the speeches that it does not frame.",
  input: z.strictObject({ scene: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run: ({ scene }, context) => linedScene(context, findScene(context.film, scene)),
});

export const getScriptChoices = defineCommand({
  name: "get_script_choices",
  title: "Read what a Scene can be given",
  description: "The names of the film's Characters, Props and Locations, its Lightings, and slugs that have none.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { film }): ScriptChoices => ({
    characters: byName(film.characters.all()),
    props: byName(film.props.all()),
    locations: byName(film.locations.all()),
    lightings: film.lightings.all(),
    unknown_slugs: [...unknownSlugs(film)].map(([slug, scenes]) => ({
      slug,
      scenes: scenes.map(({ number }) => number),
    })),
  }),
});

export function linedScene(context: Context, scene: Scene): LinedScene {
  const { film } = context;
  const setups = sceneSetups(film, scene.id).map((setup) => ({
    ...setupView(film, setup),
    subject_ids: setup.subject_ids,
    atlas_group_ids: setup.atlas_groups ?? [],
    shots: setupShots(film, setup.id).map((shot) => linedShot(context, setup, shot)),
  }));
  return {
    ...sceneDetail(film, scene),
    cast: scene.cast.map((member) => castRow(film, scene, member)),
    location_ambience: film.locations.get(scene.location_id)?.ambience,
    lines: sceneLines(film, scene).map((line) => lineView(film, line)),
    line_times: layScene(film, scene).marks.map(({ line_id, start, end }) => (
      { line: line_id, start: toSeconds(start), end: toSeconds(end) }
    )),
    setups,
    uncovered: uncoveredLines(film, scene).map(({ id }) => id),
  };
}

function linedShot(context: Context, setup: Setup, shot: Shot): LinedShot {
  const { film, project, studio } = context;
  const { state, take } = shotProgress(film, shot, studio.hasRealHost);
  const framed = framedIds(setup, shot);
  const isOffScreen = ({ kind, unseen, character_ids }: Line): boolean =>
    kind === "dialogue" && (unseen !== undefined || !character_ids.some((id) => framed.includes(id)));
  return {
    ...shotView(film, shot, videoModelOf(context, shot)),
    state,
    off_screen: shotLines(film, shot).filter(isOffScreen).map(({ id }) => id),
    take: take?.label,
    poster: playable(project, take).poster,
  };
}

function castRow(film: Film, scene: Scene, member: CastMember): CastRow {
  return {
    ...castView(film, member),
    looks: byName(film.looks.by("character_id", member.character_id)),
    wardrobe: byName(film.wardrobe_items.by("character_id", member.character_id)),
    picture: activeLock(film, member.look_id)?.tiles[0]?.version_id,
    framed: film.setups.by("scene_id", scene.id).some((setup) => setup.subject_ids.includes(member.character_id)),
  };
}

function byName(records: readonly Named[]): Named[] {
  return records.map(({ id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));
}
