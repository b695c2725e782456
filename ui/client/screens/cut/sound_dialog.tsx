import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SoundView } from "../../../../core/commands/cut/sound_view.ts";
import { shortened } from "../../../../core/film/wording.ts";
import type { SoundTrack } from "../../../../core/model/sound.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { type Draft, useDraft } from "../../studio/drafts.ts";
import { NumberField, numberIn } from "./number_field.tsx";
import type { CutScene } from "./use_cut_player.ts";

export const TRACK_NAMES: Readonly<Record<SoundTrack, string>> = {
  music: "Music",
  effects: "Effects",
  ambience: "Ambience",
};

const TRACKS = Object.entries(TRACK_NAMES).map(([value, label]) => ({ value: value as SoundTrack, label }));
const SCENE_START = "scene";

interface AddSoundProps {
  scene: CutScene;
  line: string;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function AddSoundDialog({ scene, line, onAdded, onClose }: AddSoundProps): VNode {
  const [track, setTrack] = useState<SoundTrack>("music");
  const [from, setFrom] = useState(line === scene.lines[0]?.id ? SCENE_START : line);
  async function onFile(path: string): Promise<void> {
    // A room's sound ends with the room.
    const until = track === "ambience" ? scene.id : undefined;
    onAdded((await call("add_sound", { path, track, until, ...startAt(scene, from) })).id);
  }
  return (
    <Dialog title="Add a sound" onClose={onClose}>
      <Choice label="Track" value={track} onChange={setTrack} options={TRACKS} />
      <Choice label="Starts at" value={from} onChange={setFrom} options={startsIn(scene)} />
      <FileDrop class="import-drop" onFile={onFile}>
        <FileButton look="primary" onFile={onFile}>Choose a sound file…</FileButton>
        <span class="dim">or drop one here</span>
      </FileDrop>
    </Dialog>
  );
}

export function SoundDialog(
  { scene, sound, onClose }: { scene: CutScene; sound: SoundView; onClose: () => void },
): VNode {
  const useTyped = (field: keyof SoundView): Draft<string> =>
    useDraft(`sound ${sound.id} ${field}`, String(sound[field] ?? ""));
  const [offset, first, seconds, level] = [
    useTyped("offset"),
    useTyped("in"),
    useTyped("seconds"),
    useTyped("level_db"),
  ];
  const [fadeIn, fadeOut] = [useTyped("fade_in"), useTyped("fade_out")];
  const endsAtLine = sound.until?.startsWith("line_");
  const until = useDraft(`sound ${sound.id} until`, endsAtLine ? "" : sound.until ?? "");
  const track = useDraft(`sound ${sound.id} track`, sound.track);
  const duck = useDraft(`sound ${sound.id} duck`, sound.duck);
  const starts = startsIn(scene);
  const held = sound.scene === scene.number ? sound.line ?? SCENE_START : "elsewhere";
  if (!starts.some(({ value }) => value === held)) {
    starts.unshift({ value: held, label: `Its place in Scene ${sound.scene}` });
  }
  const from = useDraft<string>(`sound ${sound.id} from ${scene.id}`, held);
  const drafts = [offset, first, seconds, level, fadeIn, fadeOut, until, track, duck, from];

  const save = (): Promise<unknown> =>
    call("update_sound", {
      sound: sound.id,
      track: track.value,
      ...from.changed && startAt(scene, from.value),
      offset: numberIn(offset),
      in: numberIn(first),
      seconds: numberIn(seconds) ?? null,
      ...until.changed && { until: until.value.trim() || null },
      level_db: numberIn(level),
      fade_in: numberIn(fadeIn),
      fade_out: numberIn(fadeOut),
      duck: duck.value,
    });
  async function remove(): Promise<void> {
    await call("update_sound", { sound: sound.id, remove: true });
    onClose();
    for (const draft of drafts) draft.discard();
  }
  return (
    <Dialog title={sound.name} onClose={onClose} confirm={{ label: "Change sound", run: save }} drafts={drafts}>
      <p class="dim">
        The file runs {duration(sound.file_seconds)}.{" "}
        {sound.heard ? `The film plays ${duration(sound.heard.seconds)} of it.` : "None of it is heard."}
      </p>
      <div class="row cut-fields">
        <Choice label="Track" value={track.value} onChange={track.set} options={TRACKS} />
        <NumberField label="Level in dB" draft={level} min={-60} max={12} />
      </div>
      <Choice label="Starts at" value={from.value} onChange={from.set} options={starts} />
      <div class="row cut-fields">
        <NumberField label="Seconds after that" draft={offset} />
        <NumberField label="Seconds into the file" draft={first} />
      </div>
      <div class="row cut-fields">
        <NumberField label="Length in seconds" draft={seconds} placeholder="All of it" />
        <TextField
          label="Ends with Scene"
          draft={until}
          placeholder={endsAtLine ? "It ends with a Line" : "It runs on"}
        />
      </div>
      <div class="row cut-fields">
        <NumberField label="Fade in, seconds" draft={fadeIn} />
        <NumberField label="Fade out, seconds" draft={fadeOut} />
      </div>
      <div class="row">
        <Toggle label="Turn it down under dialogue" on={duck.value} onChange={duck.set} />
        <span class="grow" />
        <Button look="quiet" icon={Trash2} onClick={remove}>Remove this sound</Button>
      </div>
    </Dialog>
  );
}

function startsIn(scene: CutScene): { value: string; label: string }[] {
  const lines = scene.lines.map(({ id, text }) => ({ value: id, label: shortened(text, 60) }));
  return [{ value: SCENE_START, label: `The start of Scene ${scene.number}` }, ...lines];
}

function startAt(scene: CutScene, from: string): { scene: string } | { line: string } {
  return from === SCENE_START ? { scene: scene.id } : { line: from };
}
