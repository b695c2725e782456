import { readableSize } from "../../media/readable_size.ts";
import type { Flags } from "./flags.ts";
import type { Upkeep } from "./upkeep.ts";

export interface StorageFlags extends Flags {
  dryRun?: boolean;
  yes?: boolean;
  quick?: boolean;
}

/** What has been printed as a plan, and is done once the filmmaker agrees. */
export interface Proposal {
  question: string;
  carryOut(): Promise<string>;
}

/** Prints, and gives either an exit code or something to agree to. */
export type Action = (project: Upkeep, words: string[], flags: StorageFlags) => Proposal | Promise<Proposal | number>;

const LINES_SHOWN = 30;

export function nothing(message: string): number {
  print(message);
  return 0;
}

export function list(heading: string, lines: string[], total = lines.length): void {
  if (total === 0) return;
  print(`${heading}:`);
  for (const line of lines.slice(0, LINES_SHOWN)) print(`  ${line}`);
  if (total > LINES_SHOWN) print(`  and ${total - LINES_SHOWN} more`);
}

export function row(bytes: number, label: string): string {
  return `${readableSize(bytes).padStart(9)}  ${label}`;
}

/** Names come from people's files, and must not be able to steer the terminal. */
export function print(line: string): void {
  console.log("%s", line.replace(/\p{Cc}/gu, " "));
}
