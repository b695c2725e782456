import type { VNode } from "preact";
import { counted } from "../parts/wording.ts";
import { connection } from "../studio/news.ts";
import { useWindow, type WindowState } from "../studio/window_state.ts";
import { UnsavedDrafts } from "./unsaved_drafts.tsx";

interface Status {
  tone?: "good" | "warn" | "bad" | "info";
  text: string;
}

export function StatusBar(): VNode {
  const { mcp, hosts, queue, rehearsal } = useWindow();
  return (
    <footer class={connection.value === "lost" ? "status-bar outdated" : "status-bar"}>
      <Item href="/settings/agents" {...mcpStatus(mcp)} />
      {!rehearsal && <Item href="/settings/hosts" {...hostStatus(hosts)} />}
      {queue && <Item href="/queue" {...queueStatus(queue)} />}
      <span class="grow" />
      <UnsavedDrafts />
      {rehearsal && <a class="badge rehearsal" href="/settings/hosts">Rehearsal: stand-in media, no GPU</a>}
    </footer>
  );
}

function Item({ href, tone, text }: Status & { href: string }): VNode {
  return (
    <a class="row" href={href}>
      <span class={`dot ${tone ?? ""}`} />
      <span class="clip">{text}</span>
    </a>
  );
}

function mcpStatus({ enabled, error, clients }: WindowState["mcp"]): Status {
  if (error) return { tone: "bad", text: "MCP could not start" };
  if (!enabled) return { text: "MCP off" };
  if (clients.length === 0) return { tone: "info", text: "MCP on, no client" };
  return { tone: "good", text: `MCP on: ${clients.join(", ")}` };
}

function hostStatus(hosts: WindowState["hosts"]): Status {
  if (hosts.length === 0) return { tone: "warn", text: "No host" };
  const all = counted(hosts.length, "host");
  const troubled = hosts.filter((host) => host.health === "offline" || host.trouble).length;
  if (troubled > 0) {
    return { tone: troubled === hosts.length ? "bad" : "warn", text: `${troubled} of ${all} unavailable` };
  }
  return hosts.every((host) => host.health === "online") ? { tone: "good", text: `${all} online` } : { text: all };
}

function queueStatus({ running, queued, failed, paused }: NonNullable<WindowState["queue"]>): Status {
  const parts = [
    paused && "paused",
    running && `${running} running`,
    queued && `${queued} waiting`,
    failed && `${failed} failed`,
  ];
  const text = `Queue ${parts.filter(Boolean).join(", ") || "idle"}`;
  if (failed > 0) return { tone: "bad", text };
  if (paused) return { tone: "warn", text };
  return { tone: running > 0 ? "info" : undefined, text };
}
