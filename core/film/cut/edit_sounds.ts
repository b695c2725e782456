import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Sound } from "../../model/sound.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { filmSounds } from "./laid_sounds.ts";
import { soundNotices } from "./sound_notices.ts";

/** Stores a new or changed sound, unless it could never be heard, and says if less of it is heard than was asked. */
export function putSound(tx: Transaction, sound: Sound): Notice[] {
  const problem = problemOf(tx.film, sound);
  if (problem) throw new StudioError("invalid_input", problem);
  tx.put("sounds", sound);
  const heard = filmSounds(tx.film).find(({ source }) => source.sound.id === sound.id)?.frames ?? 0;
  if (heard === 0) return [soundNotices.sound_unheard({ sound })];
  const runsOut = heard === sound.file_frames - sound.in && (sound.until || heard < (sound.frames ?? 0));
  return runsOut ? [soundNotices.sound_runs_out({ sound, heard })] : [];
}

function problemOf(film: Film, sound: Sound): Notice | undefined {
  if (sound.in >= sound.file_frames) return soundNotices.sound_in_past_end({ sound });
  if (sound.frames === 0) return soundNotices.sound_empty();
  const { until } = sound;
  const [from, to] = [film.scenes.require(sound.scene_id), film.scenes.get(until?.scene_id)];
  const endsEarlier = to && (to.position < from.position ||
    (to === from && until!.line_id && to.line_ids.indexOf(until!.line_id) < to.line_ids.indexOf(sound.line_id!)));
  return endsEarlier ? soundNotices.sound_ends_first({ sound }) : undefined;
}
