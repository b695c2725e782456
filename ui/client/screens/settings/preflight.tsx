import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HostPreflightView, PreflightView } from "../../../../core/commands/profiles/get_preflight.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { Refusal } from "../../parts/refusal.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { Group } from "./group.tsx";

const STATUS = {
  ready: { tone: "good", text: "Ready" },
  not_ready: { tone: "warn", text: "Not ready" },
  offline: { tone: "bad", text: "Offline" },
};

/** It asks every host afresh, so it runs when it is shown or asked for, and not on every change. */
export function Preflight(): VNode {
  const project = useQuery("get_project", useWindow().project ? {} : null, { tables: ["settings", "profiles"] }).data;
  const [asked, ask] = useState<{ profile?: string }>({});
  const [found, setFound] = useState<PreflightView>();
  const action = useAction();
  useEffect(() => {
    const leaving = new AbortController();
    action.run(async () => setFound(await call("get_preflight", asked, { signal: leaving.signal })));
    return () => leaving.abort();
  }, [asked]);
  return (
    <Group title="Preflight" about="Whether each host has every node and model file that the film needs.">
      <div class="row add-host">
        {project && (
          <Choice
            label="For the profile"
            value={asked.profile ?? project.default_profile}
            options={project.profiles}
            onChange={(profile) => ask({ profile })}
          />
        )}
        <span class="grow" />
        <Button icon={RefreshCw} disabled={action.busy} onClick={() => ask({ ...asked })}>
          {action.busy ? "Checking…" : "Check again"}
        </Button>
      </div>
      <Refusal action={action} />
      {found?.hosts.map((host) => <HostFindings key={host.name} {...host} />)}
    </Group>
  );
}

function HostFindings(host: HostPreflightView): VNode {
  const { name, status, version, devices = [], blocked, reasons = [], warnings = [], substitutes = {} } = host;
  const facts = [version && `ComfyUI ${version}`, ...devices].filter(Boolean).join(" · ");
  return (
    <div class="listing findings-list">
      <header>
        <h3 class="grow clip">{host.rehearsal ? "Rehearsal host" : name}</h3>
        <span class={`badge ${STATUS[status].tone}`}>{STATUS[status].text}</span>
      </header>
      {facts && <p class="dim">{facts}</p>}
      {blocked && <p>It cannot make {blocked.join(", ")}.</p>}
      {[...reasons, ...warnings].map((text) => (
        <p key={text} class={reasons.includes(text) ? STATUS[status].tone : undefined}>
          <span class="dot" />
          <span class="grow">{plainWords(text)}</span>
        </p>
      ))}
      {Object.entries(substitutes).map(([wanted, loaded]) => (
        <p key={wanted} class="dim">Loads {loaded} for {wanted}.</p>
      ))}
    </div>
  );
}
