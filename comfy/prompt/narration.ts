import type { ActionBeat, Beat, Brief, Mention, Phrase, Speech, Subject } from "../../core/film/coverage/brief.ts";
import { sizeInWords } from "../../core/film/prompting/shot_size.ts";
import { FPS } from "../../media/frame_time.ts";
import { cameraMovement, eyeline } from "./camera.ts";
import { clause, escape, joined, listOf, secondsOf, sentence } from "./wording.ts";

/** The few places where prompt formats differ when they tell what happens in a Shot. */
export interface Diction {
  /** What to call a subject or a slot. */
  name(mention: Mention): string;
  /** The speakers, as the subject of "says". */
  speakers(speech: Speech): string;
  /** The spoken words, marked as speech. */
  quote(speech: Speech): string;
}

/** A shorter handle is over before the model could start anything new in it. */
const HANDLE_WORTH_MENTIONING = FPS / 2;

/** Authored text, escaped, with its slot tags in the format's own words. */
export function spell(phrase: Phrase, diction: Diction): string {
  return phrase.map((part) => typeof part === "string" ? escape(part) : diction.name(part)).join("").trim();
}

/** Finishes `opening` with what a subject looks like and wears. A trait written as a sentence stays one. */
export function described(opening: string, subject: Subject): string {
  const { prose = [], phrases = [] } = Object.groupBy(
    subject.traits,
    (trait) => /^\p{Lu}\S*\s+\S+\s+\S/u.test(trait.trim()) ? "prose" : "phrases",
  );
  const wardrobe = subject.wardrobe &&
    `wearing ${clause(subject.wardrobe).replace(/^(?:An?|The) /, (article) => article.toLowerCase())}`;
  const features = joined([...phrases.map(clause), wardrobe], ", ");
  return joined([sentence(joined([opening, features], ": ")), ...prose.map((trait) => sentence(escape(trait)))]);
}

/** The film's style, with a plain default so that the model does not pick one Shot by Shot. */
export function styleOf(brief: Brief): string {
  return sentence(escape(brief.style)) || "Live-action, cinematic.";
}

/** The indexes of the subjects of one kind that the camera sees. */
export function inFrame(brief: Brief, kind: Subject["kind"]): number[] {
  return brief.subjects.flatMap((subject, index) => subject.kind === kind && subject.inFrame ? [index] : []);
}

export function speechesOf(brief: Brief): Speech[] {
  return brief.beats.filter((beat) => beat.kind === "speech");
}

/** The indexes of the subjects who speak, in the order that they are first heard. */
export function speakersOf(brief: Brief): number[] {
  return [...new Set(speechesOf(brief).flatMap((speech) => speech.speakers))];
}

/** Several subjects by name, as in "Ada and Ben". */
export function namesOf(subjects: readonly number[], diction: Pick<Diction, "name">): string {
  return listOf(subjects.map((subject) => diction.name({ subject })));
}

/** What to call the clip that is sent for a subject's voice, if one is. */
export function timbreOf(brief: Brief, subject: number, diction: Diction): string | undefined {
  const index = brief.audios.findIndex((audio) => audio.role === "voice" && audio.subject === subject);
  return index < 0 ? undefined : diction.name({ list: "audios", index });
}

/** The opening picture: framing, place, light and who is there. `introduce` names a subject at its first mention. */
export function staging(
  brief: Brief,
  diction: Diction,
  introduce = (subject: number): string => diction.name({ subject }),
): string {
  const [location] = inFrame(brief, "location");
  const setting = brief.setting && { interior: "indoors", exterior: "outdoors" }[brief.setting];
  const place = location === undefined
    ? setting && `The scene is set ${setting}.`
    : described(`the scene is set ${setting ? `${setting}, ` : ""}at ${introduce(location)}`, brief.subjects[location]);

  // Bare names share a sentence; anyone who comes with a description gets their own.
  function present(where: string, indexes: readonly number[]): string {
    const bare = indexes.every((index) => brief.subjects[index].traits.length === 0 && !brief.subjects[index].wardrobe);
    if (bare && indexes.length > 1) return sentence(`${where} are ${listOf(indexes.map(introduce))}`);
    return joined(
      indexes.map((index, place) =>
        described(`${place > 0 ? "also " : ""}${where} is ${introduce(index)}`, brief.subjects[index])
      ),
    );
  }

  const people = inFrame(brief, "character");
  return joined([
    sentence(sizeInWords(brief.camera, people.length > 0)),
    sentence(spell(brief.framing, diction)),
    place,
    sentence(escape(brief.lighting)),
    sentence(brief.weather),
    present("in frame", people),
    present("in view", inFrame(brief, "prop")),
    brief.extras && sentence(`in the background: ${clause(brief.extras)}`),
    eyeline(brief, people.map((subject) => diction.name({ subject }))),
    cameraMovement(brief),
  ]);
}

/** The place's Ambience, then the sounds that the action names. */
export function soundsOf({ ambience, sounds }: Brief): string {
  const { sentences = [], phrases } = Object.groupBy(
    sounds.filter((sound) => !ambience.toLowerCase().includes(sound.toLowerCase())),
    (sound) => sound.endsWith(".") ? "sentences" : "phrases",
  );
  return joined([
    sentence(escape(ambience)),
    phrases && `The sound of ${listOf(phrases.map(clause))}.`,
    ...sentences.map(escape),
  ]);
}

