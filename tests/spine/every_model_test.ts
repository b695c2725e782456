import { expect } from "expect";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ONE_SHOT, startHostedStudio } from "../comfy/hosted_studio.ts";
import { probe } from "../../media/probe.ts";
import { hummed } from "../sound/recordings.ts";
import { finishJobs, lockFace, renderTakes, TWO_HANDER } from "../support/films.ts";
import type { Json, TestClient } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { withoutWaits } from "./follow.ts";

const SHORT_FILM = `${TWO_HANDER}
EXT. QUAY - DAY

ADA
I waited until the last boat had gone. Nobody came down the hill, so I walked home.
`;

/** Sends nothing but the first step of each call sheet. Returns the tools it called. */
async function followBlindly({ call }: Pick<TestClient, "call">, stopAt?: string): Promise<string[]> {
  const called: string[] = [];
  while (called.length < 25) {
    const { next: [step] } = await call("get_status");
    if (!step || step.tool === stopAt) return called;
    expect([step.needs, JSON.stringify(step).includes("‹")]).toEqual([undefined, false]);
    await call(step.tool, step.arguments);
    called.push(step.tool);
  }
  throw new Error(`The call sheet went round in circles: ${called.join(", ")}`);
}

async function useTiny({ call }: Pick<TestClient, "call">, based_on: string, make_default = true): Promise<void> {
  const [draft, final] = [{ width: 128, height: 64 }, { width: 256, height: 128 }];
  await call("save_generation_profile", { name: `tiny ${based_on}`, based_on, draft, final, make_default });
}

async function importScript(studio: Pick<TestStudio, "call" | "folder">, script: string): Promise<void> {
  await studio.call("import_script", { path: await studio.folder.write("film.fountain", script) });
}

for (const model of ["h3", "ltx-2.5", "wan-2.2"]) {
  Deno.test(`on ${model}, the first step of each call sheet takes a script to a package within 25 calls`, async () => {
    await using studio = await startStudio();
    await useTiny(studio, model);
    await importScript(studio, SHORT_FILM);

    const called = await followBlindly(studio);

    const keyframes = model === "h3" ? [] : ["generate_keyframe"];
    expect(withoutWaits(called).filter((tool) => tool !== "plan_coverage"))
      .toEqual(["generate_tile", "lock_reference_set", ...keyframes, "queue_take", "export_edit_package"]);
    // Reading the call sheet is a call too.
    expect(2 * called.length + 1).toBeLessThanOrEqual(25);
    const { last_package, stages, blocked } = await studio.call("get_status");
    expect([existsSync(last_package), blocked]).toEqual([true, undefined]);
    expect(stages.find(({ stage }: Json) => stage === "takes").state).toBe("done");
    expect(stages.find(({ stage }: Json) => stage === "review").detail?.failed_checks).toBeUndefined();
  });
}

Deno.test("a film moved to Wan has its long Shots split in one call, and its Keyframes redrawn in one", async () => {
  await using studio = await startHostedStudio([{}]);
  const speech = "ADA\nI waited until the last boat had gone. Nobody came down the hill, so I walked home.\n";
  await importScript(studio, `INT. HALL - DAY\n\n${speech}\nINT. CAFE - DAY\n\n${speech}`);
  await studio.call("plan_coverage", { style: "master" });
  await useTiny(studio, "wan-2.2");
  expect((await studio.call("get_status")).optional).toContainEqual(
    expect.objectContaining({ tool: "import_performance", needs: ["path"] }),
  );

  expect(withoutWaits(await followBlindly(studio, "queue_take")).slice(-2)).toEqual(["run_batch", "generate_keyframe"]);
  await lockFace(studio, "Ada");
  const { next } = await studio.call("get_status");
  expect(next).toMatchObject([{ tool: "generate_keyframe", arguments: { shots: ["1A.1", "1A.2", "2A.1", "2A.2"] } }]);
  expect((await studio.fail("generate_keyframe", { shots: ["1A.1", "9Z.9"], anchor: "start" })).kind).toBe("not_found");
  expect((await studio.call("get_status")).next).toEqual(next);
});

Deno.test("one film mixes three models, and its package is all at 24 fps", async () => {
  await using studio = await startStudio();
  for (const model of ["ltx-2.5", "wan-2.2", "h3"]) await useTiny(studio, model);
  await importScript(
    studio,
    `${ONE_SHOT}\n${ONE_SHOT}\n${ONE_SHOT}\nINT. WHEELHOUSE - NIGHT\n\nADA\nCut the engine.\n`,
  );
  await studio.call("import_performance", {
    scene: "4",
    path: await studio.folder.write("reading.wav", hummed(2, [[0.3, 1.6, 220]])),
  });
  await studio.call("plan_coverage", { style: "master" });
  for (const [shot, model] of [["2A.1", "ltx-2.5"], ["3A.1", "wan-2.2"], ["4A.1", "wan-2.2"]]) {
    await studio.call("update_shot", { shot, profile: `tiny ${model}` });
  }

  await followBlindly(studio);

  const { takes } = await studio.call("get_takes", {});
  expect(takes.flatMap(({ checks }: Json) => checks ?? [])).toEqual([]);
  const { last_package } = await studio.call("get_status");
  const clips = readdirSync(last_package, { recursive: true, encoding: "utf8" })
    .filter((path) => /\dA-1[^/]*\.(mp4|mov)$/.test(path)).sort();
  const probed = await Promise.all(clips.map((path) => probe(join(last_package, path))));
  expect(probed.map(({ video }) => video!.fps)).toEqual([24, 24, 24, 24]);
});

Deno.test("Wan is given its draft at 16 fps to refine, so the final is as long as the draft", async () => {
  await using studio = await startStudio();
  await useTiny(studio, "wan-2.2");
  await importScript(studio, ONE_SHOT);
  await studio.call("plan_coverage", { style: "master" });
  await renderTakes(studio);
  await finishJobs(studio, (await studio.call("promote_takes", { takes: ["1A-1"] })).job_ids);

  const [draft, final] = studio.app.studio.production!.project.film.renditions.all();
  expect([final.kind, final.frames, final.checks]).toEqual(["final", draft.frames, []]);
});
