import { join } from "node:path";
import { connectHost } from "../../comfy/mod.ts";
import { type Colour, colourAt, flat } from "../image/pictures.ts";
import { type FaultyHost, startFaultyHost } from "../support/faults.ts";
import { type Crew, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";

/** A planned film on a host that passes for a real one, so that a test can see what it was sent. */
export async function startArtDepartment(script?: string) {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(await startFaultyHost({ readyMade: true }));
  const studio = stack.use(
    await startFilm("planned", { script, renderers: [connectHost({ name: "gpu", url: host.url })] }),
  );
  const owned = stack.move();
  return { ...studio, host, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

export async function colourFile({ folder }: Crew, colour: Colour, width?: number, height?: number): Promise<string> {
  return await folder.write(`${crypto.randomUUID()}.png`, await flat(colour, width, height).png().toBuffer());
}

/** Imports a picture of one colour into a Tile, and gives the version's id. */
export async function importColour(crew: Crew, target: object, colour: Colour): Promise<string> {
  return (await crew.call("import_tile_image", { ...target, path: await colourFile(crew, colour) })).version;
}

export async function lockColour(crew: Crew, owner: string, colour: Colour, tile?: string): Promise<string> {
  const version = await importColour(crew, { owner, tile }, colour);
  await crew.call("lock_reference_set", { owner });
  return version;
}

export async function setOf({ call }: Pick<Crew, "call">, owner: string, lighting?: string): Promise<Json> {
  return (await call("get_reference_sets", { owner, lighting })).sets[0];
}

/** The colours of the pictures in the last graph that a host was sent, in the order it loads them. */
export function coloursSent(host: FaultyHost): Promise<Colour[]> {
  const loaders = Object.values(host.jobs.at(-1)!.graph).filter((node) => node.class_type === "LoadImage");
  return Promise.all(loaders.map((node) => colourAt(join(host.folder, "input", String(node.inputs.image)), 0.5, 0.5)));
}
