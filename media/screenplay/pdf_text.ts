/**
 * Gets the text off a PDF's pages, in a thread of its own. A few bytes of PDF can ask for any amount of time and memory,
 * and a thread can be stopped. It also takes the library's memory with it when it ends.
 */
import { isDamaged } from "./pdf_damage.ts";
import type { Page, Scrap } from "./printed/pages.ts";

export const PDF_LIMITS = { pages: 1000, "pieces of text": 1_000_000, megabytes: 500, seconds: 60 };

export type PdfLimit = keyof typeof PDF_LIMITS;

export type PdfText = { pages: Page[] } | { fault: "damaged" | "password" } | { past: PdfLimit };

const WORKER_NAME = "PDF reader";
const WATCH_MS = 25;
const PIECE_BYTES = 16_384;

export async function pdfText(bytes: Uint8Array, { signal }: { signal?: AbortSignal } = {}): Promise<PdfText> {
  signal?.throwIfAborted();
  const [memory, deadline] = [Deno.memoryUsage().rss, performance.now() + PDF_LIMITS.seconds * 1000];
  // The thread runs this very module, so a compiled binary is sure to hold it.
  const worker = new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
  const { promise, resolve, reject } = Promise.withResolvers<PdfText>();
  const watch = setInterval(() => {
    if (signal?.aborted) reject(signal.reason);
    if (Deno.memoryUsage().rss - memory > PDF_LIMITS.megabytes * 1e6) resolve({ past: "megabytes" });
    if (performance.now() > deadline) resolve({ past: "seconds" });
  }, WATCH_MS);
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Error(event.message));
  };
  worker.postMessage(bytes);
  try {
    return await promise;
  } finally {
    clearInterval(watch);
    worker.terminate();
  }
}

async function readHere(bytes: Uint8Array): Promise<PdfText> {
  if (isDamaged(bytes)) return { fault: "damaged" };
  const { getDocumentProxy } = await import("unpdf");
  try {
    const pdf = await getDocumentProxy(bytes, { verbosity: 0, stopAtErrors: true });
    if (pdf.numPages > PDF_LIMITS.pages) return { past: "pages" };
    const pages: Page[] = [];
    let count = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const view = page.getViewport({ scale: 1 }).transform;
      const scraps: Scrap[] = [];
      for await (const { items } of page.streamTextContent({ disableNormalization: true })) {
        if ((count += items.length) > PDF_LIMITS["pieces of text"]) return { past: "pieces of text" };
        for (const item of items) scraps.push(...scrapOf(item, view));
      }
      pages.push(scraps);
      page.cleanup();
    }
    return { pages };
  } catch (error) {
    return { fault: (error as Error).name === "PasswordException" ? "password" : "damaged" };
  }
}

interface TextItem {
  str: string;
  width: number;
  fontName: string;
  transform: number[];
}

/** Nothing for blanks, nor for text that does not run across the page as it is shown, which is a watermark. */
function scrapOf({ str, width, fontName, transform: [a, b, c, d, x, y] }: TextItem, view: number[]): Scrap[] {
  const [across, down] = [view[0] * a + view[2] * b, view[1] * a + view[3] * b];
  if (str.trim() === "" || !(Math.abs(down) < across * 0.05)) return [];
  return [{
    text: str.trim().replace(/[ﬀ-ﬆ\u2F00-\u2FDF]/g, (ligature) => ligature.normalize("NFKC")),
    x: view[0] * x + view[2] * y + view[4],
    y: view[1] * x + view[3] * y + view[5],
    width,
    font: fontName,
    size: Math.abs(view[1] * c + view[3] * d),
  }];
}

/** The runtime unpacks all that it is given without a pause, and a thread that is told to stop does so only in one. */
function unpackInPieces(): void {
  const Whole = DecompressionStream;
  globalThis.DecompressionStream = function (format: CompressionFormat) {
    const { readable, writable } = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      async transform(bytes, pieces) {
        for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
          if (at > 0) await new Promise((resume) => setTimeout(resume));
          pieces.enqueue(bytes.subarray(at, at + PIECE_BYTES));
        }
      },
    });
    return { writable, readable: readable.pipeThrough(new Whole(format)) };
  } as unknown as typeof DecompressionStream;
}

if (self.name === WORKER_NAME) {
  unpackInPieces();
  // The library leaves promises rejected behind a damaged file, which it has reported already.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  onmessage = ({ data }) => readHere(data).then((text) => postMessage(text), reportError);
}
