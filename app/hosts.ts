import { connectHost } from "../comfy/mod.ts";
import type { Renderer } from "../core/render/renderer.ts";
import { type AppSettings, distinctHosts } from "../core/studio/app_settings.ts";
import { readHostSecrets } from "./host_secrets.ts";

export interface Hosts {
  readonly renderers: readonly Renderer[];
  stop(): Promise<void>;
}

/** The hosts that the settings name. Rehearsal stands in for all of them, and only when it was chosen. */
export async function startHosts({ hosts, rehearsal, spoil }: AppSettings, configFolder: string): Promise<Hosts> {
  if (rehearsal) {
    const { startRehearsalHost } = await import("../comfy/rehearsal/mod.ts");
    const host = await startRehearsalHost({ spoil });
    return { renderers: [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })], stop: () => host.stop() };
  }
  return { renderers: connectHosts(hosts, configFolder), stop: async () => {} };
}

export function connectHosts(hosts: AppSettings["hosts"], configFolder: string): Renderer[] {
  const secrets = readHostSecrets(configFolder);
  return distinctHosts(hosts).map(({ url, api, jobs_at_once, auth_env }) =>
    connectHost({ name: url, url, api, concurrency: jobs_at_once, secret: secrets[url], variable: auth_env })
  );
}
