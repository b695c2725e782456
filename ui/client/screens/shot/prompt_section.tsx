import { GitMerge, Pencil, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { Button } from "../../parts/button.tsx";
import { LiveField, savesFinished, useEdit } from "../../parts/live_field.tsx";
import { call } from "../../studio/api.ts";

const LABEL = "Prompt override";

/** The prompt as the model gets it, and the override that can take its place. */
export function PromptSection({ shot, onReconcile }: { shot: DeskShot; onReconcile: () => void }): VNode {
  const [isWriting, setWriting] = useState(false);
  const section = useRef<HTMLElement>(null);
  const { override, prompt } = shot;
  const edit = useEdit(shot.id, LABEL);
  const isEditable = isWriting || edit.changed || override !== undefined;
  useEffect(() => void (isWriting && section.current!.querySelector("textarea")?.focus()), [isWriting]);

  async function clear(): Promise<void> {
    await call("set_prompt_override", { shot: shot.id, text: null });
    edit.discard();
    setWriting(false);
  }

  // The click that asks for this has also taken the focus from the field, and so begun to save it.
  const giveUp = (): Promise<void> => savesFinished().then(clear);

  return (
    // Once someone is typing, the field stays even if the override is cleared from elsewhere.
    <section ref={section} class="shot-prompt" aria-label="Prompt" onInput={() => setWriting(true)}>
      <div class="row">
        <h2 class="caption">Prompt</h2>
        {override && (
          <span class={override.behind ? "badge warn" : "badge"}>
            {override.behind ? "Override is behind" : "Override"}
          </span>
        )}
        <span class="grow" />
        {override?.behind && <Button icon={GitMerge} onClick={onReconcile}>Reconcile</Button>}
        {isEditable
          ? <Button look="quiet" icon={RotateCcw} onClick={giveUp}>Use the composed prompt</Button>
          : <Button look="quiet" icon={Pencil} onClick={() => setWriting(true)}>Override</Button>}
      </div>
      {isEditable && (
        <LiveField
          label={LABEL}
          of={shot.id}
          hideLabel
          multiline
          value={override?.text ?? prompt}
          onSave={(text) => text.trim() ? call("set_prompt_override", { shot: shot.id, text }) : clear()}
        />
      )}
      {!isEditable && <PromptText prompt={prompt} />}
      {override && override.text !== prompt && (
        <details>
          <summary class="dim">As the model gets it</summary>
          <PromptText prompt={prompt} />
        </details>
      )}
    </section>
  );
}

/** The tags that point at slots stand out from the prose. */
function PromptText({ prompt }: { prompt: string }): VNode {
  const pieces = prompt.split(/(<\w+ \d+>)/);
  return <p class="prompt-text">{pieces.map((piece, index) => index % 2 ? <b key={index}>{piece}</b> : piece)}</p>;
}
