import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startCutStudio } from "./cut_studio.ts";
import { clickTrack } from "./numbered_footage.ts";

const frames = (seconds: number): number => Math.round(seconds * 24);
const timed = (items: Json[] = [], name: string): string[] =>
  items.map((each) => `${each[name]} ${frames(each.start)}+${frames(each.seconds)}`);

Deno.test("the Cut is trimmed, titled, dissolved and scored by hand, and each change is one undo step", async (test) => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  const { call, lines } = studio;
  const animatic = (scene = "1"): Promise<Json> => call("get_animatic", { scene });
  const picture = async (scene = "1"): Promise<string[]> =>
    (await animatic(scene)).stretches.map((each: Json) =>
      `${each.take_label ?? each.title_card ?? "gap"} ${frames(each.in ?? 0)}+${frames(each.seconds)}`
    );
  const plain = ["1A-1 0+24", "1B-1 0+24", "1C-1 24+24", "1A-1 72+48"];
  const step = (name: string, steps: () => Promise<number>): Promise<boolean> =>
    test.step(name, async () => {
      const before = await animatic();
      for (let left = await steps(); left > 0; left--) await call("undo");
      expect(await animatic()).toEqual(before);
    });
  expect(await picture()).toEqual(plain);

  await step("a trim ripples, and stops at the end of the Take", async () => {
    const trims = [{ line: lines[2], head: -4, tail: 6 }, { line: lines[4], tail: -30 }];
    const { warnings } = await call("set_cut", { trims });
    expect(await picture()).toEqual(["1A-1 0+24", "1B-1 0+24", "1C-1 20+22", "1A-1 72+60"]);
    expect(warnings).toEqual([expect.stringContaining("moved by 12 frames and not 30")]);
    expect((await animatic()).trims).toEqual(trims);
    const refused = await studio.fail("set_cut", { trims: [{ line: lines[4], head: 2 }] });
    expect(refused.message).toContain(`Its stretch starts with ${lines[3]}`);
    return 1;
  });

  await step("sound leads or trails a cut, also into the next Scene, and the film keeps its length", async () => {
    const trims = [{ line: lines[1], sound_lead: 6 }, { line: lines[2], sound_lead: -5 }, {
      line: lines[5],
      sound_lead: 8,
    }];
    await call("set_cut", { trims });
    expect(await picture()).toEqual(["1A-1 0+30", "1B-1 6+13", "1C-1 19+29", "1A-1 72+48"]);
    expect((await animatic()).stretches[2].sound.take_label).toBe("1B-1");
    expect(await picture("2")).toEqual(["1A-1 120+8", "gap 0+16"]);
    return 1;
  });

  await step("a cutaway starts where it is told", async () => {
    const cutaway = { shot: "1C.1", line: lines[1], offset: 0.25, seconds: 0.5, in: 2 };
    await call("set_cut", { cutaways: [cutaway] });
    expect((await picture())[2]).toBe("1C-1 48+12");
    expect((await animatic()).cutaways).toEqual([cutaway]);
    expect((await studio.fail("set_cut", { cutaways: [{ ...cutaway, in: 3.25 }] })).message).toContain(
      "runs past the end",
    );
    return 1;
  });

  await step("a dissolve takes the handles that there are, and says when it is shortened", async () => {
    const transitions = [
      { at: lines[1], kind: "dissolve", seconds: 0.25 },
      { at: lines[3], kind: "dissolve", seconds: 0.5 },
      { at: "2", kind: "dissolve", seconds: 3 },
      { at: "1", kind: "fade", seconds: 0.25 },
    ];
    const { warnings } = await call("set_cut", { transitions });
    // 1B-1 has no frames before its Line, so its dissolve starts on the cut.
    expect(timed((await animatic()).transitions, "kind"))
      .toEqual(["fade_in 0+6", "dissolve 24+6", "dissolve 66+12", "dissolve 108+24"]);
    expect(timed((await animatic("2")).transitions, "kind")).toEqual(["dissolve -12+24"]);
    expect(warnings).toEqual([expect.stringContaining("lasts 1 s and not 3 s")]);
    expect(await picture()).toEqual(plain);

    await call("set_cut", { transitions: [{ at: "1", edge: "end", kind: "fade" }] });
    expect(timed((await animatic()).transitions, "kind").at(-1)).toBe("fade_out 96+24");
    expect((await studio.fail("set_cut", { transitions: [{ at: "1", kind: "dissolve" }] })).message).toContain(
      "Use a fade",
    );
    return 2;
  });

  await step("a card makes room for itself, and a super lies over the picture", async () => {
    const titles = [{ at: lines[4], text: "Later", place: "card", seconds: 2 }, {
      at: "1",
      text: "東京",
      offset: 0.5,
      seconds: 1,
    }];
    await call("set_cut", { titles });
    expect(await picture()).toEqual([...plain.slice(0, 3), "1A-1 72+24", "Later 0+48", "1A-1 96+24"]);
    expect(timed((await animatic()).titles, "text")).toEqual(["東京 12+24", "Later 96+48"]);
    expect((await call("get_script", {})).scenes[0].seconds).toBe(7);
    await call("set_cut", { titles: [{ at: lines[4], remove: true }] });
    expect(await picture()).toEqual(plain);
    return 2;
  });

  await step("a sound starts with its Line, runs into the next Scene, and moves when the film is recut", async () => {
    const path = await studio.folder.write("My score.wav", clickTrack(240, (frame) => frame % 4 === 0));
    const sound = await call("add_sound", { path, track: "music", line: lines[3], in: 1 });
    expect(sound).toMatchObject({ name: "My score.wav", duck: true, heard: { start: 3, seconds: 3 } });
    expect(timed((await animatic("2")).sounds, "track")).toEqual(["music -48+72"]);
    await call("set_cut", { trims: [{ line: lines[0], tail: 12 }] });
    const moved = await call("update_sound", { sound: "my score.wav", until: "1", track: "ambience" });
    expect(moved.heard).toEqual({ start: 2.5, seconds: 2 });
    expect((await studio.fail("update_sound", { sound: sound.id, in: 10 })).message).toContain("runs 10 s");
    const notSound = await studio.folder.write("notes.wav", "Not a sound.");
    expect((await studio.fail("add_sound", { path: notSound, track: "music", scene: "1" })).kind).toBe("invalid_input");
    await call("update_sound", { sound: sound.id, remove: true });
    expect((await call("get_animatic", {})).sounds).toBeUndefined();
    return 4;
  });

  await step("a sound that ends with a Line ends with its second half once it is split", async () => {
    const path = await studio.folder.write("Sting.wav", clickTrack(240, (frame) => frame % 4 === 0));
    const sound = await call("add_sound", { path, track: "music", line: lines[0], until: lines[3] });
    const halves = (await call("update_lines", { lines: [{ line: lines[3], split_at: "ticks" }] })).lines;
    expect((await call("update_sound", { sound: sound.id, level_db: -3 })).until).toBe(halves[1].id);
    return 3;
  });

  await test.step("a Line plays a Take of its own, which counts as in the Cut until it is marked NG", async () => {
    await studio.shoot("1A.1");
    await call("set_cut", { assign: [{ take: "1A-1", lines: [lines[3]] }] });
    expect((await picture()).slice(3)).toEqual(["1A-1 72+24", "1A-2 96+24"]);
    expect((await animatic()).assigned).toEqual([{ shot: "1A.1", take: "1A-1", lines: [lines[3]] }]);
    expect((await call("promote_takes", { in_cut: true, dry_run: true })).takes.join()).toContain("1A-1");
    await call("mark_takes", { takes: ["1A-1"], ng: true });
    expect((await picture()).at(-1)).toBe("1A-2 72+48");
  });
});
