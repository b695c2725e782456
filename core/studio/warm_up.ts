import { setTimeout } from "node:timers/promises";
import { inSlices, type Steps } from "../../media/steps.ts";
import { playedTake } from "../film/takes/played_take.ts";
import { isStale } from "../film/takes/stale.ts";
import type { Film } from "../model/film.ts";
import type { Project } from "../store/project.ts";

/** The call that opened the Project is answered first. */
const AFTER_MS = 100;

/** Fills the dearest memos of a Project that has just opened, between calls, so that its first reads are as quick as later ones. */
export function warmUp({ film, closed }: Project): void {
  // It ends early when the Project closes, and a rule that throws will throw again for the call that needs it.
  setTimeout(AFTER_MS, undefined, { signal: closed }).then(() => inSlices(judgeShots(film), closed)).catch(() => {});
}

function* judgeShots(film: Film): Steps<void> {
  for (const shot of film.shots.all()) {
    const take = playedTake(film, shot);
    if (take) isStale(film, take);
    yield;
  }
}
