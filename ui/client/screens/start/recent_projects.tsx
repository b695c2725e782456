import { Clapperboard, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Button } from "../../parts/button.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { call, type Result } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { useWindow } from "../../studio/window_state.ts";

type Recent = Result<"get_app_settings">["recent_projects"][number];

export function RecentProjects({ projects }: { projects: readonly Recent[] }): VNode {
  return (
    <section class="recent-projects">
      <h2 class="caption">Recent Projects</h2>
      <ul>{projects.map((project) => <RecentProject key={project.path} {...project} />)}</ul>
    </section>
  );
}

function RecentProject({ path, title, missing }: Recent): VNode {
  const { route } = useLocation();
  const action = useAction();
  const isOpen = useWindow().project?.path === path;
  async function open(): Promise<void> {
    await call("open_project", { path });
    route("/overview");
  }
  return (
    <li>
      <button
        type="button"
        class="list-row"
        disabled={missing}
        aria-busy={action.busy}
        onClick={() => action.run(open)}
      >
        <Clapperboard class="dim" />
        <b class="clip">{title}</b>
        {isOpen && <span class="badge good">Open</span>}
        {missing && <span class="badge warn">Folder not found</span>}
        <span class="grow dim clip" title={path}>{path}</span>
      </button>
      {!isOpen && (
        <Button
          look="quiet"
          icon={X}
          title={`Take ${title} off this list`}
          onClick={() => call("forget_project", { path })}
        />
      )}
      <Refusal action={action} floating />
    </li>
  );
}
