import { emptyFilm, type Film } from "../model/film.ts";
import type { Step } from "../model/step.ts";
import { applyChanges, type Change } from "./changes.ts";
import type { Database } from "./database.ts";

export type NewStep = Omit<Step, "number" | "undone">;

interface StepRow {
  number: number;
  undone: number;
  step: string;
}

/** A step that wrote or removed a Line. */
const TOUCHES_LINES = `instr(changes, '"table":"lines"')`;

/**
 * The stored undo log: the steps that stand (`undone` is 0), then those that were undone and can be redone (1). Steps
 * that can no longer be redone are kept for `shelved` if a draft was among them, each run under the next number from 2.
 */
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
    return this.#steps("WHERE undone < 2 AND number < ? ORDER BY number DESC LIMIT ?", before, limit);
  }

  changesOf(step: Step): Change[] {
    const sql = "SELECT changes FROM undo_steps WHERE number = ?";
    return JSON.parse(this.#database.all<{ changes: string }>(sql, step.number)[0].changes);
  }

  /** A new step ends the chance to redo. */
  add(step: NewStep, changes: readonly Change[]): void {
    this.#database.run(`UPDATE undo_steps SET undone = (SELECT max(undone) + 1 FROM undo_steps)
      WHERE undone = 1 AND EXISTS (SELECT 1 FROM undo_steps WHERE undone = 1 AND ${TOUCHES_LINES})`);
    this.#database.run("DELETE FROM undo_steps WHERE undone = 1");
    const sql = "INSERT INTO undo_steps (undone, step, changes) VALUES (0, ?, ?)";
    this.#database.run(sql, JSON.stringify(step), JSON.stringify(changes));
  }

  setUndone(step: Step, undone: boolean): void {
    this.#database.run("UPDATE undo_steps SET undone = ? WHERE number = ?", Number(undone), step.number);
  }

  /** The changes of every step whose stored JSON holds `text`. */
  changesMentioning(text: string): Change[] {
    const sql = "SELECT changes FROM undo_steps WHERE undone < 2 AND instr(changes, ?)";
    return this.#database.all<{ changes: string }>(sql, text).flatMap((row) => JSON.parse(row.changes));
  }

  /** The records of undone steps as they last stood, then the Lines and Shots that a later draft removed. */
  shelved(): Film {
    const shelf = emptyFilm();
    // What a draft removed stays as it was. A Shot that a person deleted leaves the shelf too.
    const shelve = (changes: readonly Change[], byDraft: number): void =>
      applyChanges(
        shelf,
        changes.map((change) =>
          byDraft && (change.table === "lines" || change.table === "shots")
            ? { ...change, after: change.after ?? change.before }
            : change
        ),
      );
    const undone = `SELECT changes, ${TOUCHES_LINES} AS by_draft FROM undo_steps
      WHERE undone > 0 ORDER BY undone = 1, undone, number`;
    for (const row of this.#database.all<{ changes: string; by_draft: number }>(undone)) {
      shelve(JSON.parse(row.changes), row.by_draft);
    }
    const removals = `WITH steps AS MATERIALIZED (
        SELECT number, changes, ${TOUCHES_LINES} AS by_draft FROM undo_steps
        WHERE undone = 0 AND (${TOUCHES_LINES} OR instr(changes, '"table":"shots"')))
      SELECT change.value AS change, by_draft FROM steps, json_each(changes) AS change
      WHERE change.value ->> 'after' IS NULL AND change.value ->> 'table' IN ('lines', 'shots')
      ORDER BY number`;
    for (const { change, by_draft } of this.#database.all<{ change: string; by_draft: number }>(removals)) {
      shelve([JSON.parse(change)], by_draft);
    }
    return shelf;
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
