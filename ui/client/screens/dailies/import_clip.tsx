import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { call, type Progress } from "../../studio/api.ts";
import type { Screening } from "./use_screening.ts";

/** Bringing a clip from outside into the Shot on screen. */
export interface Importing {
  run(path: string, options?: { guide?: boolean }): Promise<void>;
  /** Present while a clip is being conformed. */
  work?: Progress & { cancel(): void };
}

export function useImporting(screening: Screening): Importing {
  const [work, setWork] = useState<Importing["work"]>();
  const latest = useRef(screening);
  latest.current = screening;
  async function run(path: string, { guide = false } = {}): Promise<void> {
    const { view: { id: shot }, take, player } = screening;
    const stopping = new AbortController();
    const onProgress = (progress: Progress): void => setWork({ ...progress, cancel: () => stopping.abort() });
    player.pause();
    onProgress({ done: 0, total: 1 });
    const { label } = await call("import_take", { shot, path, guide }, { signal: stopping.signal, onProgress })
      .finally(() => setWork(undefined));
    // A long import must not take the screen from someone who has gone on with other work.
    const now = latest.current;
    const isIdle = player.screen.isConnected && player.rate.peek() === 0 &&
      !document.activeElement?.matches("textarea");
    if (isIdle && now.view.id === shot && (!take || now.take?.id === take.id)) now.goTo({ shot, take: label });
  }
  return { run, work };
}

function ImportProgress({ work }: Pick<Importing, "work">): VNode | null {
  if (!work) return null;
  return (
    <span class="row import-progress" role="status">
      <span class="dim clip">{work.message ?? "Importing"}</span>
      <progress class="meter" aria-label="Importing" value={work.done} max={work.total} />
      <Button look="quiet" onClick={work.cancel}>Stop</Button>
    </span>
  );
}

export function ImportButton({ shot, importing: { run, work } }: { shot: string; importing: Importing }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [use, setUse] = useState<"take" | "guide">("take");
  const onFile = (path: string): Promise<void> => run(path, { guide: use === "guide" }).then(() => setOpen(false));
  return (
    <>
      {!isOpen && <ImportProgress work={work} />}
      {!work && (
        <Button look="quiet" icon={Upload} title="A video from outside" onClick={() => (setUse("take"), setOpen(true))}>
          Import…
        </Button>
      )}
      {isOpen && (
        <Dialog title={`Import a clip for ${shot}`} onClose={() => setOpen(false)}>
          <Choice
            label="Use it as"
            value={use}
            onChange={setUse}
            options={[
              { value: "take", label: "A Take: stock, a phone's clip or a render" },
              { value: "guide", label: "A guide: a playblast for the Shot's renders to follow" },
            ]}
          />
          <p class="dim">
            {use === "take"
              ? "Any video of up to 5 minutes. It is conformed to the film, and the original is kept."
              : "It fills the Shot's video slot. The Cut does not play it unless you circle or pin it."}
          </p>
          <FileDrop class="import-drop" onFile={onFile}>
            <FileButton look="primary" disabled={work !== undefined} onFile={onFile}>Choose a video…</FileButton>
            {work ? <ImportProgress work={work} /> : <span class="dim">or drop one here</span>}
          </FileDrop>
        </Dialog>
      )}
    </>
  );
}
