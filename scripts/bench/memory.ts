import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type Figure, median, rounded, sample } from "./figure.ts";
import { circling, SCENE_READS, sceneOf } from "./scene_calls.ts";
import { FEATURE_SCENES } from "./screenplay.ts";
import { residentMegabytes, serveStudio } from "./served_feature.ts";

const SETTLE_MS = 2000;
const READINGS = 50;
const CALLS_A_READING = 1000;
const CALLS_AT_ONCE = 4;

export async function run(): Promise<Figure[]> {
  await using studio = await serveStudio({ scale: 1 });
  const afterStatus = async (): Promise<number> => {
    await studio.client.listTools();
    await studio.call("get_status");
    await sleep(SETTLE_MS);
    return await residentMegabytes(studio.pid);
  };
  const idle = await afterStatus();
  await studio.call("open_project", { path: studio.projectFolder });
  const open = await afterStatus();

  const calls = Object.entries({ ...SCENE_READS, mark_takes: circling() });
  const readings = await sample(READINGS, async (reading) => {
    await pLimit(CALLS_AT_ONCE).map(Array(CALLS_A_READING).keys(), (index) => {
      const round = reading * CALLS_A_READING + index;
      const [tool, argumentsFor] = calls[round % calls.length];
      return studio.call(tool, argumentsFor(sceneOf(round, FEATURE_SCENES)));
    });
    return await residentMegabytes(studio.pid);
  });

  // The heap finds its working size in the first fifth, and then rises and falls between collections.
  const fifth = READINGS / 5;
  const [early, late] = [median(readings.slice(fifth, 2 * fifth)), median(readings.slice(-fifth))];
  const count = (READINGS * CALLS_A_READING).toLocaleString("en");
  return [
    { name: "Idle, with a client connected and no Project", value: idle, unit: "MB", target: { atMost: 100 } },
    { name: "With the feature open", value: open, unit: "MB", target: { atMost: 300 } },
    { name: `The most during ${count} calls`, value: Math.max(...readings), unit: "MB", target: { atMost: 300 } },
    {
      name: "Growth from the second fifth of those calls to the last",
      value: 100 * (late - early) / early,
      unit: "%",
      target: { atMost: 5 },
      baseline: `${rounded(early)} MB, then ${rounded(late)} MB`,
    },
  ];
}
