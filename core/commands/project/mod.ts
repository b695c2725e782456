import { getHistory, redo, undo } from "./history.ts";
import { createProject, openProject } from "./open_project.ts";
import { getProject, updateProject } from "./project_settings.ts";
import { runBatch } from "./run_batch.ts";

export const projectCommands = [
  createProject,
  openProject,
  getProject,
  updateProject,
  getHistory,
  undo,
  redo,
  runBatch,
] as const;
