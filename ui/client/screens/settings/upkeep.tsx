import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readableSize } from "../../../../media/readable_size.ts";
import { Button } from "../../parts/button.tsx";
import { FixButton } from "../../parts/notices.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Progress, type Result } from "../../studio/api.ts";
import { Group } from "./group.tsx";

export function Upkeep({ onDone }: { onDone: () => void }): VNode {
  const [compacted, setCompacted] = useState<Result<"compact">>();
  const [deleted, setDeleted] = useState<Result<"delete_transcodes">>();
  const [checked, setChecked] = useState<Result<"check_media">>();
  const [progress, setProgress] = useState<Progress>();

  async function compact(): Promise<void> {
    setCompacted(await call("compact", {}));
    onDone();
  }

  async function deleteTranscodes(): Promise<void> {
    setDeleted(await call("delete_transcodes", {}));
    onDone();
  }

  async function check(): Promise<void> {
    setChecked(await call("check_media", {}, { onProgress: setProgress }).finally(() => setProgress(undefined)));
  }

  return (
    <Group title="Upkeep" about="None of these loses anything.">
      <div class="listing">
        <div>
          <span class="grow" role="status">
            {compacted
              ? `The database went from ${readableSize(compacted.bytes_before)} to ${
                readableSize(compacted.bytes_after)
              }.`
              : "Shrink the database. The undo history stays."}
          </span>
          <Button onClick={compact}>Compact</Button>
        </div>
        <div>
          <span class="grow" role="status">
            {deleted
              ? `${counted(deleted.files, "clip")} deleted, which freed ${readableSize(deleted.bytes)}.`
              : "Delete the clips cached for the next Edit package. It will transcode them again."}
          </span>
          <Button onClick={deleteTranscodes}>Delete transcodes</Button>
        </div>
        <div>
          <span class="grow" role="status">
            {checked
              ? `${counted(checked.files, "file")} checked: ${checked.problem_count || "none"} missing or damaged.`
              : "Look for files that are missing or damaged."}
          </span>
          {progress && <progress class="meter" aria-label="Checked" value={progress.done} max={progress.total} />}
          <Button onClick={check}>Check media</Button>
        </div>
        {checked?.problems.map(({ file, problem, fix }) => (
          <div key={file}>
            <span class="grow backup-facts">
              <span class="mono path">{file}</span>
              <span class="dim">{fix.text}</span>
            </span>
            <span class="badge bad">{problem}</span>
            <FixButton notice={fix} />
          </div>
        ))}
      </div>
    </Group>
  );
}
