import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "expect";
import * as fc from "fast-check";
import { startApiProxy } from "../peers/api_proxy.ts";
import { digestOf, startProxiedRig } from "../rendering/proxied_rig.ts";
import * as mishaps from "../support/faulty_proxy.ts";
import { lockFace } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";

/** One seed takes as long as ten rounds of the other soaks. */
const SEEDS = Math.ceil(Number(Deno.env.get("SOAK_ROUNDS") ?? 1) / 10);
const JOBS = 100;
/** The Jobs are queued in batches, each with a new face, so that there is something to upload throughout. */
const BATCHES = 10;
const STRUCK_IN_100 = 25;

const { bare404, cutShort, errorPage, hangUp, late, lostAnswer, spoiltAnswer, STAGES, withNaN } = mishaps;
const ANYWHERE = [
  ...[200, 400, 404, 500, 502, 503].map(errorPage),
  ...[200, 502, 504].map(spoiltAnswer),
  ...[bare404, hangUp, lostAnswer, cutShort(0.4), cutShort(0.9, { ranges: false })],
];
const MISHAPS = {
  upload: ANYWHERE,
  submit: [...ANYWHERE, ...[100, 400, 900, 1500].map((milliseconds) => late(() => sleep(milliseconds)))],
  poll: [...ANYWHERE, withNaN],
  download: ANYWHERE,
};

for (const [protocol, service] of [["ComfyUI", undefined], ["Comfy API v2", startApiProxy]] as const) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    Deno.test(`${JOBS} Jobs behind a faulty proxy take ${JOBS} renders (${protocol}, seed ${seed})`, async () => {
      await using rig = await startProxiedRig(service, { poll: 50, ping: 50, lateSubmit: 5000 });
      for (const [index, stage] of STAGES.entries()) {
        const roll = fc.noBias(fc.tuple(fc.nat(99), fc.constantFrom(...MISHAPS[stage])));
        const rolls = await fc.sample(roll, { seed: seed * STAGES.length + index, numRuns: 5000 });
        let next = 0;
        rig.proxy.strikeBy(stage, () => {
          const [chance, mishap] = rolls[next++ % rolls.length];
          return chance < STRUCK_IN_100 ? mishap : undefined;
        });
      }

      await rig.control("pause");
      for (let batch = 0; batch < BATCHES; batch++) {
        await lockFace(rig, "Ada");
        await rig.queue(JOBS / BATCHES);
      }
      await rig.control("release", { all: true });
      await rig.control("resume");

      // Nobody helps from here on: even a wait would have the hosts asked again.
      let counts: Json;
      await rig.host.until(async () => {
        await sleep(500);
        const queue = await rig.call("get_queue");
        ({ counts } = queue);
        return queue.paused || counts.queued + counts.running === 0;
      }, 900_000);
      expect(counts).toEqual({ queued: 0, running: 0, failed: 0 });

      expect(rig.host.jobs.filter((job) => job.startedAt !== undefined)).toHaveLength(JOBS);
      const { film, media } = rig.app.studio.requireProduction().project;
      expect(film.renditions.size).toBe(JOBS);
      for (const { master, take_id } of film.renditions.all()) {
        const { label } = film.takes.require(take_id);
        const { prefix } = rig.host.jobs.find((job) => job.title === label && job.state === "completed")!;
        expect(digestOf(media.path(master))).toBe(digestOf(join(rig.host.folder, "output", `${prefix}_00001_.mp4`)));
      }
      for (const stage of STAGES) expect(rig.proxy.struck[stage]).toBeGreaterThan(0);
      console.log(`Mishaps: ${JSON.stringify(rig.proxy.struck)}`);
    });
  }
}
