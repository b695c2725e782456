import { Plus, Server, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSetting } from "../../../../core/studio/app_settings.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { Group } from "./group.tsx";
import { typedNumber } from "./number_field.tsx";
import { Preflight } from "./preflight.tsx";

const KINDS = [{ value: "comfyui", label: "ComfyUI" }, { value: "v2", label: "Comfy API v2" }] as const;

export function HostsTab(): VNode | null {
  const { data: settings } = useQuery("get_app_settings", {}, { tables: [], also: ["app"] });
  const inUse = useWindow().hosts.map(({ name }) => name);
  if (!settings) return null;
  const { hosts, rehearsal } = settings;
  const save = (hosts: HostSetting[]): Promise<unknown> => call("update_app_settings", { hosts });
  return (
    <>
      <Group title="Render hosts" about="Machines that run ComfyUI. The queue shares its Jobs among them.">
        <div class="listing">
          {hosts.length === 0 && <p class="dim">None yet. ComfyUI prints its address when it starts.</p>}
          {hosts.map((host, index) => (
            <div key={index}>
              <Server class="dim" />
              <span class="grow mono path">{host.url}</span>
              {host.api === "v2" && (
                <span class="dim">API v2{host.jobs_at_once && `, ${host.jobs_at_once} at once`}</span>
              )}
              {rehearsal && <span class="badge">Idle in rehearsal</span>}
              <Button
                look="quiet"
                icon={X}
                title={`Remove ${host.url}`}
                onClick={() => save(hosts.toSpliced(index, 1))}
              />
            </div>
          ))}
        </div>
        <AddHost onAdd={(host) => save([...hosts.filter(({ url }) => url !== host.url), host])} />
      </Group>
      <Group title="Rehearsal" about="Run the whole film through with no GPU.">
        <Toggle
          label="Rehearse with stand-in media"
          on={rehearsal}
          onChange={(rehearsal) => call("update_app_settings", { rehearsal })}
        />
        <p class="dim">
          Nothing is sent to your hosts while this is on. Back on a real host, stand-in Takes are kept and marked stale.
        </p>
      </Group>
      {inUse.length > 0 && <Preflight key={inUse.join()} />}
    </>
  );
}

function AddHost({ onAdd }: { onAdd: (host: HostSetting) => Promise<unknown> }): VNode {
  const [url, setUrl] = useState("");
  const [api, setApi] = useState<HostSetting["api"]>("comfyui");
  const [atOnce, setAtOnce] = useState("");
  const action = useAction();
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const host = (): HostSetting => ({ url, api, ...api === "v2" && atOnce && { jobs_at_once: typedNumber(atOnce) } });
    if (await action.run(() => onAdd(host()))) setUrl("");
  }
  return (
    <form class="stack" onSubmit={add}>
      <div class="row add-host">
        <label class="field grow">
          <span class="dim">Address</span>
          <input
            placeholder="http://127.0.0.1:8188"
            value={url}
            onInput={(event) => setUrl(event.currentTarget.value)}
          />
        </label>
        <Choice label="Kind" value={api} options={KINDS} onChange={setApi} />
        {api === "v2" && (
          <label class="field">
            <span class="dim">Jobs at once</span>
            <input size={6} value={atOnce} onInput={(event) => setAtOnce(event.currentTarget.value)} />
          </label>
        )}
        <Button submit icon={Plus} disabled={!url.trim()}>Add host</Button>
      </div>
      {api === "v2" && <p class="dim">Its key is read from COMFY_API_KEY, set before Second Unit starts.</p>}
      <Refusal action={action} />
    </form>
  );
}
