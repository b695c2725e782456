import { constants, setPriority } from "node:os";
import process from "node:process";
import { createInterface } from "node:readline";
import { storeNotice } from "../../../notices/stored_notice.ts";
import { MediaError } from "../../media_error.ts";
import { ModelFolder } from "../model_folder.ts";
import { localModelNotices } from "../model_notices.ts";
import type { Reply, Request } from "../model_process.ts";
import { Rack } from "./rack.ts";
import { type TaskName, TASKS } from "./tasks.ts";

/** The whole life of the child process: it answers requests until its input closes. */
export async function serveModels(folder: string): Promise<void> {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The studio itself was started lower still.
  }
  // Standard output is for replies, whatever a library may print.
  console.log = console.info = console.error;
  const rack = new Rack(new ModelFolder(folder));
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`${JSON.stringify(await answer(rack, JSON.parse(line)))}\n`);
  }
}

async function answer(rack: Rack, { task, input }: Request): Promise<Reply> {
  try {
    return { output: await TASKS[task as TaskName](rack, input as never) ?? null };
  } catch (error) {
    if (error instanceof MediaError) return { fault: error.fault, notice: storeNotice(error.notice) };
    return { fault: "failed", notice: storeNotice(localModelNotices.model_process_failed({ cause: String(error) })) };
  }
}
