import type { Film } from "../../model/film.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { lightingPhrase, type Player, type ShotSubjects, shotSubjects } from "../coverage/shot_subjects.ts";
import type { Showing, Slot } from "../coverage/slot.ts";
import { untagged } from "../coverage/slot_tags.ts";
import { cameraBeyondNotes, sizeInWords } from "../prompting/shot_size.ts";
import { seenAction } from "../prompting/shot_action.ts";
import { appearance, sentences, spoken, styleSentence } from "./tile_prompt.ts";

/** The pictures sent with a Keyframe's prompt, in order. `undefined` is the Keyframe that it is made from. */
export type SentPictures = readonly (Slot | undefined)[];

type Finder = (entityId: string, as?: Showing["as"]) => string | undefined;

/** The prompt for a Keyframe. `picture` is the user's own account of it, in place of the framing and the action. */
export function keyframePrompt(film: Film, shot: Shot, anchor: Anchor, sent: SentPictures, picture?: string): string {
  const subjects = shotSubjects(film, shot);
  const { scene, setup, location, players, props } = subjects;
  const find = finder(sent);
  const name = location && (find(location.id) ? `the place in ${find(location.id)}` : spoken(location.name));
  const side = subjects.place?.setting;
  const place = side ? `${name}, ${side === "interior" ? "indoors" : "outdoors"}` : name;
  return sentences(
    sent.includes(undefined)
      ? "A later frame of the same film shot as Picture 1, with the same place, light, people and clothes"
      : "One frame from a film, filling the whole picture",
    picture
      ? untagged(picture)
      : sentences(composition(setup, players), untagged(setup.framing), moment(film, shot, anchor, subjects)),
    ...players.map((player) => person(film, player, find)),
    ...props.map((prop) =>
      find(prop.id)
        ? `The ${spoken(prop.name)} is the object in ${find(prop.id)}`
        : sentences(`In frame: ${spoken(prop.name)}`, prop.description)
    ),
    !sent.includes(undefined) &&
      sentences(place && `The setting is ${place}`, location?.description, lightingPhrase(film, scene)),
    styleSentence(film),
  );
}

/** An instruction to change Picture 1, followed by who is who in the other pictures. */
export function keyframeInstruction(film: Film, shot: Shot, instruction: string, sent: SentPictures): string {
  const find = finder(sent);
  const { players, props } = shotSubjects(film, shot);
  const legend = [
    ...players.filter(({ character }) => find(character.id)).map((player) => person(film, player, find)),
    ...props.filter((prop) => find(prop.id)).map((prop) =>
      `The ${spoken(prop.name)} is the object in ${find(prop.id)}`
    ),
  ];
  if (legend.length === 0) return untagged(instruction);
  return sentences(untagged(instruction), "Change only that in Picture 1", ...legend);
}

function finder(sent: SentPictures): Finder {
  return (entityId, as = "subject") => {
    for (const [index, slot] of sent.entries()) {
      const showing = slot?.shows.find((showing) => showing.entity_id === entityId && showing.as === as);
      if (showing) return `${showing.place ? `${showing.place} of ` : ""}Picture ${index + 1}`;
    }
  };
}

function person(film: Film, { character, look, wardrobe }: Player, find: Finder): string {
  const [face, costume] = [find(character.id), find(character.id, "wardrobe")];
  const clothes = costume ? `the costume in ${costume}` : wardrobe && (wardrobe.description || spoken(wardrobe.name));
  const wearing = clothes ? `, wearing ${clothes}` : "";
  if (face) return `${character.name} is the person in ${face}${wearing}`;
  return sentences(`${character.name} is in frame${wearing}`, appearance(film, look));
}

/** What is happening at the anchor. Speech is never quoted, because an image model would letter it on the frame. */
function moment(film: Film, shot: Shot, anchor: Anchor, { setup, lines, players }: ShotSubjects): string {
  const line = anchor === "start" ? lines[0] : lines.at(-1);
  const speaker = players.find(({ character }) => line?.character_ids.includes(character.id) && !line.unseen);
  const inFrame = players.map(({ character }) => character.id);
  const scripted = line?.kind === "action" && !line.title_card &&
    (setup.format ? seenAction(film, line, inFrame) : line).text;
  const action = [shot.seen ? untagged(shot.seen) : scripted, untagged(shot.action || shot.summary)];
  const happening = sentences(...action);
  return sentences(
    happening && `The moment when this ${anchor === "start" ? "begins" : "has just ended"}: ${happening}`,
    speaker && `${speaker.character.name} ${anchor === "start" ? "is about to speak" : "has just spoken"}`,
  );
}

/** A Keyframe is the frame that the video model starts from, so it is the Keyframe that has to have the size and the eyeline. */
function composition(setup: Setup, [first]: readonly Player[]): string {
  const { looks, extras } = setup;
  return sentences(
    sizeInWords(cameraBeyondNotes(setup, ""), first !== undefined),
    looks && first && `${first.character.name} looks towards the ${looks} of the frame`,
    extras && `In the background: ${extras}`,
  );
}
