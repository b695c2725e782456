import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Camera } from "../../model/setup.ts";

/** All that a video model is told about one Shot, in no model's words. A prompt format turns it into text. */
export interface Brief {
  /** The Shot's length. */
  readonly frames: Frames;
  /** The length rendered. What lies past `frames` is the tail handle. */
  readonly renderFrames: Frames;
  /** `base` when nothing but Keyframes is sent, else `reference`. */
  readonly mode: BriefMode;
  /** The Keyframes that the Shot has, whether or not they have a slot. The frame that it continues from is one. */
  readonly anchors: readonly Anchor[];
  /** The three Slot lists, each in the order it is sent. */
  readonly pictures: readonly BriefPicture[];
  readonly audios: readonly BriefAudio[];
  readonly videos: readonly BriefVideo[];
  /** Everyone and everything seen or heard. Other parts of the brief point at these by index. */
  readonly subjects: readonly Subject[];
  readonly style: string;
  readonly setting: "interior" | "exterior" | undefined;
  /** The Lighting's phrase for this setting. */
  readonly lighting: string;
  /** Weather that the Scene has brought in before this Shot, as a sentence. */
  readonly weather: string;
  /** The crowd or others in the background. */
  readonly extras: string;
  readonly camera: Camera;
  readonly framing: Phrase;
  readonly summary: Phrase;
  /** The Shot's action text: direction on top of what the script says. */
  readonly action: Phrase;
  readonly beats: readonly Beat[];
  readonly ambience: string;
  /** The sounds that the action names: phrases, and whole sentences with their stops. */
  readonly sounds: readonly string[];
  /** Whether the picture follows a slice of the Performance, which leaves the model no sound to make. */
  readonly followsTrack: boolean;
}

export type BriefMode = "reference" | "base";

/** The three Slot lists. */
export type SlotList = "pictures" | "audios" | "videos";

export interface BriefPicture {
  /** `subject` pictures are cited by the subjects they show; an `extra` is any other image the user put in a slot. */
  readonly role: "subject" | "start_keyframe" | "end_keyframe" | "storyboard" | "extra";
}

export type BriefAudio =
  | { readonly role: "voice"; readonly subject: number }
  | { readonly role: "performance" };

export interface BriefVideo {
  readonly role: "motion";
}

/** A person, place or thing that the prompt keeps track of. */
export interface Subject {
  readonly kind: "character" | "location" | "prop";
  readonly name: string;
  /** False for a speaker who is only heard. */
  readonly inFrame: boolean;
  /** What it looks like, as phrases to be read in order. For a Character, the effective identity. */
  readonly traits: readonly string[];
  readonly wardrobe?: string;
  readonly voice?: string;
  /** Where it can be seen. Empty when it is rendered from text. */
  readonly pictures: readonly Appearance[];
}

/** One picture of a subject. */
export interface Appearance {
  /** Index into the brief's pictures. */
  readonly picture: number;
  readonly shows: "subject" | "wardrobe";
  /** Where to look in an Atlas, such as "the left column". */
  readonly place?: string;
}

/** Authored text with its slot tags resolved. Plain strings are the author's words and are never tags. */
export type Phrase = readonly (string | Mention)[];

/** A subject, or a slot by its index. */
export type Mention = { readonly subject: number } | { readonly list: SlotList; readonly index: number };

/** One Line, timed from the Shot's first frame. */
export type Beat = ActionBeat | Speech;

export interface ActionBeat extends FrameRange {
  /** A `title` is a title card: words to be seen, not acted. */
  readonly kind: "action" | "title";
  /** Empty where the Line has nothing for this camera to see. */
  readonly text: string;
  /** The same with its slot tags, where a person wrote it. */
  readonly phrase?: Phrase;
  /** It is about people who are not in frame. */
  readonly offScreen?: boolean;
}

export interface Speech extends FrameRange {
  readonly kind: "speech";
  /** Indexes into the brief's subjects; several for a joint cue. */
  readonly speakers: readonly number[];
  /** What is said aloud: for a SUBTITLE Line, its spoken text. */
  readonly words: string;
  /** The language's English name, such as "French". */
  readonly language: string;
  readonly parenthetical?: string;
  readonly delivery: "on_screen" | "off_screen" | "voice_over";
  /** It carries on the speech before it. */
  readonly continues: boolean;
  /** The Shot has passed over other Lines to reach it, and the Cut needs a gap to cut in. */
  readonly afterPause?: boolean;
  /** It is spoken at the same time as the speech before it. */
  readonly simultaneous: boolean;
}
