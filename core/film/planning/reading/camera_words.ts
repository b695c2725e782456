/** Reads what a script says of the camera, in a slug of its own or within the action. */
import type { CameraHeight, CameraMovement, ShotSize } from "../../../model/setup.ts";

/** A new camera position that the script asks for. */
export interface CameraWords {
  readonly size?: ShotSize;
  readonly height?: CameraHeight;
  /** What it is pointed at, as written: "the violin case", "REGGIE AND PETER". Empty for WIDER ANGLE. */
  readonly target: string;
  /** For a point of view, the words that say whose: "REGGIE", "HIS", or none. */
  readonly viewer?: string;
}

type Table<Value> = readonly (readonly [Value, RegExp])[];

const SIZES: Table<ShotSize> = [
  ["insert", /\bINSERT\b/i],
  ["medium_close", /\bMED(?:IUM|\.)? ?CLOSE|\bM\.?C\.?U\b|\bOVER\b.*\bSHOULDER|\bOTS\b|\b(?:CLOSE|TIGHT) (?:TWO|2)\b/i],
  ["close", /\b(?:CLOSE(?:R|ST|-?UPS?)?|TIGHT(?:ER)?|[EX]?\.?C\.?U)\b/i],
  ["extreme_wide", /\b(?:EXTREME(?:LY)?|VERY) (?:WIDE|LONG)|\bAERIAL\b|\bHELICOPTER SHOT/i],
  ["medium", /\bMED(?:IUM)?\b|\b(?:TWO|THREE|2|3)[ -]SHOT/i],
  ["wide", /\b(?:WIDER?|LONG|FULL|ESTABLISHING|MASTER|GROUP)\b/i],
];

