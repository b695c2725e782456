import { z } from "zod";
import { detailed, type DetailedNotice, type Notice } from "../../../notices/notice.ts";
import { addSetup as makeSetup, castSubjects } from "../../film/coverage/add_coverage.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { visibleSubjects } from "../../film/planning/planner.ts";
import { crossedEyelines } from "../../film/coverage/eyelines.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { findAngle, standAt } from "../../film/coverage/setup_place.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { findEntity, findSubjectIds } from "../../film/entities/find_entity.ts";
import { findLighting, findScene, findSetup } from "../../film/find.ts";
import { MAX_ATLAS_LOOKS, MAX_ATLAS_SIZE, MIN_ATLAS_SIZE } from "../../film/references/atlas.ts";
import { sceneSetups, setupShots } from "../../film/script_order.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Film } from "../../model/film.ts";
import type { Setup } from "../../model/setup.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { idArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand, SETS } from "../command.ts";
import { needsScript, needsSetups } from "../prerequisites.ts";
import { namesArgument, noteArgument } from "./arguments.ts";
import { cameraFields, newPlaces, placeName } from "./camera_fields.ts";
import { type SetupView, setupView } from "./coverage_view.ts";
import { videoModelOf } from "./video_model.ts";

export interface EditedSetup extends SetupView {
  position: number;
  /** Slot tags in its Shots that now name nothing. */
  refusals?: DetailedNotice[];
  warnings?: DetailedNotice[];
}

const MAX_REFUSALS_LISTED = 5;

const fields = {
  location: cameraFields.location.nullish(),
  setting: cameraFields.setting.nullish(),
  lighting: cameraFields.lighting.nullish(),
  size: cameraFields.size.nullish(),
  looks: cameraFields.looks.nullish(),
  height: cameraFields.height.nullish(),
  movement: cameraFields.movement.nullish(),
  extras: cameraFields.extras.nullish(),
  framing: noteArgument.optional().describe("A free note"),
  angle: idArgument.nullish().describe("A Tile of the Location"),
  subjects: namesArgument.optional().describe("Characters and Props in frame"),
  position: z.number().int().min(1).max(9999).optional().describe("1 is first"),
  atlas_groups: z.array(namesArgument).nullish().describe(
    "Characters to pack into one picture each. Default: only when slots run out",
  ),
  atlas_size: z.number().int().min(MIN_ATLAS_SIZE).max(MAX_ATLAS_SIZE).nullish(),
};

type Changes = z.output<z.ZodObject<typeof fields>>;

export const addSetup = defineCommand({
  name: "add_setup",
  title: "Add a Setup",
  description: "Adds a camera position to a Scene, framing everyone unless subjects are given. Then call add_shot.",
  input: z.strictObject({ scene: idArgument, ...fields }),
  hints: ADDS,
  unavailable: needsScript,
  run: ({ scene: typed, ...changes }, context) =>
    context.edit((tx) => {
      const scene = findScene(tx.film, typed);
      const setup = makeSetup(tx, scene, {
        framing: "",
        subject_ids: changes.subjects ? [] : visibleSubjects(tx.film, scene),
      });
      tx.label(`Add Setup ${setup.label}`);
      return editSetup(tx, context, setup, changes);
    }),
});

export const updateSetup = defineCommand({
  name: "update_setup",
  title: "Change a Setup",
  description:
    "Changes or reorders a Setup; its label stays. A speaker who is not a subject is off screen. null resets a field.",
  input: z.strictObject({ setup: idArgument, ...fields }),
  hints: SETS,
  unavailable: needsSetups,
  run: ({ setup: typed, ...changes }, context) =>
    context.edit((tx) => {
      const setup = findSetup(tx.film, typed);
      tx.label(`Change Setup ${setup.label}`);
      return editSetup(tx, context, setup, changes);
    }),
});

