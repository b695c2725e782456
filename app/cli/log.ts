import { fstatSync } from "node:fs";

const DESCRIPTORS = { stdout: 1, stderr: 2 };

/** One line for each event, on stderr. A journal adds its own times. */
export function log(message: string): void {
  const time = goesToJournal("stderr") ? "" : `${new Date().toISOString()} `;
  console.error("%s", time + message.replace(/\s*[\r\n]+\s*/g, " | ").replace(/\p{Cc}/gu, " "));
}

/** Terminals inherit the variable from the desktop's own service, so it is compared with the stream. */
export function goesToJournal(stream: keyof typeof DESCRIPTORS): boolean {
  const journal = Deno.env.get("JOURNAL_STREAM");
  if (!journal) return false;
  const { dev, ino } = fstatSync(DESCRIPTORS[stream]);
  return journal === `${dev}:${ino}`;
}
