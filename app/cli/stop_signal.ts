const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM"];

/** Aborts when the process is asked to stop. A second request ends it at once; the store survives that too. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of STOP_SIGNALS) {
    Deno.addSignalListener(signal, () => controller.signal.aborted ? Deno.exit(130) : controller.abort());
  }
  return controller.signal;
}
