import { z } from "zod";
import { pathArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";

export const openSample = defineCommand({
  name: "open_sample",
  title: "Try the sample in rehearsal",
  description:
    "Makes a Project of the sample screenplay in a new folder, with its coverage planned, and turns on rehearsal.",
  input: z.strictObject({ path: pathArgument }),
  hints: { ...ADDS, openWorldHint: true },
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "project" },
  async run({ path }, { studio, dispatch }) {
    await dispatch("create_project", { path, title: "The Last Ferry" });
    if (!studio.app.settings.rehearsal) await studio.app.changeSettings({ rehearsal: true });
    for (const call of studio.app.sampleCalls) await dispatch(call.tool, call.arguments);
    await dispatch("plan_coverage", {});
    return { path: studio.requireProduction().project.folder };
  },
});
