import { nothingToWatch } from "../../film/takes/mark_take.ts";
import { playedRendition } from "../../film/takes/played_take.ts";
import { reviewNotices } from "../../film/takes/review_notices.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";

export interface TakeVideo {
  readonly take: Take;
  readonly rendition: Rendition;
  /** The master, absolute. */
  readonly path: string;
}

/** The video that a Take plays, to draw frames or a voice from. */
export function takeVideo({ film, media }: Project, take: Take): TakeVideo {
  const rendition = playedRendition(film, take);
  if (!rendition) throw nothingToWatch(film, take);
  const path = media.path(rendition.master);
  if (media.holds(rendition.master)) return { take, rendition, path };
  throw new StudioError("not_found", reviewNotices.take_video_missing({ take, path }));
}
