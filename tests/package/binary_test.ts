import { expect } from "expect";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { rehearseCompile } from "../../scripts/binary/deno_compile.ts";
import { embeddedFiles } from "../../scripts/binary/embedded_files.ts";
import { binaryName, TARGETS } from "../../scripts/binary/targets.ts";
import { builtUi } from "../../ui/server/bundle.ts";
import { CHECKOUT, runCli } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { DEVELOPMENT_FOLDERS, DEVELOPMENT_PACKAGES } from "./contents.ts";
import { copyCheckout } from "./checkout_copy.ts";

for (const [target, native] of Object.entries(TARGETS)) {
  Deno.test(`a binary for ${target} would embed the UI, the sample and its own native libraries, and no test tool`, async () => {
    // Not its success: a stand-in runtime of another system cannot be written out, and that comes after the list.
    const { report } = await rehearseCompile(target);
    const files = embeddedFiles(report);
    const embeds = (path: string): boolean =>
      files.some((file) => file === path || (file.endsWith("/*") && path.startsWith(file.slice(0, -1))));
    const hasPackage = (name: string): boolean => files.some((file) => file.startsWith(`npm:${name}/`));
    const ui = relative(CHECKOUT, await builtUi()).replaceAll("\\", "/");

    expect(report).toContain("Embedded Files");
    const needed = ["dist/runtime/main.js", "app/sample/the_last_ferry.fountain", `${ui}/index.html`, `${ui}/main.js`];
    expect(needed.filter((path) => !embeds(path))).toEqual([]);
    expect([...native, "libsql", "sharp", "@img/sharp-wasm32"].filter((name) => !hasPackage(name))).toEqual([]);
    const foreign = Object.values(TARGETS).flat().filter((name) => !native.includes(name));
    expect([...foreign, ...DEVELOPMENT_PACKAGES].filter(hasPackage)).toEqual([]);
    expect(files.filter((file) => DEVELOPMENT_FOLDERS.test(file))).toEqual([]);
  });
}

Deno.test("with no way to download the runtime, compile says so and leaves no binary, old or stand-in", async () => {
  await using folder = await tempFolder();
  const checkout = await copyCheckout(folder.join("checkout"));
  const command = [Deno.execPath(), "run", "-A", "--no-check"];
  // A cache of its own holds no runtime. Everything else is fetched before the network is taken away.
  const env = { DENO_DIR: folder.join("deno") };
  const warmUp = `await (await import("./scripts/binary/deno_compile.ts")).rehearseCompile(Deno.build.target)`;
  await runCli(["eval", warmUp], { command: [Deno.execPath()], cwd: checkout, env });
  await Deno.writeTextFile(join(checkout, "dist", binaryName()), "an older build");
  await using proxy = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => Response.json({}, { status: 403 }),
  );
  const HTTPS_PROXY = `http://127.0.0.1:${proxy.addr.port}`;

  const { code, stderr } = await runCli(["scripts/compile.ts"], {
    command,
    cwd: checkout,
    env: { ...env, HTTPS_PROXY, NO_PROXY: "", no_proxy: "", DENORT_BIN: Deno.execPath() },
  });

  expect(stderr).toMatch(/No binary was made: Deno's runtime could not be downloaded from https:\S+denort/);
  expect(code).toBe(1);
  expect(existsSync(join(checkout, "dist", binaryName()))).toBe(false);
  expect([...Deno.readDirSync(join(checkout, "dist"))].map(({ name }) => name).sort()).toEqual(["runtime", "ui"]);
});
