import { errorReply } from "./error_reply.ts";

export type OnProgress = (done: number, total: number, message?: string) => void;

const PROGRESS_GAP_MS = 100;

/** A long command's reply: a line of JSON for each report of progress, then one for its result or error. */
export function replyStream(
  run: (onProgress: OnProgress) => Promise<object>,
  log: (message: string) => void,
): Response {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  // A window that has gone is found out through the request's signal.
  const send = (line: object): Promise<void> => writer.write(`${JSON.stringify(line)}\n`).catch(() => {});
  let lastReport = 0;
  run((done, total, message) => {
    if (Date.now() - lastReport < PROGRESS_GAP_MS) return;
    lastReport = Date.now();
    send({ progress: { done, total, message } });
  })
    .then((result) => send({ result }), (error) => send(errorReply(error, log)))
    .then(() => writer.close().catch(() => {}));
  return new Response(readable, { headers: { "content-type": "text/event-stream" } });
}
