import { isDeepStrictEqual } from "node:util";
import { ImageResult } from "../../../core/commands/command.ts";
import type { ReadyCall } from "../../../notices/fix.ts";
import type { Author } from "../../../core/model/step.ts";
import type { Project } from "../../../core/store/project.ts";
import type { Json } from "../../support/mcp_client.ts";
import { AUTHORED_TABLES, recordsOf } from "../../support/records.ts";
import type { TestStudio } from "../../support/studio.ts";
import { danglingLinks } from "./links.ts";

const MAX_RESULT = 30_000;
const HANG_MS = 300_000;

/** What a fault of ours looks like once it has been worded as someone else's. */
const LEAKED =
  /\bundefined\b|\bNaN\b|\[object Object\]|Cannot read propert|is not a function|The record \S+ is missing/;

export interface Outcome {
  readonly result?: Json;
  readonly error?: { kind: string; message: string };
}

/** Makes calls, and notes each one that breaks a promise that every tool makes. */
export class Witness {
  readonly faults: string[] = [];
  /** The tools that have succeeded, which shows how deep the calls got. */
  readonly succeeded = new Set<string>();
  calls = 0;
  /** The authored records after each undo step, to be met again whenever undo or redo comes back to it. */
  readonly #states = new Map<string, Json>();

  constructor(readonly studio: TestStudio) {}

  get project(): Project {
    return this.studio.app.studio.requireProduction().project;
  }

  /** Unless a call is `alone`, a write made meanwhile may be another's. */
  async call(call: ReadyCall, caller: Author = "agent", { alone = true } = {}): Promise<Outcome> {
    const { events, app } = this.studio;
    const fault = (what: string): void => this.note(`${call.tool}: ${what}`, call.arguments);
    events.length = 0;
    this.calls++;
    const outcome = await this.#answer(call, caller);
    const text = JSON.stringify(outcome.error ?? outcome.result);

    if (!outcome.error) this.succeeded.add(call.tool);
    if (text.includes(`"kind":"internal"`) || LEAKED.test(text)) fault(`is not clean: ${around(text)}`);
    if (caller === "agent" && text.length > MAX_RESULT) fault(`gave ${text.length} characters: ${text.slice(0, 150)}`);
    const harmless = outcome.error || call.arguments.dry_run === true ||
      app.dispatcher.find(call.tool, caller).hints.readOnlyHint;
    // The queue goes on recording facts meanwhile, but only a call makes a step, a Take or a Job.
    const wrote = events.some((event) =>
      event.type === "change" &&
      (event.step || event.changes.some(({ table, before }) => !before && ["takes", "jobs"].includes(table)))
    );
    if (alone && harmless && wrote) fault(`wrote, though it should not have: ${text.slice(0, 200)}`);
    return outcome;
  }

  /** Notes a fault if the authored records are not what they were when the history last stood here. */
  checkState(after: ReadyCall): void {
    const step = this.project.history.nextUndo();
    const key = `${step?.number} ${step?.at} ${step?.label}`;
    const now = recordsOf(this.project.film, AUTHORED_TABLES);
    const known = this.#states.get(key) ?? now;
    this.#states.set(key, now);
    for (const link of danglingLinks(this.project.film)) this.note(`dangling ${link}`, after);
    const moved = AUTHORED_TABLES.filter((table) => !isDeepStrictEqual(known[table], now[table]));
    if (moved.length > 0) this.note(`${after.tool}: left ${moved} unlike before at step ${key}`, after.arguments);
  }

  note(what: string, detail: unknown = ""): void {
    const logged = this.studio.logs.splice(0).filter((line) => line.includes("    at ")).at(-1) ?? "";
    // The same fault tends to come back with every later read.
    if (this.faults.some((fault) => fault.startsWith(what.slice(0, 40)))) return;
    const fault = `${what}\n  call ${this.calls} ${JSON.stringify(detail).slice(0, 300)}\n  ${logged.slice(0, 700)}`;
    this.faults.push(fault);
    // At once, since a long run may be stopped before it reports.
    console.log(fault);
  }

  async #answer({ tool, arguments: args }: ReadyCall, caller: Author): Promise<Outcome> {
    const hung = Promise.withResolvers<never>();
    const timer = setTimeout(() => hung.reject(new Error(`${tool} hung on ${JSON.stringify(args)}`)), HANG_MS);
    const answer = caller === "agent"
      ? this.studio.raw(tool, args).then(({ isError, structuredContent, content }) =>
        isError ? { error: structuredContent.error } : { result: JSON.parse(content[0].text) }
      )
      : this.studio.filmmaker(tool, args).then(
        (result) => ({ result: result instanceof ImageResult ? result.facts : result }),
        ({ kind, message }) => ({ error: { kind, message } }),
      );
    return await Promise.race([answer, hung.promise]).finally(() => clearTimeout(timer));
  }
}

function around(text: string): string {
  const at = Math.max(text.indexOf(`"kind":"internal"`), text.search(LEAKED));
  return text.slice(Math.max(0, at - 100), at + 200);
}
