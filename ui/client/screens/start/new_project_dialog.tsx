import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { TextEncoding } from "../../../../media/screenplay/text_encodings.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker, useFolderDraft } from "../../parts/folder_picker.tsx";
import { Notices } from "../../parts/notices.tsx";
import { EncodingChoice, needsEncoding, ScriptReading } from "../../parts/script_reading.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";

export type Beginning = { from: "nothing" | "sample" } | { from: "script"; script: string; name: string };

const TITLES = { nothing: "New Project", sample: "Try the sample", script: "Start a film from this script" };

export function NewProjectDialog(
  { beginning, beside, onClose }: { beginning: Beginning; beside?: string; onClose: () => void },
): VNode {
  const { route } = useLocation();
  const nameDraft = useDraft(`new project name ${firstName(beginning)}`, firstName(beginning));
  const { draft, folder: { path: parent, isProject }, picker } = useFolderDraft("new project folder");
  const [encoding, setEncoding] = useState<TextEncoding>();
  const script = beginning.from === "script" ? beginning.script : undefined;
  const { data: read, error } = useQuery("read_script", script ? { path: script, encoding } : null, { tables: [] });
  const name = nameDraft.value;
  const isComplete = !isProject && parent.trim() !== "" && folderName(name) !== "";
  const path = parent.trim().replace(/[\\/]?$/, /^([a-z]:|\\)\\/i.test(parent) ? "\\" : "/") + folderName(name);

  async function create(): Promise<void> {
    if (script) await call("create_from_script", { path, script, encoding });
    else if (beginning.from === "sample") await call("open_sample", { path });
    else await call("create_project", { path, title: name });
    route("/overview");
  }

  return (
    <Dialog
      title={TITLES[beginning.from]}
      wide={script !== undefined}
      onClose={onClose}
      drafts={[nameDraft, draft]}
      confirm={{ label: "Create", run: create, disabled: !isComplete || (script !== undefined && !read) }}
    >
      {beginning.from === "sample" && (
        <p class="dim">
          This turns on rehearsal: every render is a stand-in made on this machine, until you turn it off in Settings.
        </p>
      )}
      {(encoding || needsEncoding(error)) && <EncodingChoice value={encoding} onChange={setEncoding} />}
      <Notices refusals={error && [error.notice]} warnings={read?.warnings} />
      <TextField label="Name" draft={nameDraft} />
      <div class="field">
        <span>Keep it in</span>
        <FolderPicker label="Keep it in" beside={beside} {...picker} />
      </div>
      <p class="dim new-path">
        {isComplete ? `Makes the folder ${path}` : "It gets a folder of its own, outside any other Project."}
      </p>
      {script && !read && !error && <p class="dim" role="status">Reading the script…</p>}
      {read && <ScriptReading {...read} />}
    </Dialog>
  );
}

function firstName(beginning: Beginning): string {
  if (beginning.from === "script") return beginning.name.replace(/\.[^.]*$/, "");
  return beginning.from === "sample" ? "The Last Ferry" : "";
}

/** A title may hold what a folder's name cannot, on one system or another. */
function folderName(title: string): string {
  return title.replace(/[<>:"/\\|?*\s]+/g, " ").replace(/^[. ]+|[. ]+$/g, "");
}
