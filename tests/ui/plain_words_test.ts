import { expect } from "expect";
import { plainWords } from "../../ui/client/parts/plain_words.ts";
import { Uploads } from "../../ui/server/uploads.ts";

Deno.test("a refusal names a dropped file as it was dropped, without the folder that the studio kept it in", async () => {
  await using uploads = new Uploads();
  const path = await uploads.receive("Ada 2.png", new Request("http://localhost", { method: "POST", body: "x" }));
  const onWindows = String.raw`C:\Users\Ada Byron\AppData\Local\Temp\second-unit-work-70a1\Ada 2.png`;
  for (const kept of [path, onWindows]) expect(plainWords(`${kept} is damaged.`)).toBe("Ada 2.png is damaged.");
  expect(plainWords("/films/ferry/Ada.png is missing.")).toBe("/films/ferry/Ada.png is missing.");
});
