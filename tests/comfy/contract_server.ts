// deno-lint-ignore-file no-explicit-any -- replies are asserted on, not trusted
import { type RehearsalOptions, startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { until } from "../support/faults.ts";

/** Names a real ComfyUI to hold to the contract instead of the rehearsal host. `deno task test:comfy` sets it. */
export const REAL_SERVER = Deno.env.get("SECOND_UNIT_CONTRACT_URL");

export interface TestNode {
  class_type: string;
  inputs: Record<string, unknown>;
  _meta?: object;
}
export type TestGraph = Record<string, TestNode>;

/** The server under contract. `options` apply only when that is the rehearsal host. */
export async function contractServer(options: RehearsalOptions = {}) {
  const host = REAL_SERVER ? undefined : await startRehearsalHost(options);
  return { ...wire(REAL_SERVER ?? host!.url), [Symbol.asyncDispose]: async () => await host?.stop() };
}

/** ComfyUI's routes with nothing in between, so that what is tested is the server and not our client. */
export function wire(url: string) {
  // Each test has a folder of its own on a server that outlives it.
  const folder = `second_unit_contract/${crypto.randomUUID()}`;

  async function request(path: string, init?: RequestInit): Promise<{ status: number; body: any }> {
    const response = await fetch(url + path, init);
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }
  const get = async (path: string) => (await request(path)).body;
  const post = (path: string, body: object = {}) => request(path, { method: "POST", body: JSON.stringify(body) });
  const submit = (prompt: TestGraph, fields: object = {}) => post("/prompt", { prompt, ...fields });

  async function ended(id: string) {
    await until(async () => id in await get(`/history/${id}`));
    return (await get(`/history/${id}`))[id];
  }

  return {
    url,
    folder,
    request,
    get,
    post,
    submit,
    ended,
    /** Submits a graph that must be accepted, and gives its history entry. */
    async run(graph: TestGraph, fields: object = {}) {
      const { status, body } = await submit(graph, fields);
      if (status !== 200) throw new Error(`Refused: ${JSON.stringify(body)}`);
      return await ended(body.prompt_id);
    },
    upload(name: string, content: string | Uint8Array, fields: Record<string, string> = {}) {
      const body = new FormData();
      body.set("image", new File([content as BlobPart], name));
      for (const [field, value] of Object.entries({ subfolder: folder, ...fields })) body.set(field, value);
      return request("/upload/image", { method: "POST", body });
    },
    async view(file: Record<string, string>, headers: HeadersInit = {}) {
      const response = await fetch(`${url}/view?${new URLSearchParams(file)}`, { headers });
      return { status: response.status, headers: response.headers, bytes: await response.bytes() };
    },
    /** Opens a socket and waits for its greeting. */
    async listen(clientId: string = crypto.randomUUID()) {
      const socket = new WebSocket(`${url.replace(/^http/, "ws")}/ws?clientId=${clientId}`);
      const messages: { type: string; data: any }[] = [];
      const closed = new Promise((resolve) => socket.onclose = resolve);
      socket.onmessage = ({ data }) => typeof data === "string" && messages.push(JSON.parse(data));
      await until(() => messages.length > 0);
      const close = async () => void await (socket.close(), closed);
      return { clientId, messages, socket, close, [Symbol.asyncDispose]: close };
    },
  };
}

export function node(class_type: string, inputs: Record<string, unknown>): TestNode {
  return { class_type, inputs };
}

/** Graphs that need no model files, so that any ComfyUI can really run them. */
export function imageGraph(folder: string): TestGraph {
  return {
    image: node("EmptyImage", { width: 96, height: 64, batch_size: 1, color: 255 }),
    save: node("SaveImage", { images: ["image", 0], filename_prefix: `${folder}/still` }),
  };
}

export function videoGraph(folder: string): TestGraph {
  return {
    image: node("EmptyImage", { width: 96, height: 64, batch_size: 22, color: 255 }),
    video: node("CreateVideo", { images: ["image", 0], fps: 24 }),
    save: node("SaveVideo", { video: ["video", 0], filename_prefix: `${folder}/take`, format: "mp4", codec: "h264" }),
  };
}

/** Keeps a real server busy for some seconds, in many short nodes, because it is interrupted only between them. */
export function slowGraph(folder: string): TestGraph {
  const color = Math.floor(Math.random() * 0xffffff);
  const graph: TestGraph = { step0: node("EmptyImage", { width: 256, height: 256, batch_size: 24, color }) };
  for (let step = 1; step <= 200; step++) {
    const size = { width: 256 + 32 * (step % 2), height: 256, crop: "disabled" };
    graph[`step${step}`] = node("ImageScale", { image: [`step${step - 1}`, 0], upscale_method: "lanczos", ...size });
  }
  return { ...graph, save: node("SaveImage", { images: ["step200", 0], filename_prefix: `${folder}/slow` }) };
}
