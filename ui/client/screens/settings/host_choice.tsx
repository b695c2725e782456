import type { VNode } from "preact";
import { Choice } from "../../parts/choice.tsx";
import { LiveField } from "../../parts/live_field.tsx";

export interface HostChoiceProps {
  of: string;
  label: string;
  value?: string;
  /** What is shown while there is no value. */
  unset?: string;
  offered?: readonly string[];
  onSave: (name: string) => Promise<unknown>;
  hideLabel?: boolean;
}

/** One of the names that the hosts offer. While none can be asked, it is typed. */
export function HostChoice({ value = "", unset = "", offered, onSave, of, ...field }: HostChoiceProps): VNode {
  if (!offered) return <LiveField {...field} of={of} value={value} placeholder={unset} onSave={onSave} />;
  const held = offered.includes(value) ? [] : [{ value, label: value || unset }];
  return <Choice {...field} value={value} options={[...held, ...offered]} onChange={onSave} />;
}
