import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { TABLE_NAMES, TABLES } from "../model/film.ts";
import { BACKUPS_FOLDER } from "./backups.ts";
import type { Change } from "./changes.ts";

/** Oldest first. */
const FILES = ["ledger.1.jsonl", "ledger.jsonl"] as const;
const FULL_BYTES = 4e6;

const entrySchema = z.object({
  serial: z.int(),
  changes: z.array(
    z.object({ table: z.enum(TABLE_NAMES), id: z.string(), after: z.looseObject({ id: z.string() }).optional() }),
  ),
});

export type LedgerEntry = z.infer<typeof entrySchema>;

/**
 * A line for each commit, with the facts that it changed, kept outside the database. It is how Takes made since the last
 * backup outlive a database that is lost. It is not synced, so it may lag the database, and never leads it.
 */
export class Ledger {
  readonly #folder: string;

  constructor(projectFolder: string) {
    this.#folder = join(projectFolder, BACKUPS_FOLDER);
  }

  append(serial: number, changes: readonly Change[]): void {
    const facts = changes.flatMap(({ table, id, after }) => TABLES[table] === "authored" ? [] : { table, id, after });
    if (!existsSync(this.#folder)) Deno.mkdirSync(this.#folder);
    // The line break comes first, so that a line which a crash cut short does not spoil the next.
    Deno.writeTextFileSync(this.#path(FILES[1]), `\n${JSON.stringify({ serial, changes: facts })}`, { append: true });
  }

  lastSerial(): number {
    for (const file of FILES.toReversed()) {
      const last = this.#lines(file).findLast(parseEntry);
      if (last) return parseEntry(last)!.serial;
    }
    return 0;
  }

  /** Oldest first. Damaged lines are passed over. */
  after(serial: number): LedgerEntry[] {
    return FILES.flatMap((file) => this.#lines(file)).flatMap((line) => parseEntry(line) ?? [])
      .filter((entry) => entry.serial > serial);
  }

  /** For just after a backup, so that what is dropped is in the two newest backups at least. */
  turnOverIfFull(): void {
    const size = statSync(this.#path(FILES[1]), { throwIfNoEntry: false })?.size ?? 0;
    if (size > FULL_BYTES) Deno.renameSync(this.#path(FILES[1]), this.#path(FILES[0]));
  }

  #lines(file: string): string[] {
    try {
      return Deno.readTextFileSync(this.#path(file)).split("\n");
    } catch {
      // A film opens without its ledger.
      return [];
    }
  }

  #path(file: string): string {
    return join(this.#folder, file);
  }
}

function parseEntry(line: string): LedgerEntry | undefined {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
