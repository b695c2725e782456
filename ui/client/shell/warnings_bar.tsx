import { X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../parts/button.tsx";
import { Notices } from "../parts/notices.tsx";
import { dismissWarnings, warnings } from "../studio/warnings.ts";

/** Where every command's warnings appear. It takes room of its own, so that it covers no control. */
export function WarningsBar(): VNode {
  const notices = warnings.value.map(({ notice }) => notice);
  return (
    <section class="warnings-bar" aria-label="Warnings" aria-live="polite">
      <Notices warnings={notices} onFixed={dismissWarnings} />
      {notices.length > 0 && (
        <Button
          look="quiet"
          icon={X}
          title="Dismiss warnings"
          onClick={() => dismissWarnings()}
        />
      )}
    </section>
  );
}
