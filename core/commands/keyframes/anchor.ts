import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { activeKeyframe } from "../../film/references/active_keyframe.ts";
import { keyframeNotices } from "../../film/references/keyframe_notices.ts";
import type { Film } from "../../model/film.ts";
import { type Anchor, ANCHORS } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";

export const anchorArguments = { shot: idArgument, anchor: z.enum(ANCHORS) };

/** Says so when a new Keyframe will not be used by itself. */
export function chosenKeyframeNotice(film: Film, shot: Shot, anchor: Anchor): Notice | undefined {
  const chosen = shot.chosen_keyframes?.[anchor];
  if (!chosen || activeKeyframe(film, shot, anchor)?.id !== chosen) return undefined;
  return keyframeNotices.keyframe_chosen({ shot, anchor, chosen });
}
