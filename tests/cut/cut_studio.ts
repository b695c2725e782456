import { join } from "node:path";
import { findShot } from "../../core/film/find.ts";
import { newTakeLabel } from "../../core/film/labels.ts";
import { projectProfile } from "../../core/film/profiles/project_profile.ts";
import type { RenditionKind } from "../../core/model/rendition.ts";
import { freezeShot } from "../../core/render/inputs/freeze.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { clickTrack, type FootageOptions, numberedFootage } from "./numbered_footage.ts";

/** Every Line is short enough to be estimated at one second. */
const SCRIPT = `INT. KITCHEN - NIGHT

Tea is poured.

ADA
Still up?

BEN
Très tard.

A clock ticks.

ADA (V.O.)
It was.

EXT. STREET - DAY

Rain falls.
`;

const SIZES = { draft: { width: 144, height: 80 }, final: { width: 288, height: 160 } };

interface ShootOptions extends FootageOptions {
  /** Frames past the Shot's end. */
  handle?: number;
  kind?: RenditionKind;
  /** A video to use in place of numbered frames. */
  file?: string;
  /** The window can play it. */
  withProxy?: boolean;
}

export type CutStudio = Awaited<ReturnType<typeof startCutStudio>>;

/** Scene 1 has a master (1A.1) and singles on Ada (1B.1) and Ben (1C.1) over its middle Lines; Scene 2 has 2A.1. */
export async function startCutStudio() {
  const studio = await startStudio({ script: SCRIPT });
  await studio.call("save_generation_profile", {
    name: "tiny",
    draft: SIZES.final,
    final: SIZES.final,
    make_default: true,
  });
  const lineIds = async (scene: string): Promise<string[]> =>
    (await studio.call("get_script", { scene })).lines.map((line: Json) => line.id);
  const lines = [...await lineIds("1"), ...await lineIds("2")];
  const coverage = [
    ["1A", ["Ada", "Ben"], 0, 4],
    ["1B", ["Ada"], 1, 3],
    ["1C", ["Ben"], 1, 3],
    ["2A", [], 5, 5],
  ] as const;
  for (const [setup, subjects, first, last] of coverage) {
    await studio.call("add_setup", { scene: setup[0], framing: "=Wide", subjects });
    await studio.call("add_shot", { setup, first_line: lines[first], last_line: lines[last] });
  }
  const { project } = studio.app.studio.requireProduction();

  /** Files a Take as a render would, but of numbered frames: the nth Take's are numbered from n thousand. */
  async function shoot(
    label: string,
    { handle = 12, kind = "draft", file, withProxy, ...options }: ShootOptions = {},
  ): Promise<void> {
    const { film, media } = project;
    const { catalogue } = studio.app.studio;
    const shot = findShot(film, label);
    const profile = projectProfile(film, catalogue);
    const { frozen, fingerprints } = freezeShot(film, shot, { profile, catalogue, allowUnlocked: true });
    const seed = 1000 * (film.takes.size + 1);
    const inputs = await media.keepBytes(new TextEncoder().encode(JSON.stringify(frozen)), "inputs/take.json");
    const footage = { first: seed, frames: frozen.frames + handle, ...SIZES[kind], ...options };
    const { path, ...rendition } = file
      ? { ...footage, path: file }
      : await numberedFootage(studio.folder.join("take.mp4"), footage);
    const master = await media.keepCopy(path, "takes/take.mp4");
    const created_at = new Date().toISOString();
    project.record((tx) => {
      const take = tx.put("takes", {
        id: tx.newId("take"),
        label: newTakeLabel(tx, film.setups.require(shot.setup_id)),
        shot_id: shot.id,
        scene_id: shot.scene_id,
        kind: kind === "draft" ? "draft" : "single_pass_final",
        profile: profile.name,
        frames: frozen.frames,
        line_marks: frozen.line_marks,
        ...{ seed, inputs, fingerprints, created_at },
      });
      const id = tx.newId("rendition");
      const files = { master, ...withProxy && { proxy: master } };
      tx.put("renditions", {
        id,
        take_id: take.id,
        kind,
        ...files,
        host: "test",
        checks: [],
        ...rendition,
        created_at,
      });
    });
  }

  return {
    ...studio,
    lines,
    shoot,
    /** 1A-1 is numbered from 1000, 1B-1 from 2000 and 1C-1 from 3000. Scene 2 stays a gap. */
    async shootScene(): Promise<void> {
      for (const shot of ["1A.1", "1B.1", "1C.1"]) await shoot(shot);
    },
    /** Gives Scene 1 a Performance with these marks, in seconds, for its three speeches. Every fifth frame clicks. */
    async perform(...marks: [number, number][]): Promise<void> {
      const path = await studio.folder.write("performance.wav", clickTrack(24 * 12, (frame) => frame % 5 === 0));
      await studio.call("import_performance", { scene: "1", path });
      const spoken = [lines[1], lines[2], lines[4]];
      await studio.call("update_performance", {
        scene: "1",
        marks: marks.map(([start, end], index) => ({ line: spoken[index], start, end })),
      });
    },
    /** Each stretch as `take-or-shot in+seconds`. */
    async cutList(scene = "1"): Promise<string[]> {
      const { stretches } = await studio.call("get_animatic", { scene });
      return stretches.map((each: Json) =>
        each.take ? `${each.take_label} ${each.in}+${each.seconds}` : `${each.shot_label ?? "card"} gap ${each.seconds}`
      );
    },
    masterPath: (slate: string): string => {
      const [take] = project.film.takes.by("label", slate);
      return join(studio.projectFolder, project.film.renditions.by("take_id", take.id)[0].master.path);
    },
  };
}

/** Consecutive frame numbers. */
export function numbers(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function namesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].map((entry) => entry.name).sort();
}
