import type { VideoModel } from "../../core/film/coverage/video_model.ts";
import { ANCHORS } from "../../core/model/keyframe.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { Notice } from "../../notices/notice.ts";
import { fitCanvas } from "../canvas.ts";
import { H3 } from "../models/h3/mod.ts";
import { filmFrames, latticeLength } from "../models/lattice.ts";
import { VIDEO_MODELS } from "../models/mod.ts";
import { PROSE_PROMPT } from "../prompt/prose.ts";
import { licenceOf, makesSound } from "./limits.ts";
import { readWorkflow } from "./reading.ts";
import { unknownsOf } from "./report.ts";
import { slotCount } from "./roles.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** A user's workflow takes what it has inputs for. */
export function workflowModel(name: string, workflow: OwnWorkflow): VideoModel {
  const reading = readWorkflow(workflow);
  const has = (wanted: string): boolean => reading.bindings.some(({ role }) => role === wanted);
  const [pictures, audios, videos] = (["pictures", "audios", "videos"] as const)
    .map((list) => slotCount(reading.bindings, list));
  const { compose, compile, numberedTags } = VIDEO_MODELS.find(({ id }) => id === workflow.prompt_format) ??
    PROSE_PROMPT;
  const isFromKeyframe = workflow.follows_wiring && pictures === 0 && has("start keyframe");
  const hasSound = !workflow.follows_wiring || makesSound(reading);
  // A Take keeps the profile that it was queued with, so it would wait for ever.
  const unknowns = reading.awaitsHost && !workflow.unknown ? [] : unknownsOf(workflow, reading);
  return {
    ...unknowns.length > 0 &&
      { unready: workflowNotices.workflow_unsure({ profile: name, unknowns, isReadable: false }) },
    compose,
    compile,
    numberedTags,
    id: "workflow",
    name: `the workflow of profile "${name}"`,
    licence: licenceOf(reading),
    fps: workflow.fps,
    maxFrames: filmFrames(workflow, workflow.max_frames),
    renderFrames: (frames) => filmFrames(workflow, latticeLength(workflow, frames)),
    canvas: (limit, aspectRatio) => fitCanvas(limit, aspectRatio, workflow.canvas_step),
    slots: { ...H3.slots, pictures, audios, videos, total: pictures + audios + videos },
    anchors: ANCHORS.filter((anchor) => has(`${anchor} keyframe`)),
    likeness: isFromKeyframe ? "start_keyframe" : "references",
    needsStartKeyframe: isFromKeyframe,
    makesSound: hasSound,
    follows: !has("performance") ? "nothing" : hasSound ? "scene" : "lips",
    modes: H3.modes,
    modeOf: H3.modeOf,
    // Its layers and steps are unknown, so it is taken to grow with size and length as H3 does.
    cost: (render) => H3.cost({ ...render, profile: H3.profiles[0] }),
    settings: [],
    files: {},
  };
}

/** What a workflow goes without, which its author may not expect. */
export function workflowCautions({ anchors, follows, slots, likeness }: VideoModel): Notice[] {
  const effects = [
    ...ANCHORS.filter((anchor) => !anchors.includes(anchor)).map((anchor) => `${anchor} Keyframes are not used`),
    ...follows === "nothing" ? ["the picture does not follow a Performance"] : [],
    ...slots.pictures === 0 && likeness === "references" ? ["Characters are rendered from words alone"] : [],
  ];
  return effects.length > 0 ? [workflowNotices.inputs_unbound({ effects })] : [];
}
