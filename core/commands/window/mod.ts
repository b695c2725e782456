import { getAppSettings, regenerateToken, updateAppSettings } from "./app_settings.ts";
import { getCutOutline, getCutScene } from "./cut_scene.ts";
import { answerQuestion, getWindow } from "./get_window.ts";
import { listFolder } from "./list_folder.ts";
import { listImages } from "./list_images.ts";
import { openSample } from "./open_sample.ts";
import { listProfiles } from "./settings_profiles.ts";
import { createFromScript, forgetProject } from "./start_project.ts";
import { getShotDesk, listSlotChoices } from "./shot_desk.ts";
import { getQueueBoard } from "./queue_board.ts";
import { listReferences } from "./references_list.ts";
import { getReferencesPage, listSpokenLines, listStaleFromSet } from "./references_page.ts";

/** What only the filmmaker's window needs. */
export const windowCommands = [
  getWindow,
  answerQuestion,
  getAppSettings,
  updateAppSettings,
  regenerateToken,
  listFolder,
  listImages,
  listReferences,
  getReferencesPage,
  listStaleFromSet,
  listSpokenLines,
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
