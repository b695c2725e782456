import { join } from "node:path";
import type { ReadyCall } from "../../notices/fix.ts";
import { PACKAGE_ROOT } from "../install/package_root.ts";

/** Short enough to render in a moment, with an intercut, a title and a dissolve in it. */
export const DEMO_SCRIPT = join(PACKAGE_ROOT, "app", "sample", "slack_water.fountain");

export const DEMO_TITLE = "Slack Water";

const ENTITIES = [
  { entity: "Ines", identity: { age: "seventy", gender: "woman", hair: "a long white plait", voice: "dry and level" } },
  { entity: "Teo", identity: { age: "thirty", gender: "man", hair: "black curls", voice: "quick and light" } },
  { entity: "Lighthouse", description: "A white stone tower on a bare rock, with a steep path up to its door." },
  { entity: "Lamp room", description: "A round glass room around a great unlit lens, with an oil lamp on a stool." },
  { entity: "Wheelhouse", description: "A fishing boat's cramped wheelhouse, lit green by its instruments." },
];

/** What a filmmaker's agent would do first: import the screenplay, and say what the film and its people look like. */
export const DEMO_CALLS: readonly ReadyCall[] = [
  { tool: "import_script", arguments: { path: DEMO_SCRIPT } },
  { tool: "update_project", arguments: { style: "Live-action drama on 35 mm, with cold colour and fine grain." } },
  ...ENTITIES.map((fields) => ({ tool: "update_entity", arguments: fields })),
];

/** The first Scene as a director wants it, given the two Lines that it plays. The planner does the rest. */
export function directedOpening([climbs, looksUp]: readonly string[]): ReadyCall {
  const shots = [
    { lines: [climbs], subjects: ["Ines"], size: "extreme_wide", movement: "push_in" },
    {
      lines: [looksUp],
      subjects: ["Ines"],
      size: "close",
      height: "high",
      seen: "Ines tips back her head, and smiles.",
    },
  ];
  return { tool: "direct_scene", arguments: { scene: "1", shots } };
}
