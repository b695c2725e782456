import { worded } from "../../notices/worded.ts";
import { nearest } from "../film/nearest.ts";
import type { Author } from "../model/step.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Project } from "../store/project.ts";
import { shortDigest } from "../store/short_digest.ts";
import type { Studio } from "../studio/studio.ts";
import { type Call, createContext, type Errand } from "./call_context.ts";
import { callNotices } from "./call_notices.ts";
import { parseArguments, refuseUnknownArguments } from "./check_arguments.ts";
import { type Command, ImageResult } from "./command.ts";
import { toStudioError } from "./command_error.ts";

type Arguments = Record<string, unknown>;

interface Request {
  readonly key: string;
  readonly digest: string;
}

/** The one way into every command, whichever door a call came through. */
export class Dispatcher {
  readonly #commands: Readonly<Record<Author, readonly Command[]>>;
  /** Keyed calls still running, so that a repeat waits for the first answer. */
  readonly #running = new Map<string, Promise<unknown>>();
  readonly #unfinished = new Set<Promise<unknown>>();

  constructor(readonly studio: Studio, commands: readonly Command[]) {
    this.#commands = { filmmaker: commands, agent: commands.filter((command) => !command.filmmakerOnly) };
  }

  commandsFor(caller: Author): readonly Command[] {
    return this.#commands[caller];
  }

  /** To an agent, a command that only the filmmaker has is like one that does not exist. */
  find(name: string, caller: Author): Command {
    const command = this.#commands[caller].find((command) => command.name === name);
    if (command) return command;
    const near = nearest(name, this.#commands[caller].map((command) => command.name), 3);
    throw new StudioError("not_found", callNotices.no_such_tool({ name: name.slice(0, 100), nearest: near }), near);
  }

  /** Rejects only with a `StudioError`. */
  async dispatch(name: string, given: unknown, call: Call): Promise<object> {
    try {
      const command = this.find(name, call.caller);
      if (call.errand) this.#keepToErrand(call.errand, command, given as Arguments);
      refuseUnknownArguments(command, given);
      const project = command.worksWithoutProject ? undefined : this.studio.requireProduction().project;
      const args = this.#checkPaths(command, parseArguments(command, given), call.caller);
      if (call.errand && opensProject(command)) call.errand.folder = args.path as string ?? call.errand.folder;
      if (!command.hints.readOnlyHint) project?.requireInPlace();
      const result = project && typeof args.request_key === "string" && args.dry_run !== true
        ? await this.#runOnce(
          { key: args.request_key, digest: digestOf(given as Arguments) },
          project,
          command,
          args,
          call,
        )
        : await this.#run(command, args, call, project);
      return wordedResult(result, call);
    } catch (thrown) {
      const error = call.signal?.aborted ? new DOMException("", "AbortError") : thrown;
      throw toStudioError(error, (stack) => this.studio.log(`${name} failed: ${stack}`));
    }
  }

  /** Waits for the commands that are running. One that was cancelled may still be clearing up after itself. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#unfinished);
  }

  /** Refuses a step that would land in another film than the one it was meant for. */
  #keepToErrand(errand: Errand, command: Command, given?: Arguments): void {
    const open = this.studio.production?.project.folder;
    if (opensProject(command)) {
      // Until its path has passed the checks, so that the steps after a refused one do not go on in the last film.
      if (typeof given?.path === "string") errand.folder = given.path;
      return;
    }
    errand.folder ??= open;
    if (errand.folder === open) return;
    throw new StudioError("conflict", callNotices.other_project_open({ meant: errand.folder!, open }));
  }

  #checkPaths(command: Command, args: Arguments, caller: Author): Arguments {
    const projectFolder = this.studio.production?.project.folder;
    for (const [name, access] of Object.entries(command.paths ?? {})) {
      const typed = args[name];
      if (typeof typed === "string") args[name] = this.studio.roots.check(typed, access, caller, projectFolder);
    }
    return args;
  }

  async #runOnce(
    { key, digest }: Request,
    project: Project,
    command: Command,
    args: Arguments,
    call: Call,
  ): Promise<object> {
    while (this.#running.has(key)) await this.#running.get(key);
    project.closed.throwIfAborted();
    const first = project.requests.get(key);
    if (first) {
      const sameTool = first.tool === command.name;
      if (sameTool && (first.arguments ?? digest) === digest) return first.answer;
      throw new StudioError("conflict", callNotices.request_key_reused({ key, tool: first.tool, sameTool }));
    }

    let kept: object | undefined;
    const keep = (answer: object): void =>
      project.requests.set(key, { tool: command.name, arguments: digest, answer: kept = answer });
    const running = this.#run(command, args, call, project, keep).then((answer) => {
      if (answer !== kept) keep(answer);
      return answer;
    }).finally(() => this.#running.delete(key));
    this.#running.set(key, running.catch(() => {}));
    return await running;
  }

  async #run(
    command: Command,
    args: Arguments,
    call: Call,
    project?: Project,
    keepAnswer?: (answer: object) => void,
  ): Promise<object> {
    // Not AbortSignal.any, which would leave something on the Project's signal for every call.
    const controller = new AbortController();
    const sources = [call.signal, project?.closed].filter((signal) => signal !== undefined);
    const abort = (): void => controller.abort(sources.find((signal) => signal.aborted)?.reason);
    for (const signal of sources) signal.throwIfAborted();
    for (const signal of sources) signal.addEventListener("abort", abort);
    const errand = call.errand ?? { folder: this.studio.production?.project.folder };
    try {
      const context = createContext({
        studio: this.studio,
        commands: this.#commands[call.caller],
        signal: controller.signal,
        dispatch: (name, args, budget) => this.dispatch(name, args, { ...call, onProgress: undefined, budget, errand }),
        command,
        call,
        dryRun: args.dry_run === true,
        keepAnswer,
      });
      const result = command.run(args, context);
      if (!(result instanceof Promise)) return result;
      this.#unfinished.add(result);
      return await result.finally(() => this.#unfinished.delete(result));
    } finally {
      for (const signal of sources) signal.removeEventListener("abort", abort);
    }
  }
}

function opensProject(command: Command): boolean {
  return command.paths?.path === "project";
}

/** Of the arguments as they were sent, so that a default which a later version adds does not change it. */
function digestOf({ request_key: _, dry_run: __, ...given }: Arguments): string {
  const inOrder = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  return shortDigest(JSON.stringify(given, inOrder));
}

function wordedResult(result: object, { reader = "agent" }: Call): object {
  if (result instanceof ImageResult) return new ImageResult(result.images, worded(result.facts, reader) as object);
  return worded(result, reader) as object;
}
