import {
  damagedDocumentsChangeNothing,
  damagedFilesAreReadOrRefused,
  revisionsArriveAtTheDraft,
  takesReturnWithTheirDraft,
  undoRestoresEveryRead,
} from "./properties.ts";

Deno.test("a damaged screenplay is read or refused, and never crashes a reader", () =>
  damagedFilesAreReadOrRefused({ seed: 1, numRuns: 400 }));

Deno.test("a damaged Word, Highland or PDF file gives a clear error and changes nothing", async () => {
  await damagedDocumentsChangeNothing("zip", { seed: 1, numRuns: 40 });
  await damagedDocumentsChangeNothing("pdf", { seed: 1, numRuns: 5 });
});

Deno.test("any sequence of script and Entity edits, undone, restores the earlier reads exactly", () =>
  undoRestoresEveryRead({ seed: 1, numRuns: 12 }));

Deno.test("any run of revisions leaves the film reading as the last draft does", () =>
  revisionsArriveAtTheDraft({ seed: 1, numRuns: 25 }));

Deno.test("Takes come back with their draft after any edits and undos", () =>
  takesReturnWithTheirDraft({ seed: 1, numRuns: 15 }));
