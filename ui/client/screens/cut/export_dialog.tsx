import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PackageView } from "../../../../core/commands/cut/export_edit_package.ts";
import type { AnimaticMovieView } from "../../../../core/commands/cut/render_animatic.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker } from "../../parts/folder_picker.tsx";
import { type Arguments, call } from "../../studio/api.ts";
import { useWindow } from "../../studio/window_state.ts";

export type ExportKind = "animatic" | "package";

export interface StartedExport {
  job: string;
  made: PackageView | AnimaticMovieView;
}

interface ExportDialogProps {
  kind: ExportKind;
  /** The Scene on screen. */
  scene: string;
  onStart: (started: StartedExport) => void;
  onClose: () => void;
}

type Codec = NonNullable<Arguments<"export_edit_package">["codec"]>;

const CODECS: Readonly<Record<Codec, string>> = {
  dnxhr: "DNxHR: made for editing",
  prores: "ProRes 422",
  source: "As rendered: quickest and smallest",
};

export function ExportDialog({ kind, scene, onStart, onClose }: ExportDialogProps): VNode {
  const [scope, setScope] = useState<"film" | "scene" | "some">("film");
  const [numbers, setNumbers] = useState(scene);
  const [takes, setTakes] = useState<"all" | "circled">("all");
  const [codec, setCodec] = useState<Codec>("dnxhr");
  const [slates, setSlates] = useState(false);
  const [subtitles, setSubtitles] = useState(false);
  const [folder, setFolder] = useState<string>();
  const { project } = useWindow();
  const [editorFolder, setEditorFolder] = useState("");
  const isPackage = kind === "package";

  async function start(): Promise<void> {
    const scenes = { film: undefined, scene: [scene], some: numbers.split(/[\s,;]+/).filter(Boolean) }[scope];
    const common = { scenes, folder: folder?.trim() || undefined, wait: false };
    const made = isPackage
      ? await call("export_edit_package", { ...common, takes, codec, editor_folder: editorFolder.trim() || undefined })
      : await call("render_animatic", { ...common, slates, subtitles });
    onStart({ job: made.job_ids![0], made });
  }

  const field = (label: string, placeholder: string, value: string, set: (value: string) => void): VNode => (
    <label class="field">
      <span class="dim">{label}</span>
      <input type="text" placeholder={placeholder} value={value} onInput={(event) => set(event.currentTarget.value)} />
    </label>
  );
  return (
    <Dialog
      title={isPackage ? "Export an Edit package" : "Render the Animatic"}
      onClose={onClose}
      confirm={{ label: isPackage ? "Export" : "Render", run: start }}
    >
      <p class="dim">
        {isPackage
          ? "Media and timelines that open in DaVinci Resolve, cut as you see it here."
          : "The Cut as one MP4 with sound, to watch or send."} It takes no GPU time.
      </p>
      <Choice
        label="What"
        value={scope}
        onChange={setScope}
        options={[
          { value: "film", label: "The whole film" },
          { value: "scene", label: `Scene ${scene}` },
          { value: "some", label: "Several Scenes" },
        ]}
      />
      {scope === "some" && field("Scene numbers", "1, 2, 12A", numbers, setNumbers)}
      {isPackage
        ? (
          <>
            <Choice
              label="Takes, besides those the Cut plays"
              value={takes}
              onChange={setTakes}
              options={[{ value: "all", label: "All but NG" }, { value: "circled", label: "Circled" }]}
            />
            <Choice
              label="Codec"
              value={codec}
              onChange={setCodec}
              options={Object.entries(CODECS).map(([value, label]) => ({ value: value as Codec, label }))}
            />
          </>
        )
        : (
          <div class="row wrap">
            <Toggle label="Burn in slates" on={slates} onChange={setSlates} />
            <Toggle label="Burn in dialogue" on={subtitles} onChange={setSubtitles} />
          </div>
        )}
      <Toggle
        label="Put it in the Project's exports folder"
        on={folder === undefined}
        onChange={(on) => setFolder(on ? undefined : "")}
      />
      {folder !== undefined && (
        <FolderPicker
          label="Folder"
          beside={project?.path}
          onPick={({ path }) => setFolder(path)}
        />
      )}
      {isPackage &&
        field("That folder on the editor's machine, if it differs", "D:\\Films", editorFolder, setEditorFolder)}
    </Dialog>
  );
}
