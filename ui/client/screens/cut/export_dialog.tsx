import type { VNode } from "preact";
import type { ExportKind } from "../../../../core/model/export.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker } from "../../parts/folder_picker.tsx";
import { TextField } from "../../parts/text_field.tsx";
import type { Arguments } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useWindow } from "../../studio/window_state.ts";
import { usePickUp } from "./pick_up.tsx";
import { startMovie, startPackage } from "./use_exports.ts";

interface ExportDialogProps {
  kind: ExportKind;
  /** The Scene on screen. */
  scene: string;
  onClose: () => void;
}

type Codec = NonNullable<Arguments<"export_edit_package">["codec"]>;

type Movie = Arguments<"render_animatic">;

const CODECS: Readonly<Record<Codec, string>> = {
  dnxhr: "DNxHR: made for editing",
  prores: "ProRes 422",
  source: "As rendered: quickest and smallest",
};

interface Choices {
  scope: "film" | "scene" | "some" | "pick-up";
  delivery?: Movie["delivery"];
  loudness?: Movie["loudness"];
  takes: "all" | "circled";
  codec: Codec;
  slates: boolean;
  subtitles: boolean;
  elsewhere: boolean;
}

const USUAL: Choices = {
  scope: "film",
  takes: "all",
  codec: "dnxhr",
  slates: false,
  subtitles: false,
  elsewhere: false,
};

export function ExportDialog({ kind, scene, onClose }: ExportDialogProps): VNode {
  const isPackage = kind === "package";
  const awaited = usePickUp();
  const usual: Choices = isPackage && awaited.changed ? { ...USUAL, scope: "pick-up" } : USUAL;
  const choices = useDraft(`export ${kind} choices`, usual);
  const numbers = useDraft(`export ${kind} scenes`, scene);
  const folder = useDraft(`export ${kind} folder`, "");
  const editorFolder = useDraft(`export ${kind} editor's folder`, "");
  const pickUp = useDraft(`export ${kind} takes`, awaited.value.join(", "));
  const { scope, takes, codec, slates, subtitles, delivery, loudness = "web", elsewhere } = choices.value;
  const choose = (change: Partial<Choices>): void => choices.set({ ...choices.value, ...change });
  const { project } = useWindow();
  const listed = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);
  const scenes = scope === "scene" ? [scene] : scope === "some" ? listed(numbers.value) : undefined;
  const only_takes = scope === "pick-up" ? listed(pickUp.value) : undefined;

  function start(): Promise<void> {
    const common = { scenes, folder: elsewhere ? folder.value.trim() : undefined };
    if (!isPackage) return startMovie({ ...common, slates, subtitles, ...delivery && { delivery, loudness } });
    return startPackage({
      ...common,
      ...only_takes ? { only_takes } : { takes },
      codec,
      editor_folder: editorFolder.value.trim() || undefined,
    }).then(() => scenes ? undefined : awaited.discard());
  }

  return (
    <Dialog
      title={isPackage ? "Export an Edit package" : "Render the Animatic"}
      onClose={onClose}
      confirm={{
        label: isPackage ? "Export" : "Render",
        run: start,
        disabled: (scenes ?? only_takes)?.length === 0 || (elsewhere && !folder.value.trim()),
      }}
      drafts={[choices, numbers, pickUp, folder, editorFolder]}
    >
      <p class="dim">
        {isPackage
          ? "Media and timelines that open in DaVinci Resolve, cut as you see it here."
          : "The Cut as one MP4 with sound, to watch or send."} It takes no GPU time.
      </p>
      <Choice
        label="What"
        value={scope}
        onChange={(scope) => choose({ scope })}
        options={[
          { value: "film", label: "The whole film" },
          { value: "scene", label: `Scene ${scene}` },
          { value: "some", label: "Several Scenes" },
          ...isPackage ? [{ value: "pick-up", label: "A pick-up: some Takes for an edit under way" } as const] : [],
        ]}
      />
      {scope === "some" && <TextField label="Scene numbers" placeholder="1, 2, 12A" draft={numbers} />}
      {isPackage
        ? (
          <>
            {only_takes ? <TextField label="Slates" placeholder="12A-3, 12B-1" draft={pickUp} /> : (
              <Choice
                label="Takes, besides those the Cut plays"
                value={takes}
                onChange={(takes) => choose({ takes })}
                options={[{ value: "all", label: "All but NG" }, { value: "circled", label: "Circled" }]}
              />
            )}
            <Choice
              label="Codec"
              value={codec}
              onChange={(codec) => choose({ codec })}
              options={Object.entries(CODECS).map(([value, label]) => ({ value: value as Codec, label }))}
            />
          </>
        )
        : (
          <>
            <Choice
              label="For"
              value={delivery ?? "checking"}
              onChange={(to) => choose({ delivery: to === "checking" ? undefined : to })}
              options={[
                { value: "checking", label: "Checking: quick, at the size of the Takes" },
                { value: "1080p", label: "An audience, at 1080p" },
                { value: "4k", label: "An audience, at 4K" },
              ]}
            />
            {delivery && (
              <Choice
                label="Loudness"
                value={loudness}
                onChange={(loudness) => choose({ loudness })}
                options={[
                  { value: "web", label: "The web: −14 LUFS" },
                  { value: "ebu_r128", label: "EBU R 128: −23 LUFS" },
                  { value: "atsc_a85", label: "ATSC A/85: −24 LUFS" },
                ]}
              />
            )}
            <div class="row wrap">
              <Toggle label="Burn in slates" on={slates} onChange={(slates) => choose({ slates })} />
              <Toggle label="Burn in dialogue" on={subtitles} onChange={(subtitles) => choose({ subtitles })} />
            </div>
          </>
        )}
      <Toggle
        label="Put it in the Project's exports folder"
        on={!elsewhere}
        onChange={(on) => choose({ elsewhere: !on })}
      />
      {elsewhere && (
        <FolderPicker
          label="Folder"
          beside={project?.path}
          kept={folder.value}
          onPick={({ path }) => folder.set(path)}
        />
      )}
      {isPackage && (
        <TextField
          label="That folder on the editor's machine, if it differs"
          placeholder="D:\Films"
          draft={editorFolder}
        />
      )}
    </Dialog>
  );
}
