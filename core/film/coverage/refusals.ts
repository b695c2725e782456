import { toSeconds } from "../../../media/frame_time.ts";
import type { Character } from "../../model/character.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { Prop } from "../../model/prop.ts";
import { activeLock, referenceSet, setLock } from "../references/active_lock.ts";
import { namesOf } from "../entities/names.ts";
import { requireSet, setTitle } from "../references/sets.ts";
import { pendingJobs } from "../takes/take_status.ts";
import type { Fix, Notice } from "./notice.ts";
import { hasConflictMarks } from "./conflict_marks.ts";
import { lockingFix, remakingFix } from "./set_fixes.ts";
import type { BrokenTags, PromptedShot } from "./shot_prompt.ts";
import { fill, type Slot, sourceSets } from "./slot.ts";
import { SLOT_LISTS } from "./slot_lists.ts";
import { slotKey, slotName } from "./slot_names.ts";

export interface QueueConditions {
  /** Characters with no Lock snapshot are rendered from their descriptions. */
  readonly allowUnlocked?: boolean;
  readonly realHost?: boolean;
}

const MAX_TEXT_IN_A_FIX = 2000;
const MAX_TAGS_NAMED = 12;

/** Every reason that a Shot cannot be queued. */
export function refusalsOf(prompted: PromptedShot, { allowUnlocked, realHost }: QueueConditions = {}): Notice[] {
  return [
    ...omitted(prompted),
    ...badLength(prompted),
    ...partlyRecorded(prompted),
    ...untranslated(prompted),
    ...allowUnlocked ? [] : unlockedPlayers(prompted),
    ...tooManySlots(prompted),
    ...prompted.broken.map((broken) => brokenTags(prompted, broken)),
    ...unresolvedOverride(prompted),
    ...pendingKeyframes(prompted),
    ...realHost ? rehearsalInputs(prompted).map((slot) => rehearsalInput(prompted, slot)) : [],
  ];
}

/** Every file that a Shot's render depends on: its slots, and the Keyframes and track that act without one. */
export function allInputs(prompted: PromptedShot): Slot[] {
  const slots = SLOT_LISTS.flatMap((list) => prompted.slots[list]).filter(({ source }) =>
    source.kind !== "keyframe" && source.kind !== "performance"
  );
  const keyframes = ANCHORS.flatMap((anchor) => fill(prompted, { kind: "keyframe", anchor }));
  return [...slots, ...keyframes, ...fill(prompted, { kind: "performance" })];
}

function omitted({ subjects: { scene } }: PromptedShot): Notice[] {
  if (!scene.omitted) return [];
  return [{
    code: "scene_omitted",
    message: `Scene ${scene.number} is omitted. Restore it with update_scene.`,
    fix: { tool: "update_scene", arguments: { scene: scene.id, omitted: false } },
  }];
}

function badLength({ shot, timing, model, subjects }: PromptedShot): Notice[] {
  if (timing.frames === 0) {
    return [{
      code: "no_length",
      message: `Shot ${shot.label} has no action or dialogue, so no length. Set one with update_shot, or delete it.`,
      fix: { tool: "update_shot", arguments: { shot: shot.label, seconds: Math.min(4, toSeconds(model.maxFrames)) } },
    }];
  }
  if (timing.frames <= model.maxFrames) return [];
  const limit = toSeconds(model.maxFrames);
  const runs = `Shot ${shot.label} runs ${toSeconds(timing.frames)} s and the limit is ${limit} s.`;
  if (subjects.lines.length > 1) {
    return [{
      code: "too_long",
      message: `${runs} Split it with split_shot, or set a shorter length with update_shot.`,
      fix: { tool: "split_shot", arguments: { shot: shot.label } },
    }];
  }
  return [{
    code: "too_long",
    message: `${runs} Set a shorter length with update_shot, or divide its Line with update_lines and then split_shot.`,
    fix: { tool: "update_shot", arguments: { shot: shot.label, seconds: limit } },
  }];
}