/** What happens, in order: the direction, then each Line. */
export function happenings(brief: Brief, diction: Diction): string {
  const heard = new Set<number>();
  const beats = brief.beats.map((beat, index) =>
    beat.kind === "speech" ? speak(brief, beat, brief.beats[index - 1], diction, heard) : tell(brief, beat, diction)
  );
  const silent = speechesOf(brief).length === 0 && inFrame(brief, "character").length > 0;
  return joined([sentence(spell(brief.action, diction)), ...unrepeated(beats), silent && "No words are spoken."]);
}

/** An action Line or a title card. */
export function tell(brief: Brief, beat: ActionBeat, diction: Diction): string {
  if (beat.phrase) return sentence(spell(beat.phrase, diction));
  if (beat.text === "") return beat.offScreen ? watching(brief, diction) : "";
  if (beat.kind === "title") return `A title card reads "${escape(beat.text).trim().replaceAll('"', "'")}".`;
  return joined([beat.offScreen && "Out of frame:", sentence(escape(beat.text))]);
}

function watching(brief: Brief, diction: Diction): string {
  const people = inFrame(brief, "character");
  return sentence(`${namesOf(people, diction)} watch${people.length > 1 ? "" : "es"} something off screen`);
}

/** Two Lines in a row can come to the same words for one camera. */
function unrepeated(told: readonly string[]): string[] {
  return told.filter((words, index) => words !== told[index - 1] || !words.endsWith("something off screen."));
}

/** Keeps the Shot's content out of the tail handle, which the Cut does not play. */
export function handleNote(brief: Brief): string {
  if (brief.renderFrames - brief.frames < HANDLE_WORTH_MENTIONING) return "";
  return `All of this is complete by ${secondsOf(brief.frames)} seconds, and the shot then holds until the video ends.`;
}

function speak(brief: Brief, speech: Speech, before: Beat | undefined, diction: Diction, heard: Set<number>): string {
  const carriesOn = speech.continues && before?.kind === "speech";
  const manner = joined([voiceOf(brief, speech, diction, heard), directionOf(speech)], ", ");
  const opening = joined([
    timeOf(brief, speech),
    diction.speakers(speech) + (manner && `, ${manner},`),
    verbOf(speech, carriesOn),
  ]);
  const spoken = `${opening[0].toUpperCase()}${opening.slice(1)}, ${diction.quote(speech)}`;
  return joined([spoken, !carriesOn && lipsNote(brief, speech, diction)]);
}

/** "(beat)" is a screenwriter's word that a model would take literally. */
export function directionOf({ parenthetical = "" }: Speech): string {
  return clause(parenthetical).replace(/^(?:after )?(?:a )?(?:beat|pause)\b/i, "after a pause");
}

function timeOf(brief: Brief, speech: Speech): string {
  if (brief.followsTrack) return `From ${secondsOf(speech.start)} to ${secondsOf(speech.end)} seconds,`;
  return speech.simultaneous ? "At the same time," : speech.afterPause ? "After listening for a moment," : "";
}

function verbOf(speech: Speech, carriesOn: boolean): string {
  const together = speech.speakers.length > 1;
  if (speech.delivery === "voice_over") return `${together ? "say" : "says"} in an off-screen voiceover`;
  const verb = together ? "say together" : carriesOn ? "continues" : "says";
  return speech.delivery === "off_screen" ? `${verb} from off screen` : verb;
}

/** A voice is described once, the first time it is heard. A recorded one needs no describing. */
function voiceOf(brief: Brief, speech: Speech, diction: Diction, heard: Set<number>): string {
  const [speaker] = speech.speakers;
  if (brief.followsTrack || speech.speakers.length !== 1 || heard.has(speaker)) return "";
  heard.add(speaker);
  const voice = clause(brief.subjects[speaker].voice ?? "");
  const timbre = timbreOf(brief, speaker, diction);
  return joined([voice && `whose voice is ${voice}`, timbre && `in the timbre of ${timbre}`], ", ");
}

/** Left to itself, the model gives a voice to whichever face it can see. */
function lipsNote(brief: Brief, speech: Speech, diction: Diction): string {
  const onScreen = speech.delivery === "on_screen";
  const talking = new Set(
    [speech, ...spokenOver(brief, speech)].flatMap(({ delivery, speakers }) =>
      delivery === "on_screen" ? speakers : []
    ),
  );
  const listeners = inFrame(brief, "character").filter((subject) => !talking.has(subject));
  if (listeners.length === 0) return "";
  if (listeners.length > 2) return onScreen ? "Everyone else's lips stay closed." : "All lips in frame stay closed.";
  return `The lips of ${namesOf(listeners, diction)} stay closed.`;
}

/** The other half of a dual dialogue. */
function spokenOver(brief: Brief, speech: Speech): Speech[] {
  const speeches = speechesOf(brief);
  const at = speeches.indexOf(speech);
  if (speech.simultaneous) return speeches.slice(Math.max(0, at - 1), at);
  const next = speeches.slice(at + 1).find((other) => !other.continues);
  return next?.simultaneous ? [next] : [];
}
