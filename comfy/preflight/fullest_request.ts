import { modelFor } from "../../core/film/coverage/video_model.ts";
import type { RenderNeeds, RenderRequest } from "../../core/render/render_request.ts";
import { comfyCatalogue } from "../catalogue.ts";

const FILE = "preflight";

/** A request that uses every node and model that work with these needs can use. It is checked and never sent. */
export function fullestRequest(needs: RenderNeeds): RenderRequest {
  const render = { slate: "preflight", prompt: "", seed: 0, width: 64, height: 64 };
  if (needs.kind === "image") return { ...render, ...needs, references: needs.mode === "edit" ? [FILE] : [] };

  const model = modelFor(comfyCatalogue.videoModel(needs.profile), { followsTrack: needs.mode === "performance" });
  const files = (count: number): string[] => Array(count).fill(FILE);
  return {
    ...render,
    ...needs,
    frames: model.renderFrames(model.maxFrames),
    shotFrames: 1,
    pictures: files(model.slots.pictures),
    audios: files(model.slots.audios),
    videos: files(model.slots.videos),
    startKeyframe: FILE,
    endKeyframe: FILE,
    performance: FILE,
    speeches: [],
    draft: FILE,
  };
}
