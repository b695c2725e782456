import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { tempFolder } from "./temp_folder.ts";

/** Runs ffmpeg on bytes, which are its first input. `format` says how to read them. */
export async function ffmpegOn(bytes: Uint8Array, format: string[], args: string[]) {
  await using folder = await tempFolder();
  await Deno.writeFile(folder.join("input"), bytes);
  return await ffmpeg([...format, "-i", fileArgument(folder.join("input")), ...args]);
}
