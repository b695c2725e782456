import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { plainWords } from "../../parts/plain_words.ts";

export interface WarningsState {
  messages: readonly string[];
  show(messages: readonly string[]): void;
  /** Waits for a command, and shows its warnings in place of the last ones. */
  from(result: Promise<{ warnings?: readonly string[] }>): Promise<void>;
}

export function useWarnings(): WarningsState {
  const [messages, show] = useState<readonly string[]>([]);
  return { messages, show, from: async (result) => show((await result).warnings ?? []) };
}

export function Warnings({ warnings }: { warnings: WarningsState }): VNode | null {
  if (warnings.messages.length === 0) return null;
  return (
    <div class="set-warnings" role="status">
      <div class="grow">{warnings.messages.map((message, index) => <p key={index}>{plainWords(message)}</p>)}</div>
      <Button look="quiet" icon={X} title="Dismiss" onClick={() => warnings.show([])} />
    </div>
  );
}
