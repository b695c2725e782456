import { getAppSettings, regenerateToken, updateAppSettings } from "./app_settings.ts";
import { addHost, checkSavedHosts, removeHost, setHostSignIn } from "./hosts.ts";
import { getLocalModels, installLocalModels, setModelsFolder } from "./local_models.ts";
import { addRoot, removeRoot } from "./roots.ts";

/** The App settings, which are the filmmaker's alone. */
export const settingsCommands = [
  getAppSettings,
  updateAppSettings,
  regenerateToken,
  addHost,
  setHostSignIn,
  removeHost,
  checkSavedHosts,
  addRoot,
  removeRoot,
  getLocalModels,
  installLocalModels,
  setModelsFolder,
] as const;
