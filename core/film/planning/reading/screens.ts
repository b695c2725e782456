/** Who is only on a television or a monitor, where the sentence that names them does not itself say so. */
import type { CharacterId } from "../../../model/ids.ts";
import { SCREEN } from "./nouns.ts";
import type { Passage } from "./passages.ts";
import { type Figure, isShown, isWatching, type ReadSentence } from "./presence.ts";

const A_SCREEN = `(?:the |an? |\\S+['’]s )?(?:\\w+ ){0,2}${SCREEN}`;
const HAS_A_SCREEN = new RegExp(`\\b(?:${SCREEN}|video)(?!\\w)`, "i");
/** "ON THE TV", "CLOSE ON MONITOR", "The screen shows". */
const TURNS_TO_A_SCREEN = new RegExp(
  `^\\W*(?:(?:\\w+ )?(?:on|insert\\W*) ${A_SCREEN}(?![\\w'’])|${A_SCREEN}(?: ?(?::|$)| shows| plays))`,
  "i",
);
const TURNS_AWAY = /^\W*(?:just then|suddenly|meanwhile|back (?:in|to|on)|(?:we )?pull)\b/i;
const COMES_IN = /^ (?:\w+ly )?(?:enters|arrives|(?:comes|walks|steps|bursts) in)/;

export interface Screened<Read> {
  /** With those people `heard` where the action names them. */
  readonly passages: readonly Read[];
  /** Those whose first words follow a turn to a screen. They are on it unless the action shows them. */
  readonly announced: readonly CharacterId[];
}

/**
 * Someone who is first seen as "Ben appears on the monitor" is at the far end of a link until he comes in. What follows
 * "ON THE TV" may be a recording of those who are watching it, so that holds only to the end of its paragraph.
 * @param unseen Those who never speak in the room, for whom any screen is a link.
 */
export function behindScreens<Read extends Passage & { readonly action: readonly ReadSentence[] }>(
  written: readonly Read[],
  unseen: ReadonlySet<CharacterId>,
): Screened<Read> {
  const [inRoom, linked] = [new Set<CharacterId>(), new Set<CharacterId>()];
  const announced: CharacterId[] = [];
  let isOnScreen = false;

  function placed(figure: Figure<CharacterId>, sentence: string, hasScreen: boolean): Figure<CharacterId> {
    const { id, presence, end } = figure;
    if (presence === "heard" && hasScreen && !isOnScreen && !inRoom.has(id)) linked.add(id);
    if (!isShown(figure)) return figure;
    const deed = sentence.slice(end);
    if (isWatching(deed) || COMES_IN.test(deed)) linked.delete(id);
    if (isWatching(deed) || inRoom.has(id)) isOnScreen = false;
    if (isOnScreen && unseen.has(id)) linked.add(id);
    if (isOnScreen || linked.has(id)) return { ...figure, presence: "heard" };
    inRoom.add(id);
    return figure;
  }

  const passages = written.map((passage): Read => {
    const { beat: { line }, directions, from, to } = passage;
    if (directions.length > 0) isOnScreen = TURNS_TO_A_SCREEN.test(directions.at(-1)!.text);
    if (line.kind === "dialogue" && !from) {
      for (const id of line.character_ids.filter((id) => !inRoom.has(id) && !linked.has(id))) {
        if (isOnScreen) announced.push(id);
        else inRoom.add(id);
      }
      isOnScreen = false;
    }
    const action = passage.action.map(({ text, figures }) => {
      const hasScreen = HAS_A_SCREEN.test(text);
      isOnScreen = (hasScreen && TURNS_TO_A_SCREEN.test(text)) || (isOnScreen && !TURNS_AWAY.test(text));
      return { text, figures: figures.map((figure) => placed(figure, text, hasScreen)) };
    });
    // A paragraph that ends on the screen, with nobody on it yet, leads into the next Line.
    if (to === undefined && action.length > 0) {
      isOnScreen &&= HAS_A_SCREEN.test(passage.text) && action.every(({ figures }) => figures.length === 0);
    }
    return { ...passage, action };
  });
  return { passages, announced };
}
