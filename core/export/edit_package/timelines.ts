import type { Marker, PictureClip, SoundClip, Timeline } from "../../../media/timeline/timeline.ts";
import { gapOf, type PlayedTake, type Sequence } from "../../film/cut/mod.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import type { PackageMedia } from "./package_media.ts";

export type UnnamedTimeline = Omit<Timeline, "name">;

/** The Animatic, clip for stretch: picture on V1, the Takes' sound on A1 and the Performance on A2. */
export function cutTimeline(film: Film, sequence: Sequence, media: PackageMedia): UnnamedTimeline {
  const picture = sequence.stretches.map((stretch): PictureClip => {
    const { start, frames, shot, scene } = stretch;
    if (!stretch.picture) {
      const gap = gapOf(film, stretch);
      const markers: Marker[] = [{ at: 0, name: gap.title, note: gap.text, colour: "red" }];
      return { file: media.gap(shot?.label ?? scene.number, gap, frames), start, in: 0, frames, markers };
    }
    const { take, rendition, in: first } = stretch.picture;
    if (stretch.held) return { file: media.hold(stretch.picture, frames), start, in: 0, frames, markers: [] };
    const markers = noteMarkers(film, take, first).filter(({ at }) => at >= first && at < first + frames);
    return { file: media.take(take, rendition), start, in: first, frames, markers };
  });

  const sound = sequence.stretches.flatMap(({ sound, start, frames, muted }): SoundClip[] =>
    sound ? [{ file: media.take(sound.take, sound.rendition), start, in: sound.in, frames, muted }] : []
  );
  const performance = sequence.scenes.filter(({ animatic }) => animatic.performance.length > 0)
    .map(({ start, animatic }) => ({ file: media.performance(animatic), start, in: 0, frames: animatic.frames }));
  return {
    frame: media.frame,
    picture,
    sound: [
      { name: "Takes", clips: sound },
      ...performance.length ? [{ name: "Performance", clips: performance }] : [],
    ],
    markers: sequence.scenes.map(({ start, animatic }) => sceneMarker(animatic.scene, start)),
  };
}

/** Every Take of the package, whole and end to end. On a timeline of their own, the others cannot cover the Cut. */
export function takesTimeline(film: Film, takes: readonly PlayedTake[], media: PackageMedia): UnnamedTimeline {
  const picture: PictureClip[] = [];
  const markers: Marker[] = [];
  let start = 0;
  for (const [index, { take, rendition }] of takes.entries()) {
    if (take.scene_id !== takes[index - 1]?.take.scene_id) {
      markers.push(sceneMarker(film.scenes.require(take.scene_id), start));
    }
    const notes = noteMarkers(film, take, 0).map((note) => ({ ...note, at: Math.min(note.at, rendition.frames - 1) }));
    picture.push({ file: media.take(take, rendition), start, in: 0, frames: rendition.frames, markers: notes });
    start += rendition.frames;
  }
  const sound = picture.map(({ file, start, frames }) => ({ file, start, in: 0, frames }));
  return { frame: media.frame, picture, sound: [{ name: "Takes", clips: sound }], markers };
}

function sceneMarker(scene: Scene, at: number): Marker {
  return { at, name: `Scene ${scene.number}`, note: scene.heading, colour: "blue" };
}

/** Notes with no time, and the circle, go at `first`. Resolve keeps one marker a frame, so notes that share one are joined. */
function noteMarkers(film: Film, take: Take, first: number): Marker[] {
  const { notes = [], circled } = marksOf(film, take);
  const byFrame = Map.groupBy(notes, (note) => note.frame ?? first);
  if (circled && !byFrame.has(first)) byFrame.set(first, []);
  return [...byFrame].map(([at, together]) => ({
    at,
    name: circled ? `${take.label} circled` : take.label,
    note: together.map((note) => note.text).join("\n"),
    colour: together.length > 0 ? "yellow" : "green",
  }));
}
