import { makeWorkFolder } from "../../media/work_folder.ts";
import type { Graph } from "./graph.ts";
import type { HostFile } from "./host_files.ts";
import type { HostJob } from "./host_job.ts";
import type { RehearsalOptions, RehearsalSettings } from "./host_options.ts";
import { HostState } from "./host_state.ts";
import { comfyRoutes } from "./routes.ts";
import type { Refusal } from "./validate_graph.ts";

export type { Graph, HostJob, RehearsalOptions, RehearsalSettings };
export type { NodeSchemas } from "./node_schema.ts";
export { STOCK_MODELS } from "./stock_models.ts";

/** A ComfyUI server with no models behind it: it checks graphs, and answers them with labelled stand-ins. */
export interface RehearsalHost extends AsyncDisposable {
  readonly url: string;
  /** Holds `input/` and `output/`. */
  readonly folder: string;
  /** Every graph accepted, every graph refused and every upload, in order. A restart does not clear these. */
  readonly jobs: readonly HostJob[];
  readonly refused: readonly (Refusal & { graph: Graph })[];
  readonly uploads: readonly HostFile[];
  configure(settings: RehearsalSettings): void;
  /** Loses the queue, history, cache and sockets, and keeps the files. */
  restart(): void;
  stop(): Promise<void>;
}

/** Starts a rehearsal host on a loopback port. */
export async function startRehearsalHost(options: RehearsalOptions = {}): Promise<RehearsalHost> {
  const { port = 0, folder: keptFolder, ...settings } = options;
  const temporary = keptFolder ? undefined : await makeWorkFolder();
  const folder = temporary?.path ?? keptFolder!;
  const state = new HostState(folder, settings);
  const server = Deno.serve({ hostname: "127.0.0.1", port, onListen: () => {} }, comfyRoutes(state).fetch);

  let stopped: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    await Promise.all([state.forget(), server.shutdown()]);
    // A request that was under way may have queued one more job.
    await state.forget();
    await temporary?.[Symbol.asyncDispose]();
  };
  const stop = (): Promise<void> => stopped ??= shutDown();
  return {
    url: `http://127.0.0.1:${server.addr.port}`,
    folder,
    jobs: state.jobs,
    refused: state.refused,
    uploads: state.uploads,
    configure: (changes) => void Object.assign(settings, changes),
    restart: () => void state.forget(),
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
