import { Keyboard } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useKeys } from "../parts/use_keys.ts";

/** By heading: keys, parted by spaces, and what they do. */
export type KeyGroups = Readonly<Record<string, readonly (readonly [string, string])[]>>;

const PLAYING: KeyGroups = {
  Playing: [
    ["Space", "Play or pause"],
    ["J K L", "Reverse, pause, forward; again for faster"],
    ["← →", "A frame; with Shift, a second"],
    ["Home End", "First and last frame"],
    ["M", "Sound off or on"],
    ["F", "Full screen"],
  ],
};

const ANYWHERE: KeyGroups = {
  Anywhere: [["Ctrl/Cmd+Z", "Undo; with Shift, redo"], ["?", "These keys"]],
};

/** The button and the ? key that list a screen's keys. */
export function KeyHelp({ groups }: { groups: KeyGroups }): VNode {
  const [isOpen, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <Button look="quiet" icon={Keyboard} title="Keys (?)" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Keys" wide onClose={() => setOpen(false)}>
          <div class="key-help">
            {Object.entries({ ...PLAYING, ...groups, ...ANYWHERE }).map(([heading, rows]) => (
              <section key={heading}>
                <h3 class="caption">{heading}</h3>
                <dl>
                  {rows.map(([keys, meaning]) => (
                    <div key={keys}>
                      <dt>{keys.split(" ").map((key) => <kbd key={key}>{key}</kbd>)}</dt>
                      <dd>{meaning}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
