// Stores what this version makes and offers, for every later version to be tested against. Run it just before a
// release; once a version is out, its folder never changes.

import { zipSync } from "fflate";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { saveSettings } from "../app/settings_file.ts";
import { VERSION } from "../app/version.ts";
import { TABLE_NAMES } from "../core/model/film.ts";
import { DATABASE_FILE } from "../core/store/project_folder.ts";
import { recordReads, RELEASES } from "../tests/releases/release.ts";
import { sendAllowedCalls, sendTour } from "../tests/releases/replay.ts";
import { TOUR } from "../tests/releases/tour.ts";
import { recordsOf } from "../tests/support/records.ts";
import { makeWholeFilm, startQuickStudio } from "../tests/support/whole_film.ts";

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

await using studio = await startQuickStudio();
await makeWholeFilm(studio);
const { project } = studio.app.studio.requireProduction();
// Only a Project from format 1 has baselines.
const untouched = TABLE_NAMES.filter((name) => name !== "override_baselines" && project.film[name].size === 0);
if (untouched.length > 0) throw new Error(`makeWholeFilm leaves no record in: ${untouched.join(", ")}.`);

const reads = await recordReads(studio);
const { tools } = await studio.client.listTools();
project.compact();
await studio.app.studio.close();

const folder = join(RELEASES, VERSION);
await Deno.mkdir(folder, { recursive: true });
await Deno.writeFile(join(folder, "project.zip.br"), zipProject(project.folder));
await Deno.writeTextFile(join(folder, "records.json"), `${JSON.stringify(recordsOf(project.film), null, 1)}\n`);
await Deno.writeTextFile(join(folder, "reads.json"), listed(reads));
await Deno.writeTextFile(join(folder, "tools.json"), listed(tools));
await Deno.writeTextFile(join(folder, "accepted.json"), listed(await sendAllowedCalls(tools)));
const tour = await sendTour(VERSION, TOUR.map(([tool, args = {}]) => ({ tool, arguments: args })));
await Deno.writeTextFile(join(folder, "tour.json"), listed(tour));
saveSettings(folder, {
  mcp_enabled: true,
  hosts: [{ url: "http://gpu.example:8188", api: "comfyui" }, {
    url: "https://api.example",
    api: "v2",
    jobs_at_once: 4,
  }],
  read_roots: ["/scripts"],
  write_roots: ["/films"],
  recent_projects: [{ path: "/films/the-coat", title: "The Coat" }],
});
console.log(`Wrote ${relative(Deno.cwd(), folder)}`);
