import { Bot, Clapperboard, Ear, HardDrive, Server, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useWindow } from "../../studio/window_state.ts";
import { AgentsTab } from "./agents_tab.tsx";
import { HostsTab } from "./hosts_tab.tsx";
import { ModelsTab } from "./models_tab.tsx";
import { ProfilesTab } from "./profiles_tab.tsx";
import { ProjectTab } from "./project_tab.tsx";
import { StorageTab } from "./storage_tab.tsx";

const OF_PROJECT = [
  { name: "project", title: "Project", icon: Clapperboard, component: ProjectTab },
  { name: "profiles", title: "Profiles", icon: SlidersHorizontal, component: ProfilesTab },
  { name: "storage", title: "Storage", icon: HardDrive, component: StorageTab },
];

const OF_MACHINE = [
  { name: "agents", title: "Agents", icon: Bot, component: AgentsTab },
  { name: "hosts", title: "Hosts", icon: Server, component: HostsTab },
  { name: "models", title: "Local models", icon: Ear, component: ModelsTab },
];

export default function Settings(): VNode {
  const { project } = useWindow();
  const wanted = useRoute().params.tab;
  const groups = Object.entries({ ...project && { "This film": OF_PROJECT }, "This machine": OF_MACHINE });
  const tabs = groups.flatMap(([, tabs]) => tabs);
  const shown = tabs.find(({ name }) => name === wanted) ?? tabs[0];
  return (
    <div class="settings">
      <nav class="pane" aria-label="Settings">
        {groups.map(([heading, tabs]) => (
          <div key={heading}>
            <h2 class="caption">{heading}</h2>
            {tabs.map(({ name, title, icon: Icon }) => (
              <a key={name} class="list-row" href={`/settings/${name}`} aria-current={name === shown.name && "page"}>
                <Icon />
                {title}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <div class="scroll" key={shown.name}>
        <div class="settings-page">
          <h1>{shown.title}</h1>
          <shown.component />
        </div>
      </div>
    </div>
  );
}
