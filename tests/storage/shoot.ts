import { resolve } from "node:path";
import { connectHost } from "../../comfy/mod.ts";
import { paint } from "../../media/image/canvas.ts";
import { startFaultyHost } from "../support/faults.ts";
import { finishJobs, renderTakes, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";

/** A planned film on a tiny canvas, with short ways to fill its first Shot and to purge. */
export async function startShoot() {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(await startFaultyHost({ readyMade: true }));
  const renderers = [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })];
  const studio = stack.use(await startFilm("planned", { renderers }));
  const shot = "1A.1";

  /** Oldest first, each with its master's path if it has one. */
  async function takes(): Promise<Json[]> {
    return (await studio.call("get_takes", { shot })).takes.map((take: Json) => {
      const master = take.renditions?.[0]?.master;
      return { ...take, master: master && resolve(studio.projectFolder, master) };
    });
  }

  async function picture(colour: string): Promise<string> {
    return await studio.folder.write(
      `${colour.slice(1)}.png`,
      (await paint({ width: 224, height: 128 }, colour, [])).bytes,
    );
  }

  const owned = stack.move();
  return {
    ...studio,
    host,
    shot,
    settle: () => finishJobs(studio),
    takes,
    picture,
    async render(count: number): Promise<Json[]> {
      await renderTakes(studio, { shots: [shot], count, allow_unlocked: true });
      return (await takes()).slice(-count);
    },
    async importTile(colour: string, tile = "face"): Promise<string> {
      return (await studio.call("import_tile_image", { owner: "Ada", tile, path: await picture(colour) })).version;
    },
    async purge(choice: object): Promise<Json> {
      const { plan } = await studio.filmmaker("plan_purge", choice);
      return await studio.filmmaker("purge", { ...choice, plan });
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
