import { textCard } from "../../media/image/mod.ts";
import type { Json, TestClient } from "./mcp_client.ts";
import { startStudio, type StudioOptions } from "./studio.ts";
import type { tempFolder } from "./temp_folder.ts";

/** One Scene, which standard coverage gives three Shots: 1A.1 (the master), 1B.1 (Ada) and 1C.1 (Ben). */
export const TWO_HANDER = `INT. KITCHEN - NIGHT

Ada fills the kettle.

ADA
You came back.

BEN
I forgot my coat.
`;

/** How far a film has come. Each stage includes those before it. */
export type Stage = "planned" | "locked" | "rendered";

/** A client, and somewhere to put the files that it imports. */
export type Crew = Pick<TestClient, "call"> & { folder: Awaited<ReturnType<typeof tempFolder>> };

/** A studio whose film has reached `stage`, on a canvas small enough to render in a moment. */
export async function startFilm(stage: Stage, { script = TWO_HANDER, ...options }: StudioOptions = {}) {
  const studio = await startStudio(options);
  try {
    await planFilm(studio, script);
    if (stage !== "planned") await lockCharacters(studio);
    if (stage === "rendered") await renderTakes(studio);
    return studio;
  } catch (error) {
    await studio[Symbol.asyncDispose]();
    throw error;
  }
}

/** Drafts become 128 × 64 and finals 192 × 96. */
export async function useTinyCanvas({ call }: Pick<Crew, "call">): Promise<void> {
  const [draft, final] = [{ width: 128, height: 64 }, { width: 192, height: 96 }];
  await call("save_generation_profile", { name: "tiny", draft, final, make_default: true });
}

export async function planFilm(crew: Crew, script = TWO_HANDER): Promise<void> {
  await useTinyCanvas(crew);
  await crew.call("import_script", { path: await crew.folder.write("film.fountain", script) });
  await crew.call("plan_coverage", { style: "standard" });
}

/** Gives an owner a face that it has not had before. */
export async function importFace({ call, folder }: Crew, owner: string): Promise<void> {
  const name = crypto.randomUUID();
  const { bytes } = await textCard({ width: 256, height: 256, text: `${owner} ${name}`, format: "png" });
  await call("import_tile_image", { owner, tile: "face", path: await folder.write(`${name}.png`, bytes) });
}

/** Gives an owner a new face and locks it, which makes the Takes that show it stale. */
export async function lockFace(crew: Crew, owner: string): Promise<void> {
  await importFace(crew, owner);
  await crew.call("lock_reference_set", { owner });
}

export async function lockCharacters(crew: Crew): Promise<void> {
  const { entities } = await crew.call("list_entities", { kind: "character" });
  for (const { id } of entities) await lockFace(crew, id);
}

/** Queues Takes (by default one of each Shot that has none), sees them finish, and gives queue_take's answer. */
export async function renderTakes({ call }: Pick<Crew, "call">, args: object = { only_missing: true }): Promise<Json> {
  const queued = await call("queue_take", args);
  await finishJobs({ call }, queued.job_ids);
  return queued;
}

/** Waits for Jobs (by default all), and throws unless they all finish. */
export async function finishJobs({ call }: Pick<Crew, "call">, job_ids?: readonly string[]): Promise<Json> {
  const waited = await call("wait_for_jobs", { job_ids, timeout_seconds: 300 });
  if (waited.outcome !== "finished") throw new Error(`The Jobs did not finish: ${JSON.stringify(waited)}`);
  return waited;
}

export async function takeOf({ call }: Pick<Crew, "call">, label: string): Promise<Json> {
  return (await call("get_takes", { takes: [label] })).takes[0];
}
