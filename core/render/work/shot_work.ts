import type { Film } from "../../model/film.ts";
import type { ShotId, TakeId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { JobSetting } from "./work_kind.ts";
import type { Gone } from "./work_notices.ts";

export function shotGone(film: Film, work: { readonly shot: ShotId }): Gone | undefined {
  const shot = film.shots.get(work.shot);
  if (!shot) return "shot";
  return film.scenes.get(shot.scene_id)?.omitted ? "scene" : undefined;
}

export function shotSetting(film: Film, id: ShotId): JobSetting {
  const shot = film.shots.get(id);
  return { heading: film.scenes.get(shot?.scene_id)?.heading, shot_label: shot?.label };
}

interface OnTake {
  readonly take: TakeId;
  readonly shot: ShotId;
}

/** What every kind of work on a Take has in common. */
export const onTake = {
  label: (film: Film, work: OnTake): string => film.takes.get(work.take)?.label ?? work.take,
  gone: shotGone,
  setting(film: Film, { work, result }: Pick<Job, "result"> & { readonly work: OnTake }): JobSetting {
    const rendition = film.renditions.get(result) ?? film.renditions.by("take_id", work.take).at(-1);
    const take_label = film.takes.get(work.take)?.label;
    return { ...shotSetting(film, work.shot), take_label, picture: rendition?.poster && rendition.id };
  },
};
