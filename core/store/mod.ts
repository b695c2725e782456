// What needs libSQL. The studio loads it with the first Project.

export { sqliteVersion } from "./database.ts";
export { Project } from "./project.ts";
export { backupContents, isWholeBackup, replaceDatabase } from "./restore.ts";
