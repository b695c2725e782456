/** Which speakers are only heard, where their cue has no (V.O.) or (O.S.) to say so. */
import type { Film } from "../../../model/film.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Line } from "../../../model/line.ts";

const DEVICE =
  "(?:the )?(?:(?:tele|cell ?|speaker ?)?phone|radio|speakers?|loudspeaker|intercom|walkie|headset|receiver|line|comm?s?)";
const OUT_OF_SIGHT = /\b(?:V\.?O|O\.?S|O\.?C)\b|\boff[ -]?(?:screen|camera|stage)|^off$|\bvoice[ -]?over|\bunseen\b/i;
const RELAYED = new RegExp(
  `\\bfilter(?:ed)?\\b|\\b(?:over|through|from|via) ${DEVICE}\\b|^(?:${DEVICE}|t\\.?v\\.?)$|\\bother end\\b|` +
    "\\b(?:on|over|from) (?:the )?(?:t\\.?v|television|monitor|screen|tape|video|(?:answering )?machine|p\\.?a)\\b",
  "i",
);
const AT_A_DEVICE = new RegExp(`\\b(?:into|in|on|to) ${DEVICE.replace("the )?", "the |')?")}\\b`, "i");
const BODILESS =
  /\b(?:VOICES?|NARRATOR|ANNOUNCER|NEWSCASTER|NEWSREADER|COMMENTATOR|DISPATCH(?:ER)?|RADIO|TV|TELEVISION|LOUDSPEAKER|INTERCOM|P\.A)\b|^(?:ALL|BOTH|EVERYONE|EVERYBODY|CROWD|TOGETHER|OTHERS)$/i;

const VOCAL =
  /^ (?:(?:continues|keeps|goes on|is|starts) (?:to )?)?(?:talk|speak|shout|yell|call|scream|answer|repl[yi]|sing|knock)(?:e?s|ing)?\b/i;

const LONGEST_NAME = 5;

export interface Voices {
  /** Those who speak from somewhere else throughout: a television, the far end of a filtered line. */
  readonly relayed: ReadonlySet<CharacterId>;
  /** Those who answer someone who is on the phone. The script may mean them to be seen, in a place of their own. */
  readonly called: ReadonlySet<CharacterId>;
}

/** Whether this one speech comes from out of sight. */
export function isUnseen(line: Line): boolean {
  return line.unseen !== undefined || OUT_OF_SIGHT.test(noteOn(line));
}

/** Whether the words after a name tell only of something that can be heard through a wall. */
export function isVocal(deed: string): boolean {
  return VOCAL.test(deed);
}

/** Whether this one speech comes over a telephone, a radio or the like. */
export function isRelayed(line: Line): boolean {
  return RELAYED.test(noteOn(line));
}

/**
 * @param shown Those whom the action shows to be there, who are never mere voices.
 * @param heard Those whom it says are on a loudspeaker or the like.
 */
export function voicesIn(
  film: Film,
  lines: readonly Line[],
  shown: ReadonlySet<CharacterId>,
  heard: ReadonlySet<CharacterId>,
): Voices {
  const speeches = lines.filter((line) => line.kind === "dialogue");
  const [relayed, called] = [new Set<CharacterId>(), new Set<CharacterId>()];
  speeches.forEach((line, at) => {
    const previous = speeches[at - 1];
    const answers = previous && AT_A_DEVICE.test(noteOn(previous)) &&
      previous.character_ids.some((id) => !called.has(id) && !line.character_ids.includes(id));
    for (const id of line.character_ids.filter((id) => !shown.has(id))) {
      if (isRelayed(line) || heard.has(id) || isBodiless(film.characters.require(id).name)) relayed.add(id);
      else if (speeches.slice(0, at).some((earlier) => earlier.character_ids.includes(id))) continue;
      else if (answers || (shown.size > 0 && /\bon\b/i.test(noteOn(line)) && AT_A_DEVICE.test(noteOn(line)))) {
        called.add(id);
      }
    }
  });
  return { relayed, called };
}

/** A cue of many words is a line of action in capitals that was read as one. */
export function isBodiless(name: string): boolean {
  return BODILESS.test(name) || name.split(" ").length > LONGEST_NAME || /\S+ \S+ \S{3,}[.!:-]$/.test(name);
}

function noteOn({ extension, parenthetical }: Line): string {
  return [extension, parenthetical].filter(Boolean).join(", ");
}
