import { expect } from "expect";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Json, TestClient } from "../support/mcp_client.ts";
import { startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";
import { makeWholeFilm, plainPicture, startQuickStudio, WHOLE_SCRIPT } from "../support/whole_film.ts";
import { Dice } from "./fuzz/dice.ts";

const KILLS = Number(Deno.env.get("SOAK_ROUNDS") ?? 200);
const KILLS_A_FILM = 50;
const LINES_A_DRAFT = 60;
const EXPORT = { codec: "source", scenes: ["1", "2"] };

/** What the studio has said is done. */
interface Ledger {
  /** The highest numbers acknowledged. One more may have been stored with no time to say so. */
  style: number;
  draft: number;
  props: string[];
  versions: string[];
  packages: string[];
}

type Work = (studio: TestClient, ledger: Ledger, folder: TempFolder) => Promise<void>;

let serial = 0;

const WORK: Record<string, Work> = {
  async edit({ call }, ledger) {
    await call("update_project", { style: `Style ${ledger.style + 1}` });
    ledger.style++;
    if (ledger.style % 8 === 0) {
      ledger.props.push((await call("create_entity", { kind: "prop", name: `P${++serial}` })).id);
    }
  },
  async importScript({ call }, ledger, folder) {
    const lines = Array.from({ length: LINES_A_DRAFT }, (_, line) => `Wave ${line} of draft ${ledger.draft + 1}.`);
    const script = `${WHOLE_SCRIPT}\nEXT. SEA - DAY\n\n${lines.join("\n\n")}\n`;
    await call("import_script", { path: await folder.write("draft.fountain", script) });
    ledger.draft++;
  },
  async importPicture({ call }, ledger, folder) {
    const path = await plainPicture(folder, `#${String(++serial).padStart(6, "0")}`);
    ledger.versions.push((await call("import_tile_image", { owner: "Kettle", path })).version);
  },
  async exportPackage({ call }, ledger) {
    ledger.packages.push((await call("export_edit_package", EXPORT)).folder);
  },
};

Deno.test(`a studio killed ${KILLS} times in edits, imports and exports keeps all it acknowledged`, async () => {
  // Most of a round is spent waiting for a process to start, so several films take their kills side by side.
  const shares = Array.from(
    { length: Math.ceil(KILLS / KILLS_A_FILM) },
    (_, film) => Math.min(KILLS_A_FILM, KILLS - film * KILLS_A_FILM),
  );
  await pLimit(4).map(shares, (kills, film) => killRepeatedly(kills, new Dice(film + 1)));
});

async function killRepeatedly(kills: number, dice: Dice): Promise<void> {
  await using folder = await tempFolder();
  await using maker = await startQuickStudio();
  await makeWholeFilm(maker);
  const ledger: Ledger = { style: 0, draft: 0, props: [], versions: [], packages: [] };
  for (const work of Object.values(WORK)) await work(maker, ledger, folder);
  const exports = join(maker.projectFolder, "exports");
  const wholePackage = contentsOf(ledger.packages.pop()!);
  await maker.app.studio.close();
  await Deno.remove(exports, { recursive: true });

  const tally = { packages: 0, cutShort: 0 };
  for (let kill = 0; kill <= kills; kill++) {
    await using studio = await startProcess(folder.join("config"), ["--project", maker.projectFolder]);
    await expectAcknowledged(studio, ledger);
    const packages = readdirSync(exports).map((name) => join(exports, name));
    expect(packages).toEqual(expect.arrayContaining(ledger.packages.splice(0)));
    for (const path of packages) {
      expect(contentsOf(path)).toEqual(wholePackage);
      await Deno.remove(path, { recursive: true });
      tally.packages++;
    }
    if (kill === kills) break;

    // A loaded machine would otherwise be killed before anything had begun.
    const warm = Promise.withResolvers<void>();
    const first = dice.pick(Object.values(WORK));
    let killed = false;
    const workers = Object.values(WORK).map(async (work) => {
      try {
        while (true) {
          await work(studio, ledger, folder);
          if (work === first) warm.resolve();
        }
      } catch (error) {
        if (!killed || /^\w+ failed: /.test((error as Error).message)) throw error;
      }
    });
    await Promise.race([warm.promise, ...workers]);
    await sleep(dice.between(0, 400));
    killed = true;
    await studio.kill();
    await studio.client.close();
    await Promise.all(workers);
    if (readdirSync(exports).some((name) => name.endsWith(".partial") && !name.startsWith(".probe"))) tally.cutShort++;
  }

  await maker.call("open_project", { path: maker.projectFolder });
  expect((await maker.filmmaker("check_media")).problems).toEqual([]);
  console.log(
    `${kills} kills over ${ledger.style + ledger.props.length} edits, ${
      ledger.draft + ledger.versions.length
    } imports and ` +
      `${tally.packages} packages; ${tally.cutShort} kills fell inside the writing of a package`,
  );
}

async function expectAcknowledged(studio: TestClient, ledger: Ledger): Promise<void> {
  const style = Number((await studio.call("get_project")).style.split(" ")[1]);
  expect([ledger.style, ledger.style + 1]).toContain(style);

  const { lines } = await studio.call("get_script", { scene: "3" });
  const drafts: number[] = lines.flatMap(({ text }: Json) => text.match(/draft (\d+)/)?.slice(1).map(Number) ?? []);
  expect(drafts).toEqual(Array(LINES_A_DRAFT).fill(drafts[0]));
  expect([ledger.draft, ledger.draft + 1]).toContain(drafts[0]);
  Object.assign(ledger, { style, draft: drafts[0] });

  const props = await everyPage(studio, "list_entities", { kind: "prop" });
  const versions = await everyPage(studio, "get_reference_sets", { owner: "Kettle", tile: "main" });
  const held = new Set(`${props}${versions}`.match(/(prop|version)_\d+/g));
  expect([...ledger.props, ...ledger.versions].filter((id) => !held.has(id))).toEqual([]);
}

async function everyPage(studio: TestClient, tool: string, args: object): Promise<string> {
  const result = await studio.call(tool, args);
  const rest = result.next_cursor ? await everyPage(studio, tool, { ...args, cursor: result.next_cursor }) : "";
  return JSON.stringify(result) + rest;
}

/** Each medium with its size, and each document by its type and whether it has text. */
function contentsOf(folder: string): string[] {
  const media = readdirSync(join(folder, "media")).map((name) =>
    `${name} ${Deno.statSync(join(folder, "media", name)).size}`
  );
  const documents = readdirSync(folder).filter((name) => name !== "media").map((name) =>
    `${name.split(".").at(-1)} ${Deno.readTextFileSync(join(folder, name)).split("\n").length > 1}`
  );
  return [...media, ...documents].sort();
}
