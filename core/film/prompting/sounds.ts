// What an action Line lets be heard. A model makes only the sounds that it is asked for.

import { capitalised } from "./capitals.ts";

type Lexicon = readonly (readonly [RegExp, string])[];

function lexicon(entries: Readonly<Record<string, string>>): Lexicon {
  return Object.entries(entries).map(([sound, words]) => [new RegExp(`\\b(?:${words})\\b(?!-)`, "i"), sound]);
}

const NEAR = "\\b[^.;]{0,30}\\b";

/** These go on for as long as the Scene stays in the place. */
const BEDS = lexicon({
  "heavy rain":
    `downpour|(?:heavy|driving|torrential|pouring) rain|rain (?:hammers|pounds|lashes|pours|beats|pelts|drums)`,
  "falling rain":
    "(?<!(?:heavy|driving|torrential|pouring|bullets|blows) )rain(?:s|ing|y)?(?! (?:hammers|pounds|lashes|pours|beats|pelts|drums|down|gutter|coat))|drizzle",
  "wind": "(?:the|a|cold|icy|strong|howling) wind|^wind|windy|gale|blizzard|gusts?",
  "rolling thunder": "thunder|thunderstorm",
  "a murmuring crowd": "(?<!to )crowds?(?! (?:in|into|around))|crowded|throng|mob|passengers|spectators|partygoers",
  "passing traffic": "traffic(?! (?:light|cop|signal))|busy street",
  "waves breaking": "(?:the|ocean|crashing) waves|waves (?:crash|break|lap|roll|pound)|surf",
  "water lapping": "quay|harbou?r|jetty|fjord|wharf",
  "a crackling fire": `campfire|bonfire|flames|fire (?:burns|crackles|roars|blazes)`,
  "birdsong": "birdsong|birds",
  "gulls crying": "(?:sea)?gulls",
  "crickets": "crickets|cicadas",
});

const EVENTS = lexicon({
  "running footsteps":
    "sprints?|sprinting|(?:runs?|running|races|dashes) (?:to|towards?|down|up|along|across|into|out|off|after|past|away|back)",
  "footsteps":
    "footsteps|(?:walks?|strides|marches|paces) (?:to|towards?|down|up|along|across|into|out|off|past|away|back|in)",
  "a body hitting the ground": "goes down hard|hits the (?:ground|floor|deck|pavement)|collapses",
  "a door slamming": `door${NEAR}slam\\w*|slam\\w*${NEAR}door`,
  "a door opening": `(?:opens?|opening) (?:the|a|his|her) (?:\\w+ )?door|door (?:\\w+ )?open(?:s|ing)`,
  "a door closing": `(?:closes|closing|shuts) (?:the|a|his|her) (?:\\w+ )?door|door (?:\\w+ )?(?:closes|shuts)`,
  "knocking": "(?:knocks?|knocking|raps|pounds) (?:\\w+ly )?(?:on|at)|a knock|knocks(?=\\W*$)",
  "a doorbell": "doorbell",
  "a telephone ringing": `(?:tele)?phone (?:\\w+ ){0,2}(?:rings|ringing|ring)|ringing (?:tele)?phone`,
  "a telephone being dialled": "dials|diall?ing",
  "a coin dropping": `(?:feeds|drops|inserts)${NEAR}coins?`,
  "a gunshot": "gunshots?|gunfire|fires (?:at|again|twice|the|a|his|her)|opens fire|shots? rings? out|fires(?=\\W*$)",
  "an explosion": "explosions?|detonates",
  "breaking glass":
    `(?:glass|window|mirror|bottle)${NEAR}(?:shatters|smashes)|(?:shatters|smashes)${NEAR}(?:glass|window|mirror|bottle)`,
  "an engine":
    `(?:engine|motor)s? (?:\\w+ )?(?:starts?|revs?|idles?|idling|running)|(?:car|taxi|truck|bus|van|cab) (?:pulls|speeds|drives|races|rolls)`,
  "a ship's engine": "(?:ferry|ship|steamer)(?:, \\w+,)? (?:slides|crosses|pulls|sails|moves|leaves|steams)",
  "a passing train": "(?:speeding|passing|approaching) (?:\\w+ )?train|train (?:\\w+ )?(?:passes|arrives|pulls|roars)",
  "a siren": "sirens?",
  "a dog barking": `dogs?(?:['’]s)? (?:\\w+ )?bark\\w*`,
  "laughter": "laughs?|laughing|laughter|giggles|chuckles",
  "a scream": "screams?|screaming|shrieks?",
  "sobbing": "sobs?|sobbing|weeps|weeping",
  "hard breathing": "breathing|pants(?! (?:and|are|leg))(?<!(?:his|her|of|the) pants)|panting|out of breath",
  "a sigh": "sighs|sighing",
  "a gasp": "gasps",
  "coughing": "coughs|coughing",
  "a sneeze": "sneezes?|sneezing",
  "applause": "applause|applauds?|clapping",
  "a splash": "splash(?:es)?",
  "liquid being poured":
    "pours (?:a|the|some|himself|herself|him|her|two|coffee|tea|wine)|fills (?:a|the|his|her) (?:kettle|glass|cup)",
  "typing": "typing|types",
  "a match being struck": "(?:lights|strikes) (?:a|another) match",
  "a violin being played": `(?:plays?|playing|saws at|bows)${NEAR}(?:violin|fiddle)`,
  "a piano being played": `(?:plays?|playing)${NEAR}piano`,
  "a plane shaving wood": "planes (?:a|the)",
});

