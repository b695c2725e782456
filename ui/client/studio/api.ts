import type { z } from "zod";
import type { COMMANDS } from "../../../core/commands/all_commands.ts";
import type { ImageResult } from "../../../core/commands/command.ts";
import type { ShownNotice } from "../../../notices/notice.ts";
import type { Shown } from "../../../notices/worded.ts";
import type { ErrorReply } from "../../server/error_reply.ts";
import { jsonLines, post } from "./post.ts";
import { Refused } from "./refused.ts";
import { noteForetold, showWarnings, warningsIn } from "./warnings.ts";

type AnyCommand = typeof COMMANDS[number];
type Named<Name> = Extract<AnyCommand, { name: Name }>;
type AsJson<Value> = Value extends ImageResult ? { images: string[] } : Shown<Value>;

export type CommandName = AnyCommand["name"];
export type Arguments<Name extends CommandName> = z.input<Named<Name>["input"]>;
/** Pictures arrive as data URLs, and notices in the window's words. */
export type Result<Name extends CommandName> = AsJson<Awaited<ReturnType<Named<Name>["run"]>>>;

export interface Progress {
  done: number;
  total: number;
  message?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Runs a command as the filmmaker, and shows its warnings. Rejects with `Refused`. */
export async function call<Name extends CommandName>(
  name: Name,
  args: Arguments<Name>,
  options?: CallOptions,
): Promise<Result<Name>> {
  const result = await ask(name, args, options);
  if (!isDry(args)) showWarnings(name, name === "run_batch" ? warningsOfSteps(result as Result<"run_batch">) : result);
  return result;
}

/**
 * A batch is answered like any success, even when a step was refused, and that step's error is worded for agents. The
 * stop is told as a warning, because the steps before it may have taken the batch's button off the screen.
 */
function warningsOfSteps({ results, failed, not_run }: Result<"run_batch">): { warnings: ShownNotice[] } {
  const done = `${results.length - failed} of ${results.length + not_run}`;
  const stop = { code: "batch_stopped", text: `This stopped with ${done} done. The film may have changed meanwhile.` };
  const all = [...failed > 0 ? [stop] : [], ...results.flatMap(({ result = {} }) => warningsIn(result))];
  return { warnings: [...new Map(all.map((notice) => [notice.text, notice])).values()] };
}

/** For a read or a dry run, whose warnings the asker shows itself. */
export async function ask<Name extends CommandName>(
  name: Name,
  args: Arguments<Name>,
  options: CallOptions = {},
): Promise<Result<Name>> {
  const result = await send(name, args, options);
  if (isDry(args)) noteForetold(name, result);
  return result;
}

export function isDry(args: object): boolean {
  return "dry_run" in args && args.dry_run === true;
}

async function send<Name extends CommandName>(
  name: Name,
  args: Arguments<Name>,
  { signal, onProgress }: CallOptions,
): Promise<Result<Name>> {
  const response = await reached(post(`/api/${name}${onProgress ? "?progress" : ""}`, JSON.stringify(args), signal));
  if (!onProgress) return accepted(await response.json());
  for await (const line of jsonLines<{ progress?: Progress; result: Result<Name> }>(response)) {
    if (line.progress) onProgress(line.progress);
    else return accepted<typeof line>(line).result;
  }
  throw unreachable();
}

/** Sends a dropped or picked file to the studio's machine, and gives the path to hand to a command. */
export async function upload(file: Blob, name: string = (file as File).name): Promise<string> {
  const response = await reached(post(`/upload?name=${encodeURIComponent(name)}`, file));
  return accepted<{ path: string }>(await response.json()).path;
}

/** Ids repeat between Projects, and a page shows the picture that it has for an address without asking again. */
const projectsShown: (string | undefined)[] = [];

export function showMediaOf(project?: string): void {
  if (projectsShown.at(-1) !== project) projectsShown.push(project);
}

/** A picture, voice clip or Rendition by its id. `part` is a Rendition's file or a Performance's recording. */
export function mediaUrl(id: string, part?: "proxy" | "poster" | number, side?: 160 | 480 | 1280): string {
  const query = `?project=${projectsShown.length}${side ? `&side=${side}` : ""}`;
  return `/media/${encodeURIComponent(id)}${part === undefined ? "" : `/${part}`}${query}`;
}

async function reached(request: Promise<Response>): Promise<Response> {
  const response = await request.catch((error) => Promise.reject(error.name === "AbortError" ? error : unreachable()));
  if (!response.ok) throw new Refused("refused", { code: "request_refused", text: await response.text() });
  return response;
}

function accepted<Reply>(reply: Reply & Partial<ErrorReply>): Reply {
  if (reply.error) throw new Refused(reply.error.kind, reply.error.notice);
  return reply;
}

function unreachable(): Refused {
  const text = "Second Unit is not answering. Try again when the connection is back.";
  return new Refused("offline", { code: "not_answering", text });
}
