import type { VideoRequest } from "../../core/render/render_request.ts";
import { toSeconds } from "../../media/frame_time.ts";
import type { GraphNode } from "./graph.ts";

/** For the save node. ComfyUI ignores it, and the rehearsal host draws it. */
export function slateMeta({ slate, speeches }: Pick<VideoRequest, "slate" | "speeches">): GraphNode["_meta"] {
  const timed = speeches.map(({ speaker, text, start, end }) => {
    return { speaker, text, start: toSeconds(start), end: toSeconds(end) };
  });
  return { title: slate, speeches: timed };
}
