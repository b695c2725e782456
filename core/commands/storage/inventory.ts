import { filesIn, heldFiles } from "../../film/storage/held_files.ts";
import { type Protection, protection } from "../../film/storage/protection.ts";
import type { LockSnapshot } from "../../model/reference_set.ts";
import type { Take } from "../../model/take.ts";
import { readFrozenInputs } from "../../render/inputs/kept_inputs.ts";
import { type FolderFile, folderFiles } from "../../store/folder_files.ts";
import { isInMedia } from "../../store/media_store.ts";
import type { Project } from "../../store/project.ts";

/** A file is written before its record is committed, so a new one that nothing holds may yet be claimed. */
const UNCLAIMED_FOR_MS = 60 * 60 * 1000;

/** Who needs which of a Project's files, at one moment. */
export class Inventory {
  readonly protection: Protection;
  /** By path, the ids of the records that hold a file, now or in a step that can be undone or redone. */
  readonly #holders = new Map<string, Set<string>>();

  constructor(readonly project: Project) {
    const { film, history } = project;
    const restorableLocks = history.changesMentioning('"locks"')
      .filter(({ table }) => table === "locks")
      .map(({ before, after }) => (before ?? after) as LockSnapshot);
    this.protection = protection(film, { restorableLocks, inputFiles: (take) => this.#inputFiles(take) });

    const inHistory = history.changesMentioning('"sha256"')
      .flatMap((change) => filesIn(change).map((file) => ({ file, id: change.id })));
    for (const { file, id } of [...heldFiles(film), ...inHistory]) {
      this.#holders.set(file.path, (this.#holders.get(file.path) ?? new Set<string>()).add(id));
    }
  }

  /** Whether nothing needs a file once these records are gone. */
  isFreedBy(path: string, recordIds: ReadonlySet<string>): boolean {
    const holders = this.#holders.get(path) ?? new Set();
    return isInMedia(path) && !this.protection.has(path) && holders.isSubsetOf(recordIds);
  }

  /** None while the database knows less than its folder. */
  unusedFiles(): FolderFile[] {
    if (this.project.shortfall) return [];
    return this.unheldFiles().filter(({ modified }) => Date.now() - modified > UNCLAIMED_FOR_MS);
  }

  unheldFiles(): FolderFile[] {
    // A copy between systems can change the case or the Unicode form of a name that still opens.
    const folded = (path: string): string => path.normalize().toLowerCase();
    const needed = new Set([...this.#holders.keys(), ...this.protection.keys()].map(folded));
    return folderFiles(this.project.folder, "media")
      .filter(({ path }) => !needed.has(folded(path)));
  }

  #inputFiles(take: Take): readonly string[] | undefined {
    try {
      return readFrozenInputs(this.project, take).files;
    } catch {
      return undefined;
    }
  }
}
