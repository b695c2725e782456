import { findTake } from "../../film/find.ts";
import { playedRendition } from "../../film/takes/played_take.ts";
import { takeStatus } from "../../film/takes/take_status.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { imagePath } from "../../render/images/image_files.ts";
import type { Project } from "../../store/project.ts";

export interface TakeVideo {
  readonly take: Take;
  readonly rendition: Rendition;
  /** The master, absolute. */
  readonly path: string;
}

/** The video that a Take plays, to draw a frame or a voice from. */
export function findTakeVideo(project: Project, typed: string): TakeVideo {
  const take = findTake(project.film, typed);
  const rendition = playedRendition(project.film, take);
  if (rendition) {
    return { take, rendition, path: imagePath(project, { id: `Take ${take.label}`, file: rendition.master.path }) };
  }

  const status = takeStatus(project.film, take);
  const fix = status === "queued" || status === "running" ? "Call wait_for_jobs first" : "Render it with retry_takes";
  throw new StudioError("refused", `Take ${take.label} is ${status} and has no video. ${fix}.`);
}
