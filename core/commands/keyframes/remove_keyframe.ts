import { z } from "zod";
import { findShot, notFound } from "../../film/find.ts";
import { activeKeyframe, anchorKeyframes } from "../../film/references/active_keyframe.ts";
import { keyframeNotices } from "../../film/references/keyframe_notices.ts";
import { pendingKeyframeJobs } from "../../film/references/keyframe_pictures.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { anchorArguments } from "./anchor.ts";

export const removeKeyframe = defineCommand({
  name: "remove_keyframe",
  title: "Remove a Keyframe",
  description: "Frees a Shot's anchor of all its Keyframes, or removes one so that the newest left is used. Undoable.",
  input: z.strictObject({ ...anchorArguments, keyframe: idArgument.optional() }),
  hints: SETS,
  unavailable: needsShots,
  run: ({ anchor, keyframe, ...args }, context) =>
    context.edit((tx) => {
      const shot = findShot(tx.film, args.shot);
      const ids = anchorKeyframes(tx.film, shot, anchor).map(({ id }) => id);
      const removed = ids.filter((id) => keyframe === undefined || id === keyframe.trim().toLowerCase());
      const jobs = pendingKeyframeJobs(tx.film, shot, anchor).map(({ id }) => id);
      if (removed.length === 0) {
        if (keyframe !== undefined) throw notFound(`${anchor} Keyframe`, keyframe, ids, "get_shot");
        throw new StudioError("not_found", keyframeNotices.no_keyframe_to_remove({ shot, anchor, jobs }));
      }
      const chosen = Object.entries(shot.chosen_keyframes ?? {}).filter(([, id]) => !removed.includes(id));
      const after = tx.patch("shots", shot.id, {
        removed_keyframe_ids: [...shot.removed_keyframe_ids ?? [], ...removed],
        chosen_keyframes: chosen.length > 0 ? Object.fromEntries(chosen) : undefined,
      });
      tx.label(`Remove the ${anchor} Keyframe of ${shot.label}`);
      const warnings = jobs.length > 0 ? [keyframeNotices.keyframe_still_coming({ shot, anchor, jobs })] : undefined;
      return { removed, in_use: activeKeyframe(tx.film, after, anchor)?.id, warnings };
    }),
});
