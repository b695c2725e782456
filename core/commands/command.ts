import type { z } from "zod";
import type { Notice } from "../../notices/notice.ts";
import type { Film } from "../model/film.ts";
import type { Author } from "../model/step.ts";
import type { Transaction } from "../model/transaction.ts";
import type { RenderQueue } from "../render/queue/render_queue.ts";
import type { Project } from "../store/project.ts";
import type { PathAccess } from "../studio/roots.ts";
import type { Studio } from "../studio/studio.ts";

/** What a client may assume of a command, in MCP's terms. */
export interface Hints {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
  /** It reaches a host or files outside the Project. */
  readonly openWorldHint: boolean;
}

/** Changes nothing. */
export const READS: Hints = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
/** Only adds, and adds again when repeated. */
export const ADDS: Hints = { ...READS, readOnlyHint: false, idempotentHint: false };
/** Replaces or removes something, and a repeat does nothing more. */
export const SETS: Hints = { ...READS, readOnlyHint: false, destructiveHint: true };
/** Replaces or removes something, and a repeat may do more. */
export const CHANGES: Hints = { ...SETS, idempotentHint: false };

export interface Image {
  readonly bytes: Uint8Array;
  readonly mimeType: "image/png" | "image/jpeg" | "image/webp";
}

/** A result that is pictures, with a few facts that go beside them as text. */
export class ImageResult {
  constructor(readonly images: readonly Image[], readonly facts: object) {}
}

/** What a running command can reach. With no Project open, `project`, `film` and `queue` throw `no_project`. */
export interface Context {
  readonly studio: Studio;
  readonly project: Project;
  readonly film: Film;
  readonly queue: RenderQueue;
  readonly caller: Author;
  /** Aborts when the caller gives up or the Project closes. */
  readonly signal: AbortSignal;
  /** The characters of JSON that the result should keep under. */
  readonly budget: number;
  /** The commands that this caller has. */
  readonly commands: readonly Command[];
  /** Call as often as you like: the door thins it out. */
  progress(done: number, total: number, message?: string): void;
  /** Commits one undo step, and adds `undo_label` to the result unless nothing changed. */
  edit<Result extends object>(work: (tx: Transaction) => Result): Result & { undo_label?: string };
  /** Commits facts. */
  record<Result extends object>(work: (tx: Transaction) => Result): Result;
  /** Runs another command as the same caller. */
  dispatch(name: string, args: unknown, budget?: number): Promise<object>;
}

/**
 * Something a person or an agent can do. Two argument names mean the same everywhere: with `dry_run`, `edit` and
 * `record` commit nothing; with `request_key`, what they return is stored in the same commit and answers any repeat.
 */
export interface Command<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Result extends object = object,
> {
  readonly name: Name;
  readonly title: string;
  readonly description: string;
  /** A `z.strictObject`. */
  readonly input: Input;
  readonly hints: Hints;
  /** Absent for agents by every route. */
  readonly filmmakerOnly?: boolean;
  readonly worksWithoutProject?: boolean;
  /** The arguments that are paths. `run` gets them checked against the roots, absolute and with links resolved. */
  readonly paths?: Readonly<Record<string, PathAccess>>;
  /** Why it has nothing to work on yet, for the list of commands; undefined when it can run. */
  unavailable?(film: Film): string | undefined;
  run(args: z.output<Input>, context: Context): Result | Promise<Result>;
}

/** The window shows the `warnings` of every command, so each has to be a notice, or a record with one as its message. */
type Warned = object & { readonly warnings?: readonly (Notice | { readonly message: Notice })[] };

export function defineCommand<const Name extends string, Input extends z.ZodObject, Result extends Warned>(
  command: Command<Name, Input, Result>,
): Command<Name, Input, Result> {
  return command;
}
