import { expect } from "expect";
import * as fc from "fast-check";
import { emptyFilm, type Film, type WritableFilm } from "../../core/model/film.ts";
import { memoized } from "../../core/model/memo.ts";

type Rule = (film: Film, key: number) => unknown;

function putFolder(film: WritableFilm, number: number, name: string, parent?: number): void {
  const id = `folder_${number}` as const;
  film.location_folders.set(id, { id, name, folder_id: parent === undefined ? undefined : `folder_${parent}` });
}

/** One rule for each way of reading a table, and two that read through others. */
function rules(wrap: (rule: Rule) => Rule): Rule[] {
  const name = wrap((film, key) => film.location_folders.require(`folder_${key}`).name);
  const children = wrap((film, key) => film.location_folders.by("folder_id", `folder_${key}`));
  const nameIfAny = wrap((film, key) => {
    try {
      return name(film, key);
    } catch {
      return "none";
    }
  });
  return [
    children,
    nameIfAny,
    wrap((film, key) => nameIfAny(film, key) === "a" ? children(film, key) : nameIfAny(film, key + 1)),
    wrap((film) => film.location_folders.size),
    wrap((film) => film.location_folders.all()),
  ];
}

Deno.test("a memoized rule answers as the plain one does, whatever changes between", () => {
  const small = fc.nat(3);
  const step = fc.record({
    number: small,
    name: fc.constantFrom("a", "b", undefined),
    parent: fc.option(small, { nil: undefined }),
    reads: fc.array(fc.tuple(fc.nat(4), small), { maxLength: 4 }),
  });
  const property = fc.property(fc.array(step, { size: "medium" }), (steps) => {
    const [film, plain, remembered] = [emptyFilm(), rules((rule) => rule), rules(memoized)];
    for (const { number, name, parent, reads } of steps) {
      if (name) putFolder(film, number, name, parent);
      else film.location_folders.set(`folder_${number}`, undefined);
      for (const [rule, key] of reads) expect(remembered[rule](film, key)).toEqual(plain[rule](film, key));
    }
  });
  fc.assert(property, { seed: 1 });
});

Deno.test("a change works out again only the answers that read it", () => {
  const film = emptyFilm();
  const workedOut: number[] = [];
  const children = memoized((film, key: number) => {
    workedOut.push(key);
    return film.location_folders.by("folder_id", `folder_${key}`).length;
  });
  const total = memoized((film) => children(film, 1) + children(film, 2));
  expect(total(film)).toBe(0);

  putFolder(film, 3, "Docks", 2);
  expect(total(film)).toBe(1);
  putFolder(film, 4, "Elsewhere");
  expect(total(film)).toBe(1);
  expect(workedOut).toEqual([1, 2, 2]);
});