function editSetup(tx: Transaction, context: Context, before: Setup, changes: Changes): EditedSetup {
  const { film } = tx;
  const places = film.locations.all();
  const setup = change(tx, changeCamera(tx, before, changes), changes);
  const warnings = [...newPlaces(film, places), ...changes.looks ? crossedEyelines(film, setup.scene_id).values() : []];
  const broken = setupShots(film, setup.id).flatMap((shot) =>
    refusalsOf(promptShot(film, shot, videoModelOf(context, shot)))
  )
    .filter(({ code }) => code === "broken_tag");
  return {
    ...setupView(film, setup),
    position: sceneSetups(film, setup.scene_id).findIndex(({ id }) => id === setup.id) + 1,
    ...(broken.length > 0 && { refusals: broken.slice(0, MAX_REFUSALS_LISTED).map(detailed) }),
    ...(warnings.length > 0 && { warnings: warnings.slice(0, MAX_REFUSALS_LISTED).map(detailed) }),
  };
}

function changeCamera(tx: Transaction, setup: Setup, changes: Changes): Setup {
  const { film } = tx;
  const { location, setting, lighting, size, looks, height, movement, extras } = changes;
  const given = Object.entries({ size, looks, height, movement, extras }).filter(([, value]) => value !== undefined);
  const isMoved = [location, setting, lighting].some((value) => value !== undefined);
  const place = isMoved && standAt(tx, film.scenes.require(setup.scene_id), {
    location: location === undefined ? setup.location_id : location ? placeName(film, location) : undefined,
    setting: setting === undefined && location === undefined ? setup.setting : setting ?? undefined,
    lighting_id: lighting === undefined ? setup.lighting_id : lighting ? findLighting(film, lighting).id : undefined,
  });
  const camera = { ...Object.fromEntries(given.map(([field, value]) => [field, value || undefined])), ...place };
  return tx.patch("setups", setup.id, {
    ...camera,
    ...(Object.values(camera).some(Boolean) && { format: 2 }),
    // An angle is a picture of the place that it is leaving.
    ...(place && place.location_id !== setup.location_id && { angle: undefined }),
  });
}

function change(tx: Transaction, setup: Setup, changes: Changes): Setup {
  const { film } = tx;
  const { framing, angle, subjects, position, atlas_groups, atlas_size } = changes;
  const subjectIds = subjects ? findSubjectIds(film, subjects) : setup.subject_ids;
  const groups = atlas_groups === undefined
    ? setup.atlas_groups?.map((group) => group.filter((id) => subjectIds.includes(id)))
    : atlas_groups && readAtlasGroups(film, atlas_groups, subjectIds);
  const filled = groups?.filter((group) => group.length > 0);

  castSubjects(tx, setup.scene_id, subjectIds);
  if (position !== undefined) move(tx, setup, position);
  return tx.patch("setups", setup.id, {
    framing: framing ?? setup.framing,
    subject_ids: subjectIds,
    atlas_groups: filled?.length ? filled : undefined,
    ...(angle !== undefined && { angle: angle === null ? undefined : findAngle(film, setup, angle) }),
    ...(atlas_size !== undefined && { atlas_size: atlas_size ?? undefined }),
  });
}

function move(tx: Transaction, setup: Setup, position: number): void {
  const others = sceneSetups(tx.film, setup.scene_id).filter(({ id }) => id !== setup.id);
  others.toSpliced(position - 1, 0, setup).forEach((each, index) => {
    if (each.position !== index) tx.patch("setups", each.id, { position: index });
  });
}

function readAtlasGroups(film: Film, typed: readonly string[][], subjectIds: readonly string[]): CharacterId[][] {
  const groups = typed.map((group) => group.map((name) => findEntity(film, name, ["character"]).id));
  const seen = new Set<CharacterId>();
  const refuse = (notice: Notice): StudioError => new StudioError("invalid_input", notice);
  for (const group of groups) {
    if (group.length > MAX_ATLAS_LOOKS) {
      throw refuse(coverageNotices.atlas_too_full({ count: group.length, limit: MAX_ATLAS_LOOKS }));
    }
    for (const id of group) {
      const name = subjectName(film, id);
      if (!subjectIds.includes(id)) throw refuse(coverageNotices.atlas_member_not_in_frame({ name }));
      if (seen.has(id)) throw refuse(coverageNotices.atlas_member_twice({ name }));
      seen.add(id);
    }
  }
  return groups;
}
