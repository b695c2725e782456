import { expect } from "expect";
import * as fc from "fast-check";
import { inLanes } from "../../ui/client/screens/script/lanes.ts";
import { trimmed } from "../../ui/client/screens/script/trim_marks.ts";

Deno.test("every Shot gets a lane, and no two are drawn over each other", () => {
  const span = fc.tuple(fc.nat(20), fc.nat(6)).map(([first, more]) => ({ first, last: first + more }));
  fc.assert(
    fc.property(fc.array(fc.array(span)), (setups) => {
      const ruled = inLanes(setups);
      const cells = ruled.flatMap(({ first, last, lane }) =>
        Array.from({ length: last - first + 1 }, (_, row) => `${lane} ${first + row}`)
      );
      expect(ruled.length).toBe(setups.flat().length);
      expect(new Set(cells).size).toBe(cells.length);
    }),
    { seed: 1 },
  );
});

Deno.test("a Setup keeps its lane across its gaps, and a later one may use it afterwards", () => {
  const at = (first: number, last: number) => ({ first, last });
  const lanes = inLanes([[at(1, 2), at(6, 7)], [at(4, 4)], [at(8, 9)]]).map(({ lane }) => lane);
  expect(lanes).toEqual([0, 0, 1, 0]);
});

Deno.test("a dragged edge stops at the recording's ends and leaves every mark a frame", () => {
  const [ada, ben] = [{ line: "ada", start: 1, end: 2 }, { line: "ben", start: 3, end: 4 }];
  const frameBefore = (seconds: number) => expect.closeTo(seconds - 1 / 24, 2);
  expect(trimmed(ada, "start", -5, [ben], 6)).toEqual([{ ...ada, start: 0 }]);
  expect(trimmed(ben, "end", 99, [ada], 6)).toEqual([{ ...ben, end: 6 }]);
  expect(trimmed(ada, "start", 5, [ben], 6)).toEqual([{ ...ada, start: frameBefore(2) }]);
  expect(trimmed(ada, "end", 5, [ben], 6)).toEqual([{ ...ada, end: frameBefore(4) }, {
    ...ben,
    start: frameBefore(4),
  }]);
  expect(trimmed(ben, "start", 1.5, [ada], 6)).toEqual([{ ...ben, start: 1.5 }, { ...ada, end: 1.5 }]);
});
