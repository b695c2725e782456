import type { VNode } from "preact";
import type { Draft } from "../../studio/drafts.ts";

interface NumberFieldProps {
  label: string;
  draft: Pick<Draft<string>, "value" | "set">;
  /** What an empty field means. Without it, a number must be given. */
  placeholder?: string;
  min?: number;
  max?: number;
}

/** A number that a dialog will send. It is kept as typed, so that "1." and "-" can be on their way to something. */
export function NumberField({ label, draft, placeholder, min = 0, max }: NumberFieldProps): VNode {
  return (
    <label class="field number-field">
      <span>{label}</span>
      <input
        type="number"
        step="any"
        {...{ min, max, placeholder }}
        required={placeholder === undefined}
        value={draft.value}
        onInput={(event) => draft.set(event.currentTarget.value)}
      />
    </label>
  );
}

export function numberIn({ value }: Pick<Draft<string>, "value">): number | undefined {
  return value.trim() === "" ? undefined : Number(value);
}
