import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownNotice } from "../../../../notices/notice.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";
import { moment } from "./moment.ts";
import { type Backup, BackupFacts, RestoreDialog } from "./restore_dialog.tsx";

const ROLLING_SHOWN = 3;

interface BackupsProps {
  /** Why no file is called unused. */
  shortfall?: ShownNotice;
  edition: number;
  onDone: () => void;
}

export function Backups({ shortfall, edition, onDone }: BackupsProps): VNode {
  const { data } = useQuery("get_backups", {}, { tables: [], edition });
  const [dialog, setDialog] = useState<{ restore: true } | { accept: true } | { discard: Backup }>();
  const backups = data?.backups ?? [];
  const rolling = backups.filter(({ kind }) => kind === "rolling");
  const shown = backups.filter((backup) => rolling.indexOf(backup) < ROLLING_SHOWN);
  const close = (): void => setDialog(undefined);
  return (
    <Group
      title="Backups"
      about="Copies of the database, made as you work. They hold no media: copy the whole folder for that."
    >
      {shortfall && (
        <div class="row warn" role="status">
          <span class="dot" />
          <span class="grow">{shortfall.text}</span>
          <Button onClick={() => setDialog({ accept: true })}>Keep as it is…</Button>
        </div>
      )}
      <div class="listing" role="group" aria-label="Newest backups">
        {data && backups.length === 0 && <p class="dim">None yet.</p>}
        {shown.map((backup) => (
          <div key={backup.backup}>
            <BackupFacts {...backup} />
            {backup.kind !== "rolling" && (
              <Button
                look="quiet"
                icon={Trash2}
                title={`Delete the backup of ${moment(backup.at)}`}
                onClick={() => setDialog({ discard: backup })}
              />
            )}
          </div>
        ))}
        {backups.length > shown.length && <p class="dim">and {backups.length - shown.length} older</p>}
      </div>
      <div class="row">
        <Button onClick={() => call("make_backup", {}).then(onDone)}>Back up now</Button>
        <Button disabled={backups.length === 0} onClick={() => setDialog({ restore: true })}>Restore a backup…</Button>
      </div>
      {dialog && "restore" in dialog && <RestoreDialog folder={data!.folder} onClose={close} />}
      {dialog && "accept" in dialog && (
        <Dialog
          title="Keep the film as it is?"
          onClose={close}
          confirm={{ label: "Keep it", run: () => call("accept_database", {}).then(onDone) }}
        >
          <p>Nothing is deleted. Files that the film does not hold will count as unused, and a Purge can move them.</p>
        </Dialog>
      )}
      {dialog && "discard" in dialog && (
        <Dialog
          title={`Delete the backup of ${moment(dialog.discard.at)}?`}
          onClose={close}
          confirm={{
            label: "Delete for good",
            danger: true,
            run: () => call("delete_backup", { backup: dialog.discard.backup }).then(onDone),
          }}
        >
          <p>The film is not changed, but can no longer be taken back to this backup.</p>
        </Dialog>
      )}
    </Group>
  );
}
