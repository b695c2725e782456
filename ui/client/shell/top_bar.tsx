import { ChevronsUpDown, Clapperboard, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Button } from "../parts/button.tsx";
import { Refusal } from "../parts/refusal.tsx";
import { useKeys } from "../parts/use_keys.ts";
import { call } from "../studio/api.ts";
import { useAction } from "../studio/use_action.ts";
import { useWindow } from "../studio/window_state.ts";
import { SCREENS } from "./screens.ts";

export function TopBar(): VNode {
  const { project } = useWindow();
  const here = useLocation().path.split("/")[1];
  return (
    <header class="top-bar">
      <a class="row brand" href="/start" title="Projects">
        <img src="/assets/icon.svg" alt="" width="20" height="20" />
        <span class="clip">{project?.title ?? "Second Unit"}</span>
        {project && <ChevronsUpDown class="dim" />}
      </a>
      <nav aria-label="Screens">
        {!project && (
          <a href="/start" aria-current={here === "settings" ? undefined : "page"}>
            <Clapperboard />Start
          </a>
        )}
        {SCREENS.map(({ title, path, icon: Icon, worksWithoutProject }) => {
          const name = path.split("/")[1];
          return Icon && (project || worksWithoutProject) && (
            <a key={name} href={`/${name}`} aria-current={name === here ? "page" : undefined}>
              <Icon />
              {title}
            </a>
          );
        })}
      </nav>
      {project && <UndoRedo />}
    </header>
  );
}

function UndoRedo(): VNode {
  const { next_undo, next_redo } = useWindow();
  const action = useAction();
  // The label goes along, so that a step an agent slipped in is not undone unseen.
  const undo = (): unknown => next_undo && action.run(() => call("undo", { label: next_undo.label }));
  const redo = (): unknown => next_redo && action.run(() => call("redo", { label: next_redo.label }));
  useKeys({ "Mod+z": undo, "Mod+Shift+z": redo, "Mod+y": redo });
  return (
    <div class="undo-redo">
      <Button look="quiet" icon={Undo2} disabled={!next_undo} title={`Undo ${next_undo?.label ?? ""}`} onClick={undo}>
        <span class={next_undo ? "unseen" : undefined}>Undo</span>
        {next_undo && <span class="clip">{next_undo.label}</span>}
      </Button>
      <Button look="quiet" icon={Redo2} disabled={!next_redo} title={`Redo ${next_redo?.label ?? ""}`} onClick={redo}>
        <span class="unseen">Redo</span>
        {next_redo && <span class="clip">{next_redo.label}</span>}
      </Button>
      <Refusal action={action} floating />
    </div>
  );
}
