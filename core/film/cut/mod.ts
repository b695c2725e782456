export { type Animatic, sceneAnimatic } from "./animatic.ts";
export { assignments, coveringShots, shotsInCut } from "./assignments.ts";
export { asRead, type Gap, gapOf } from "./gap.ts";
export { type Sequence, sequenceOf } from "./sequence.ts";
export type { PlayedTake, Stretch, TakeExcerpt } from "./stretch.ts";
