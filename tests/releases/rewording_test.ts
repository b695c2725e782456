import { expect } from "expect";
import { codes, lineIds, lock, startFerry } from "../coverage/ferry.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { unpackRelease } from "./release.ts";

/** Until it is disposed of, composed prompts come out as a later release might word them. */
function rewordPrompts({ app: { studio: { catalogue } } }: TestStudio): Disposable {
  const { videoModel } = catalogue;
  catalogue.videoModel = (profile) => {
    const model = videoModel.call(catalogue, profile);
    return { ...model, compose: (brief) => `A film still. ${model.compose(brief).toLowerCase()}` };
  };
  return { [Symbol.dispose]: () => void (catalogue.videoModel = videoModel) };
}

async function isBehind({ call }: TestStudio, shot: string): Promise<boolean> {
  return (await call("get_shot", { shot })).override.behind;
}

async function held({ call }: TestStudio): Promise<string[]> {
  return (await call("get_queue")).jobs.filter((job: Json) => job.held).map((job: Json) => job.id);
}

Deno.test("rewording prompts puts no override behind, and a change to the film still does", async () => {
  await using studio = await startFerry();
  const shot = "1A.1";
  await lock(studio, "Ada", ["face"]);
  await studio.call("set_prompt_override", { shot, text: "Ada cuts the engine." });
  using _ = rewordPrompts(studio);
  expect(await isBehind(studio, shot)).toBe(false);
  await lock(studio, "Ada", ["face"], " older");
  expect(await isBehind(studio, shot)).toBe(false);

  const [, line] = await lineIds(studio);
  const edits: [string, object][] = [
    ["update_lines", { lines: [{ line, language: "Welsh" }] }],
    ["update_entity", { entity: "Ben", name: "Mate" }],
    ["update_shot", { shot, slots: { pictures: [] } }],
    ["update_project", { style: "Claymation" }],
  ];
  for (const [tool, args] of edits) {
    await studio.call(tool, args);
    expect([tool, await isBehind(studio, shot)]).toEqual([tool, true]);
    await studio.call("undo");
  }
});

Deno.test("format 1 overrides keep their standing in a release that rewords prompts", async () => {
  await using studio = await startQuickStudio({ project: false });
  using _ = rewordPrompts(studio);
  await studio.call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  expect([await isBehind(studio, "2A.1"), await isBehind(studio, "3A.1")]).toEqual([false, true]);

  // No word of the old prompt is wrong after this, so only the baseline can tell.
  await studio.call("update_shot", { shot: "2A.1", seconds: 3 });
  await studio.app.studio.close();
  await studio.call("open_project", { path: studio.projectFolder });
  expect(codes((await studio.call("get_shot", { shot: "2A.1" })).warnings)).toContain("override_behind");
  await studio.call("undo");
  expect(await isBehind(studio, "2A.1")).toBe(false);
});

Deno.test("a released Job is held again by a further change, and not by another wording of the same one", async () => {
  await using studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  await studio.call("update_entity", { entity: "Ada", name: "Adaeze" });
  expect(await held(studio)).toEqual(["job_8"]);

  await studio.call("control_queue", { action: "release", job_ids: ["job_8"] });
  await studio.call("update_entity", { entity: "Adaeze", name: "Ada" });
  expect(await held(studio)).toEqual([]);
  await lock(studio, "Ada", ["face"]);
  expect(await held(studio)).toEqual(expect.arrayContaining(["job_7", "job_8"]));
});
