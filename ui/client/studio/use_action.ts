import { useState } from "preact/hooks";
import type { ShownNotice } from "../../../notices/notice.ts";
import { noticeOf } from "./refused.ts";

export interface Action {
  /** Runs the work, keeping its refusal for `error`. Gives whether it went through. */
  run(work: () => unknown): Promise<boolean>;
  busy: boolean;
  error?: ShownNotice;
  dismiss(): void;
}

/** For each refusal on show, the way to take it down. */
const refusals = new Set<() => void>();

/**
 * The state of something a control does, so that a refusal can be shown beside that control. The refusal goes when
 * anything that the filmmaker begins afterwards goes through.
 */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: ShownNotice }>({ busy: false });
  return {
    ...state,
    dismiss: () => setState({ busy: false }),
    async run(work) {
      const earlier = [...refusals];
      setState({ busy: true });
      try {
        await work();
        for (const takeDown of earlier) if (refusals.delete(takeDown)) takeDown();
        setState({ busy: false });
        return true;
      } catch (thrown) {
        const error = (thrown as Error).name === "AbortError" ? undefined : noticeOf(thrown);
        refusals.add(() => setState((now) => now.error === error ? { ...now, error: undefined } : now));
        setState({ busy: false, error });
        return false;
      }
    },
  };
}
