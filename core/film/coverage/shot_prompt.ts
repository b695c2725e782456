import { type Film, settingsOf } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { type ShotTiming, shotTiming } from "../performance/mod.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import type { Beat, Brief, BriefAudio, BriefPicture, Phrase, Speech } from "./brief.ts";
import { briefEntities, type BriefEntity } from "./brief_subjects.ts";
import { actorsOf } from "./line_actors.ts";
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
  readonly field: "action" | "summary" | "framing" | "override";
  readonly tags: readonly string[];
}

const READER_NOTES =
  /(?:[,;] ?)?\b(?:(?:with |without |no |not )?(?:English )?sub-?title[ds]?|cont['’]d|continu(?:ed|ing))\b/gi;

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
    renderFrames: model.renderFrames(timing.frames),
    mode: slots.mode,
    anchors: model.anchors.filter((anchor) => activeKeyframe(film, shot, anchor)),
    pictures: slots.pictures.map(pictureRole),
    audios: slots.audios.map((slot) => audioRole(slot, entities)),
    videos: slots.videos.map(() => ({ role: "motion" })),
    subjects: entities.map(({ subject }) => subject),
    style: settingsOf(film).style,
    setting: scene.setting === "interior_exterior" ? undefined : scene.setting,
    lighting: lightingPhrase(film, scene),
    framing: read("framing", setup.framing),
    summary: read("summary", shot.summary),
    action: read("action", shot.action),
    beats: briefBeats(context, timing, entities),
    ambience: ambienceOf(film, scene),
    followsTrack,
  };
  const composed = model.compose(brief);
  const prompt = shot.override ? model.compile(read("override", shot.override.text), brief) : composed;
  return { ...context, model, timing, slots, brief, composed, prompt, broken, scope };
}

/** A parenthetical without its notes to the reader. Left in, "subtitled" would ask the model to draw subtitles. */
function playedDirection(parenthetical: string): string {
  return parenthetical.replace(READER_NOTES, "").replace(/^[\s,;:.–—-]+/, "").trim();
}

/** The model knows languages by their English names, and people also type "fr" or "french". */
function languageName(typed: string): string {
  const code = typed.match(/^([a-z]{2})(?:[-_]\w+)*$/i)?.[1];
  const name = (code && new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)) ?? typed;
  return name.charAt(0).toUpperCase() + name.slice(1);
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

function briefBeats({ film, subjects }: SlotContext, timing: ShotTiming, entities: readonly BriefEntity[]): Beat[] {
  const inFrame = (id: string): boolean => subjects.players.some(({ character }) => character.id === id);
  const delivery = (line: Line): Speech["delivery"] =>
    line.unseen ?? (line.character_ids.some(inFrame) ? "on_screen" : "off_screen");

  return subjects.lines.flatMap((line, index): Beat[] => {
    const { start, end } = timing.lines[index];
    // A set length can end a recorded Shot before its last Lines are heard.
    if (timing.slice && start >= timing.frames) return [];
    if (line.title_card) return [{ kind: "title", start, end, text: line.text }];
    if (line.kind === "action") {
      const actors = actorsOf(film, line);
      const elsewhere = subjects.players.length > 0 && actors.length > 0 && !actors.some(inFrame);
      return [{ kind: "action", start, end, text: line.text, offScreen: elsewhere }];
    }
    return [{
      kind: "speech",
      start,
      end,
      speakers: line.character_ids.map((speaker) => entities.findIndex(({ id }) => id === speaker)),
      words: line.spoken_text ?? line.text,
      language: languageName(line.language ?? settingsOf(film).language),
      parenthetical: line.parenthetical && playedDirection(line.parenthetical),
      delivery: delivery(line),
      continues: line.continues ?? false,
      simultaneous: Boolean(line.dual && !line.continues && index > 0),
    }];
  });
}
