export { assignments, coveringShots, shotsInCut } from "./assignments.ts";
export { cutShort } from "./cutaways.ts";
export { sceneInFilm, timelineOf } from "./film_timeline.ts";
export { asRead, gapBetween } from "./gap.ts";
export { DIALOGUE, type HeardClip, heardClips, heardMarks } from "./heard.ts";
export { sceneTimeline } from "./scene_timeline.ts";
export * from "./timeline.ts";
