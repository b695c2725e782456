import { useState } from "preact/hooks";

export interface Action {
  /** Runs the work, keeping its refusal for `error`. Gives whether it went through. */
  run(work: () => unknown): Promise<boolean>;
  busy: boolean;
  error?: string;
  dismiss(): void;
}

/** The state of something a control does, so that a refusal can be shown beside that control. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  return {
    ...state,
    dismiss: () => setState({ busy: false }),
    async run(work) {
      setState({ busy: true });
      try {
        await work();
        setState({ busy: false });
        return true;
      } catch (error) {
        const { name, message } = error as Error;
        setState({ busy: false, error: name === "AbortError" ? undefined : message });
        return false;
      }
    },
  };
}
