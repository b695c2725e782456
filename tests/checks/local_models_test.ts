import { createHash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "expect";
import { ownCommand } from "../../app/install/own_command.ts";
import { hubFile } from "../../media/local/catalogue.ts";
import { installParts } from "../../media/local/install.ts";
import { LocalModels } from "../../media/local/local_models.ts";
import { ModelFolder } from "../../media/local/model_folder.ts";
import { until } from "../support/faults.ts";
import { tempFolder } from "../support/temp_folder.ts";

const WEIGHTS = randomBytes(200_000);
const FILE = hubFile(
  "maker/tiny",
  "abc",
  "model.bin",
  WEIGHTS.length,
  createHash("sha256").update(WEIGHTS).digest("hex"),
);
const PARTS = [{ name: "Tiny", licence: "MIT", files: [FILE] }];

Deno.test("a download resumes, is pinned by its checksum, and is not made for a file that is there", async () => {
  await using temporary = await tempFolder();
  const folder = new ModelFolder(temporary.join("models"));
  const ranges: (string | null)[] = [];
  let [served, resumes] = [WEIGHTS, true];
  await using hub = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url, headers }) => {
    if (new URL(url).pathname !== "/maker/tiny/resolve/abc/model.bin") return new Response(null, { status: 404 });
    ranges.push(headers.get("range"));
    const from = resumes ? Number(headers.get("range")?.match(/\d+/) ?? 0) : 0;
    return new Response(served.subarray(from), { status: from > 0 ? 206 : 200 });
  });
  const origin = `http://127.0.0.1:${hub.addr.port}`;
  const install = (at = origin) => installParts(folder, PARTS, { origins: { hub: at, npm: at } });
  async function resumedFrom(part: Uint8Array) {
    await Deno.remove(folder.pathOf(FILE));
    await Deno.writeFile(`${folder.pathOf(FILE)}.part`, part);
    ranges.length = 0;
    await install();
    expect(await folder.isWhole(FILE)).toBe(true);
    return ranges;
  }

  await expect(install(`${origin}/gone`)).rejects.toThrow("answered 404");
  served = randomBytes(WEIGHTS.length);
  await expect(install()).rejects.toThrow("checksum differs");
  expect(existsSync(folder.pathOf(FILE))).toBe(false);
  served = WEIGHTS;
  await install();
  expect(await resumedFrom(WEIGHTS.subarray(0, 5000))).toEqual(["bytes=5000-"]);
  expect(await resumedFrom(randomBytes(5000))).toEqual(["bytes=5000-", null]);
  resumes = false;
  expect(await resumedFrom(WEIGHTS.subarray(0, 5000))).toEqual(["bytes=5000-"]);

  ranges.length = 0;
  await install();
  expect(ranges).toEqual([]);
  await Deno.writeFile(folder.pathOf(FILE), randomBytes(WEIGHTS.length));
  await expect(folder.verified(FILE)).rejects.toThrow("checksum differs");
  await install();
  expect(await folder.isWhole(FILE)).toBe(true);
});

Deno.test("models install gives sizes and licences, and fetches nothing unasked", async () => {
  await using temporary = await tempFolder();
  const [program, ...words] = ownCommand();
  const args = [...words, "models", "install", "--config-dir", temporary.path];
  const { code, stdout, stderr } = await new Deno.Command(program, { args, stdin: "null" }).output();
  expect(code).toBe(1);
  expect(new TextDecoder().decode(stdout)).toMatch(/377\.6 MB +wav2vec 2\.0 base; licence: Apache-2\.0/);
  expect(new TextDecoder().decode(stderr)).toContain("Nothing was downloaded");
  expect(existsSync(join(temporary.path, "models"))).toBe(false);
});

Deno.test("the models' process is started again after a crash, and ends when idle or told to", async () => {
  await using temporary = await tempFolder();
  let command = [Deno.execPath(), "eval", "--no-config", "console.error('out of memory'); Deno.exit(3)"];
  const models = new LocalModels({ folder: () => temporary.path, command: () => command, idleMs: 50 });
  const ask = (signal?: AbortSignal) => models.run("findFaces", { pictures: [] }, { signal });
  await expect(ask()).rejects.toThrow("ended with code 3. out of memory");

  command = [...ownCommand(), "models", "work", "--models-dir", temporary.path];
  await expect(ask()).rejects.toThrow("is not the file that is expected");
  expect(models.isRunning).toBe(true);
  await until(() => !models.isRunning);
  await expect(ask(AbortSignal.timeout(30))).rejects.toMatchObject({ name: "TimeoutError" });
  await models.stop();
  expect(models.isRunning).toBe(false);
});
