import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { allowedArguments } from "./allowed_calls.ts";
import { readFixture, storedReleases } from "./release.ts";
import { type Acceptance, type Answered, brokenFields, sendAllowedCalls, sendTour } from "./replay.ts";

/** What a release gave wrongly. The stored Project has no `exports/`, and 1.0.0 named a package there all the same. */
const CORRECTED = ["1.0.0 2 get_status.last_package is gone"];

for (const version of storedReleases()) {
  const tools: Json[] = readFixture(version, "tools.json");

  Deno.test(`every argument, choice, bound and null that ${version} accepted is accepted, with the same defaults`, async () => {
    const released: Acceptance[] = readFixture(version, "accepted.json");
    const today = await sendAllowedCalls(tools);

    const newlyRefused = today.flatMap(({ tool, refused }, index) =>
      refused.filter((call) => !released[index].refused.includes(call))
        .map((call) => `${tool} ${JSON.stringify(allowedArguments(tools[index].inputSchema)[call])}`)
    );
    expect(newlyRefused).toEqual([]);
    expect(today).toMatchObject(released.map(({ tool, filled }) => ({ tool, filled })));
  });

  Deno.test(`a day's calls to every tool of ${version} go through, and their results keep each field and its type`, async () => {
    const released: Answered[] = readFixture(version, "tour.json");
    const today = await sendTour(version, released);

    expect(new Set(released.map(({ tool }) => tool))).toEqual(new Set(tools.map(({ name }) => name)));
    const broken = released.flatMap(({ tool, shape }, index) =>
      brokenFields(shape, today[index].shape, `${version} ${index} ${tool}`)
    );
    expect(broken.filter((field) => !CORRECTED.includes(field))).toEqual([]);
  });
}

Deno.test("a result that loses or retypes a field is found out, and one that gains a field is not", () => {
  const was = { id: "string", takes: [{ seed: "number" }] };

  expect(brokenFields(was, { ...was, more: "string" }, "result")).toEqual([]);
  expect(brokenFields(was, { takes: [{ seed: "string" }] }, "result")).toEqual([
    "result.id is gone",
    'result.takes.0.seed was "number" and is "string"',
  ]);
});
