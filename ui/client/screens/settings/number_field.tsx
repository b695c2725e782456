import type { VNode } from "preact";
import { LiveField, type LiveFieldProps } from "../../parts/live_field.tsx";

export interface NumberFieldProps extends Omit<LiveFieldProps, "value" | "onSave"> {
  value?: number;
  onSave: (value: number) => Promise<unknown>;
}

export function NumberField({ value, onSave, ...field }: NumberFieldProps): VNode {
  return <LiveField {...field} value={String(value ?? "")} onSave={(text) => onSave(typedNumber(text))} />;
}

/** A comma is a decimal mark, but not before three digits, where it may part thousands. */
export function typedNumber(text: string): number {
  const number = Number(text.trim().replace(/,(?!\d{3}$)/, ".") || NaN);
  if (!Number.isFinite(number)) throw new Error("Type a plain number, such as 12 or 0.5.");
  return number;
}
