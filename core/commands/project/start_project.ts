import { z } from "zod";
import { readScreenplay } from "../../../media/screenplay/read_screenplay.ts";
import { pathArgument } from "../arguments.ts";
import { ADDS, defineCommand, SETS } from "../command.ts";
import { encodingArgument } from "../script/read_draft.ts";

export const createFromScript = defineCommand({
  name: "create_from_script",
  title: "Start a Project from a script",
  description: "Makes a Project in a new folder and imports a screenplay. An unreadable one makes and closes nothing.",
  input: z.strictObject({ path: pathArgument, script: pathArgument, encoding: encodingArgument }),
  hints: { ...ADDS, openWorldHint: true },
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "project", script: "read" },
  async run({ path, script, encoding }, { studio, dispatch, signal }) {
    await readScreenplay(script, { encoding, signal });
    await dispatch("create_project", { path });
    await dispatch("import_script", { path: script, encoding });
    return { path: studio.requireProduction().project.folder };
  },
});

export const forgetProject = defineCommand({
  name: "forget_project",
  title: "Take a Project off the recent list",
  description: "Its folder is left as it is.",
  input: z.strictObject({ path: pathArgument }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ path }, { studio: { app } }) {
    await app.changeSettings({ recent_projects: app.settings.recent_projects.filter((each) => each.path !== path) });
    return { forgotten: path };
  },
});
