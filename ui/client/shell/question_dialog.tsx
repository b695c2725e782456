import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../../core/studio/windows.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { call } from "../studio/api.ts";

export function QuestionDialog({ question }: { question: Question }): VNode {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const answer = (yes: boolean): Promise<unknown> => call("answer_question", { question: question.id, yes });
  return (
    <Dialog title="Open another Project?" onClose={() => answer(false).catch(() => {})}>
      {/* It comes unasked, perhaps in the middle of typing, so no button may be there to take the next Space. */}
      <p class="question" tabIndex={-1} autofocus>{question.text}</p>
      <div class="row">
        <span class="dim grow">Staying here in {Math.max(0, Math.round((question.expires_at - now) / 1000))} s</span>
        <Button onClick={() => answer(false)}>Stay here</Button>
        <Button look="primary" onClick={() => answer(true)}>Open it</Button>
      </div>
    </Dialog>
  );
}
