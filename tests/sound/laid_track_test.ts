import { expect } from "expect";
import * as fc from "fast-check";
import { lineFrames } from "../../core/film/line_length.ts";
import { type RecordedPiece, timeLines } from "../../core/film/performance/mod.ts";
import { emptyFilm } from "../../core/model/film.ts";
import type { Line } from "../../core/model/line.ts";
import type { PerformanceMark } from "../../core/model/performance.ts";

const beat = fc.record({
  role: fc.constantFrom("speech", "speech", "picked up", "dual", "skipped", "unrecorded", "action"),
  pause: fc.nat(40),
  frames: fc.integer({ min: 1, max: 60 }),
});
type Beat = typeof beat extends fc.Arbitrary<infer Value> ? Value : never;

function sceneOf(beats: readonly Beat[]) {
  const film = emptyFilm();
  const marks: PerformanceMark[] = [];
  let time = 0;
  const lines = beats.map(({ role, pause, frames }, index): Line => {
    const id = `line_${index}` as const;
    const dual = role === "dual" && beats[index - 1]?.role === "speech";
    if (role !== "action" && role !== "unrecorded") {
      const start = dual ? marks.at(-1)!.end - 1 : time + pause;
      const recorded = { recording: 0, start, end: time = start + frames };
      const pickUp = { recording: 1, start: 100 * index, end: 100 * index + pause + 1, replaces: recorded };
      marks.push({ line_id: id, ...(role === "picked up" ? pickUp : recorded) });
    }
    const kind = role === "action" ? "action" : "dialogue";
    return { id, scene_id: "scene_1", kind, text: "", character_ids: [], frames, dual, skipped: role === "skipped" };
  });
  for (const line of lines) film.lines.set(line.id, line);
  const line_ids = lines.map((line) => line.id);
  film.scenes.set("scene_1", {
    id: "scene_1",
    number: "1",
    position: 0,
    heading: "",
    omitted: false,
    line_ids,
    cast: [],
  });
  const recordings = ["0", "1"].map((name) => ({ name, file: { path: name, sha256: name, bytes: 0 }, frames: 9999 }));
  film.performances.set("scene_1", { id: "scene_1", enabled: true, recordings, marks });
  return { film, lines, marks };
}

/** Which frame of which recording is heard at each frame. */
function heard(pieces: readonly RecordedPiece[]): [at: number, source: string][] {
  return pieces.flatMap(({ file, from, at, frames }) =>
    Array.from({ length: frames }, (_, frame): [number, string] => [at + frame, `${file.path}:${from + frame}`])
  );
}

function framesOf({ recording, start, end }: Omit<PerformanceMark, "line_id">): string[] {
  return Array.from({ length: end - start }, (_, frame) => `${recording}:${start + frame}`);
}

Deno.test("any Shot plays each of its Lines whole, once and on its mark, and no words that were cut", async () => {
  const holds = fc.property(fc.array(beat, { minLength: 1, maxLength: 12 }), fc.nat(5), (beats, first) => {
    const { film, lines, marks } = sceneOf(beats);
    const timing = timeLines(film, lines.slice(first));
    const sound = heard(timing.slice?.pieces ?? []);
    const sourceAt = new Map(sound);
    const sources = new Set(sourceAt.values());
    expect([sourceAt.size, sources.size]).toEqual([sound.length, sound.length]);
    expect(sound.filter(([at]) => at < 0 || at >= timing.frames)).toEqual([]);

    for (const { line_id, start, end, covered } of timing.lines) {
      expect(end - start).toBe(lineFrames(film, film.lines.require(line_id)));
      if (!covered) continue;
      const played = Array.from({ length: end - start }, (_, frame) => sourceAt.get(start + frame));
      expect(played).toEqual(framesOf(marks.find((mark) => mark.line_id === line_id)!));
    }
    const cut = marks.flatMap((mark) => film.lines.require(mark.line_id).skipped ? mark : mark.replaces ?? []);
    expect(cut.flatMap(framesOf).filter((frame) => sources.has(frame))).toEqual([]);
  });
  await fc.assert(holds, { seed: 11, numRuns: 300 });
});
