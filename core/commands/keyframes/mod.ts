import { importKeyframe } from "./import_keyframe.ts";
import { editKeyframe, generateKeyframe } from "./make_keyframe.ts";
import { removeKeyframe } from "./remove_keyframe.ts";

export const keyframesCommands = [generateKeyframe, editKeyframe, importKeyframe, removeKeyframe] as const;
