import { Scissors } from "lucide-preact";
import type { VNode } from "preact";
import type { LinedScene, LinedShot } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { cueOf, lineOpening } from "../../parts/line_words.ts";
import { call } from "../../studio/api.ts";

/** The Lines that a Shot covers, with a pair of scissors between each two. */
export function ShotLines({ scene, shot }: { scene: LinedScene; shot: LinedShot }): VNode {
  const lines = scene.lines.filter(({ id, skipped }) => !skipped && shot.line_ids.includes(id));
  return (
    <section>
      <h2 class="caption">Lines</h2>
      <ol>
        {lines.map((line, index) => (
          <li key={line.id}>
            {index > 0 && (
              <Button
                look="quiet"
                icon={Scissors}
                title={`Split the Shot before “${lineOpening(line, 32)}”`}
                onClick={() => call("split_shot", { shot: shot.id, at_line: line.id })}
              />
            )}
            <a href={addressOf.script(scene.number, line.id)} class={`is-${line.kind}`}>
              {line.kind === "dialogue" && (index === 0 || !line.continues) && (
                <b>
                  {cueOf(line)}
                  {shot.off_screen.includes(line.id) && !line.unseen && <span class="dim">, off screen</span>}
                </b>
              )}
              {line.text}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
