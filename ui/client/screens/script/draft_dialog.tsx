import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Renaming } from "../../../../core/film/script/import_notices.ts";
import type { SpeakerChanges } from "../../../../core/film/script/speaker_changes.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notices } from "../../parts/notices.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { DraftDiff } from "./draft_diff.tsx";
import { DraftSummary } from "./draft_summary.tsx";

/** A script that has been read and not yet imported. */
export interface Draft {
  path: string;
  name: string;
  preview: Result<"preview_script">;
}

/** The summary and the diff show these, each in its place. */
const SHOWN_BELOW = ["shots_lost_lines", "speakers_silenced", "spoken_text_cleared"];

export function DraftDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): VNode {
  const [renamings, setRenamings] = useState<Renaming[]>([]);
  const wish = { path: draft.path, renamed_speakers: renamings };
  const { data, error } = useQuery("preview_script", wish, { patient: true });
  const last = useRef(draft.preview);
  const { revision, warnings, ...size } = last.current = data ?? last.current;
  const confirm = {
    label: revision ? "Import this draft" : "Import",
    disabled: !data,
    run: () => call("import_script", wish),
  };
  // Their fixes lead to a film that is not there yet. The bar offers them after the import.
  const cautions = warnings.filter(({ code }) => !SHOWN_BELOW.includes(code)).map(({ code, text }) => ({ code, text }));
  const speakers = draft.preview.revision?.speakers;
  return (
    <Dialog title={draft.name} wide={revision !== undefined} onClose={onClose} confirm={confirm}>
      <p class="dim">
        {counted(size.scenes, "Scene")}, {counted(size.lines, "Line")} and{" "}
        {counted(size.characters, "Character")}. Nothing has changed yet, and the import can be undone.
      </p>
      {speakers && <SameSpeakers speakers={speakers} renamings={renamings} onChange={setRenamings} />}
      <Notices refusals={error && [error.notice]} warnings={cautions} />
      {revision && revision.scenes.length + renamings.length === 0 && (
        <p>This draft is the same as the script you have.</p>
      )}
      {revision && (
        <div class="stack" aria-busy={!data}>
          <DraftSummary revision={revision} renamings={renamings} />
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
