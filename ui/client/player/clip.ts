import { FPS, type Frames } from "../../../media/frame_time.ts";

/** A file's place in time. Its `key` keeps its loaded clip from one programme to the next. */
export interface Cue {
  key: string;
  url: string;
  start: Frames;
  frames: Frames;
  /** The file's frame at `start`. */
  in: Frames;
  /** Where its picture goes; nowhere if it is only sound. */
  place?: "whole" | "over" | "left" | "right" | "handle";
  heard?: boolean;
  /** At a frame of the programme: its volume if it is heard, and otherwise its opacity. */
  level?: (frame: Frames) => number;
  /** It has no lips to keep in step with, so it is not the clock and is never sped up or slowed to follow it. */
  loose?: boolean;
  /** The frame at `in` is held. */
  held?: boolean;
}

/** Further out of step than this, a clip jumps; nearer, it catches up by running a little fast or slow. */
const JUMP_FRAMES = 8;
const NUDGE = 0.15;

/**
 * Files are fetched whole. A browser allows six connections to a host, and streaming clips that wait their turn would
 * hold them all, leaving none for commands.
 */
const files = new Map<string, { users: number; objectUrl: Promise<string> }>();

function borrow(url: string): Promise<string> {
  const file = files.get(url) ?? { users: 0, objectUrl: fetchWhole(url) };
  file.users++;
  files.set(url, file);
  return file.objectUrl;
}

function giveBack(url: string): void {
  const file = files.get(url)!;
  if (--file.users > 0) return;
  files.delete(url);
  file.objectUrl.then(URL.revokeObjectURL, () => {});
}

async function fetchWhole(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  return URL.createObjectURL(await response.blob());
}

/** One loaded file, which is either parked on a frame or running in step with a playhead. */
export class Clip {
  readonly video = document.createElement("video");
  failed = false;
  #running = false;
  /** It was started at the very end of its file, where `play` would rewind it. */
  #spent = false;
  #parkedOn?: Frames = 0;
  #closed = false;

  constructor(readonly url: string, onChange: () => void) {
    const { video } = this;
    const fail = (): void => {
      this.failed = true;
      onChange();
    };
    video.preload = "auto";
    video.playsInline = true;
    video.onloadeddata = video.onseeked = onChange;
    video.onerror = fail;
    borrow(url).then((objectUrl) => this.#closed || (video.src = objectUrl), () => this.#closed || fail());
  }

  /** It has the picture for where it was last sent. */
  get isReady(): boolean {
    return this.video.readyState >= HTMLMediaElement.HAVE_CURRENT_DATA && !this.video.seeking;
  }

  /** The frame that it has run to, with its fraction; undefined unless it is running. */
  get position(): number | undefined {
    if (!this.#running || !this.isReady) return undefined;
    return this.#spent || this.video.ended ? Infinity : this.video.currentTime * FPS;
  }

  /** The browser has stopped it: for a media key, or because it plays no sound before a click or a key. */
  get wasStopped(): boolean {
    return this.#running && !this.#spent && this.video.paused && !this.video.ended;
  }

  stop(): void {
    if (!this.#running) return;
    this.#running = false;
    this.video.pause();
  }

  /** A seek under way is left to finish, so that scrubbing shows frames as fast as they can be decoded. */
  park(frame: Frames): void {
    this.stop();
    if (!this.isReady || this.#parkedOn === frame) return;
    this.#parkedOn = frame;
    // A frame's exact start can round down into the frame before.
    this.video.currentTime = (frame + 0.25) / FPS;
  }

  /** A clip that `leads` is the clock, and is never corrected. */
  run(position: number, rate: number, leads: boolean, loose = false): void {
    const { video } = this;
    if (!this.isReady) return;
    const behind = position - video.currentTime * FPS;
    if (!this.#running) {
      if (Math.abs(behind) > 1.5) video.currentTime = (position + 0.25) / FPS;
      this.#running = true;
      this.#parkedOn = undefined;
      video.playbackRate = rate;
      this.#spent = Math.max(position, video.currentTime * FPS) > video.duration * FPS - 0.5;
      if (!this.#spent) video.play().catch(() => {});
      return;
    }
    if (!leads && !video.ended && Math.abs(behind) > JUMP_FRAMES * rate) video.currentTime = position / FPS;
    const wanted = leads || loose || Math.abs(behind) < 0.75 ? rate : rate * (1 + Math.sign(behind) * NUDGE);
    if (video.playbackRate !== wanted) video.playbackRate = wanted;
  }

  close(): void {
    const { video } = this;
    this.#closed = true;
    video.onloadeddata = video.onseeked = video.onerror = null;
    video.removeAttribute("src");
    video.load();
    video.remove();
    giveBack(this.url);
  }
}
