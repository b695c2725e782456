import { join } from "node:path";
import { ffmpeg, fileArgument } from "../../../media/ffmpeg.ts";
import { fitImage, type Picture, type Size } from "../../../media/image/mod.ts";
import { makeWorkFolder } from "../../../media/work_folder.ts";
import type { Material } from "../material.ts";
import { evenShare, openingCard, slateCard, subtitleCard } from "./clip_cards.ts";
import { SAMPLE_RATE, scratchSound } from "./scratch_sound.ts";
import { REHEARSAL_COLOUR, type Speech } from "./slate.ts";
import { type Flaw, flawFilters } from "./spoil.ts";

export interface ClipOrder extends Material, Size {
  width: number;
  height: number;
  frames: number;
  fps: number;
  title: string;
  speeches: Speech[];
  actions?: Speech[];
  flaw?: Flaw;
  /** Stored in the file's `prompt` tag, where ComfyUI puts the whole graph. */
  tag: string;
}

/** The picture is this much larger than the frame, which drifts across it. */
const OVERSCAN = 1.06;

/** Halves the encoder's time. */
const QUICK_AAC = ["-aac_coder", "fast", "-aac_pns", "0", "-aac_is", "0", "-aac_tns", "0", "-aac_ms", "0"];

/** An MP4 in place of a generated clip, made in one run of ffmpeg. */
export async function standInClip(order: ClipOrder, signal?: AbortSignal): Promise<Uint8Array> {
  await using work = await makeWorkFolder();
  const folder = work.path;
  const seconds = order.frames / order.fps;
  const inputs = new Inputs(folder);
  const filters = await pictureFilters(order, inputs);
  const sound = order.mute ? [] : await soundArguments(order, inputs, seconds);
  const metadata = `;FFMETADATA1\nprompt=${order.tag.replace(/[=;#\\\n]/g, "\\$&")}\n`;
  const tags = await inputs.add(new TextEncoder().encode(metadata), "-f", "ffmetadata");
  await ffmpeg([
    ...inputs.arguments,
    ...["-filter_complex_threads", "1", "-filter_complex", filters, "-map", "[picture]", ...sound],
    ...["-r", `${order.fps}`, "-c:v", "libx264", "-preset", "ultrafast", "-crf", "24", "-pix_fmt", "yuv420p"],
    ...["-map_metadata", `${tags}`, "-movflags", "use_metadata_tags+faststart", "clip.mp4"],
  ], { cwd: folder, signal });
  return await Deno.readFile(join(folder, "clip.mp4"));
}

/** ffmpeg's inputs, each of which is known by its number. */
class Inputs {
  readonly arguments: string[] = [];
  #count = 0;

  constructor(private readonly folder: string) {}

  async add(source: string | Uint8Array, ...options: string[]): Promise<number> {
    const index = this.#count++;
    const path = typeof source === "string" ? source : join(this.folder, `input-${index}`);
    this.arguments.push(...options, "-i", fileArgument(path));
    if (typeof source !== "string") await Deno.writeFile(path, source);
    return index;
  }

  async addCard(card: Promise<Picture>): Promise<string> {
    return `[${await this.add((await card).bytes, "-f", "png_pipe", "-threads", "1")}:v]`;
  }
}

async function pictureFilters(order: ClipOrder, inputs: Inputs): Promise<string> {
  const { width, height, frames, fps, footage, speeches, actions = [] } = order;
  const seconds = frames / fps;
  const chains = [footage ? await footageChain(order, inputs) : await driftChain(order, inputs)];
  const overlay = (source: string, placing: string): void => {
    chains.push(`${source}[over];[base][over]overlay=${placing}[base]`);
  };
  // A draft being promoted already shows its Keyframes and its words.
  const closing = footage ? undefined : order.guides?.findLast((guide) => guide.frame > 0);
  if (closing) {
    const card = await inputs.addCard(fitImage(closing.picture, order));
    const half = Math.ceil(closing.frame / 2);
    overlay(`${card}format=yuva420p,${held(order)},fade=in:${closing.frame - half}:${half}:alpha=1`, "0:0");
  }
  for (const speech of footage ? [] : [...actions, ...speeches]) {
    const card = await inputs.addCard(subtitleCard(order, speech));
    const during = `gte(t,${speech.start.toFixed(3)})*lt(t,${speech.end.toFixed(3)})`;
    overlay(`${card}format=yuva420p,lut=a=225`, `0:H-h:enable='${during}'`);
  }
  overlay(`${await inputs.addCard(slateCard(order, order.title))}format=yuva420p`, "0:0");
  // The playhead moves even when the picture is one flat colour.
  const playhead = `color=${REHEARSAL_COLOUR}:${width}x${evenShare(height, 0.012)}:r=${fps},trim=end_frame=1`;
  overlay(playhead, `x='W*(t/${seconds}-1)':y=H-h`);
  return `${chains.join(";")};[base]trim=end_frame=${frames}${flawFilters(order.flaw)},setsar=1[picture]`;
}

/** Repeats a still for the length of the clip. */
function held({ frames, fps }: ClipOrder): string {
  return `loop=${frames - 1}:1,settb=AVTB,setpts=N/${fps}/TB`;
}

async function driftChain(order: ClipOrder, inputs: Inputs): Promise<string> {
  const { width, height, frames, seed = 0 } = order;
  const size = { width: evenShare(width, OVERSCAN), height: evenShare(height, OVERSCAN) };
  const card = await inputs.addCard(openingCard(size, order.title, order, order.speeches));
  const travelled = seed % 2 === 0 ? `n/${frames}` : `(1-n/${frames})`;
  return `${card}format=yuv420p,${held(order)},crop=${width}:${height}:x='(iw-ow)*${travelled}':exact=1[base]`;
}

async function footageChain({ width, height, fps, frames, footage }: ClipOrder, inputs: Inputs): Promise<string> {
  const fitted = `scale=${width}:${height}:flags=fast_bilinear,format=yuv420p`;
  return `[${await inputs.add(footage!)}:v]fps=${fps},${fitted},tpad=stop=${frames}:stop_mode=clone[base]`;
}

async function soundArguments(order: ClipOrder, inputs: Inputs, seconds: number): Promise<string[]> {
  const scratch = (): Uint8Array => new Uint8Array(scratchSound(order.speeches, seconds).buffer);
  const input = order.track
    ? await inputs.add(order.track)
    : await inputs.add(scratch(), "-f", "f32le", "-ar", `${SAMPLE_RATE}`, "-ac", "1");
  const encoding = ["-c:a", "aac", ...QUICK_AAC, "-b:a", "96k", "-ar", `${SAMPLE_RATE}`, "-ac", "2"];
  return ["-map", `${input}:a:0`, "-af", `apad=whole_dur=${seconds},atrim=end=${seconds}`, ...encoding];
}
