import { expect } from "expect";
import { sceneWithin } from "../../core/film/cut/film_timeline.ts";
import { heardClips, sceneInFilm, sceneTimeline, type Timeline, timelineOf } from "../../core/film/cut/mod.ts";
import { emptyFilm, type Film } from "../../core/model/film.ts";
import { DEFAULT_SETTINGS } from "../../core/model/project_settings.ts";
import type { Scene } from "../../core/model/scene.ts";
import { type Clip, clipAt, clipsByRole, FULL, layTracks, partOf, pictureOf } from "../../media/timeline/track.ts";

/** Each Scene is one uncovered Line of this many frames, or has none. */
function filmOf(lengths: readonly number[]): { film: Film; scenes: Scene[] } {
  const film = emptyFilm();
  film.settings.set("project", DEFAULT_SETTINGS);
  const scenes = lengths.map((frames, position): Scene => {
    const [id, line] = [`scene_${position}`, `line_${position}`] as const;
    film.lines.set(line, { id: line, scene_id: id, kind: "action", text: "Rain.", character_ids: [], frames });
    const line_ids = frames > 0 ? [line] : [];
    film.scenes.set(id, { id, number: `${position}`, position, heading: "", omitted: false, line_ids, cast: [] });
    return film.scenes.require(id);
  });
  return { film, scenes };
}

function clip(start: number, frames: number): Clip<string> {
  return { source: "score", in: 100, start, frames, level: FULL };
}

Deno.test("one Scene of a long film is read from itself and its neighbours alone", () => {
  const { film, scenes } = filmOf([10, 20, 0, 30, 40, 50]);
  // Laying out either of these would throw.
  for (const line of ["line_0", "line_5"]) film.lines.set(line, undefined);
  expect(() => timelineOf(film, scenes)).toThrow();

  const own = sceneTimeline(film, scenes[3].id);
  expect(sceneInFilm(film, scenes[3])).toEqual(own);
  expect(sceneInFilm(film, scenes[2]).frames).toBe(0);
  film.lines.set("line_4", { ...film.lines.require("line_4"), frames: 41 });
  expect(sceneTimeline(film, scenes[3].id)).toBe(own);
});

Deno.test("a Scene keeps a sound that runs through it, and the neighbour that it dissolves from, uncut", () => {
  const { film, scenes } = filmOf([10, 20, 30]);
  const joined = timelineOf(film, scenes);
  const [first, second, third] = pictureOf(joined);
  const dissolve = { kind: "dissolve", before: 3, after: 4 } as const;
  const pieces = [{ file: { path: "media/score.wav", sha256: "0", bytes: 1 }, from: 0, at: 0, frames: 200 }];
  const source = { kind: "performance", pieces, frames: 200 } as const;
  const music = [{ ...clip(5, 50), source, scene: scenes[0], lineIds: [] }];
  const picture = [{ ...first, closes: dissolve }, { ...second, opens: dissolve }, third];
  const timeline: Timeline = { ...joined, ...layTracks({ picture }, { ...clipsByRole(joined.sound), music }) };
  const starts = (scene: Scene): number[] => pictureOf(sceneWithin(timeline, scene)).map(({ start }) => start);

  expect(scenes.map(starts)).toEqual([[0, 10], [-10, 0], [0]]);
  expect(heardClips(sceneWithin(timeline, scenes[1]))).toMatchObject([{ role: "music", start: -5, in: 100 }]);
  expect(sceneWithin(timeline, scenes[1]).lines).toMatchObject([{ line: { id: "line_1" }, start: 0, until: 20 }]);
});

Deno.test("clips of one role that overlap get a further track, and the picture and the Takes always have one", () => {
  const { video, sound } = layTracks({}, { effects: [clip(5, 10), clip(0, 10), clip(10, 5)], music: [] });
  expect(video).toEqual([{ role: "picture", clips: [] }]);
  expect(sound.map(({ role, clips }) => [role, ...clips.map(({ start }) => start)]))
    .toEqual([["takes"], ["effects", 0, 10], ["effects", 5]]);
  expect([4, 5, 14, 15].map((frame) => clipAt(sound[2].clips, frame)?.start)).toEqual([undefined, 5, 5, undefined]);
});

Deno.test("part of a clip stays in step with its source, and keeps the transition of an edge that has not moved", () => {
  const [opens, closes] = [{ kind: "fade", before: 0, after: 2 }, { kind: "fade", before: 2, after: 0 }] as const;
  const whole = { ...clip(10, 10), opens, closes };
  expect(partOf(whole, 13, 20)).toEqual({ ...clip(13, 7), in: 103, closes });
  expect(partOf(whole, 10, 22)).toEqual({ ...clip(10, 12), opens });
});
