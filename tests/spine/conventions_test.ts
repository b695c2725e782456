import { expect } from "expect";
import { COMMANDS } from "../../core/commands/all_commands.ts";
import { GUIDE } from "../../core/commands/call_sheet/guide_topics.ts";
import { INSTRUCTIONS } from "../../mcp/instructions.ts";
import { startFilm } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";

const bytes = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

const WITHOUT_PROJECT = [
  "get_status",
  "get_guide",
  "create_project",
  "open_project",
  "run_batch",
  "get_preflight",
];

/** A good call of every tool that says it is read-only. */
const READS: Record<string, object> = {
  get_status: {},
  get_guide: { topic: "glossary" },
  get_project: {},
  get_history: {},
  get_preflight: {},
  get_profile_choices: {},
  get_script: { scene: "1" },
  list_entities: {},
  get_entity: { entity: "Ada" },
  get_reference_sets: { owner: "Ada" },
  preview_atlas: { looks: ["Ada", "Ben"], size: 256 },
  get_coverage: { scene: "1" },
  get_shot: { shot: "1A.1" },
  get_performance: { scene: "1" },
  get_night_report: {},
  get_queue: {},
  wait_for_jobs: {},
  get_takes: {},
  view_take: { takes: ["1A-1"], frames: 1 },
  get_animatic: { scene: "1" },
};

