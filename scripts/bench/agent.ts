import { Buffer } from "node:buffer";
import { useTinyCanvas } from "../../tests/support/films.ts";
import type { Json } from "../../tests/support/mcp_client.ts";
import { startStudio, type TestStudio } from "../../tests/support/studio.ts";
import type { Figure } from "./figure.ts";

const SCREENPLAY = `Title: The Last Ferry

INT. TICKET OFFICE - NIGHT

MARA (60s) counts coins. A brass lantern burns beside her.

TEO (O.S.)
Is it gone?

MARA
Ten minutes ago.

EXT. PIER - NIGHT

TEO (17) stares at the water. Mara joins him.

TEO
She was on it.

MARA
(gently)
Can you row?

EXT. PIER - DAWN

An empty mooring. Mara blows out the lantern.
`;

const DESCRIPTIONS = [
  { entity: "Mara", description: "Navy wool coat", identity: { age: "60s", gender: "woman", hair: "grey braid" } },
  { entity: "Teo", identity: { age: "17", gender: "boy", hair: "black curls" } },
  { entity: "Ticket office", description: "A cramped wooden booth", ambience: "A clock ticks" },
  { entity: "Pier", description: "A wet timber pier" },
];

const DIRECTION = [
  { tool: "update_setup", arguments: { setup: "2A", framing: "On @{Teo}. The camera pushes in slowly." } },
  { tool: "update_shot", arguments: { shot: "3A.1", action: "@{Mara} smiles, then blows." } },
];

type Call = (tool: string, args?: object) => Promise<Json>;

/** What a careful agent spends on three Scenes. The calls are scripted: no model chooses them. */
export async function run(): Promise<Figure[]> {
  await using studio = await startStudio({ project: false });
  const sizes: number[] = [];
  const call: Call = async (tool, args) => {
    const { content: [{ text }], isError } = await studio.raw(tool, args);
    if (isError) throw new Error(`${tool} failed: ${text}`);
    sizes.push(Buffer.byteLength(text));
    const result = JSON.parse(text);
    if (result.failed || (result.outcome && result.outcome !== "finished")) throw new Error(`${tool} gave ${text}`);
    return result;
  };

  await prepare(call, studio);
  await design(call);
  await shoot(call);
  const { next, stages } = await call("get_status");
  if (next.length > 0 || stages.some(({ state }: Json) => state !== "done")) throw new Error("The film is unfinished.");

  return [
    {
      name: "Calls from a three-Scene screenplay to an Edit package",
      value: sizes.length,
      unit: "calls",
      target: { atMost: 40 },
    },
    {
      name: "The text of their results",
      value: sizes.reduce((sum, bytes) => sum + bytes) / 1000,
      unit: "KB",
      target: { atMost: 60 },
    },
  ];
}

async function prepare(call: Call, studio: TestStudio): Promise<void> {
  await call("get_status");
  await call("create_project", { path: studio.projectFolder });
  // Not counted: it only spares the processor.
  await useTinyCanvas(studio);
  await call("import_script", { path: await studio.folder.write("ferry.fountain", SCREENPLAY) });
  await call("get_status");
  await call("list_entities");
  await call("get_guide", { topic: "prompts" });
  await call("run_batch", {
    steps: [
      { tool: "update_project", arguments: { style: "35 mm, soft grain, sodium light." } },
      ...DESCRIPTIONS.map((each) => ({ tool: "update_entity", arguments: each })),
    ],
  });
  await call("plan_coverage");
  await call("get_coverage", { scene: "1" });
  await call("get_script", { scene: "2" });
}

async function design(call: Call): Promise<void> {
  await call("get_status");
  await call("generate_tile", { all: true });
  await call("wait_for_jobs", { timeout_seconds: 300 });
  await call("get_status");
  await call("view_image", { all: true });
  await call("lock_reference_set", { all: true });
  await call("run_batch", { steps: DIRECTION });
  await call("get_shot", { shot: "2A.1" });
}

async function shoot(call: Call): Promise<void> {
  await call("queue_take", { in_cut: true, dry_run: true });
  const { takes } = await call("queue_take", { in_cut: true, request_key: "first pass" });
  await call("wait_for_jobs", { timeout_seconds: 300 });
  await call("get_status");
  await call("get_takes");
  await call("view_take", { takes });
  await call("mark_takes", { takes, circled: true });
  await call("get_animatic");
  await call("export_edit_package");
}
