import { basename } from "node:path";
import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { addFirstLightings } from "../../film/script/lighting.ts";
import type { Transaction } from "../../model/transaction.ts";
import { projectTroubles } from "../../studio/recovery.ts";
import { nameArgument, pathArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import { type ProjectView, projectView } from "./project_view.ts";

export const createProject = defineCommand({
  name: "create_project",
  title: "Create a Project",
  description: "Make a Project in a new or empty folder and open it, closing any other. Next: import_script.",
  input: z.strictObject({ path: pathArgument, title: nameArgument.optional() }),
  hints: { ...ADDS, idempotentHint: true, openWorldHint: true },
  worksWithoutProject: true,
  paths: { path: "project" },
  async run({ path, title }, context) {
    const furnish = (tx: Transaction): void => {
      tx.patch("settings", "project", { title: title ?? basename(path) });
      addFirstLightings(tx);
    };
    return outcome(await context.studio.create(path, furnish, askingSignal(context)), context);
  },
});

export const openProject = defineCommand({
  name: "open_project",
  title: "Open a Project",
  description: "Open a Project's folder, closing any other, and resume its queue. During a render the filmmaker may " +
    "be asked: status is opened or declined. Next: get_status.",
  input: z.strictObject({ path: pathArgument }),
  hints: { ...ADDS, idempotentHint: true, openWorldHint: true },
  worksWithoutProject: true,
  paths: { path: "project" },
  async run({ path }, context) {
    return outcome(await context.studio.open(path, askingSignal(context)), context);
  },
});

/** The filmmaker is asked about an agent's wish, not about their own. */
function askingSignal({ caller, signal }: Context): AbortSignal | undefined {
  return caller === "agent" ? signal : undefined;
}

interface Opening {
  status: "opened" | "declined";
  project: ProjectView;
  warnings?: Notice[];
}

function outcome(opened: boolean, { studio }: Context): Opening {
  const { project } = studio.requireProduction();
  const view = projectView(project, studio.catalogue);
  return { status: opened ? "opened" : "declined", project: view, warnings: projectTroubles(project) };
}
