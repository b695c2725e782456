import { z } from "zod";
import { activeKeyframe } from "../../film/references/active_keyframe.ts";
import type { Film } from "../../model/film.ts";
import { type Anchor, ANCHORS } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";

export const anchorArguments = { shot: idArgument, anchor: z.enum(ANCHORS) };

/** Says so when a new Keyframe will not be used by itself. */
export function chosenKeyframeNote(film: Film, shot: Shot, anchor: Anchor): string | undefined {
  const chosen = shot.chosen_keyframes?.[anchor];
  if (!chosen || activeKeyframe(film, shot, anchor)?.id !== chosen) return undefined;
  return `${chosen} is chosen and stays in use. To use the new Keyframe, give its id to import_keyframe as image.`;
}
