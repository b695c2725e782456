import { expect } from "expect";
import { existsSync } from "node:fs";
import { follow, startOnHost } from "../spine/follow.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";

const SAMPLES = noShared
  ? {}
  : JSON.parse(Deno.readTextFileSync(sharedPath("samples", "scripts", "expected.json"))).files;

Deno.test(
  "following the call sheet reaches an Edit package for every short sample script",
  { ignore: noShared },
  async (t) => {
    for (const name of Object.keys(SAMPLES).filter((name) => !name.startsWith("charade"))) {
      await t.step(name, async () => {
        await using studio = await startOnHost();
        await studio.filmmaker("import_script", { path: sharedPath("samples", "scripts", name) });

        await follow(studio);

        const { last_package, stages, blocked } = await studio.call("get_status");
        expect(existsSync(last_package)).toBe(true);
        // One sample has a SUBTITLE Line, whose spoken words only a person can give.
        const waitsForWords = name.startsWith("brick-and-steel");
        expect(blocked?.length).toBe(waitsForWords ? 1 : undefined);
        expect(stages.filter(({ state }: Json) => state !== "done").map(({ stage }: Json) => stage))
          .toEqual(waitsForWords ? ["takes", "review"] : ["review"]);
      });
    }
  },
);
