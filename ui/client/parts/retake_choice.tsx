import type { VNode } from "preact";
import { Choice } from "./choice.tsx";
import { duration } from "./wording.ts";

/** The part of an order that makes it a night's work. */
export interface Retakes {
  until_good?: number;
  max_hours?: number;
}

const TRIES = [
  { value: "1", label: "Keep it for me to see" },
  ...[2, 3, 4, 6].map((most) => ({ value: String(most), label: `Shoot up to ${most} Takes` })),
];

const HOURS = [
  { value: "", label: "No limit" },
  ...[0.25, 0.5, 1, 2, 4, 6, 8, 10, 12, 24, 48]
    .map((hours) => ({ value: String(hours), label: hoursWords(hours) })),
];

export function hoursWords(hours: number): string {
  return hours < 1 ? duration(hours * 3600) : `${hours} h`;
}

export function RetakeChoice({ value, onChange }: { value: Retakes; onChange: (value: Retakes) => unknown }): VNode {
  const { until_good = 1, max_hours } = value;
  // Only a night's work has a budget, so a budget alone orders a night of one Take each.
  const choose = (until_good: number, max_hours?: number): unknown =>
    onChange(until_good > 1 || max_hours ? { until_good, max_hours } : {});
  return (
    <div class="field-pair">
      <Choice
        label="If a Take fails its checks"
        value={String(until_good)}
        options={TRIES}
        onChange={(most) => choose(Number(most), max_hours)}
      />
      <Choice
        label="GPU time in all"
        value={String(max_hours ?? "")}
        options={HOURS}
        onChange={(hours) => choose(until_good, Number(hours) || undefined)}
      />
    </div>
  );
}
