import { ffmpeg, fileArgument } from "../../ffmpeg.ts";
import { SPEECH_RATE } from "../../speech/spelling.ts";

/** A file's sound as the speech models take it. */
export async function readSpeech(path: string): Promise<Float32Array> {
  // A sound stream that starts late is padded, so that times are the picture's.
  const filter = `aresample=${SPEECH_RATE}:async=1:first_pts=0`;
  const { stdout } = await ffmpeg([
    ...["-i", fileArgument(path), "-map", "0:a:0", "-af", filter, "-ac", "1", "-f", "f32le", "pipe:1"],
  ]);
  return new Float32Array(stdout.buffer, stdout.byteOffset, stdout.length / 4);
}
