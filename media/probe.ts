import { ffprobe, fileArgument } from "./ffmpeg.ts";
import { MediaError } from "./media_error.ts";
import { mediaNotices, type Wanted } from "./media_notices.ts";
import { singleFileInput } from "./single_file_input.ts";
import { userFileSize } from "./user_file.ts";

export interface VideoStream {
  readonly codec: string;
  readonly pixelFormat: string;
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  /** At the stream's own rate. */
  readonly frames: number;
  /** As the stream states it; 0 when it does not. */
  readonly seconds: number;
  /** A pixel's width over its height. */
  readonly pixelShape: number;
  /** The degrees by which a player turns it. */
  readonly rotation: number;
  readonly interlaced: boolean;
  /** In ffmpeg's names. Each is absent or "unknown" where the file does not say. */
  readonly colourTags: Readonly<Partial<Record<"matrix" | "range" | "primaries" | "transfer", string>>>;
}

export interface AudioStream {
  readonly codec: string;
  readonly sampleRate: number;
  readonly channels: number;
  /** Absent when the channels are separate microphones rather than speaker positions. */
  readonly layout?: string;
}

/** A file's first picture stream (cover art is not one) and first sound stream. */
export interface Probe {
  readonly format: string;
  /** As the container states it; 0 when it does not. */
  readonly seconds: number;
  readonly video?: VideoStream;
  readonly audio?: AudioStream;
  readonly audioStreams: number;
}

export interface ProbeOptions {
  signal?: AbortSignal;
}

interface ReportedStream {
  codec_type: string;
  codec_name?: string;
  pix_fmt?: string;
  color_space?: string;
  color_range?: string;
  color_primaries?: string;
  color_transfer?: string;
  width: number;
  height: number;
  r_frame_rate: string;
  duration?: string;
  sample_aspect_ratio?: string;
  field_order?: string;
  side_data_list?: { rotation?: number }[];
  nb_frames?: string;
  nb_read_packets?: string;
  sample_rate: string;
  channels: number;
  channel_layout?: string;
  disposition?: { attached_pic: number };
}

interface Report {
  streams: ReportedStream[];
  format: { format_name: string; duration?: string };
}

/** A picture's name sends it to the demuxer for numbered sequences, which is not allowed either. */
const PICTURE_REFUSED = /\[image2 @ \w+\] Format not on whitelist/;
const PLAYLIST_NAME = /\.(m3u8?|pls|cue|xspf|asx|wpl|mpd|ffconcat)$/i;

/** Describes media the studio made or downloaded. Frames are counted, because not every container states them. */
export async function probe(path: string, options: ProbeOptions = {}): Promise<Probe> {
  return describe(await report(["-count_packets", "-i", fileArgument(path)], options));
}

/** Describes media the studio made or downloaded from its header alone. */
export async function probeHeader(path: string, options: ProbeOptions = {}): Promise<Probe> {
  return describe(await report(["-i", fileArgument(path)], options));
}

/** Describes a file someone supplied from its header alone, refusing a playlist or what ffmpeg cannot read. */
export async function probeUserFile(
  path: string,
  { wanted = "sound", ...options }: ProbeOptions & { wanted?: Wanted } = {},
): Promise<Probe> {
  await userFileSize(path);
  const input = await singleFileInput(path);
  try {
    return describe(await report(input, options));
  } catch (error) {
    if (!(error instanceof MediaError) || error.fault !== "failed") throw error;
    const isPlaylist = error.message.includes("not on whitelist") || PLAYLIST_NAME.test(path);
    const notice = PICTURE_REFUSED.test(error.message)
      ? mediaNotices.file_is_picture({ path, wanted })
      : isPlaylist
      ? mediaNotices.file_is_playlist({ path })
      : mediaNotices.file_not_media({ path, wanted });
    throw new MediaError("bad_input", notice, { cause: error });
  }
}

async function report(input: string[], { signal }: ProbeOptions): Promise<Report> {
  const { stdout } = await ffprobe(["-of", "json", "-show_streams", "-show_format", ...input], { signal });
  return JSON.parse(new TextDecoder().decode(stdout));
}

function describe({ streams, format }: Report): Probe {
  const video = streams.find((stream) => stream.codec_type === "video" && !stream.disposition?.attached_pic);
  const audio = streams.find((stream) => stream.codec_type === "audio");
  return {
    format: format.format_name,
    seconds: Number(format.duration) || 0,
    video: video && describeVideo(video),
    audio: audio && describeAudio(audio),
    audioStreams: streams.filter((stream) => stream.codec_type === "audio").length,
  };
}

function describeVideo(stream: ReportedStream): VideoStream {
  const [frames, seconds] = stream.r_frame_rate.split("/").map(Number);
  const [across, down] = (stream.sample_aspect_ratio ?? "").split(":").map(Number);
  return {
    codec: stream.codec_name ?? "unknown",
    pixelFormat: stream.pix_fmt ?? "unknown",
    width: stream.width,
    height: stream.height,
    fps: frames / seconds || 0,
    frames: Number(stream.nb_read_packets ?? stream.nb_frames) || 0,
    seconds: Number(stream.duration) || 0,
    pixelShape: across / down || 1,
    rotation: Math.round(stream.side_data_list?.find((data) => data.rotation !== undefined)?.rotation ?? 0),
    interlaced: /^[tb]{2}$/.test(stream.field_order ?? ""),
    colourTags: {
      matrix: stream.color_space,
      range: stream.color_range,
      primaries: stream.color_primaries,
      transfer: stream.color_transfer,
    },
  };
}

function describeAudio(stream: ReportedStream): AudioStream {
  return {
    codec: stream.codec_name ?? "unknown",
    sampleRate: Number(stream.sample_rate),
    channels: stream.channels,
    layout: stream.channel_layout === "unknown" ? undefined : stream.channel_layout,
  };
}
