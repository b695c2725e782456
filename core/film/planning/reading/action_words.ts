/** What kind of thing a passage of action shows, as far as that decides a Shot's size and length. */
import { FPS, type Frames } from "../../../../media/frame_time.ts";
import type { Side } from "../../../model/setup.ts";
import { CROWD, FACE, LIMB, THING } from "./nouns.ts";

/** A `gesture` fits in a talking single, a `move` needs the body in frame, and `travel` needs the camera to go along. */
export type Motion = "gesture" | "move" | "travel";

/** What a passage is about, where that is not a whole person. */
export type Detail = "face" | "limb" | "thing" | "crowd" | "vista";

const TRAVELS =
  "runs?|sprints?|races?|dash(?:es)?|chases?|flees?|walks?|strides?|march(?:es)?|hurr(?:y|ies)|rush(?:es)?|jogs?|swims?|rides?";
const MOVES =
  `${TRAVELS}|enters?|exits?|leaves?|arrives?|comes?|go(?:es)?|cross(?:es)?|steps?|moves?|approach(?:es)?|follows?|` +
  "rises?|stands? up|gets? (?:up|in|out)|sits? down|kneels?|climbs?|jumps?|leaps?|vaults?|dives?|falls?|rolls?|crawls?|" +
  "stumbles?|staggers?|collapses?|ducks?|spins?|dances?|paces?|lunges?|charges?|kicks?|punch(?:es)?|hits?|swings?|throws?|" +
  "hurls?|fights?|tackles?|shoves?|push(?:es)?|drags?|hauls?|carr(?:y|ies)|slams?|heads";
const HANDLES =
  "opens?|closes?|shuts?|grabs?|takes?|picks?|puts?|pulls?|lifts?|drops?|catch(?:es)?|clips?|pours?|fills?|lights|" +
  "dials?|feeds?|wedges?|tucks?|hands|removes?|places|sets|reach(?:es)?|fires|draws?|snatch(?:es)?|unlocks?|drinks|writes?|" +
  "kiss(?:es)?|hugs?|skids?|slides?|turns";
const IS_TRAVEL = new RegExp(`\\b(?:${TRAVELS})\\b(?! (?:an?|his|her|the) )`, "i");
/** What cannot be seen from the waist up. With an object some mean less: "rolls a cigarette", "kicks off her shoes". */
const WHOLE_BODY = new RegExp(
  "(?<!\\b(?:an?|the|his|her|their|of|two|heart|mind|pulse) )\\b(?:sprints|vaults|dives|leaps|somersaults|cartwheels|tumbles|" +
    "tackles|crawls|clambers|(?:jumps|climbs|rolls) (?:over|across|onto|off|down|through)|falls to the (?:floor|ground))\\b" +
    "(?! (?:to (?:his|her|their) feet|up\\b|in\\b))",
  "i",
);
const IS_MOVE = new RegExp(`\\b(?:${MOVES})\\b`, "i");
const EVENTS = new RegExp(`(?<!\\b(?:an?|the|his|her|their|of|to|two) )\\b(?:${MOVES}|${HANDLES})\\b`, "gi");

const OWNED = "^\\W*(?:(?:INT|EXT)\\..*? - )?(?:his|her|their|(?:\\S+ )?\\S+['’]s?) (?:[\\w-]+ )?";
const DETAILS: readonly (readonly [Detail, RegExp])[] = [
  ["face", new RegExp(`${OWNED}${FACE}\\b`, "i")],
  ["limb", new RegExp(`(?:${OWNED}|^\\W*an? (?:[\\w-]+ )?)${LIMB}\\b`, "i")],
  [
    "vista",
    /\b(?:skyline|horizon|landscape|panorama|vast|valley|mountains|fjord|ocean|desert|plains|for miles|far below|tiny,)/i,
  ],
  ["crowd", new RegExp(`\\b${CROWD}\\b`, "i")],
  ["thing", new RegExp(`^\\W*(?:the|an?|his|her|\\S+['’]s) (?:[\\w-]+ ){0,2}${THING}\\b`, "i")],
];

/** A pause, a sound or a note to the reader: it can play over any picture. */
const NOTHING_TO_SEE = new RegExp(
  "^\\W*(?:(?:(?:then|there is|there's|after|an?|another|long|short|brief|awkward|dead|tense|stunned|more),? )*" +
    "(?:beat|pause|silence|moment|quiet|nothing|no (?:answer|response|reply)|then|finally)\\b(?!,? (?:he|she|they)\\b)[^.]{0,20}\\W*$|" +
    "(?:we hear|the sound of)\\b|\\(.*\\)\\W*$|(?:DELETED|OMITTED)\\W*$)",
  "i",
);
const NOTE = /^\W*(?:MUSIC|SOUND|SFX|FX|NOTE|SUPER|TITLE)\b[^:.]{0,12}:/i;
const AFTERTHOUGHT = new RegExp(
  "^\\p{Ll}(?!n? |he )|^\\W*(?:(?:And|But|Then|Now),? )?(?:[Ii]t(?:['’]s| is| was| would| has| seems| takes)|[Tt]h(?:is|at|ese)(?:['’]s| is| was| are)|" +
    "[Tt]here(?:['’]s| is) no|What|Why|How|Who|Maybe|Perhaps|No|Not|Never|Yes|So|Too|Very|Just|Still|If|Like|As if|You|I)\\b|\\?\\W*$|^(?:\\S+ ){0,3}\\S+$",
  "u",
);
/** About the least in which a model can show one deed, such as a vault or a fall. */
const EVENT_FRAMES: Frames = 1.25 * FPS;

export function motionIn(text: string): Motion {
  return IS_TRAVEL.test(text) ? "travel" : IS_MOVE.test(text) ? "move" : "gesture";
}

export function takesWholeBody(text: string): boolean {
  return WHOLE_BODY.test(text);
}

export function detailIn(text: string): Detail | undefined {
  return DETAILS.find(([, pattern]) => pattern.test(text))?.[0];
}

export function showsNothing(text: string): boolean {
  return NOTHING_TO_SEE.test(text);
}

/** "MUSIC CUE: …", which is all for the reader however it goes on. */
export function isNote(paragraph: string): boolean {
  return NOTE.test(paragraph);
}

/** Whether a passage finishes or remarks on the one before, and brings in nothing new to look at. */
export function isAfterthought(text: string): boolean {
  return AFTERTHOUGHT.test(text);
}

/** The time that its deeds need, which in terse action is more than its words take to read. */
export function deedFrames(text: string): Frames {
  return (text.match(EVENTS)?.length ?? 0) * EVENT_FRAMES;
}

/** The side of the frame that the script sends someone towards. */
export function headingSide(text: string): Side | undefined {
  return /\b(?:left to (right)|right to (left))\b/i.exec(text)?.slice(1).join("").toLowerCase() as Side | undefined;
}
