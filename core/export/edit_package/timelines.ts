import type { FileClip, FileTimeline, Marker } from "../../../media/timeline/timeline.ts";
import { FULL, layTracks, mapClips, withSource } from "../../../media/timeline/track.ts";
import type { PictureClip, PlayedTake, Timeline } from "../../film/cut/mod.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import type { PackageMedia } from "./package_media.ts";

export type UnnamedTimeline = Omit<FileTimeline, "name">;

/** The Timeline track for track and clip for clip, with a file of the package for each source. */
export function cutTimeline(film: Film, timeline: Timeline, media: PackageMedia): UnnamedTimeline {
  return {
    frame: media.frame,
    video: mapClips(timeline.video, (clip): FileClip => ({ ...media.clip(clip), markers: clipMarkers(film, clip) })),
    sound: mapClips(timeline.sound, (clip) => media.clip(clip)),
    markers: timeline.scenes.map(({ scene, start }) => sceneMarker(scene, start)),
  };
}

/** Every Take of the package, whole and end to end. On a timeline of their own, the others cannot cover the Cut. */
export function takesTimeline(film: Film, takes: readonly PlayedTake[], media: PackageMedia): UnnamedTimeline {
  const picture: FileClip[] = [];
  const markers: Marker[] = [];
  let start = 0;
  for (const [index, { take, rendition }] of takes.entries()) {
    const { frames } = rendition;
    if (take.scene_id !== takes[index - 1]?.take.scene_id) {
      markers.push(sceneMarker(film.scenes.require(take.scene_id), start));
    }
    const notes = noteMarkers(film, take, 0).map((note) => ({ ...note, at: Math.min(note.at, frames - 1) }));
    picture.push({ source: media.take(take, rendition), in: 0, start, frames, level: FULL, markers: notes });
    start += frames;
  }
  const sound = picture.map((clip) => withSource(clip, clip.source));
  return { frame: media.frame, ...layTracks({ picture }, { takes: sound }), markers };
}

function clipMarkers(film: Film, { source, in: first, frames }: PictureClip): Marker[] {
  if (source.kind === "gap") return [{ at: 0, name: source.title, note: source.text, colour: "red" }];
  if (source.kind === "title") return [{ at: 0, name: "Title", note: source.text, colour: "blue" }];
  if (source.kind !== "take") return [];
  return noteMarkers(film, source.take, first).filter(({ at }) => at >= first && at < first + frames);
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
