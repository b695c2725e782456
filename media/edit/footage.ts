import type { Frames } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { type Colours, readColours } from "../video/colours.ts";

/** A video file, with what is already known of it, so that it need not be probed. */
export interface Footage extends Size {
  readonly path: string;
  readonly frames: Frames;
  readonly soundless?: boolean;
  readonly colours?: Colours;
}

export async function footageColours(footage: Footage, signal?: AbortSignal): Promise<Colours> {
  return footage.colours ?? await readColours(footage.path, { signal });
}

/** A picture file. */
export interface Still extends Size {
  readonly path: string;
}