function partlyRecorded({ shot, timing, subjects }: PromptedShot): Notice[] {
  const missing = subjects.lines.filter((line, index) => line.kind === "dialogue" && !timing.lines[index].covered);
  if (!timing.slice || missing.length === 0) return [];
  return [{
    code: "partly_covered",
    message: `The Performance covers some of Shot ${shot.label}'s dialogue but not ${
      missing.map(({ id }) => id).join(", ")
    }. ` +
      "Split it with split_shot, or mark those Lines or turn the Performance off with update_performance.",
    fix: { tool: "split_shot", arguments: { shot: shot.label } },
  }];
}

function untranslated({ subjects }: PromptedShot): Notice[] {
  return subjects.lines.filter((line) => line.subtitle && !(line.language && line.spoken_text)).map((line) => {
    const missing = {
      ...(!line.language && { language: "‹language›" }),
      ...(!line.spoken_text && { spoken_text: "‹the words in that language›" }),
    };
    return {
      code: "subtitle_incomplete",
      message: `SUBTITLE Line ${line.id} has no ${Object.keys(missing).join(" or ")}. Add it with update_lines.`,
      fix: { tool: "update_lines", arguments: { lines: [{ line: line.id, ...missing }] } },
    };
  });
}

function unlockedPlayers({ film, subjects }: PromptedShot): Notice[] {
  return subjects.players.filter(({ look }) => !activeLock(film, look.id)).map(({ look }) => {
    const set = referenceSet(film, look.id);
    return {
      code: "character_unlocked",
      message: `${setTitle(film, set)} is in frame and has no Lock snapshot. ` +
        "Lock one with lock_reference_set, or queue with allow_unlocked.",
      fix: lockingFix(film, set),
    };
  });
}

function tooManySlots({ shot, slots, model }: PromptedShot): Notice[] {
  const tooMany = (count: number, what: string, limit: number, reset: unknown): Notice => ({
    code: "too_many_slots",
    message: `Shot ${shot.label} sends ${count} ${what} and ${model.name} takes ${limit}. ` +
      "Shorten or reset its slots with update_shot.",
    fix: { tool: "update_shot", arguments: { shot: shot.label, slots: reset } },
  });
  const overfull = SLOT_LISTS.filter((list) => slots[list].length > model.slots[list])
    .map((list) => tooMany(slots[list].length, list, model.slots[list], { [list]: null }));
  const total = slots.pictures.length + slots.audios.length + slots.videos.length;
  if (overfull.length > 0 || total <= model.slots.total) return overfull;
  return [tooMany(total, "files in all", model.slots.total, null)];
}

function brokenTags(prompted: PromptedShot, { field, tags }: BrokenTags): Notice {
  const { shot, subjects: { setup }, scope } = prompted;
  // The ready call keeps the words and drops only the tagging.
  const untagged = (text: string): string =>
    text.length > MAX_TEXT_IN_A_FIX
      ? "‹the text, with those tags mended›"
      : tags.reduce((text, tag) => text.replaceAll(tag, () => tag.replace(/^@\{|\}$|[<>]/g, "")), text);
  const fix: Fix = field === "framing"
    ? { tool: "update_setup", arguments: { setup: setup.label, framing: untagged(setup.framing) } }
    : field === "override"
    ? { tool: "set_prompt_override", arguments: { shot: shot.label, text: untagged(shot.override!.text) } }
    : { tool: "update_shot", arguments: { shot: shot.label, [field]: untagged(shot[field]) } };
  const valid = scope.tags().length > 0 ? `Its tags are ${scope.tags().join(", ")}.` : "It has no slots.";
  return {
    code: "broken_tag",
    message:
      `Broken slot tag in the ${field}: ${
        tags.slice(0, MAX_TAGS_NAMED).map((tag) => tag.slice(0, 80)).join(", ")
      } names nothing in Shot ${shot.label}'s Slot lists. ` +
      `${valid} Lock it and make it a subject with update_setup, or reword it with ${fix.tool}.`,
    fix: frameFix(prompted, tags) ?? propFix(prompted, tags) ?? fix,
  };
}

