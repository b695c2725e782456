import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Subtitle } from "../../../media/timeline/srt.ts";
import { type Clip, clipsIn, type Tracks } from "../../../media/timeline/track.ts";
import type { TitlePlace } from "../../../media/edit/title_layout.ts";
import type { ReportedGap } from "../../model/export.ts";
import type { KeyframeId, LineId, PanelId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Picture } from "../../model/media_file.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import type { Sound } from "../../model/sound.ts";
import type { Take } from "../../model/take.ts";
import type { RecordedPiece } from "../performance/mod.ts";

/**
 * The Timeline is the Cut in time: of one Scene, of several or of the film. Every position counts from its first frame.
 * It holds all that its readers need, so the film may be edited while one of them works.
 */
export interface Timeline extends Tracks<PictureClip, SoundClip> {
  readonly frames: Frames;
  /** End to end. A Scene that takes no screen time is left out. */
  readonly scenes: readonly TimedScene[];
  /** In script order. */
  readonly lines: readonly TimedLine[];
  /** Why the picture's edges are as they are. Whoever only plays the Timeline finds all that it needs on the clips. */
  readonly joins: readonly Join[];
}

/** Something asked for where two clips of the picture meet, at an edge of a Line or of a Scene. */
export interface Join {
  readonly kind: "dissolve" | "fade_in" | "fade_out" | "cut" | "sound_lead";
  readonly at: Frames;
  readonly scene: Scene;
  readonly lineId?: LineId;
  readonly edge: "start" | "end";
  /** Otherwise the script asks for it. */
  readonly byHand: boolean;
  readonly asked: Frames;
  /** Less than was asked where the clips have too few frames. */
  readonly played: Frames;
}

export interface TimedScene extends FrameRange {
  readonly scene: Scene;
}

/** When a Line is played or spoken. */
export interface TimedLine extends FrameRange {
  readonly line: Line;
  /** The end of the pause after it, up to which a cutaway may lie on it. */
  readonly until: Frames;
}

/** The part of the script that a clip is there for. */
export interface Scripted {
  readonly scene: Scene;
  readonly lineIds: readonly LineId[];
}

export interface PictureClip<Source = PictureSource> extends Clip<Source>, Scripted {
  /** Absent where no Shot covers the Lines. */
  readonly shot?: Shot;
  readonly cutaway?: boolean;
}

export interface SoundClip extends Clip<SoundSource>, Scripted {}

export type PictureSource = TakeSource | HoldSource | GapSource | BlackSource | TitleSource;
export type SoundSource = TakeSource | PerformanceSource | LaidSound;

/** A Take and the Rendition that it plays. */
export interface PlayedTake {
  readonly take: Take;
  readonly rendition: Rendition;
}

/** Its handles end where its Rendition does. */
export interface TakeSource extends PlayedTake {
  readonly kind: "take";
}

/** One frame of a Take, for as long as it is wanted. */
export interface HoldSource extends PlayedTake {
  readonly kind: "hold";
  readonly frame: Frames;
}

/** What stands in where there is no Take, for as long as it is wanted. */
export interface GapSource extends Pick<ReportedGap, "reason" | "shows"> {
  readonly kind: "gap";
  readonly title: string;
  readonly text: string;
  /** Shown one after another. A card has none. */
  readonly stills: readonly GapStill[];
}

export interface GapStill {
  readonly image: KeyframeId | PanelId;
  readonly picture: Picture;
  /** The source frame at which it replaces the one before. */
  readonly from: Frames;
}

/** The picture under a card. */
export interface BlackSource {
  readonly kind: "black";
  /** The card's words, which are shown by its own clip. */
  readonly card: string;
}

/** Words, with nothing behind them. */
export interface TitleSource {
  readonly kind: "title";
  readonly text: string;
  readonly place: TitlePlace;
}

/** Music, an effect or ambience. */
export interface LaidSound {
  readonly kind: "sound";
  readonly sound: Sound;
}

/** A Scene's Performance as the Cut lays it out, with silence between the pieces. */
export interface PerformanceSource {
  readonly kind: "performance";
  readonly pieces: readonly RecordedPiece[];
  readonly frames: Frames;
}

/** A clip of the picture track while the Scene is being laid out. One with no source is to be a gap. */
export type LaidClip = PictureClip<TakeSource | HoldSource | undefined>;

export function takeSource({ take, rendition }: PlayedTake): TakeSource {
  return { kind: "take", take, rendition };
}

export function isGap(clip: PictureClip): clip is PictureClip<GapSource> {
  return clip.source.kind === "gap";
}

/** The Takes that these clips play, each once, in order of first appearance. */
export function takesIn(clips: readonly (PictureClip | SoundClip)[]): PlayedTake[] {
  const played = clips.flatMap(({ source }) => "take" in source ? source : []);
  return [...new Map(played.map(({ take, rendition }) => [take.id, { take, rendition }])).values()];
}

/** Every Take that is on a Timeline, whether as picture or as sound. */
export function takesOn({ video, sound }: Timeline): PlayedTake[] {
  return takesIn([...clipsIn(video), ...clipsIn(sound)].sort((a, b) => a.start - b.start));
}

export function subtitlesOf({ lines }: Timeline): Subtitle[] {
  return lines.flatMap(({ line: { kind, text }, start, end }) => kind === "dialogue" ? { start, end, text } : []);
}
