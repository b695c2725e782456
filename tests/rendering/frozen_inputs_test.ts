import { expect } from "expect";
import { checkInputs } from "../../core/render/inputs/check_inputs.ts";
import { startRig } from "./rig.ts";

Deno.test("frozen inputs that were changed on disk are never rendered, and freezing them again mends them", async () => {
  await using rig = await startRig();
  await rig.control("pause");
  const [job] = await rig.queue();
  const { film, media } = rig.app.studio.requireProduction().project;
  const path = media.path(film.takes.all()[0].inputs);
  const written = await Deno.readTextFile(path);
  await Deno.writeTextFile(path, written.replace("You came back", "You came buck"));

  await rig.control("resume");
  await rig.wait([job]);
  expect(await rig.job(job)).toMatchObject({ state: "failed" });
  expect(rig.host.jobs).toEqual([]);
  expect((await rig.fail("retry_takes", { takes: ["1A-1"] })).message).toContain("reroll_takes");

  await rig.call("reroll_takes", { takes: ["1A-1"] });
  expect(await Deno.readTextFile(path)).toBe(written);

  const frozen = JSON.parse(written);
  expect(checkInputs({ ...frozen, version: undefined })).toMatchObject({ prompt: frozen.prompt });
  expect(checkInputs({ version: frozen.version + 1 })).toBe("newer");
  for (const wrong of [null, [], { ...frozen, canvases: {} }, { ...frozen, files: ["media/../../other.png"] }]) {
    expect(checkInputs(wrong)).toBe("damaged");
  }
});
