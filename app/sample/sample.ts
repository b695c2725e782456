import { join } from "node:path";
import type { ReadyCall } from "../../notices/fix.ts";
import { PACKAGE_ROOT } from "../install/package_root.ts";

export const SAMPLE_SCRIPT = join(PACKAGE_ROOT, "app", "sample", "the_last_ferry.fountain");

/** Stand-ins are drawn on the CPU, so they are kept small. */
export const REHEARSAL_CANVAS: ReadyCall = {
  tool: "save_generation_profile",
  arguments: {
    name: "small",
    draft: { width: 512, height: 288 },
    final: { width: 1024, height: 576 },
    make_default: true,
  },
};

const ENTITIES = [
  {
    entity: "Ada",
    identity: {
      age: "sixty",
      gender: "woman",
      build: "small and upright",
      hair: "short grey hair, cut at home",
      face: "a lined, weathered face with pale eyes",
      voice: "low, dry and unhurried",
      description: "She wears a man's navy overcoat, too long in the sleeves.",
    },
  },
  {
    entity: "Ben",
    identity: {
      age: "twenty",
      gender: "man",
      build: "tall and thin",
      hair: "red curls",
      face: "a freckled, open face",
      voice: "light and careful",
      description: "He wears a yellow oilskin jacket and a wool cap.",
    },
  },
  {
    entity: "Ferry pier",
    description: "A short concrete pier with a rope barrier and one lamp, and a small ferry moored at its end.",
    ambience: "Rain on water, and a diesel engine idling.",
  },
  {
    entity: "Ferry saloon",
    description: "A narrow passenger cabin with varnished benches, brass rails and square windows.",
    ambience: "An engine throbs under the floor, and cups rattle.",
  },
  {
    entity: "Ferry deck",
    description: "An open steel deck with a white rail, and a low green island close by.",
    ambience: "Wind, small waves and distant gulls.",
  },
];

/** What a filmmaker's agent would do first: import the screenplay, then say what the film and its people look like. */
export const SAMPLE_CALLS: readonly ReadyCall[] = [
  { tool: "import_script", arguments: { path: SAMPLE_SCRIPT } },
  { tool: "update_project", arguments: { style: "Live-action drama on 35 mm, with muted colour and fine grain." } },
  ...ENTITIES.map((fields) => ({ tool: "update_entity", arguments: fields })),
];
