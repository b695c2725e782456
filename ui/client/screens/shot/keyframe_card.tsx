import { Images, Pencil, Sparkles, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import type { Anchor } from "../../../../core/model/keyframe.ts";
import { Button } from "../../parts/button.tsx";
import { FileButton, FileDrop, PICTURE_FILES } from "../../parts/file_drop.tsx";
import { useEditsSaved } from "../../parts/live_field.tsx";
import { Picture } from "../../parts/picture.tsx";
import { PictureDialog } from "../../parts/picture_dialog.tsx";
import { type PictureOrder, PictureOrderDialog } from "../../parts/picture_order_dialog.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { KeyframeSourceDialog } from "./keyframe_source_dialog.tsx";

/** One anchor of a Shot: the Keyframe in use, the others it has had, and the ways to get another. */
export function KeyframeCard({ shot, anchor }: { shot: DeskShot; anchor: Anchor }): VNode {
  const [dialog, open] = useState<"generate" | "edit" | "source" | "view">();
  const wordsSaved = useEditsSaved(shot.id);
  const choosing = useAction();
  const keyframes = shot.keyframes.filter((keyframe) => keyframe.anchor === anchor);
  const active = keyframes.find((keyframe) => keyframe.active);
  const pending = shot.pending_keyframe_jobs?.find((job) => job.anchor === anchor);
  const [place, name] = [{ shot: shot.id, anchor }, `${anchor} Keyframe`];
  const close = (): void => open(undefined);
  const importFile = (path: string): Promise<unknown> => call("import_keyframe", { ...place, path });

  async function order({ text, ...order }: PictureOrder): Promise<unknown> {
    if (dialog === "edit") return call("edit_keyframe", { ...place, ...order, instruction: text ?? "" });
    await wordsSaved();
    return call("generate_keyframe", { ...place, ...order, prompt: text });
  }

  return (
    <section aria-label={name}>
      <FileDrop class="keyframe-card" onFile={importFile}>
        <div class="row">
          <h2 class="caption grow clip">{name}</h2>
          {pending && <a class="badge info" href="/queue">{pending.state === "running" ? "Being made" : "Queued"}</a>}
        </div>
        {active
          ? (
            <button type="button" class="shot-frame" title="View it large" onClick={() => open("view")}>
              <Picture id={active.id} alt={`The ${name}`} />
            </button>
          )
          : <div class="shot-frame">Drop a picture to pin the {anchor === "start" ? "first" : "last"} frame</div>}
        <div class="keyframe-tools">
          <Button look="quiet" icon={Sparkles} title="Generate" onClick={() => open("generate")} />
          <Button
            look="quiet"
            icon={Pencil}
            title="Edit by instruction"
            disabled={!active}
            onClick={() => open("edit")}
          />
          <FileButton look="quiet" title="Import a file" accept={PICTURE_FILES} onFile={importFile} />
          <Button look="quiet" icon={Images} title="From a Take or a held picture" onClick={() => open("source")} />
          <span class="grow" />
          {active && (
            <Button
              look="quiet"
              icon={Trash2}
              title="Remove this Keyframe"
              onClick={() => call("remove_keyframe", { ...place, keyframe: active.id })}
            />
          )}
        </div>
        {keyframes.length > 1 && (
          <div class="keyframe-versions" role="group" aria-label="Versions">
            {keyframes.map(({ id, active }, index) => (
              <button
                key={id}
                type="button"
                aria-pressed={active}
                onClick={() => choosing.run(() => call("import_keyframe", { ...place, image: id }))}
              >
                <Picture id={id} alt={`Use version ${index + 1}`} side={160} />
              </button>
            ))}
            <Button onClick={() => call("remove_keyframe", place)}>Remove all</Button>
          </div>
        )}
        <Refusal action={choosing} />
      </FileDrop>
      {(dialog === "generate" || dialog === "edit") && (
        <PictureOrderDialog
          title={`${dialog === "edit" ? "Edit" : "Generate"} the ${name} of ${shot.label}`}
          of={`${shot.id} ${anchor}`}
          mode={dialog}
          near={shot.id}
          base={dialog === "edit" ? active?.id : undefined}
          onOrder={order}
          onClose={close}
        />
      )}
      {dialog === "source" && (
        <KeyframeSourceDialog
          shot={shot}
          anchor={anchor}
          onChoose={(source) => call("import_keyframe", { ...place, ...source })}
          onClose={close}
        />
      )}
      {dialog === "view" && active && (
        <PictureDialog
          id={active.id}
          title={`The ${name} of ${shot.label}`}
          provenance={shot.provenance[active.id]}
          onClose={close}
        />
      )}
    </section>
  );
}
