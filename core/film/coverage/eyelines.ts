import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import { isId, type SceneId, type SetupId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import { assignments } from "../cut/assignments.ts";
import { directingNotices } from "./directing_notices.ts";

/**
 * For each Setup that will not cut with another, why. Two people in singles who answer one another have to look opposite
 * ways. With a third speaker in the Scene either may be facing them, so nothing can be said.
 */
export const crossedEyelines: (film: Film, sceneId: SceneId) => ReadonlyMap<SetupId, Notice> = memoized(
  (film, sceneId: SceneId) => {
    const crossed = new Map<SetupId, Notice>();
    const speeches = assignments(film, film.scenes.require(sceneId))
      .filter(({ line }) => line.kind === "dialogue" && line.unseen !== "voice_over");
    if (new Set(speeches.flatMap(({ line }) => line.character_ids)).size !== 2) return crossed;

    const singles = speeches.map(({ line, shot }) => {
      const setup = film.setups.get(shot?.setup_id);
      const [id, ...others] = setup?.subject_ids.filter((id) => isId("character", id)) ?? [];
      return setup?.looks && others.length === 0 && line.character_ids.includes(id) ? { setup, id } : undefined;
    });
    singles.forEach((now, index) => {
      const before = singles[index - 1];
      if (!now || !before || now.id === before.id || now.setup.looks !== before.setup.looks) return;
      if (crossed.has(before.setup.id)) return;
      const names = [before.id, now.id].map((id) => film.characters.require(id).name);
      const side = now.setup.looks === "left" ? "right" : "left";
      crossed.set(now.setup.id, directingNotices.same_eyeline({ setup: now.setup, other: before.setup, names, side }));
    });
    return crossed;
  },
);
