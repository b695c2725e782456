import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

/** Stands where there is nothing yet. The children say what to do next. */
export function Empty(
  { icon: Icon, title, children }: { icon?: LucideIcon; title: string; children?: ComponentChildren },
): VNode {
  return (
    <div class="empty">
      {Icon && <Icon />}
      <h2>{title}</h2>
      {children}
    </div>
  );
}
