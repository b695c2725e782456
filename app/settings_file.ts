import { join } from "node:path";
import { z } from "zod";
import { StudioError } from "../core/model/studio_error.ts";
import { type AppSettings, settingsSchema } from "../core/studio/app_settings.ts";
import { studioNotices } from "../core/studio/studio_notices.ts";
import { readIfPresent, writePrivately } from "./config_folder.ts";

export function readSettings(configFolder: string): AppSettings {
  const path = join(configFolder, "settings.json");
  try {
    return settingsSchema.parse(JSON.parse(readIfPresent(path)?.trim() || "{}"));
  } catch (error) {
    const cause = error instanceof z.ZodError
      ? error.issues.map((issue) => `${z.core.toDotPath(issue.path)} ${issue.message}`).join("; ")
      : (error as Error).message;
    throw new StudioError("invalid_input", studioNotices.settings_unreadable({ path, cause }));
  }
}

export function saveSettings(configFolder: string, changes: Partial<AppSettings>): AppSettings {
  const settings = { ...readSettings(configFolder), ...changes };
  writePrivately(join(configFolder, "settings.json"), `${JSON.stringify(settings, null, 2)}\n`);
  return settings;
}
