import { signal } from "@preact/signals";
import { FPS, type Frames } from "../../../media/frame_time.ts";
import { Clip, type Cue } from "./clip.ts";

export interface Programme {
  cues: readonly Cue[];
  frames: Frames;
  /** Loaded and parked on their first frames, because they may be wanted next. */
  standby?: readonly Cue[];
}

const CUES_AHEAD = 3;
const TIDY_MS = 150;
const MAX_RATE = 8;
/** A picture that has run for this long has been watched. */
const WATCHED_AFTER: Frames = FPS / 2;

/**
 * Plays cues against one playhead. The clip that is heard is the clock, so sound is never stretched or broken and the
 * pictures follow it. Clips about to be needed wait parked on their first frames, so a cut costs no loading.
 */
export class Player {
  readonly frame = signal<Frames>(0);
  /** 0 while paused; negative in reverse. */
  readonly rate = signal(0);
  readonly muted = signal(false);
  /** A picture at the playhead could not be loaded. */
  readonly broken = signal(false);
  /** Holds the videos. Put it where the picture goes. */
  readonly screen = document.createElement("div");
  onEnd?: () => void;
  /** A step or a run has stopped at either end. `frame` is where it was going, and `rate` how fast. */
  onEdge?: (frame: Frames, rate: number) => void;
  /** How long it rests on its last frame before `onEnd`. Any use of the transport meanwhile keeps it there. */
  restMs = 0;
  onWatched?: (cue: Cue) => void;

  #programme: Programme = { cues: [], frames: 0 };
  readonly #clips = new Map<string, Clip>();
  readonly #framesWatched = new WeakMap<Clip, number>();
  #position = 0;
  #animation = 0;
  #resting?: ReturnType<typeof setTimeout>;
  #tidying?: ReturnType<typeof setTimeout>;

  get frames(): Frames {
    return this.#programme.frames;
  }

