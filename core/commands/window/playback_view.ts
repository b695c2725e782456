import { existsSync } from "node:fs";
import type { Film } from "../../model/film.ts";
import type { LineId, RenditionId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Project } from "../../store/project.ts";

/** A Line as it is read beside a player. */
export interface ReadLine {
  id: LineId;
  /** Who speaks; absent for action. */
  cue?: string;
  parenthetical?: string;
  text: string;
}

/** A Rendition's id under each of its files that is really on disk, so that a window never asks for a missing one. */
export interface Playable {
  proxy?: RenditionId;
  poster?: RenditionId;
}

export function readLine(film: Film, { id, character_ids, extension, parenthetical, text }: Line): ReadLine {
  const speakers = character_ids.map((speaker) => film.characters.require(speaker).name).join(" & ");
  return { id, cue: speakers ? speakers + (extension ? ` (${extension})` : "") : undefined, parenthetical, text };
}

export function playable({ media }: Project, rendition: Rendition | undefined): Playable {
  const ifThere = (file?: MediaFile): RenditionId | undefined =>
    file && existsSync(media.path(file)) ? rendition!.id : undefined;
  return { proxy: ifThere(rendition?.proxy), poster: ifThere(rendition?.poster) };
}
