import { Download, Folder } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readableSize } from "../../../../media/readable_size.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FolderPicker, useFolderDraft } from "../../parts/folder_picker.tsx";
import { Notices } from "../../parts/notices.tsx";
import { call, type Result } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";

type Models = Result<"get_local_models">;

export function ModelsTab(): VNode | null {
  const { data: models } = useQuery("get_local_models", {}, { tables: [], also: ["app"] });
  const [isChoosing, setChoosing] = useState(false);
  if (!models) return null;
  return (
    <>
      <Group
        title="Models"
        about="They run on this machine's processor, with no key or account. Everything else works without them."
      >
        {models.packs.map((pack) => <Pack key={pack.name} pack={pack} isBusy={models.installing !== undefined} />)}
        <Installation models={models} />
      </Group>
      <Group title="Folder" about="A folder that was filled on another machine works with no network.">
        <div class="listing">
          <div>
            <Folder class="dim" />
            <span class="grow mono path">{models.folder}</span>
            <Button look="quiet" onClick={() => setChoosing(true)}>Choose a folder</Button>
          </div>
        </div>
        {isChoosing && <FolderDialog onClose={() => setChoosing(false)} />}
      </Group>
    </>
  );
}

function Pack({ pack, isBusy }: { pack: Models["packs"][number]; isBusy: boolean }): VNode {
  const install = (): Promise<unknown> => call("install_local_models", { packs: [pack.name] });
  return (
    <div class="listing" role="group" aria-label={pack.title}>
      <header>
        <h3 class="grow">{pack.title}</h3>
        {pack.installed
          ? <span class="badge good">Installed</span>
          : (
            <Button look="quiet" icon={Download} disabled={isBusy} onClick={install}>
              Get {readableSize(pack.to_fetch)}
            </Button>
          )}
      </header>
      <p class="dim">It {pack.purpose}.</p>
      {pack.parts.map(({ name, licence, bytes }) => (
        <div key={name}>
          <span class="grow">{name}</span>
          <span class="dim">{licence} · {readableSize(bytes)}</span>
        </div>
      ))}
    </div>
  );
}

function Installation({ models: { installing, to_fetch, failure } }: { models: Models }): VNode {
  if (installing) {
    return (
      <div class="row">
        <span>{installing.part}</span>
        <progress class="meter grow" aria-label="Installing" value={installing.bytes} max={installing.total} />
        <Button onClick={() => call("install_local_models", { stop: true })}>Stop</Button>
      </div>
    );
  }
  return (
    <>
      <Notices refusals={failure && [failure]} />
      <div class="row">
        <Button icon={Download} onClick={() => call("install_local_models", {})}>
          {to_fetch > 0 ? `Install all (${readableSize(to_fetch)})` : "Check and repair"}
        </Button>
        <span class="dim">Files come from Hugging Face and npm, and each is checked against its checksum.</span>
      </div>
    </>
  );
}

function FolderDialog({ onClose }: { onClose: () => void }): VNode {
  const { draft, folder: { path }, picker } = useFolderDraft("models folder");
  return (
    <Dialog
      title="Keep the local models in a folder"
      onClose={onClose}
      drafts={[draft]}
      confirm={{ label: "Use this folder", disabled: !path, run: () => call("set_models_folder", { path }) }}
    >
      <FolderPicker label="Folder" {...picker} />
      <p class="dim">Models that are already installed are not moved.</p>
    </Dialog>
  );
}
