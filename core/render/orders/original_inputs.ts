import { existsSync } from "node:fs";
import type { Notice } from "../../../notices/notice.ts";
import { refusalNotices } from "../../film/coverage/refusal_notices.ts";
import { isHidden } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import type { FrozenInputs } from "../inputs/freeze.ts";
import { findFrozenInputs } from "../inputs/kept_inputs.ts";
import { orderRefusals } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";

/** Why the queue would hold any Job of this Take for want of a Shot to play it. */
export function outOfTheFilm(film: Film, take: Take): Notice | undefined {
  if (isHidden(film, take)) return orderRefusals.hidden(take);
  const scene = film.scenes.require(take.scene_id);
  return scene.omitted ? refusalNotices.scene_omitted({ scene }) : undefined;
}

/** A Take's frozen inputs, or why it cannot be rendered from them again. */
export function originalInputs({ project: { film, media }, realHost }: Ordering, take: Take): FrozenInputs | Notice {
  const gone = outOfTheFilm(film, take);
  if (gone) return gone;
  const frozen = findFrozenInputs(media, take);
  if (frozen === "newer") return orderRefusals.newer_inputs(take);
  if (typeof frozen === "string") return orderRefusals.missing_input({ take, file: take.inputs.path });
  const file = frozen.files.find((file) => !existsSync(media.path(file)));
  if (file) return orderRefusals.missing_input({ take, file });
  return realHost && frozen.rehearsal ? orderRefusals.rehearsal_input({ take, what: "An input" }) : frozen;
}
