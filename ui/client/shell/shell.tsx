import { KeyRound, Unplug } from "lucide-preact";
import type { VNode } from "preact";
import { ErrorBoundary } from "preact-iso/lazy";
import { Route, Router, useLocation } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import { Empty } from "../parts/empty.tsx";
import { showMediaOf } from "../studio/api.ts";
import { connection } from "../studio/news.ts";
import { useQuery } from "../studio/use_query.ts";
import { WindowContext, type WindowState } from "../studio/window_state.ts";
import { QuestionDialog } from "./question_dialog.tsx";
import { SCREENS, Start } from "./screens.ts";
import { StatusBar } from "./status_bar.tsx";
import { TopBar } from "./top_bar.tsx";
import { WarningsBar } from "./warnings_bar.tsx";

export function Shell(): VNode | null {
  // The first news sets the cookie that pictures need, so nothing is shown before it.
  const isKnown = connection.value !== "connecting" && connection.value !== "refused";
  const { data: state } = useQuery("get_window", isKnown ? {} : null, {
    also: ["app", "queue", "question", "safekeeping"],
  });
  if (connection.value === "refused") {
    return (
      <main class="shell-alone">
        <Empty icon={KeyRound} title="This window has no key">
          <p>Open the link that Second Unit printed when it started.</p>
        </Empty>
      </main>
    );
  }
  if (state) return <Window state={state} />;
  if (connection.value !== "lost") return null;
  return (
    <main class="shell-alone">
      <Empty icon={Unplug} title="Second Unit is not answering">
        <p>Start it again, and this window will carry on.</p>
      </Empty>
    </main>
  );
}

function Window({ state }: { state: WindowState }): VNode {
  const { project } = state;
  showMediaOf(project?.path);
  useEffect(() => {
    document.title = project ? `${project.title} · Second Unit` : "Second Unit";
  }, [project?.title]);
  // With no Project, Start stands in at any address, so a screen asked for a moment early is still reached.
  const routes = SCREENS.filter((screen) => project || screen.worksWithoutProject)
    .map(({ path, component }) => <Route key={path} path={path} component={component} />);
  return (
    <WindowContext.Provider value={state}>
      {/* A file that misses its target must not replace the page. */}
      <div class="shell" onDragOver={(event) => event.preventDefault()} onDrop={(event) => event.preventDefault()}>
        <TopBar />
        <main key={project?.path}>
          <ErrorBoundary>
            <Router>{[...routes, <Route key="home" default component={project ? GoToOverview : Start} />]}</Router>
          </ErrorBoundary>
        </main>
        <WarningsBar />
        <StatusBar />
        {connection.value === "lost" && (
          <p class="row connection-lost" role="alert">
            <Unplug />
            <b>Connection lost.</b> Nothing can be saved until Second Unit is back. Trying again…
          </p>
        )}
      </div>
      {state.question && <QuestionDialog key={state.question.id} question={state.question} />}
    </WindowContext.Provider>
  );
}

function GoToOverview(): null {
  const { route } = useLocation();
  useEffect(() => route("/overview", true), []);
  return null;
}
