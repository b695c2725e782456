import { expect } from "expect";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { recordReads, storedReleases, unpackRelease } from "../releases/release.ts";
import type { Json } from "../support/mcp_client.ts";
import { recordsOf } from "../support/records.ts";
import type { TestStudio } from "../support/studio.ts";
import { startQuickStudio } from "../support/whole_film.ts";

const HARMS: Record<string, (path: string) => void> = {
  deleted: (path) => rmSync(path),
  emptied: (path) => Deno.truncateSync(path),
  "cut short": (path) => Deno.truncateSync(path, Math.floor(Deno.statSync(path).size / 2)),
  "scribbled on": (path) => {
    const bytes = Deno.readFileSync(path);
    Deno.writeFileSync(path, bytes.fill(0x5a, bytes.length >> 2, bytes.length >> 1));
  },
};

/** Files of one kind lie in one folder and have one ending. A package is one kind, and so is a Purge's media. */
function kindOf(file: string): string {
  if (/^(exports\/|_Removed\/.*\/media\/)/.test(file)) return `${file.split("/")[0]}/*/*`;
  const folder = dirname(file).replace(/^_Removed\/[^/]+/, "_Removed/*");
  return `${folder}/${basename(file).replace(/^.*(?=\.)/, folder === "." ? "$&" : "*")}`;
}

/** A closed Project with every kind of file: media of each sort, a cache, a package, a Purge and backups. */
async function fullProject(studio: TestStudio): Promise<string> {
  const path = unpackRelease(storedReleases().at(-1)!, studio.folder.join("whole"));
  await studio.call("open_project", { path });
  await studio.call("export_edit_package", { codec: "source" });
  await studio.view("preview_atlas", { looks: ["Ada", "Ben"], size: 256 });
  const choice = { items: ["2B-1"] };
  await studio.filmmaker("purge", { ...choice, plan: (await studio.filmmaker("plan_purge", choice)).plan });
  await studio.app.studio.close();
  return path;
}

function filesByKind(folder: string): Map<string, string[]> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  return Map.groupBy(files.sort(), kindOf);
}

Deno.test("whichever kind of file is lost or damaged, the film opens whole, or the loss is told with the way back", async (test) => {
  await using studio = await startQuickStudio({ project: false });
  const whole = await fullProject(studio);
  const path = studio.projectFolder;
  const film = () => recordsOf(studio.app.studio.requireProduction().project.film);
  async function freshCopy(): Promise<void> {
    await studio.app.studio.close();
    rmSync(path, { recursive: true, force: true });
    cpSync(whole, path, { recursive: true });
  }
  await freshCopy();
  await studio.call("open_project", { path });
  const [records, history] = [film(), await studio.call("get_history")];
  const kinds = filesByKind(whole);
  const media = [
    "inputs",
    "keyframes",
    "originals",
    "performances",
    "posters",
    "proxies",
    "references",
    "takes",
    "voices",
  ];
  for (const folder of [".", "backups", "_Removed/*", "exports/*", ...media.map((name) => `media/${name}`)]) {
    expect([...kinds.keys()].map(dirname)).toContain(folder);
  }

  async function expectWayBackFromDatabase(): Promise<void> {
    expect((await studio.fail("open_project", { path })).message).toMatch(/project\.db is .*storage restore-backup/);
    await studio.filmmaker("restore_backup", { path });
    // The restore counts itself, and changes nothing else.
    expect(film()).toMatchObject(records);
  }

  for (const [kind, files] of kinds) {
    await test.step(kind, async () => {
      for (const [harm, doHarm] of Object.entries(HARMS)) {
        if (harm === "emptied" && kind.startsWith("media/")) continue;
        await freshCopy();
        for (const file of files) doHarm(join(path, file));

        if (kind === "./project.db") await expectWayBackFromDatabase();
        else {expect([harm, (await studio.call("open_project", { path })).warnings, film()]).toEqual([
            harm,
            undefined,
            records,
          ]);}
        expect(await studio.call("get_history")).toEqual(history);
        const { problems } = await studio.filmmaker("check_media");
        const told = problems.filter(({ fix }: Json) => /^Put back a copy of it/.test(fix)).map(({ file }: Json) =>
          file
        );
        // A file that only the undo history holds is not missed until an undo brings it back.
        const held = files.filter((file) => file.startsWith("media/") && JSON.stringify(records).includes(file));
        expect([harm, told.sort()]).toEqual([harm, held]);
        if (harm !== "scribbled on") continue;

        // Every read still answers, and so does the rest of the work that looks at files.
        await recordReads(studio);
        await studio.call("get_status");
        await studio.window("get_storage");
        await studio.window("get_backups");
        const restored = await studio.window("restore_purged_takes", { takes: ["2B-1"] }).catch((error) => error);
        expect(restored.kind).not.toBe("internal");
      }
    });
  }
  expect(studio.logs.filter((line) => line.includes(" failed: "))).toEqual([]);
});
