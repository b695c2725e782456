import { createHash } from "node:crypto";
import { existsSync, globSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { StudioError } from "../../core/model/studio_error.ts";
import { moveFile } from "../../media/move_file.ts";
import { serverNotices } from "./server_notices.ts";

/** The package's bundle lies two folders down, as this file does. */
const ROOT = join(import.meta.dirname!, "..", "..");
const BUILDS = join(ROOT, "dist", "ui");
const ENTRY = "ui/client/main.tsx";
const SOURCES = [
  "ui/client/**/*.{ts,tsx,css,html,svg}",
  "{core/model,core/film,media}/**/*.ts",
  "deno.json",
];

/**
 * The folder of the built UI. A package or binary carries one ready and no sources. In a checkout it is built when the
 * sources have changed, into a folder named by their hash, so that two processes never see half a build.
 */
export async function builtUi(): Promise<string> {
  if (!existsSync(join(ROOT, ENTRY))) return readyBuild();
  const sources = globSync(SOURCES, { cwd: ROOT }).sort();
  const hash = createHash("sha256");
  for (const source of sources) hash.update(Deno.readFileSync(join(ROOT, source)));
  const folder = join(BUILDS, hash.digest("hex").slice(0, 16));
  if (!existsSync(folder)) await build(folder, sources);
  return folder;
}

function readyBuild(): string {
  const [page] = globSync("*/index.html", { cwd: BUILDS });
  if (page) return join(BUILDS, dirname(page));
  throw new StudioError("refused", serverNotices.ui_missing());
}

async function build(folder: string, sources: readonly string[]): Promise<void> {
  await Deno.mkdir(BUILDS, { recursive: true });
  const unfinished = await Deno.makeTempDir({ dir: join(ROOT, "dist"), prefix: "ui-" });
  try {
    const args = ["bundle", "--platform", "browser", "--minify", "--code-splitting", "--outdir", unfinished, ENTRY];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
    if (!success) {
      throw new StudioError("internal", serverNotices.ui_not_built({ cause: new TextDecoder().decode(stderr) }));
    }

    // Shared styles come first, so that a screen's own can overrule them.
    const isScreen = (source: string): number => Number(source.includes("screens"));
    const styles = sources.filter((source) => source.endsWith(".css")).toSorted((a, b) => isScreen(a) - isScreen(b));
    const css = styles.map((source) => Deno.readTextFileSync(join(ROOT, source))).join("\n");
    await Deno.writeTextFile(join(unfinished, "main.css"), css);
    for (const name of ["index.html", "icon.svg"]) {
      await Deno.copyFile(join(ROOT, "ui", "client", name), join(unfinished, name));
    }
    await Deno.chmod(unfinished, 0o755).catch(() => {});
    await moveFile(unfinished, folder).catch((error) => existsSync(folder) || Promise.reject(error));
  } finally {
    await Deno.remove(unfinished, { recursive: true }).catch(() => {});
  }
  for (const older of readdirSync(BUILDS).map((name) => join(BUILDS, name)).filter((path) => path !== folder)) {
    await Deno.remove(older, { recursive: true }).catch(() => {});
  }
}
