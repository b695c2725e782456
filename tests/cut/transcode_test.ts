import { expect } from "expect";
import { editFrame } from "../../media/edit/fit_frame.ts";
import { clipBytes, EDIT_CODECS, transcodeFootage, transcodeHold } from "../../media/edit/transcode.ts";
import { ffprobe } from "../../media/ffmpeg.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { frameNumbers, numberedFootage } from "./numbered_footage.ts";

for (const codec of EDIT_CODECS) {
  Deno.test(`${codec} clips have exactly their frames, at 24 fps, with their timecode and as much sound`, async () => {
    await using folder = await tempFolder();
    const footage = await numberedFootage(folder.join("take.mp4"), { first: 300, frames: 29 });
    const format = { codec, quality: "final", frame: editFrame(footage), frames: 29, timecode: 86_405 } as const;
    const [whole, held] = [folder.join("whole.mov"), folder.join("held.mov")];
    await transcodeFootage(footage, format, whole);
    await transcodeHold(footage, 7, format, held);

    expect(await frameNumbers(whole)).toEqual(Array.from({ length: 29 }, (_, frame) => 300 + frame));
    expect(await frameNumbers(held)).toEqual(Array(29).fill(307));
    for (const path of [whole, held]) {
      const { stdout } = await ffprobe(["-show_streams", "-of", "json", path]);
      expect(JSON.parse(new TextDecoder().decode(stdout)).streams).toMatchObject([
        { avg_frame_rate: "24/1", start_pts: 0, duration: "1.208333", tags: { timecode: "01:00:00:05" } },
        { codec_name: "pcm_s16le", duration_ts: 58_000 },
        { codec_tag_string: "tmcd" },
      ]);
      expect((await Deno.stat(path)).size).toBeLessThan(clipBytes(format));
    }
  });
}

Deno.test("a frame too small for DNxHR is enlarged without changing its shape", () => {
  expect(editFrame({ width: 96, height: 160 })).toEqual({ width: 288, height: 480 });
  expect(editFrame({ width: 1344, height: 768 })).toEqual({ width: 1344, height: 768 });
});
