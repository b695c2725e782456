import { expect } from "expect";
import { existsSync, readdirSync } from "node:fs";
import { delimiter } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { findProgram } from "../../scripts/system_tools.ts";
import { until } from "../support/faults.ts";
import { finishJobs, planFilm } from "../support/films.ts";
import { startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";

const ignore = Deno.build.os === "windows";

/** A studio whose ffmpeg, when its arguments hold the words in the file `stall`, works on an endless clip instead. */
async function stallingStudio(folder: TempFolder, words: string) {
  for (const name of ["bin", "tmp"]) await Deno.mkdir(folder.join(name), { recursive: true });
  await folder.write("stall", words);
  const marks = (): string[] => readdirSync(folder.path).filter((name) => name.startsWith("progress."));
  for (const name of marks()) await Deno.remove(folder.join(name));
  const real = findProgram("ffmpeg");
  const script = `#!/bin/sh
    case "$*" in *"$(cat '${folder.join("stall")}')"*)
      exec '${real}' -nostdin -v error -re -f lavfi -i nullsrc=s=16x16 -progress '${folder.path}'/progress.$$ -f null - ;;
    esac
    exec '${real}' "$@"`;
  await Deno.chmod(await folder.write("bin/ffmpeg", script), 0o755);
  const env = { PATH: folder.join("bin") + delimiter + Deno.env.get("PATH"), TMPDIR: folder.join("tmp") };
  const studio = await startProcess(folder.join("config"), ["--rehearsal", "--write-root", folder.path], { env });

  /** The process ids of the ffmpegs that have stalled, once there is one. */
  async function stalled(): Promise<number[]> {
    await until(() => marks().length > 0, 120_000);
    return marks().map((name) => Number(name.slice("progress.".length)));
  }
  return { ...studio, stalled };
}

function isRunning(pid: number): boolean {
  try {
    Deno.kill(pid, "SIGCONT");
    return true;
  } catch {
    return false;
  }
}

const STOPS: Record<string, (studio: number, ffmpegs: number[]) => Promise<Deno.Signal>> = {
  SIGTERM: () => Promise.resolve("SIGTERM"),
  // In the worst order: ffmpeg hears first, and the studio hears twice, as it does under a launcher.
  "Ctrl-C": async (studio, ffmpegs) => {
    for (const pid of ffmpegs) Deno.kill(pid, "SIGINT");
    await until(() => !ffmpegs.some(isRunning));
    await pause(200);
    Deno.kill(studio, "SIGINT");
    await pause(2);
    return "SIGINT";
  },
};

for (const [name, begin] of Object.entries(STOPS)) {
  Deno.test(
    `${name} in a render, post-steps or an export leaves no ffmpeg, no half file and no blame`,
    { ignore },
    async () => {
      await using folder = await tempFolder();
      async function stopDuring(words: string, start: (studio: Awaited<ReturnType<typeof stallingStudio>>) => unknown) {
        await using studio = await stallingStudio(folder, words);
        await start(studio);
        const ffmpegs = await studio.stalled();

        expect(await studio.kill(await begin(studio.pid, ffmpegs))).toMatchObject({ code: 0 });

        expect(ffmpegs.filter(isRunning)).toEqual([]);
        expect(studio.output.stderr).not.toMatch(/failed|unexpected/i);
        expect(readdirSync(folder.join("tmp"))).toEqual([]);
        expect(readdirSync(folder.join("film", "cache", "scratch"))).toEqual([]);
        expect(existsSync(folder.join("handover"))).toBe(false);
      }

      await stopDuring("clip.mp4", async (studio) => {
        await studio.call("create_project", { path: folder.join("film") });
        await planFilm({ ...studio, folder });
        await studio.call("queue_take", { shots: ["1A.1"], allow_unlocked: true });
      });
      // The queue resumes by itself, and the poster is made by the post-steps.
      await stopDuring(".jpg", () => {});
      await stopDuring("reels.txt", async (studio) => {
        await finishJobs(studio);
        const { takes } = await studio.call("get_takes", { scene: "1" });
        expect(takes).toHaveLength(1);
        expect(readdirSync(folder.join("film", "media", "posters"))).toHaveLength(1);
        studio.raw("render_animatic", { folder: folder.join("handover") }).catch(() => {});
      });
      await stopDuring("-progress", (studio) => {
        studio.raw("export_edit_package", { folder: folder.join("handover") }).catch(() => {});
      });
    },
  );
}

Deno.test("a killed studio's temporary files go at the next start, and a living one's stay", { ignore }, async () => {
  await using folder = await tempFolder();
  await Deno.mkdir(folder.join("tmp", "second-unit-work-of-someone-else"), { recursive: true });
  const start = (name: string) =>
    startProcess(folder.join(name), ["--rehearsal"], { env: { TMPDIR: folder.join("tmp") } });
  await using _living = await start("living");
  const kept = readdirSync(folder.join("tmp"));
  await using killed = await start("killed");
  await killed.kill();
  expect(readdirSync(folder.join("tmp"))).toHaveLength(kept.length + 1);

  await using next = await start("killed");
  await next.kill("SIGTERM");

  expect(readdirSync(folder.join("tmp"))).toEqual(kept);
});
