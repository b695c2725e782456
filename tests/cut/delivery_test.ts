import { expect } from "expect";
import { trackHeader } from "../../media/audio/track_file.ts";
import { startStudio } from "../support/studio.ts";

/** A quiet tone with a click at full scale every half second, so that a gain alone would clip it. */
function spikyTrack(frames: number): Uint8Array {
  const values = Int16Array.from(
    { length: frames * 4000 },
    (_, index) => index % 48_000 < 8 ? 32_000 : 600 * Math.sin((index >> 1) * Math.PI / 24),
  );
  return new Uint8Array([...trackHeader(frames), ...new Uint8Array(values.buffer)]);
}

Deno.test("a delivery has its frame, the loudness of its standard and no peak above it, and says what is unfinished", async () => {
  await using studio = await startStudio({ script: "INT. ROOM - DAY\n\nRain falls on the old glass.\n" });
  await studio.call("update_project", { aspect_ratio: "9:16" });
  await studio.call("add_sound", {
    path: await studio.folder.write("rain.wav", spikyTrack(48)),
    track: "ambience",
    scene: "1",
  });
  const movie = await studio.call("render_animatic", { delivery: "1080p" });
  expect(movie).toMatchObject({ width: 1080, height: 1920, lufs: -14, warnings: [expect.stringContaining("gaps")] });

  // loudnorm is another meter than the one that the gain was set by.
  const args = ["-nostats", "-i", movie.path, "-vn", "-af", "loudnorm=print_format=json", "-f", "null", "-"];
  const said = new TextDecoder().decode((await new Deno.Command("ffmpeg", { args }).output()).stderr);
  const { input_i, input_tp } = JSON.parse(said.slice(said.lastIndexOf("{"), said.lastIndexOf("}") + 1));
  expect(Math.abs(Number(input_i) + 14)).toBeLessThan(0.5);
  expect(Number(input_tp)).toBeLessThanOrEqual(-1);
  expect(said).toContain("1080x1920");
});
