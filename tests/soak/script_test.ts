import {
  damagedDocumentsChangeNothing,
  damagedFilesAreReadOrRefused,
  revisionsArriveAtTheDraft,
  takesReturnWithTheirDraft,
  undoRestoresEveryRead,
} from "../script/properties.ts";

const ROUNDS = Number(Deno.env.get("SOAK_ROUNDS") ?? 1);

Deno.test("the screenplay readers survive a long run of damaged files", () =>
  damagedFilesAreReadOrRefused({ seed: ROUNDS + 1, numRuns: ROUNDS * 5000 }));

Deno.test("a long run of damaged Word, Highland and PDF files changes nothing", async () => {
  await damagedDocumentsChangeNothing("zip", { seed: ROUNDS + 1, numRuns: ROUNDS * 500 });
  await damagedDocumentsChangeNothing("pdf", { seed: ROUNDS + 1, numRuns: ROUNDS * 60 });
});

Deno.test("undo restores every read over a long run of script and Entity edits", () =>
  undoRestoresEveryRead({ seed: ROUNDS + 1, numRuns: ROUNDS * 50 }));

Deno.test("a long run of revisions keeps the film reading as the last draft does", () =>
  revisionsArriveAtTheDraft({ seed: ROUNDS + 1, numRuns: ROUNDS * 100 }));

Deno.test("Takes come back with their draft over a long run of edits and undos", () =>
  takesReturnWithTheirDraft({ seed: ROUNDS + 1, numRuns: ROUNDS * 100 }));
