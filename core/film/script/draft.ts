/** A draft is a screenplay in the film's terms, before any of it has an id. */
import type { Screenplay, ScreenplayElement, Speech } from "../../../media/screenplay/screenplay.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import { characterNamed } from "../entities/names.ts";
import { MAX_LINE_CHARACTERS } from "./divide.ts";
import { importNotices } from "./import_notices.ts";
import { type Place, placesOf } from "./places.ts";
import { type Speakers, speakersOf } from "./speakers.ts";
import { type SubtitleMark, subtitleMark } from "./subtitle_mark.ts";
import { withTitlesApart } from "./titles_apart.ts";

const MAX_SCENES = 10_000;
const MAX_PASSAGES = 200_000;
const MAX_CUE_CHARACTERS = 200;

/** A paragraph, or a speech up to its next parenthetical. It becomes one Line, or several if it is long. */
export interface Passage extends
  Pick<
    Line,
    | "kind"
    | "text"
    | "extension"
    | "unseen"
    | "parenthetical"
    | "continues"
    | "dual"
    | "simultaneous"
    | "title_card"
    | "subtitle"
    | "language"
  > {
  readonly speakers: readonly string[];
}

export interface DraftScene extends Place {
  readonly heading: string;
  readonly number?: string;
  readonly omitted: boolean;
  readonly opensWith?: string;
  readonly passages: readonly Passage[];
}

const OPENING_HEADING = "OPENING";

export function draftOf(film: Film, screenplay: Screenplay): DraftScene[] {
  refuseOversized(screenplay);
  const speeches = screenplay.scenes.flatMap((scene) => scene.elements.filter((element) => element.kind === "speech"));
  const cues = new Set(speeches.map((speech) => speech.cue));
  const known = {
    isCue: (name: string): boolean => cues.has(name),
    isCharacter: (name: string): boolean => characterNamed(film, name) !== undefined,
  };
  const { language, cut_from_script } = settingsOf(film);
  const passagesOf = (element: ScreenplayElement): Passage[] => {
    if (element.kind === "speech") {
      return speechPassages(element, speakersOf(element.cue, element.extension, known), language);
    }
    if (element.kind === "title_card") return [{ kind: "action", text: element.text, title_card: true, speakers: [] }];
    return [{ kind: element.kind, text: element.text, speakers: [] }];
  };

  const places = placesOf(film, screenplay.scenes);
  return screenplay.scenes.map((scene, index) => ({
    heading: scene.heading || OPENING_HEADING,
    number: scene.number,
    omitted: scene.omitted,
    ...places[index],
    opensWith: scene.opensWith,
    passages: (cut_from_script ? withTitlesApart(scene.elements) : scene.elements).flatMap(passagesOf),
  }));
}

function speechPassages(speech: Speech, { names, unseen }: Speakers, filmLanguage: string): Passage[] {
  const { cue, extension } = speech;
  if (speech.passages.length === 0) return [{ kind: "action", text: cue, speakers: [] }];
  let mark: SubtitleMark | undefined = subtitleMark(extension, filmLanguage);
  return speech.passages.map(({ parenthetical, text }, index): Passage => {
    // A parenthetical with no words after it is something the Character does.
    if (text === "") return { kind: "action", text: `${cue} (${parenthetical})`, speakers: [] };
    mark = subtitleMark(parenthetical, filmLanguage) ?? mark;
    return {
      kind: "dialogue",
      text,
      speakers: names,
      extension,
      unseen,
      parenthetical,
      continues: index > 0 || undefined,
      dual: speech.dual || undefined,
      simultaneous: speech.dual || undefined,
      subtitle: mark?.subtitle || undefined,
      language: mark?.language,
    };
  });
}

function refuseOversized({ scenes }: Screenplay): void {
  const checkScript = (of: "Scenes" | "paragraphs and speeches", count: number, limit: number): void => {
    if (count > limit) throw new StudioError("invalid_input", importNotices.draft_too_long({ of, count, limit }));
  };
  const checkSpeech = ({ cue }: Speech, part: "cue" | "parenthetical", count: number, limit: number): void => {
    if (count <= limit) return;
    throw new StudioError("invalid_input", importNotices.draft_cue_too_long({ cue, part, count, limit }));
  };
  const elements = scenes.flatMap((scene) => scene.elements);
  const passages = elements.reduce(
    (sum, element) => sum + (element.kind === "speech" ? element.passages.length : 1),
    0,
  );
  checkScript("Scenes", scenes.length, MAX_SCENES);
  checkScript("paragraphs and speeches", passages, MAX_PASSAGES);
  for (const speech of elements.filter((element) => element.kind === "speech")) {
    checkSpeech(speech, "cue", speech.cue.length + (speech.extension?.length ?? 0), MAX_CUE_CHARACTERS);
    for (const { parenthetical = "" } of speech.passages) {
      checkSpeech(speech, "parenthetical", parenthetical.length, MAX_LINE_CHARACTERS);
    }
  }
}
