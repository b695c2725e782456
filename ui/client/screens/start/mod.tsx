import { Bot, ChevronRight, FilePlus2, FolderOpen, type LucideIcon, Play, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { SCRIPT_FORMATS } from "../../parts/script_reading.tsx";
import { Notices } from "../../parts/notices.tsx";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { RestoreDialog } from "../settings/restore_dialog.tsx";
import { type Beginning, NewProjectDialog } from "./new_project_dialog.tsx";
import { OpenProjectDialog } from "./open_project_dialog.tsx";
import { RecentProjects } from "./recent_projects.tsx";

export default function Start(): VNode {
  const { project, queue, mcp } = useWindow();
  const { recent_projects: recent, unopened } = useQuery("get_app_settings", {}, { tables: [], also: ["app"] }).data ??
    {};
  const { query: { restore }, route } = useLocation();
  const [dialog, setDialog] = useState<Beginning | "open">();
  const beside = recent?.find(({ missing }) => !missing)?.path;
  // A refusal's way back leads here, and its dialog has then done its work.
  useEffect(() => setDialog(undefined), [restore]);
  const close = (): void => setDialog(undefined);
  const fromScript = (script: string, name: string): void => setDialog({ from: "script", script, name });
  const agent = mcp.clients.length > 0
    ? `Connected: ${mcp.clients.join(", ")}`
    : "Claude, Cursor, VS Code, Codex, Gemini";
  return (
    <FileDrop class="start-screen scroll" onFile={fromScript}>
      <div class="start-page">
        <header>
          <h1>Second Unit</h1>
          <p class="dim">
            From a screenplay to a Cut. The agent does the repetitive work; you watch, judge and step in.
          </p>
        </header>
        {unopened && (
          <section class="stack" aria-label="The last Project">
            <h2 class="caption">The last Project did not open</h2>
            <Notices refusals={[unopened]} />
          </section>
        )}
        <section class="script-drop">
          <ScrollText />
          <h2>Drop a screenplay to start a film</h2>
          <p class="dim">{SCRIPT_FORMATS}</p>
          <FileButton look="primary" onFile={fromScript}>Choose a script</FileButton>
        </section>
        <div class="start-ways">
          <button type="button" onClick={() => setDialog({ from: "sample" })}>
            <Way icon={Play} title="Try the sample" text="A short film in rehearsal, with no GPU" />
          </button>
          <button type="button" onClick={() => setDialog({ from: "nothing" })}>
            <Way icon={FilePlus2} title="New Project" text="Start empty, and add the script later" />
          </button>
          <button type="button" onClick={() => setDialog("open")}>
            <Way icon={FolderOpen} title="Open a Project" text="From a folder on this machine" />
          </button>
          <a href="/settings/agents">
            <Way icon={Bot} title="Connect an agent" text={agent} />
          </a>
        </div>
        {queue && queue.running + queue.queued > 0 && (
          <p class="row warn start-caution">
            <span class="dot" />
            If you open another Project, the queue of {project!.title} stops until you come back to it.
          </p>
        )}
        {recent && recent.length > 0 && <RecentProjects projects={recent} />}
      </div>
      {restore && (
        <RestoreDialog
          folder={restore}
          onRestored={() => route("/overview", true)}
          onClose={() => location.pathname === "/start" && route("/start", true)}
        />
      )}
      {recent && !restore && dialog === "open" && <OpenProjectDialog beside={beside} onClose={close} />}
      {recent && dialog && dialog !== "open" && <NewProjectDialog beginning={dialog} beside={beside} onClose={close} />}
    </FileDrop>
  );
}

function Way({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }): VNode {
  return (
    <>
      <Icon />
      <span class="grow">
        <b>{title}</b>
        <span class="dim clip">{text}</span>
      </span>
      <ChevronRight />
    </>
  );
}
