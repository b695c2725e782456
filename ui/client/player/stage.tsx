import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../parts/use_keys.ts";
import type { Player } from "./player.ts";

/** While the picture fills the screen, nothing outside it can be seen or typed in. */
export const isFullScreen = signal(false);
document.addEventListener("fullscreenchange", () => isFullScreen.value = document.fullscreenElement !== null);

/** The picture. Children lie over it. */
export function Stage({ player, children }: { player: Player; children?: ComponentChildren }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const pictures = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => pictures.current!.append(player.screen), [player]);
  const fillScreen = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current!.requestFullscreen();
  useKeys({ f: fillScreen });
  return (
    <div ref={stage} class="stage">
      <div ref={pictures} class="stage-pictures" onClick={() => player.toggle()} onDblClick={fillScreen} />
      {children}
    </div>
  );
}
