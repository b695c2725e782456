import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CutShot } from "../../../../core/commands/window/cut_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { QueueDraft } from "../../parts/queue_draft.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { PosterChoice } from "./poster_choice.tsx";

/** The Takes that a Shot could play. */
export function TakeChoice({ shot }: { shot: CutShot }): VNode {
  const action = useAction();
  const [rejected, setRejected] = useState<string>();
  const played = shot.takes.find(({ played }) => played);
  const pin = (take: string, pinned = true): Promise<unknown> => call("mark_takes", { takes: [take], pinned });
  const choose = (take: string): unknown =>
    shot.takes.some(({ label, ng }) => label === take && ng) ? setRejected(take) : action.run(() => pin(take));
  const dailies = played ? addressOf.take(played.label) : addressOf.takesOfShot(shot.label);
  return (
    <section>
      <div class="row">
        <h3 class="caption grow">Take</h3>
        {played?.pinned && <Button look="quiet" onClick={() => pin(played.label, false)}>Unpin</Button>}
        <a class="button quiet" href={dailies}>Open in Dailies</a>
      </div>
      <PosterChoice
        label="Take"
        chosen={played?.label}
        onChoose={choose}
        options={shot.takes.map((take) => ({
          ...take,
          marks: take,
          title: take.ng ? "It is marked NG" : `Pin it: it plays wherever ${shot.label} does`,
        }))}
      />
      {shot.rendering && (
        <p class="dim">
          A Take is on its way. <a href="/queue">See the queue.</a>
        </p>
      )}
      {!played && !shot.rendering && (
        <QueueDraft key={shot.label} shot={shot.label}>Queue a draft of {shot.label}</QueueDraft>
      )}
      <Refusal action={action} />
      {rejected && (
        <Dialog
          title={`${rejected} is marked NG`}
          onClose={() => setRejected(undefined)}
          confirm={{ label: "Clear NG and pin it", run: () => pin(rejected) }}
        >
          <p>The Cut never plays an NG Take. To play this one, its NG mark has to come off.</p>
        </Dialog>
      )}
    </section>
  );
}
