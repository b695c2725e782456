import { CircleHelp, SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { type KeyGroups, KeyHelp } from "../../player/key_help.tsx";
import type { Screening } from "./use_screening.ts";
import { kindOf } from "./views.ts";

const KEYS: KeyGroups = {
  Moving: [
    ["↑ ↓", "Previous and next Shot"],
    ["1–9", "A Take of this Shot, at the same moment"],
    ["U", "The next unseen Take"],
    ["D", "Just the Takes that the checks are unsure of"],
  ],
  Judging: [
    ["C", "Circle: a good Take"],
    ["P", "Pin: the Take that the Cut plays"],
    ["X", "NG: no good"],
    ["N", "A note at this frame; Enter adds it"],
    ["I O", "This Line starts, or ends, at this frame"],
    ["R", "Re-roll"],
  ],
  Comparing: [
    ["B", "Two Takes side by side; with Shift, another"],
    ["S", "Swap sides. The left is heard and marked"],
  ],
};

/** Says what is playing, above the picture. */
export function Slate({ screening }: { screening: Screening }): VNode {
  const { view, take, nextUnseen, nextDoubtful, isOnDoubts, goTo, playsThrough, setPlaysThrough } = screening;
  return (
    <header class="slate">
      <h1>{take?.label ?? view.shot?.label}</h1>
      {take?.rendition && <span class="badge">{kindOf(take)}</span>}
      <span class="clip grow dim" title={view.shot?.framing}>{view.shot?.framing ?? "Its Shot has been deleted"}</span>
      <Toggle label="Play through" on={playsThrough} onChange={setPlaysThrough} />
      {nextDoubtful && (
        <Button
          look="quiet"
          class={isOnDoubts ? "doubtful-count on" : "doubtful-count"}
          icon={CircleHelp}
          title="Play just the doubtful Takes (D)"
          onClick={() => goTo({ ...nextDoubtful, rate: 1 })}
        >
          {`${view.doubtful.toLocaleString("en")} doubtful`}
        </Button>
      )}
      <Button
        look="quiet"
        class="unseen-count"
        icon={nextUnseen && SkipForward}
        title="Play the next unseen Take (U)"
        disabled={!nextUnseen}
        onClick={() => goTo({ ...nextUnseen!, rate: 1 })}
      >
        {view.unseen > 0 ? `${view.unseen.toLocaleString("en")} unseen` : "All seen"}
      </Button>
      <KeyHelp groups={KEYS} />
    </header>
  );
}
