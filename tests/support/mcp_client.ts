import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Buffer } from "node:buffer";

/** A tool's result as a client gets it: JSON of a shape that the test itself asserts. */
export type Json = ReturnType<typeof JSON.parse>;

export interface CallOptions {
  signal?: AbortSignal;
  onprogress?: (progress: { progress: number; total?: number; message?: string }) => void;
}

export type TestClient = Awaited<ReturnType<typeof connectClient>>;

/** A real MCP client. It speaks revision 2026-07-28 unless `era` is `legacy`. */
export async function connectClient(url: string, token: string, { era = "modern", name = "test-client" } = {}) {
  const client = new Client({ name, version: "1" }, era === "modern" ? { versionNegotiation: { mode: "auto" } } : {});
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));

  const raw = (name: string, args: object = {}, options?: CallOptions): Promise<Json> =>
    client.callTool({ name, arguments: { ...args } }, { timeout: 900_000, ...options });

  async function succeed(name: string, args?: object, options?: CallOptions) {
    const result = await raw(name, args, options);
    if (result.isError) throw new Error(`${name} failed: ${result.content[0].text}`);
    return result;
  }

  return {
    client,
    /** The whole MCP result. */
    raw,
    /** The structured result; throws on a tool error. */
    call: async (name: string, args?: object, options?: CallOptions): Promise<Json> =>
      (await succeed(name, args, options)).structuredContent,
    /** The `{kind, message, valid}` of a call that must fail. */
    async fail(name: string, args?: object): Promise<{ kind: string; message: string; valid?: string[] }> {
      const result = await raw(name, args);
      if (!result.isError) throw new Error(`${name} should have failed, but gave ${result.content[0].text}`);
      return result.structuredContent.error;
    },
    /** The pictures of a result, and the facts beside them. */
    async view(name: string, args?: object): Promise<{ facts: Json; images: Buffer[] }> {
      const [text, ...images] = (await succeed(name, args)).content;
      return { facts: JSON.parse(text.text), images: images.map((image: Json) => Buffer.from(image.data, "base64")) };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}
