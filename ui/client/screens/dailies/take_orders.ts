import type { Notice } from "../../../../core/film/coverage/notice.ts";
import { plainWords } from "../../parts/plain_words.ts";
import { call } from "../../studio/api.ts";

interface Answer {
  refused: readonly { reasons: readonly Notice[] }[];
}

/** Why an order would be refused, without the calls that are worded for an agent. */
function reasonsOf({ refused }: Answer): string[] {
  return refused.flatMap(({ reasons }) => reasons.map(({ message }) => plainWords(message)));
}

async function unlessRefused(order: (dry_run: boolean) => Promise<Answer>): Promise<void> {
  const reasons = reasonsOf(await order(true));
  if (reasons.length > 0) throw new Error(reasons.join("\n"));
  await order(false);
}

export function queueTake(shot: string): Promise<void> {
  return unlessRefused((dry_run) => call("queue_take", { shots: [shot], dry_run }));
}

export function retry(take: string, { rebuild = false } = {}): Promise<void> {
  return unlessRefused((dry_run) => call("retry_takes", { takes: [take], rebuild, dry_run }));
}
