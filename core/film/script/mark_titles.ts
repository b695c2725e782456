import { type WrittenTitle, writtenTitle } from "../../../media/screenplay/titles.ts";
import { settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Transaction } from "../../model/transaction.ts";

/** The title that a Line's words ask for, whether or not the film follows its script in this. */
export function titleAskedBy(line: Pick<Line, "kind" | "text" | "title_card">): WrittenTitle | undefined {
  if (line.kind !== "action" && line.kind !== "shot") return undefined;
  return writtenTitle(line.text) ?? (line.title_card ? { kind: "card", text: line.text } : undefined);
}

/** Sets apart those of these Lines that are titles, or makes them action again. Returns the ones that it changed. */
export function markTitles(tx: Transaction, lines: readonly Line[]): Line[] {
  const { cut_from_script } = settingsOf(tx.film);
  return lines.flatMap((line) => {
    const title = cut_from_script ? titleAskedBy(line)?.kind : undefined;
    return title === line.title ? [] : tx.patch("lines", line.id, { title });
  });
}
