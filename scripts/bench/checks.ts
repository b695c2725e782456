import { execFileSync } from "node:child_process";
import process from "node:process";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { partsOf } from "../../media/local/catalogue.ts";
import { installParts } from "../../media/local/install.ts";
import { ModelFolder } from "../../media/local/model_folder.ts";
import { extractFrames } from "../../media/video/mod.ts";
import { TEST_MODELS } from "../../tests/models/models_folder.ts";
import { finishJobs } from "../../tests/support/films.ts";
import { noShared, sharedPath } from "../../tests/support/shared.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, timed } from "./figure.ts";

const LINE = "This is running on Apple silicon now.";

export async function run(): Promise<Figure[]> {
  if (noShared) {
    console.error("There is no real clip to check, so the checks are not measured.");
    return [];
  }
  await installParts(new ModelFolder(TEST_MODELS), partsOf(["speech", "faces"]));
  const script = `INT. STUDIO - DAY\n\nAda settles.\n\nADA\n${LINE}\n\nShe waits.\n\nADA\n${LINE}\n`;
  await using studio = await startStudio({ script, overrides: { models_dir: TEST_MODELS } });
  const { call, folder } = studio;
  const [source, path] = [sharedPath("samples", "clips", "talking-head.mp4"), folder.join("take.mp4")];
  await ffmpeg(["-stream_loop", "1", "-i", fileArgument(source), "-t", "10", "-c", "copy", fileArgument(path)]);
  const [face] = await extractFrames(source, [5]);
  await call("plan_coverage", { style: "master" });
  await call("import_tile_image", { owner: "Ada", tile: "face", path: await folder.write("face.png", face) });
  await call("lock_reference_set", { owner: "Ada" });
  await call("update_shot", { shot: "1A.1", seconds: 10 });
  await call("import_take", { shot: "1A.1", path });
  await finishJobs(studio);
  await studio.app.models.stop();

  async function check(): Promise<void> {
    await call("check_takes", { again: true });
    await finishJobs(studio);
    const [take] = (await call("get_takes", { shot: "1A.1" })).takes;
    if (take.checks_not_run) throw new Error(`Not every check was run: ${take.not_run_because}`);
  }
  const [cold, warm] = [await timed(check), await timed(check)];
  return [{
    name: "All checks of a 10 s Take, with starting the models",
    value: cold / 1000,
    unit: "s",
    target: { atMost: 30 },
    baseline: `${(warm / 1000).toFixed(1)} s once they are loaded`,
  }, { name: "The most memory that their process held", value: peakOfChild(), unit: "MB", target: { atMost: 1500 } }];
}

/** As Linux counts it. */
function peakOfChild(): number {
  const pid = execFileSync("pgrep", ["-P", String(process.pid), "-f", "models work"], { encoding: "utf8" }).trim();
  return Number(Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s+(\d+)/)![1]) / 1000;
}
