import type { Reader } from "../../notices/worded.ts";
import type { Author } from "../model/step.ts";
import type { Transaction } from "../model/transaction.ts";
import type { CommitOptions } from "../store/project.ts";
import type { Production, Studio } from "../studio/studio.ts";
import type { Command, Context } from "./command.ts";

/** Who is calling, and how to reach them meanwhile. */
export interface Call {
  readonly caller: Author;
  /** Whose wording the notices in the result get. By default an agent's. */
  readonly reader?: Reader;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number, message?: string) => void;
  readonly budget?: number;
  /** Set on the calls that another command makes. */
  readonly errand?: Errand;
}

/** Several calls made for one caller, such as a batch. They are all for one Project, unless one of them opens another. */
export interface Errand {
  folder?: string;
}

/** An agent's context is scarce; a window only needs its lists to arrive in pieces. */
const BUDGETS: Readonly<Record<Author, number>> = { agent: 29_000, filmmaker: 500_000 };

export interface ContextParts extends Pick<Context, "studio" | "commands" | "signal" | "dispatch"> {
  readonly command: Command;
  readonly call: Call;
  readonly dryRun: boolean;
  /** Stores a result in the commit that made it. */
  readonly keepAnswer?: (answer: object) => void;
}

export function createContext({ command, call, dryRun, keepAnswer, ...parts }: ContextParts): Context {
  const production = productionOf(parts.studio);
  const options: CommitOptions<object> = { dryRun, alongside: keepAnswer };
  const editor = { author: call.caller, filmmakerOnly: command.filmmakerOnly };
  return {
    ...parts,
    caller: call.caller,
    budget: call.budget ?? BUDGETS[call.caller],
    get project() {
      return production().project;
    },
    get film() {
      return production().project.film;
    },
    get queue() {
      return production().queue;
    },
    progress: (done, total, message) => call.onProgress?.(done, total, message),
    edit<Result extends object>(work: (tx: Transaction) => Result): Result & { undo_label?: string } {
      parts.signal.throwIfAborted();
      const { result, label } = production().project.edit(editor, work, options);
      return label ? { ...result, undo_label: label } : result;
    },
    record: (work) => production().project.record(work, options),
  };
}

/** A call stays with the Project it first reached, so slow work can never commit to one opened meanwhile. */
function productionOf(studio: Studio): () => Production {
  let production = studio.production;
  return () => production ??= studio.requireProduction();
}
