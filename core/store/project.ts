import { join } from "node:path";
import type { Shortfall } from "../model/shortfall.ts";
import { MOVED_MARKS } from "../model/counter.ts";
import { type Film, TABLES, type WritableFilm } from "../model/film.ts";
import { DEFAULT_SETTINGS } from "../model/project_settings.ts";
import type { Author, Step } from "../model/step.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Transaction } from "../model/transaction.ts";
import { applyChanges, type Change, reversed, StagedChanges } from "./changes.ts";
import { deleteDatabase } from "./backups.ts";
import type { Database } from "./database.ts";
import { MediaStore } from "./media_store.ts";
import { openFilm } from "./open_database.ts";
import { DATABASE_FILE, lockFolder, requireEmptyFolder, requireProjectFolder, tidyFolder } from "./project_folder.ts";
import { ProjectAbsent } from "./project_absent.ts";
import { storeChanges } from "./records.ts";
import { type LaterFacts, laterFacts } from "./restore.ts";
import { Safekeeping } from "./safekeeping.ts";
import { RequestLog } from "./request_log.ts";
import { storeNotices } from "./store_notices.ts";
import { UndoLog } from "./undo_log.ts";

/** Announced once a commit is on the disk, and with no changes when the safekeeping has news. */
export interface ProjectChange {
  readonly changes: readonly Change[];
  /** Absent for facts. */
  readonly step?: { readonly action: "edit" | "undo" | "redo"; readonly label: string; readonly author: Author };
}

export interface CommitOptions<Result> {
  /** Runs the transaction for its result, then takes it back. */
  dryRun?: boolean;
  /** More to store in the same commit. */
  alongside?: (result: Result) => void;
}

export interface Editor {
  readonly author: Author;
  readonly filmmakerOnly?: boolean;
}

/** An open Project: its film in memory, its database and its files. Transactions are synchronous, so they take turns. */
export class Project {
  readonly media: MediaStore;
  readonly history: UndoLog;
  readonly requests: RequestLog;
  readonly safekeeping: Safekeeping;
  /** Rises with every commit while the Project is open. */
  revision = 0;
  readonly #film: WritableFilm;
  readonly #database: Database;
  readonly #lock: Disposable;
  readonly #closing = new AbortController();
  readonly #listeners = new Set<(change: ProjectChange) => void>();
  #staging = false;

  /** `furnish` adds what every new Project starts with. */
  static create(folder: string, furnish: (tx: Transaction) => void): Project {
    requireEmptyFolder(folder);
    Deno.mkdirSync(folder, { recursive: true });
    return new Project(folder, furnish);
  }

  static open(folder: string): Project {
    requireProjectFolder(folder);
    return new Project(folder);
  }

