import { ffmpeg, ffprobe } from "./ffmpeg.ts";

/** The encoders that are used, each with what it is for. */
const ENCODERS: Readonly<Record<string, string>> = {
  libx264: "proxies, rehearsal and the Animatic",
  aac: "proxies",
  pcm_s16le: "Performances and Edit packages",
  dnxhd: "DNxHR Edit packages",
  prores: "ProRes Edit packages",
  png: "frames of Takes",
  mjpeg: "posters",
};

export interface FfmpegBuild {
  version: string;
  /** Older than 5.1. A build from git has no number and is taken to be new. */
  tooOld: boolean;
  missingEncoders: { name: string; neededFor: string }[];
}

/** What the system's ffmpeg can do. Rejects if it or ffprobe is missing. */
export async function inspectFfmpeg(): Promise<FfmpegBuild> {
  const outputs = await Promise.all([ffmpeg(["-version"]), ffmpeg(["-encoders"]), ffprobe(["-version"])]);
  const [about, encoders] = outputs.map(({ stdout }) => new TextDecoder().decode(stdout));
  const version = about.match(/version (\S+)/)?.[1] ?? "unknown";
  const [major, minor] = version.match(/^n?(\d+)\.(\d+)/)?.slice(1).map(Number) ?? [Infinity, 0];
  const present = new Set(encoders.split("\n").map((line) => line.trim().split(/\s+/)[1]));
  return {
    version,
    tooOld: major < 5 || (major === 5 && minor < 1),
    missingEncoders: Object.entries(ENCODERS).filter(([name]) => !present.has(name))
      .map(([name, neededFor]) => ({ name, neededFor })),
  };
}
