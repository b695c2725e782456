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
