export { extractFrames, type ExtractFramesOptions } from "./extract_frames.ts";
export { muxTrack } from "./mux_track.ts";
