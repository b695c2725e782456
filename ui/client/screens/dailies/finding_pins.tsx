import type { VNode } from "preact";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import type { Player } from "../../player/player.ts";
import { along } from "../../player/scrubber.tsx";
import type { DailiesTake } from "./views.ts";

/** Where on the scrub bar each check failed or is in doubt. The list beside the player is the way there by keyboard. */
export function FindingPins({ player, take, total }: { player: Player; take: DailiesTake; total: Frames }): VNode {
  const pins = [
    ...(take.doubts ?? []).map((finding) => ({ ...finding, tone: finding.unplayed ? "info" : "warn" })),
    ...take.checks.map((finding) => ({ ...finding, tone: "bad" })),
  ];
  return (
    <>
      {pins.map(({ at, until, message, tone }, index) =>
        at !== undefined && (
          <span
            key={index}
            class={`finding-pin ${tone}`}
            style={along(total, toFrames(at), toFrames((until ?? at) - at))}
            title={message.text}
            onClick={() => player.seek(toFrames(at))}
          />
        )
      )}
    </>
  );
}
