import { X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../parts/button.tsx";
import { Notices } from "../parts/notices.tsx";
import { dismissWarnings, warnings } from "../studio/warnings.ts";
import { useWindow } from "../studio/window_state.ts";

/** Where every command's warnings appear. It takes room of its own, so that it covers no control. */
export function WarningsBar(): VNode {
  // These cannot be dismissed: they last as long as the film is not safe.
  const { troubles = [] } = useWindow();
  const notices = warnings.value.map(({ notice }) => notice).filter(({ code }) =>
    !troubles.some((each) => each.code === code)
  );
  return (
    <section class="warnings-bar" aria-label="Warnings" aria-live="polite">
      <Notices refusals={troubles} warnings={notices} onFixed={(notice) => dismissWarnings([notice])} />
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
