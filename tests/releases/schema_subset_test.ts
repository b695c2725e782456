import { expect } from "expect";
import { z } from "zod";
import type { Json } from "../support/mcp_client.ts";
import { narrowings } from "./schema_subset.ts";

const closed = (properties: object, required: string[] = []): object => (
  { type: "object", properties, required, additionalProperties: false }
);
const [text, whole] = [{ type: "string" }, { type: "integer" }];

/** Each second schema allows all that the first does and more, and this is the complaint when going back. */
const WIDENINGS: [object, object, string][] = [
  [closed({ a: text }), closed({ a: text, b: text }), "arguments.b is no longer allowed"],
  [closed({ a: text }, ["a"]), closed({ a: text }), "arguments.a is now required"],
  [closed({}), { type: "object" }, "arguments.* is no longer allowed"],
  [whole, { type: "number" }, "arguments no longer takes number"],
  [text, { type: ["string", "null"] }, "arguments no longer takes null"],
  [text, { anyOf: [whole, text] }, "arguments no longer takes integer"],
  [{ ...text, enum: ["a"] }, { ...text, enum: ["a", "b"] }, "arguments no longer takes b"],
  [{ ...text, enum: ["a"] }, text, "arguments now takes only a"],
  [{ ...whole, maximum: 5 }, { ...whole, maximum: 6 }, "arguments: maximum went from 6 to 5"],
  [{ ...whole, minimum: 0 }, whole, "arguments: minimum went from undefined to 0"],
  [{ ...text, pattern: "^a" }, text, "arguments: pattern went from undefined to ^a"],
  [
    { type: "array", items: closed({ a: text }) },
    { type: "array", items: closed({ a: text, b: text }) },
    "arguments[].b is no longer allowed",
  ],
];

Deno.test("a wider schema passes, and a narrower one is named with its place", () => {
  for (const [narrow, wide, complaint] of WIDENINGS) {
    expect([narrowings(narrow, narrow), narrowings(narrow, wide)]).toEqual([[], []]);
    expect(narrowings(wide, narrow)).toEqual([complaint]);
  }
});

Deno.test("new wording passes, and a new default does not", () => {
  expect(narrowings({ ...text, description: "Old" }, { ...text, description: "New" })).toEqual([]);
  expect(narrowings({ ...whole, default: 1 }, { ...whole, default: 2 })).toEqual([
    "arguments: default went from 1 to 2",
  ]);
});

Deno.test("when the check passes, a validator finds no value that only the old schema allows", () => {
  const leaves = [
    text,
    whole,
    { type: "number" },
    { ...whole, minimum: 1 },
    { ...whole, maximum: 1 },
    {
      ...text,
      enum: ["a"],
    },
    { type: ["string", "null"] },
    { anyOf: [whole, text] },
  ];
  const schemas: Json[] = leaves.flatMap((leaf) => [
    leaf,
    { type: "array", items: leaf },
    { type: "array", items: leaf, maxItems: 1 },
    closed({ a: leaf }),
    closed({ a: leaf, b: text }, ["a"]),
  ]);
  const values = [null, "a", "b", 0, 1, 2, 0.5].flatMap((a) => [a, [a], [a, a], { a }, { a, b: "b" }, {}]);
  const allowed = schemas.map((schema) => z.fromJSONSchema(schema)).map((parser) =>
    values.filter((value) => parser.safeParse(value).success)
  );
  const pairs = schemas.flatMap((was, old) =>
    schemas.flatMap((now, today) => old !== today && narrowings(was, now).length === 0 ? [[old, today]] : [])
  );
  expect(pairs.length).toBeGreaterThan(50);
  for (const [old, today] of pairs) expect(allowed[today]).toEqual(expect.arrayContaining(allowed[old]));
});
