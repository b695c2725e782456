import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton } from "../../parts/file_drop.tsx";
import { SearchField } from "../../parts/search_field.tsx";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";

export type VoiceSource = { path: string; start?: number; end?: number } | { take: string; line: string };

interface VoiceDialogProps {
  onImport: (source: VoiceSource) => Promise<unknown>;
  onClose: () => void;
}

export function VoiceFromFile({ tile, onImport, onClose }: VoiceDialogProps & { tile: string }): VNode {
  const [file, setFile] = useState<{ path: string; name: string }>();
  const draft = useDraft(`voice range ${tile}`, { start: "", end: "" });
  const range = draft.value;
  const seconds = (text: string): number | undefined => text === "" ? undefined : Number(text);
  const run = (): unknown => onImport({ path: file!.path, start: seconds(range.start), end: seconds(range.end) });
  return (
    <Dialog
      title="A voice from a file"
      drafts={[draft]}
      onClose={onClose}
      confirm={{ label: "Import", run, disabled: !file }}
    >
      <div class="row">
        <FileButton accept="audio/*,video/*" onFile={(path, name) => setFile({ path, name })}>Choose a file</FileButton>
        <span class="clip dim">{file?.name ?? "Sound or video, with one speaker"}</span>
      </div>
      <div class="row">
        {(["start", "end"] as const).map((edge) => (
          <label key={edge} class="field grow">
            <span class="dim">{edge === "start" ? "Start" : "End"}, in seconds</span>
            <input
              type="number"
              min={0}
              step="any"
              value={range[edge]}
              onInput={(event) => draft.set({ ...range, [edge]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
    </Dialog>
  );
}

export function VoiceFromTake({ character, onImport, onClose }: VoiceDialogProps & { character: string }): VNode {
  const [sought, setSought] = useState("");
  const [chosen, setChosen] = useState<{ take: string; line: string }>();
  const { data } = useQuery("list_spoken_lines", { character, take: sought }, { tables: ["renditions"] });
  const confirm = { label: "Import", run: () => onImport(chosen!), disabled: !chosen };
  return (
    <Dialog title="A voice from a Take" onClose={onClose} confirm={confirm}>
      <SearchField label="Find a Take" placeholder="Find a Take, such as 12A-3" value={sought} onSearch={setSought} />
      <div class="choice-list" role="radiogroup" aria-label="Speeches">
        {data?.speeches.map(({ take, line, text }) => (
          <label key={`${take} ${line}`} class="row">
            <input
              type="radio"
              name="speech"
              checked={chosen?.take === take && chosen.line === line}
              onChange={() => setChosen({ take, line })}
            />
            <span class="mono dim">{take}</span>
            <span class="grow clip" title={text}>{text}</span>
          </label>
        ))}
        {data?.speeches.length === 0 && <p class="dim">No such rendered Take has them speaking.</p>}
      </div>
    </Dialog>
  );
}
