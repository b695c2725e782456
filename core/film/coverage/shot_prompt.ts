import { type Film, settingsOf } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import { type ShotTiming, shotTiming } from "../performance/mod.ts";
import { surroundingsOf } from "../prompting/shot_action.ts";
import { cameraBeyondNotes } from "../prompting/shot_size.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import type { Brief, BriefAudio, BriefPicture, Phrase } from "./brief.ts";
import { briefBeats } from "./brief_beats.ts";
import { briefEntities, type BriefEntity } from "./brief_subjects.ts";
import { continuedShot } from "./chains.ts";
import { framesToRender } from "./handle.ts";
import { ambienceOf, lightingPhrase, shotSubjects } from "./shot_subjects.ts";
import type { Slot, SlotContext } from "./slot.ts";
import { type SlotLists, slotLists } from "./slot_lists.ts";
import { readTags } from "./slot_tags.ts";
import { type ShotScope, tagScope } from "./tag_scope.ts";
import { modelFor, type VideoModel } from "./video_model.ts";

/** A Shot worked out for one model: what is sent, and what is said about it. */
export interface PromptedShot extends SlotContext {
  readonly model: VideoModel;
  readonly timing: ShotTiming;
  readonly slots: SlotLists;
  readonly brief: Brief;
  readonly composed: string;
  /** What the model gets: the Prompt override if there is one, else the composed prompt. */
  readonly prompt: string;
  /** The tags that name nothing, in text that is sent. */
  readonly broken: readonly BrokenTags[];
  readonly scope: ShotScope;
}

export interface BrokenTags {
  readonly field: "seen" | "action" | "summary" | "framing" | "override";
  readonly tags: readonly string[];
}

/** A pure function of the Shot and what it depends on. */
export function promptShot(film: Film, shot: Shot, onModel: VideoModel, { allowUnlocked = false } = {}): PromptedShot {
  const timing = shotTiming(film, shot);
  const followsTrack = timing.slice !== undefined;
  const model = modelFor(onModel, { followsTrack });
  const subjects = shotSubjects(film, shot);
  const context: SlotContext = { film, shot, subjects, slice: timing.slice };
  const slots = slotLists(context, model.slots);
  const entities = briefEntities(context, slots.pictures, slots.audios);
  const scope = tagScope(context, slots, entities, { byName: allowUnlocked || model.slots.pictures === 0 });

  const broken: BrokenTags[] = [];
  function read(field: BrokenTags["field"], text: string): Phrase {
    const tagged = readTags(text, scope, model, { numbered: field === "override" ? "keep" : "mention" });
    const sent = field === "override" || !shot.override;
    if (sent && tagged.broken.length > 0) broken.push({ field, tags: tagged.broken });
    return tagged.phrase;
  }

  const { scene, setup } = subjects;
  const brief: Brief = {
    frames: timing.frames,
    renderFrames: model.renderFrames(framesToRender(setup, timing.frames, model)),
    mode: slots.mode,
    anchors: model.anchors.filter((anchor) =>
      activeKeyframe(film, shot, anchor) || (anchor === "start" && continuedShot(film, shot))
    ),
    pictures: slots.pictures.map(pictureRole),
    audios: slots.audios.map((slot) => audioRole(slot, entities)),
    videos: slots.videos.map(() => ({ role: "motion" })),
    subjects: entities.map(({ subject }) => subject),
    style: settingsOf(film).style,
    setting: scene.setting === "interior_exterior" ? undefined : scene.setting,
    lighting: lightingPhrase(film, scene),
    camera: cameraBeyondNotes(setup, `${shot.seen ?? ""} ${shot.action}`),
    framing: read("framing", setup.framing),
    summary: read("summary", shot.summary),
    action: read("action", shot.action),
    beats: briefBeats(context, timing, entities, shot.seen ? read("seen", shot.seen) : undefined),
    ...surroundingsOf(film, subjects, shot.seen),
    ambience: ambienceOf(film, scene),
    followsTrack,
  };
  const composed = model.compose(brief);
  const prompt = shot.override ? model.compile(read("override", shot.override.text), brief) : composed;
  return { ...context, model, timing, slots, brief, composed, prompt, broken, scope };
}

function pictureRole({ source }: Slot): BriefPicture {
  if (source.kind === "keyframe") return { role: `${source.anchor}_keyframe` };
  if (source.kind === "image") return { role: isId("panel", source.image_id) ? "storyboard" : "extra" };
  return { role: "subject" };
}

function audioRole({ source }: Slot, entities: readonly BriefEntity[]): BriefAudio {
  if (source.kind !== "voice") return { role: "performance" };
  return { role: "voice", subject: entities.findIndex(({ id }) => id === source.character_id) };
}
