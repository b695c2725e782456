import { signal } from "@preact/signals";
import type { News } from "../../server/news.ts";
import { jsonLines, post } from "./post.ts";

/** `refused` means that this window does not have the secret. */
export const connection = signal<"connecting" | "open" | "lost" | "refused">("connecting");

const RETRY_MS = 1000;
const SILENCE_MS = 25_000;

const listeners = new Set<(news: News) => void>();

export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Keeps the stream of news open for the life of the page. Each new connection starts with `hello`. */
export async function followNews(): Promise<void> {
  while (connection.value !== "refused") {
    connection.value = await listen().catch(() => "lost" as const);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function listen(): Promise<"lost" | "refused"> {
  const silence = new AbortController();
  const response = await post("/news", undefined, silence.signal);
  if (response.status === 401) return "refused";
  let timer: ReturnType<typeof setTimeout> | undefined;
  for await (const news of jsonLines<News>(response)) {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
    connection.value = "open";
    for (const listener of [...listeners]) listener(news);
  }
  return "lost";
}
