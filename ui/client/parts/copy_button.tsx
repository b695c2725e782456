import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";

const TICK_MS = 1500;

/** Puts `text` on the clipboard, and shows a tick for a moment. */
export function CopyButton({ text, ...button }: Omit<ButtonProps, "onClick" | "icon"> & { text: string }): VNode {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), TICK_MS);
  }
  return <Button {...button} icon={isCopied ? Check : Copy} onClick={copy} />;
}
