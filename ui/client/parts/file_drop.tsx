import { Upload } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { upload } from "../studio/api.ts";
import { useAction } from "../studio/use_action.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

/** Gets each file's path on the studio's machine, one after the other. */
type OnFile = (path: string, name: string) => unknown;

async function sendAll(files: readonly File[], onFile: OnFile): Promise<void> {
  for (const file of files) await onFile(await upload(file), file.name);
}

/** An area that files can be dropped on. Put a `FileButton` in it for the keyboard. */
export function FileDrop(
  { onFile, children, ...props }: { onFile: OnFile; children: ComponentChildren; class?: string },
): VNode {
  const [over, setOver] = useState(false);
  const action = useAction();
  function take(event: DragEvent, then: () => void): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    then();
  }
  return (
    <div
      class={`file-drop ${over ? "over" : ""} ${props.class ?? ""}`}
      aria-busy={action.busy}
      onDragOver={(event) => take(event, () => setOver(true))}
      onDragLeave={() => setOver(false)}
      onDrop={(event) =>
        take(event, () => {
          setOver(false);
          action.run(() => sendAll([...event.dataTransfer!.files], onFile));
        })}
    >
      {children}
      <Refusal action={action} floating />
    </div>
  );
}

/** Not every system knows a HEIC for an image. */
export const PICTURE_FILES = "image/*,.heic,.heif,.hif";

export function FileButton(
  { onFile, accept, ...button }: Omit<ButtonProps, "onClick"> & { onFile: OnFile; accept?: string },
): VNode {
  const input = useRef<HTMLInputElement>(null);
  const action = useAction();
  async function send(element: HTMLInputElement): Promise<void> {
    await action.run(() => sendAll([...element.files ?? []], onFile));
    element.value = "";
  }
  return (
    <span class="button-place">
      <Button
        icon={Upload}
        {...button}
        disabled={button.disabled || action.busy}
        onClick={() => input.current!.click()}
      />
      <input ref={input} type="file" accept={accept} hidden onChange={(event) => send(event.currentTarget)} />
      <Refusal action={action} floating />
    </span>
  );
}
