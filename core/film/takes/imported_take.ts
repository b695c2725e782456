import { fillsFrame } from "../../../media/edit/fit_frame.ts";
import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Shot, SlotSource } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { VideoModel } from "../coverage/video_model.ts";
import { newTakeLabel } from "../labels.ts";
import { shotTiming } from "../performance/mod.ts";
import { importNotices } from "./import_notices.ts";
import { changeMarks } from "./mark_take.ts";
import { playedTake, shotTakes } from "./played_take.ts";
import { isStale } from "./stale.ts";

/** A difference in length that nobody need be told of. */
const NEAR_ENOUGH: Frames = FPS / 2;

/** A longer tail than this is more than a handle. */
const HANDLE: Frames = 2 * FPS;

/**
 * Where a Shot's Lines fall in a clip that was not made for them. A longer clip has the rest as its tail handle. In a
 * shorter one the Lines share what there is, unless a Performance fixes their times: then those that come too late get
 * its last frames, which the Cut holds.
 */
export function fitLines(film: Film, shot: Shot, clip: Frames): Pick<Take, "frames" | "line_marks"> {
  const { frames, lines, slice } = shotTiming(film, shot);
  const scale = slice ? 1 : Math.min(1, clip / frames);
  let reached = 0;
  const line_marks = lines.map(({ line_id, start, end }, index): LineMark => {
    const latestEnd = Math.max(1, clip - (lines.length - 1 - index));
    // Rounding may not leave a Line with no frame, or the Cut would show a gap for it.
    const follows = start >= (lines[index - 1]?.end ?? 0);
    const first = Math.min(Math.max(Math.round(start * scale), follows ? reached : 0), latestEnd - 1);
    reached = Math.min(Math.max(Math.round(end * scale), first + 1), latestEnd);
    return { line_id, start: first, end: reached };
  });
  return { frames: Math.min(frames, clip) || clip, line_marks };
}

export type ImportedTake = Pick<Take, "frames" | "line_marks" | "inputs" | "fingerprints" | "imported">;
export type ImportedRendition = Omit<Rendition, "id" | "take_id" | "kind" | "host" | "created_at">;

/** Gives a clip its slate. It is a final, since nothing can be refined from it. */
export function admitTake(tx: Transaction, shot: Shot, fields: ImportedTake, video: ImportedRendition): Take {
  const created_at = new Date().toISOString();
  const take = tx.put("takes", {
    ...fields,
    id: tx.newId("take"),
    label: newTakeLabel(tx, tx.film.setups.require(shot.setup_id)),
    shot_id: shot.id,
    scene_id: shot.scene_id,
    kind: "single_pass_final",
    seed: 0,
    profile: "",
    created_at,
  });
  tx.put("renditions", { ...video, id: tx.newId("rendition"), take_id: take.id, kind: "final", host: "", created_at });
  changeMarks(tx, take, { admitted: true });
  return take;
}

/** The videos that a Shot keeps beside a new guide, which takes the place of its last. Refuses if there is no room. */
export function videosBesideGuide(film: Film, shot: Shot, model: VideoModel): SlotSource[] {
  const kept = (shot.slots?.videos ?? []).filter((source) => {
    const take = source.kind === "take" ? film.takes.get(source.take_id) : undefined;
    return !(take?.imported?.guide && take.shot_id === shot.id);
  });
  if (kept.length < model.slots.videos) return kept;
  throw new StudioError(
    "refused",
    importNotices.guide_has_no_slot({ shot, model: model.name, most: model.slots.videos }),
  );
}

/** Puts a guide in its Shot's video slot, and says what that does. */
export function guideShot(tx: Transaction, shot: Shot, guide: Take, clip: Frames, model: VideoModel): Notice[] {
  const { film } = tx;
  const fresh = shotTakes(film, shot.id).filter((take) => !isStale(film, take));
  const videos = [...videosBesideGuide(film, shot, model), { kind: "take", take_id: guide.id } as const];
  tx.patch("shots", shot.id, { slots: { ...shot.slots, videos } });
  const least = model.slots.minClipFrames;
  return [
    ...clip < least ? [importNotices.guide_too_short({ clip, least, model: model.name })] : [],
    ...fresh.some((take) => isStale(film, take)) ? [importNotices.guide_makes_stale({ shot })] : [],
  ];
}

/** How the Cut will differ from what someone who imports a clip might expect. */
export function importWarnings(film: Film, take: Take, clip: ImportedRendition): Notice[] {
  const shot = film.shots.require(take.shot_id);
  const { frames: wanted, slice } = shotTiming(film, shot);
  const ratio = settingsOf(film).aspect_ratio;
  const [width, height] = ratio.split(":").map(Number);
  const played = playedTake(film, shot)!;
  const warnings: Notice[] = [];
  if (clip.frames < wanted - NEAR_ENOUGH) {
    const facts = { shot, clip: clip.frames, wanted };
    warnings.push(slice ? importNotices.import_held(facts) : importNotices.import_shorter(facts));
  }
  if (clip.frames > take.frames + HANDLE) {
    warnings.push(importNotices.import_longer({ clip: clip.frames, played: take.frames }));
  }
  if (!fillsFrame(clip, { width, height })) warnings.push(importNotices.import_between_bars({ ratio }));
  if (played !== take) warnings.push(importNotices.import_passed_over({ take, played }));
  return warnings;
}