const HEIGHTS: Table<CameraHeight> = [
  ["overhead", /\bOVERHEAD\b|\bBIRD'?S[ -]EYE|\bAERIAL\b/i],
  ["high", /\bHIGH\b/i],
  ["low", /\bLOW\b/i],
];

const MOVEMENTS: Table<CameraMovement> = [
  ["pull_out", /\b(?:(?:PULL|ZOOM|DOLL|TRACK|MOV|DRAW|CRAN)\w* (?:\w+LY )?(?:BACK|OUT|AWAY)|WIDENS?\b)/i],
  ["push_in", /\b(?:(?:PUSH|DOLL|TRACK|MOV|CREEP|CLOS)\w* (?:\w+LY )?(?:IN\b|CLOSER)|ZOOM)/i],
  ["tilt_up", /\b(?:TILT|PAN|CRAN|BOOM)\w* UP|\bRISES\b/i],
  ["tilt_down", /\b(?:TILT|PAN|CRAN|BOOM)\w* DOWN/i],
  ["pan_left", /\bPAN\w* (?:TO THE )?LEFT/i],
  ["pan_right", /\bPAN(?:S|NING)?\b|\bSWEEPS\b/i],
  ["arc", /\b(?:CIRCL|ORBIT)\w+|\b(?:ARC|TRACK)\w* AROUND/i],
  ["handheld", /\bHAND-?\s?HELD\b/i],
  ["track", /\b(?:TRACK|DOLL[YI]|FOLLOW|TRAVELL?ING|MOVING\b|STEADICAM|MOVES? WITH)/i],
];

const KIND =
  "(?:AN?|ANOTHER|NEW|SAME|VERY|EXTREME(?:LY)?|BIG|CLOSE(?:R|ST)?|TIGHT(?:ER)?|MED(?:IUM|\\.)?|WIDER?|LONG|FULL|HIGH|LOW|" +
  "REVERSE|SIDE|TWO|THREE|[23]|GROUP|MASTER|VARIOUS|OVERHEAD|AERIAL|ESTABLISHING|TRAVELL?ING|TRACKING|MOVING|PANNING|CRANE|" +
  "DOLLY|HAND-?HELD|REACTION|DUTCH|HELICOPTER)";
const NOUN = "(?:SHOTS?|ANGLES?|CLOSE[ -]?UPS?|[EMX]?\\.?C\\.?U\\b\\.?|INSERT|OVER THE SHOULDER|OTS)";
const AIM = "(?:(?:ON|OF|AT|TO|FAVOU?RING|FEATURING|INCLUDING)\\b)";
const GAP = "[\\s:.,–—-]*";

/** All the words at the head of a slug that are about the camera. */
const SLUG_HEAD = new RegExp(
  `^(?:(?:${KIND}|${NOUN}|BACK|RESUME|FAVOU?RING)(?![\\w'’])${GAP})*(?:TO INCLUDE|TO REVEAL|${AIM})?${GAP}`,
  "i",
);
const SLUG_TAIL = new RegExp(` ?(?:--|[–—]| -) ?(?:(?:${KIND}|${NOUN}|DAY|NIGHT|CONTINUOUS|LATER)\\b${GAP})+$`, "i");
/** "The doors CLOSE ON him" and "a long shot of whisky" are action, so such words count at a sentence's head or in capitals. */
const AT_HEAD = new RegExp(
  `^\\W*(?:(?:then|now|we(?:'re| are| go| cut to| move)?|cut to|in),? )?(?<head>(?:${KIND}[ -]){1,3}${NOUN}|` +
    `(?:${KIND} )?(?:CLOSER?|TIGHT(?:ER)?|WIDER?|ANGLE)(?: ON\\b|(?= ?(?::|--|- )))|CLOSE[ -]?UP|E?CU\\b|INSERT(?= ?[:–—-]))${GAP}${AIM}?${GAP}`,
  "i",
);
const IN_CAPITALS = new RegExp(
  `\\b(?<head>(?:${KIND}[ -]){1,3}${NOUN}|CLOSE-?UP|^ANGLE(?= [A-Z]{2}))${GAP}(?:${AIM}|of\\b|on\\b)?${GAP}`,
);
const GUNSHOT = /^(?:AN?|ANOTHER|TWO|THREE|[23]) SHOTS?$/i;
const VIEW =
  /(?:(?<viewer>(?:\p{Lu}\S*(?:,| &| AND| and) ){0,3}(?:[\p{Lu}.]\S* )?\S+?)(?:['’][Ss]?| ?(?<=\b(?:HIS|HER|THEIR|[Hh]is|[Hh]er|[Tt]heir))) (?:\p{Lu}+ )?)?(?:\bP\.?O\.?V\b\.?|\bPOINT[ -]OF[ -]VIEW\b|\b[Pp]oint of view(?= ?[:,–—-]))|^(?:WHAT (?<seer>.+?) SEES?\b|(?<owner>\P{Ll}+)['’]S VIEW\b)/u;
const RETURNS = /^(?:(?:BACK TO|RESUME|RETURN TO)(?: (?:THE )?(?:SCENE|PRESENT|REALITY|ACTION))?\W*$|END\b)/i;
const NOT_THE_CAMERA = /^(?:BEGIN |START )?(?:INTER-?CUT|MONTAGE|SERIES OF|FLASH ?BACK|DREAM|SPLIT SCREEN)/i;
const CAMERA_MOVES =
  /(?:\b(?:CAMERA|[Cc]amera|WE|[Ww]e)|^\W*(?=(?:PULL|PUSH|PAN|TILT|ZOOM|TRACK|DOLLY|CRANE|WIDEN|HAND-?HELD)(?:ING)?\b))(?<move>.{0,32})/;

/** Nothing for a slug such as BACK TO SCENE or MONTAGE, which asks for no one position. */
export function cameraInSlug(text: string): CameraWords | undefined {
  if (RETURNS.test(text) || NOT_THE_CAMERA.test(text)) return undefined;
  const view = viewIn(text);
  const rest = text.replace(view?.[0] ?? "", " ").replace(/[()]/g, " ").replace(/^[^\p{L}\p{N}]+/u, "").trim();
  const [head, tail] = [SLUG_HEAD.exec(rest)![0], SLUG_TAIL.exec(rest)?.[0] ?? ""];
  return cameraOf(`${head} ${tail}`, rest.slice(head.length, rest.length - tail.length), view);
}

export function cameraInAction(sentence: string): CameraWords | undefined {
  const view = viewIn(sentence);
  if (view) return cameraOf("", "", view);
  const found = AT_HEAD.exec(sentence) ?? IN_CAPITALS.exec(sentence);
  if (!found || GUNSHOT.test(found.groups!.head)) return undefined;
  const [target] = sentence.slice(found.index + found[0].length).split(/[,;:(]|--| (?:as|who|which|while) /);
  return cameraOf(found.groups!.head, target);
}

/** In a slug any word of movement is the camera's. In action it must be the camera, or "we", that moves. */
export function movementIn(text: string, kind: "slug" | "action"): CameraMovement | undefined {
  const words = kind === "slug" ? text : CAMERA_MOVES.exec(text)?.groups?.move;
  return words ? lookUp(MOVEMENTS, words) : undefined;
}

/** The first test spares most sentences the second, which is slow. */
function viewIn(text: string): RegExpExecArray | null {
  return /P\.?O\.?V|VIEW|^WHAT/i.test(text) ? VIEW.exec(text) : null;
}

function cameraOf(head: string, target: string, view?: RegExpExecArray | null): CameraWords {
  return {
    size: lookUp(SIZES, head),
    height: lookUp(HEIGHTS, head),
    target: target.replace(/^[\s:.,–—-]+|[\s:.,!–—-]+$/g, ""),
    viewer: view ? view.groups!.viewer ?? view.groups!.seer ?? view.groups!.owner ?? "" : undefined,
  };
}

function lookUp<Value>(table: Table<Value>, words: string): Value | undefined {
  return table.find(([, pattern]) => pattern.test(words))?.[0];
}
