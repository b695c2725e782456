import { expect } from "expect";
import { cpSync } from "node:fs";
import { Project } from "../../core/store/project.ts";
import { AUTHORED_TABLES, recordsOf } from "../support/records.ts";
import { expectEchoes } from "../support/notice_watch.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { makeWholeFilm, startQuickStudio } from "../support/whole_film.ts";
import { Dice } from "./fuzz/dice.ts";
import { damageFiles, playOverlaps, playSequence, readEverything, reopen, rewind } from "./fuzz/sequence.ts";
import { writeFiles } from "./fuzz/vocabulary.ts";
import { Witness } from "./fuzz/witness.ts";

expectEchoes();

const ROUNDS = Number(Deno.env.get("SOAK_ROUNDS") ?? 21);
const FIRST_SEED = Number(Deno.env.get("SOAK_SEED") ?? 1);
const CALLS = 250;
const MANNERS = ["in turn", "overlapping", "on damaged files"] as const;

Deno.test("random calls of every tool give results or clean errors, and leave a sound Project", async (test) => {
  await using folder = await tempFolder();
  const overrides = { read_roots: [folder.path], write_roots: [folder.path] };
  const files = await writeFiles(folder);
  await using maker = await startQuickStudio();
  const newborn = recordsOf(maker.app.studio.requireProduction().project.film, AUTHORED_TABLES);
  await makeWholeFilm(maker);
  await maker.app.studio.close();
  const succeeded = new Set<string>();

  for (let seed = FIRST_SEED; seed < FIRST_SEED + ROUNDS; seed++) {
    const manner = MANNERS[seed % MANNERS.length];
    await test.step(`seed ${seed}, ${manner}`, async () => {
      const path = folder.join(`film ${seed}`);
      cpSync(maker.projectFolder, path, { recursive: true });
      await using studio = await startQuickStudio({ project: false, overrides });
      const [witness, dice] = [new Witness(studio), new Dice(seed)];
      if (manner === "on damaged files") damageFiles(path, dice);
      await studio.call("open_project", { path });
      if (dice.chance(0.7)) await studio.call("control_queue", { action: "resume" });

      if (manner === "overlapping") await playOverlaps(witness, dice, files, CALLS / 10);
      else await playSequence(witness, dice, files, CALLS);
      await readEverything(witness);
      await reopen(witness);
      await rewind(witness, dice);
      await reopen(witness);
      for (const tool of witness.succeeded) succeeded.add(tool);
      for (const line of studio.logs) if (line.includes("    at ")) witness.note(`the log holds a fault: ${line}`);
      for (const { failure, work } of witness.project.film.jobs.all()) {
        if (failure?.cause === "internal") witness.note(`a Job met a fault: ${failure.message}`, work);
      }
      if (witness.faults.length > 0) throw new Error(witness.faults.join("\n"));

      if (manner !== "on damaged files") expect((await studio.filmmaker("check_media")).problems).toEqual([]);
      await studio.app.studio.close();
      expect(undoAll(path)).toEqual(newborn);
      await Deno.remove(path, { recursive: true });
    });
  }
  const all = maker.app.dispatcher.commandsFor("filmmaker").map(({ name }) => name);
  console.log(`Never succeeded: ${all.filter((name) => !succeeded.has(name)).join(", ")}`);
  expect(succeeded.size).toBeGreaterThan(ROUNDS < MANNERS.length ? 0 : all.length / 2);
});

function undoAll(folder: string): object {
  const project = Project.open(folder);
  for (let step; (step = project.history.nextUndo());) project.replay(step, "filmmaker");
  project.close();
  return recordsOf(project.film, AUTHORED_TABLES);
}
