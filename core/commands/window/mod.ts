import { getAppSettings, regenerateToken, updateAppSettings } from "./app_settings.ts";
import { answerQuestion, getWindow } from "./get_window.ts";
import { listFolder } from "./list_folder.ts";
import { openSample } from "./open_sample.ts";

/** What only the filmmaker's window needs. */
export const windowCommands = [
  getWindow,
  answerQuestion,
  getAppSettings,
  updateAppSettings,
  regenerateToken,
  listFolder,
  openSample,
] as const;
