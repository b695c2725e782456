import { deleteCoverage } from "./delete_coverage.ts";
import { directScene } from "./direct_scene.ts";
import { getCoverage } from "./get_coverage.ts";
import { getShot } from "./get_shot.ts";
import { reconcilePrompt, setPromptOverride } from "./override.ts";
import { planCoverage } from "./plan_coverage.ts";
import { setCast } from "./set_cast.ts";
import { addSetup, updateSetup } from "./setups.ts";
import { getShotDesk, listSlotChoices } from "./shot_desk.ts";
import { getShotList } from "./shot_list_view.ts";
import { addShot, splitShot, updateShot } from "./shots.ts";

export const coverageCommands = [
  getCoverage,
  setCast,
  planCoverage,
  directScene,
  addSetup,
  updateSetup,
  addShot,
  updateShot,
  splitShot,
  deleteCoverage,
  getShot,
  setPromptOverride,
  reconcilePrompt,
  getShotList,
  getShotDesk,
  listSlotChoices,
] as const;