  /** The playhead stays where it is, unless it is sent `to` a frame. */
  load(programme: Programme, to?: Frames): void {
    const offsets = new Map(this.#programme.cues.map((cue) => [cue.key, cue.in - cue.start]));
    for (const cue of programme.cues) if (offsets.get(cue.key) !== cue.in - cue.start) this.#clips.get(cue.key)?.stop();
    this.#programme = programme;
    clearTimeout(this.#tidying);
    this.#tidying = undefined;
    if (to !== undefined || this.#position >= programme.frames) this.seek(to ?? this.#position);
    else this.#sync();
  }

  seek(frame: Frames): void {
    this.#stay();
    this.#position = Math.max(0, Math.min(Math.floor(frame), this.frames - 1));
    for (const clip of this.#clips.values()) clip.stop();
    this.#sync();
  }

  step(frames: Frames): void {
    this.pause();
    const wanted = this.#position + frames;
    this.seek(wanted);
    if (wanted < 0 || wanted >= this.frames) this.onEdge?.(wanted, 0);
  }

  play(rate = 1): void {
    this.#stay();
    if (this.frames === 0) return this.pause();
    if (rate > 0 && this.#position >= this.frames - 1) this.seek(0);
    this.rate.value = rate;
    cancelAnimationFrame(this.#animation);
    this.#tickFrom(performance.now());
    this.#sync();
  }

  pause(): void {
    this.#stay();
    cancelAnimationFrame(this.#animation);
    this.rate.value = 0;
    this.#position = Math.floor(this.#position);
    this.#sync();
  }

  toggle(): void {
    if (this.rate.peek() === 0 && this.#resting === undefined) this.play();
    else this.pause();
  }

  /** J and L: each press the same way doubles the speed. */
  shuttle(direction: 1 | -1): void {
    const speed = this.rate.peek() * direction;
    this.play(direction * (speed > 0 ? Math.min(speed * 2, MAX_RATE) : 1));
  }

  toggleSound(): void {
    this.muted.value = !this.muted.peek();
    this.#sync();
  }

  /** Lets go of clips that failed, so that they are loaded again. */
  reload(): void {
    for (const [key, clip] of this.#clips) if (clip.failed) this.#drop(key);
    this.#sync();
  }

  close(): void {
    this.#stay();
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#tidying);
    for (const key of this.#clips.keys()) this.#drop(key);
  }

  #tickFrom(then: number): void {
    this.#animation = requestAnimationFrame((now) => {
      this.#tickFrom(now);
      this.#advance(Math.max(0, now - then) / 1000);
    });
  }

  #advance(seconds: number): void {
    const rate = this.rate.peek();
    const active = this.#activeCues();
    const lead = rate > 0 ? this.#leadOf(active) : undefined;
    const leadClip = lead && this.#clipFor(lead);
    if (leadClip?.wasStopped) return this.pause();
    const from = this.#position;
    if (lead) {
      const reached = lead.start + Math.min((leadClip!.position ?? -Infinity) - lead.in, lead.frames);
      this.#position = Math.max(from, reached);
    } else this.#position += seconds * FPS * rate;
    if (rate > 0) { for (const cue of active) this.#countWatched(cue, this.#position - from); }

    if (this.#position >= 0 && this.#position < this.frames) return this.#sync();
    this.#position = rate > 0 ? Math.max(0, this.frames - 1) : 0;
    this.pause();
    this.onEdge?.(rate > 0 ? this.frames : -1, rate);
    if (rate < 0) return;
    if (this.restMs === 0) return this.onEnd?.();
    this.#resting = setTimeout(() => (this.#stay(), this.onEnd?.()), this.restMs);
  }

  #stay(): void {
    clearTimeout(this.#resting);
    this.#resting = undefined;
  }

  #countWatched(cue: Cue, frames: number): void {
    const clip = this.#clipFor(cue);
    if (!cue.place || clip.position === undefined) return;
    const before = this.#framesWatched.get(clip) ?? 0;
    this.#framesWatched.set(clip, before + frames);
    if (before < WATCHED_AFTER && before + frames >= WATCHED_AFTER) this.onWatched?.(cue);
  }

  #activeCues(): Cue[] {
    return this.#programme.cues.filter(({ start, frames }) =>
      start <= this.#position && this.#position < start + frames
    );
  }

  #leadOf(active: readonly Cue[]): Cue | undefined {
    const moving = active.filter((cue) => !cue.held && !cue.loose && !this.#clipFor(cue).failed);
    return moving.find((cue) => cue.heard) ?? moving[0];
  }

  /** Brings every clip into line with the playhead. */
  #sync(): void {
    const [position, rate] = [this.#position, this.rate.peek()];
    const active = this.#activeCues();
    const lead = this.#leadOf(active);
    for (const cue of active) {
      const clip = this.#clipFor(cue);
      const inFile = cue.held ? cue.in : cue.in + position - cue.start;
      clip.video.muted = !cue.heard || this.muted.peek();
      // A media element cannot be made louder than its file.
      if (cue.level && cue.heard) clip.video.volume = Math.min(1, cue.level(position));
      else if (cue.level) clip.video.style.setProperty("--level", String(cue.level(Math.floor(position))));
      if (rate > 0 && !cue.held) clip.run(inFile, rate, cue === lead, cue.loose);
      else clip.park(Math.floor(inFile));
    }
    this.#show(active.filter((cue) => cue.place));
    for (const [key, clip] of this.#clips) if (!active.some((cue) => cue.key === key)) clip.stop();
    this.#tidying ??= setTimeout(() => this.#tidy(), TIDY_MS);
    this.frame.value = Math.floor(position);
  }

  /** Loads two clips that will be wanted, and drops one that will not: a little at a time, to spare what is playing. */
  #tidy(): void {
    this.#tidying = undefined;
    const active = this.#activeCues();
    const isBusy = ({ isReady, failed }: Clip): boolean => !isReady && !failed;
    // A clip that is still loading or seeking calls back when it is done.
    if (active.some((cue) => isBusy(this.#clipFor(cue)))) return;
    const ahead = this.#programme.cues.filter(({ start }) => start > this.#position).slice(0, CUES_AHEAD);
    const waiting = [...ahead, ...this.#programme.standby ?? []]
      .filter((cue) => !active.some(({ key }) => key === cue.key));
    for (const cue of waiting) this.#clips.get(cue.key)?.park(cue.in + (cue.held ? 0 : Math.max(0, -cue.start)));

    const wanted = new Set([...active, ...waiting].map(({ key }) => key));
    const spare = [...this.#clips.keys()].find((key) => !wanted.has(key));
    const missing = waiting.filter(({ key }) => !this.#clips.has(key)).slice(0, 2);
    for (const cue of missing) this.#clipFor(cue);
    if (spare) this.#drop(spare);
    if (spare || missing.length > 0) this.#tidying = setTimeout(() => this.#tidy(), TIDY_MS);
  }

  /** The old picture stays up until the new one has its frame, so a change never flashes black. */
  #show(pictures: readonly Cue[]): void {
    const clips = pictures.map((cue) => this.#clipFor(cue));
    this.broken.value = clips.some((clip) => clip.failed);
    if (clips.some((clip) => !clip.video.dataset.place && !clip.isReady && !clip.failed)) return;
    for (const [key, { video }] of this.#clips) {
      const place = pictures.find((cue) => cue.key === key)?.place;
      if (place === video.dataset.place) continue;
      if (place) video.dataset.place = place;
      else delete video.dataset.place;
    }
  }

  #clipFor({ key, url }: Cue): Clip {
    const loaded = this.#clips.get(key);
    if (loaded) return loaded;
    const clip = new Clip(url, () => this.#sync());
    this.#clips.set(key, clip);
    this.screen.append(clip.video);
    return clip;
  }

  #drop(key: string): void {
    this.#clips.get(key)!.close();
    this.#clips.delete(key);
  }
}
