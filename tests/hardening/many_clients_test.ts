import { expect } from "expect";
import { startFilm } from "../support/films.ts";
import { connectClient, type Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { startProcess } from "../support/studio_process.ts";
import { plainPicture } from "../support/whole_film.ts";

const FIELDS = ["age", "gender", "build", "face", "hair", "skin", "marks", "voice"];
const ROUNDS = 3;

Deno.test("eight clients that edit the same records at once lose no update", async () => {
  await using stack = new AsyncDisposableStack();
  const studio = stack.use(await startFilm("locked"));
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1A.1"] });
  const stepsBefore = (await studio.call("get_history", { limit: 200 })).steps.length;

  const versions: string[] = [];
  await Promise.all(FIELDS.map(async (field, index) => {
    const era = index % 2 === 0 ? "modern" : "legacy";
    const { call } = stack.use(await connectClient(studio.url, studio.token, { era, name: field }));
    await call("update_reference_set", { owner: "Ben", add_tiles: [field.repeat(2)] });
    for (let round = 1; round <= ROUNDS; round++) {
      await call("update_entity", { entity: "Ada", identity: { [field]: `${field} ${round}` } });
      await call("update_take", { take: "1A-1", note: `${field} ${round}` });
      // An import does slow work between its checks and its commit.
      const path = await plainPicture(studio.folder, `#00${index}00${round}`);
      versions.push((await call("import_tile_image", { owner: "Ben", tile: field.repeat(2), path })).version);
      await call("queue_take", { shots: ["1B.1"], request_key: `round ${round}` });
    }
  }));
  await studio.app.studio.close();
  await studio.call("open_project", { path: studio.projectFolder });

  const { identity } = await studio.call("get_entity", { entity: "Ada" });
  expect(identity).toEqual(Object.fromEntries(FIELDS.map((field) => [field, `${field} ${ROUNDS}`])));
  const [{ notes }] = (await studio.call("get_takes", { shot: "1A.1" })).takes;
  expect(new Set(notes.map((note: Json) => note.text)).size).toBe(FIELDS.length * ROUNDS);
  for (const [index, field] of FIELDS.entries()) {
    const tile = JSON.stringify(await studio.call("get_reference_sets", { owner: "Ben", tile: field.repeat(2) }));
    expect([index, versions.filter((id) => tile.includes(`"${id}"`)).length]).toEqual([index, ROUNDS]);
  }
  expect((await studio.call("get_takes", { shot: "1B.1" })).takes).toHaveLength(ROUNDS);
  const { steps } = await studio.call("get_history", { limit: 200 });
  expect(steps.length - stepsBefore).toBe(FIELDS.length * (1 + 3 * ROUNDS));
});

Deno.test("a Take or Shot that is deleted while Takes of it are being queued gives a conflict", async () => {
  await using studio = await startFilm("locked");
  await studio.call("control_queue", { action: "pause" });
  const { job_ids } = await studio.call("queue_take", { shots: ["1A.1"] });
  await studio.call("control_queue", { action: "cancel", job_ids });

  // A call made this way runs up to its first write of a file before the next one starts.
  const outcomes = await Promise.allSettled([
    studio.filmmaker("reroll_takes", { takes: ["1A-1"] }),
    studio.filmmaker("queue_take", { shots: ["1B.1"] }),
    studio.filmmaker("delete_failed_takes", { takes: ["1A-1"] }),
    studio.filmmaker("delete_coverage", { shots: ["1B.1"] }),
  ]);

  const [conflict, done] = [{ reason: { kind: "conflict" } }, { status: "fulfilled" }];
  expect(outcomes).toMatchObject([conflict, conflict, done, done]);
  expect((await studio.call("get_queue")).counts.queued).toBe(0);
});

Deno.test("a second process is refused a Project, and has it once the first is killed", async () => {
  await using second = await startStudio({ project: false });
  const path = second.projectFolder;
  await using first = await startProcess(second.folder.join("other config"));
  await first.call("create_project", { path, title: "First" });

  expect(await second.fail("open_project", { path })).toMatchObject({
    kind: "conflict",
    message: expect.stringContaining("open in another Second Unit process"),
  });
  await first.call("update_project", { author: "Still writing" });
  await first.kill();
  expect((await second.call("open_project", { path })).project).toMatchObject({ author: "Still writing" });
});
