import { Eye, EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { McpStatus } from "../../../../core/studio/app_controls.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";
import { NumberField } from "./number_field.tsx";
import { Roots } from "./roots.tsx";

const MASK = "•".repeat(24);

export function AgentsTab(): VNode | null {
  const { data: settings } = useQuery("get_app_settings", {}, { tables: [], also: ["app"] });
  const [isTokenShown, showToken] = useState(false);
  const [isRegenerating, setRegenerating] = useState(false);
  const [client, setClient] = useState<string>();
  if (!settings) return null;
  const { mcp, token, setups } = settings;
  const setup = setups.find((each) => each.client === client) ?? setups[0];
  const masked = (text: string): string => isTokenShown ? text : text.replaceAll(token, MASK);
  return (
    <>
      <Group title="MCP" about="How an agent reaches the studio. It listens on this machine only.">
        <div class="row">
          <span class="grow">
            <Toggle
              label="Let agents connect"
              on={mcp.enabled}
              onChange={(mcp_enabled) => call("update_app_settings", { mcp_enabled })}
            />
          </span>
          <Listening {...mcp} />
        </div>
        <div class="mcp-address">
          <NumberField
            label="Port"
            of="machine"
            value={settings.mcp_port}
            onSave={(mcp_port) => call("update_app_settings", { mcp_port })}
          />
          <div class="field">
            <span class="dim">URL</span>
            <div class="row">
              <span class="readout mono grow clip">{mcp.url ?? "Not listening"}</span>
              <CopyButton text={mcp.url ?? ""} disabled={!mcp.url} title="Copy the URL" />
            </div>
          </div>
        </div>
        {mcp.error && (
          <div class="refusal" role="alert">
            <span>{mcp.error.text}</span>
            <Button look="quiet" onClick={() => call("update_app_settings", { mcp_enabled: true })}>Try again</Button>
          </div>
        )}
        <div class="field">
          <span class="dim">Token</span>
          <div class="row">
            <span class="readout mono grow clip">{masked(token)}</span>
            <Button
              icon={isTokenShown ? EyeOff : Eye}
              title={isTokenShown ? "Hide the token" : "Show the token"}
              onClick={() => showToken(!isTokenShown)}
            />
            <CopyButton text={token} title="Copy the token" />
            <Button onClick={() => setRegenerating(true)}>Regenerate…</Button>
          </div>
        </div>
      </Group>
      <Group
        title="Connect a client"
        about="Then ask it to make your film. Where a client needs the token, the copy includes it."
      >
        <div class="row clients" role="group" aria-label="Client">
          {setups.map((each) => (
            <Button
              key={each.client}
              pressed={each === setup}
              onClick={() => setClient(each.client)}
            >
              {each.title}
            </Button>
          ))}
        </div>
        <div class="client-setup">
          <div class="row">
            <span class="grow dim">{setup.where}</span>
            <CopyButton look="primary" text={setup.text}>Copy configuration</CopyButton>
          </div>
          <pre class="mono">{masked(setup.text)}</pre>
        </div>
        {!mcp.enabled && <p class="dim">A client can connect once “Let agents connect” is on.</p>}
      </Group>
      <Roots settings={settings} />
      {isRegenerating && (
        <Dialog
          title="Regenerate the token?"
          onClose={() => setRegenerating(false)}
          confirm={{ label: "Regenerate", danger: true, run: () => call("regenerate_token", {}) }}
        >
          <p>Every connected agent is cut off at once, and needs its configuration copied again. Renders carry on.</p>
        </Dialog>
      )}
    </>
  );
}

function Listening({ url, clients }: Shown<McpStatus>): VNode | null {
  if (!url) return null;
  if (clients.length === 0) return <span class="badge info">Waiting for a client</span>;
  return <span class="badge good">Connected: {clients.join(", ")}</span>;
}
