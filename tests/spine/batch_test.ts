import { expect } from "expect";
import { startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";

const retitle = (title: unknown) => ({ tool: "update_project", arguments: { title } });

Deno.test("a batch runs in order, one undo step each, and stops at an error unless told not to", async () => {
  await using studio = await startStudio();
  const steps = [retitle("One"), retitle(2), retitle("Three")];

  expect(await studio.call("run_batch", { steps })).toMatchObject({
    results: [{ ok: true, result: { title: "One" } }, { ok: false, error: { kind: "invalid_input" } }],
    failed: 1,
    not_run: 1,
  });
  await studio.call("run_batch", { steps: [retitle("Two"), ...steps.slice(1)], stop_on_error: false });
  expect((await studio.call("get_project")).title).toBe("Three");
  await studio.call("undo");
  expect((await studio.call("get_project")).title).toBe("Two");
});

Deno.test("a batch can make a Project and go on in it, but cannot hold a batch", async () => {
  await using studio = await startStudio({ project: false });
  const create = { tool: "create_project", arguments: { path: studio.projectFolder } };

  expect((await studio.fail("run_batch", { steps: [create, { tool: "run_batch" }] })).kind).toBe("invalid_input");
  expect(await studio.call("run_batch", { steps: [create, retitle("Made")] })).toMatchObject({ failed: 0 });
});

Deno.test("a hundred large results or errors keep to the size budget, and each step still says how it went", async () => {
  await using studio = await startStudio();
  const guide = { tool: "get_guide", arguments: { topic: "glossary" } };
  const wrong = { tool: "update_project", arguments: { ['"'.repeat(50)]: 1 } };

  for (const step of [guide, wrong]) {
    const reply = await studio.raw("run_batch", { steps: Array(100).fill(step), stop_on_error: false });
    expect(reply.content[0].text.length).toBeLessThan(30_000);
    expect(reply.structuredContent.results.map(({ ok }: Json) => ok)).toEqual(Array(100).fill(step === guide));
  }
});

Deno.test("a request_key gives the first answer to a repeat: at once, later, and after the Project is reopened", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  const args = { shots: ["1A.1"], request_key: "first take" };

  const answers = await Promise.all([1, 2, 3].map(() => studio.call("queue_take", args)));
  await studio.app.studio.close();
  await studio.call("open_project", { path: studio.projectFolder });
  answers.push(await studio.call("queue_take", args));

  expect(answers).toEqual(Array(4).fill(answers[0]));
  expect((await studio.call("get_takes")).takes).toHaveLength(1);
  expect((await studio.fail("generate_tile", { all: true, request_key: "first take" })).kind).toBe("conflict");
});

Deno.test("a dry run or a refusal does not use up its request_key", async () => {
  await using studio = await startFilm("locked", { renderers: [] });

  await studio.call("queue_take", { shots: ["1A.1"], request_key: "k", dry_run: true });
  await studio.fail("queue_take", { shots: ["9Z.9"], request_key: "k" });

  expect((await studio.call("queue_take", { shots: ["1A.1"], request_key: "k" })).job_ids).toHaveLength(1);
});

Deno.test("a batch stops with a conflict when another caller opens another Project, whatever stop_on_error says", async () => {
  await using studio = await startStudio();
  const other = studio.folder.join("other");
  await studio.call("create_project", { path: other });
  await studio.call("open_project", { path: studio.projectFolder });
  const steps = Array.from({ length: 100 }, (_, n) => ({ tool: "update_project", arguments: { author: `Step ${n}` } }));
  const stop = studio.app.studio.subscribe(() => {
    stop();
    studio.filmmaker("open_project", { path: other });
  });

  const { results, failed, not_run } = await studio.call("run_batch", { steps, stop_on_error: false });

  expect([results.at(-1).error.kind, failed, not_run]).toEqual(["conflict", 1, 100 - results.length]);
  expect(await studio.call("get_project")).toMatchObject({ path: other, author: "" });
  const { project } = await studio.call("open_project", { path: studio.projectFolder });
  expect(project.author).toBe(`Step ${results.length - 2}`);
});

Deno.test("a batch follows a Project that it opens itself, and stops if that one did not open", async () => {
  await using studio = await startStudio();
  const sign = (author: string) => ({ tool: "update_project", arguments: { author } });
  const at = (tool: string, path: string) => ({ tool, arguments: { path } });
  const other = studio.folder.join("other");

  for (const lost of [studio.folder.join("nowhere"), "not absolute"]) {
    const steps = [at("create_project", other), at("open_project", other), sign("Other"), at("open_project", lost)];
    const { results } = await studio.call("run_batch", { steps: [...steps, sign("Astray")], stop_on_error: false });

    expect(results.at(-1).error.kind).toBe("conflict");
    expect(await studio.call("get_project")).toMatchObject({ path: other, author: "Other" });
  }
});

Deno.test("a request_key answers the same arguments in any order, and refuses others", async () => {
  await using studio = await startFilm("planned");
  await studio.call("control_queue", { action: "pause" });
  const first = await studio.call("queue_take", { shots: ["1A.1"], allow_unlocked: true, request_key: "once" });
  await studio.app.studio.close();
  await studio.call("open_project", { path: studio.projectFolder });

  const reordered = { request_key: "once", dry_run: false, allow_unlocked: true, shots: ["1A.1"] };
  expect(await studio.call("queue_take", reordered)).toEqual(first);
  expect(await studio.fail("queue_take", { ...reordered, shots: ["1B.1"] })).toEqual({
    kind: "conflict",
    message: expect.stringContaining('"once" was used for queue_take with other arguments'),
  });
  expect((await studio.call("get_takes")).takes).toHaveLength(1);
});
