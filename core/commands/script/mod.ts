import { getScript } from "./get_script.ts";
import { importScript } from "./import_script.ts";
import { getLinedScene, getScriptChoices, listScriptScenes } from "./lined_scene.ts";
import { previewScript } from "./preview_script.ts";
import { readScript } from "./read_script.ts";
import { updateLighting } from "./update_lighting.ts";
import { updateLines } from "./update_lines.ts";
import { updateScene } from "./update_scene.ts";

export const scriptCommands = [
  importScript,
  previewScript,
  readScript,
  getScript,
  updateScene,
  updateLines,
  updateLighting,
  listScriptScenes,
  getLinedScene,
  getScriptChoices,
] as const;
