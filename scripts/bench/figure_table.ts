import { type Figure, rounded } from "./figure.ts";

export function isMissed({ value, target }: Figure): boolean {
  if (!target) return false;
  // A measurement that came to nothing is null once it has been JSON, and meets no target.
  if (!Number.isFinite(value)) return true;
  return "atMost" in target ? value > target.atMost : value < target.atLeast;
}

/** Markdown, with its columns lined up so that it reads in a terminal too. */
export function figureTable(figures: readonly Figure[]): string {
  const rows = [["What", "Measured", "Target", "Result", "Baseline"], ...figures.map(cellsOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

function cellsOf(figure: Figure): string[] {
  const { name, value, unit, target, baseline = "" } = figure;
  const amount = (number: number): string => `${rounded(number)}${/^[×%]/.test(unit) ? "" : " "}${unit}`;
  if (!target) return [name, amount(value), "", "", baseline];
  const bound = "atMost" in target ? `≤ ${amount(target.atMost)}` : `≥ ${amount(target.atLeast)}`;
  return [name, amount(value), bound, isMissed(figure) ? "MISSED" : "met", baseline];
}
