import { extname } from "node:path";
import { z } from "zod";
import type { RenderOutput, RenderStatus } from "../../core/render/renderer.ts";
import { INTERRUPTED, NO_OUTPUT, nodeFailure, savedFile } from "../failures.ts";
import type { ComfyHttp, Reply } from "./comfy_http.ts";
import type { HostFile } from "./host_files.ts";

const HOST_FILE = z.object({
  filename: z.string(),
  subfolder: z.string().default(""),
  type: z.string().default("output"),
});

const OUTPUTS = z.record(z.string(), z.record(z.string(), z.unknown()).catch({})).nullish();
const MESSAGES = z.array(z.tuple([z.string(), z.unknown()])).catch([]);

const JOB = z.object({
  status: z.enum(["pending", "in_progress", "completed", "failed", "cancelled"]),
  execution_start_time: z.number().nullish(),
  execution_end_time: z.number().nullish(),
  outputs: OUTPUTS,
  execution_status: z.object({ messages: MESSAGES }).nullish(),
});
type HostJob = z.infer<typeof JOB>;

const HISTORY = z.record(
  z.string(),
  z.object({ outputs: OUTPUTS, status: z.object({ completed: z.boolean(), messages: MESSAGES }) }),
);

const NOT_FOUND = z.object({ error: z.literal("Job not found") });
const EXCEPTION = z.object({ node_type: z.string(), exception_type: z.string(), exception_message: z.string() });

/** Asks `/api/jobs`, because `/history` gives the same empty answer for a waiting, a running and a forgotten job. */
export async function jobStatus(http: ComfyHttp, key: string, signal: AbortSignal): Promise<RenderStatus> {
  const reply = await http.send(`/api/jobs/${key}`, signal);
  if (isNoSuchJob(reply)) return { state: "unknown" };

  const job = reply.status === 500 && await endedJob(http, key, signal) || http.read(reply, JOB);
  if (job.status === "pending") return { state: "waiting" };
  if (job.status === "in_progress") return { state: "running" };
  // A cancel can land after the save, and the render is no worse for it.
  const file = savedFile(filesOf(job), ({ filename }) => filename, key);
  if (file) return { state: "done", output: outputOf(file), milliseconds: duration(job) };
  if (job.status === "completed") return NO_OUTPUT;
  return job.status === "cancelled" ? INTERRUPTED : failure(job);
}

/** Only ComfyUI's own 404 counts: believing a proxy's would render the Job a second time. */
export function isNoSuchJob(reply: Reply): boolean {
  return reply.status === 404 && NOT_FOUND.safeParse(reply.json).success;
}

/** `/api/jobs` reads through a job's outputs, and can fail on a custom node's. The history gives them as they are. */
async function endedJob(http: ComfyHttp, key: string, signal: AbortSignal): Promise<HostJob | undefined> {
  const entry = HISTORY.safeParse((await http.send(`/history/${key}`, signal)).json).data?.[key];
  if (!entry) return undefined;
  const { completed, messages } = entry.status;
  const wasStopped = messages.some(([type]) => type === "execution_interrupted");
  const status = completed ? "completed" : wasStopped ? "cancelled" : "failed";
  return { status, outputs: entry.outputs, execution_status: { messages } };
}

export function outputOf(file: HostFile): RenderOutput {
  return { extension: extname(file.filename).toLowerCase(), location: JSON.stringify(file) };
}

export function hostFileOf(output: RenderOutput): HostFile {
  return HOST_FILE.parse(JSON.parse(output.location));
}

/** Core nodes list video under `images`, and custom ones under other names, so every list is read. */
function filesOf(job: HostJob): HostFile[] {
  const listed = Object.values(job.outputs ?? {}).flatMap((lists) => Object.values(lists).flat());
  return listed.flatMap((item) => HOST_FILE.safeParse(item).data ?? []);
}

function duration({ execution_start_time: start, execution_end_time: end }: HostJob): number | undefined {
  return start && end ? end - start : undefined;
}

function failure(job: HostJob): RenderStatus {
  const reported = job.execution_status?.messages.find(([type]) => type === "execution_error")?.[1];
  const exception = EXCEPTION.safeParse(reported).data;
  if (!exception) return nodeFailure(undefined, "the host gave no cause. See its log.");
  return nodeFailure(exception.node_type, `${exception.exception_type}: ${exception.exception_message}`);
}
