export { coloursOf } from "./colours.ts";
export { conformClip, writeAtModelRate } from "./conform_clip.ts";
export { isCutShort } from "./cut_short.ts";
export { extractFrames } from "./extract_frames.ts";
export { findCuts } from "./find_cuts.ts";
export { finishClip, PROXY_ENCODING, readThumbnails } from "./finish_clip.ts";
export { muxTrack } from "./mux_track.ts";
export { writeGuideClip } from "./guide_clip.ts";
export { conformOutsideClip, inspectOutsideClip } from "./outside_clip.ts";
