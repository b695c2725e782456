import { expect } from "expect";
import * as fc from "fast-check";
import { sceneWithin } from "../../core/film/cut/film_timeline.ts";
import { sceneInFilm, sceneTimeline, timelineOf } from "../../core/film/cut/mod.ts";
import { productionScenes } from "../../core/film/script_order.ts";
import { clipsIn, endOf, pictureOf, reachOf } from "../../media/timeline/track.ts";
import { startCutStudio } from "./cut_studio.ts";

for (const performed of [false, true]) {
  Deno.test(`whatever is asked of the Cut, it stays whole and within its Takes, Performance ${performed ? "on" : "off"}`, async () => {
    await using studio = await startCutStudio();
    if (performed) await studio.perform([1, 2.2], [2.5, 3.1], [5, 6]);
    await studio.shootScene();
    const { film } = studio.app.studio.requireProduction().project;
    const line = fc.constantFrom(...studio.lines);
    const at = fc.constantFrom(...studio.lines, "1", "2");
    const seconds = fc.integer({ min: 1, max: 60 }).map((frames) => frames / 24);
    const frames = fc.integer({ min: -40, max: 40 });
    const shot = fc.constantFrom("1A.1", "1B.1", "1C.1");
    const one = (name: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
      fc.record(fields).map((entry) => ({ [name]: [{ ...entry }] }));
    const orders = fc.oneof(
      ...["head", "tail", "sound_lead"].map((part) => one("trims", { line, [part]: frames })),
      ...["dissolve", "dissolve", "fade", "script"].map((kind) =>
        one("transitions", { at, seconds, kind: fc.constant(kind), edge: fc.constantFrom("start", "end") })
      ),
      one("titles", { at, seconds, text: fc.constant("Later"), place: fc.constantFrom("card", "lower") }),
      one("titles", { at, remove: fc.constant(true) }),
      one("assign", { shot, lines: line.map((id) => [id]) }),
      one("cutaways", { shot, line, offset: fc.constantFrom(0, 0.25), seconds: fc.constantFrom(0.25, 0.75) }),
    );

    for (const order of await fc.sample(orders, { seed: 14, numRuns: 200 })) {
      const { isError, structuredContent } = await studio.raw("set_cut", order);
      if (isError) expect(structuredContent.error.kind).toBe("invalid_input");
      const scenes = productionScenes(film);
      const whole = timelineOf(film, scenes);
      const picture = pictureOf(whole);
      expect(whole.frames).toBe(scenes.reduce((sum, { id }) => sum + sceneTimeline(film, id).frames, 0));
      expect([...picture.map(({ start }) => start), whole.frames]).toEqual([0, ...picture.map(endOf)]);
      for (const clip of [...clipsIn(whole.video), ...clipsIn(whole.sound)]) {
        const { start, end } = reachOf(clip);
        expect(clip.frames).toBeGreaterThanOrEqual(Math.max(1, (clip.opens?.after ?? 0) + (clip.closes?.before ?? 0)));
        expect(start >= 0 && end <= whole.frames).toBe(true);
        if (clip.source.kind !== "take") continue;
        expect(clip.in + start - clip.start).toBeGreaterThanOrEqual(0);
        expect(clip.in + end - clip.start).toBeLessThanOrEqual(clip.source.rendition.frames);
      }
      for (const [place, { opens }] of picture.entries()) {
        if (opens?.kind === "dissolve") expect(picture[place - 1].closes).toBe(opens);
      }
      for (const scene of scenes) expect(sceneInFilm(film, scene).joins).toEqual(sceneWithin(whole, scene).joins);
    }
  });
}
