import { basename } from "node:path";
import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import { lostMasters } from "../../export/playable.ts";
import { framingWords } from "../../film/coverage/framing_words.ts";
import { cutNotices } from "../../film/cut/cut_notices.ts";
import { unplayedInScript } from "../../film/cut/edit_titles.ts";
import {
  assignments,
  coveringShots,
  cutShort,
  isGap,
  lineTakes,
  type PictureClip,
  sceneInFilm,
  sceneTimeline,
  type Timeline,
} from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import { productionScenes, sceneLines, sceneShots } from "../../film/script_order.ts";
import { finishedTakes, playedTake } from "../../film/takes/played_take.ts";
import { isStale } from "../../film/takes/stale.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Trim } from "../../model/cut.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import {
  type CutawayView,
  cutawayView,
  performancePieces,
  type PerformancePieceView,
  stretchesOf,
  type StretchView,
  stretchView,
} from "./animatic_view.ts";
import { inProduction } from "../chosen_scenes.ts";
import { type TakeFlags, takeFlags } from "../review/take_view.ts";
import { type Playable, playable, type ReadLine, readLine } from "../review/playback_view.ts";
import { type Layers, layersOf } from "./layer_views.ts";
import { type SoundView, soundView } from "./sound_view.ts";
import { type Playback, playback } from "./playback.ts";

export interface CutStretch extends StretchView, Playable {
  /** The proxy of the Take that is heard under a cutaway. */
  sound_proxy?: Playable["proxy"];
  /** What a gap's card says. */
  card?: { title: string; text: string };
}

export interface CutLine extends ReadLine {
  /** Its time up to the start of the next Line. */
  start: number;
  seconds: number;
  /** The Shots that cover it. */
  shots: string[];
  /** Its Shot was chosen by someone. */
  assigned: boolean;
  /** The Shot that it has when nobody chooses. */
  default_shot?: string;
  /** The Take that it plays in place of its Shot's. */
  take?: string;
  trim?: Trim;
}

export interface CutTake extends TakeFlags, Playable {
  label: string;
  played: boolean;
  stale: boolean;
}

export interface CutShot {
  label: string;
  framing: string;
  takes: CutTake[];
  /** One of its Takes is queued or running. */
  rendering: boolean;
}

export interface CutSceneView extends Layers {
  id: SceneId;
  number: string;
  heading: string;
  seconds: number;
  /** What the player plays. The rest describes it. */
  playback: Playback;
  stretches: CutStretch[];
  lines: CutLine[];
  shots: CutShot[];
  cutaways: (CutawayView & { cut_short?: Notice })[];
  /** Of every sound that is heard in it or starts in it. */
  sound_settings: SoundView[];
  /** The script's titles that someone has taken out. */
  removed_titles: { at: LineId; text: string }[];
  /** The script has titles or transitions, and the Cut does not follow it in those. */
  not_from_script?: Notice;
  /** It plays a Take whose master is gone, so it cannot be exported. */
  lost?: Notice;
  /** `version` changes when the recording does. */
  performance: (PerformancePieceView & { version: string })[];
}

export interface OutlineScene {
  number: string;
  heading: string;
  seconds: number;
  gaps: number;
  gap_seconds: number;
}

export const getCutScene = defineCommand({
  name: "get_cut_scene",
  title: "Read a Scene for the Cut screen",
  description: "A Scene's Animatic with its Lines, and the Shots and Takes that could play instead.",
  input: z.strictObject({ scene: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run(args, context): CutSceneView {
    const { film } = context;
    const scene = inProduction(findScene(film, args.scene));
    const timeline = sceneInFilm(film, scene);
    const covering = coveringShots(film, scene);
    const defaults = new Map(assignments(film, scene, {}).map(({ line, shot }) => [line, shot?.label]));
    const cut = film.cuts.get(scene.id);
    const takes = lineTakes(film, scene.id);
    const layers = layersOf(film, timeline);
    const unplayed = unplayedInScript(film);
    const recordings = film.performances.get(scene.id)?.recordings ?? [];
    return {
      id: scene.id,
      number: scene.number,
      heading: scene.heading,
      seconds: toSeconds(timeline.frames),
      playback: playback(context.project, timeline),
      stretches: stretchesOf(timeline).map((clip) => cutStretch(context, timeline, clip)),
      lines: timeline.lines.map(({ line, start, until }) => ({
        ...readLine(film, line),
        start: toSeconds(start),
        seconds: toSeconds(until - start),
        shots: covering.get(line.id)!.map((shot) => shot.label),
        default_shot: defaults.get(line),
        assigned: cut?.assignments[line.id] !== undefined,
        take: takes.get(line.id)?.label,
        trim: cut?.trims?.[line.id],
      })),
      ...layers,
      sound_settings: film.sounds.all()
        .filter((sound) => sound.scene_id === scene.id || layers.sounds?.some(({ id }) => id === sound.id))
        .map((sound) => soundView(film, sound)),
      removed_titles: sceneLines(film, scene).filter(({ id, title }) => title && cut?.titles?.[id]?.removed)
        .map(({ id, text }) => ({ at: id, text })),
      not_from_script: unplayed > 0 ? cutNotices.not_from_script({ count: unplayed }) : undefined,
      shots: sceneShots(film, scene.id).map((shot) => cutShot(context, shot)),
      cutaways: (cut?.cutaways ?? []).flatMap((cutaway) => {
        const view = cutawayView(film, cutaway);
        return view ? { ...view, cut_short: cutShort(timeline, cutaway) } : [];
      }),
      lost: lostMasters(film, context.project.media, timeline),
      performance: performancePieces(film, timeline)
        .map((piece) => ({ ...piece, version: basename(recordings[piece.recording].file.path) })),
    };
  },
});

export const getCutOutline = defineCommand({
  name: "get_cut_outline",
  title: "Read the whole Cut in outline",
  description: "Every Scene in production, with its length and its gaps.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { film }): { scenes: OutlineScene[] } => ({
    scenes: productionScenes(film).map(({ id }) => outlineOf(film, id)),
  }),
});

const outlineOf = memoized((film, sceneId: SceneId): OutlineScene => {
  const scene = film.scenes.require(sceneId);
  const timeline = sceneTimeline(film, sceneId);
  const gaps = pictureOf(timeline).filter(isGap);
  return {
    number: scene.number,
    heading: scene.heading,
    seconds: toSeconds(timeline.frames),
    gaps: gaps.length,
    gap_seconds: toSeconds(gaps.reduce((sum, gap) => sum + gap.frames, 0)),
  };
});

function cutStretch({ film, project }: Context, timeline: Timeline, clip: PictureClip): CutStretch {
  const view = stretchView(timeline, clip);
  return {
    ...view,
    ...playable(project, film.takes.get(view.take)),
    sound_proxy: playable(project, film.takes.get(view.sound?.take)).proxy,
    card: isGap(clip) ? { title: clip.source.title, text: clip.source.text } : undefined,
  };
}

function cutShot({ film, project, studio }: Context, shot: Shot): CutShot {
  const played = playedTake(film, shot);
  return {
    label: shot.label,
    framing: framingWords(film, shot),
    rendering: film.takes.by("shot_id", shot.id).some((take) => pendingJobs(film, take.id).length > 0),
    takes: finishedTakes(film, shot).map((take) => ({
      label: take.label,
      ...takeFlags(film, take),
      ...playable(project, take),
      played: take === played,
      stale: isStale(film, take, { realHost: studio.hasRealHost }),
    })),
  };
}
