import { getTakes } from "./get_takes.ts";
import { markSeen } from "./mark_seen.ts";
import { markTakes } from "./mark_takes.ts";
import { updateTake } from "./update_take.ts";
import { viewTake } from "./view_take.ts";

export const reviewCommands = [getTakes, viewTake, markTakes, updateTake, markSeen] as const;
