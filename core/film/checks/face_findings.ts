import { distanceBetween, type Face } from "../../../media/faces/face.ts";
import { during, type Frames, toSeconds } from "../../../media/frame_time.ts";
import type { Examination, Finding } from "../../model/finding.ts";

export interface KnownFace {
  readonly character: string;
  /** The face in each of their locked pictures that shows one. */
  readonly faces: readonly Face[];
}

export interface SeenFrame {
  readonly frame: Frames;
  readonly faces: readonly Face[];
}

/** Distances between faces. In between, it may be the same person in another light, or someone like them. */
const [SAME, OTHER] = [0.58, 0.66];
/** A face that was right elsewhere in the Take has to be further off, as a grimace can go a long way. */
const DRIFTED = 0.72;
const CLEAR = { width: 64, share: 0.12, score: 0.55, turn: 0.45 };
const LEAST_FRAMES = 2;

/** Whether a picture of a face is good enough to tell one person from another. */
function isClear({ width, score, turn }: Face): boolean {
  return width >= CLEAR.width && score >= CLEAR.score && turn <= CLEAR.turn;
}

/**
 * A Character's face is wrong where it is absent and someone else's is there in its place. With `othersInFrame`, that
 * may be an extra's or that of a subject with no locked face, so nothing is sure.
 */
export function examineFaces(
  cast: readonly KnownFace[],
  frames: readonly SeenFrame[],
  othersInFrame: boolean,
): Examination {
  if (cast.length === 0) return { findings: [], skipped: "no_locked_face" };
  if (frames.every(({ faces }) => faces.length === 0)) return { findings: [], skipped: "no_face_seen" };
  const rolls = frames.map(({ frame, faces }) => ({ frame, ...rollCall(cast, faces) }));
  const findings = cast.flatMap((member): Finding[] => {
    const isEverSeen = rolls.some(({ absent }) => !absent.includes(member));
    const replaced = rolls.flatMap(({ frame, absent, strangers }) => {
      if (!absent.includes(member) || strangers.length === 0) return [];
      const distance = Math.min(...strangers.flatMap((face) => absent.map((each) => distanceTo(each, face))));
      const isPlain = strangers.some((face) => isClear(face) && face.share >= CLEAR.share);
      return { frame, isOther: distance >= (isEverSeen ? DRIFTED : OTHER), isPlain, absent, strangers };
    });
    const plain = replaced.filter(({ isOther, isPlain }) => isOther && isPlain);
    const isSure = plain.length >= LEAST_FRAMES && plain.length > replaced.filter(({ isOther }) => !isOther).length &&
      member.faces.some(isClear) && !othersInFrame;
    const suspect = isSure || isEverSeen ? plain : replaced;
    if (suspect.length < (isEverSeen ? LEAST_FRAMES : 1)) return [];
    // One stranger where two subjects are out of sight could be either of them.
    const whose = suspect.some(({ absent, strangers }) => strangers.length >= absent.length)
      ? [member]
      : suspect[0].absent;
    if (whose[0] !== member) return [];
    const character = whose.map((each) => each.character).join(" or ");
    const at = { start: suspect[0].frame, end: suspect.at(-1)!.frame + 1 };
    const where = suspect.length > 1 ? during(at) : `at ${toSeconds(at.start)} s`;
    const message = `The face ${where} ${isSure ? "is not" : "may not be"} the locked face of ${character}` +
      (plain.length === 0 && replaced.every(({ isPlain }) => !isPlain) ? ": it is too small or turned to tell." : ".");
    return [{ kind: "wrong_face", message, at, character, ...!isSure && { unsure: true } }];
  });
  return { findings };
}

/** Each face answers for one Character at most, the likest first. */
function rollCall(cast: readonly KnownFace[], faces: readonly Face[]): { absent: KnownFace[]; strangers: Face[] } {
  const [absent, strangers] = [new Set(cast), new Set(faces)];
  const pairs = cast.flatMap((member) => faces.map((face) => ({ member, face, distance: distanceTo(member, face) })));
  for (const { member, face, distance } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (distance > SAME || !absent.has(member) || !strangers.has(face)) continue;
    absent.delete(member);
    strangers.delete(face);
  }
  return { absent: [...absent], strangers: [...strangers] };
}

function distanceTo({ faces }: KnownFace, face: Face): number {
  return Math.min(...faces.map((known) => distanceBetween(known, face)));
}
