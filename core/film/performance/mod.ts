export { type LineTiming, type RecordedPiece, type SceneTrack, sceneTrack } from "./scene_track.ts";
export { type PerformanceSlice, piecesBetween, type ShotTiming, shotTiming, timeLines } from "./shot_timing.ts";
