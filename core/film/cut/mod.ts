export { type Animatic, sceneAnimatic } from "./animatic.ts";
export { type Assignment, assignments, coveringShots, shotsInCut } from "./assignments.ts";
export { standIn, type Stretch, type TakeExcerpt } from "./stretch.ts";
