import { signal } from "@preact/signals";
import type { ShownNotice } from "../../../notices/notice.ts";
import { onNews } from "./news.ts";

/** A warning in a result: a notice, or a record that has one as its `message`. */
export type Warning = ShownNotice | { readonly message: ShownNotice };

interface Warned {
  readonly command: string;
  readonly notice: ShownNotice;
}

/** What commands have warned of, newest first. Each stays until it is dismissed, undone, mended or its command is run again. */
export const warnings = signal<readonly Warned[]>([]);
onNews((news) => news.type === "project" && dismissWarnings());

/** What each command's last dry run warned of. The filmmaker has read that, and gone ahead. */
const foretold = new Map<string, readonly string[]>();

/** With them, the reasons that what a command has stored cannot be queued. */
export function warningsIn(result: object): ShownNotice[] {
  const { refusals = [], warnings = [] } = result as Record<string, readonly Warning[] | undefined>;
  return [...refusals, ...warnings].map((warning) => "message" in warning ? warning.message : warning);
}

export function noteForetold(command: string, result: object): void {
  foretold.set(command, warningsIn(result).map(({ text }) => text));
}

export function showWarnings(command: string, result: object): void {
  const fresh = warningsIn(result).filter(({ text }) => !foretold.get(command)?.includes(text));
  foretold.delete(command);
  const standing = command === "undo"
    ? []
    : warnings.value.filter((warned) =>
      warned.command !== command && warned.notice.mended_by !== command &&
      !fresh.some(({ text }) => text === warned.notice.text)
    );
  if (fresh.length === 0 && standing.length === warnings.value.length) return;
  warnings.value = [...fresh.map((notice) => ({ command, notice })), ...standing];
}

/** Takes these down, or by default all. */
export function dismissWarnings(notices?: readonly ShownNotice[]): void {
  const standing = warnings.peek().filter(({ notice }) => notices && !notices.some(({ text }) => text === notice.text));
  if (standing.length < warnings.peek().length) warnings.value = standing;
}
