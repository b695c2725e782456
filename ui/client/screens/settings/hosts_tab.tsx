import { KeyRound, Plus, Server, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSetting } from "../../../../core/studio/app_settings.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useAction } from "../../studio/use_action.ts";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { Group } from "./group.tsx";
import { typedNumber } from "./number_field.tsx";
import { Preflight } from "./preflight.tsx";
import { SignInDialog } from "./sign_in_dialog.tsx";

const KINDS = [{ value: "comfyui", label: "ComfyUI" }, { value: "v2", label: "Comfy API v2" }] as const;

export function HostsTab(): VNode | null {
  const { data: settings } = useQuery("get_app_settings", {}, { tables: [], also: ["app"] });
  const inUse = useWindow().hosts.map(({ name }) => name);
  const [signingIn, setSigningIn] = useState<HostSetting>();
  // A saved secret cannot be seen to change, so the hosts are checked again whenever its dialog closes.
  const [signIns, setSignIns] = useState(0);
  if (!settings) return null;
  const { hosts, hosts_with_secret, rehearsal } = settings;
  return (
    <>
      <Group title="Render hosts" about="Machines that run ComfyUI. The queue shares its Jobs among them.">
        <div class="listing">
          {hosts.length === 0 && <p class="dim">None yet. ComfyUI prints its address when it starts.</p>}
          {hosts.map((host) => (
            <div key={host.url}>
              <Server class="dim" />
              <span class="grow mono path">{host.url}</span>
              {host.api === "v2" && (
                <span class="dim">API v2{host.jobs_at_once && `, ${host.jobs_at_once} at once`}</span>
              )}
              {rehearsal && <span class="badge">Idle in rehearsal</span>}
              <Button look="quiet" icon={KeyRound} onClick={() => setSigningIn(host)}>
                {host.auth_env ?? (hosts_with_secret.includes(host.url) ? "Sign-in saved" : "Sign in…")}
              </Button>
              <Button
                look="quiet"
                icon={X}
                title={`Remove ${host.url}`}
                onClick={() => call("remove_host", { url: host.url })}
              />
            </div>
          ))}
        </div>
        <AddHost />
        {signingIn && (
          <SignInDialog
            host={signingIn}
            onClose={() => {
              setSigningIn(undefined);
              setSignIns(signIns + 1);
            }}
          />
        )}
      </Group>
      <Group title="Rehearsal" about="Run the whole film through with no GPU.">
        <Toggle
          label="Rehearse with stand-in media"
          on={rehearsal}
          onChange={(rehearsal) => call("update_app_settings", { rehearsal })}
        />
        <p class="dim">
          No Job is sent to your hosts while this is on. Back on a real host, stand-in Takes are kept and marked stale.
        </p>
      </Group>
      {inUse.length > 0 && <Preflight key={[signIns, ...inUse, ...hosts.map(({ url }) => url)].join()} />}
    </>
  );
}

function AddHost(): VNode {
  const url = useDraft("host address", "");
  const kind = useDraft<HostSetting["api"]>("host kind", "comfyui");
  const atOnce = useDraft("host jobs at once", "");
  const action = useAction();
  const api = kind.value;
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (action.busy || !url.value.trim()) return;
    const jobs = (): number | undefined => api === "v2" && atOnce.value ? typedNumber(atOnce.value) : undefined;
    if (!await action.run(() => call("add_host", { url: url.value, api, jobs_at_once: jobs() }))) return;
    for (const draft of [url, kind, atOnce]) draft.discard();
  }
  return (
    <form class="stack" onSubmit={add}>
      <div class="row add-host">
        <TextField class="grow" label="Address" placeholder="http://127.0.0.1:8188" draft={url} />
        <Choice label="Kind" value={api} options={KINDS} onChange={kind.set} />
        {api === "v2" && <TextField class="jobs-at-once" label="Jobs at once" draft={atOnce} />}
        <Button submit icon={Plus} disabled={!url.value.trim()}>Add host</Button>
      </div>
      {api === "v2" && (
        <p class="dim">
          Once it is added, give its key with Sign in. Until then COMFY_API_KEY is used.
        </p>
      )}
      <Refusal action={action} />
    </form>
  );
}
