import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useAction } from "../studio/use_action.ts";
import { Refusal } from "./refusal.tsx";

export interface ButtonProps {
  /** May return a promise: the button waits for it and shows its refusal. */
  onClick?: () => unknown;
  children?: ComponentChildren;
  icon?: LucideIcon;
  /** The tooltip, and the accessible name of a button with only an icon. */
  title?: string;
  look?: "primary" | "quiet" | "danger";
  pressed?: boolean;
  disabled?: boolean;
  submit?: boolean;
  /** Each click of a double click counts, as for a step of one frame. */
  repeats?: boolean;
  class?: string;
}

export function Button({ onClick, children, icon: Icon, title, look, pressed, submit, ...props }: ButtonProps): VNode {
  const action = useAction();
  return (
    <span class="button-place">
      <button
        type={submit ? "submit" : "button"}
        class={["button", look, !children && "icon", props.class].filter(Boolean).join(" ")}
        title={title}
        aria-label={children ? undefined : title}
        aria-pressed={pressed}
        aria-busy={action.busy}
        data-repeats={props.repeats}
        disabled={props.disabled}
        onClick={onClick && (() => action.busy || action.run(onClick))}
      >
        {Icon && <Icon />}
        {children}
      </button>
      <Refusal action={action} floating />
    </span>
  );
}
