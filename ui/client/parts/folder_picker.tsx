import { ArrowUp, Clapperboard, Folder } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Result } from "../studio/api.ts";
import { type Draft, useDraft } from "../studio/drafts.ts";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";
import { WindowedList } from "./windowed_list.tsx";

export interface PickedFolder {
  /** As it stands in the path field, so it may be one that does not exist yet. */
  path: string;
  /** Unknown for a path that is only typed. */
  isProject?: boolean;
}

export interface FolderPickerProps {
  label: string;
  /** Opens on the folder that holds this one; without it, on the home folder. */
  beside?: string;
  /** A path that was picked or typed before, and was kept as a draft. It stays picked, whether or not it exists. */
  kept?: string;
  onPick: (folder: PickedFolder) => void;
}

export interface FolderDraft {
  draft: Draft<string>;
  folder: PickedFolder;
  picker: Pick<FolderPickerProps, "kept" | "onPick">;
}

/** A picker's folder, which is kept as a draft from the moment that a path is typed. */
export function useFolderDraft(name: string): FolderDraft {
  const draft = useDraft(name, "");
  const [folder, setFolder] = useState<PickedFolder>({ path: draft.value });
  function onPick(picked: PickedFolder): void {
    setFolder(picked);
    if (picked.isProject === undefined || draft.changed) draft.set(picked.path);
  }
  return { draft, folder, picker: { kept: draft.value, onPick } };
}

/** Walks the folders of the studio's machine. The folder it stands in, or the path typed, is the one picked. */
export function FolderPicker({ label, beside, kept, onPick }: FolderPickerProps): VNode {
  const [listing, setListing] = useState<Result<"list_folder">>();
  const [typed, setTyped] = useState(kept || undefined);
  const latest = useRef(0);
  const action = useAction();

  async function enter(path?: string): Promise<void> {
    const turn = ++latest.current;
    const found = await call("list_folder", { path });
    if (turn !== latest.current) return;
    setListing(found);
    setTyped(undefined);
    onPick({ path: found.path, isProject: found.is_project });
  }

  function type(path: string): void {
    latest.current++;
    setTyped(path);
    onPick({ path });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || typed === undefined) return;
    event.preventDefault();
    action.run(() => enter(typed));
  }

  useEffect(() => {
    if (kept) call("list_folder", { path: kept }).then((found) => latest.current === 0 && setListing(found), () => {});
    else if (latest.current === 0) action.run(() => enter(beside && `${beside}/..`).catch(() => enter()));
  }, []);

  return (
    <div class="folder-picker">
      <div class="row">
        <Button icon={ArrowUp} title="Up a folder" disabled={!listing?.parent} onClick={() => enter(listing!.parent)} />
        <input
          class="grow mono"
          aria-label={label}
          spellcheck={false}
          value={typed ?? listing?.path ?? ""}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <Refusal action={action} />
      <div class="folder-list">
        {listing?.folders.length === 0 && <p class="dim">No folders here</p>}
        {listing && listing.folders.length > 0 && (
          <WindowedList key={listing.path} label="Folders" items={listing.folders} rowHeight={30} keyOf={pathOf}>
            {({ name, path, is_project }) => (
              <button
                type="button"
                class="list-row"
                onClick={() =>
                  action.run(() => enter(path))}
              >
                {is_project ? <Clapperboard class="project-mark" /> : <Folder class="dim" />}
                <span class="grow clip">{name}</span>
                {is_project && <span class="badge">Project</span>}
              </button>
            )}
          </WindowedList>
        )}
      </div>
    </div>
  );
}

function pathOf({ path }: { path: string }): string {
  return path;
}
