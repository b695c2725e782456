import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readableSize } from "../../../../media/readable_size.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Notices } from "../../parts/notices.tsx";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { moment } from "./moment.ts";

export type Backup = Result<"get_backups">["backups"][number];

const KINDS = { rolling: undefined, manual: "Made by you", replaced: "Replaced by a restore" };

interface RestoreDialogProps {
  folder: string;
  onClose: () => void;
  onRestored?: () => void;
}

/** Chooses among the backups of a Project, which need not be one that opens. */
export function RestoreDialog({ folder, onClose, onRestored }: RestoreDialogProps): VNode {
  const { data, error } = useQuery("get_backups", { path: folder }, { tables: [] });
  const [picked, pick] = useState<string>();
  const backups = data?.backups ?? [];
  const backup = picked ?? backups.find(({ kind, damaged }) => kind !== "replaced" && !damaged)?.backup;
  const run = (): Promise<void> => call("restore_backup", { path: folder, backup }).then(onRestored);
  return (
    <Dialog title="Restore a backup" onClose={onClose} confirm={{ label: "Restore", run, disabled: !backup }}>
      <p class="dim mono restore-folder">{folder}</p>
      <p>
        Edits made since the backup leave the film. Takes rendered since then stay. The present database is kept among
        the backups, so this can be taken back.
      </p>
      <Notices refusals={error && [error.notice]} />
      {backups.length > 0 && (
        <div class="backup-choices" role="radiogroup" aria-label="Backups">
          {backups.map((each) => (
            <label key={each.backup} class="row">
              <input
                type="radio"
                name="backup"
                checked={each.backup === backup}
                disabled={each.damaged}
                onChange={() => pick(each.backup)}
              />
              <BackupFacts {...each} />
            </label>
          ))}
        </div>
      )}
    </Dialog>
  );
}

export function BackupFacts({ at, kind, bytes, damaged, last_step }: Backup): VNode {
  return (
    <>
      <span class="grow backup-facts">
        <span class="row">
          {moment(at)}
          {KINDS[kind] && <span class="badge">{KINDS[kind]}</span>}
          {damaged && <span class="badge bad">Damaged</span>}
        </span>
        {!damaged && <span class="dim clip">{last_step ? `After: ${last_step}` : "Before any edit"}</span>}
      </span>
      <span class="dim">{readableSize(bytes)}</span>
    </>
  );
}
