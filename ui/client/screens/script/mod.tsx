import { FileText, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Empty } from "../../parts/empty.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { SceneList } from "../../parts/scene_list.tsx";
import { needsEncoding, SCRIPT_FORMATS } from "../../parts/script_reading.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { counted } from "../../parts/wording.ts";
import { prefetch, useQuery } from "../../studio/use_query.ts";
import { type Draft, DraftDialog } from "./draft_dialog.tsx";
import { SceneDesk } from "./scene_desk.tsx";

const SCRIPT_FILES = ".fountain,.spmd,.txt,.md,.markdown,.pdf,.docx,.highland,.trelby,.fdx,.fadein,.osf,.xml";

const sceneHref = ({ number }: { number: string }): string => addressOf.script(number);

export default function ScriptScreen(): VNode | null {
  const { params, query } = useRoute();
  const { route } = useLocation();
  const [draft, setDraft] = useState<Draft>();
  const scenes = useQuery("list_script_scenes", {}, { tables: ["scenes", "setups", "shots"] }).data?.scenes;
  const number: string | undefined = params.scene ?? scenes?.at(0)?.number;
  const { data: scene, error } = useQuery("get_lined_scene", number ? { scene: number } : null);

  function turnPage(by: number): void {
    const next = scenes?.[scenes.findIndex((each) => each.number === scene?.number) + by];
    if (next) route(sceneHref(next));
  }
  useKeys({ "[": () => turnPage(-1), "]": () => turnPage(1) });

  async function readDraft(path: string, name: string): Promise<void> {
    const preview = await prefetch("preview_script", { path, renamed_speakers: [] }).catch((error) => {
      if (!needsEncoding(error)) throw error;
    });
    setDraft({ path, name, preview: preview ?? undefined });
  }

  if (!scenes) return null;
  return (
    <FileDrop class={scenes.length > 0 ? "script" : "script blank"} onFile={readDraft}>
      {scenes.length === 0 && (
        <Empty icon={FileText} title="No script yet">
          <p>Drop a screenplay here: {SCRIPT_FORMATS}.</p>
          <FileButton look="primary" accept={SCRIPT_FILES} onFile={readDraft}>Import a script</FileButton>
        </Empty>
      )}
      {scenes.length > 0 && (
        <nav class="pane script-scenes" aria-label="Scenes">
          <div class="pane-head">
            <h2 class="caption grow">Scenes</h2>
            <FileButton look="quiet" title="Import a revised script" accept={SCRIPT_FILES} onFile={readDraft}>
              Revise
            </FileButton>
          </div>
          <SceneList scenes={scenes} current={scene?.number ?? number} hrefOf={sceneHref}>
            {({ omitted, setups, shots }) =>
              omitted ? "Omitted" : shots > 0 ? `${counted(setups, "Setup")} · ${counted(shots, "Shot")}` : "No Shots"}
          </SceneList>
        </nav>
      )}
      {scene && <SceneDesk key={scene.id} scene={scene} openAt={query.line} />}
      {error && scenes.length > 0 && (
        <Empty icon={SearchX} title={`There is no Scene ${number}`}>
          <p>Choose one from the list.</p>
        </Empty>
      )}
      {draft && <DraftDialog key={draft.path} draft={draft} onClose={() => setDraft(undefined)} />}
    </FileDrop>
  );
}
