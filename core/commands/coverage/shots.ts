import { z } from "zod";
import { toFrames } from "../../../media/frame_time.ts";
import { detailed, type DetailedNotice } from "../../../notices/notice.ts";
import { addShot as makeShot } from "../../film/coverage/add_coverage.ts";
import { requireContinuable } from "../../film/coverage/chains.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { ownFaults } from "../../film/coverage/own_faults.ts";
import { readSlots } from "../../film/coverage/read_slots.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { spanBetween } from "../../film/coverage/shot_span.ts";
import { SLOT_LISTS } from "../../film/coverage/slot_lists.ts";
import { splitAt, splitToFit } from "../../film/coverage/split_shot.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { findSubjectIds } from "../../film/entities/find_entity.ts";
import { findLine, findSetup, findShot } from "../../film/find.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import type { Film } from "../../model/film.ts";
import { ASPECT_RATIOS } from "../../model/project_settings.ts";
import type { ExplicitSlots, Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { idArgument, listOf } from "../arguments.ts";
import { ADDS, CHANGES, type Context, defineCommand, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { needsSetups, needsShots } from "../prerequisites.ts";
import { actionArgument, noteArgument, shotSecondsArgument } from "./arguments.ts";
import { type ShotView, shotView } from "./coverage_view.ts";
import { videoModelOf } from "./video_model.ts";

export interface EditedShot extends ShotView {
  /** Those that lie in the Shot itself. get_shot gives the rest. */
  refusals?: DetailedNotice[];
  warnings?: DetailedNotice[];
}

const MAX_NAMES = 50;

const nameList = listOf(idArgument, MAX_NAMES);

const slotLists = z.strictObject({
  pictures: nameList.nullish(),
  audios: nameList.nullish(),
  videos: nameList.nullish(),
});

const fields = {
  seconds: shotSecondsArgument.nullish()
    .describe("Default: the sum of its Lines"),
  aspect_ratio: z.enum(ASPECT_RATIOS).nullish(),
  profile: idArgument.nullish().describe("Its own Generation profile, to mix models"),
  out_of_frame: nameList.nullish().describe("Subjects of its Setup that it does not show, as before an entrance"),
  seen: actionArgument.nullish().describe("Prompted in place of the script's action"),
  continues: idArgument.nullish().describe("Starts from this Shot's last played frame"),
  action: actionArgument.optional().describe("Direction added to the script's. Name things by slot tag: @{Ada}"),
  summary: noteArgument.optional(),
  slots: slotLists.nullish()
    .describe("Ordered names as in get_shot: Ada, Ada/face, Ada+Ben (an Atlas), start, performance, a Take"),
};

export const addShot = defineCommand({
  name: "add_shot",
  title: "Add a Shot",
  description:
    "Adds a Shot to a Setup over consecutive Lines of its Scene. Shots may overlap. Other fields: see update_shot.",
  input: z.strictObject({
    setup: idArgument,
    first_line: idArgument,
    last_line: idArgument.optional(),
    seconds: shotSecondsArgument.optional(),
    aspect_ratio: z.enum(ASPECT_RATIOS).optional(),
    profile: idArgument.optional(),
    out_of_frame: nameList.optional(),
    seen: actionArgument.optional(),
    continues: idArgument.optional(),
    action: actionArgument.optional(),
    summary: noteArgument.optional(),
    slots: slotLists.optional(),
  }),
  hints: ADDS,
  unavailable: needsSetups,
  run: ({ setup: typed, first_line, last_line = first_line, ...changes }, context) =>
    context.edit((tx) => {
      const setup = findSetup(tx.film, typed);
      const [first, last] = [findLine(tx.film, first_line), findLine(tx.film, last_line)];
      const shot = makeShot(tx, setup, spanBetween(tx.film, setup.scene_id, first, last));
      tx.label(`Add Shot ${shot.label}`);
      return editedShot(context, change(tx, context, shot, changes));
    }),
});

export const updateShot = defineCommand({
  name: "update_shot",
  title: "Change a Shot",
  description:
    "Changes a Shot's Lines, length, shape, subjects, direction or Slot lists (the references sent). null resets a field.",
  input: z.strictObject({
    shot: idArgument,
    first_line: idArgument.optional(),
    last_line: idArgument.optional(),
    ...fields,
  }),
  hints: SETS,
  unavailable: needsShots,
  run: ({ shot: typed, first_line, last_line, ...changes }, context) =>
    context.edit((tx) => {
      const shot = findShot(tx.film, typed);
      const span = spanBetween(
        tx.film,
        shot.scene_id,
        findLine(tx.film, first_line ?? shot.first_line_id),
        findLine(tx.film, last_line ?? shot.last_line_id),
      );
      tx.label(`Change Shot ${shot.label}`);
      return editedShot(context, change(tx, context, { ...shot, ...span }, changes));
    }),
});

export const splitShot = defineCommand({
  name: "split_shot",
  title: "Split a Shot",
  description: "Splits a Shot at a Line, or with none at natural beats into parts that can be queued. " +
    "The first part keeps its label and Takes.",
  input: z.strictObject({ shot: idArgument, at_line: idArgument.optional().describe("Starts the second part") }),
  hints: CHANGES,
  unavailable: needsShots,
  run: ({ shot: typed, at_line }, context) =>
    context.edit((tx): { shots: ShotView[]; more_shots?: number; lines_added?: number; note?: string } => {
      const shot = findShot(tx.film, typed);
      const model = videoModelOf(context, shot);
      const lines = tx.film.lines.size;
      const parts = at_line ? splitAt(tx, shot, findLine(tx.film, at_line)) : splitToFit(tx, shot, model);
      tx.label(`Split Shot ${shot.label}`);
      const { items } = page(parts, (part) => shotView(tx.film, part, model), context);
      return {
        shots: items,
        ...(items.length < parts.length && { more_shots: parts.length - items.length }),
        ...(tx.film.lines.size > lines && { lines_added: tx.film.lines.size - lines }),
        ...(parts.length === 1 && { note: "It fits as one Shot. Give at_line to split it anyway." }),
      };
    }),
});

function editedShot(context: Context, shot: Shot): EditedShot {
  const { film } = context;
  const model = videoModelOf(context, shot);
  const { refusals, warnings } = ownFaults(promptShot(film, shot, model));
  return {
    ...shotView(film, shot, model),
    ...(refusals.length > 0 && { refusals: refusals.map(detailed) }),
    ...(warnings.length > 0 && { warnings: warnings.map(detailed) }),
  };
}

type Changes = z.output<z.ZodObject<typeof fields>>;

function change(tx: Transaction, { studio: { catalogue } }: Context, shot: Shot, changes: Changes): Shot {
  const { seconds, aspect_ratio, out_of_frame, action, summary, slots, profile, seen, continues } = changes;
  const from = continues ? findShot(tx.film, continues) : undefined;
  if (from) requireContinuable(tx.film, shot, from);
  const passed = shot.passes_over?.filter((id) => id !== shot.first_line_id && id !== shot.last_line_id);
  return tx.patch("shots", shot.id, {
    first_line_id: shot.first_line_id,
    last_line_id: shot.last_line_id,
    passes_over: passed?.length ? passed : undefined,
    ...(seen !== undefined && { seen: seen?.trim() || undefined }),
    ...(continues !== undefined && { continues: from?.id }),
    action: action ?? shot.action,
    summary: summary ?? shot.summary,
    ...(seconds !== undefined && { frames: seconds === null ? undefined : toFrames(seconds) }),
    ...(aspect_ratio !== undefined && { aspect_ratio: aspect_ratio ?? undefined }),
    ...(profile !== undefined &&
      { profile: profile === null ? undefined : projectProfile(tx.film, catalogue, profile).name }),
    ...(out_of_frame !== undefined && { out_of_frame: leftOutOfFrame(tx.film, shot, out_of_frame ?? []) }),
    ...(slots !== undefined && { slots: slots === null ? undefined : changedSlots(tx.film, shot, slots) }),
  });
}

function leftOutOfFrame(film: Film, shot: Shot, typed: readonly string[]): Shot["out_of_frame"] {
  const { label, subject_ids } = film.setups.require(shot.setup_id);
  const ids = findSubjectIds(film, typed);
  const stranger = ids.find((id) => !subject_ids.includes(id));
  if (!stranger) return ids.length > 0 ? ids : undefined;
  throw new StudioError(
    "invalid_input",
    coverageNotices.not_a_subject({ name: subjectName(film, stranger), setup: label }),
    subject_ids.map((id) => subjectName(film, id)),
  );
}

function changedSlots(film: Film, shot: Shot, typed: NonNullable<Changes["slots"]>): ExplicitSlots | undefined {
  const lists = SLOT_LISTS.flatMap((list) => {
    const names = typed[list];
    const sources = names === undefined ? shot.slots?.[list] : names && readSlots(film, shot, list, names);
    return sources ? [[list, sources]] : [];
  });
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}
