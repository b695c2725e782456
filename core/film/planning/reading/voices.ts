/** Which speakers are only heard, where their cue has no (V.O.) or (O.S.) to say so. */
import type { CharacterId } from "../../../model/ids.ts";
import type { Line } from "../../../model/line.ts";

const DEVICE =
  "(?:(?:tele|cell ?|speaker ?)?phone|radio|speakers?|loudspeaker|intercom|walkie|headset|receiver|line|comm?s?)";
const OUT_OF_SIGHT =
  /\b(?:V[./]? ?[O0]|[O0][./]? ?[SC])\b|(?<!(?:ing|[^s]s) )\boff[ -]?(?:screen|camera|stage)|^off$|\bvoice[ -]?over|\bunseen\b|\bpre-? ?lap|\bfrom (?:the |an)?(?:other|next) room/i;
const RELAYED = new RegExp(
  `\\bfilter(?:ed)?\\b|\\b(?:over|through|thru|from|via) (?:the )?${DEVICE}\\b|^(?:(?:the )?${DEVICE}|t\\.?v\\.?|video|on-?screen)$|\\bother end\\b|` +
    "\\b(?:on|over|through|thru|from|via) (?:the )?(?:t\\.?v|television|monitor|screen|tape|(?:\\w+ ){0,2}recorder|video|laptop|skype|voice ?mail|recording|(?:answering )?machine|p\\.?a)\\b",
  "i",
);
const AT_A_DEVICE = new RegExp(`\\b(?:into|in|on|to) (?:the |')?${DEVICE}\\b`, "i");

/** At the end of a Line of action, so that the next speech is into the telephone. */
const TAKES_A_CALL =
  /\b(?:dials(?! \w+ (?:in|up|down))|(?:answers|picks up) (?:the|his|her) (?:\w+ )?(?:(?:tele|cell ?)?phone|cell|receiver))\b[^.]{0,30}\W*$|\b(?:phone|cell) (?:rings|buzzes)\b.*\b(?:answers|picks (?:it )?up)\b[^.]{0,10}\W*$/i;

const VOCAL =
  /^(?:, [^,]+,|,? who)? (?:(?:continues|keeps|goes on|is|starts) (?:to )?)?(?:(?:talk|speak|shout|yell|call|scream|answer|repl[yi]|sing|knock)(?:e?s|ing)?\b|(?:hangs up|has hung up|picks up|clicks off|continues|pauses|hesitates|sighs|laughs|chuckles|is silent)(?= ?(?:[.,:;–—-]|$)))/i;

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

/** Those whose every speech in a Scene is out of sight or comes over a device. */
export function neverSeenSpeaking(lines: readonly Line[]): Set<CharacterId> {
  const unseen = new Set(lines.flatMap(({ character_ids }) => character_ids));
  for (const line of lines) {
    if (line.character_ids.some((id) => unseen.has(id)) && !isUnseen(line) && !isRelayed(line)) {
      for (const id of line.character_ids) unseen.delete(id);
    }
  }
  return unseen;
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
  isBodiless: (id: CharacterId) => boolean,
  lines: readonly Line[],
  shown: ReadonlySet<CharacterId>,
  heard: ReadonlySet<CharacterId>,
): Voices {
  const speeches = lines.filter((line) => line.kind === "dialogue");
  const opensCall = new Set(
    lines.filter((_, at) => lines[at - 1]?.kind === "action" && TAKES_A_CALL.test(lines[at - 1].text)),
  );
  const [relayed, called] = [new Set<CharacterId>(), new Set<CharacterId>()];
  speeches.forEach((line, at) => {
    const previous = speeches[at - 1];
    const answers = previous && (AT_A_DEVICE.test(noteOn(previous)) || opensCall.has(previous)) &&
      previous.character_ids.some((id) => !called.has(id) && !line.character_ids.includes(id));
    for (const id of line.character_ids.filter((id) => !shown.has(id))) {
      if (isRelayed(line) || heard.has(id) || isBodiless(id)) relayed.add(id);
      else if (speeches.slice(0, at).some((earlier) => earlier.character_ids.includes(id))) continue;
      else if (answers || (shown.size > 0 && /\bon\b/i.test(noteOn(line)) && AT_A_DEVICE.test(noteOn(line)))) {
        called.add(id);
      }
    }
  });
  return { relayed, called };
}

function noteOn({ extension, parenthetical }: Line): string {
  return [extension, parenthetical].filter(Boolean).join(", ");
}
