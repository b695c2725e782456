export const FEATURE_SCENES = 200;

/** In every Scene, so that a new lock of her Look touches them all. */
export const LEAD = "ADA";

const PASSAGES_A_SCENE = 13;
const SYLLABLES = ["BA", "DO", "FI", "GU", "KE", "LO", "MI", "NA", "RU", "TE"];
const WORDS = ("the a and to of you it we never always door river money night letter brother train window wait run " +
  "knows left said took cold late again here nothing someone tomorrow").split(" ");

/**
 * A made-up screenplay, the same every time: three people a Scene, uneven speeches, some action and a camera slug. A
 * feature has some 40 Characters and 50 Locations. With `revised`, every twentieth passage has another ending.
 */
export function screenplay(scenes: number, { revised = false } = {}): string {
  let state = 1;
  const below = (bound: number): number => (state = state * 48_271 % 2_147_483_647) % bound;
  const words = (most: number): string =>
    Array.from({ length: 2 + below(most) }, () => WORDS[below(WORDS.length)]).join(" ");
  const share = (scenesEach: number): number => below(Math.ceil(scenes / scenesEach));

  return Array.from({ length: scenes }, (_, scene) => {
    const cast = [LEAD, madeUpName(2 * share(10)), madeUpName(2 * share(10) + 1)];
    const heading = `INT. CABIN ${share(4) + 1} - ${below(2) ? "DAY" : "NIGHT"}`;
    const passages = Array.from({ length: PASSAGES_A_SCENE }, (_, index) => {
      const name = index === 1 ? LEAD : cast[below(cast.length)];
      if (index === 6) return `CLOSE SHOT -- ${name}`;
      const passage = index % 4 === 0 ? `${name} sees ${words(14)}.` : `${name}\nSo ${words(20)}.`;
      return revised && (scene * PASSAGES_A_SCENE + index) % 20 === 0 ? `${passage} Or not.` : passage;
    });
    return [heading, ...passages].join("\n\n");
  }).join("\n\n");
}

function madeUpName(number: number): string {
  return [...String(number).padStart(3, "0")].map((digit) => SYLLABLES[Number(digit)]).join("");
}
