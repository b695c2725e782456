import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { findSetup, findShot } from "../../film/find.ts";
import { isOnScreen } from "../../film/line_length.ts";
import { shotLines } from "../../film/script_order.ts";
import { namedOrCounted } from "../../film/wording.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idsArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { needsSetups } from "../prerequisites.ts";

export interface DeletedCoverage {
  setups_deleted: number;
  shots_deleted: number;
  /** They come back with undo, or with update_take. */
  takes_hidden: number;
  lines_uncovered: number;
  warnings?: Notice[];
}

export const deleteCoverage = defineCommand({
  name: "delete_coverage",
  title: "Delete Setups or Shots",
  description:
    "Deletes Shots, or Setups with their Shots. Their Takes are hidden, not lost, and their waiting Jobs are held.",
  input: z.strictObject({ setups: idsArgument.optional(), shots: idsArgument.optional() }),
  hints: SETS,
  unavailable: needsSetups,
  run(typed, { edit }) {
    if (!typed.setups && !typed.shots) throw new StudioError("invalid_input", coverageNotices.nothing_to_delete());
    return edit((tx): DeletedCoverage => {
      const { film } = tx;
      const setups = [...new Set(typed.setups?.map((setup) => findSetup(film, setup)))];
      const named = [...new Set(typed.shots?.map((shot) => findShot(film, shot)))];
      const shots = [...new Set([...named, ...setups.flatMap((setup) => film.shots.by("setup_id", setup.id))])];
      const uncovered = new Set(shots.flatMap((shot) => shotLines(film, shot)).filter(isOnScreen));

      // The Cut's choices stay: they lapse while their Shot is gone, and hold again if it is restored.
      for (const shot of shots) tx.remove("shots", shot.id);
      for (const setup of setups) tx.remove("setups", setup.id);
      for (const sceneId of new Set(shots.map((shot) => shot.scene_id))) {
        for (const line of film.shots.by("scene_id", sceneId).flatMap((shot) => shotLines(film, shot))) {
          uncovered.delete(line);
        }
      }
      const deleted = Object.entries({ Setup: setups, Shot: named }).filter(([, items]) => items.length > 0)
        .map(([noun, items]) => namedOrCounted(noun, items.map(({ label }) => label)));
      tx.label(`Delete ${deleted.join(" and ")}`);
      const takes = shots.flatMap((shot) => film.takes.by("shot_id", shot.id)).length;
      return {
        setups_deleted: setups.length,
        shots_deleted: shots.length,
        takes_hidden: takes,
        lines_uncovered: uncovered.size,
        ...takes > 0 && { warnings: [coverageNotices.takes_hidden({ takes })] },
      };
    });
  },
});
