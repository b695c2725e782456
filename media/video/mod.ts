export type { Check, CheckKind, ClipShape } from "./clip_checks.ts";
export { conformClip } from "./conform_clip.ts";
export { extractFrames, type ExtractFramesOptions } from "./extract_frames.ts";
export { type ClipToFinish, finishClip, type FinishedClip, PROXY_ENCODING } from "./finish_clip.ts";
export { muxTrack } from "./mux_track.ts";
