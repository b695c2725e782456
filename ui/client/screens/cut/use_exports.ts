import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { ListedExport } from "../../../../core/commands/cut/past_exports.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { type Arguments, ask } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";

export type ExportRow = Shown<ListedExport>;

export const KIND_NAMES = { package: "Edit package", movie: "Animatic" };

/** The path of the export whose dialog is open. */
export const exportOnShow = signal<string | undefined>(undefined);

/** Every export, newest first. The studio keeps the list, so it is the same after a reload and in every window. */
export function useExports(edition = 0): readonly ExportRow[] | undefined {
  const [isRunning, setRunning] = useState(false);
  const { data } = useQuery("list_exports", {}, {
    tables: ["exports", "jobs"],
    // Progress is news of the queue, which a night's rendering is full of.
    also: isRunning ? ["queue"] : [],
    edition: `${edition} ${isRunning}`,
  });
  if (data && data.exports.some(({ state }) => state === "running") !== isRunning) setRunning(!isRunning);
  return data?.exports;
}

// These `ask`, because the export's own dialog shows its warnings, and keeps them.

export async function startPackage(args: Arguments<"export_edit_package">): Promise<void> {
  exportOnShow.value = (await ask("export_edit_package", { ...args, wait: false })).folder;
}

export async function startMovie(args: Arguments<"render_animatic">): Promise<void> {
  exportOnShow.value = (await ask("render_animatic", { ...args, wait: false })).path;
}
