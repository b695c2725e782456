import { Check, CircleDashed, CircleHelp, Ear, Hourglass, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { FPS, toFrames } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { FixButton } from "../../parts/notices.tsx";
import type { Player } from "../../player/player.ts";
import { shortTimecode } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { Finding } from "./finding.tsx";
import type { DailiesTake } from "./views.ts";

/** A fault is played from a little before it, so that it is seen to happen. */
const RUN_UP = FPS / 2;

/** What the checks made of a Take. Only one that had them all is said to have passed. */
export function TakeChecks({ take, player }: { take: DailiesTake; player: Player }): VNode {
  const { verdict, checks, doubts = [], checks_pending, not_run_because = [], heard } = take;
  const timed = ({ at, message, unplayed }: DailiesTake["checks"][number]): VNode => (
    <>
      {at !== undefined && (
        <button
          type="button"
          class="finding-time mono"
          title="Play from here"
          onClick={() => playFrom(at)}
        >
          {shortTimecode(toFrames(at))}
        </button>
      )}
      {message.text}
      {unplayed && <span class="dim">&nbsp;The Cut does not play this.</span>}
    </>
  );
  function playFrom(seconds: number): void {
    player.seek(Math.max(0, toFrames(seconds) - RUN_UP));
    player.play(1);
  }
  return (
    <>
      {checks.length > 0 && (
        <Finding tone="bad" icon={TriangleAlert} title="Failed checks" messages={checks.map(timed)} />
      )}
      {doubts.length > 0 && <Finding tone="warn" icon={CircleHelp} title="Doubts" messages={doubts.map(timed)} />}
      {checks_pending && (
        <p class="row check-state">
          <Hourglass /> Being checked
        </p>
      )}
      {verdict === "passed" && (
        <p class="row check-state all-clear">
          <Check /> {doubts.length > 0 || not_run_because.length > 0 ? "No check failed" : "All checks passed"}
        </p>
      )}
      {not_run_because.map((notice) => (
        <p key={notice.text} class="row check-state">
          <CircleDashed />
          <span class="grow">{notice.text}</span>
          <FixButton notice={notice} />
        </p>
      ))}
      {heard && heard.words.length > 0 && (
        <p class="row check-state heard" role="group" aria-label="Words heard">
          <Ear />
          <span class="grow">
            {heard.words.map(({ text, start }, index) => (
              <span
                key={index}
                title={shortTimecode(toFrames(start))}
                onClick={() => player.seek(toFrames(start))}
              >
                {`${text} `}
              </span>
            ))}
          </span>
          {take.is_off_the_words && (
            <Button onClick={() => call("check_takes", { takes: [take.id], move_marks: true })}>
              Cut on the words
            </Button>
          )}
        </p>
      )}
    </>
  );
}
