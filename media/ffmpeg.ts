import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { diskFault } from "./disk_fault.ts";
import { MediaError } from "./media_error.ts";
import { mediaNotices } from "./media_notices.ts";

export interface FfmpegOptions {
  signal?: AbortSignal;
  /** Lets a filter name a file by a fixed relative name, so that no path has to be escaped into a filter graph. */
  cwd?: string;
  /** Called with the number of frames written so far. Takes over stdout. */
  onFrames?: (frames: number) => void;
}

export interface FfmpegOutput {
  stdout: Uint8Array<ArrayBuffer>;
  stderr: string;
}

/**
 * Ctrl-C and service managers signal every process of the group, so ffmpeg can stop before the studio has begun to.
 * Taken for a failure, that would mark a good Take as damaged.
 */
const STOP_GRACE_MS = 5000;

/** ffmpeg's own exit code after a signal, and Windows' after Ctrl-C. */
const STOPPED_CODES = [255, 0xc000013a | 0];

const running = new Set<Deno.ChildProcess>();

/** A path as ffmpeg must be given it, so that a name like `-y` or `http:x` is only a name. */
export function fileArgument(path: string): string {
  return `file:${resolve(path)}`;
}

/** Runs the system's ffmpeg. It never overwrites a file unless the arguments say `-y`. */
export function ffmpeg(args: readonly string[], options: FfmpegOptions = {}): Promise<FfmpegOutput> {
  const quiet = ["-hide_banner", "-nostdin", "-nostats", "-loglevel", "error"];
  const progress = options.onFrames ? ["-progress", "pipe:1", "-stats_period", "0.1"] : [];
  return run("ffmpeg", [...quiet, ...progress, ...args], options);
}

export function ffprobe(args: readonly string[], options: FfmpegOptions = {}): Promise<FfmpegOutput> {
  return run("ffprobe", ["-hide_banner", "-loglevel", "error", ...args], options);
}

/** Ends every ffmpeg this process started; for shutdown. */
export async function stopAllFfmpeg(): Promise<void> {
  await Promise.all([...running].map((child) => (kill(child), child.status)));
}

async function run(program: string, args: string[], options: FfmpegOptions): Promise<FfmpegOutput> {
  const { signal, onFrames } = options;
  signal?.throwIfAborted();
  const child = spawn(program, args, options);
  const stop = (): void => kill(child);
  running.add(child);
  signal?.addEventListener("abort", stop);
  try {
    const [status, stdout, stderr] = await Promise.all([
      child.status,
      onFrames ? followProgress(child.stdout, onFrames) : new Response(child.stdout).bytes(),
      new Response(child.stderr).text(),
    ]);
    if (signal && wasAskedToStop(status, stderr)) await pause(STOP_GRACE_MS, null, { signal }).catch(() => {});
    signal?.throwIfAborted();
    refuseLostWrite(stderr);
    if (!status.success) {
      const cause = stderr.trim().split(/\r?\n/).slice(-3).join(" ") || `stopped by ${status.signal ?? status.code}`;
      throw new MediaError("failed", mediaNotices.ffmpeg_failed({ program, cause }));
    }
    return { stdout, stderr };
  } finally {
    running.delete(child);
    signal?.removeEventListener("abort", stop);
  }
}

/** ffmpeg can fail to write the end of a file and still exit as if all were well. */
function refuseLostWrite(stderr: string): void {
  // A complaint ends with the system's words. Indented lines are a file's own tags, which may say anything.
  for (const [line, words] of stderr.matchAll(/^\S.*: ([A-Za-z -]+)\r?$/gm)) {
    const fault = diskFault(words);
    if (fault) throw new MediaError("disk", mediaNotices.ffmpeg_could_not_write({ fault, complaint: line.trim() }));
  }
}

function spawn(program: string, args: string[], { cwd }: FfmpegOptions): Deno.ChildProcess {
  try {
    return new Deno.Command(program, { args, cwd, stdin: "null", stdout: "piped", stderr: "piped" })
      .spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new MediaError("missing_tool", mediaNotices.ffmpeg_missing({ program }));
  }
}

function wasAskedToStop({ success, code, signal }: Deno.CommandStatus, stderr: string): boolean {
  if (signal) return signal === "SIGINT" || signal === "SIGTERM";
  return STOPPED_CODES.includes(code | 0) || (!success && stderr.includes("Immediate exit requested"));
}

function kill(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGKILL");
  } catch {
    // It had already ended.
  }
}

async function followProgress(
  stdout: ReadableStream<Uint8Array<ArrayBuffer>>,
  onFrames: (frames: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  for await (const text of stdout.pipeThrough(new TextDecoderStream())) {
    const last = [...text.matchAll(/^frame=(\d+)\r?\n/gm)].at(-1);
    if (last) onFrames(Number(last[1]));
  }
  return new Uint8Array();
}
