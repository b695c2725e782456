import { Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CutStretch } from "../../../../core/commands/cut/cut_scene.ts";
import type { Trim } from "../../../../core/model/cut.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import type { CutScene } from "./use_cut_player.ts";

const LENGTHS = [0.25, 0.5, 1, 1.5, 2, 3];

/** The cuts at either end of the stretch at the playhead: their transitions, and how far each is moved. */
export function Edges({ scene, stretch }: { scene: CutScene; stretch: CutStretch }): VNode | null {
  const action = useAction();
  const own = scene.lines.filter(({ id }) => stretch.line_ids.includes(id));
  const [first, last] = [own.at(0), own.at(-1)];
  const canTrim = first && !stretch.title_card;
  // Keys come faster than the Scene is read again, so each step is counted from the last that was sent.
  const sent = useRef({ scene, waiting: 0, trims: new Map<string, number>() });
  if (sent.current.scene !== scene && sent.current.waiting === 0) {
    sent.current = { scene, waiting: 0, trims: new Map() };
  }

  function nudge(part: keyof Trim, by: number): void {
    const line = part === "tail" ? last : first;
    if (!canTrim || !line) return;
    const [held, key] = [sent.current, `${line.id} ${part}`];
    const frames = (held.trims.get(key) ?? line.trim?.[part] ?? 0) + by;
    held.trims.set(key, frames);
    held.waiting++;
    action.run(() => call("set_cut", { trims: [{ line: line.id, [part]: frames }] })).then((wentThrough) => {
      held.waiting--;
      if (!wentThrough) held.trims.delete(key);
    });
  }
  useKeys({
    "[": () => nudge("head", -1),
    "]": () => nudge("head", 1),
    "{": () => nudge("tail", 1),
    "}": () => nudge("tail", -1),
  });
  if (!first || !last) return null;

  const stepper = (label: string, part: keyof Trim, frames = 0): VNode => (
    <div class="row" role="group" aria-label={label}>
      <span class="grow dim">{label}</span>
      <Button
        look="quiet"
        icon={Minus}
        title="A frame less"
        repeats
        onClick={() =>
          nudge(part, -1)}
      />
      <output>{frames}</output>
      <Button
        look="quiet"
        icon={Plus}
        title="A frame more"
        repeats
        onClick={() =>
          nudge(part, 1)}
      />
    </div>
  );
  return (
    <section class="cut-edges">
      <div class="row">
        <h3 class="caption grow">Its cuts</h3>
      </div>
      <TransitionChoice scene={scene} edge="start" line={first.id} frame={toFrames(stretch.start)} />
      <TransitionChoice
        scene={scene}
        edge="end"
        line={last.id}
        frame={toFrames(stretch.start) + toFrames(stretch.seconds)}
      />
      {canTrim && (
        <>
          {stepper("Frames off the head", "head", first.trim?.head)}
          {stepper("Frames off the tail", "tail", last.trim?.tail)}
          {stepper("Frames that the sound leads", "sound_lead", first.trim?.sound_lead)}
        </>
      )}
      <Refusal action={action} />
    </section>
  );
}

function TransitionChoice(
  { scene, edge, line, frame }: { scene: CutScene; edge: "start" | "end"; line: string; frame: Frames },
): VNode {
  const fade = edge === "start" ? "fade_in" : "fade_out";
  const held = scene.transitions?.find((each) =>
    (each.kind === "dissolve" || each.kind === fade) &&
    toFrames(each.start) <= frame && frame <= toFrames(each.start) + toFrames(each.seconds)
  );
  const kind = !held ? "cut" : held.kind === "dissolve" ? "dissolve" : "fade";
  const seconds = held?.asked_seconds ?? held?.seconds;
  const set = (to: typeof kind, seconds?: number): Promise<unknown> =>
    call("set_cut", { transitions: [{ at: line, edge, kind: to, seconds }] });
  const label = edge === "start" ? "Comes in with" : "Goes out with";
  return (
    <>
      <div class="row">
        <span class="grow dim" aria-hidden>{label}</span>
        <Choice
          label={label}
          hideLabel
          value={kind}
          onChange={(to) => set(to, seconds)}
          options={[{ value: "cut", label: "A cut" }, { value: "dissolve", label: "A dissolve" }, {
            value: "fade",
            label: "A fade",
          }]}
        />
        {seconds !== undefined && (
          <Choice
            label={`Length of the ${kind} ${edge === "start" ? "in" : "out"}`}
            hideLabel
            value={String(seconds)}
            onChange={(to) => set(kind, Number(to))}
            options={[...new Set([...LENGTHS, seconds])].sort((a, b) => a - b)
              .map((each) => ({ value: String(each), label: `${each} s` }))}
          />
        )}
      </div>
      {held?.shortened && <p class="cut-short">{held.shortened.text}</p>}
    </>
  );
}
