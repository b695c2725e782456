import { Brush, ChevronLeft, ChevronRight, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { Button } from "../../parts/button.tsx";
import { FileButton, FileDrop, PICTURE_FILES } from "../../parts/file_drop.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { Picture } from "../../parts/picture.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { SketchDialog } from "./sketch_dialog.tsx";

/** The Shot's storyboard. */
export function Board({ shot }: { shot: DeskShot }): VNode {
  const panels = useQuery("get_board", { shot: shot.id }, { tables: ["panels"] }).data?.panels ?? [];
  const [isSketching, setSketching] = useState(false);
  const add = (path: string, caption?: string): Promise<unknown> => call("add_panel", { shot: shot.id, path, caption });
  return (
    <section aria-label="Board">
      <FileDrop class="board" onFile={(path) => add(path)}>
        <div class="row">
          <h2 class="caption grow">Board</h2>
          <Button look="quiet" icon={Brush} onClick={() => setSketching(true)}>Sketch a Panel</Button>
          <FileButton look="quiet" accept={PICTURE_FILES} onFile={(path) => add(path)}>Import</FileButton>
        </div>
        {panels.length === 0 && (
          <p class="board-blank dim">Sketch a frame, or drop pictures here. An agent can view them.</p>
        )}
        <ol>
          {panels.map(({ id: panel, caption }, index) => (
            <li key={panel} aria-label={`Panel ${index + 1}`}>
              <div class="shot-frame">
                <Picture id={panel} alt={`Panel ${index + 1}`} />
                <div class="hover-tools">
                  <Button
                    icon={ChevronLeft}
                    title={`Move Panel ${index + 1} earlier`}
                    disabled={index === 0}
                    onClick={() => call("update_panel", { panel, position: index })}
                  />
                  <Button
                    icon={Trash2}
                    title={`Remove Panel ${index + 1}`}
                    onClick={() => call("remove_panel", { panel })}
                  />
                  <Button
                    icon={ChevronRight}
                    title={`Move Panel ${index + 1} later`}
                    disabled={index === panels.length - 1}
                    onClick={() => call("update_panel", { panel, position: index + 2 })}
                  />
                </div>
              </div>
              <LiveField
                of={panel}
                label="Caption"
                hideLabel
                placeholder="Caption"
                value={caption}
                onSave={(caption) => call("update_panel", { panel, caption })}
              />
            </li>
          ))}
        </ol>
      </FileDrop>
      {isSketching && <SketchDialog shot={shot} onSave={add} onClose={() => setSketching(false)} />}
    </section>
  );
}
