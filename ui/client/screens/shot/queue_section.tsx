import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/window/shot_desk.ts";
import type { TakeKind } from "../../../../core/model/take.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, CountChoice, Toggle } from "../../parts/choice.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";

/** The choices that change what the prompt is and what is refused. */
export interface QueueOptions {
  profile?: string;
  allow_unlocked?: boolean;
}

export interface QueueSectionProps {
  shot: DeskShot;
  profiles: readonly string[];
  options: QueueOptions;
  onOptions: (options: QueueOptions) => void;
}

export const KINDS = [{ value: "draft", label: "Draft" }, { value: "single_pass_final", label: "Final" }] as const;

export function QueueSection({ shot, profiles, options, onOptions }: QueueSectionProps): VNode {
  const [kind, setKind] = useState<TakeKind>("draft");
  const [count, setCount] = useState("1");
  const [seed, setSeed] = useState("");
  const [queued, setQueued] = useState<Result<"queue_take">>();
  const { refusals, waiting_takes } = shot;

  async function queue(): Promise<void> {
    if (!/^\s*\d*\s*$/.test(seed)) throw new Error("A seed is a whole number. Leave it empty for a random one.");
    const order = { kind, count: Number(count), seed: seed.trim() ? Number(seed) : undefined };
    setQueued(await call("queue_take", { shots: [shot.id], ...options, ...order }));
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
          {plainWords(queued?.waiting ?? queued?.estimate ?? "")}
        </p>
      )}
      <div class="field-pair">
        <Choice label="Kind" value={kind} options={KINDS} onChange={setKind} />
        <CountChoice value={count} onChange={setCount} />
        <label class="field">
          <span class="dim">Seed</span>
          <input
            inputMode="numeric"
            placeholder="Random"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </div>
      <Choice
        label="Generation profile"
        value={options.profile ?? profiles[0]}
        options={profiles}
        onChange={(profile) => onOptions({ ...options, profile })}
      />
      {(options.allow_unlocked || refusals.some(({ code }) => code === "character_unlocked")) && (
        <Toggle
          label="Render unlocked Characters from text"
          on={options.allow_unlocked ?? false}
          onChange={(allow_unlocked) => onOptions({ ...options, allow_unlocked })}
        />
      )}
    </section>
  );
}
