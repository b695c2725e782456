/** A first reading of each Scene, by itself: who it names and how, and who is only a voice. */
import type { Film } from "../../../model/film.ts";
import { type CharacterId, isId, type PropId, type SceneId } from "../../../model/ids.ts";
import type { Line } from "../../../model/line.ts";
import type { Scene } from "../../../model/scene.ts";
import { coveredLines } from "../../coverage/covered_lines.ts";
import { namesOf } from "../../entities/names.ts";
import { nameIndex, type Naming, namingsIn } from "../../entities/namings.ts";
import { productionScenes, sceneLines } from "../../script_order.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { type Figure, figuresIn, isQuoted, type ReadSentence } from "./presence.ts";
import { behindScreens } from "./screens.ts";
import { type ScriptPeople, scriptPeople } from "./script_people.ts";
import { straySpeeches } from "./stray_speeches.ts";
import { isUnseen, isVocal, neverSeenSpeaking, type Voices, voicesIn } from "./voices.ts";

export interface ReadPassage extends Passage {
  /** Its sentences of action. */
  readonly action: readonly ReadSentence[];
  /** It is typed as action, but is more of the speech before it. */
  readonly isStray: boolean;
  readonly props: readonly PropId[];
}

export interface SceneReading extends Voices {
  readonly scene: Scene;
  readonly lines: readonly Line[];
  readonly passages: readonly ReadPassage[];
  /** Everyone who acts or is seen to speak, in order of appearance. */
  readonly company: readonly CharacterId[];
  /** The same people, the last to speak or act first. */
  readonly lastSeen: readonly CharacterId[];
  find(text: string): Naming<CharacterId>[];
}

/** The script as it stands. It keeps what it has read, so make another once the film has changed. */
export interface ScriptReading extends Pick<ScriptPeople, "genderOf" | "isName"> {
  readonly film: Film;
  read(scene: Scene): SceneReading;
  /** The Scenes in production before this one, the nearest first. */
  before(scene: Scene): Scene[];
}

export interface ReadingOptions {
  /** Whether a Line that no Shot has yet may be taken a sentence at a time. */
  readonly bySentence: boolean;
}

export function readScript(film: Film, { bySentence }: ReadingOptions): ScriptReading {
  const people = scriptPeople(film);
  const props = nameIndex(
    film.props.all().flatMap((prop) => namesOf(prop).map((name) => ({ id: prop.id, name, anyCase: true }))),
  );
  const scenes = productionScenes(film);
  const readings = new Map<SceneId, SceneReading>();

  function readScene(scene: Scene): SceneReading {
    const lines = sceneLines(film, scene);
    const find = people.finderFor(scene);
    const covered = coveredLines(film, scene);
    const unseen = neverSeenSpeaking(lines);
    // "Ben hangs up" is heard at this end of the line, and does not bring Ben into the room.
    const figuresOf = (text: string, line: Line): Figure<CharacterId>[] =>
      figuresIn(text, find(text)).map((figure): Figure<CharacterId> =>
        isWithinQuotation(text, figure, line)
          ? { ...figure, presence: "elsewhere" }
          : unseen.has(figure.id) && isVocal(text.slice(figure.end))
          ? { ...figure, presence: "heard" }
          : figure
      );
    const strays = straySpeeches(lines);
    const written = passagesOf(film, lines, (line) => bySentence && !covered.has(line)).map((passage): ReadPassage => {
      const { line } = passage.beat;
      const isStray = strays.has(line);
      const told = line.kind === "action" && !line.title_card && !isStray ? passage.sentences : [];
      const named = props.size === 0 ? [] : told.flatMap((text) => figuresIn(text, namingsIn(text, props)));
      return {
        ...passage,
        isStray,
        action: told.map((text) => ({ text, figures: figuresOf(text, line) })),
        props: [
          ...named.flatMap(({ id, presence }) => presence === "elsewhere" || presence === "heard" ? [] : id),
          ...line.mention_ids?.filter((id) => isId("prop", id)) ?? [],
        ],
      };
    });
    const { passages, announced } = behindScreens(written, unseen);
    const heard = passages.flatMap(({ action }) => action.flatMap(({ figures }) => figures))
      .flatMap(({ id, presence }) => presence === "heard" ? id : []);
    const voices = voicesIn(
      people.isBodiless,
      lines,
      new Set(passages.flatMap(actorsIn)),
      new Set([...heard, ...announced]),
    );
    const company = passages.flatMap((passage) => {
      const { line } = passage.beat;
      return [...actorsIn(passage), ...isUnseen(line) ? [] : line.character_ids];
    }).filter((id) => !voices.relayed.has(id) && !voices.called.has(id));
    return {
      scene,
      lines,
      passages,
      find,
      company: [...new Set(company)],
      lastSeen: [...new Set(company.toReversed())],
      ...voices,
    };
  }

  return {
    film,
    genderOf: people.genderOf,
    isName: people.isName,
    read: (scene) => readings.get(scene.id) ?? readings.set(scene.id, readScene(scene)).get(scene.id)!,
    before: (scene) => scenes.filter(({ position }) => position < scene.position).reverse(),
  };
}

/** A letter that is read out may run through several sentences. */
function isWithinQuotation(sentence: string, { start, end }: Naming<unknown>, { text }: Line): boolean {
  const at = text.indexOf(sentence);
  return at > 0 && isQuoted(text.slice(0, at)) && isQuoted(text.slice(0, at + start)) &&
    /["”]|<\/i>/.test(text.slice(at + end));
}

export function actorsIn({ action }: ReadPassage): CharacterId[] {
  return action.flatMap(({ figures }) => figures.flatMap(({ id, presence }) => presence === "acts" ? id : []));
}
