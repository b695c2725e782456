import { expect } from "expect";
import { existsSync, globSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSION } from "../../app/version.ts";
import { DENO_VERSION, RUNTIME_FLAGS } from "../../bin/runtime.js";
import manifest from "../../package.json" with { type: "json" };
import { CHECKOUT, runCli, startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";
import { copyCheckout, outputOf } from "./checkout_copy.ts";
import { DEVELOPMENT_FOLDERS, DEVELOPMENT_PACKAGES } from "./contents.ts";
import { smokeTest } from "./smoke.ts";

/** These tests start npm, and what it installs, without a shell. */
const ignore = Deno.build.os === "windows";

const PATH_WITHOUT_DENO = Deno.env.get("PATH")!.split(delimiter).filter((folder) => !existsSync(join(folder, "deno")));
const PATH_WITH_DENO = [dirname(Deno.execPath()), ...PATH_WITHOUT_DENO].join(delimiter);
const LAUNCHER = ["node", join(CHECKOUT, manifest.bin["second-unit"])];

const PREFIX = "Zoë tools";

/** Installs into a prefix of the test's own. */
async function install(folder: TempFolder, source: string[], env: Record<string, string>) {
  await outputOf(["npm", "install", "--global", "--prefix", folder.join(PREFIX), ...source], { env });
  await Deno.remove(folder.join("checkout"), { recursive: true });
  const files = globSync("**/*.*", { cwd: folder.join(PREFIX, "lib", "node_modules", "second-unit") });
  expect(files.filter((file) => DEVELOPMENT_FOLDERS.test(file) || file.startsWith("node_modules"))).toEqual([]);
  return [folder.join(PREFIX, "bin", "second-unit")];
}

Deno.test("a tarball from npm pack installs and runs, and fetches no test tool", { ignore }, async (t) => {
  await using folder = await tempFolder();
  const cwd = await copyCheckout(folder.join("checkout"));
  const PATH = PATH_WITH_DENO;
  const tarball = await outputOf(["npm", "pack", "--silent"], { cwd, env: { PATH } });
  const command = await install(folder, [join(cwd, tarball.trim())], { PATH });

  await smokeTest(t, { command, env: { PATH, DENO_DIR: folder.join("deno") } });

  await t.step("the command that version 1.0.0 gave to desktop clients still starts it", async () => {
    const root = folder.join(PREFIX, "lib", "node_modules", "second-unit");
    const words = ["run", ...RUNTIME_FLAGS, "--config", join(root, "dist/runtime/deno.json"), join(root, "main.ts")];
    const started = await runCli(["--version"], { command: [Deno.execPath(), ...words] });
    expect(started).toMatchObject({ code: 0, stdout: `${VERSION}\n` });
  });

  const wasFetched = (name: string): boolean =>
    globSync(`npm/*/${name}/*.*.*/`, { cwd: folder.join("deno") }).length > 0;
  expect(["@img/sharp-wasm32", ...DEVELOPMENT_PACKAGES].filter(wasFetched)).toEqual(["@img/sharp-wasm32"]);
});

Deno.test("a git URL installs and runs on a machine that has only Node", { ignore }, async (t) => {
  await using folder = await tempFolder();
  const cwd = await copyCheckout(folder.join("checkout"));
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const words of [["init"], ["add", "."], ["commit", "--message", "All"]]) {
    await outputOf([...git, ...words], { cwd });
  }
  const DENO_DIR = JSON.parse(await outputOf([Deno.execPath(), "info", "--json"])).denoDir;
  const env = { PATH: PATH_WITHOUT_DENO.join(delimiter), XDG_CACHE_HOME: folder.join("cache"), DENO_DIR };
  const command = await install(folder, ["--install-links", `git+${pathToFileURL(cwd)}`], env);

  await smokeTest(t, { command, env });

  expect(Deno.readTextFileSync(folder.join("cache", "second-unit", `deno-${DENO_VERSION}`))).toMatch(/deno$/);
});

Deno.test("the launcher passes SIGINT on, and reports a studio that a signal ended", { ignore }, async () => {
  await using folder = await tempFolder();
  const options = { command: LAUNCHER, env: { PATH: PATH_WITH_DENO } };
  for (const [signal, code] of [["SIGINT", 0], ["SIGHUP", 129]] as const) {
    await using studio = await startProcess(folder.join("config"), [], options);
    expect(await studio.kill(signal)).toMatchObject({ code });
  }
});

Deno.test("with too old a Deno and no way to fetch one, the launcher says what to install", { ignore }, async () => {
  await using folder = await tempFolder();
  await Deno.chmod(await folder.write("deno", `#!/bin/sh\necho "2.1.40$0"\n`), 0o755);
  const node = (await outputOf(["node", "--print", "process.execPath"])).trim();

  const env = { PATH: folder.path, XDG_CACHE_HOME: folder.path };
  const { code, stderr } = await runCli(["--version"], { command: [node, LAUNCHER[1]], env });

  expect(code).toBe(1);
  expect(stderr).toContain(`runs on Deno ${DENO_VERSION} or a later 2.x`);
});

Deno.test("the package has the studio's version and no dependencies, and the lock file names no host", () => {
  expect(manifest.version).toBe(VERSION);
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([]);
  expect(Deno.readTextFileSync(join(CHECKOUT, "deno.lock"))).not.toMatch(/https?:/);
});

Deno.test("CI and the release use the Deno that the launcher fetches", () => {
  for (const file of [".ci/run", ".github/workflows/release.yml"]) {
    const named = Deno.readTextFileSync(join(CHECKOUT, file)).matchAll(/deno(?:@|-version: )([\d.]+)/g);
    expect(new Set([...named].map(([, version]) => version))).toEqual(new Set([DENO_VERSION]));
  }
});
