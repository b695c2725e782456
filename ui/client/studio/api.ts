import type { z } from "zod";
import type { COMMANDS } from "../../../core/commands/all_commands.ts";
import type { ImageResult } from "../../../core/commands/command.ts";
import type { ErrorView } from "../../../core/commands/command_error.ts";
import { StudioError } from "../../../core/model/studio_error.ts";
import { jsonLines, post } from "./post.ts";

type AnyCommand = typeof COMMANDS[number];
type Named<Name> = Extract<AnyCommand, { name: Name }>;
type AsJson<Value> = Value extends ImageResult ? { images: string[] } : Value;

export type CommandName = AnyCommand["name"];
export type Arguments<Name extends CommandName> = z.input<Named<Name>["input"]>;
/** Pictures arrive as data URLs. */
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

/** Runs a command as the filmmaker. Rejects with a `StudioError`. */
export async function call<Name extends CommandName>(
  name: Name,
  args: Arguments<Name>,
  { signal, onProgress }: CallOptions = {},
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

/** A picture, voice clip or Rendition by its id. `part` is a Rendition's file or a Performance's recording. */
export function mediaUrl(id: string, part?: "proxy" | "poster" | "master" | number, side?: 160 | 480 | 1280): string {
  return `/media/${encodeURIComponent(id)}${part === undefined ? "" : `/${part}`}${side ? `?side=${side}` : ""}`;
}

async function reached(request: Promise<Response>): Promise<Response> {
  const response = await request.catch((error) => Promise.reject(error.name === "AbortError" ? error : unreachable()));
  if (!response.ok) throw new StudioError("refused", await response.text());
  return response;
}

function accepted<Reply>(reply: Reply & { error?: ErrorView }): Reply {
  if (reply.error) throw new StudioError(reply.error.kind, reply.error.message, reply.error.valid);
  return reply;
}

function unreachable(): StudioError {
  return new StudioError("offline", "Second Unit is not answering. Try again when the connection is back.");
}
