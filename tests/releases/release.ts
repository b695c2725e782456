import { unzipSync } from "fflate";
import { comfyCatalogue } from "../../comfy/mod.ts";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import type { ReadyCall } from "../../notices/fix.ts";
import { everyRead } from "../support/every_read.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { startQuickStudio } from "../support/whole_film.ts";

export const RELEASES = join(import.meta.dirname!, "..", "fixtures", "releases");

export interface RecordedRead extends ReadyCall {
  readonly result: Json;
}

/** Every folder of fixtures, oldest first. A release's further Projects are named `VERSION-title`. */
export function storedProjects(): string[] {
  return readdirSync(RELEASES).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** The versions whose fixtures are kept, oldest first. */
export function storedReleases(): string[] {
  return storedProjects().filter((name) => !name.includes("-"));
}

/** Sentences for a reader, which a later release may word better. */
const WORDING = ["prompt", "message", "why", "waiting"];

export function withoutWording(value: Json): Json {
  return JSON.parse(JSON.stringify(value, (key, inner) => WORDING.includes(key) ? undefined : inner));
}

/** What a release read, with the right value wherever its own was wrong. */
export function correctedReads(version: string): Json {
  const reads = readFixture(version, "reads.json");
  // The built-in profiles come with the app and not with the Project.
  const builtIn = comfyCatalogue.builtInProfiles.map(({ name }) => name);
  for (const { tool, result } of reads) {
    if (tool === "get_project") result.profiles = [...new Set([...builtIn, ...result.profiles])];
  }
  if (version !== "1.0.0") return reads;
  // It gave 3.458 s, leaving out the pause in the Performance.
  for (const { tool, result } of reads) {
    if (tool === "get_script" && result.scenes[0].id === "scene_1") result.scenes[0].seconds = 3.833;
  }
  return reads;
}

export function readFixture(version: string, name: string): Json {
  return JSON.parse(Deno.readTextFileSync(join(RELEASES, version, name)));
}

export function projectFiles(version: string): Record<string, Uint8Array> {
  return unzipSync(brotliDecompressSync(Deno.readFileSync(join(RELEASES, version, "project.zip.br"))));
}

/** Puts a release's Project in `folder`, and gives that. */
export function unpackRelease(version: string, folder: string): string {
  for (const [name, bytes] of Object.entries(projectFiles(version))) {
    Deno.mkdirSync(dirname(join(folder, name)), { recursive: true });
    Deno.writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** A studio with a copy of a stored Project open. */
export async function openStored(name: string) {
  const studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease(name, studio.projectFolder) });
  return studio;
}

/** What an upgrade must leave exactly as it was: what is stale, behind or held, and the events of the Cut. */
export async function standingOf({ app, call }: TestStudio): Promise<Record<string, string[]>> {
  const { film } = app.studio.requireProduction().project;
  const shots = await Promise.all(film.shots.all().map(({ id }) => call("get_shot", { shot: id })));
  const labels = (items: Json[]): string[] => items.map(({ label }) => label);
  const stale = labels((await call("get_takes", { stale: true })).takes);
  const held = labels((await call("get_queue")).jobs.filter((job: Json) => job.held));
  const { timelines } = await call("export_edit_package", { codec: "source" });
  const cut = eventsOf(await Deno.readTextFile(timelines.edl));
  return { stale, behind: labels(shots.filter((shot) => shot.override?.behind)), held, cut };
}

export function eventsOf(edl: string): string[] {
  return edl.split(/\r?\n/).filter((line) => /^\d{3} /.test(line));
}

/** Makes reads (by default all), and gives their results with `<project>` for the Project's folder. */
export async function recordReads(studio: TestStudio, calls?: readonly ReadyCall[]): Promise<RecordedRead[]> {
  const { film, folder } = studio.app.studio.requireProduction().project;
  const portable = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.startsWith(folder)
      ? `<project>${value.slice(folder.length).replaceAll("\\", "/")}`
      : value;
  const reads: RecordedRead[] = [];
  // The call sheet and the queue tell of hosts and of the moment, as much as of the film.
  for (const call of calls ?? everyRead(film).filter(({ tool }) => !["get_status", "get_queue"].includes(tool))) {
    const result = JSON.parse(JSON.stringify(await studio.call(call.tool, call.arguments), portable));
    reads.push({ tool: call.tool, arguments: call.arguments, result });
  }
  return reads;
}
