import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface FindingProps {
  tone: "warn" | "bad" | "info";
  icon: LucideIcon;
  title: string;
  messages: readonly (VNode | string)[];
  children?: ComponentChildren;
}

/** One kind of trouble with a Take, and under it the buttons that deal with it. */
export function Finding({ tone, icon: Icon, title, messages, children }: FindingProps): VNode {
  return (
    <div class={`finding ${tone}`}>
      <h2 class="row caption">
        <Icon /> {title}
      </h2>
      <ul>{messages.map((message, index) => <li key={index}>{message}</li>)}</ul>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
