import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readableSize } from "../../../../media/readable_size.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Backups } from "./backups.tsx";
import { Group } from "./group.tsx";
import { Purge } from "./purge.tsx";
import { Removed } from "./removed.tsx";
import { Upkeep } from "./upkeep.tsx";

type Storage = Result<"get_storage">;

/** A deletion that cannot be taken back, waiting for a yes. */
interface Deletion {
  title: string;
  text: string;
  run: () => Promise<unknown>;
}

const PARTS = {
  media: "Media",
  cache: "Cache",
  exports: "Exports",
  database: "Database",
  backups: "Backups",
  removed: "Removed",
};

export function StorageTab(): VNode {
  const [edition, setEdition] = useState(0);
  // Measuring walks every folder, so it is not repeated for each Take that arrives.
  const { data: storage, error } = useQuery("get_storage", {}, { tables: ["take_marks", "source_sheets"], edition });
  const [deletion, setDeletion] = useState<Deletion>();
  if (!storage) return <p class="dim">{error?.message ?? "Measuring…"}</p>;
  const measure = (): void => setEdition((last) => last + 1);

  async function askToEmpty(): Promise<void> {
    const { files, bytes } = await call("empty_removed", { dry_run: true });
    const text = `This deletes ${counted(files, "file")} and frees ${
      readableSize(bytes)
    }. No Purge can then be restored.`;
    setDeletion({ title: "Empty _Removed?", text, run: () => call("empty_removed", {}) });
  }

  async function askToDelete(id: string, name: string): Promise<void> {
    const { bytes } = await call("delete_source_sheets", { sheets: [id], dry_run: true });
    const text = `This frees ${readableSize(bytes)}. What was cropped from it stays, but cannot be cropped again.`;
    setDeletion({ title: `Delete ${name}?`, text, run: () => call("delete_source_sheets", { sheets: [id] }) });
  }

  return (
    <>
      <Sizes bytes={storage.bytes} />
      <Backups shortfall={storage.shortfall} edition={edition} onDone={measure} />
      <Purge purgeable={storage.purgeable} shortfall={storage.shortfall} onDone={measure} />
      <Removed purges={storage.purges} isEmpty={storage.bytes.removed === 0} onEmpty={askToEmpty} onDone={measure} />
      {storage.source_sheets.length > 0 && (
        <Group title="Source sheets" about="The pictures that Tiles were cropped from.">
          <div class="listing">
            {storage.source_sheets.map(({ id, name, bytes }) => (
              <div key={id}>
                <span class="grow clip">{name}</span>
                <span class="dim">{readableSize(bytes)}</span>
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
      <p class="storage-total">{readableSize(total)}</p>
      <div class="storage-bar">
        {parts.map((part) => <i key={part} data-part={part} style={{ width: `${100 * bytes[part] / total}%` }} />)}
      </div>
      <ul class="legend storage-parts">
        {parts.map((part) => (
          <li key={part} class="row">
            <i data-part={part} />
            {PARTS[part]} <span class="dim">{readableSize(bytes[part])}</span>
          </li>
        ))}
      </ul>
    </Group>
  );
}
