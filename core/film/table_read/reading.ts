import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Voice } from "../../../media/speech/voices.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import type { LineMark, Performance, Recording } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { foreignLanguage } from "../checks/spoken_language.ts";
import { spokenText } from "../line_length.ts";
import { isSpoken } from "../performance/auto_place.ts";
import { dualTurns, isSimultaneous } from "../performance/dual_dialogue.ts";
import { inPlaceOf } from "../performance/pick_up.ts";
import { sceneLines } from "../script_order.ts";
import { digest } from "../takes/fingerprint_text.ts";
import { castOf } from "./casting.ts";

/** A Line as the table reads it. A joint cue has two voices. */
export interface Utterance {
  readonly line: Line;
  readonly text: string;
  readonly voices: readonly Voice[];
  /** A digest of all that decides its sound. */
  readonly said: string;
}

/** Speeches that begin together: one, or the two of a dual dialogue. */
export type ReadTurn = readonly (readonly Utterance[])[];

export interface Reading {
  /** What has still to be spoken, in script order. */
  readonly turns: readonly ReadTurn[];
  /** The dialogue that the voices cannot speak. */
  readonly foreign: readonly Line[];
  /** The Performance that it is added to. Without one, it is a new Performance. */
  readonly onto?: Performance;
}

const PAUSES = { sameSpeech: 6, nextSpeaker: 10, beat: FPS };
const BEAT = /\b(beat|pause|silence|after a (moment|while))\b/i;

export function isTableRead(performance: Performance | undefined): boolean {
  return performance?.recordings[0].read !== undefined;
}

/**
 * What a table read of a Scene has to speak: the Lines whose words or voice are not those last read. A Line that has a
 * real pick-up keeps it. With `afresh`, whatever the Scene has is put aside.
 */
export function readingOf(
  film: Film,
  scene: Scene,
  voiceOf: (id: CharacterId) => Voice | undefined,
  afresh = false,
): Reading {
  const old = afresh ? undefined : film.performances.get(scene.id);
  const dialogue = sceneLines(film, scene).filter(isSpoken);
  const foreign = foreignLines(film, dialogue);
  const marks = new Map(old?.marks.map((mark) => [mark.line_id, mark]));
  const isRecorded = ({ id }: Line): boolean => marks.has(id) && !old!.recordings[marks.get(id)!.recording].read;
  const isRead = ({ line: { id }, said }: Utterance): boolean =>
    marks.has(id) && old!.recordings[marks.get(id)!.recording].read?.[id] === said;

  const all = dualTurns(dialogue).flatMap((turn): ReadTurn[] => {
    const together = isSimultaneous(turn);
    const speeches = turn.map((speech) =>
      speech.filter((line) => !foreign.includes(line) && !isRecorded(line)).map((line) => {
        const text = spokenText(line);
        const voices = line.character_ids.flatMap((id) => voiceOf(id) ?? []);
        return { line, text, voices, said: digest(JSON.stringify([text, voices, together])) };
      })
    ).filter((speech) => speech.length > 0);
    return together && speeches.length === 2 ? [speeches] : speeches.flat().map((utterance) => [[utterance]]);
  });
  const turns = all.filter((turn) => !turn.flat().every(isRead));
  const keepsNothing = turns.length === all.length && !dialogue.some(isRecorded);
  return { turns, foreign, onto: keepsNothing ? undefined : old };
}

/** A stray "Ciao" in an English Scene is spoken with the rest, since a hole would keep its Shots from being queued. */
function foreignLines(film: Film, dialogue: readonly Line[]): Line[] {
  const length = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + spokenText(line).length, 0);
  const isStated = (line: Line): boolean =>
    foreignLanguage(film, line, "") !== undefined || /(?!\p{sc=Latin})\p{L}/u.test(spokenText(line));
  const unstated = dialogue.filter((line) => !isStated(line));
  const guessed = unstated.filter((line) => foreignLanguage(film, line, spokenText(line)));
  return length(guessed) > length(unstated) / 2 ? [...dialogue] : dialogue.filter(isStated);
}

/** Whether a Scene plays a table read that a rewrite or another voice has outdated. A Line unmarked by hand is not that. */
export const isReadBehind: (film: Film, sceneId: SceneId) => boolean = memoized((film, sceneId: SceneId) => {
  const performance = film.performances.get(sceneId);
  if (!performance?.enabled || !isTableRead(performance)) return false;
  const voiceOf = (id: CharacterId): Voice | undefined =>
    film.characters.require(id).table_voice?.name ?? castOf(film).get(id);
  const { turns } = readingOf(film, film.scenes.require(sceneId), voiceOf);
  return turns.flat(2).some(({ line: { id }, said }) =>
    performance.recordings.findLast(({ read }) => read?.[id])?.read?.[id] !== said
  );
});

/** Where each Line falls in the recording of these turns, and how long that is. */
export function layReading(
  turns: readonly ReadTurn[],
  framesOf: (utterance: Utterance) => Frames,
): { marks: LineMark[]; frames: Frames } {
  const marks: LineMark[] = [];
  const pauseBefore = ({ line }: Utterance): Frames =>
    BEAT.test(line.parenthetical ?? "") ? PAUSES.beat : line.continues ? PAUSES.sameSpeech : PAUSES.nextSpeaker;
  let frames = 0;
  for (const turn of turns) {
    const begins = marks.length > 0 ? frames + pauseBefore(turn[0][0]) : 0;
    for (const speech of turn) {
      let at = begins;
      for (const utterance of speech) {
        const start = utterance === speech[0] ? at : at + pauseBefore(utterance);
        marks.push({ line_id: utterance.line.id, start, end: at = start + framesOf(utterance) });
      }
      frames = Math.max(frames, at);
    }
  }
  return { marks, frames };
}

/**
 * The Scene's Performance with this reading in it. A later reading is a pick-up, so the Lines that it does not hold keep
 * their very sound, and Takes of them stay fresh.
 */
export function withReading(
  film: Film,
  scene: Scene,
  { turns, onto }: Reading,
  { marks, ...sound }: Pick<Recording, "file" | "frames"> & { marks: readonly LineMark[] },
): Performance {
  const read = Object.fromEntries(turns.flat(2).map(({ line, said }) => [line.id, said]));
  const line_ids = marks.map(({ line_id }) => line_id);
  const recordings = [...onto?.recordings ?? [], { name: "Table read", ...sound, read, ...(onto && { line_ids }) }];
  const all = new Map(onto?.marks.map((mark) => [mark.line_id, mark]));
  for (const mark of marks) {
    // Explicit, so that auto-placement does not trade it for a guess.
    all.set(
      mark.line_id,
      inPlaceOf(all.get(mark.line_id), { ...mark, recording: recordings.length - 1, explicit: true }),
    );
  }
  const old = film.performances.get(scene.id);
  return { id: scene.id, enabled: isTableRead(old) ? old!.enabled : true, recordings, marks: [...all.values()] };
}