  private constructor(readonly folder: string, furnish?: (tx: Transaction) => void) {
    using undoOnFailure = new DisposableStack();
    this.#lock = undoOnFailure.use(lockFolder(folder));
    const path = join(folder, DATABASE_FILE);
    // Asked again under the lock, or a failure here would delete the Project that another studio has just made.
    if (furnish) requireEmptyFolder(folder);
    // A Project that could not be made is taken back, so that the same folder can be tried again.
    if (furnish) undoOnFailure.defer(() => deleteDatabase(path));
    const { database, film } = openFilm(path, { isNew: furnish !== undefined });
    this.#database = undoOnFailure.adopt(database, () => database.close());
    this.#film = film;
    this.safekeeping = new Safekeeping(database);
    this.media = new MediaStore(folder, () => this.requireInPlace());
    this.history = new UndoLog(this.#database);
    this.requests = new RequestLog(this.#database);
    if (this.#film.settings.size === 0) this.#furnish(furnish);
    tidyFolder(folder);
    this.safekeeping.start(() => this.#announce({ changes: [] }));
    undoOnFailure.move();
  }

  get film(): Film {
    return this.#film;
  }

  /** Differs whenever the authored film, its Renditions or their Line marks do, and is the same again after an undo or a restart. */
  get stamp(): string {
    const step = this.history.nextUndo();
    const counts = ["rendition", MOVED_MARKS].map((counter) => this.#film.counters.get(counter)?.value);
    return [step?.number, step?.at, this.#film.renditions.size, ...counts].join();
  }

  get shortfall(): Shortfall | undefined {
    return this.safekeeping.books.get("shortfall");
  }

  acceptShortfall(): void {
    this.requireInPlace();
    this.safekeeping.commit([], true, () => this.safekeeping.books.set("shortfall", undefined));
    this.#announce({ changes: [] });
  }

  /** What the backups and the ledger know, if they are ahead of the database. */
  laterFacts(): LaterFacts | undefined {
    return laterFacts(this.folder, { serial: this.safekeeping.serial, database: this.#database });
  }

  /** Refuses to go on while the folder or its database has been moved or deleted. */
  requireInPlace(): void {
    const { absence } = this.safekeeping;
    if (absence) throw new ProjectAbsent(absence);
  }

  /** Aborts when the Project closes. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Commits an authored change as one undo step, and gives its label unless nothing changed. */
  edit<Result>(
    editor: Editor,
    work: (tx: Transaction) => Result,
    options: CommitOptions<Result> = {},
  ): { result: Result; label?: string } {
    return this.#transact(editor, work, options);
  }

  /** Commits facts: undo never sees them, and they do not end the chance to redo. */
  record<Result>(work: (tx: Transaction) => Result, options: CommitOptions<Result> = {}): Result {
    return this.#transact(undefined, work, options).result;
  }

  /** Undoes `history.nextUndo()` or redoes `history.nextRedo()`. */
  replay(step: Step, author: Author): void {
    this.closed.throwIfAborted();
    this.requireInPlace();
    const changes = step.undone ? this.history.changesOf(step) : reversed(this.history.changesOf(step));
    this.safekeeping.commit(changes, true, () => {
      storeChanges(this.#database, changes);
      this.history.setUndone(step, !step.undone);
    });
    applyChanges(this.#film, changes);
    this.#announce({ changes, step: { action: step.undone ? "redo" : "undo", label: step.label, author } });
  }

  /** Listeners run after each commit, outside it, and may commit in turn. */
  subscribe(listener: (change: ProjectChange) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Rewrites the database without its free pages. */
  compact(): void {
    this.#database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    if (this.closed.aborted) return;
    this.#closing.abort(new StudioError("conflict", storeNotices.project_closed({ folder: this.folder })));
    this.safekeeping.stop();
    this.#database.close();
    this.#lock[Symbol.dispose]();
  }

  #transact<Result>(
    editor: Editor | undefined,
    work: (tx: Transaction) => Result,
    options: CommitOptions<Result>,
  ): { result: Result; label?: string } {
    this.closed.throwIfAborted();
    if (this.#staging) throw new Error("A transaction cannot start inside another.");
    const tx = new StagedChanges(this.#film, editor !== undefined);
    let change: ProjectChange | undefined;
    this.#staging = true;
    try {
      const result = work(tx);
      if (result instanceof Promise) throw new Error("A transaction is synchronous: do slow work before it.");
      if (!options.dryRun) change = this.#commit(tx, editor, () => options.alongside?.(result));
      return { result, label: change?.step?.label };
    } finally {
      this.#staging = false;
      if (change) this.#announce(change);
      else tx.rollBack();
    }
  }

  #commit(tx: StagedChanges, editor: Editor | undefined, alongside: () => void): ProjectChange | undefined {
    const changes = tx.changes();
    if (changes.length === 0) return undefined;
    const authored = editor ? changes.filter((change) => TABLES[change.table] !== "fact") : [];
    const label = tx.stepLabel ?? "";
    if (authored.length > 0 && !label) throw new Error("An undo step needs a label.");
    const step = editor && authored.length > 0 ? { action: "edit" as const, label, author: editor.author } : undefined;
    this.requireInPlace();
    this.safekeeping.commit(changes, step !== undefined, () => {
      storeChanges(this.#database, changes);
      if (step) {
        const at = new Date().toISOString();
        this.history.add({ label, author: step.author, at, filmmaker_only: editor?.filmmakerOnly ?? false }, authored);
      }
      alongside();
    });
    return { changes, step };
  }

  /** The first records are no step: there is nothing before them to go back to. */
  #furnish(furnish?: (tx: Transaction) => void): void {
    const tx = new StagedChanges(this.#film, true);
    tx.put("settings", DEFAULT_SETTINGS);
    furnish?.(tx);
    this.#database.transaction(() => storeChanges(this.#database, tx.changes()));
  }

  #announce(change: ProjectChange): void {
    this.revision++;
    for (const listener of [...this.#listeners]) {
      try {
        listener(change);
      } catch (error) {
        // The commit stands, so its caller must not be told that it failed.
        console.error(error);
      }
    }
  }
}
