import { z } from "zod";
import { PACK_NAMES, type PackName } from "../../../media/local/catalogue.ts";
import type { InstallProgress } from "../../../media/local/install.ts";
import { bytesToFetch, filesOf, type PackState, packState } from "../../../media/local/inventory.ts";
import type { LocalModels } from "../../../media/local/local_models.ts";
import type { Notice } from "../../../notices/notice.ts";
import { defineCommand, READS, SETS } from "../command.ts";

export interface LocalModelsView {
  folder: string;
  /** `to_fetch` is in bytes. */
  packs: (PackState & { to_fetch: number })[];
  to_fetch: number;
  installing?: InstallProgress;
  failure?: Notice;
}

export const getLocalModels = defineCommand({
  name: "get_local_models",
  title: "Read the local models",
  description: "Which are installed, their sizes and licences, and how far a download has come.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  run: (_, { studio }) => modelsView(studio.app.models),
});

export const installLocalModels = defineCommand({
  name: "install_local_models",
  title: "Install the local models",
  description: "Starts the download and returns. One that was stopped carries on from where it was.",
  input: z.strictObject({
    packs: z.array(z.enum(PACK_NAMES as [PackName])).min(1).optional(),
    stop: z.boolean().optional(),
  }),
  hints: { ...SETS, openWorldHint: true },
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ packs, stop }, { studio: { app: { models } } }) {
    if (stop) await models.stopInstalling();
    else models.startInstalling(packs ?? PACK_NAMES);
    return modelsView(models);
  },
});

export const setModelsFolder = defineCommand({
  name: "set_models_folder",
  title: "Choose the local models' folder",
  description: "Nothing is moved. Without a path, it is the usual folder again.",
  input: z.strictObject({ path: z.string().min(1).optional() }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ path }, { studio: { app, roots } }) {
    const models_dir = path && roots.check(path, "write", "filmmaker");
    await app.models.stopInstalling();
    await app.changeSettings({ models_dir });
    return modelsView(app.models);
  },
});

function modelsView({ folder, installing, installFailure }: LocalModels): LocalModelsView {
  return {
    folder: folder.path,
    packs: PACK_NAMES.map((name) => ({ ...packState(folder, name), to_fetch: bytesToFetch(folder, filesOf([name])) })),
    to_fetch: bytesToFetch(folder, filesOf(PACK_NAMES)),
    installing,
    failure: installFailure,
  };
}
