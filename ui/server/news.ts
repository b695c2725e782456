import type { TableName } from "../../core/model/film.ts";
import type { ProjectChange } from "../../core/store/project.ts";
import type { Studio, StudioEvent } from "../../core/studio/studio.ts";

/** What a window is told. It says only what moved; the window reads again what it shows. */
export type News =
  | { type: "hello" | "project" | "safekeeping" | "question" | "queue" | "app" }
  | { type: "change"; tables: TableName[]; step?: ProjectChange["step"] };

/** A window takes a longer silence than this for a lost connection. */
const HEARTBEAT_MS = 10_000;
const QUEUE_NEWS_GAP_MS = 250;

/** One line of JSON for each piece of news, for as long as the window stays open. */
export function newsStream(studio: Studio, subscribeToApp: (listener: () => void) => () => void): Response {
  const open = new DisposableStack();
  const lines = new ReadableStream<string>({
    start(controller) {
      const send = (news: News): void => controller.enqueue(`${JSON.stringify(news)}\n`);
      let queueNews: ReturnType<typeof setTimeout> | undefined;
      open.defer(studio.windows.opened());
      open.defer(subscribeToApp(() => send({ type: "app" })));
      open.defer(studio.subscribe((event) => {
        if (event.type !== "queue") return send(toNews(event));
        queueNews ??= setTimeout(() => {
          queueNews = undefined;
          send(event);
        }, QUEUE_NEWS_GAP_MS);
      }));
      open.defer(() => clearTimeout(queueNews));
      open.adopt(setInterval(() => send({ type: "app" }), HEARTBEAT_MS), clearInterval);
      send({ type: "hello" });
    },
    cancel: () => open.dispose(),
  });
  // An event stream's type keeps it from being compressed, and so held back.
  const headers = { "content-type": "text/event-stream", "cache-control": "no-store" };
  return new Response(lines.pipeThrough(new TextEncoderStream()), { headers });
}

function toNews(event: StudioEvent): News {
  if (event.type !== "change") return event;
  return { type: "change", tables: [...new Set(event.changes.map((change) => change.table))], step: event.step };
}
