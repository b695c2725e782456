// The film that a release stores. It should use every table and every stored field, so add to it with each new one.

import { connectHost } from "../../comfy/mod.ts";
import { STOCK_MODELS } from "../../comfy/rehearsal/stock_models.ts";
import type { Face } from "../../media/faces/face.ts";
import { mediaNotices } from "../../media/media_notices.ts";
import { storeNotice } from "../../notices/stored_notice.ts";
import { hearingOf } from "../checks/made_up_hearing.ts";
import { plainWan } from "../comfy/saved_workflows.ts";
import { slated } from "../rendering/rig.ts";
import { generated } from "../sound/recordings.ts";
import { humVoices } from "../sound/table_voices.ts";
import { type FaultyHost, startFaultyHost } from "../support/faults.ts";
import { finishJobs, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import type { TempFolder } from "../support/temp_folder.ts";
import { makeWholeFilm, plainPicture, WHOLE_SCRIPT } from "../support/whole_film.ts";
import { openStored } from "./release.ts";

const STORED_SCRIPT = `${WHOLE_SCRIPT.replace("INT. KITCHEN", "FADE IN:\n\nINT. KITCHEN")}
INT. SHED - DAY

SUPER: "Next morning"

Ada lifts the latch.

ADA
The last boat leaves at midnight.

BEN
Then we walk.

ADA
All the way?

DISSOLVE TO:

EXT. SHED - DAY

ADA
Go on.

BEN ^
After you.

> THE END <
`;

/** A studio that holds the stored film, with its queue paused. */
export async function startStoredFilm() {
  await using stack = new AsyncDisposableStack();
  const models = {
    loras: [...STOCK_MODELS.loras, "grain.safetensors"],
    diffusion_models: [...STOCK_MODELS.diffusion_models, "fine_tune.safetensors"],
  };
  const host = stack.use(await startFaultyHost({ msPerJob: 0, readyMade: true, models }));
  const renderers = [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })];
  const studio = stack.use(await startStudio({ renderers, pace: { poll: 100, stall: 5000, blindStall: 5000 } }));
  await makeWholeFilm(studio, async () => {
    await studio.call("import_script", { path: await studio.folder.write("longer.fountain", STORED_SCRIPT) });
    await saveProfiles(studio);
    await design(studio);
    const lines = (await studio.call("get_script", { scene: "3" })).lines.map(({ id }: Json) => id);
    await direct(studio, lines);
    await readAloud(studio);
    // Before its Takes, so that the report has gaps.
    await finishJobs(studio, (await studio.filmmaker("render_animatic", { scenes: ["4"], wait: false })).job_ids);
    await shootByNight(studio, host);
    await importAndCheck(studio);
    await studio.call("update_shot", { shot: "3B.1", continues: "3A.1" });
    await renderTakes(studio, { shots: ["3B.1"] });
    await cut(studio, lines);
    await leaveWorkUnderWay(studio);
  });
  const owned = stack.move();
  return { ...studio, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** A format 1 Project that this release has opened and worked on. Some records come about in no other way. */
export async function startUpgradedFilm() {
  const studio = await openStored("1.0.0-boathouse");
  const path = await plainPicture(studio.folder, "#404040");
  await studio.call("import_tile_image", { owner: "Boathouse", lighting: "Day", setting: "interior", path });
  return studio;
}

/** Three seconds with sound, and a cut after the first. */
export async function outsideClip(folder: TempFolder): Promise<string> {
  const picture = "smptebars=size=96x64:rate=24:duration=3,negate=enable='gte(t,1)',vflip=enable='gte(t,1)'";
  const path = folder.join("phone.mp4");
  await generated(path, [picture, "aevalsrc='0.3*sin(2*PI*250*t)*between(t,0.5,0.75)':d=3:s=48000"]);
  return path;
}

async function saveProfiles({ call, folder }: TestStudio): Promise<void> {
  const loras = [{ file: "grain.safetensors", strength: 0.5, only_on: "i2v_high" }];
  await call("save_generation_profile", { name: "fast", based_on: "tiny", fast_attention: true });
  await call("save_generation_profile", {
    name: "my wan",
    model: "wan-2.2",
    draft: { width: 128, height: 64, cfg: 2, with_performance: { steps: 6 } },
    final: { width: 192, height: 96, loras },
    files: { t2v_low: "fine_tune.safetensors" },
  });
  const save = async (name: string, graph: Json, more: object) =>
    call("save_generation_profile", { name, workflow: await folder.write("own.json", JSON.stringify(graph)), ...more });
  await save("my workflow", plainWan(), { bindings: { prompt: ["2.text"] }, workflow_settings: { max_frames: 81 } });
  const unheardOf = { 1: ["NextYearLoader", {}], 4: ["NextYearLatent", { length: 81 }] } as const;
  await save("unfinished workflow", plainWan(structuredClone(unheardOf) as Json), {});
}

async function design({ call, folder }: TestStudio): Promise<void> {
  const picture = folder.join("808080.png");
  const { lock } = await call("import_voice_clip", { owner: "Young", path: folder.join("beeps.wav") });
  await call(lock.tool, lock.arguments);
  await call("create_entity", { kind: "character", name: "Boy", identity: { hair: "red" } });
  await call("merge_entities", { entities: ["Boy"], into: "Ada" });

  const shed = { owner: "Shed", lighting: "Day" };
  await call("import_tile_image", { ...shed, setting: "interior", path: picture });
  await call("import_tile_image", { ...shed, setting: "exterior", path: await plainPicture(folder, "#404040") });
  await call("update_reference_set", { ...shed, setting: "interior", add_tiles: ["door", "loft"] });
  await call("update_reference_set", { ...shed, lighting: "Night", setting: "interior", remove_tiles: ["loft"] });
  await call("lock_reference_set", { owners: ["Shed"] });

  await finishJobs({ call }, (await call("generate_tile", { owner: "Young", tile: "face" })).job_ids);
  await call("create_entity", { kind: "look", name: "Girl", parent: "Ada" });
  await call("import_tile_image", { owner: "Girl", tile: "face", path: picture });
  await call("merge_entities", { entities: ["Girl"], into: "Young" });
}

async function direct({ call }: TestStudio, [, latch, boat, walk, way]: string[]): Promise<void> {
  await call("direct_scene", {
    scene: "3",
    shots: [
      { lines: [latch], subjects: ["Ada"], size: "wide", height: "low", movement: "push_in", seen: "The latch rises." },
      { lines: [boat, way], subjects: ["Ada"], size: "close", looks: "left" },
      {
        ...{ lines: [walk], subjects: ["Ben"], size: "medium", looks: "right", extras: "Two fishermen" },
        ...{ location: "Quay", setting: "exterior", lighting: "Night" },
      },
    ],
  });
  await call("plan_coverage", { scenes: ["4"] });
  await call("update_shot", { shot: "3C.1", profile: "my wan" });
}

async function readAloud(studio: TestStudio): Promise<void> {
  const { call, folder } = studio;
  humVoices(studio);
  await call("import_performance", { scene: "4", path: folder.join("beeps.wav") });
  const voices = [{ character: "Ben", voice: "bm_george" }];
  await finishJobs(studio, (await call("table_read", { scenes: ["4"], voices, replace: true })).job_ids);
  await call("set_prompt_override", { shot: "4A.1", text: "Ada and Ben talk over each other." });
}

/** One Take is bad and retaken, one stalls, one fails, and one is beyond the budget. */
async function shootByNight(studio: TestStudio, host: FaultyHost): Promise<void> {
  const { call } = studio;
  const jobsOf = ({ job_ids }: Json): object => ({ job_ids });
  host.spoil("black", slated("3A-1"));
  host.hold(slated("3B-1"));
  await renderTakes(studio, { scenes: ["3", "4"], until_good: 2, max_renders: 20, max_hours: 8 });
  host.runOutOfMemory(slated("4A-2"));
  await call(
    "wait_for_jobs",
    await call("queue_take", { shots: ["4A.1"], until_good: 2, max_renders: 1 }).then(jobsOf),
  );

  host.failJobs(slated("3A-3"));
  await call("wait_for_jobs", await call("queue_take", { shots: ["3A.1"] }).then(jobsOf));
  await call("control_queue", { action: "dismiss", all: true });
}

/** The models are stood in for, and the first Take is checked only after it is in the Cut. */
async function importAndCheck(studio: TestStudio): Promise<void> {
  const { call, filmmaker, folder, app } = studio;
  const path = await outsideClip(folder);
  const importTake = async (more: object = {}): Promise<string> => {
    const { label } = await call("import_take", { shot: "3B.1", path, ...more });
    await finishJobs(studio);
    return label;
  };
  const face = (likeness: number, width: number): Face => ({
    width,
    share: 0.5,
    score: 1,
    turn: 0,
    features: [likeness],
  });
  const faces = ({ pictures, clip }: Json) => ({
    pictures: pictures.map(() => [face(0, 100)]),
    frames: clip.frames.map(() => [face(1, 20)]),
  });
  const useModels = (said?: string) =>
    Object.assign(app.models, {
      has: () => true,
      run: (task: string, input: Json) =>
        task === "findFaces" ? faces(input) : said ? hearingOf(said, input) : Promise.reject(new Error("No memory")),
    });

  const takes = [await importTake()];
  useModels("The last boat leaves at midnight All the way");
  await call("check_takes", { takes, move_marks: true });
  await finishJobs(studio);
  useModels("The last boat leaves at noon All the way");
  await importTake();
  useModels();
  await importTake();
  await importTake({ guide: true });
  app.models.has = () => false;

  const { notes } = await call("update_take", { take: takes[0], note: "Too quick" });
  await filmmaker("update_take", { take: takes[0], remove_note: notes[0].id, note: "Far too quick" });

  // Nothing that can be done through a command makes ffmpeg fail in the post-steps alone.
  const { project } = app.studio.requireProduction();
  const failed = mediaNotices.ffmpeg_failed({ program: "ffmpeg", cause: "Killed" });
  const failure = { post_error: failed.message, post_notice: storeNotice(failed) };
  project.record((tx) => tx.patch("renditions", tx.film.renditions.all().at(-1)!.id, failure));
}

async function cut({ call, folder }: TestStudio, [title, latch, boat, walk, way]: string[]): Promise<void> {
  await call("set_cut", {
    assign: [{ take: "3B-1", lines: [way] }],
    cutaways: [{ shot: "3A.1", line: boat, offset: 0.5, seconds: 0.5, in: 0.25 }],
    trims: [{ line: latch, head: 6 }, { line: walk, tail: 3, sound_lead: 6 }],
    titles: [{ at: title, remove: true }, { at: boat, text: "The shed", place: "centre", offset: 0.25, seconds: 1 }],
    transitions: [{ at: "1", edge: "end", kind: "fade", seconds: 0.5 }, { at: walk, edge: "end", kind: "dissolve" }],
  });
  const path = folder.join("beeps.wav");
  await call("add_sound", { path, track: "music", scene: "3", until: way, level_db: -6, fade_in: 0.5, fade_out: 0.5 });
  await call("add_sound", { path, track: "effects", line: latch, offset: 0.25, in: 0.25, seconds: 1 });
}

/** A night that was stopped, and a Take that went stale and NG in the queue and was let through all the same. */
async function leaveWorkUnderWay({ call }: TestStudio): Promise<void> {
  await call("control_queue", { action: "pause" });
  await call("update_shot", { shot: "3A.1", seen: "The latch sticks." });
  const { job_ids, takes } = await call("queue_take", { shots: ["3A.1"], until_good: 2 });
  await call("control_queue", { action: "stop_retakes" });
  await call("update_shot", { shot: "3A.1", seen: "The latch rises." });
  await call("mark_takes", { takes, ng: true });
  await call("control_queue", { action: "release", job_ids });
}
