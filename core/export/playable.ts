/** Whether the files that a Timeline plays are there to be read. */
import { MediaError } from "../../media/media_error.ts";
import { clipsIn } from "../../media/timeline/track.ts";
import type { Notice } from "../../notices/notice.ts";
import { type PlayedTake, takesOn, type Timeline } from "../film/cut/mod.ts";
import { soundNotices } from "../film/cut/sound_notices.ts";
import { pendingJobs } from "../film/takes/take_status.ts";
import type { Film } from "../model/film.ts";
import { StudioError } from "../model/studio_error.ts";
import type { MediaStore } from "../store/media_store.ts";
import { exportNotices } from "./export_notices.ts";

/** ffmpeg's failure, with the fix if it names the file of one of these Takes. */
export function blameTake(error: unknown, store: MediaStore, takes: readonly PlayedTake[]): unknown {
  if (!(error instanceof MediaError)) return error;
  const blamed = takes.find(({ rendition }) => error.message.includes(store.path(rendition.master)));
  return blamed ? new StudioError("refused", exportNotices.master_unreadable({ played: blamed, error })) : error;
}

/** What is to be said of a Timeline that plays a Take or a sound whose file is gone. */
export function lostMasters(film: Film, store: MediaStore, timeline: Timeline): Notice | undefined {
  const missing = takesOn(timeline).filter(({ rendition }) => !store.holds(rendition.master));
  const unqueued = missing.filter(({ take }) => pendingJobs(film, take.id).length === 0);
  if (unqueued.length > 0) return exportNotices.masters_missing({ missing: unqueued, coming: false });
  if (missing.length > 0) return exportNotices.masters_missing({ missing, coming: true });
  const sounds = clipsIn(timeline.sound).flatMap(({ source }) => source.kind === "sound" ? source.sound : []);
  const sound = sounds.find(({ file }) => !store.holds(file));
  return sound && soundNotices.sound_file_missing({ sound });
}

export function requirePlayable(film: Film, store: MediaStore, timeline: Timeline): void {
  const refusal = timeline.frames === 0 ? exportNotices.nothing_to_play() : lostMasters(film, store, timeline);
  if (refusal) throw new StudioError("refused", refusal);
}
