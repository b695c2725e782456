import type { Remedy } from "../../notices/fix.ts";
import { defineNotices } from "../../notices/notice.ts";

export const GO_TO_MODELS: Remedy = { label: "Go to Local models", place: { screen: "settings", tab: "models" } };

export const localModelNotices = defineNotices({
  models_missing: ({ title }: { title: string }) => ({
    agent: `The local models for ${title.toLowerCase()} are not installed. Ask the filmmaker to install them in ` +
      `Settings, or to run "second-unit models install".`,
    window: `The local models for ${title.toLowerCase()} are not installed.`,
    remedy: GO_TO_MODELS,
  }),
  model_file_damaged: ({ path }: { path: string }) => ({
    agent: `${path} is not the file that is expected: its checksum differs. "second-unit models install" replaces it.`,
    window: `${path} is not the file that is expected. Installing the models again replaces it.`,
    remedy: GO_TO_MODELS,
  }),
  model_download_failed: ({ url, cause }: { url: string; cause: string }) => ({
    both:
      `${url} could not be downloaded: ${cause}. What has arrived is kept, so installing again carries on from there.`,
  }),
  model_download_differs: ({ url }: { url: string }) => ({
    both: `${url} is not the file that is expected: its size or checksum differs. It was not kept.`,
  }),
  models_folder_unwritable: ({ folder, cause }: { folder: string; cause: string }) => ({
    both: `The models cannot be written to ${folder}: ${cause}. Make room, or choose another folder.`,
  }),
  no_such_pack: ({ typed, names }: { typed: string; names: readonly string[] }) => ({
    both: `There are no local models called "${typed}". There are ${names.join(", ")}.`,
  }),
  models_being_installed: ({ folder }: { folder: string }) => ({
    both: `Models are already being installed in ${folder}. Wait for that to finish.`,
  }),
  model_process_failed: ({ cause }: { cause: string }) => ({
    both: `The local models stopped before they were done: ${cause}`,
  }),
});
