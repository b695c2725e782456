import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import type { TakeKind } from "../../../../core/model/take.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, CountChoice } from "../../parts/choice.tsx";
import { Licence } from "../../parts/licence.tsx";
import { useEditsSaved } from "../../parts/live_field.tsx";
import { FromText } from "../../parts/live_order_dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";

export interface QueueSectionProps {
  shot: DeskShot;
  setupId: string;
  profiles: readonly string[];
  /** The screen holds it, because it changes what the prompt is and what is refused. */
  fromText: boolean;
  onFromText: (on: boolean) => void;
}

export const KINDS = [{ value: "draft", label: "Draft" }, { value: "single_pass_final", label: "Final" }] as const;

export function QueueSection({ shot, setupId, profiles, fromText, onFromText }: QueueSectionProps): VNode {
  const [kind, setKind] = useState<TakeKind>("draft");
  const [count, setCount] = useState("1");
  const typedSeed = useDraft(`seed ${shot.id}`, "");
  const editsSaved = useEditsSaved(shot.id, setupId);
  const [queued, setQueued] = useState<Result<"queue_take">>();
  const { refusals, waiting_takes } = shot;

  async function queue(): Promise<void> {
    await editsSaved();
    const seed = typedSeed.value.trim();
    if (!/^\d*$/.test(seed)) throw new Error("A seed is a whole number. Leave it empty for a random one.");
    const order = { kind, count: Number(count), seed: seed ? Number(seed) : undefined };
    setQueued(await call("queue_take", { shots: [shot.id], allow_unlocked: fromText, ...order }));
    typedSeed.discard();
  }

  return (
    <section class="stack" aria-label="Queue Takes">
      <Button look="primary" icon={Clapperboard} disabled={refusals.length > 0} onClick={queue}>
        Queue {count === "1" ? "a Take" : `${count} Takes`}
      </Button>
      {refusals.length > 0 && <p class="dim">{counted(refusals.length, "thing")} to fix first.</p>}
      {waiting_takes > 0 && (
        <p class="dim" role="status">
          <a href="/queue">{counted(waiting_takes, "Take")} in the queue</a>.{" "}
          {queued?.waiting?.text ?? queued?.estimate}
        </p>
      )}
      <div class="field-pair">
        <Choice label="Kind" value={kind} options={KINDS} onChange={setKind} />
        <CountChoice value={count} onChange={setCount} />
        <TextField label="Seed" placeholder="Random" draft={typedSeed} />
      </div>
      <Choice
        label="Generation profile"
        value={shot.profile ?? ""}
        options={[{ value: "", label: `The Project's (${profiles[0]})` }, ...profiles]}
        onChange={(profile) => call("update_shot", { shot: shot.id, profile: profile || null })}
      />
      {shot.profile && <Licence profile={shot.profile} />}
      <FromText refusals={refusals} on={fromText} onChange={onFromText} />
    </section>
  );
}
