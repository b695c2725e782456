import { join } from "node:path";
import { importFace, lockFace } from "../../tests/support/films.ts";
import { connectClient, type TestClient } from "../../tests/support/mcp_client.ts";
import { type Figure, median, percentile, rounded, sample, timed } from "./figure.ts";
import { circling, SCENE_READS, type SceneCall, sceneOf } from "./scene_calls.ts";
import { FEATURE_SCENES, LEAD } from "./screenplay.ts";
import { type ServedStudio, serveStudio } from "./served_feature.ts";

const WARM_UP_ROUNDS = 100;
const ROUNDS = 400;
const STATUS_ROUNDS = 20;
const LOCK_ROUNDS = 5;

export async function run(): Promise<Figure[]> {
  const args = ["run", "-A", join(import.meta.dirname!, "echo_server.ts")];
  await using server = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  const { value: url } = await server.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
  await using echo = await connectClient(url!.trim(), "");

  const figures: Figure[] = [];
  for (const scale of [1, 10]) {
    await using studio = await serveStudio({ scale });
    await studio.call("open_project", { path: studio.projectFolder });
    figures.push(...await sceneFigures(studio, echo, scale), ...await filmFigures(studio, scale));
  }
  return figures;
}

/** Every call is followed by an echo, so that whatever disturbs the machine disturbs both alike. */
async function sceneFigures(studio: ServedStudio, echo: TestClient, scale: number): Promise<Figure[]> {
  const allowance = scale === 1 ? 1 : 2;
  const figure = async (tool: string, argumentsFor: SceneCall, echoes: number): Promise<Figure> => {
    const pairs = await sample(WARM_UP_ROUNDS + ROUNDS, async (round) => ({
      ours: await timed(() => studio.call(tool, argumentsFor(sceneOf(round, FEATURE_SCENES * scale)))),
      bare: await timed(() => echo.call("echo", { text: "Action." })),
    }));
    const [ours, bare] = (["ours", "bare"] as const)
      .map((side) => percentile(pairs.slice(WARM_UP_ROUNDS).map((pair) => pair[side]), 95));
    return {
      name: sized(`\`${tool}\` in a Scene, p95`, scale),
      value: ours / bare,
      unit: "× echo",
      target: { atMost: echoes * allowance },
      baseline: `${rounded(ours)} ms, against ${rounded(bare)} ms`,
    };
  };

  const figures: Figure[] = [];
  for (const [tool, argumentsFor] of Object.entries(SCENE_READS)) figures.push(await figure(tool, argumentsFor, 3));
  return [...figures, await figure("mark_takes", circling(), 5)];
}

/** Reads of the whole film. Their targets are for a feature. */
async function filmFigures(studio: ServedStudio, scale: number): Promise<Figure[]> {
  const { call } = studio;
  const figure = (name: string, times: number[], atMost: number): Figure => ({
    name: sized(name, scale),
    value: median(times),
    unit: "ms",
    target: scale === 1 ? { atMost } : undefined,
    baseline: `the slowest of ${times.length}: ${rounded(Math.max(...times))} ms`,
  });
  const statusAfter = (rounds: number, change: (round: number) => unknown): Promise<number[]> =>
    sample(rounds, async (round) => {
      await change(round);
      return await timed(() => call("get_status"));
    });

  const first = await timed(() => call("get_status"));
  const warm = await statusAfter(STATUS_ROUNDS, () => {});
  const afterMark = await statusAfter(
    STATUS_ROUNDS,
    (round) => call("mark_takes", { takes: [`${round + 1}B-2`], ng: true }),
  );
  const afterEdit = await statusAfter(
    STATUS_ROUNDS,
    (round) => call("update_lines", { lines: [{ line: `line_${1 + 13 * round}`, seconds: 2 }] }),
  );
  const afterLock = await statusAfter(LOCK_ROUNDS, () => lockFace(studio, LEAD));

  let stale = 0;
  const staleness = await sample(LOCK_ROUNDS, async () => {
    await importFace(studio, LEAD);
    return await timed(async () => {
      await call("lock_reference_set", { owner: LEAD });
      ({ total: stale } = await call("get_takes", { stale: true }));
    });
  });
  return [
    { name: sized("`get_status`, the first after opening", scale), value: first, unit: "ms" },
    figure("`get_status`", warm, 50),
    figure("`get_status` straight after a mark", afterMark, 50),
    figure("`get_status` straight after a Line edit", afterEdit, 50),
    figure("`get_status` straight after a lock that touches every Scene", afterLock, 50),
    figure(`That lock, and listing the ${stale.toLocaleString("en")} stale Takes`, staleness, 200),
  ];
}

function sized(name: string, scale: number): string {
  return scale === 1 ? name : `${name}, at ${scale} times the size`;
}
