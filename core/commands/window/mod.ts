import { getAppSettings, regenerateToken, updateAppSettings } from "./app_settings.ts";
import { getCutOutline, getCutScene } from "./cut_scene.ts";
import { answerQuestion, getWindow } from "./get_window.ts";
import { listFolder } from "./list_folder.ts";
import { openSample } from "./open_sample.ts";
import { listProfiles } from "./settings_profiles.ts";
import { createFromScript, forgetProject } from "./start_project.ts";
import { getShotDesk, listSlotChoices } from "./shot_desk.ts";
import { getQueueBoard } from "../rendering/queue_board.ts";

/** What only the filmmaker's window needs. */
export const windowCommands = [
  getWindow,
  answerQuestion,
  getAppSettings,
  updateAppSettings,
  regenerateToken,
  listFolder,
  getQueueBoard,
  openSample,
  createFromScript,
  forgetProject,
  listProfiles,
  getShotDesk,
  listSlotChoices,
  getCutScene,
  getCutOutline,
] as const;
