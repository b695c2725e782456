import { toSeconds } from "../../../media/frame_time.ts";
import { continuedShot } from "../../film/coverage/chains.ts";
import { unframedIds } from "../../film/coverage/shot_subjects.ts";
import { modelFor, type VideoModel } from "../../film/coverage/video_model.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { sceneFrom } from "../../film/references/places.ts";
import { shotLines } from "../../film/script_order.ts";
import { shotTakes } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { CastMember, Scene } from "../../model/scene.ts";
import type { Camera, Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";

export interface CastView {
  character: string;
  name: string;
  look: string;
  /** Absent for the default Look. */
  look_name?: string;
  wardrobe_item?: string;
  wardrobe_name?: string;
}

export interface SetupView extends Camera {
  id: string;
  label: string;
  /** Where it stands, whether or not that is as its Scene has it. A Setup of format 1 does not say. */
  location?: string;
  setting?: Scene["setting"];
  lighting?: string;
  extras?: string;
  framing: string;
  angle?: string;
  /** Names of Characters and Props. */
  subjects: string[];
  atlas_groups?: string[][];
  atlas_size?: number;
}

export interface ShotView {
  id: string;
  label: string;
  line_ids: string[];
  seconds: number;
  /** The length was set, and does not follow the Lines. */
  length_set?: true;
  too_long?: true;
  /** Its own, in place of the Project's default. */
  profile?: string;
  /** Names of the Setup's subjects that it does not show. */
  out_of_frame?: string[];
  /** The Shot from whose last played frame it starts. */
  continues?: string;
  summary?: string;
  takes?: number;
}

export function castView(film: Film, member: CastMember): CastView {
  const character = film.characters.require(member.character_id);
  const wardrobe = film.wardrobe_items.get(member.wardrobe_item_id);
  return {
    character: character.id,
    name: character.name,
    look: member.look_id,
    ...(member.look_id !== character.default_look_id && { look_name: film.looks.require(member.look_id).name }),
    ...(wardrobe && { wardrobe_item: wardrobe.id, wardrobe_name: wardrobe.name }),
  };
}

export function setupView(film: Film, setup: Setup): SetupView {
  const names = (ids: readonly string[]): string[] => ids.map((id) => subjectName(film, id));
  const { location_id, setting, lighting_id } = sceneFrom(film, setup);
  const { size, looks, height, movement, extras } = setup;
  return {
    id: setup.id,
    label: setup.label,
    ...(setup.format &&
      { location: film.locations.get(location_id)?.name, setting, lighting: film.lightings.get(lighting_id)?.name }),
    ...{ size, looks, height, movement, extras },
    framing: setup.framing,
    ...(setup.angle && { angle: setup.angle }),
    subjects: names(setup.subject_ids),
    ...(setup.atlas_groups && { atlas_groups: setup.atlas_groups.map(names) }),
    ...(setup.atlas_size && { atlas_size: setup.atlas_size }),
  };
}

export function shotView(film: Film, shot: Shot, model: VideoModel): ShotView {
  const { frames, slice } = shotTiming(film, shot);
  const takes = shotTakes(film, shot.id).length;
  const out = unframedIds(film.setups.require(shot.setup_id), shot);
  return {
    id: shot.id,
    label: shot.label,
    line_ids: shotLines(film, shot).map((line) => line.id),
    seconds: toSeconds(frames),
    ...(shot.frames !== undefined && { length_set: true }),
    ...(frames > modelFor(model, { followsTrack: slice !== undefined }).maxFrames && { too_long: true }),
    ...(shot.profile && { profile: shot.profile }),
    ...(out.length > 0 && { out_of_frame: out.map((id) => subjectName(film, id)) }),
    continues: continuedShot(film, shot)?.label,
    ...(shot.summary && { summary: shot.summary }),
    ...(takes > 0 && { takes }),
  };
}
