import { writeFcpxml } from "./fcpxml.ts";
import { writeOtio } from "./otio.ts";
import type { FileClip, FileTimeline, MediaFile } from "./timeline.ts";
import { mapClips, pictureOf } from "./track.ts";
import { writeXmeml } from "./xmeml.ts";

/** Past this many clips, making the text would keep calls waiting for longer than a thread takes to start. */
const LONG_TIMELINE = 200;
const WORKER_NAME = "timeline writer";
const WRITERS = { xmeml: writeXmeml, otio: writeOtio, fcpxml: writeFcpxml };

type Format = keyof typeof WRITERS;

export interface TimelineOrder {
  readonly timeline: FileTimeline;
  readonly mediaFolder: string;
  /** Where each format goes. */
  readonly paths: Readonly<Record<Format, string>>;
}

/** Writes a timeline in the three formats that hold all of it. */
export async function writeTimelines(order: TimelineOrder, { signal }: { signal?: AbortSignal } = {}): Promise<void> {
  signal?.throwIfAborted();
  if (pictureOf(order.timeline).length <= LONG_TIMELINE) return await writeHere(order);

  // The thread runs this very module, so a compiled binary is sure to hold it.
  const worker = new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
  const { promise, resolve } = Promise.withResolvers<{ error?: unknown }>();
  worker.onmessage = ({ data: { error, code } }) => resolve({ error: error && Object.assign(error, { code }) });
  worker.onerror = (event) => {
    event.preventDefault();
    resolve({ error: new Error(event.message) });
  };
  worker.postMessage({ ...order, timeline: withPlainFiles(order.timeline) });
  // Even when cancelled it is left to finish, so that nothing writes into a folder that is being cleared away.
  const { error } = await promise;
  worker.terminate();
  signal?.throwIfAborted();
  if (error) throw error;
}

async function writeHere({ timeline, mediaFolder, paths }: TimelineOrder): Promise<void> {
  for (const format of Object.keys(WRITERS) as Format[]) {
    await Deno.writeTextFile(paths[format], WRITERS[format](timeline, mediaFolder));
  }
}

/** A caller's files may carry much more than a timeline reads, and all of it would be copied to the thread. */
function withPlainFiles(timeline: FileTimeline): FileTimeline {
  const files = new Map<MediaFile, MediaFile>();
  const plain = (clip: FileClip): FileClip => {
    const { name, frames, timecode, picture } = clip.source;
    if (!files.has(clip.source)) files.set(clip.source, { name, frames, timecode, picture });
    return { ...clip, source: files.get(clip.source)! };
  };
  return { ...timeline, video: mapClips(timeline.video, plain), sound: mapClips(timeline.sound, plain) };
}

if (self.name === WORKER_NAME) {
  // A copied error loses its code, by which a full disk is told from other failures.
  onmessage = ({ data }) =>
    writeHere(data).then(() => postMessage({}), (error) => postMessage({ error, code: error.code }));
}
