import { expect } from "expect";
import { backwardImports, importCycles } from "../../scripts/import_rules.ts";

Deno.test("the import check refuses an import upwards, sideways or from outside the source", () => {
  const graph = new Map([
    ["core/film/a.ts", ["core/model/b.ts", "core/film/c.ts", "core/store/d.ts", "comfy/e.ts", "tests/f.ts"]],
    ["mcp/g.ts", ["core/commands/h.ts", "ui/i.ts"]],
  ]);

  expect(backwardImports(graph)).toEqual([
    "core/film/a.ts may not import core/store/d.ts",
    "core/film/a.ts may not import comfy/e.ts",
    "core/film/a.ts may not import tests/f.ts",
    "mcp/g.ts may not import ui/i.ts",
  ]);
});

Deno.test("the import check finds a cycle, and takes a shared import for none", () => {
  expect(importCycles(new Map([["a", ["b", "c"]], ["b", ["d"]], ["c", ["d"]]]))).toEqual([]);
  expect(importCycles(new Map([["a", ["b"]], ["b", ["c"]], ["c", ["b"]]]))).toEqual(["cycle: b → c → b"]);
});
