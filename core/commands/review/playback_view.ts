import { screenedRendition } from "../../film/takes/dailies_order.ts";
import type { Film } from "../../model/film.ts";
import type { RenditionId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";

/** A Line as it is read beside a player. */
export interface ReadLine extends Pick<Line, "id" | "kind" | "extension" | "parenthetical" | "text"> {
  /** The names of its speakers. */
  characters: string[];
}

/** A Rendition's id under each of its files that is really on disk, so that a window never asks for a missing one. */
export interface Playable {
  proxy?: RenditionId;
  poster?: RenditionId;
}

export function readLine(film: Film, { id, kind, character_ids, extension, parenthetical, text }: Line): ReadLine {
  const characters = character_ids.map((speaker) => film.characters.require(speaker).name);
  return { id, kind, characters, extension, parenthetical, text };
}

export function playable({ film, media }: Project, take: Take | undefined): Playable {
  const rendition = take && screenedRendition(film, take);
  const ifThere = (file?: MediaFile): RenditionId | undefined => media.holds(file) ? rendition!.id : undefined;
  return { proxy: ifThere(rendition?.proxy), poster: ifThere(rendition?.poster) };
}
