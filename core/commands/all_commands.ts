import { boardsCommands } from "./boards/mod.ts";
import { callSheetCommands } from "./call_sheet/mod.ts";
import { coverageCommands } from "./coverage/mod.ts";
import { cutCommands } from "./cut/mod.ts";
import { entitiesCommands } from "./entities/mod.ts";
import { keyframesCommands } from "./keyframes/mod.ts";
import { performanceCommands } from "./performance/mod.ts";
import { profilesCommands } from "./profiles/mod.ts";
import { projectCommands } from "./project/mod.ts";
import { referencesCommands } from "./references/mod.ts";
import { renderingCommands } from "./rendering/mod.ts";
import { reviewCommands } from "./review/mod.ts";
import { scriptCommands } from "./script/mod.ts";
import { settingsCommands } from "./settings/mod.ts";
import { shellCommands } from "./shell/mod.ts";
import { storageCommands } from "./storage/mod.ts";

/** Every command, in the order of the pipeline. Clients cache the list, so the order stays put. */
export const COMMANDS = [
  ...callSheetCommands,
  ...projectCommands,
  ...profilesCommands,
  ...scriptCommands,
  ...entitiesCommands,
  ...referencesCommands,
  ...coverageCommands,
  ...keyframesCommands,
  ...boardsCommands,
  ...performanceCommands,
  ...renderingCommands,
  ...reviewCommands,
  ...cutCommands,
  ...storageCommands,
  ...settingsCommands,
  ...shellCommands,
] as const;
