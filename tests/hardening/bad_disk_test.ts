import { expect } from "expect";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { ReadyCall } from "../../core/commands/command.ts";
import { startFaultyHost, until } from "../support/faults.ts";
import { finishJobs } from "../support/films.ts";
import type { TestClient } from "../support/mcp_client.ts";
import { FROM_CHECKOUT, startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";
import { beeps, plainPicture, WHOLE_SCRIPT } from "../support/whole_film.ts";
import { storedReleases, unpackRelease } from "../releases/release.ts";

const works = (program: string, ...args: string[]): boolean => spawnSync(program, args).status === 0;

/** Root ignores permissions unless it gives up the capability to. */
const HELD_TO_PERMISSIONS = Deno.uid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] : ["env"];

function testWhere(possible: boolean, need: string, name: string, fn: () => Promise<void>): void {
  Deno.test({ name: possible ? name : `${name} (skipped: needs ${need})`, ignore: !possible, fn });
}

async function serveFilm(folder: TempFolder, wrapper: readonly string[]) {
  const path = unpackRelease(storedReleases().at(-1)!, folder.join("film"));
  const command = [...wrapper, ...FROM_CHECKOUT];
  return await startProcess(folder.join("config"), ["--rehearsal", "--project", path], { command });
}

/** One call for each way that a file comes to be written. */
async function fileWrites(folder: TempFolder): Promise<ReadyCall[]> {
  const path = await plainPicture(folder, "#abcdef");
  const calls: [string, object][] = [
    ["import_tile_image", { owner: "Ada", tile: "full", path }],
    ["import_keyframe", { shot: "1A.1", anchor: "end", take: "1A-1", frame: "last" }],
    ["import_performance", { scene: "2", path: await beeps(folder) }],
    ["view_image", { image: "version_1", save_to: folder.join("film", "exports", "face.png") }],
    ["export_edit_package", { codec: "source", scenes: ["1"] }],
    ["render_animatic", { scenes: ["2"] }],
    ["queue_take", { shots: ["1B.1"] }],
    ["create_project", { path: folder.join("other", "film") }],
  ];
  return calls.map(([tool, args]) => ({ tool, arguments: { ...args } }));
}

async function expectEachRefused(studio: TestClient, calls: readonly ReadyCall[], cause: RegExp): Promise<void> {
  const state = async () => [await studio.call("get_history"), await studio.call("get_takes")];
  const before = await state();
  const errors: Record<string, unknown> = {};
  for (const { tool, arguments: args } of calls) errors[tool] = await studio.fail(tool, args);
  const refusal = { kind: "refused", message: expect.stringMatching(cause) };
  expect(errors).toEqual(Object.fromEntries(calls.map(({ tool }) => [tool, refusal])));
  expect(await state()).toEqual(before);
}

testWhere(works("prlimit", "--version"), "prlimit", "a full disk fails each write and nothing else", async () => {
  await using folder = await tempFolder();
  // With the signal ignored, a write past the limit fails as one on a full disk does.
  await using studio = await serveFilm(folder, ["sh", "-c", `trap '' XFSZ; exec "$@"`, "sh"]);
  const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${studio.pid}`, `--fsize=${bytes}:`]);
  const calls = [
    { tool: "update_project", arguments: { style: "Grainy" } },
    { tool: "undo", arguments: {} },
    { tool: "import_script", arguments: { path: await folder.write("new.fountain", `${WHOLE_SCRIPT}\nHe goes.\n`) } },
    ...await fileWrites(folder),
  ];

  limitFiles("100");
  await expectEachRefused(studio, calls, /disk/);
  expect(readdirSync(folder.join("film", "exports"))).toEqual([]);
  limitFiles("unlimited");
  for (const call of calls) await studio.call(call.tool, call.arguments);
});

testWhere(works("prlimit", "--version"), "prlimit", "a Take that arrives on a full disk is not lost", async () => {
  await using folder = await tempFolder();
  const filled = Promise.withResolvers<void>();
  await using host = await startFaultyHost({ readyMade: true, whileSampling: () => filled.promise });
  const path = unpackRelease(storedReleases().at(-1)!, folder.join("film"));
  const command = ["sh", "-c", `trap '' XFSZ; exec "$@"`, "sh", ...FROM_CHECKOUT];
  await using studio = await startProcess(folder.join("config"), ["--comfy", host.url, "--project", path], { command });
  const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${studio.pid}`, `--fsize=${bytes}:`]);
  await studio.call("control_queue", { action: "resume" });
  await until(() => host.jobs.some((job) => job.state === "running"));

  limitFiles("100");
  filled.resolve();
  const waited = await studio.call("wait_for_jobs", { timeout_seconds: 120 });
  expect([waited.outcome, JSON.stringify(waited)]).toEqual(["paused", expect.stringMatching(/disk/)]);
  limitFiles("unlimited");
  await studio.call("control_queue", { action: "resume" });
  await finishJobs(studio);

  expect((await studio.call("get_takes", { takes: ["2A-2"] })).takes).toMatchObject([{ status: "finished" }]);
  expect(host.jobs).toHaveLength(1);
});

testWhere(
  Deno.build.os !== "windows" && works(HELD_TO_PERMISSIONS[0], ...HELD_TO_PERMISSIONS.slice(1), "true"),
  "chmod, and as root setpriv",
  "a read-only folder fails each write to it and nothing else",
  async () => {
    await using folder = await tempFolder();
    await using studio = await serveFilm(folder, HELD_TO_PERMISSIONS);
    const calls = await fileWrites(folder);
    const locked = unpackRelease(storedReleases().at(-1)!, join(folder.path, "other", "locked"));
    calls.push({ tool: "open_project", arguments: { path: locked } });
    const chmod = (mode: string) => execFileSync("chmod", ["-R", mode, folder.join("film"), folder.join("other")]);

    chmod("a-w");
    try {
      await expectEachRefused(studio, calls, /permission/i);
    } finally {
      chmod("u+w");
    }
    for (const call of calls) await studio.call(call.tool, call.arguments);
  },
);
