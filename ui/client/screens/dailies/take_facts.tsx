import { ArrowBigUpDash, Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DailiesTake } from "./views.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { JobProgress, jobState } from "./job_progress.tsx";
import { PromoteDialog } from "./promote_dialog.tsx";
import { RerollDialog } from "./reroll_dialog.tsx";

/** How a Take was made, and making more from it. */
export function TakeFacts({ take, scene }: { take: DailiesTake; scene?: string }): VNode {
  const [isRerolling, setRerolling] = useState(false);
  const [isPromoting, setPromoting] = useState(false);
  const { id, rendition, job, reroll_of, imported } = take;
  useKeys({ r: () => setRerolling(!imported) });
  const handle = rendition ? rendition.seconds - take.seconds : 0;
  return (
    <section class="take-facts" aria-label="This Take">
      <dl>
        <dt>Length</dt>
        <dd>{duration(take.seconds)}{handle > 0.05 && <span class="dim">{` + ${duration(handle)} handle`}</span>}</dd>
        {rendition && <dt>Picture</dt>}
        {rendition && (
          <dd>
            {rendition.width} × {rendition.height} {rendition.rehearsal && <span class="dim">stand-in</span>}
          </dd>
        )}
        {imported
          ? (
            <>
              <dt>From</dt>
              <dd class="clip" title={imported.name}>{imported.name}</dd>
            </>
          )
          : (
            <>
              <dt>Profile</dt>
              <dd class="clip">{take.profile}</dd>
              <dt>Seed</dt>
              <dd>{take.seed}</dd>
            </>
          )}
        {reroll_of && <dt>Re-roll of</dt>}
        {reroll_of && (
          <dd>
            <a class="text-link" href={addressOf.take(reroll_of)}>{reroll_of}</a>
          </dd>
        )}
      </dl>
      {take.line_marks.some(({ explicit }) => explicit) && (
        <Button
          look="quiet"
          onClick={() => call("update_take", { take: id, line_marks: [] })}
        >
          Reset Line marks
        </Button>
      )}
      {take.has_accepted_stale && (
        <Button
          look="quiet"
          onClick={() => call("mark_takes", { takes: [id], accept_stale: false })}
        >
          Bring back accepted Stale reasons
        </Button>
      )}
      {job && take.proxy && (
        <a class="row dim" href="/queue" title={job.waiting?.text}>
          {jobState(job)} {job.rendition} <JobProgress job={job} />
        </a>
      )}
      {!imported && (
        <div class="take-orders">
          <Button icon={Dices} title="A new Take like this one (R)" onClick={() => setRerolling(true)}>Re-roll…</Button>
          <Button
            icon={ArrowBigUpDash}
            title="Queue a full-size final of this performance"
            disabled={!rendition}
            onClick={() => setPromoting(true)}
          >
            Promote…
          </Button>
        </div>
      )}
      {isPromoting && <PromoteDialog take={take.label} scene={scene} onClose={() => setPromoting(false)} />}
      {isRerolling && <RerollDialog take={take} scene={scene} onClose={() => setRerolling(false)} />}
    </section>
  );
}
