import type { VNode } from "preact";
import type { Draft } from "../studio/drafts.ts";

export interface TextFieldProps {
  label: string;
  draft: Pick<Draft<string>, "value" | "set">;
  placeholder?: string;
  /** Makes it a field of this many lines. */
  rows?: number;
  invalid?: boolean;
  /** Shows dots for what is typed. */
  secret?: boolean;
  class?: string;
}

/** Text that a button will send, such as a dialog's. For stored text that saves itself, use `LiveField`. */
export function TextField({ label, draft, placeholder, rows, invalid, secret, ...props }: TextFieldProps): VNode {
  const control = {
    placeholder,
    value: draft.value,
    "aria-invalid": invalid,
    onInput: (event: Event) => draft.set((event.currentTarget as HTMLInputElement).value),
  };
  const line = secret ? <input {...control} type="password" /> : <input {...control} type="text" />;
  return (
    <label class={`field ${props.class ?? ""}`}>
      <span>{label}</span>
      {rows ? <textarea {...control} rows={rows} /> : line}
    </label>
  );
}
