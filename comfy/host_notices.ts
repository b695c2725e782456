import type { Remedy } from "../notices/fix.ts";
import { defineNotices } from "../notices/notice.ts";

const remedy: Remedy = { label: "Check the hosts", place: { screen: "settings", tab: "hosts" } };

interface Answer {
  readonly host: string;
  readonly status: number;
}

/** `said` is in the host's own words. */
interface Complaint {
  readonly host: string;
  readonly said: string;
}

interface Reason {
  readonly node?: { readonly id: string; readonly type: string };
  readonly said: string;
}

/** What goes wrong on a host, or on the way to it. */
export const hostNotices = defineNotices({
  host_silent: ({ host, isSlow }: { host: string; isSlow: boolean }) => ({
    both: `${host} ${isSlow ? "did not answer in time" : "is not answering"}. ` +
      "Check that it is running and that the address is right.",
    remedy,
  }),
  host_not_comfyui: ({ host, status }: Answer) => ({
    both: `${host} did not answer as ComfyUI does (HTTP ${status}). Check that ComfyUI is running at that address.`,
    remedy,
  }),
  host_not_comfy_api: ({ host, status }: Answer) => ({
    both: `${host} did not answer as the Comfy API v2 does (HTTP ${status}).`,
    remedy,
  }),
  no_credit: (host: string) => ({ both: `The account on ${host} has no credit left. Add some.` }),
  deployment_stopped: (host: string) => ({ both: `The deployment at ${host} is stopped. Start it.` }),
  host_busy: ({ host, said }: Complaint) => ({ both: `${host} is busy: ${said}` }),
  already_submitted: (host: string) => ({ both: `${host} already has this Job.` }),
  input_too_large: ({ host, said }: Complaint) => ({ both: `${host} refused an input as too large: ${said}` }),
  upload_too_large: ({ host, megabytes }: { host: string; megabytes: number }) => ({
    both: `${host} refused an input of ${megabytes} MB as too large. Start ComfyUI with a larger --max-upload-size.`,
  }),
  upload_not_stored: (host: string) => ({
    both: `${host} did not store an input (HTTP 500). ` +
      "If that goes on, check its disk space and any proxy in front of it.",
  }),
  graph_refused: ({ host, reasons }: { host: string; reasons: readonly Reason[] }) => {
    const word = (name: (node: NonNullable<Reason["node"]>) => string): string =>
      `${host} refused the graph. ${
        reasons.map(({ node, said }) => node ? `${name(node)}: ${said}` : said).join("; ")
      }`;
    return { agent: word(({ id, type }) => `${type} (node ${id})`), window: word(({ type }) => type) };
  },
  node_failed: ({ node, said, isModelDamaged }: { node?: string | null; said: string; isModelDamaged: boolean }) => ({
    both: `${node ?? "The render"} failed: ${said}` +
      (isModelDamaged ? ". Its model file is damaged or incomplete: download it again." : ""),
  }),
  stopped_on_host: () => ({ both: "The render was stopped on the host." }),
  nothing_saved: () => ({ both: "The host reported success but saved no file." }),
  empty_output: (host: string) => ({ both: `${host} saved an empty file.` }),
  output_gone: (host: string) => ({ both: `${host} no longer has the file that it saved.` }),
  download_stopped: ({ host, instead, bytes }: { host: string; instead?: string; bytes: number }) => ({
    both: `The download from ${host} ${
      instead ? `gave ${instead} in place of the file` : `stopped after ${bytes} bytes`
    }.`,
  }),
});
