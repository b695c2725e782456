import type { Line } from "../../model/line.ts";

const VOICE_OF = /^(.+?)(?:'S|(?<=S)') VOICE$|^VOICE OF (.+)$/;
const JOINT = / ?[&/+,] ?(?:AND )?| AND /;
const NOT_A_NAME = /^(?:JR|SR|MR|MRS|MS|DR|II|III|\d+)\.?$/;
const VOICE_OVER = /V\.O\.|\b(?:NARRAT|PRE-?LAP|THOUGHT|THINKING)/i;
const OFF_SCREEN = /O\.[SC]\.|\b(?:FILTERED|(?:ON|OVER|THROUGH|VIA) (?:THE )?(?:PHONE|RADIO|INTERCOM|SPEAKER|P\.?A))/i;

export interface Speakers {
  readonly names: readonly string[];
  readonly unseen?: Line["unseen"];
}

/**
 * Who a cue stands for: `REGGIE'S VOICE` is REGGIE off screen, and `ADA AND BEN` is both of them.
 * @param isCharacter Whether the film already has a Character by this name, which is then never taken apart.
 * @param isCue Whether the name is a cue of its own somewhere in the script.
 */
export function speakersOf(
  cue: string,
  extension: string | undefined,
  known: { isCharacter: (name: string) => boolean; isCue: (name: string) => boolean },
): Speakers {
  const voice = VOICE_OF.exec(cue);
  const unseen = unseenBy(extension) ?? (voice || cue === "VOICE" ? "off_screen" : undefined);
  if (known.isCharacter(cue)) return { names: [cue], unseen };

  const name = voice?.[1] ?? voice?.[2] ?? cue;
  const parts = name.split(JOINT);
  const isJoint = parts.length > 1 && parts.every((part) => part !== "" && !NOT_A_NAME.test(part)) &&
    (parts.some((part) => known.isCue(part) || known.isCharacter(part)) || parts.every((part) => !part.includes(" ")));
  return { names: isJoint ? [...new Set(parts)] : [name], unseen };
}

function unseenBy(extension = ""): Line["unseen"] {
  if (VOICE_OVER.test(extension)) return "voice_over";
  return OFF_SCREEN.test(extension) ? "off_screen" : undefined;
}
