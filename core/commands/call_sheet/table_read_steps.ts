import { PACKS } from "../../../media/local/catalogue.ts";
import { localModelNotices } from "../../../media/local/model_notices.ts";
import { isReadBehind } from "../../film/table_read/reading.ts";
import { readingJobs, scenesOf } from "../../film/table_read/reading_order.ts";
import { tableReadNotices } from "../../film/table_read/table_read_notices.ts";
import type { SceneId } from "../../model/ids.ts";
import { failureNotice } from "../../render/queue/faults.ts";
import type { Context } from "../command.ts";
import { fixStep, step, type Steps } from "./next_step.ts";

/** Table reads that a rewrite has outdated. No Take is ordered for a Scene in `unready`, as it would go stale. */
export function tableReadSteps({ film, studio }: Context): Steps & { readonly unready: ReadonlySet<SceneId> } {
  const coming = scenesOf(readingJobs(film, "queued", "running"));
  const scenes = film.performances.all().flatMap(({ id }) => film.scenes.get(id) ?? [])
    .filter(({ id, omitted }) => !omitted && !coming.has(id) && isReadBehind(film, id));
  if (scenes.length === 0) return { next: [], blocked: [], unready: coming };

  const behind = tableReadNotices.table_read_behind({ scenes });
  const failed = readingJobs(film, "failed").findLast((job) =>
    scenes.some(({ id }) => scenesOf([job]).has(id)) &&
    !readingJobs(film, "finished").some(({ queued_at }) => queued_at > job.queued_at)
  );
  const obstacle = !studio.app.models.has("voices")
    ? localModelNotices.models_missing(PACKS.voices)
    : failed && failureNotice(failed.failure!);
  const unready = coming.union(new Set(scenes.map(({ id }) => id)));
  return obstacle
    ? { next: [], blocked: [step("table_read", behind.fix!.arguments, obstacle)], unready }
    : { next: fixStep(behind), blocked: [], unready };
}
