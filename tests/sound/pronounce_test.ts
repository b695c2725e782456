import { expect } from "expect";
import { breaths, type Lexicon, pronounce } from "../../media/speech/pronounce.ts";

const WORDS = new Map(Object.entries({
  the: "DH AH0",
  engine: "EH1 N JH AH0 N",
  go: "G OW1",
  to: "T UW1",
  me: "M IY1",
  no: "N OW1",
  good: "G UH1 D",
  god: "G AA1 D",
  live: "L AY1 V",
  renee: "R AH0 N EY1",
}));
const GUESSES: Record<string, string> = { live: "ɫɪv", Zorblax: "ˈzɔɹbɫəks" };
const LEXICON: Lexicon = {
  lookUp: (word) => WORDS.get(word),
  guess: (text) => (text.match(/[\w']+|\S/g) ?? []).map((word) => ({ word, phoneme: GUESSES[word] ?? "" })),
  isHomograph: (word) => word === "live",
};

Deno.test("dialogue is pronounced as it is said, however a script types it", () => {
  const said = {
    "Go to the engine.": "ɡˈO tə ði ˈɛnʤən.",
    "GO TO ME!": "ɡˈO tə mˈi!",
    "Noooo... goooood -- (quietly) “Renée”": "nˈO… ɡˈʊd— ɹənˈA",
    "Zorblax, live 😀": "zˈɔɹbləks, lˈɪv",
    "...": "",
    "(silence)": "",
  };
  for (const [text, sounds] of Object.entries(said)) expect([text, pronounce(text, LEXICON)]).toEqual([text, sounds]);
});

Deno.test("a long speech is divided at a sentence, else at a comma, else at a word, and loses nothing", () => {
  expect(breaths("aa bb. cc, dd ee ff gg hhhhhhhhhhhh", 10)).toEqual([
    "aa bb.",
    "cc,",
    "dd ee ff",
    "gg",
    "hhhhhhhhhh",
    "hh",
  ]);
});
