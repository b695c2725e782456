import type { VNode } from "preact";
import { Choice } from "./choice.tsx";

/** The part of an order that makes it a night's work. */
export interface Retakes {
  until_good?: number;
  max_hours?: number;
}

const TRIES = [
  { value: "", label: "Keep it for me to see" },
  ...[2, 3, 4, 6].map((most) => ({ value: String(most), label: `Shoot again, up to ${most} Takes` })),
];

const HOURS = [
  { value: "", label: "No limit" },
  ...[1, 2, 4, 6, 8, 10, 12, 24, 48].map((hours) => ({ value: String(hours), label: `${hours} h` })),
];

export function RetakeChoice({ value, onChange }: { value: Retakes; onChange: (value: Retakes) => unknown }): VNode {
  return (
    <div class="field-pair">
      <Choice
        label="If a Take fails its checks"
        value={String(value.until_good ?? "")}
        options={TRIES}
        onChange={(most) => onChange(most ? { ...value, until_good: Number(most) } : {})}
      />
      {value.until_good && (
        <Choice
          label="GPU time in all"
          value={String(value.max_hours ?? "")}
          options={HOURS}
          onChange={(hours) => onChange({ ...value, max_hours: Number(hours) || undefined })}
        />
      )}
    </div>
  );
}
