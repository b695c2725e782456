import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import { subjectById } from "../entities/entity.ts";
import { framedIds } from "./shot_subjects.ts";

/** What tells a Shot from its neighbours in a list: its framing note, or else "Medium close on ADA". */
export function framingWords(film: Film, shot: Shot): string {
  const setup = film.setups.require(shot.setup_id);
  if (setup.framing) return setup.framing;
  const size = setup.size && setup.size[0].toUpperCase() + setup.size.slice(1).replace("_", " ");
  const names = framedIds(setup, shot).flatMap((id) => subjectById(film, id)?.name ?? []);
  return [size, names.join(", ")].filter(Boolean).join(" on ");
}
