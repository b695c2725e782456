import { setTimeout as sleep } from "node:timers/promises";
import { connectHost } from "../../comfy/mod.ts";
import type { RehearsalOptions } from "../../comfy/rehearsal/mod.ts";
import type { RenderRequest } from "../../core/render/render_request.ts";
import type { Renderer, RenderEvent, RenderOutput, RenderStatus, Ticket } from "../../core/render/renderer.ts";
import { startFaultyHost } from "../support/faults.ts";
import { tempFolder } from "../support/temp_folder.ts";

export const NEVER = new AbortController().signal;

/** A Renderer on a host that can be made to fail, and a folder for files. */
export async function startRenderer(options: RehearsalOptions = {}) {
  const stack = new AsyncDisposableStack();
  const folder = stack.use(await tempFolder()).path;
  const host = stack.use(await startFaultyHost({ readyMade: true, ...options }));
  const connect = () => connectHost({ name: "gpu", url: host.url });
  return { host, folder, connect, renderer: connect(), [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

export async function send(
  renderer: Renderer,
  request: RenderRequest,
  key: string = crypto.randomUUID(),
): Promise<Ticket> {
  return await (await renderer.prepare(request, key, NEVER)).submit(NEVER);
}

/** Polls until the render is neither waiting nor running. */
export async function outcome(renderer: Renderer, ticket: Ticket): Promise<RenderStatus> {
  while (true) {
    const status = await renderer.status(ticket, NEVER);
    if (status.state !== "waiting" && status.state !== "running") return status;
    await sleep(10);
  }
}

export async function render(renderer: Renderer, request: RenderRequest): Promise<RenderOutput> {
  const status = await outcome(renderer, await send(renderer, request));
  if (status.state !== "done") throw new Error(`${request.slate} ended as ${JSON.stringify(status)}`);
  return status.output;
}

/** Collects a Renderer's events until it is disposed of. */
export function listenTo(renderer: Renderer) {
  const events: RenderEvent[] = [];
  const watching = new AbortController();
  renderer.watch((event) => events.push(event), watching.signal);
  return { events, [Symbol.dispose]: () => watching.abort() };
}

/** Notices as an agent reads them. */
export function messages(notices: readonly { message: string }[]): string[] {
  return notices.map(({ message }) => message);
}
