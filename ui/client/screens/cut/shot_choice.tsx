import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CutLine, CutStretch } from "../../../../core/commands/cut/cut_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { PosterChoice, shotOption } from "./poster_choice.tsx";
import type { CutScene } from "./use_cut_player.ts";

/** The Shots that could play the Lines at the playhead. */
export function ShotChoice(
  { scene, stretch, line }: { scene: CutScene; stretch: CutStretch; line: CutLine },
): VNode | null {
  const action = useAction();
  const [onlyThisLine, setOnlyThisLine] = useState(false);
  // Lines that have been moved may have joined their neighbours' stretch. They are still all that the next choice moves.
  const moved = useRef<readonly string[]>([]);
  if (!moved.current.includes(line.id)) moved.current = [];
  const together = moved.current.length > 0
    ? scene.lines.filter(({ id }) => moved.current.includes(id))
    : chosenAlike(scene.lines.filter(({ id }) => id === line.id || stretch.line_ids.includes(id)), line);
  const lines = onlyThisLine ? [line] : together;
  const shots = scene.shots.filter(({ label }) => line.shots.includes(label));

  function assign(shot: string): Promise<boolean> {
    const covered = lines.filter(({ shots }) => shots.includes(shot));
    moved.current = idsOf(covered);
    const { home, away } = Object.groupBy(covered, ({ default_shot }) => default_shot === shot ? "home" : "away");
    return action.run(() =>
      call("set_cut", { reset: home && idsOf(home), assign: away && [{ shot, lines: idsOf(away) }] })
    );
  }
  useKeys(Object.fromEntries(shots.slice(0, 9).map(({ label }, index) => [index + 1, () => assign(label)])));
  if (shots.length === 1 && !lines.some(({ assigned }) => assigned)) return null;
  return (
    <section>
      <div class="row">
        <h3 class="caption grow">{lines.length > 1 ? `Shot for ${lines.length} Lines` : "Shot"}</h3>
        {lines.some(({ assigned }) => assigned) && (
          <Button
            look="quiet"
            onClick={() => call("set_cut", { reset: idsOf(lines) })}
          >
            Reset
          </Button>
        )}
        {together.length > 1 && <Toggle label="Only this Line" on={onlyThisLine} onChange={setOnlyThisLine} />}
      </div>
      <PosterChoice
        label="Shot"
        chosen={stretch.shot_label}
        onChoose={assign}
        options={shots.map(shotOption)}
      />
      {shots.length === 0 && (
        <p class="dim">
          No Shot covers this Line. <a href={addressOf.script(scene.number, line.id)}>Add one in the script.</a>
        </p>
      )}
      <Refusal action={action} />
    </section>
  );
}

/** The Lines around one that came to their Shot as it did: all by someone's choice, or all by default. */
function chosenAlike(lines: readonly CutLine[], line: CutLine): CutLine[] {
  const place = lines.indexOf(line);
  const differs = ({ assigned }: CutLine): boolean => assigned !== line.assigned;
  const onward = lines.slice(lines.slice(0, place).findLastIndex(differs) + 1);
  return onward.some(differs) ? onward.slice(0, onward.findIndex(differs)) : onward;
}

function idsOf(lines: readonly CutLine[]): string[] {
  return lines.map(({ id }) => id);
}
