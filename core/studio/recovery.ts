import { existsSync, readdirSync } from "node:fs";
import type { Notice } from "../../notices/notice.ts";
import { retireSlates, takeBackFacts, unrecordedMasters } from "../film/storage/take_back.ts";
import type { Shortfall } from "../model/shortfall.ts";
import type { Project } from "../store/project.ts";
import { storeNotices } from "../store/store_notices.ts";

/**
 * For a Project that has just opened, before its queue starts: if the rest of its folder is ahead of its database, takes
 * back what can be, and keeps every slate from being given twice. Gives what it found, which the Project also keeps.
 */
export function catchUp(project: Project, cause: Shortfall["cause"]): Shortfall | undefined {
  const later = project.laterFacts();
  const takesFolder = project.media.path("media/takes");
  const masters = existsSync(takesFolder) ? readdirSync(takesFolder) : [];
  if (!later && unrecordedMasters(project.film, masters).length === 0) return undefined;

  if (later) project.safekeeping.followOn(later.serial);
  return project.record((tx): Shortfall => {
    // Counted, so that there is a commit to number even when only edits were lost.
    tx.count("recovery");
    const takes_back = later ? takeBackFacts(tx, later.film).length : 0;
    const lost = unrecordedMasters(tx.film, masters);
    retireSlates(tx, lost);
    const unrecorded = [...new Set([...project.shortfall?.unrecorded ?? [], ...lost.map(({ slate }) => slate)])]
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    return { cause: unrecorded.length > 0 ? "older" : cause, at: new Date().toISOString(), takes_back, unrecorded };
  }, { alongside: (shortfall) => project.safekeeping.books.set("shortfall", shortfall) });
}

/** What stands between an open Project and its safety, the gravest first. */
export function projectTroubles({ safekeeping: { absence, backupFault }, shortfall }: Project): Notice[] | undefined {
  if (absence) return [absence];
  const troubles = [
    shortfall?.cause === "older" && shortfallNotice(shortfall),
    backupFault && storeNotices.backup_failed({ cause: backupFault }),
  ].filter((trouble) => typeof trouble === "object");
  return troubles.length > 0 ? troubles : undefined;
}

export function shortfallNotice({ cause, takes_back, unrecorded }: Shortfall): Notice {
  if (cause === "restored") return storeNotices.files_from_later();
  return storeNotices.database_older({ takesBack: takes_back, unrecorded });
}
