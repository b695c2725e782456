import { startPastLimits } from "../../tests/hardening/past_limits.ts";
import { type Figure, percentile, timed } from "./figure.ts";

export async function run(): Promise<Figure[]> {
  await using studio = await startPastLimits();
  const refusals: { tool: string; time: number }[] = [];
  for (const [tool, args] of studio.excesses) refusals.push({ tool, time: await timed(() => studio.fail(tool, args)) });
  const slowest = refusals.reduce((a, b) => b.time > a.time ? b : a);
  const median = percentile(refusals.map(({ time }) => time), 50);
  return [
    { name: `Refusing a call past a limit, median of ${refusals.length}`, value: median, unit: "ms" },
    { name: `The slowest (${slowest.tool})`, value: slowest.time, unit: "ms" },
    ...Deno.build.os === "linux" ? [{ name: "Peak memory", value: peakMegabytes(studio.pid), unit: "MB" }] : [],
  ];
}

/** Pictures and buffers lie outside the capped heap, so the whole process is measured. */
function peakMegabytes(pid: number): number {
  return Number(Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s*(\d+)/)![1]) * 1024 / 1e6;
}
