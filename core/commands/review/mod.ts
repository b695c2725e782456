import { checkTakes } from "./check_takes.ts";
import { findDailies, listDailiesScenes } from "./dailies_places.ts";
import { getDailies } from "./dailies_shot.ts";
import { getTakes } from "./get_takes.ts";
import { importTake } from "./import_take.ts";
import { markSeen } from "./mark_seen.ts";
import { markTakes } from "./mark_takes.ts";
import { updateTake } from "./update_take.ts";
import { viewTake } from "./view_take.ts";

export const reviewCommands = [
  getTakes,
  viewTake,
  markTakes,
  updateTake,
  importTake,
  checkTakes,
  markSeen,
  findDailies,
  listDailiesScenes,
  getDailies,
] as const;
