import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { FixButton } from "../../parts/notices.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { ask, type Result } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { useQuery } from "../../studio/use_query.ts";
import { useWindow } from "../../studio/window_state.ts";
import { Group } from "./group.tsx";

type Findings = Result<"get_preflight">;

const STATUS = {
  ready: { tone: "good", text: "Ready" },
  not_ready: { tone: "warn", text: "Not ready" },
  offline: { tone: "bad", text: "Offline" },
};

/** It asks every host afresh, so it runs when it is shown or asked for, and not on every change. */
export function Preflight(): VNode {
  const project = useQuery("get_project", useWindow().project ? {} : null, { tables: ["settings", "profiles"] }).data;
  const [asked, setAsked] = useState<{ profile?: string }>({});
  const [found, setFound] = useState<Findings>();
  const action = useAction();
  useEffect(() => {
    const leaving = new AbortController();
    action.run(async () => setFound(await ask("check_saved_hosts", asked, { signal: leaving.signal })));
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
            onChange={(profile) => setAsked({ profile })}
          />
        )}
        <span class="grow" />
        <Button icon={RefreshCw} disabled={action.busy} onClick={() => setAsked({ ...asked })}>
          {action.busy ? "Checking…" : "Check again"}
        </Button>
      </div>
      <Refusal action={action} />
      {found?.hosts.map((host) => <HostFindings key={host.name} host={host} onFixed={() => setAsked({})} />)}
    </Group>
  );
}

function HostFindings({ host, onFixed }: { host: Findings["hosts"][number]; onFixed: () => void }): VNode {
  const { name, status, version, devices = [], blocked, reasons = [], warnings = [], offers = [], substitutes = {} } =
    host;
  const facts = [version && `ComfyUI ${version}`, ...devices].filter(Boolean).join(" · ");
  return (
    <div class="listing findings-list">
      <header>
        <h3 class="grow clip">{host.rehearsal ? "Rehearsal host" : name}</h3>
        <span class={`badge ${STATUS[status].tone}`}>{STATUS[status].text}</span>
      </header>
      {facts && <p class="dim">{facts}</p>}
      {blocked && <p>It cannot make {blocked.join(", ")}.</p>}
      {[...reasons, ...warnings, ...offers].map((notice) => (
        <p key={notice.text} class={reasons.includes(notice) ? STATUS[status].tone : undefined}>
          <span class="dot" />
          <span class="grow">{notice.text}</span>
          {notice.remedy && "call" in notice.remedy && <FixButton notice={notice} onUsed={onFixed} />}
        </p>
      ))}
      {Object.entries(substitutes).map(([wanted, loaded]) => (
        <p key={wanted} class="dim">Loads {loaded} for {wanted}.</p>
      ))}
    </div>
  );
}
