import { z } from "zod";
import { distinct, type Notice } from "../../../notices/notice.ts";
import { shotAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import { shotSubjects } from "../../film/coverage/shot_subjects.ts";
import type { Slot } from "../../film/coverage/slot.ts";
import { findShot } from "../../film/find.ts";
import { activeKeyframe } from "../../film/references/active_keyframe.ts";
import { keyframeNotices } from "../../film/references/keyframe_notices.ts";
import { comingKeyframe, lockedPictures, locksBehind } from "../../film/references/keyframe_pictures.ts";
import { keyframeInstruction, keyframePrompt } from "../../film/references/keyframe_prompt.ts";
import type { HostChoice } from "../../film/references/tile_source.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import type { ImageInput } from "../../model/job.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument, seedArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { countArgument, promptArgument, referencesArgument } from "../references/arguments.ts";
import { gatherReferences, imageModelOf, inputId, queuePictures, type References } from "../references/image_orders.ts";
import { someWarnings } from "../references/some_warnings.ts";
import { type Outlook, outlook } from "../rendering/queue_forecast.ts";
import { anchorArguments, chosenKeyframeNotice } from "./anchor.ts";

export interface QueuedKeyframes extends Outlook {
  job_ids: string[];
  /** The number of pictures, also for a dry run. */
  queued: number;
  /** Ids of images, or of the Job that makes one. With several Shots, those of the first. */
  references: string[];
  /** Given for a dry run. With several Shots, that of the first. */
  prompt?: string;
  warnings?: Notice[];
}

interface KeyframeCall {
  readonly anchor: Anchor;
  readonly seed?: number;
  readonly count?: number;
  readonly dry_run?: boolean;
}

/** What is sent for a Keyframe: the Keyframe it is made from, if any, and then images by id. */
interface Recipe {
  readonly shot: Shot;
  readonly prompt: string;
  readonly base?: ImageInput;
  readonly images: readonly string[];
  readonly instructed?: true;
  readonly warning?: Notice | false;
}

const shared = { seed: seedArgument.optional(), count: countArgument, request_key: requestKeyArgument };

export const generateKeyframe = defineCommand({
  name: "generate_keyframe",
  title: "Generate a Keyframe",
  description: "Queues a still that pins a Shot's first (start) or last (end) frame, drawn from the Shot's locked " +
    "references; an end one also from the start one. The Shot cannot be queued until it is made.",
  input: z.strictObject({
    shot: idArgument.optional(),
    shots: idsArgument.optional().describe("In place of shot: one for each"),
    anchor: anchorArguments.anchor,
    prompt: promptArgument.optional().describe("What the frame shows. Default: the Shot's framing and action"),
    references: referencesArgument.describe("Image ids to send instead, as Picture 1, 2…"),
    ...shared,
    dry_run: dryRunArgument,
  }),
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsShots,
  run(args, context): Promise<QueuedKeyframes> {
    const typed = [...args.shot === undefined ? [] : [args.shot], ...args.shots ?? []];
    if (typed.length === 0) throw new StudioError("invalid_input", keyframeNotices.no_shot_named());
    const shots = new Set(typed.map((shot) => findShot(context.film, shot)));
    return queueKeyframes(context, args, [...shots].map((shot) => generation(context, shot, args)));
  },
});

function generation(
  context: Context,
  shot: Shot,
  { anchor, prompt, references }: { anchor: Anchor; prompt?: string; references?: readonly string[] },
): Recipe {
  const { film } = context;
  if (references) return { shot, images: references, prompt: prompt ?? keyframePrompt(film, shot, anchor, []) };
  const realHost = context.studio.hasRealHost;
  const base = anchor === "end" ? comingKeyframe(film, shot, "start", { realHost }) : undefined;
  const room = imageModelOf(context).maxReferences - (base ? 1 : 0);
  const slots = lockedPictures(film, shot, room, { realHost, withLocation: !base });
  return {
    shot,
    base,
    images: slots.flatMap(imageIdOf),
    prompt: keyframePrompt(film, shot, anchor, base ? [undefined, ...slots] : slots, prompt),
    warning: unpictured(film, shot, slots, { realHost, withLocation: !base }),
  };
}

export const editKeyframe = defineCommand({
  name: "edit_keyframe",
  title: "Edit a Keyframe",
  description: "Queues a new Keyframe made by an instruction from the anchor's present one and the Shot's locked " +
    "references. Earlier Keyframes are kept.",
  input: z.strictObject({
    ...anchorArguments,
    instruction: promptArgument,
    references: referencesArgument.describe("Image ids to send instead, the one to change first"),
    ...shared,
  }),
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsShots,
  run(args, context): Promise<QueuedKeyframes> {
    const { film } = context;
    const { anchor, instruction, references } = args;
    const shot = findShot(film, args.shot);
    if (references?.length) {
      return queueKeyframes(context, args, [{ shot, images: references, prompt: instruction, instructed: true }]);
    }

    const present = activeKeyframe(film, shot, anchor);
    if (!present) throw new StudioError("invalid_input", keyframeNotices.no_keyframe_to_edit({ shot, anchor }));
    const room = references ? 0 : imageModelOf(context).maxReferences - 1;
    const slots = lockedPictures(film, shot, room, { realHost: context.studio.hasRealHost, withLocation: false });
    return queueKeyframes(context, args, [{
      shot,
      images: [present.id, ...slots.flatMap(imageIdOf)],
      prompt: keyframeInstruction(film, shot, instruction, [undefined, ...slots]),
      instructed: true,
    }]);
  },
});

/** Queues all or none. The Shots of a Setup share their pictures, which are gathered once. */
async function queueKeyframes(
  context: Context,
  call: KeyframeCall,
  recipes: readonly Recipe[],
): Promise<QueuedKeyframes> {
  const gathered = new Map<string, References>();
  for (const ids of recipes.map(heldImages)) {
    if (!gathered.has(ids.join())) gathered.set(ids.join(), await gatherReferences(context, ids, call));
  }
  return context.record((tx) => {
    const queued = recipes.map((recipe) =>
      queueOne(tx, context, call, recipe, gathered.get(heldImages(recipe).join())!)
    );
    const jobIds = queued.flatMap(({ job_ids }) => job_ids);
    return {
      ...queued[0],
      job_ids: call.dry_run ? [] : jobIds,
      queued: jobIds.length,
      ...outlook(context, jobIds.map((id) => tx.film.jobs.require(id))),
      warnings: someWarnings(distinct(queued.flatMap(({ warnings = [] }) => warnings))),
    };
  });
}

function heldImages({ base, images }: Recipe): readonly string[] {
  return base && "image" in base ? [base.image, ...images] : images;
}

function queueOne(
  tx: Transaction,
  context: Context,
  call: KeyframeCall,
  recipe: Recipe,
  given: References,
): Omit<QueuedKeyframes, "queued" | "job_ids"> & { job_ids: JobId[] } {
  const { anchor, seed, count, dry_run } = call;
  const { base, prompt, instructed } = recipe;
  const awaited = base && "job" in base ? [base] : [];
  const references = [...awaited, ...given.references];

  const shot = findShot(tx.film, recipe.shot.id);
  const aspectRatio = shotAspectRatio(tx.film, shot);
  const wish = { prompt, instructed, references, rehearsal: given.rehearsal, aspectRatio, seed, count };
  const lock_ids = locksBehind(tx.film, references);
  const jobIds = queuePictures(
    tx,
    context,
    wish,
    (order) => ({ kind: "keyframe", shot: shot.id, anchor, lock_ids, order }),
  );
  return {
    job_ids: jobIds,
    references: references.map(inputId),
    prompt: dry_run ? prompt : undefined,
    warnings: someWarnings([recipe.warning, chosenKeyframeNotice(tx.film, shot, anchor)]),
  };
}

function imageIdOf({ media }: Slot): string[] {
  return "id" in media ? [media.id] : [];
}

function unpictured(
  film: Film,
  shot: Shot,
  slots: readonly Slot[],
  { realHost, withLocation }: HostChoice & { withLocation: boolean },
): Notice | false {
  const { players, props, location } = shotSubjects(film, shot);
  const shown = new Set<string>(slots.flatMap((slot) => slot.shows).map((showing) => showing.entity_id));
  const entities = [
    ...players.map(({ character }) => character),
    ...props,
    ...location && withLocation ? [location] : [],
  ]
    .filter(({ id }) => !shown.has(id));
  if (entities.length === 0) return false;
  const locked = lockedPictures(film, shot, Infinity, { realHost, withLocation })
    .flatMap((slot) => slot.shows).map((showing): string => showing.entity_id);
  const { crowded = [], unlocked = [] } = Object.groupBy(
    entities,
    ({ id }) => locked.includes(id) ? "crowded" : "unlocked",
  );
  return keyframeNotices.keyframe_from_words({ unlocked, crowded });
}
