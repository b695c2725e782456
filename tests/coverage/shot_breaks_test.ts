import { expect } from "expect";
import * as fc from "fast-check";
import { type Breakable, breakIntoShots } from "../../core/film/coverage/shot_breaks.ts";
import { FPS } from "../../media/frame_time.ts";

type Sketch = { seconds: number } & Partial<Omit<Breakable, "start" | "end">>;

const LIMIT = 15 * FPS;

function laidOut(sketches: readonly Sketch[]): Breakable[] {
  let clock = 0;
  return sketches.map(({ seconds, ...rest }) => ({
    joint: "new_speech",
    ...rest,
    start: clock,
    end: clock += seconds * FPS,
  }));
}

function shotSeconds(sketches: readonly Sketch[]): number[] {
  const lines = laidOut(sketches);
  return breakIntoShots(lines, LIMIT).map(({ start, end }) => (lines[end - 1].end - lines[start].start) / FPS);
}

Deno.test("sixteen seconds become two even Shots, not fifteen and a scrap", () => {
  expect(shotSeconds(Array(16).fill({ seconds: 1 }))).toEqual([8, 8]);
});

Deno.test("a break falls on new action rather than in the middle of a speech", () => {
  const sketches: Sketch[] = [{ seconds: 5 }, { seconds: 4, joint: "new_action" }, { seconds: 9, joint: "mid_speech" }];
  expect(shotSeconds(sketches)).toEqual([5, 13]);
});

Deno.test("dual dialogue stays in one Shot even at the price of a scrap", () => {
  expect(shotSeconds([{ seconds: 2 }, { seconds: 7 }, { seconds: 7, joint: "overlap" }])).toEqual([2, 14]);
});

Deno.test("a single skips a long stretch of other people's Lines and pads a short speech with its cue", () => {
  const others = { seconds: 10, optional: true };
  expect(shotSeconds([{ seconds: 6 }, others, others, { seconds: 3, optional: true }, { seconds: 1 }])).toEqual([6, 4]);
});

Deno.test("any run is broken into ordered Shots that hold every needed Line, fit, and never mix recorded speech", async () => {
  const sketch = fc.record({
    seconds: fc.integer({ min: 1, max: 18 }),
    joint: fc.constantFrom("camera_slug", "new_action", "reply", "mid_speech", "overlap"),
    optional: fc.boolean(),
    recorded: fc.option(fc.boolean(), { nil: undefined }),
  });
  await fc.assert(
    fc.property(fc.array(sketch, { maxLength: 40 }), (sketches) => {
      const lines = laidOut(sketches);
      const shots = breakIntoShots(lines, LIMIT).map(({ start, end }) => lines.slice(start, end));
      expect(shots.flat().filter((line) => !line.optional)).toEqual(lines.filter((line) => !line.optional));
      for (const shot of shots) {
        expect(shot.length === 1 || shot.at(-1)!.end - shot[0].start <= LIMIT).toBe(true);
        expect(new Set(shot.flatMap((line) => line.recorded ?? [])).size).toBeLessThan(2);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
