import { Folder, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker, useFolderDraft } from "../../parts/folder_picker.tsx";
import { call, type Result } from "../../studio/api.ts";
import { Group } from "./group.tsx";

type Access = "read" | "write";

interface RootsProps {
  settings: Result<"get_app_settings">;
}

export function Roots({ settings }: RootsProps): VNode {
  return (
    <Group title="Folders" about="Where an agent may import from and export to, besides the open Project.">
      <RootList access="read" settings={settings} />
      <RootList access="write" settings={settings} />
    </Group>
  );
}

function RootList({ access, settings }: RootsProps & { access: Access }): VNode {
  const [dialog, setDialog] = useState<"add" | "defaults">();
  const [named, inForce] = [settings[`${access}_roots`], settings.roots[access]];
  const usesDefaults = named.length === 0 && !settings.closed_roots.includes(access);
  const close = (): void => setDialog(undefined);
  return (
    <div class="listing" role="group" aria-label={`May ${access}`}>
      <header>
        <h3 class="grow">May {access}</h3>
        {!usesDefaults && <Button look="quiet" onClick={() => setDialog("defaults")}>Use the defaults…</Button>}
        <Button look="quiet" icon={Plus} onClick={() => setDialog("add")}>Choose a folder</Button>
      </header>
      {inForce.length === 0 && <p class="dim">No folder.</p>}
      {inForce.map((path) => (
        <div key={path}>
          <Folder class="dim" />
          <span class="grow mono path">{path}</span>
          {named.includes(path)
            ? (
              <Button
                look="quiet"
                icon={X}
                title={`Remove ${path}`}
                onClick={() => call("remove_root", { access, path })}
              />
            )
            : <span class="dim">{settings.write_roots.includes(path) ? "may write" : "default"}</span>}
        </div>
      ))}
      {dialog === "add" && <AddRootDialog access={access} usesDefaults={usesDefaults} onClose={close} />}
      {dialog === "defaults" && (
        <Dialog
          title={`Let agents ${access} the default folders?`}
          onClose={close}
          confirm={{ label: "Use the defaults", run: () => call("update_app_settings", { [`${access}_roots`]: [] }) }}
        >
          <p>They are your whole home folder, and the working and temporary folders, but for what is hidden in them.</p>
        </Dialog>
      )}
    </div>
  );
}

function AddRootDialog(
  { access, usesDefaults, onClose }: { access: Access; usesDefaults: boolean; onClose: () => void },
): VNode {
  const { draft, folder: { path }, picker } = useFolderDraft(`${access} root`);
  return (
    <Dialog
      title={`Let agents ${access} a folder`}
      onClose={onClose}
      drafts={[draft]}
      confirm={{ label: "Allow", disabled: !path, run: () => call("add_root", { access, path }) }}
    >
      <FolderPicker label="Folder" {...picker} />
      {usesDefaults && <p class="dim">The folders you choose take the place of the defaults.</p>}
    </Dialog>
  );
}
