import { connectHost } from "../../comfy/mod.ts";
import { type RehearsalOptions, startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { paint } from "../../media/image/canvas.ts";
import { finishJobs, planFilm, renderTakes } from "./films.ts";
import type { Json } from "./mcp_client.ts";
import { startStudio, type StudioOptions, type TestStudio } from "./studio.ts";
import type { TempFolder } from "./temp_folder.ts";

export const WHOLE_SCRIPT = `Title: The Coat
Author: A. Writer

INT. KITCHEN - NIGHT

Ada fills the kettle.

ADA
(quietly)
You came back.

BEN
I forgot my coat.

EXT. QUAY - DAY

BEN
Goodbye.
`;

/** A studio whose rehearsal host returns one plain clip for every Take, which is quick and small. */
export async function startQuickStudio(options: StudioOptions = {}, hostOptions: RehearsalOptions = {}) {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(await startRehearsalHost({ msPerJob: 0, readyMade: true, ...hostOptions }));
  const renderers = [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })];
  const studio = stack.use(await startStudio({ renderers, ...options }));
  const owned = stack.move();
  return { ...studio, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

export async function plainPicture(folder: TempFolder, colour: string): Promise<string> {
  const { bytes } = await paint({ width: 256, height: 256 }, colour, []);
  return await folder.write(`${colour.slice(1)}.png`, bytes);
}

/** Two beeps in three seconds. */
export async function beeps(folder: TempFolder): Promise<string> {
  const path = folder.join("beeps.wav");
  const sound = "aevalsrc='0.3*sin(2*PI*250*t)*(between(t,0.25,1.25)+between(t,1.75,2.75))':d=3:s=48000";
  await ffmpeg(["-f", "lavfi", "-i", sound, fileArgument(path)]);
  return path;
}

/** Takes a new Project to an Edit package, and leaves a Job queued and a step to redo. `more` is done before the export. */
export async function makeWholeFilm(studio: TestStudio, more?: () => Promise<void>): Promise<void> {
  await planFilm(studio, WHOLE_SCRIPT);
  await design(studio);
  await cover(studio);
  await renderTakes(studio, { only_missing: true, request_key: "first pass" });
  await review(studio);
  await more?.();
  await studio.call("export_edit_package", { codec: "source" });
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["2A.1"] });
  await studio.call("update_project", { author: "Somebody Else" });
  await studio.call("undo");
}

async function design({ call, folder }: TestStudio): Promise<void> {
  await call("update_project", { style: "16 mm, muted" });
  await call("update_entity", { entity: "Ada", identity: { age: "40s", hair: "grey", voice: "low" } });
  await call("create_entity", { kind: "look", name: "Young", parent: "Ada", identity: { age: "20" } });
  await call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ben", description: "Yellow" });
  await call("create_entity", { kind: "prop", name: "Kettle", description: "Dented" });
  await call("create_entity", { kind: "prop", name: "Teapot" });
  await call("merge_entities", { entities: ["Teapot"], into: "Kettle" });
  await call("create_entity", { kind: "location_folder", name: "Harbour" });
  await call("update_entity", { entity: "Quay", folder: "Harbour", ambience: "Gulls" });
  await call("import_tile_image", { owner: "Ada", tile: "face", path: await plainPicture(folder, "#c83214") });
  await call("import_tile_image", { owner: "Ben", tile: "face", path: await plainPicture(folder, "#5a78a0") });
  await call("import_tile_image", { owner: "Kettle", path: await plainPicture(folder, "#808080") });
  await call("import_tile_image", { owner: "Oilskin", path: await plainPicture(folder, "#e0c020") });
  await call("import_tile_image", { owner: "Kitchen", lighting: "Night", path: await plainPicture(folder, "#202040") });
  await call("import_voice_clip", { owner: "Ben", path: await beeps(folder) });
  await call("lock_reference_set", { all: true });
}

async function cover({ call, filmmaker, folder }: TestStudio): Promise<void> {
  await call("set_cast", { scene: "2", cast: [{ character: "Ben", wardrobe_item: "Oilskin" }] });
  await call("update_setup", { setup: "1A", subjects: ["Ada", "Ben", "Kettle"] });
  await call("update_shot", { shot: "1A.1", action: "Steam rises.", summary: "Ben returns" });
  await call("set_prompt_override", { shot: "1C.1", text: "Ben stands in the door." });
  await call("import_keyframe", { shot: "2A.1", anchor: "start", path: await plainPicture(folder, "#3ca046") });
  await filmmaker("add_panel", { shot: "1A.1", path: await plainPicture(folder, "#ffffff"), caption: "Wide" });
  await call("import_performance", { scene: "1", path: folder.join("beeps.wav") });
}

async function review(studio: TestStudio): Promise<void> {
  const { call, filmmaker } = studio;
  await call("mark_takes", { takes: ["1A-1"], circled: true });
  await call("update_take", { take: "1B-1", note: "Eyeline is off", at: 0.5 });
  await filmmaker("mark_seen", { takes: ["1A-1"] });
  await call("promote_takes", { takes: ["1A-1"] });
  await finishJobs(studio);
  const [action, ada]: Json[] = (await call("get_script", { scene: "1" })).lines;
  await call("set_cut", {
    assign: [{ shot: "1B.1", lines: [ada.id] }],
    cutaways: [{ shot: "1C.1", line: action.id, offset: 0.25, seconds: 0.5 }],
  });
}
