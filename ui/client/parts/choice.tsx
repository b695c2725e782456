import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../studio/use_action.ts";
import { Refusal } from "./refusal.tsx";

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (Value | { value: Value; label: string })[];
  onChange: (value: Value) => unknown;
  hideLabel?: boolean;
}

export function Choice<Value extends string>(
  { label, value, options, onChange, hideLabel }: ChoiceProps<Value>,
): VNode {
  const id = useId();
  const action = useAction();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget: { value } }) => action.run(() => onChange(value as Value))}
      >
        {options.map((option) => typeof option === "string" ? { value: option, label: option } : option)
          .map((option) => <option key={option.value} value={option.value}>{option.label}</option>)}
      </select>
      <Refusal action={action} floating />
    </div>
  );
}

/** How many Takes or pictures to make of one thing. */
export function CountChoice(props: Pick<ChoiceProps<string>, "value" | "onChange">): VNode {
  return <Choice {...props} label="How many" options={["1", "2", "3", "4", "6", "8"]} />;
}

export function Toggle(
  { label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => unknown },
): VNode {
  const action = useAction();
  return (
    <span class="button-place">
      <button
        type="button"
        class="toggle"
        role="switch"
        aria-checked={on}
        onClick={() => action.run(() => onChange(!on))}
      >
        {label}
      </button>
      <Refusal action={action} floating />
    </span>
  );
}