const NOISES =
  "(?:snap|click|creak|squeak|squeal|screech|rattle|clatter|clang|clank|bang|thud|rumble|roar|hum|buzz|beep|hiss|" +
  "whistle|howl|wail|blare|honk|chime|toll|tick|crackle|crunch|rustle|drip|echo|throb|whir|skid|scrape|tap|crash|ring|slam)";
/** "Two latches snap open": a thing, and the noise that it makes. */
const NOISY_THING = new RegExp(
  `(?:^|[,;] |\\b(?:as|and|then|while) )(?<clause>(?:an?|the|two|three|some|his|her|\\S+['’]s) (?:[\\p{L}-]+ ){0,2}?[\\p{L}-]+(?:s ${NOISES}| ${NOISES}e?s)\\b[^,;.!?]{0,30}?)(?= (?:and|as|but|while)\\b|[,;.!?]|$)`,
  "iu",
);
const NAMED_SOUND = new RegExp(
  "(?:^(?:sfx|fx|sound(?: effects?| fx)?) ?[:–—-]+ ?|\\bwe (?:\\w+ ){0,2}hear |\\bthe (?:\\w+ )?sounds? of )(?<sound>[^.;!?]+?)(?= (?:can be|is|are) heard|,| (?:and|as|but|until|interrupts|fades|comes)\\b| --|[.;!?]|$)|" +
    "(?:^|[,;] |\\b(?:then|and|as) )(?<heard>[^,;]+?) (?:can be|is|are) heard(?<doing> \\p{L}+ing\\b)?",
  "iu",
);
const ONLY_A_SOUND =
  /^(?:(?:then|now|suddenly|again),? )?(?:(?:sfx|fx|sound(?: effects?| fx)?) ?[:–—-]|the (?:\w+ )?sounds? of (?:(?! and )[^,])*$|[^,]* (?:can be|is|are) heard(?:(?! and )[^,])*$)/i;
/** What "we hear", with the words that lead into it, up to the next thing that is seen. */
const OVERHEARD =
  /(?:^(?:from|through|in|over|outside|off|behind|suddenly)\b[^,.]{0,30},? |[\s,;:.–—-]*(?:\b(?:and|(?:just )?as|until|when|but|then|now),? )*)\bwe (?:\w+ ){0,2}hear\b.*?(?: (?:as|while) (?!we\b)|$)/i;
const UNHEARD =
  /\b(?:no|not|never|without|stops?|stopped|photo(?:graph)?|picture|painting|like|as if|as though)\b[^,;]*|\w+n['’]t\b[^,;]*|"[^"]*"/gi;

export function bedsIn(sentence: string): string[] {
  return lookUp(BEDS, sentence);
}

/** The sounds that one sentence names or implies: each a phrase, or a sentence of its own where the script's words are kept. */
export function soundsIn(sentence: string): string[] {
  const known = lookUp(EVENTS, sentence);
  const heard = sentence.replace(UNHEARD, "");
  const { sound, heard: what, doing = "" } = NAMED_SOUND.exec(heard)?.groups ?? {};
  const named = (sound ?? (what && what + doing))?.replace(/^(?:then |and |now )?(?:the (?:\w+ )?sounds? of )?/i, "");
  if (named && !/\b(?:voices?|following|exchange|dialogue)\b/i.test(named)) {
    const said = lookUp(EVENTS, named + doing);
    return [lowered(named), ...known.filter((each) => !said.includes(each))];
  }
  const clause = NOISY_THING.exec(heard)?.groups?.clause;
  return clause && lookUp(EVENTS, clause).length === 0 ? [...known, `${capitalised(clause.trim())}.`] : known;
}

/** A sentence without what "we hear", which is for the soundscape. Empty if that was all of it. */
export function withoutOverheard(sentence: string): string {
  const found = /\bhear\b/i.test(sentence) && OVERHEARD.exec(sentence);
  if (!found) return sentence;
  const [before, after] = [sentence.slice(0, found.index), sentence.slice(found.index + found[0].length)];
  return withoutOverheard(before && after ? `${before} as ${after}` : after || (before && `${before}.`));
}

/** Such a sentence has nothing for the eye. */
export function isOnlySound(sentence: string): boolean {
  return ONLY_A_SOUND.test(sentence) && !/ (?:as|while) /.test(sentence);
}

function lookUp(sounds: Lexicon, sentence: string): string[] {
  const heard = sentence.replace(UNHEARD, "");
  return sounds.filter(([words]) => words.test(heard)).map(([, sound]) => sound);
}

function lowered(phrase: string): string {
  return phrase.trim().replace(/^(?:An?|The|Two|Three|Some|His|Her)\b/, (word) => word.toLowerCase());
}
