import { expect } from "expect";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { finishJobs, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startKitchen } from "./kitchen.ts";
import { generated, hummed } from "./recordings.ts";

const MASTER = { shots: ["1A.1"], allow_unlocked: true };

Deno.test("a broken render finishes, and says what is wrong with it", async () => {
  await using studio = await startKitchen();
  const black = await generated(studio.folder.join("black.mp4"), ["color=black:size=64x64:rate=24:duration=1"]);
  studio.host.configure({ afterSave: (_, path) => Deno.copyFile(black, path) });
  await renderTakes(studio, MASTER);

  const [take] = (await studio.call("get_takes", { failed_checks: true })).takes;
  expect(take.status).toBe("finished");
  expect(take.checks.map((check: Json) => check.kind)).toEqual(["wrong_length", "wrong_size", "black", "silent"]);
});

Deno.test("Take Line marks move to where the model spoke, and action fills the time between", async () => {
  await using studio = await startKitchen();
  const speech = await studio.folder.write("speech.wav", hummed(9, [[0.5, 2.25], [2.75, 4.25], [6, 8.25]]));
  const clip = studio.folder.join("clip.mp4");
  await ffmpeg(["-f", "lavfi", "-i", "testsrc2=size=128x64:rate=24:duration=9", "-i", speech, clip]);
  studio.host.configure({ afterSave: (_, path) => Deno.copyFile(clip, path) });
  await renderTakes(studio, MASTER);

  const marks = (await studio.call("get_takes", { shot: "1A.1" })).takes[0].line_marks;
  const withAir = (start: number, end: number) => ({
    start: expect.closeTo(start - 0.15, 1),
    end: expect.closeTo(end + 0.2, 1),
  });
  expect(marks).toMatchObject([
    withAir(0.5, 2.25),
    withAir(2.75, 4.25),
    { line: studio.lines.kettle, start: marks[1].end, end: marks[3].start },
    withAir(6, 8.25),
  ]);
});

Deno.test("a package made before post-steps moved the Line marks is out of date", async () => {
  await using studio = await startKitchen();
  const inTheWay = await studio.folder.write("film/media/proxies", "A file where the folder should be.");
  await renderTakes(studio, MASTER);
  await studio.call("export_edit_package", { codec: "source" });
  const packaged = async () => (await studio.call("get_status")).stages.at(-1).done;
  expect(await packaged()).toBe(1);

  await Deno.remove(inTheWay);
  await finishJobs(studio, (await studio.call("retry_takes", { takes: ["1A-1"] })).job_ids);
  expect(await packaged()).toBe(0);
});

Deno.test("a failed post-step leaves the Take finished, and can be retried", async () => {
  await using studio = await startKitchen();
  const inTheWay = studio.folder.join("film", "media", "proxies");
  await Deno.mkdir(studio.folder.join("film", "media"), { recursive: true });
  await Deno.writeTextFile(inTheWay, "A file where the folder should be.");
  await renderTakes(studio, MASTER);
  const rendition = async () => (await studio.call("get_takes", { status: "finished" })).takes[0].renditions[0];
  expect(await rendition()).toMatchObject({ post_error: expect.stringContaining("proxies") });

  await Deno.remove(inTheWay);
  await finishJobs(studio, (await studio.call("retry_takes", { takes: ["1A-1"] })).job_ids);
  expect(await rendition()).toHaveProperty("proxy");
  expect(await rendition()).not.toHaveProperty("post_error");
  expect(studio.host.jobs).toHaveLength(1);
});
