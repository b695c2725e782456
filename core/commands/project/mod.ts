import { getHistory, redo, undo } from "./history.ts";
import { listFolder } from "./list_folder.ts";
import { createProject, openProject } from "./open_project.ts";
import { openSample } from "./open_sample.ts";
import { getProject, updateProject } from "./project_settings.ts";
import { runBatch } from "./run_batch.ts";
import { createFromScript, forgetProject } from "./start_project.ts";

export const projectCommands = [
  createProject,
  openProject,
  getProject,
  updateProject,
  getHistory,
  undo,
  redo,
  runBatch,
  listFolder,
  openSample,
  createFromScript,
  forgetProject,
] as const;
