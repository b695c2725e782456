import type { VideoRequest } from "../../core/render/render_request.ts";
import { type FrameRange, toSeconds } from "../../media/frame_time.ts";
import type { GraphNode } from "./graph.ts";

/** For the save node. ComfyUI ignores it, and the rehearsal host draws it. */
export function slateMeta(
  { slate, speeches, actions }: Pick<VideoRequest, "slate" | "speeches" | "actions">,
): GraphNode["_meta"] {
  return { title: slate, speeches: speeches.map(inSeconds), ...(actions && { actions: actions.map(inSeconds) }) };
}

function inSeconds<Timed extends FrameRange>(timed: Timed): Timed {
  return { ...timed, start: toSeconds(timed.start), end: toSeconds(timed.end) };
}