/** Whoever tags a subject that the Shot leaves out wants it back in frame. */
function frameFix({ film, shot, subjects: { setup } }: PromptedShot, tags: readonly string[]): Fix | undefined {
  const out = setup.subject_ids.filter((id) => shot.out_of_frame?.includes(id));
  const stillOut = out.filter((id) => !isTagged(film.characters.get(id) ?? film.props.get(id)!, tags));
  if (stillOut.length === out.length) return undefined;
  return { tool: "update_shot", arguments: { shot: shot.label, out_of_frame: stillOut } };
}

/** Whoever tags a Prop wants its picture sent, so that is mended before the tag is given up. */
function propFix({ film, shot, subjects: { setup } }: PromptedShot, tags: readonly string[]): Fix | undefined {
  if (shot.slots?.pictures) return undefined;
  const props = film.props.all().filter((prop) => isTagged(prop, tags));
  const unframed = props.map(({ id }) => id).filter((id) => !setup.subject_ids.includes(id));
  if (unframed.length > 0) {
    return { tool: "update_setup", arguments: { setup: setup.label, subjects: [...setup.subject_ids, ...unframed] } };
  }
  const unlocked = props.find(({ id }) => !activeLock(film, id));
  return unlocked && lockingFix(film, referenceSet(film, unlocked.id));
}

function isTagged(subject: Character | Prop, tags: readonly string[]): boolean {
  const names = [subject.id, ...namesOf(subject)].map(slotKey);
  return tags.some((tag) => names.includes(slotKey(tag.replace(/^@\{|\}$/g, ""))));
}

function unresolvedOverride({ shot }: PromptedShot): Notice[] {
  if (!shot.override || !hasConflictMarks(shot.override.text)) return [];
  return [{
    code: "override_conflicts",
    message: `Shot ${shot.label}'s Prompt override still holds conflict marks. Resolve them with reconcile_prompt.`,
    fix: { tool: "reconcile_prompt", arguments: { shot: shot.label, text: "‹the override, resolved›" } },
  }];
}

function pendingKeyframes({ film, shot }: PromptedShot): Notice[] {
  const jobIds = pendingJobs(film, shot.id).map((job) => job.id);
  if (jobIds.length === 0) return [];
  return [{
    code: "keyframe_pending",
    message: `A Keyframe for Shot ${shot.label} is still being made. Wait for it with wait_for_jobs.`,
    fix: { tool: "wait_for_jobs", arguments: { job_ids: jobIds } },
  }];
}

function rehearsalInputs(prompted: PromptedShot): Slot[] {
  return allInputs(prompted).filter((slot) => slot.rehearsal);
}

function rehearsalInput(prompted: PromptedShot, slot: Slot): Notice {
  const fix = replacement(prompted, slot);
  return {
    code: "rehearsal_input",
    message:
      `${slotName(prompted.film, prompted.subjects.scene, slot.source)} is rehearsal media and the host is real. ` +
      `Replace it with ${fix.tool}${slot.locks.length > 0 ? ", then lock_reference_set" : ""}.`,
    fix,
  };
}

function replacement(prompted: PromptedShot, { source }: Slot): Fix {
  const { film, shot } = prompted;
  if (source.kind === "keyframe") {
    return { tool: "generate_keyframe", arguments: { shot: shot.label, anchor: source.anchor } };
  }
  if (source.kind === "performance") {
    return { tool: "update_performance", arguments: { scene: shot.scene_id, enabled: false } };
  }
  for (const setId of sourceSets(prompted, source)) {
    const standIn = setLock(film, setId)?.tiles.find((tile) =>
      film.versions.get(tile.version_id)?.rehearsal && (!("tile" in source) || source.tile === tile.name)
    );
    if (standIn) return remakingFix(requireSet(film, setId), standIn.name);
  }
  const list = source.kind === "take" ? "videos" : "pictures";
  return { tool: "update_shot", arguments: { shot: shot.label, slots: { [list]: null } } };
}
