import { join, relative } from "node:path";
import { PACKAGE_ROOT } from "../../app/install/package_root.ts";
import { DEMO_SCRIPT } from "../../app/sample/demo_film.ts";
import { SAMPLE_SCRIPT } from "../../app/sample/sample.ts";
import { RUNTIME_FLAGS, RUNTIME_FOLDER } from "../../bin/runtime.js";
import { builtUi } from "../../ui/server/bundle.ts";
import { buildRuntime } from "../build_runtime.ts";
import { binaryName } from "./targets.ts";

export interface Compilation {
  readonly success: boolean;
  /** What `deno compile` printed, which includes the tree of embedded files. */
  readonly report: string;
}

/** Builds a binary. The runtime is always the one that Deno downloads, whatever `DENORT_BIN` says. */
export function compileBinary(target: string, output: string): Promise<Compilation> {
  return denoCompile(target, output, {});
}

/**
 * Resolves and lists all that a binary would embed, with no download: Deno's own executable stands in for the runtime.
 * What comes out is not Second Unit, so it is deleted here.
 */
export async function rehearseCompile(target: string): Promise<Compilation> {
  const folder = await Deno.makeTempDir({ prefix: "second-unit-compile-" });
  try {
    return await denoCompile(target, join(folder, binaryName()), { DENORT_BIN: Deno.execPath() });
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

async function denoCompile(target: string, output: string, extraEnv: Record<string, string>): Promise<Compilation> {
  await buildRuntime();
  const included = [
    relative(PACKAGE_ROOT, await builtUi()),
    ...[SAMPLE_SCRIPT, DEMO_SCRIPT].map((path) => relative(PACKAGE_ROOT, path)),
    `${RUNTIME_FOLDER}/LICENCES.txt`,
    "npm:@img/sharp-wasm32",
  ];
  const args = [
    "compile",
    ...RUNTIME_FLAGS,
    // sharp finds libvips only on a real disk.
    "--self-extracting",
    "--exclude-unused-npm",
    ...included.flatMap((part) => ["--include", part]),
    ...["--target", target, "--output", output, `${RUNTIME_FOLDER}/main.js`],
  ];
  const { DENORT_BIN: _ignored, ...inherited } = Deno.env.toObject();
  const env = { ...inherited, ...extraEnv, NO_COLOR: "1" };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: PACKAGE_ROOT,
    env,
    clearEnv: true,
  })
    .output();
  return { success, report: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}
