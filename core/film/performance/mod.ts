export { dualTurns, isSimultaneous } from "./dual_dialogue.ts";
export { layLines } from "./lay_lines.ts";
export { type LineTiming, type RecordedPiece, type SceneTrack, sceneTrack } from "./scene_track.ts";
export {
  type PerformanceSlice,
  piecesBetween,
  layScene,
  type ShotTiming,
  shotTiming,
  timeLines,
} from "./shot_timing.ts";
