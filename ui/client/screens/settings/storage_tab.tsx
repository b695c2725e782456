import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { counted, fileSize } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";
import { Purge } from "./purge.tsx";
import { Upkeep } from "./upkeep.tsx";

type Storage = Result<"get_storage">;

/** A deletion that cannot be taken back, waiting for a yes. */
interface Deletion {
  title: string;
  text: string;
  run: () => Promise<unknown>;
}

const PARTS = { media: "Media", cache: "Cache", exports: "Exports", database: "Database", removed: "Removed" };

export function StorageTab(): VNode {
  const [edition, setEdition] = useState(0);
  // Measuring walks every folder, so it is not repeated for each Take that arrives.
  const { data: storage, error } = useQuery("get_storage", {}, { tables: ["take_marks", "source_sheets"], edition });
  const [deletion, setDeletion] = useState<Deletion>();
  if (!storage) return <p class="dim">{error?.message ?? "Measuring…"}</p>;
  const measure = (): void => setEdition((last) => last + 1);

  async function askToEmpty(): Promise<void> {
    const { files, bytes } = await call("empty_removed", { dry_run: true });
    const text = `This deletes ${counted(files, "file")} and frees ${fileSize(bytes)}. No Purge can then be restored.`;
    setDeletion({ title: "Empty _Removed?", text, run: () => call("empty_removed", {}) });
  }

  async function askToDelete(id: string, name: string): Promise<void> {
    const { bytes } = await call("delete_source_sheets", { sheets: [id], dry_run: true });
    const text = `This frees ${fileSize(bytes)}. What was cropped from it stays, but cannot be cropped again.`;
    setDeletion({ title: `Delete ${name}?`, text, run: () => call("delete_source_sheets", { sheets: [id] }) });
  }

  return (
    <>
      <Sizes bytes={storage.bytes} />
      <Purge purgeable={storage.purgeable} onDone={measure} />
      <Group title="Removed" about="Purged media waits in _Removed, and takes up space until that is emptied.">
        <div class="listing">
          {storage.purges.length === 0 && <p class="dim">No Purge to restore.</p>}
          {storage.purges.toReversed().map(({ purge, bytes }) => (
            <div key={purge}>
              <span class="grow">Purge of {purgeDate(purge)}</span>
              <span class="dim">{fileSize(bytes)}</span>
              <Button onClick={() => call("restore_purge", { purge }).then(measure)}>Restore</Button>
            </div>
          ))}
        </div>
        {storage.bytes.removed > 0 && (
          <div class="row">
            <Button look="danger" onClick={askToEmpty}>Empty _Removed…</Button>
          </div>
        )}
      </Group>
      {storage.source_sheets.length > 0 && (
        <Group title="Source sheets" about="The pictures that Tiles were cropped from.">
          <div class="listing">
            {storage.source_sheets.map(({ id, name, bytes }) => (
              <div key={id}>
                <span class="grow clip">{name}</span>
                <span class="dim">{fileSize(bytes)}</span>
                <Button
                  look="quiet"
                  icon={Trash2}
                  title={`Delete ${name}`}
                  onClick={() => askToDelete(id, name)}
                />
              </div>
            ))}
          </div>
        </Group>
      )}
      <Upkeep onDone={measure} />
      {deletion && (
        <Dialog
          title={deletion.title}
          onClose={() => setDeletion(undefined)}
          confirm={{ label: "Delete for good", danger: true, run: () => deletion.run().then(measure) }}
        >
          <p>{deletion.text}</p>
        </Dialog>
      )}
    </>
  );
}

function Sizes({ bytes }: Pick<Storage, "bytes">): VNode {
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];
  const total = parts.reduce((sum, part) => sum + bytes[part], 0);
  return (
    <Group title="On disk">
      <p class="storage-total">{fileSize(total)}</p>
      <div class="storage-bar">
        {parts.map((part) => <i key={part} data-part={part} style={{ width: `${100 * bytes[part] / total}%` }} />)}
      </div>
      <ul class="legend storage-parts">
        {parts.map((part) => (
          <li key={part} class="row">
            <i data-part={part} />
            {PARTS[part]} <span class="dim">{fileSize(bytes[part])}</span>
          </li>
        ))}
      </ul>
    </Group>
  );
}

/** A Purge is named by its time, with hyphens for the marks that a folder's name cannot hold. */
function purgeDate(name: string): string {
  const date = new Date(name.replace(/T(\d+)-(\d+)-(\d+)-/, "T$1:$2:$3."));
  return isNaN(date.getTime()) ? name : date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
