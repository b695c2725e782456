// Stores what this version makes and offers, for every later version to be tested against. Run it just before a
// release; once a version is out, its folder never changes.

import { zipSync } from "fflate";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { z } from "zod";
import { saveSettings } from "../app/settings_file.ts";
import { VERSION } from "../app/version.ts";
import { DATABASE_FILE } from "../core/store/project_folder.ts";
import type { settingsSchema } from "../core/studio/app_settings.ts";
import { openStored, recordReads, RELEASES, standingOf } from "../tests/releases/release.ts";
import { sendAllowedCalls, sendTour } from "../tests/releases/replay.ts";
import { startStoredFilm, startUpgradedFilm } from "../tests/releases/stored_film.ts";
import { TOUR } from "../tests/releases/tour.ts";
import { recordsOf } from "../tests/support/records.ts";
import type { TestStudio } from "../tests/support/studio.ts";

/** One item a line, so that a change shows in a diff. */
function listed(items: readonly unknown[]): string {
  return `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]\n`;
}

/** The database and the media. The rest of a Project folder is made again when it is needed. */
function zipProject(folder: string): Uint8Array {
  const media = readdirSync(join(folder, "media"), { recursive: true, withFileTypes: true })
    .flatMap((entry) => entry.isFile() ? relative(folder, join(entry.parentPath, entry.name)) : []);
  const files = [DATABASE_FILE, ...media.sort()].map((name) => [
    name.replaceAll("\\", "/"),
    Deno.readFileSync(join(folder, name)),
  ]);
  // Compressed as a whole, because many of the files are alike.
  return brotliCompressSync(zipSync(Object.fromEntries(files), { level: 0 }));
}

/** Stores the open Project, and then what this version reads in a fresh copy of it, as a later version will. */
async function storeProject(name: string, maker: TestStudio): Promise<void> {
  const { project } = maker.app.studio.requireProduction();
  project.compact();
  await maker.app.studio.close();
  const folder = join(RELEASES, name);
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeFile(join(folder, "project.zip.br"), zipProject(project.folder));
  await Deno.writeTextFile(join(folder, "records.json"), `${JSON.stringify(recordsOf(project.film), null, 1)}\n`);

  await using studio = await openStored(name);
  await Deno.writeTextFile(join(folder, "reads.json"), listed(await recordReads(studio)));
  await Deno.writeTextFile(join(folder, "standing.json"), `${JSON.stringify(await standingOf(studio), null, 1)}\n`);
}

await using upgraded = await startUpgradedFilm();
await storeProject(`${VERSION}-upgraded`, upgraded);
await using studio = await startStoredFilm();
await storeProject(VERSION, studio);

const folder = join(RELEASES, VERSION);
const { tools } = await studio.client.listTools();
await Deno.writeTextFile(join(folder, "tools.json"), listed(tools));
await Deno.writeTextFile(join(folder, "accepted.json"), listed(await sendAllowedCalls(tools)));
const tour = await sendTour(VERSION, TOUR.map(([tool, args = {}]) => ({ tool, arguments: args })));
await Deno.writeTextFile(join(folder, "tour.json"), listed(tour));
// The type makes a new setting an error here until it is given a value.
const settings: Required<Omit<z.output<z.ZodObject<typeof settingsSchema.shape>>, "format">> = {
  mcp_enabled: true,
  mcp_port: 24250,
  ui_port: 24251,
  hosts: [
    { url: "https://gpu.example:8188", api: "comfyui", auth_env: "GPU_TOKEN" },
    { url: "https://api.example", api: "v2", jobs_at_once: 4 },
  ],
  rehearsal: true,
  spoil: 5,
  read_roots: ["/scripts"],
  write_roots: [],
  closed_roots: ["write"],
  models_dir: "/models",
  recent_projects: [{ path: "/films/the-coat", title: "The Coat" }],
};
saveSettings(folder, settings);
console.log(`Wrote ${relative(Deno.cwd(), folder)}`);
