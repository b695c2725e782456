import { toSeconds } from "../../../media/frame_time.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import type { Notice } from "../../../notices/notice.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { activeLock, referenceSet, setLock } from "../references/active_lock.ts";
import { requireSet, setTitle } from "../references/sets.ts";
import { pendingJobs } from "../takes/take_status.ts";
import { continuedShot } from "./chains.ts";
import { hasConflictMarks } from "./conflict_marks.ts";
import { directingNotices } from "./directing_notices.ts";
import { canSplit } from "./fit_to_model.ts";
import { refusalNotices } from "./refusal_notices.ts";
import { lockingFix, remakingFix } from "./set_fixes.ts";
import type { BrokenTags, PromptedShot } from "./shot_prompt.ts";
import { fill, type Slot, sourceSets } from "./slot.ts";
import { SLOT_LISTS } from "./slot_lists.ts";
import { slotName } from "./slot_names.ts";
import { slotTitle } from "./slot_title.ts";
import { tagFix, untaggingFix } from "./tag_fixes.ts";

export interface QueueConditions {
  /** Characters with no Lock snapshot are rendered from their descriptions. */
  readonly allowUnlocked?: boolean;
  readonly realHost?: boolean;
}

/** Every reason that a Shot cannot be queued. */
export function refusalsOf(prompted: PromptedShot, { allowUnlocked, realHost }: QueueConditions = {}): Notice[] {
  return [
    ...omitted(prompted),
    ...badLength(prompted),
    ...partlyRecorded(prompted),
    ...prompted.model.unready ? [prompted.model.unready] : [],
    ...untranslated(prompted),
    ...allowUnlocked ? [] : unlockedPlayers(prompted),
    ...tooManySlots(prompted),
    ...unusableKeyframes(prompted),
    ...uncontinuable(prompted),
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
  return scene.omitted ? [refusalNotices.scene_omitted({ scene })] : [];
}

function badLength({ film, shot, timing: { frames }, model }: PromptedShot): Notice[] {
  const { maxFrames } = model;
  if (frames === 0) return [refusalNotices.no_length({ shot, seconds: Math.min(4, toSeconds(maxFrames)) })];
  if (frames <= maxFrames) return [];
  return [refusalNotices.too_long({ shot, frames, limit: maxFrames, canSplit: canSplit(film, shot, model) })];
}

function partlyRecorded({ film, shot, timing, subjects }: PromptedShot): Notice[] {
  const missing = subjects.lines.filter((line, index) => line.kind === "dialogue" && !timing.lines[index].covered);
  return timing.slice && missing.length > 0 ? [refusalNotices.partly_covered({ film, shot, missing })] : [];
}

function untranslated({ film, subjects }: PromptedShot): Notice[] {
  return subjects.lines.filter((line) => line.subtitle && !(line.language && line.spoken_text))
    .map((line) => refusalNotices.subtitle_incomplete({ film, line }));
}

function unlockedPlayers({ film, subjects, model, brief }: PromptedShot): Notice[] {
  // The Keyframe is all that such a model is shown of anyone.
  if (model.likeness === "start_keyframe" && brief.anchors.includes("start")) return [];
  return subjects.players.filter(({ look }) => !activeLock(film, look.id)).map(({ look }) => {
    const set = referenceSet(film, look.id);
    return refusalNotices.character_unlocked({ title: setTitle(film, set), mend: lockingFix(film, set) });
  });
}

function tooManySlots({ shot, slots, model: { name: model, slots: limits } }: PromptedShot): Notice[] {
  const overfull = SLOT_LISTS.filter((list) => slots[list].length > limits[list])
    .map((list) =>
      refusalNotices.too_many_slots({ shot, model, list, count: slots[list].length, limit: limits[list] })
    );
  const count = slots.pictures.length + slots.audios.length + slots.videos.length;
  if (overfull.length > 0 || count <= limits.total) return overfull;
  return [refusalNotices.too_many_slots({ shot, model, count, limit: limits.total })];
}

/** Either input could be the one that matters, so neither is dropped unasked. */
function unusableKeyframes({ film, shot, model, slice }: PromptedShot): Notice[] {
  if (!slice || !model.withPerformance) return [];
  return ANCHORS.filter((anchor) => !model.anchors.includes(anchor) && activeKeyframe(film, shot, anchor))
    .map((anchor) => refusalNotices.keyframe_unusable({ shot, anchor, model: model.name }));
}

function uncontinuable({ film, shot, model }: PromptedShot): Notice[] {
  if (!continuedShot(film, shot) || model.anchors.includes("start")) return [];
  return [directingNotices.cannot_continue({ shot, model: model.name })];
}

function brokenTags(prompted: PromptedShot, broken: BrokenTags): Notice {
  const untagging = untaggingFix(prompted, broken);
  return refusalNotices.broken_tag({
    ...broken,
    shot: prompted.shot,
    valid: prompted.scope.tags(),
    rewordWith: untagging.fix.tool,
    mend: tagFix(prompted, broken.tags) ?? untagging,
  });
}

function unresolvedOverride({ shot }: PromptedShot): Notice[] {
  return shot.override && hasConflictMarks(shot.override.text) ? [refusalNotices.override_conflicts({ shot })] : [];
}

function pendingKeyframes({ film, shot }: PromptedShot): Notice[] {
  const jobIds = pendingJobs(film, shot.id).map((job) => job.id);
  return jobIds.length > 0 ? [refusalNotices.keyframe_pending({ shot, jobIds })] : [];
}

function rehearsalInputs(prompted: PromptedShot): Slot[] {
  return allInputs(prompted).filter((slot) => slot.rehearsal);
}

function rehearsalInput(prompted: PromptedShot, slot: Slot): Notice {
  const name = slotName(prompted.film, prompted.subjects.scene, slot.source);
  const mend = replacement(prompted, slot);
  return refusalNotices.rehearsal_input({ name, title: slotTitle(name), isLocked: slot.locks.length > 0, mend });
}

function replacement(prompted: PromptedShot, { source }: Slot): Required<Mend> {
  const { film, shot } = prompted;
  if (source.kind === "keyframe") {
    return mendedBy("Generate it again", "generate_keyframe", { shot: shot.label, anchor: source.anchor });
  }
  if (source.kind === "performance") {
    return mendedBy("Turn the Performance off", "update_performance", { scene: shot.scene_id, enabled: false });
  }
  for (const setId of sourceSets(prompted, source)) {
    const standIn = setLock(film, setId)?.tiles.find((tile) =>
      film.versions.get(tile.version_id)?.rehearsal && (!("tile" in source) || source.tile === tile.name)
    );
    if (standIn) return remakingFix(requireSet(film, setId), standIn.name);
  }
  const list = source.kind === "take" ? "videos" : "pictures";
  return mendedBy("Reset the slots", "update_shot", { shot: shot.label, slots: { [list]: null } });
}
