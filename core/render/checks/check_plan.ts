import type { ExpectedLine, ExpectedSpeech } from "../../film/checks/speech_findings.ts";
import { foreignLanguage } from "../../film/checks/spoken_language.ts";
import { framedIds, playerOf } from "../../film/coverage/shot_subjects.ts";
import { shotTiming } from "../../film/performance/mod.ts";
import { activeLock, referenceSetId } from "../../film/references/active_lock.ts";
import type { Film } from "../../model/film.ts";
import type { Examination, SkipReason } from "../../model/finding.ts";
import { isId } from "../../model/ids.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Take } from "../../model/take.ts";
import type { FrozenInputs } from "../inputs/freeze.ts";

export interface ExpectedFaces {
  /** The subjects that have locked pictures. */
  readonly cast: readonly { readonly character: string; readonly pictures: readonly MediaFile[] }[];
  readonly othersInFrame: boolean;
}

/** What a Rendition should hold, or else the Examination that says why there is nothing to look for. */
export interface CheckPlan {
  readonly speech: ExpectedSpeech | Examination;
  readonly faces: ExpectedFaces | Examination;
}

type Video = Pick<Rendition, "rehearsal" | "soundless">;

const VOICES =
  /\b(shout|yell|scream|chant|sing|sang|song|murmur|mutter|whisper|chatter|argu|talk|speak|announc|radio|tv\b|television|tannoy|loudspeaker|crowd|cheer|voice|pray|ad.?lib)/i;
const MOST_PICTURES = 3;

/** A rendered Take is held to what it was asked for, and an imported one to its Shot as it is now. */
export function checkPlan(film: Film, take: Take, video: Video, inputs: FrozenInputs): CheckPlan {
  const reason = video.rehearsal ? "stand_in" : take.imported?.guide ? "guide" : undefined;
  if (reason) return { speech: skipped(reason), faces: skipped(reason) };
  return { speech: expectedSpeech(film, take, video, inputs), faces: expectedFaces(film, inputs) };
}

/** The part of a plan that needs no model. */
export function settledBy(plan: CheckPlan): Rendition["examined"] {
  return Object.fromEntries(Object.entries(plan).filter(([, part]) => "findings" in part));
}

function expectedSpeech(film: Film, take: Take, video: Video, inputs: FrozenInputs): CheckPlan["speech"] {
  const shot = film.shots.get(take.shot_id);
  if (take.imported ? shot && shotTiming(film, shot).slice : inputs.track) return skipped("performance");
  if (inputs.mute || video.soundless) return skipped("silent");
  const marked = inputs.line_marks.map((mark) => ({ mark, line: film.lines.get(mark.line_id) }));
  const unspoken = [...inputs.speeches];
  const lines = marked.flatMap(({ mark, line }): ExpectedLine[] => {
    if (line && line.kind !== "dialogue") return [];
    const asked = unspoken.findIndex(({ start, end }) => start === mark.start && end === mark.end);
    const text = take.imported || asked < 0 ? line?.spoken_text ?? line?.text : unspoken.splice(asked, 1)[0].text;
    if (!text || !/[\p{L}\p{N}]/u.test(text)) return [];
    return [{ ...mark, text, foreign: foreignLanguage(film, line, text), overlaps: line?.dual }];
  });
  const action = marked.flatMap(({ line }) => line?.kind === "action" ? line.text : []);
  return { lines, hasOtherVoices: Boolean(inputs.setup.extras) || action.some((text) => VOICES.test(text)) };
}

function expectedFaces(film: Film, { setup, shot, lock_ids }: FrozenInputs): CheckPlan["faces"] {
  const scene = film.scenes.get(shot.scene_id);
  const subjects = framedIds(setup, shot).filter((id) => isId("character", id));
  if (subjects.length === 0) return { findings: [] };
  const cast = subjects.flatMap((id) => {
    if (!scene || !film.characters.get(id)) return [];
    const { character, look } = playerOf(film, scene, id);
    const looks = new Set(film.looks.by("character_id", id).map((each) => referenceSetId(each.id)));
    const lock = lock_ids.map((each) => film.locks.get(each)).find((each) => each && looks.has(each.set_id)) ??
      activeLock(film, look.id);
    const pictures = (lock?.tiles ?? []).flatMap(({ version_id }) => film.versions.get(version_id) ?? [])
      .filter(({ rehearsal }) => !rehearsal).slice(0, MOST_PICTURES).map(({ file }) => file);
    return pictures.length > 0 ? { character: character.name, pictures } : [];
  });
  if (cast.length === 0) return skipped("no_locked_face");
  return { cast, othersInFrame: cast.length < subjects.length || Boolean(setup.extras) };
}

function skipped(reason: SkipReason): Examination {
  return { findings: [], skipped: reason };
}
