import { stopAllFfmpeg } from "../../media/ffmpeg.ts";

const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM"];

/** One Ctrl-C arrives twice under a launcher: from the terminal, and again when the launcher passes it on. */
const ECHO_MS = 2000;

/** Aborts when the process is asked to stop. A later request ends it at once; the store survives that too. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAsked: number | undefined;
  function stop(): void {
    firstAsked ??= performance.now();
    controller.abort();
    if (performance.now() - firstAsked > ECHO_MS) stopAllFfmpeg().finally(() => Deno.exit(130));
  }
  for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, stop);
  return controller.signal;
}
