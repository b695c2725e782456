import type { VideoModel } from "../../core/film/coverage/video_model.ts";
import { ANCHORS } from "../../core/model/keyframe.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { Notice } from "../../notices/notice.ts";
import { fitCanvas } from "../canvas.ts";
import type { Graph } from "../graphs/graph.ts";
import { H3 } from "../models/h3/mod.ts";
import { H3_PROMPT } from "../models/h3/prompt.ts";
import { filmFrames, latticeLength } from "../models/lattice.ts";
import { PROSE_PROMPT } from "../prompt/prose.ts";
import { bindingsOf, slotCounts } from "./bindings.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** What a workflow goes without when no node has the title. */
const UNBOUND = {
  "start keyframe": "start Keyframes are not used",
  "end keyframe": "end Keyframes are not used",
  "performance": "the picture does not follow a Performance",
  "picture 1": "Characters are rendered from words alone",
};

/** A user's workflow takes what it has nodes titled for. */
export function workflowModel(name: string, workflow: OwnWorkflow): VideoModel {
  const { pictures, audios, videos } = slotCounts(workflow.graph);
  const titles = titlesOf(workflow);
  return {
    ...workflow.prompt_format === "h3" ? H3_PROMPT : PROSE_PROMPT,
    id: "workflow",
    name: `the workflow of profile "${name}"`,
    fps: workflow.fps,
    maxFrames: filmFrames(workflow, workflow.max_frames),
    renderFrames: (frames) => filmFrames(workflow, latticeLength(workflow, frames)),
    canvas: (limit, aspectRatio) => fitCanvas(limit, aspectRatio, workflow.canvas_step),
    slots: { ...H3.slots, pictures, audios, videos, total: pictures + audios + videos },
    anchors: ANCHORS.filter((anchor) => titles.includes(`${anchor} keyframe`)),
    likeness: "references",
    makesSound: true,
    follows: titles.includes("performance") ? "scene" : "nothing",
    modes: H3.modes,
    modeOf: H3.modeOf,
    // Its layers and steps are unknown, so it is taken to grow with size and length as H3 does.
    cost: (render) => H3.cost({ ...render, profile: H3.profiles[0] }),
    settings: [],
    files: {},
  };
}

/** What a workflow goes without, which its author may not expect. */
export function workflowCautions(workflow: OwnWorkflow): Notice[] {
  const titles = titlesOf(workflow);
  return Object.entries(UNBOUND).filter(([title]) => !titles.includes(title))
    .map(([title, effect]) => workflowNotices.input_unbound({ title, effect }));
}

function titlesOf({ graph }: OwnWorkflow): string[] {
  return bindingsOf(graph as Graph).map(({ title }) => title);
}
