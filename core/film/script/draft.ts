/** A draft is a screenplay in the film's terms, before any of it has an id. */
import { isCameraSlug, isOmission } from "../../../media/screenplay/directions.ts";
import { type HeadingParts, splitHeading } from "../../../media/screenplay/heading.ts";
import type { Screenplay, ScreenplayElement, ScreenplayScene, Speech } from "../../../media/screenplay/screenplay.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { characterNamed, locationNamed, nameKey } from "../entities/names.ts";
import { MAX_LINE_CHARACTERS } from "./divide.ts";
import { importNotices } from "./import_notices.ts";
import { slugTable } from "./lighting.ts";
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

export interface DraftScene {
  readonly heading: string;
  readonly number?: string;
  readonly omitted: boolean;
  readonly opensWith?: string;
  readonly location?: string;
  readonly setting?: Scene["setting"];
  readonly slug?: string;
  readonly passages: readonly Passage[];
}

type Place = Pick<DraftScene, "location" | "setting" | "slug">;

const OPENING_HEADING = "OPENING";
const NO_PLACE =
  /^(?:(?:OPENING|MAIN|END|CLOSING) )?(?:TITLES?|CREDITS)(?: SEQUENCE| CARD)?$|^(?:OVER |ON )?BLACK(?: SCREEN)?$/;
const PART_OF_A_PLACE = new RegExp(
  "(?:ROOM|HALL|HALLWAY|KITCHEN|OFFICE|LOBBY|CORRIDOR|STAIRS|WAY|WELL|LANDING|FLOOR|ROOF|ROOFTOP|BASEMENT|CELLAR|ATTIC|" +
    "GARAGE|GARDEN|YARD|PORCH|BALCONY|TERRACE|DECK|BRIDGE|CABIN|BAY|COCKPIT|ENTRANCE|DOOR|GATE|WINDOW|STAGE|STUDY|" +
    "LOUNGE|BAR|CELL|WARD|LAB|LOT|STREET|ALLEY|SEAT|BOOTH|TABLE|AREA|SIDE|ELEVATOR|LIBRARY|POOL|PLATFORM)(?: \\w{1,3})?$",
);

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

function placesOf(film: Film, scenes: readonly ScreenplayScene[]): Place[] {
  const headings = scenes.map((scene) => splitHeading(scene.heading));
  const timed = headings.filter(({ slug }) => slug);
  const timedPlaces = new Set(timed.map(({ place }) => nameKey(place.join(" "))));
  const untimed = headings.filter(({ setting, slug }) => setting && !slug);

  /** `SHIP - STORM` or `SHIP - GALLEY`? In a script whose headings end in times, it is a time unless known as a place. */
  const endsInUnknownSlug = ({ place, slug }: HeadingParts): boolean => {
    if (slug || place.length < 2) return false;
    const [last, whole] = [place[place.length - 1], place.join(" - ")];
    if (slugTable(film).has(last)) return true;
    const isPlace = PART_OF_A_PLACE.test(last) || timedPlaces.has(nameKey(whole)) || locationNamed(film, whole);
    return !isPlace && timed.length >= untimed.length - 1;
  };

  let previous: Place = {};
  return scenes.map(({ heading, omitted }, index) => {
    if (heading === "" || isOmission(heading) || NO_PLACE.test(heading)) return {};
    const parts = headings[index];
    const setting = parts.setting === "both" ? "interior_exterior" : parts.setting;
    if (parts.place.length === 0 || (!setting && isCameraSlug(heading))) {
      return { location: previous.location, setting: setting ?? previous.setting, slug: parts.slug };
    }
    const place = parts.place.filter((part) => !isOmission(part));
    const slug = !omitted && endsInUnknownSlug(parts) ? place.pop() : parts.slug;
    previous = { location: place.join(" - ") || undefined, setting, slug };
    return previous;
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
