import type { ComponentChildren, VNode } from "preact";

/** Some settings, with what they are for at their left. */
export function Group(
  { title, about, children }: { title: string; about?: string; children: ComponentChildren },
): VNode {
  return (
    <section class="settings-group" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {about && <p class="dim">{about}</p>}
      </header>
      <div class="stack">{children}</div>
    </section>
  );
}
