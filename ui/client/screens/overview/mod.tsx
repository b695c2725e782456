import { Play } from "lucide-preact";
import type { VNode } from "preact";
import type { FilmStripView } from "../../../../core/commands/call_sheet/get_film_strip.ts";
import { counted, duration } from "../../parts/wording.ts";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { FilmStrip } from "./film_strip.tsx";
import { MorningReport } from "./morning_report.tsx";
import { NextSteps } from "./next_steps.tsx";
import { NoScript } from "./no_script.tsx";
import { RecentSteps } from "./recent_steps.tsx";
import { Stages } from "./stages.tsx";

export default function Overview(): VNode {
  const { project, hosts, queue, rehearsal } = useWindow();
  // The hosts decide what is stale and what can start. Their news also comes with every tick of progress.
  const edition = JSON.stringify([hosts, rehearsal, queue?.paused]);
  const strip = useQuery("get_film_strip", {}, { edition, patient: true }).data;
  const sheet = useQuery("get_status", {}, { edition, patient: true }).data;
  return (
    <div class="overview">
      <div class="overview-film">
        <header class="row">
          <div class="grow">
            <h1 class="clip">{project!.title}</h1>
            <p class="dim">{strip && facts(strip)}&nbsp;</p>
          </div>
          {strip && strip.unseen > 0 && (
            <a class="button" href="/dailies">
              <Play />
              Screen {counted(strip.unseen, "unseen Take")}
            </a>
          )}
        </header>
        <Stages stages={sheet?.stages ?? []} />
        {sheet?.night && <MorningReport />}
        {project!.has_script ? strip && <FilmStrip strip={strip} /> : <NoScript />}
      </div>
      <aside class="pane overview-side">
        {sheet && <NextSteps sheet={sheet} isUnplanned={strip?.shots === 0} />}
        {sheet && <RecentSteps />}
      </aside>
    </div>
  );
}

function facts({ author, seconds, scenes, shots, takes }: FilmStripView): string {
  return [
    author,
    scenes.length > 0 && duration(seconds),
    scenes.length > 0 && counted(scenes.length, "Scene"),
    shots > 0 && counted(shots, "Shot"),
    takes > 0 && counted(takes, "Take"),
  ].filter(Boolean).join(" · ");
}
