import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Empty } from "../../parts/empty.tsx";
import { useLatest } from "../../studio/use_latest.ts";
import { prefetch, useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { HiddenTakes } from "./hidden_takes.tsx";
import { Screening } from "./screening.tsx";
import { useVisit } from "./use_visit.ts";

export default function Dailies(): VNode | null {
  const { visit, nowhere, go } = useVisit();
  const { data: view, error } = useQuery(
    "get_dailies",
    visit ? { shot: visit.shot, hidden_take: visit.hidden ? visit.take : undefined } : null,
    { also: ["queue"] },
  );

  const shown = useLatest(view && visit && { view, visit });

  const neighbours = [...new Set([view?.next_unseen, view?.next, view?.previous].flatMap((each) => each?.shot ?? []))];
  // They point back at this Shot's opening Take, so they are read again when that may have changed.
  useEffect(() => {
    for (const shot of neighbours) prefetch("get_dailies", { shot }).catch(() => {});
  }, [neighbours.join(), view?.unseen, view?.takes.find(({ played }) => played)?.id]);

  if (nowhere || error) return <NothingToScreen isLost={Boolean(error ?? nowhere?.error)} />;
  return shown ? <Screening {...shown} go={go} /> : null;
}

function NothingToScreen({ isLost }: { isLost: boolean }): VNode {
  const { project } = useWindow();
  if (isLost) {
    return (
      <Empty icon={Clapperboard} title="That is not in this film">
        <p>The Scene, Shot or Take may have been deleted.</p>
        <a class="button primary" href="/dailies">Go to unseen Takes</a>
      </Empty>
    );
  }
  return (
    <Empty icon={Clapperboard} title="Nothing to screen yet">
      <p>
        {project?.has_script ? "Plan the coverage" : "Import a script, plan its coverage"}{" "}
        and queue some Takes. They play here as they arrive.
      </p>
      <div class="row">
        <a class="button primary" href="/script">Go to the script</a>
        <HiddenTakes />
      </div>
    </Empty>
  );
}
