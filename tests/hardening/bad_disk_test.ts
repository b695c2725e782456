import { expect } from "expect";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import type { ReadyCall } from "../../notices/fix.ts";
import { startFaultyHost } from "../support/faults.ts";
import { finishJobs } from "../support/films.ts";
import type { TestClient } from "../support/mcp_client.ts";
import { FROM_CHECKOUT, startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";
import { beeps, plainPicture } from "../support/whole_film.ts";
import { unpackRelease } from "../releases/release.ts";

const works = (...[program, ...args]: string[]): boolean => spawnSync(program, args).status === 0;

/** A real way to stop a process from writing, and to let it again. */
interface Mishap {
  readonly name: string;
  /** What the studio is run through. */
  readonly wrapper: readonly string[];
  /** What this system lacks for it, if anything. */
  readonly lacking?: string;
  readonly cause: RegExp;
  /** Calls that write only to the database. */
  readonly edits: readonly [string, object][];
  set(broken: boolean, pid: number, folders: readonly string[]): void;
}

/** Root ignores permissions unless it gives up the capability to. */
const HELD_TO_PERMISSIONS = Deno.uid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] : ["env"];

const MISHAPS: readonly Mishap[] = [
  {
    name: "a full disk",
    // With the signal ignored, a write past the limit fails as one on a full disk does.
    wrapper: ["sh", "-c", `trap '' XFSZ; exec "$@"`, "sh"],
    lacking: works("prlimit", "--version") ? undefined : "prlimit",
    cause: /disk/,
    edits: [["update_project", { style: "Grainy" }], ["undo", {}], ["queue_take", { shots: ["1B.1"] }]],
    set: (broken, pid) => void execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${broken ? 100 : "unlimited"}:`]),
  },
  {
    name: "a read-only folder",
    wrapper: HELD_TO_PERMISSIONS,
    lacking: Deno.build.os !== "windows" && works(...HELD_TO_PERMISSIONS, "true") ? undefined : "chmod or setpriv",
    cause: /permission/i,
    // A database that is already open can still be written.
    edits: [],
    set(broken, _, folders) {
      const options = { encoding: "utf8", env: { ...Deno.env.toObject(), LC_ALL: "C" } } as const;
      const { error, stderr } = spawnSync("chmod", ["-R", broken ? "a-w" : "u+w", ...folders], options);
      // chmod goes on past a file that the studio removes meanwhile, and then complains of it.
      expect(error ?? stderr.split("\n").filter((line) => line && !line.includes("No such file"))).toEqual([]);
    },
  },
];

async function serveFilm(mishap: Mishap, folder: TempFolder, flags: readonly string[]) {
  const folders = ["film", "other/film"].map((name) => unpackRelease("1.0.0", folder.join(name)));
  const command = [...mishap.wrapper, ...FROM_CHECKOUT];
  const studio = await startProcess(folder.join("config"), [...flags, "--project", folders[0]], { command });
  async function whileBroken(work: () => Promise<void>): Promise<void> {
    const set = (broken: boolean): void => mishap.set(broken, studio.pid, [folders[0], folder.join("other")]);
    set(true);
    await work().finally(() => set(false));
  }
  return { ...studio, whileBroken };
}

/** One call for each way that a file comes to be written. */
async function writes(folder: TempFolder, { edits }: Mishap): Promise<ReadyCall[]> {
  const path = await plainPicture(folder, "#abcdef");
  const calls: [string, object][] = [
    ...edits,
    ["import_tile_image", { owner: "Ada", tile: "full", path }],
    ["import_keyframe", { shot: "1A.1", anchor: "end", take: "1A-1", frame: "last" }],
    ["import_performance", { scene: "2", path: await beeps(folder) }],
    ["view_image", { image: "version_1", save_to: folder.join("film", "exports", "face.png") }],
    ["export_edit_package", { codec: "source", scenes: ["1"] }],
    ["render_animatic", { scenes: ["2"] }],
    ["create_project", { path: folder.join("other", "new") }],
    ["open_project", { path: folder.join("other", "film") }],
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

for (const mishap of MISHAPS) {
  const test = (name: string, fn: () => Promise<void>): void =>
    Deno.test({ name: mishap.lacking ? `${name} (needs ${mishap.lacking})` : name, ignore: !!mishap.lacking, fn });

  test(`${mishap.name} fails each write and nothing else, and the same calls work once it is mended`, async () => {
    await using folder = await tempFolder();
    await using studio = await serveFilm(mishap, folder, ["--rehearsal"]);
    const calls = await writes(folder, mishap);

    await studio.whileBroken(() => expectEachRefused(studio, calls, mishap.cause));
    expect(readdirSync(folder.join("film", "exports"))).toEqual([]);
    for (const call of calls) await studio.call(call.tool, call.arguments);
  });

  test(`a Take that meets ${mishap.name} pauses the queue, and is kept without a second render`, async () => {
    await using folder = await tempFolder();
    await using host = await startFaultyHost({ readyMade: true });
    const render = host.hold();
    await using studio = await serveFilm(mishap, folder, ["--comfy", host.url]);
    await studio.call("control_queue", { action: "resume" });
    await render.reached;

    await studio.whileBroken(async () => {
      render.release();
      const waited = await studio.call("wait_for_jobs", { timeout_seconds: 120 });
      expect([waited.outcome, JSON.stringify(waited)]).toEqual(["paused", expect.stringMatching(mishap.cause)]);
    });
    await studio.call("control_queue", { action: "resume" });
    await finishJobs(studio);

    expect((await studio.call("get_takes", { takes: ["2A-2"] })).takes).toMatchObject([{ status: "finished" }]);
    expect(host.jobs).toHaveLength(1);
  });
}
