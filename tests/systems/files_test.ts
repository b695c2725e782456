import { expect } from "expect";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { retryWhileHeld } from "../../media/move_file.ts";
import { Uploads } from "../../ui/server/uploads.ts";
import { until } from "../support/faults.ts";
import { startStudio } from "../support/studio.ts";

function openFilesIn(folder: string): string[] {
  return readdirSync("/proc/self/fd").flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      // The listing's own descriptor is gone by now.
      return [];
    }
  }).filter((path) => path.startsWith(`${folder}/`));
}

Deno.test("a Project that was left is one database file, with nothing in it held open", {
  ignore: !existsSync("/proc/self/fd"),
}, async () => {
  await using studio = await startStudio();
  await studio.call("update_project", { title: "First" });
  expect(openFilesIn(studio.projectFolder)).not.toEqual([]);

  await studio.call("create_project", { path: studio.folder.join("next") });

  expect(readdirSync(studio.projectFolder).filter((name) => name.startsWith("project.db"))).toEqual(["project.db"]);
  await until(() => openFilesIn(studio.projectFolder).length === 0, 10_000);
  await studio.call("open_project", { path: studio.projectFolder });
  expect(await studio.call("get_project")).toMatchObject({ title: "First" });
});

Deno.test("a rename is tried again while the file is held open, but not for ever and not for other faults", async () => {
  const outcome = async (...codes: string[]): Promise<string> => {
    const rename = () => codes.length > 0 ? Promise.reject({ code: codes.shift() }) : Promise.resolve();
    return await retryWhileHeld(rename, [0, 0]).then(() => "moved", ({ code }) => code);
  };

  expect(await outcome("EBUSY", "EACCES")).toBe("moved");
  expect(await outcome("EPERM", "EPERM", "EBUSY")).toBe("EBUSY");
  expect(await outcome("ENOSPC")).toBe("ENOSPC");
});

Deno.test("a dropped file gets a name that every system accepts, and keeps its extension", async () => {
  await using uploads = new Uploads();
  const stored = async (name: string): Promise<string> =>
    basename(await uploads.receive(name, new Request("http://127.0.0.1/", { method: "POST", body: "text" })));

  expect(await stored("Con.fountain")).toBe("_Con.fountain");
  expect(await stored(`Take 2: "why?".wav`)).toBe("Take 2_ _why__.wav");
  expect(await stored(`${"🎬".repeat(100)}.png`)).toBe(`${"🎬".repeat(56)}.png`);
});
