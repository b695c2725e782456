import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker, useFolderDraft } from "../../parts/folder_picker.tsx";
import { call } from "../../studio/api.ts";

export function OpenProjectDialog({ beside, onClose }: { beside?: string; onClose: () => void }): VNode {
  const { route } = useLocation();
  const { draft, folder, picker } = useFolderDraft("project to open");
  async function open(): Promise<void> {
    await call("open_project", { path: folder.path });
    route("/overview");
  }
  const disabled = !folder.path || folder.isProject === false;
  return (
    <Dialog title="Open a Project" onClose={onClose} drafts={[draft]} confirm={{ label: "Open", run: open, disabled }}>
      <FolderPicker label="Project folder" beside={beside} {...picker} />
      <p class="dim">
        {folder.isProject ? "This folder is a Project." : "Go into a Project's folder, or type its path."}
      </p>
    </Dialog>
  );
}
