import { delimiter, dirname, join } from "node:path";
import { expect } from "expect";
import { extractFrames } from "../../media/video/mod.ts";
import { copyCheckout, outputOf } from "../package/checkout_copy.ts";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { TEST_MODELS } from "./models_folder.ts";

const clip = (name: string): string => sharedPath("samples", "clips", `${name}.mp4`);
const ignore = noShared || Deno.build.os === "windows";

Deno.test("the installed package fetches the real models, and they judge real clips", { ignore }, async (t) => {
  await using folder = await tempFolder();
  const env = { PATH: [dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter) };
  const cwd = await copyCheckout(folder.join("checkout"));
  const tarball = join(cwd, (await outputOf(["npm", "pack", "--silent"], { cwd, env })).trim());
  await outputOf(["npm", "install", "--global", "--prefix", folder.join("tools"), tarball], { env });
  const command = [folder.join("tools", "bin", "second-unit")];
  await outputOf([...command, "models", "install", "speech", "faces", "--yes", "--models-dir", TEST_MODELS], { env });

  const flags = ["--models-dir", TEST_MODELS, "--read-root", sharedPath(), "--write-root", folder.path];
  await using studio = await startProcess(folder.join("config"), flags, { command, env });
  await using _ = { [Symbol.asyncDispose]: async () => void await studio.kill("SIGINT") };
  const { call } = studio;
  const { clips } = JSON.parse(await Deno.readTextFile(sharedPath("samples", "clips", "expected.json")));
  const [head, music] = [clips["talking-head.mp4"], clips["speech-over-music.mp4"]];
  const scenes = [
    `ADA\n${head.asked}`,
    `BEN\n${music.asked}`,
    `BEN\n${clips["two-speakers-two-cuts.mp4"].heard}`,
    "The family eats. Steam rises from the bowls, and the light goes slowly from the window behind them.",
    "BEN\nThis is running on Apple silicon now, and tomorrow it will run on everything.",
  ];
  await call("create_project", { path: folder.join("film") });
  const script = scenes.map((scene, index) => `INT. ROOM ${index} - DAY\n\n${scene}\n`).join("\n");
  await call("import_script", { path: await folder.write("film.fountain", script) });
  await call("plan_coverage", { style: "master" });

  async function checked(scene: number, name: string): Promise<Json> {
    const { id } = await call("import_take", { shot: `${scene}A.1`, path: clip(name) });
    await finishJobs(studio);
    return (await call("get_takes", { takes: [id] })).takes[0];
  }
  const kinds = ({ checks }: Json): string[] => checks.map(({ kind }: Json) => kind);
  async function lock(owner: string, name: string, frame: number): Promise<void> {
    const [picture] = await extractFrames(clip(name), [frame]);
    await call("import_tile_image", { owner, tile: "face", path: await folder.write(`${owner}.png`, picture) });
    await call("lock_reference_set", { owner });
  }

  await t.step("the right words and face pass, and the marks are on the words", async () => {
    await lock("Ada", "talking-head", 5);
    const take = await checked(1, "talking-head");
    expect(take).toMatchObject({ verdict: "passed", heard: { text: expect.stringContaining("running on") } });
    expect(Math.abs(take.line_marks[0].start - head.speech_from)).toBeLessThan(0.15);
    expect(Math.abs(take.line_marks[0].end - head.speech_to)).toBeLessThan(0.15);
  });

  await t.step("speech under music and engines passes", async () => {
    expect(kinds(await checked(2, "speech-over-music"))).toEqual([]);
    expect(kinds(await checked(3, "two-speakers-two-cuts")).filter((kind) => kind !== "cut_inside")).toEqual([]);
  });

  await t.step("a room is no speech, and a voice is", async () => {
    expect(await checked(4, "dinner-no-speech")).toMatchObject({ verdict: "passed", heard: { text: "" } });
    expect(kinds(await checked(4, "speech-over-music"))).toEqual(["unscripted_speech"]);
  });

  await t.step("other words, half a Line and another face fail", async () => {
    expect(kinds(await checked(1, "fox-no-speech"))).toEqual(["wrong_words"]);
    await lock("Ben", "two-speakers-two-cuts", 100);
    expect(kinds(await checked(5, "talking-head"))).toEqual(["unfinished_line", "wrong_face"]);
  });
});
