import { onAllCores } from "../../../media/edit/on_all_cores.ts";
import { FPS, toSeconds, toTimecode } from "../../../media/frame_time.ts";
import { TIMELINE_START, timelineFrames } from "../../../media/timeline/timeline.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { MediaStore } from "../../store/media_store.ts";
import type { FrozenInputs } from "../../render/inputs/freeze.ts";
import { loadFrozenInputs } from "../../render/inputs/kept_inputs.ts";
import type { TakeEntry } from "./entries.ts";
import type { PackagePlan } from "./plan.ts";

/** Raised only by a change that would break a program reading manifests. */
const MANIFEST_VERSION = 1;

/** Where every clip came from. The prompts that were taken out of the media are here and nowhere else. */
export async function writeManifest(
  store: MediaStore,
  plan: PackagePlan,
  name: string,
  editorFolder: string,
): Promise<string> {
  const manifest = {
    version: MANIFEST_VERSION,
    title: plan.title,
    timeline: name,
    folder: editorFolder,
    codec: plan.codec,
    fps: FPS,
    ...plan.cut.frame,
    start_timecode: toTimecode(TIMELINE_START),
    frames: timelineFrames(plan.cut),
    cut: pictureOf(plan.cut).map(({ source: file, start, in: first, frames }) => ({
      file: `media/${file.name}`,
      start,
      in: first,
      frames,
    })),
    media: plan.files.map(({ name }) => `media/${name}`),
    clips: [],
    gaps: plan.gaps,
  };
  // A feature's clips come to some 20 MB, so each is made text as it is read, and calls are answered in between.
  const clips = await onAllCores(plan.takes, async (entry) => {
    const inputs = await loadFrozenInputs(store, entry.take);
    // A Take that has lost its frozen inputs is still worth cutting with.
    const origin = clipOrigin(plan, entry, entry.take.imported || typeof inputs === "string" ? undefined : inputs);
    return `\n${JSON.stringify(origin, null, 2)}`.replaceAll("\n", "\n    ");
  });
  return `${JSON.stringify(manifest, null, 2)}\n`.replace(
    /^ {2}"clips": \[\]/m,
    () => `  "clips": [${clips.join()}\n  ]`,
  );
}

function clipOrigin(plan: PackagePlan, entry: TakeEntry, inputs: FrozenInputs | undefined): object {
  const { file, take, rendition, marks } = entry;
  return {
    file: `media/${file.name}`,
    take: take.label,
    take_id: take.id,
    shot: entry.shot.label,
    scene: entry.scene.number,
    rendition: rendition.kind,
    timecode: toTimecode(file.timecode),
    frames: file.frames,
    in_cut: entry.inCut,
    circled: marks.circled ?? false,
    stale: entry.stale,
    rehearsal: rendition.rehearsal ?? false,
    seed: take.seed,
    prompt: inputs?.prompt ?? null,
    model: inputs ? plan.modelName(inputs.profile) : null,
    profile: take.profile,
    model_files: inputs?.profile.files,
    sampling: inputs?.profile.workflow ? undefined : inputs?.profile[rendition.kind],
    locks: inputs?.lock_ids.map(plan.describeLock) ?? null,
    notes: (marks.notes ?? []).map(({ text, frame }) => ({
      text,
      at: frame === undefined ? undefined : toSeconds(frame),
    })),
    imported: take.imported && { name: take.imported.name, original_sha256: rendition.original?.sha256 },
    master_sha256: rendition.master.sha256,
    rendered_at: rendition.created_at,
  };
}
