import { join } from "node:path";

/** A folder that is removed at the end of an `await using` block. */
export async function tempFolder() {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "second-unit-test-" }));
  return {
    path,
    join: (...parts: string[]) => join(path, ...parts),
    async write(name: string, content: string | Uint8Array) {
      await Deno.writeFile(join(path, name), typeof content === "string" ? new TextEncoder().encode(content) : content);
      return join(path, name);
    },
    [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }),
  };
}

export type TempFolder = Awaited<ReturnType<typeof tempFolder>>;
