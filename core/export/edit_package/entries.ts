import { asRead, type PlayedTake } from "../../film/cut/mod.ts";
import { isOnScreen } from "../../film/line_length.ts";
import { shotLines } from "../../film/script_order.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import { staleReasons } from "../../film/takes/stale.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import type { TakeMarks } from "../../model/take_marks.ts";
import type { PackageFile, PackageMedia } from "./package_media.ts";

/** A Take of the package, with what the shot list and the manifest say of it. */
export interface TakeEntry extends PlayedTake {
  readonly file: PackageFile;
  readonly scene: Scene;
  readonly setup: Setup;
  readonly shot: Shot;
  readonly script: string;
  readonly marks: TakeMarks;
  readonly inCut: boolean;
  readonly stale: readonly string[];
}

export function takeEntries(
  film: Film,
  takes: readonly PlayedTake[],
  media: PackageMedia,
  { played, realHost }: { played: ReadonlySet<string>; realHost: boolean },
): TakeEntry[] {
  const scripts = new Map<Shot, string>();
  const scriptOf = (shot: Shot): string =>
    shotLines(film, shot).filter(isOnScreen).map((line) => asRead(film, line)).join(" / ");
  return takes.map(({ take, rendition }) => {
    const shot = film.shots.require(take.shot_id);
    return {
      take,
      rendition,
      file: media.take(take, rendition),
      scene: film.scenes.require(shot.scene_id),
      setup: film.setups.require(shot.setup_id),
      shot,
      script: scripts.getOrInsertComputed(shot, scriptOf),
      marks: marksOf(film, take),
      inCut: played.has(take.id),
      stale: staleReasons(film, take, { realHost }).map(({ message: notice }) => notice.message),
    };
  });
}
