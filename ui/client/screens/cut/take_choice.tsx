import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CutLine, CutShot } from "../../../../core/commands/cut/cut_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { QueueDraft } from "../../parts/queue_draft.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { PosterChoice } from "./poster_choice.tsx";

/** The Takes that a Shot could play: everywhere, or only for the Line at the playhead. */
export function TakeChoice({ shot, line }: { shot: CutShot; line?: CutLine }): VNode {
  const [wantsOneLine, setOneLine] = useState(false);
  const oneLine = line && (wantsOneLine || line.take) ? line : undefined;
  const playForLine = (take?: string): Promise<unknown> =>
    call("set_cut", { assign: [{ shot: shot.label, take, lines: [line!.id] }] });
  const action = useAction();
  const [rejected, setRejected] = useState<string>();
  const played = shot.takes.find(({ played }) => played);
  const pin = (take: string, pinned = true): Promise<unknown> => call("mark_takes", { takes: [take], pinned });
  function choose(take: string): unknown {
    if (oneLine) return action.run(() => playForLine(take));
    return shot.takes.some(({ label, ng }) => label === take && ng) ? setRejected(take) : action.run(() => pin(take));
  }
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
        chosen={line?.take ?? played?.label}
        onChoose={choose}
        options={shot.takes.map((take) => ({
          ...take,
          marks: take,
          title: take.ng
            ? "It is marked NG"
            : oneLine
            ? "Play it for this Line"
            : `Pin it: it plays wherever ${shot.label} does`,
        }))}
      />
      {line && shot.takes.length > 1 && (
        <Toggle
          label="A Take for this Line alone"
          on={oneLine !== undefined}
          onChange={(on) => (setOneLine(on), !on && line.take && playForLine())}
        />
      )}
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
