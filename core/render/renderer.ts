import type { Notice } from "../../notices/notice.ts";
import type { ModelFile } from "../film/coverage/video_model.ts";
import type { FailureCause } from "../model/job.ts";
import type { RenderNeeds, RenderRequest } from "./render_request.ts";

/**
 * One host, as the Render queue sees it. A Renderer only translates: it neither retries nor remembers Jobs, and every
 * call ends in bounded time. Calls reject with a `RenderError`.
 */
export interface Renderer {
  /** Stays the same across restarts and holds no secret: a URL, or `rehearsal`. */
  readonly name: string;
  /** All it makes is stand-in media. */
  readonly rehearsal: boolean;
  /** How many Jobs it renders side by side. */
  readonly jobsAtOnce: number;

  /** Resolves if the host answers. Cheap enough to call every few seconds. */
  ping(signal: AbortSignal): Promise<void>;
  /** Each node or model file that the host lacks for such work; empty when it is ready. */
  lacks(needs: RenderNeeds, signal: AbortSignal): Promise<Notice[]>;
  /** What the host is and offers, and how it would meet these needs. */
  survey(needs: readonly RenderNeeds[], signal: AbortSignal): Promise<HostSurvey>;
  /** Uploads the inputs that the host does not have yet and builds the graph, whose output is named after `key`. */
  prepare(request: RenderRequest, key: string, signal: AbortSignal): Promise<PreparedRender>;
  /** Asks the host. This is the truth; events only say when to ask. */
  status(ticket: Ticket, signal: AbortSignal): Promise<RenderStatus>;
  /** The file saved under the ticket's key by a render that the host no longer remembers. */
  findOutput(ticket: Ticket, media: "video" | "image", signal: AbortSignal): Promise<RenderOutput | undefined>;
  /**
   * Writes the output to `path`, or rejects: with `no_output` only on the host's own word that the file is gone. Errors
   * of the local disk pass through as they are.
   */
  download(output: RenderOutput, path: string, signal: AbortSignal): Promise<Download>;
  /** Takes it out of the host's queue if it is still waiting, and never stops it once it has started. */
  withdraw(ticket: Ticket, signal: AbortSignal): Promise<void>;
  /** Stops this render, waiting or running, and nobody else's. */
  cancel(ticket: Ticket, signal: AbortSignal): Promise<void>;
  /** Asks the host to unload its models before its next render. */
  freeMemory(signal: AbortSignal): Promise<void>;
  /** Reports events, reconnecting as needed, until `signal` aborts. Any event may be missed. */
  watch(listener: (event: RenderEvent) => void, signal: AbortSignal): void;
}

export interface HostSurvey {
  readonly version?: string;
  readonly devices: readonly string[];
  readonly warnings: readonly Notice[];
  /** What it lacks for each of the needs, in their order. */
  readonly lacks: readonly (readonly Notice[])[];
  /** For each model file that the host keeps under another name, the file it would load. */
  readonly substitutes: Readonly<Record<string, string>>;
  /** What a profile can choose from. Absent when the host does not say. */
  readonly choices?: Readonly<Record<ChoiceList, readonly string[]>>;
  /** It lists the attention that a profile's `fast_attention` asks for. */
  readonly fastAttention?: boolean;
  /** How it describes the nodes that the needs use. Only the catalogue reads it. */
  readonly nodeList?: unknown;
}

export type ChoiceList = ModelFile["kind"] | "loras" | "samplers" | "schedulers";

export interface PreparedRender {
  /** Sends it once. After an `offline` error the host may or may not have it: ask `status`. */
  submit(signal: AbortSignal): Promise<Ticket>;
}

/** Names one render on one host. */
export interface Ticket {
  /** A lower-case UUID, stored before anything is sent. */
  readonly key: string;
  /** The host's own id, where it does not take ours. Absent when the reply to the submit was lost. */
  readonly remoteId?: string;
}

export type RenderStatus =
  | { readonly state: "waiting" }
  | { readonly state: "running"; readonly progress?: RenderProgress }
  /** `milliseconds` is the host's own measure of the render, without the wait before it. */
  | { readonly state: "done"; readonly output: RenderOutput; readonly milliseconds?: number }
  /** Success without a file is `no_output`. */
  | { readonly state: "failed"; readonly cause: FailureCause; readonly notice: Notice }
  /** The host has never heard of it, or has forgotten. */
  | { readonly state: "unknown" };

export interface RenderOutput {
  /** With its dot: `.mp4`. */
  readonly extension: string;
  /** Where the host keeps it, in the Renderer's own terms. */
  readonly location: string;
  /** Its size, where the host lists that. */
  readonly bytes?: number;
}

export interface Download {
  /** It has the size that the host itself stated. Otherwise only its content can tell whether all of it came. */
  readonly isExact: boolean;
}

/** How far the current stage has come. Stages such as loading a model have no steps. */
export interface RenderProgress {
  readonly stage?: string;
  readonly step?: number;
  readonly steps?: number;
}

export type RenderEvent =
  | { readonly type: "started"; readonly key: string }
  | { readonly type: "progress"; readonly key: string; readonly progress: RenderProgress }
  /** Its status is now final. */
  | { readonly type: "ended"; readonly key: string }
  /** The event stream opened or dropped, so the host may have restarted. */
  | { readonly type: "connection" };

/**
 * `offline`: no answer, a cut one, or one that is not the host's. `busy`: the host's queue is full, so try later. `denied`: a bad key or no
 * credit, which no Job can get past. Any other fault is the Job's own.
 */
export type RenderFault = "offline" | "busy" | "denied" | FailureCause;

export class RenderError extends Error {
  override readonly name = "RenderError";
  /** Nothing has said that the request is over, so it may still reach the host. */
  readonly mayYetArrive: boolean;

  constructor(
    readonly fault: RenderFault,
    readonly notice: Notice,
    options?: ErrorOptions & { mayYetArrive?: boolean },
  ) {
    super(notice.message, options);
    this.mayYetArrive = options?.mayYetArrive ?? false;
  }
}
