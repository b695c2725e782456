import { Folder, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker } from "../../parts/folder_picker.tsx";
import { call, type Result } from "../../studio/api.ts";
import { Group } from "./group.tsx";

export function Roots({ settings }: { settings: Result<"get_app_settings"> }): VNode {
  return (
    <Group title="Folders" about="Where an agent may import from and export to, besides the open Project.">
      <RootList access="read" named={settings.read_roots} inForce={settings.roots.read} />
      <RootList access="write" named={settings.write_roots} inForce={settings.roots.write} />
    </Group>
  );
}

function RootList({ access, named, inForce }: { access: "read" | "write"; named: string[]; inForce: string[] }): VNode {
  const [adding, setAdding] = useState<string>();
  const save = (roots: string[]): Promise<unknown> => call("update_app_settings", { [`${access}_roots`]: roots });
  return (
    <div class="listing" role="group" aria-label={`May ${access}`}>
      <header>
        <h3 class="grow">May {access}</h3>
        <Button look="quiet" icon={Plus} onClick={() => setAdding("")}>Choose a folder</Button>
      </header>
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
                onClick={() => save(named.filter((each) => each !== path))}
              />
            )
            : <span class="dim">{named.length === 0 ? "default" : "may write"}</span>}
        </div>
      ))}
      {adding !== undefined && (
        <Dialog
          title={`Let agents ${access} a folder`}
          onClose={() => setAdding(undefined)}
          confirm={{ label: "Allow", disabled: !adding, run: () => save([...named, adding]) }}
        >
          <FolderPicker label="Folder" onPick={({ path }) => setAdding(path)} />
          {named.length === 0 && <p class="dim">The folders you choose take the place of the defaults.</p>}
        </Dialog>
      )}
    </div>
  );
}
