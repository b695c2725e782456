import { startCutStudio } from "./cut_studio.ts";
import { trackHeader } from "../../media/audio/track_file.ts";

/** A steady tone, at about a quarter of full scale. */
function toneTrack(frames: number): Uint8Array {
  const values = Int16Array.from({ length: frames * 4000 }, (_, index) => 8000 * Math.sin((index >> 1) * Math.PI / 24));
  return new Uint8Array([...trackHeader(frames), ...new Uint8Array(values.buffer)]);
}

/**
 * 168 frames: a fade in of 6, dissolves at 24 (6 frames from the cut) and 72 (12 across it), a fade out to 120, a card
 * to 144, and a gap. A super lies over 36 to 60, and a score runs under it all.
 */
export async function startScoredFilm(footage: { soundless?: boolean; withProxy?: boolean } = {}) {
  const studio = await startCutStudio();
  for (const shot of ["1A.1", "1B.1", "1C.1"]) await studio.shoot(shot, footage);
  const { lines } = studio;
  await studio.call("set_cut", {
    titles: [
      { at: lines[1], text: 'Ada & "Ben" <3', offset: 0.5, seconds: 1 },
      { at: "2", text: "Part Two", place: "card", seconds: 1 },
    ],
    transitions: [
      { at: "1", kind: "fade", seconds: 0.25 },
      { at: lines[1], kind: "dissolve", seconds: 0.25 },
      { at: lines[3], kind: "dissolve", seconds: 0.5 },
      { at: "1", edge: "end", kind: "fade", seconds: 0.5 },
    ],
  });
  const path = await studio.folder.write("My score.wav", toneTrack(200));
  await studio.call("add_sound", { path, track: "music", scene: "1", in: 0.5, level_db: -6, fade_out: 0.5 });
  return studio;
}
