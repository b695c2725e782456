import { expect } from "expect";
import * as fc from "fast-check";
import { clipAt, clipsIn, pictureOf } from "../../media/timeline/track.ts";
import { heardClips, sceneTimeline } from "../../core/film/cut/mod.ts";
import { shotTiming } from "../../core/film/performance/mod.ts";
import { emptyFilm, type Film } from "../../core/model/film.ts";
import type { LineId } from "../../core/model/ids.ts";
import type { PerformanceMark } from "../../core/model/performance.ts";
import { DEFAULT_SETTINGS } from "../../core/model/project_settings.ts";
import type { Scene } from "../../core/model/scene.ts";

const LINES = 8;
const FILE = { path: "media/file", sha256: "0", bytes: 1 };
const length = fc.integer({ min: 1, max: 60 });
const lineIndex = fc.nat(LINES - 1);

/** A Scene with any mixture of coverage, Takes that may be out of date, a part-recorded Performance and cutaways. */
const story = fc.record({
  performed: fc.boolean(),
  lines: fc.array(
    fc.record({
      kind: fc.constantFrom("action", "dialogue", "dialogue"),
      frames: length,
      recorded: fc.option(fc.record({ pause: fc.integer({ min: -30, max: 60 }), frames: length })),
      chosen: fc.nat(4),
    }),
    { minLength: LINES, maxLength: LINES },
  ),
  shots: fc.array(
    fc.record({
      ends: fc.tuple(lineIndex, lineIndex),
      frames: fc.option(length, { freq: 2, nil: undefined }),
      take: fc.option(fc.record({ handle: fc.nat(20), slips: fc.array(fc.integer({ min: -9, max: 9 })) })),
    }),
    { maxLength: 4 },
  ),
  cutaways: fc.array(fc.record({ shot: fc.nat(4), line: lineIndex, offset: fc.nat(30), frames: length })),
});

type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

function filmOf({ performed, lines, shots, cutaways }: Story): { film: Film; scene: Scene } {
  const film = emptyFilm();
  const scene_id = "scene_1";
  const line_ids = lines.map((_, index): LineId => `line_${index}`);
  const scene: Scene = { id: scene_id, number: "1", position: 0, heading: "", omitted: false, line_ids, cast: [] };
  film.settings.set("project", DEFAULT_SETTINGS);
  film.scenes.set(scene_id, scene);

  const marks: PerformanceMark[] = [];
  for (const [index, { kind, frames, recorded }] of lines.entries()) {
    const id = line_ids[index];
    const follows = marks.length > 0 && marks.at(-1)!.line_id === line_ids[index - 1];
    const dual = follows && !film.lines.get(line_ids[index - 1])!.dual && (recorded?.pause ?? 0) < 0;
    film.lines.set(id, { id, scene_id, kind, text: "Words.", character_ids: [], frames, dual });
    if (kind !== "dialogue" || !recorded) continue;
    // A dual speech overlaps the one before it, may begin first, and keeps clear of the rest.
    const clear = Math.max(0, ...marks.slice(0, dual ? -1 : undefined).map((mark) => mark.end));
    const start = dual ? Math.max(clear, marks.at(-1)!.end + recorded.pause) : clear + Math.abs(recorded.pause);
    const end = Math.max(start + recorded.frames, (marks.at(-1)?.start ?? 0) + 1);
    marks.push({ line_id: id, recording: 0, start, end });
  }
  const recordings = [{ name: "read.wav", file: FILE, frames: 2000 }];
  film.performances.set(scene_id, { id: scene_id, enabled: performed, recordings, marks });

  film.setups.set("setup_1", { id: "setup_1", scene_id, label: "1A", position: 0, framing: "", subject_ids: [] });
  for (const [index, { ends, frames, take }] of shots.entries()) {
    const [id, take_id, rendition_id] = [`shot_${index}`, `take_${index}`, `rendition_${index}`] as const;
    const span = { first_line_id: line_ids[Math.min(...ends)], last_line_id: line_ids[Math.max(...ends)] };
    film.shots.set(id, { id, setup_id: "setup_1", scene_id, label: id, ...span, frames, action: "", summary: "" });
    if (!take) continue;
    const timing = shotTiming(film, film.shots.require(id));
    const line_marks = timing.lines.map((mark, at) => {
      const slip = Math.max(-mark.start, take.slips[at] ?? 0);
      return { ...mark, start: mark.start + slip, end: mark.end + slip };
    });
    const made = { kind: "draft", created_at: "", frames: timing.frames + take.handle } as const;
    const origin = { seed: 1, profile: "", inputs: FILE, fingerprints: "" };
    film.takes.set(take_id, { id: take_id, label: take_id, shot_id: id, scene_id, line_marks, ...origin, ...made });
    film.renditions.set(rendition_id, {
      id: rendition_id,
      take_id,
      master: FILE,
      width: 2,
      height: 2,
      host: "",
      ...made,
    });
  }
  film.cuts.set(scene_id, {
    id: scene_id,
    assignments: Object.fromEntries(lines.map(({ chosen }, index) => [line_ids[index], `shot_${chosen}` as const])),
    cutaways: cutaways.map(({ shot, line, ...time }) => ({
      shot_id: `shot_${shot}`,
      line_id: line_ids[line],
      ...time,
    })),
  });
  return { film, scene };
}

Deno.test("stretches always lie end to end and inside their Takes, and no Line is lost", async () => {
  const property = fc.property(story, (each) => {
    const { film, scene } = filmOf(each);
    const timeline = sceneTimeline(film, scene.id);
    const { video, sound, frames, lines } = timeline;
    let end = 0;
    for (const clip of pictureOf(timeline)) {
      expect(clip.start).toBe(end);
      expect(Number.isInteger(clip.frames) && clip.frames > 0 && clip.lineIds.length > 0).toBe(true);
      end += clip.frames;
    }
    expect(end).toBe(frames);
    expect([...video, ...sound].map(({ role }) => role).join()).toMatch(/^picture,takes(,performance)?$/);
    for (const { source, in: from, frames } of [...clipsIn(video), ...clipsIn(sound)]) {
      if (source.kind !== "take" && source.kind !== "hold") continue;
      const [first, count] = source.kind === "hold" ? [source.frame, 1] : [from, frames];
      expect(first).toBeGreaterThanOrEqual(0);
      expect(first + count).toBeLessThanOrEqual(source.rendition.frames);
    }
    expect(lines.map(({ line }) => line.id)).toEqual(scene.line_ids);
    for (const { start, end, until } of lines) expect(start >= 0 && end <= until && until <= frames).toBe(true);
  });
  await fc.assert(property, { seed: 6, numRuns: 250 });
});

Deno.test("every recorded speech is heard whole and in its place, however the picture is cut", async () => {
  const property = fc.property(story, (each) => {
    const { film, scene } = filmOf({ ...each, performed: true });
    const timeline = sceneTimeline(film, scene.id);
    const heard = new Set(
      heardClips(timeline, ["performance"]).flatMap((clip) =>
        Array.from({ length: clip.frames }, (_, frame) => `${clip.in + frame} at ${clip.start + frame}`)
      ),
    );
    for (const mark of film.performances.require(scene.id).marks) {
      const { start } = timeline.lines.find(({ line }) => line.id === mark.line_id)!;
      const wanted = Array.from({ length: mark.end - mark.start }, (_, n) => `${mark.start + n} at ${start + n}`);
      expect(wanted.filter((frame) => !heard.has(frame))).toEqual([]);
      expect(clipAt(heardClips(timeline, ["takes"]), start)).toBeUndefined();
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 250 });
});
