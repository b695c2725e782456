import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Renaming } from "../../../../core/film/script/import_notices.ts";
import type { SpeakerChanges } from "../../../../core/film/script/speaker_changes.ts";
import type { TextEncoding } from "../../../../media/screenplay/text_encodings.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notices } from "../../parts/notices.tsx";
import { EncodingChoice, ScriptReading } from "../../parts/script_reading.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { DraftDiff } from "./draft_diff.tsx";
import { DraftSummary } from "./draft_summary.tsx";

/** A script that has been read and not yet imported. */
export interface Draft {
  path: string;
  name: string;
  /** Absent for text that cannot be read until its encoding is chosen. */
  preview?: Result<"preview_script">;
}

/** The summary and the diff show these, each in its place. */
const SHOWN_BELOW = ["shots_lost_lines", "speakers_silenced", "spoken_text_cleared"];

export function DraftDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): VNode {
  const [renamings, setRenamings] = useState<Renaming[]>([]);
  const [encoding, setEncoding] = useState<TextEncoding>();
  const wish = { path: draft.path, renamed_speakers: renamings, encoding };
  const { data, error } = useQuery("preview_script", wish, { patient: true });
  const last = useRef(draft.preview);
  const preview = last.current = data ?? (error && !draft.preview ? undefined : last.current);
  const revision = preview?.revision;
  // A speaker who has been renamed is no longer new, and their question must stay.
  const speakers = useRef(revision?.speakers);
  if (renamings.length === 0) speakers.current = revision?.speakers;
  const confirm = {
    label: revision ? "Import this draft" : "Import",
    disabled: !data,
    run: () => call("import_script", wish),
  };
  // Their fixes lead to a film that is not there yet. The bar offers them after the import.
  const cautions = preview?.warnings.filter(({ code }) => !SHOWN_BELOW.includes(code)).map(({ code, text }) => ({
    code,
    text,
  }));
  return (
    <Dialog title={draft.name} wide onClose={onClose} confirm={confirm}>
      {!draft.preview && <EncodingChoice value={encoding} onChange={setEncoding} />}
      {preview && (
        <p class="dim">
          {counted(preview.scenes, "Scene")}, {counted(preview.lines, "Line")} and{" "}
          {counted(preview.characters, "Character")}. Nothing has changed yet, and the import can be undone.
        </p>
      )}
      {speakers.current && <SameSpeakers speakers={speakers.current} renamings={renamings} onChange={setRenamings} />}
      <Notices refusals={error && [error.notice]} warnings={cautions} />
      {preview && !revision && <ScriptReading {...preview} />}
      {revision && revision.scenes.length + renamings.length === 0 && (
        <p>This draft is the same as the script you have.</p>
      )}
      {revision && (
        <div class="stack" aria-busy={!data}>
          <DraftSummary revision={revision} renamings={renamings} />
          <details open={!draft.preview}>
            <summary>How it was read</summary>
            <ScriptReading {...preview} folded={draft.preview !== undefined} />
          </details>
          <DraftDiff scenes={revision.scenes} />
        </div>
      )}
    </Dialog>
  );
}

interface SameSpeakersProps {
  speakers: SpeakerChanges;
  renamings: readonly Renaming[];
  onChange: (renamings: Renaming[]) => void;
}

/** Asks of each new speaker whether they are someone who has lost their Lines. */
function SameSpeakers({ speakers, renamings, onChange }: SameSpeakersProps): VNode | null {
  if (speakers.silenced.length === 0 || speakers.added.length === 0) return null;
  return (
    <section class="stack draft-warning warn" aria-label="Renamed speakers">
      <p>
        {speakers.likely_renamed.map(({ from, to }) => `${to} has ${from}’s Lines. `)}
        Someone who is only renamed keeps their face, voice, Shots and Takes.
      </p>
      <div class="row wrap">
        {speakers.added.map((to) => {
          const others = renamings.filter((renaming) => renaming.to !== to);
          const free = speakers.silenced.filter((name) => !others.some(({ from }) => from === name));
          return (
            <Choice
              key={to}
              label={`${to} is`}
              value={renamings.find((renaming) => renaming.to === to)?.from ?? ""}
              options={[
                { value: "", label: "A new Character" },
                ...free.map((from) => ({ value: from, label: `${from}, renamed` })),
              ]}
              onChange={(from) => onChange(from ? [...others, { from, to }] : others)}
            />
          );
        })}
      </div>
    </section>
  );
}
