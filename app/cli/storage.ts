import { listSome } from "../../core/film/wording.ts";
import { PURGE_KINDS } from "../../core/model/purge.ts";
import { timeOfName } from "../../core/store/time_in_name.ts";
import { readableSize } from "../../media/readable_size.ts";
import { accept, backUp, deleteBackup, restoreBackup, showBackups } from "./storage_backups.ts";
import { type Action, list, nothing, print, type Proposal, row, type StorageFlags } from "./storage_action.ts";
import { openForUpkeep, type Upkeep } from "./upkeep.ts";

const ACTIONS = {
  show,
  purge,
  restore,
  empty,
  "delete-sheets": deleteSheets,
  "delete-transcodes": deleteTranscodes,
  compact,
  check,
  backups: showBackups,
  "back-up": backUp,
  "restore-backup": restoreBackup,
  "delete-backup": deleteBackup,
  accept,
};

export type StorageAction = keyof typeof ACTIONS;

/** Runs one `storage` command, and gives its exit code. */
export async function runStorage(name: StorageAction, words: string[], flags: StorageFlags): Promise<number> {
  await using project = await openForUpkeep(flags, { shut: name === "backups" || name === "restore-backup" });
  print(`Project: ${project.folder}`);
  const action: Action = ACTIONS[name];
  const outcome = await action(project, words, flags);
  if (typeof outcome === "number") return outcome;
  if (flags.dryRun) return 0;
  // With no terminal there is nobody to ask, and `confirm` says no.
  if (!flags.yes && !confirm(outcome.question)) {
    console.error("Nothing was changed. To go ahead without being asked, add --yes.");
    return 1;
  }
  print(await outcome.carryOut());
  return 0;
}

async function show(project: Upkeep): Promise<number> {
  const { bytes, purgeable, purges, source_sheets, shortfall } = await project.call("get_storage", {});
  if (shortfall) print(shortfall);
  list("On disk", Object.entries(bytes).map(([part, size]) => row(size, part)));
  list("A Purge would move", purgeable.map(({ kind, count, bytes }) => row(bytes, `${kind} (${count})`)));
  list(
    "Purges that can be restored",
    purges.map(({ purge, bytes, takes }) => row(bytes, `${purge}  ${listSome(takes)}`.trim())),
  );
  list("Source sheets", source_sheets.map(({ id, name, bytes }) => row(bytes, `${name} (${id})`)));
  return 0;
}

async function purge(project: Upkeep, words: string[]): Promise<Proposal | number> {
  const asKind = (word: string): string => word.toLowerCase().replaceAll("-", "_");
  const kinds = PURGE_KINDS.filter((kind) => words.some((word) => asKind(word) === kind));
  const items = words.filter((word) => !kinds.some((kind) => asKind(word) === kind));
  const choice = { kinds, items: items.length > 0 ? items : undefined };

  const plan = await project.call("plan_purge", choice);
  list("Kept", plan.kept.map(({ label, reason }) => `${label}: ${reason}`), plan.kept_count);
  const lines = plan.items.map(({ label, bytes, played }) =>
    row(bytes, played ? `${label} (the Cut plays it)` : label)
  );
  list("To move to _Removed/", lines, plan.count);
  if (plan.count === 0) return nothing("There is nothing to purge.");
  const played = plan.played_count > 0 ? ` The Cut plays ${plan.played_count} of them.` : "";
  print(`In all: ${plan.count}, ${readableSize(plan.bytes)}.${played}`);
  return {
    question: "Move them?",
    async carryOut(): Promise<string> {
      const done = await project.call("purge", { ...choice, plan: plan.plan });
      const stuck = "files_not_moved" in done ? ` Files that could not be moved: ${done.files_not_moved}.` : "";
      return `Moved ${
        readableSize(done.bytes)
      }.${stuck} "storage empty" frees the space; "storage restore" brings it back.`;
    },
  };
}

async function restore(project: Upkeep, words: string[]): Promise<number> {
  if (words.length > 0 && !timeOfName(words[0])) {
    const { takes, files } = await project.call("restore_purged_takes", { takes: words });
    return nothing(`Restored ${takes.join(", ")}. Files: ${files}.`);
  }
  const [purge] = words;
  const done = await project.call("restore_purge", { purge });
  const leftOut = done.left_out > 0 ? ` Left out, as rebuilt since or without their files: ${done.left_out}.` : "";
  print(`Restored the Purge of ${done.purge}. Files: ${done.files}.${leftOut}`);
  return 0;
}

async function empty(project: Upkeep): Promise<Proposal | number> {
  const { files, bytes } = await project.call("empty_removed", { dry_run: true });
  if (files === 0) return nothing("_Removed/ is empty.");
  print(`Files in _Removed/: ${files}, ${readableSize(bytes)}.`);
  return {
    question: "Delete them for good?",
    carryOut: async () => `Freed ${readableSize((await project.call("empty_removed", {})).bytes)}.`,
  };
}

async function deleteSheets(project: Upkeep, sheets: string[]): Promise<Proposal> {
  const plan = await project.call("delete_source_sheets", { sheets, dry_run: true });
  list(`To delete (${readableSize(plan.bytes)})`, plan.sheets.map(({ id, name }) => `${name} (${id})`));
  return {
    question: "Delete them for good? What was cropped from them stays.",
    carryOut: async () => `Freed ${readableSize((await project.call("delete_source_sheets", { sheets })).bytes)}.`,
  };
}

async function deleteTranscodes(project: Upkeep): Promise<Proposal | number> {
  const { files, bytes } = await project.call("delete_transcodes", { dry_run: true });
  if (files === 0) return nothing("No transcodes are cached.");
  print(`Cached transcodes: ${files}. Those that no package shares take ${readableSize(bytes)}.`);
  return {
    question: "Delete them? The next export will make them again.",
    carryOut: async () => `Freed ${readableSize((await project.call("delete_transcodes", {})).bytes)}.`,
  };
}

async function compact(project: Upkeep): Promise<Proposal> {
  const { bytes } = await project.call("get_storage", {});
  print(
    `The database is ${
      readableSize(bytes.database)
    }. Rewriting it loses nothing, and needs twice that much free space.`,
  );
  return {
    question: "Compact it?",
    carryOut: async () => `It is now ${readableSize((await project.call("compact", {})).bytes_after)}.`,
  };
}

async function check(project: Upkeep, _words: string[], { quick }: StorageFlags): Promise<number> {
  const { files, bytes, problems, problem_count } = await project.call("check_media", { quick });
  const lines = problems.map(({ owner, file, problem, fix }) => `${owner}: ${file} is ${problem}. ${fix}`);
  list("Problems", lines, problem_count);
  print(`Files checked: ${files}, ${readableSize(bytes)}. Missing or damaged: ${problem_count}.`);
  return problem_count === 0 ? 0 : 1;
}
