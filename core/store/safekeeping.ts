import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Notice } from "../../notices/notice.ts";
import { type Backup, type BackupKind, deleteDatabase, listBackups, newBackup, outdatedBackups } from "./backups.ts";
import { Bookkeeping } from "./bookkeeping.ts";
import type { Change } from "./changes.ts";
import type { Database } from "./database.ts";
import { Ledger } from "./ledger.ts";
import { storeNotices } from "./store_notices.ts";
import { syncNow } from "./sync.ts";

const ROUND_MS = 2000;

/** A backup holds up every caller for a time that grows with the database, so a larger one is backed up less often. */
const EDITS_BACKED_UP = { msPerMegabyte: 60_000, leastMs: 10_000, mostMs: 600_000 };

/** Facts are in the ledger meanwhile. */
const FACTS_BACKED_UP_MS = 3_600_000;

/** Keeps an open Project's folder fit to be copied or lost at any moment: checkpoints, the ledger and backups. */
export class Safekeeping {
  readonly books: Bookkeeping;
  /** Why the last backup could not be made. */
  backupFault?: string;
  readonly #folder: string;
  readonly #ledger: Ledger;
  readonly #inode: number | null;
  #timer?: ReturnType<typeof setInterval>;
  #serial: number;
  #checkpointed?: number;
  #backedUp?: number;
  #lastTry = -Infinity;
  #edited = true;
  #absence?: Notice;
  #onNews?: () => void;
  #spared?: string;

  constructor(private readonly database: Database) {
    this.#folder = dirname(database.path);
    this.books = new Bookkeeping(database);
    this.#ledger = new Ledger(this.#folder);
    this.#inode = Deno.statSync(database.path).ino;
    this.#serial = this.books.get("serial") ?? 0;
    this.#backedUp = listBackups(this.#folder).findLast(({ kind }) => kind === "rolling")?.serial;
  }

  get serial(): number {
    return this.#serial;
  }

  /** Why nothing can be saved, if the database is not where it was opened. The system would go on writing to it. */
  get absence(): Notice | undefined {
    const was = this.#absence;
    this.#absence = this.#lookForDatabase();
    if (this.#absence?.code !== was?.code) queueMicrotask(() => this.#meetMove());
    return this.#absence;
  }

  /** As it was last seen, for those who ask too often to look each time. */
  get knownAbsence(): Notice | undefined {
    return this.#absence;
  }

  /** @param onNews Hears that the folder has gone or come back, or that backups have begun or ceased to fail. */
  start(onNews: () => void): void {
    this.#checkpoint();
    this.#onNews = onNews;
    this.#timer = setInterval(() => this.#round(), ROUND_MS);
    Deno.unrefTimer(this.#timer);
  }

  /** Runs `write` as one numbered transaction. */
  commit(changes: readonly Change[], isEdit: boolean, write: () => void): void {
    this.database.transaction(() => {
      write();
      this.books.set("serial", this.#serial + 1);
    });
    this.#serial++;
    this.#edited ||= isEdit;
    try {
      this.#ledger.append(this.#serial, changes);
    } catch {
      // The commit stands, and the next backup holds it.
      this.#edited = true;
    }
  }

  /** Numbers the next commit after those of a later copy of the film. */
  followOn(serial: number): void {
    this.#serial = Math.max(this.#serial, serial);
  }

  /** Keeps a backup that is about to be restored from being pushed out by the one that closing makes. */
  spare({ path }: Backup): void {
    this.#spared = path;
  }

  backUp(kind: Exclude<BackupKind, "replaced">): Backup {
    const backup = newBackup(this.#folder, kind, this.#serial);
    const unfinished = join(dirname(backup.path), "unfinished");
    try {
      deleteDatabase(unfinished);
      // This reads every table, so a damaged database fails here and pushes out no good backup.
      this.database.run("VACUUM INTO ?", unfinished);
      syncNow(unfinished);
      Deno.renameSync(unfinished, backup.path);
    } finally {
      deleteDatabase(unfinished);
    }
    this.backupFault = undefined;
    if (kind === "manual") return backup;
    [this.#backedUp, this.#edited] = [this.#serial, false];
    this.#ledger.turnOverIfFull();
    for (const { path } of outdatedBackups(listBackups(this.#folder))) if (path !== this.#spared) deleteDatabase(path);
    return backup;
  }

  /** Leaves everything in the one file, for whoever copies the folder. */
  stop(): void {
    clearInterval(this.#timer);
    this.#onNews = undefined;
    this.#checkpoint();
    // What follows goes by name, and the name may now be another Project's.
    if (this.absence) return this.#rescue();
    if (this.#backedUp !== this.#serial) this.#tryBackUp();
    try {
      this.database.exec("PRAGMA journal_mode = DELETE");
    } catch {
      // On a full disk the log stays beside the database, and is read at the next opening.
    }
  }

  /** Outside whatever transaction found the database gone or back. */
  #meetMove(): void {
    if (!this.#onNews) return;
    if (this.#absence) this.#rescue();
    this.#onNews();
  }

  /** If the database alone was deleted or replaced, this process has the only whole copy of the film. */
  #rescue(): void {
    const isOwnFolder = this.#serial > 0 && this.#ledger.lastSerial() === this.#serial;
    if (isOwnFolder && this.#backedUp !== this.#serial) this.#tryBackUp();
  }

  #round(): void {
    if (this.#checkpointed !== this.#serial) this.#checkpoint();
    const [isAbsent, wasFailing] = [this.absence !== undefined, this.backupFault !== undefined];
    if (isAbsent || this.#backedUp === this.#serial) return;
    if (performance.now() - this.#lastTry >= this.#backupGap()) this.#tryBackUp();
    if (wasFailing !== (this.backupFault !== undefined)) this.#onNews?.();
  }

  #lookForDatabase(): Notice | undefined {
    try {
      if (Deno.statSync(this.database.path).ino === this.#inode) return undefined;
    } catch {
      // Told apart below.
    }
    const folder = this.#folder;
    return existsSync(folder) ? storeNotices.database_gone({ folder }) : storeNotices.folder_gone({ folder });
  }

  #backupGap(): number {
    if (!this.#edited) return FACTS_BACKED_UP_MS;
    const { msPerMegabyte, leastMs, mostMs } = EDITS_BACKED_UP;
    const megabytes = (statSync(this.database.path, { throwIfNoEntry: false })?.size ?? 0) / 1e6;
    return Math.min(mostMs, Math.max(leastMs, megabytes * msPerMegabyte));
  }

  #checkpoint(): void {
    try {
      if (this.database.checkpoint()) this.#checkpointed = this.#serial;
    } catch {
      // The log keeps the commits until a later round finds room for them.
    }
  }

  #tryBackUp(): void {
    this.#lastTry = performance.now();
    try {
      this.backUp("rolling");
    } catch (error) {
      this.backupFault = (error as Error).message;
      this.#edited = true;
    }
  }
}