Deno.test("the tool list keeps to its budget, with a title, four hints and a closed flat schema on each", async () => {
  await using studio = await startStudio({ project: false });
  const list = await studio.client.listTools();

  expect(list.tools.length).toBeLessThanOrEqual(80);
  expect(bytes(list)).toBeLessThanOrEqual(70_000);
  expect(list).toMatchObject({ ttlMs: 600_000, cacheScope: "private" });
  for (const { name, title, description, inputSchema, annotations } of list.tools) {
    expect(name).toMatch(/^[a-z]+(_[a-z]+)*$/);
    expect([name, title, description].every(Boolean)).toBe(true);
    expect([name, bytes(inputSchema) <= 4000]).toEqual([name, true]);
    expect(inputSchema).toMatchObject({ type: "object", additionalProperties: false });
    expect(JSON.stringify(inputSchema)).not.toMatch(/"(anyOf|oneOf|allOf|\$ref)"|"type":\[|[[,]null[,\]]/);
    expect(Object.keys(inputSchema.properties!).filter((key) => !/^[a-z_]+$/.test(key))).toEqual([]);
    expect(Object.values(annotations!).map((hint) => typeof hint)).toEqual(Array(4).fill("boolean"));
    expect(annotations!.readOnlyHint && annotations!.destructiveHint).toBe(false);
  }
});

Deno.test("every tool refuses an unknown argument, and all but a few say so when no Project is open", async () => {
  await using studio = await startStudio({ project: false });

  for (const { name, inputSchema } of (await studio.client.listTools()).tools) {
    expect(await studio.fail(name, { bogus: 1 })).toEqual({
      kind: "invalid_input",
      message: expect.stringContaining('"bogus"'),
      valid: Object.keys(inputSchema.properties!),
    });
    const { structuredContent } = await studio.raw(name);
    expect([name, structuredContent.error?.kind === "no_project"]).toEqual([name, !WITHOUT_PROJECT.includes(name)]);
  }
});

Deno.test("a tool that says it is read-only commits nothing, and a repeat of an idempotent one adds nothing", async () => {
  await using studio = await startFilm("rendered");
  const { tools } = await studio.client.listTools();
  const readOnly = tools.filter((tool) => tool.annotations!.readOnlyHint).map((tool) => tool.name);
  expect(readOnly.toSorted()).toEqual(Object.keys(READS).toSorted());

  const commits = studio.events.length;
  for (const [name, args] of Object.entries(READS)) {
    expect([name, (await studio.raw(name, args)).isError]).toEqual([name, undefined]);
  }
  expect(studio.events).toHaveLength(commits);

  const repeats: Record<string, object> = {
    update_project: { style: "16 mm" },
    update_scene: { scene: "1", ambience: "Rain" },
    update_entity: { entity: "Ada", identity: { age: "sixty" } },
    update_setup: { setup: "1A", framing: "Wide" },
    update_shot: { shot: "1A.1", action: "She turns." },
    set_prompt_override: { shot: "1B.1", text: "A face." },
    lock_reference_set: { owner: "Ada" },
    mark_takes: { takes: ["1A-1"], circled: true },
    set_cut: { assign: [{ shot: "1A.1" }] },
    plan_coverage: {},
  };
  for (const [name, args] of Object.entries(repeats)) {
    expect(tools.find((tool) => tool.name === name)!.annotations!.idempotentHint).toBe(true);
    await studio.call(name, args);
    expect([name, (await studio.call(name, args)).undo_label]).toEqual([name, undefined]);
  }
});

Deno.test("every agent's argument that names a file or folder is held to the roots", async () => {
  await using studio = await startFilm("planned");
  const named = COMMANDS.filter((command) => !command.filmmakerOnly).flatMap((command) =>
    Object.keys(command.input.shape).filter((key) =>
      ["path", "save_to", "workflow"].includes(key) || command.name.match(/export|render/) && key === "folder"
    )
      .map((key) => ({ name: command.name, key, checked: command.paths?.[key] !== undefined }))
  );

  expect(named.length).toBeGreaterThanOrEqual(10);
  expect(named.filter(({ checked }) => !checked)).toEqual([]);
  expect((await studio.fail("export_edit_package", { folder: studio.app.configFolder })).kind).toBe("forbidden_path");
});

Deno.test("what only the filmmaker may do is out of an agent's reach, in a batch too", async () => {
  await using studio = await startStudio();
  const absent: string[] = COMMANDS.filter((command) => command.filmmakerOnly).map((command) => command.name);
  const listed = (await studio.client.listTools()).tools.map((tool) => tool.name);
  const resource = JSON.stringify(await studio.client.readResource({ uri: "second-unit://commands" }));

  expect(absent).toEqual(expect.arrayContaining([
    "mark_seen",
    "purge",
    "compact",
    "empty_removed",
    "delete_source_sheets",
    "add_panel",
    "update_app_settings",
    "regenerate_token",
    "answer_question",
  ]));
  for (const tool of absent) {
    expect(listed).not.toContain(tool);
    expect(resource).not.toContain(`"${tool}\\"`);
    await expect(studio.raw(tool)).rejects.toMatchObject({ code: -32602 });
    const { results } = await studio.call("run_batch", { steps: [{ tool }] });
    expect(results).toMatchObject([{ ok: false, error: { kind: "not_found" } }]);
  }
});

Deno.test("the instructions, the guide and the descriptions name only tools and arguments that exist", async () => {
  await using studio = await startStudio({ project: false });
  const { tools } = await studio.client.listTools();
  const schemas = JSON.stringify(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  const resultWords = ["import_steps", "menu_steps", "not_ready", "job_failed"];

  const texts = [INSTRUCTIONS, ...Object.values(GUIDE), ...tools.map((tool) => tool.description)].join(" ");
  const unknown = texts.match(/\b[a-z]+(_[a-z]+)+\b/g)!.filter((word) =>
    !schemas.includes(`"${word}"`) && !resultWords.includes(word)
  );
  expect(unknown).toEqual([]);
});

Deno.test("the two resources mirror the tools and are never cached", async () => {
  await using studio = await startStudio({ project: false });
  async function read(name: string) {
    const result = await studio.client.readResource({ uri: `second-unit://${name}` });
    expect(result).toMatchObject({ ttlMs: 0, cacheScope: "private" });
    return JSON.parse((result.contents[0] as { text: string }).text);
  }
  const entry = async (name: string) =>
    (await read("commands")).commands.find((command: { name: string }) => command.name === name);

  expect(await studio.client.listResources()).toMatchObject({
    ttlMs: 600_000,
    cacheScope: "private",
    resources: { length: 2 },
  });
  expect(await read("status")).toEqual(await studio.call("get_status"));
  expect(await entry("import_script")).toMatchObject({ available: false, reason: "No Project is open." });
  await studio.call("create_project", { path: studio.projectFolder });
  expect(await entry("import_script")).toMatchObject({ available: true });
  expect(await entry("queue_take")).toMatchObject({
    available: false,
    reason: expect.stringContaining("plan_coverage"),
  });
});

Deno.test("an exception in a tool is an internal error that changes nothing, and the server carries on", async () => {
  await using studio = await startStudio();
  const { history } = studio.app.studio.production!.project;
  const { add } = history;
  history.add = () => {
    throw new TypeError("a fault");
  };

  expect(await studio.fail("update_project", { title: "Lost" })).toMatchObject({ kind: "internal" });
  expect(studio.logs.join()).toContain("TypeError: a fault");
  history.add = add;
  expect((await studio.call("get_project")).title).toBe("Test Film");
  expect((await studio.call("update_project", { title: "Kept" })).title).toBe("Kept");
});
