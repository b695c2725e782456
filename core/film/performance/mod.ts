export { dualTurns, isSimultaneous } from "./dual_dialogue.ts";
export { layLines } from "./lay_lines.ts";
export { type LineTiming, type RecordedPiece, type SceneTrack, sceneTrack } from "./scene_track.ts";
export {
  layScene,
  type PerformanceSlice,
  piecesBetween,
  type ShotTiming,
  shotTiming,
  timeLines,
} from "./shot_timing.ts";
