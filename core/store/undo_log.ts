import type { Step } from "../model/step.ts";
import type { Change } from "./changes.ts";
import type { Database } from "./database.ts";

export type NewStep = Omit<Step, "number" | "undone">;

interface StepRow {
  number: number;
  undone: number;
  step: string;
}

/** The stored undo log: the steps that stand, then those that were undone and can be redone. */
export class UndoLog {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  nextUndo(): Step | undefined {
    return this.#steps("WHERE undone = 0 ORDER BY number DESC LIMIT 1")[0];
  }

  nextRedo(): Step | undefined {
    return this.#steps("WHERE undone = 1 ORDER BY number LIMIT 1")[0];
  }

  /** Newest first. */
  list(limit: number, before: number = Number.MAX_SAFE_INTEGER): Step[] {
    return this.#steps("WHERE number < ? ORDER BY number DESC LIMIT ?", before, limit);
  }

  changesOf(step: Step): Change[] {
    const sql = "SELECT changes FROM undo_steps WHERE number = ?";
    return JSON.parse(this.#database.all<{ changes: string }>(sql, step.number)[0].changes);
  }

  /** A new step ends the chance to redo. */
  add(step: NewStep, changes: readonly Change[]): void {
    this.#database.run("DELETE FROM undo_steps WHERE undone = 1");
    const sql = "INSERT INTO undo_steps (undone, step, changes) VALUES (0, ?, ?)";
    this.#database.run(sql, JSON.stringify(step), JSON.stringify(changes));
  }

  setUndone(step: Step, undone: boolean): void {
    this.#database.run("UPDATE undo_steps SET undone = ? WHERE number = ?", Number(undone), step.number);
  }

  /** The changes of every step whose stored JSON holds `text`. */
  changesMentioning(text: string): Change[] {
    const sql = "SELECT changes FROM undo_steps WHERE instr(changes, ?)";
    return this.#database.all<{ changes: string }>(sql, text).flatMap((row) => JSON.parse(row.changes));
  }

  /** Takes records whose files are gone out of every step, so that no redo brings one back. */
  forget(ids: readonly string[]): void {
    const named = "change.value ->> 'id' IN (SELECT value FROM json_each(?))";
    const changes = "FROM json_each(undo_steps.changes) AS change";
    const sql = `UPDATE undo_steps SET changes = (SELECT json_group_array(json(value)) ${changes} WHERE NOT ${named})
      WHERE instr(changes, '"sha256"') AND EXISTS (SELECT 1 ${changes} WHERE ${named})`;
    this.#database.run(sql, JSON.stringify(ids), JSON.stringify(ids));
    this.#database.run("DELETE FROM undo_steps WHERE changes = '[]'");
  }

  #steps(clauses: string, ...parameters: number[]): Step[] {
    return this.#database.all<StepRow>(`SELECT number, undone, step FROM undo_steps ${clauses}`, ...parameters)
      .map((row) => ({ number: row.number, ...JSON.parse(row.step) as NewStep, undone: row.undone === 1 }));
  }
}
