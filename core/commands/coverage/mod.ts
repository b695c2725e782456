import { getCoverage } from "./get_coverage.ts";
import { getShot } from "./get_shot.ts";
import { reconcilePrompt, setPromptOverride } from "./override.ts";
import { planCoverage } from "./plan_coverage.ts";
import { addShot, splitShot, updateShot } from "./shots.ts";

export const coverageCommands = [
  getCoverage,
  planCoverage,
  addShot,
  updateShot,
  splitShot,
  getShot,
  setPromptOverride,
  reconcilePrompt,
] as const;
