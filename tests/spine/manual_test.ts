// The manual's examples are the `second-unit call TOOL 'JSON'` lines of its sh blocks, and all are made on one film.

import { expect } from "expect";
import { existsSync, globSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { PACKAGE_ROOT } from "../../app/install/package_root.ts";
import { COMMANDS } from "../../core/commands/all_commands.ts";
import { textCard } from "../../media/image/mod.ts";
import { useTinyCanvas } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";

const PAGES = ["README.md", ...globSync("docs/*.md", { cwd: PACKAGE_ROOT }).sort()];
const CODE_BLOCK = /^```(\w*)\n(.*?)^```$/gms;

/** The pages whose examples are run, in an order in which a reader could send them. */
const STORY = [
  ["first-film", "agents", "comfyui", "script", "review", "checks", "cut"],
  ["coverage", "references", "performance-track", "rendering", "night-shift", "models"],
].flat().map((name) => `docs/${name}.md`);

/** Only their arguments are checked: they encode video or need the local models, and have tests of their own. */
const NOT_RUN = ["render_animatic", "export_edit_package", "promote_takes", "table_read", "import_take"];

const read = (page: string) => Deno.readTextFileSync(join(PACKAGE_ROOT, page));
const prose = (page: string) => read(page).replace(CODE_BLOCK, "");

function examplesOf(page: string, home = "~") {
  const shell = [...read(page).matchAll(CODE_BLOCK)].filter(([, language]) => language === "sh");
  return shell.flatMap(([, , code]) => [...code.matchAll(/second-unit call (\w+)(?: '([^']*)')?(.*)/g)])
    .map(([whole, tool, json = "{}", rest]) => {
      if (!/^( +#.*)?$/.test(rest)) throw new Error(`${page} has an example that cannot be read: ${whole}`);
      return { page, tool, args: JSON.parse(json.replaceAll('"~/', `"${home}/`)) };
    });
}

function anchorsOf(page: string) {
  return [...prose(page).matchAll(/^#+ (.*)$/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"));
}

Deno.test("every link in the manual leads to a file and a heading, and the README leads to every page", () => {
  const links = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? relative(PACKAGE_ROOT, join(PACKAGE_ROOT, dirname(page), path)) : page,
      anchor,
    }))
  );
  const broken = links.filter(({ target, anchor }) =>
    !existsSync(join(PACKAGE_ROOT, target)) || anchor && !anchorsOf(target).includes(anchor)
  );
  expect(broken).toEqual([]);

  const listed = links.filter(({ page }) => page === "README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual(["README.md"]);
});

Deno.test("every example in the manual fits the schema of a tool that an agent has", () => {
  const faults = PAGES.flatMap((page) => examplesOf(page)).flatMap((example) => {
    const command = COMMANDS.find(({ name, filmmakerOnly }) => name === example.tool && !filmmakerOnly);
    const fault = command ? command.input.safeParse(example.args).error?.message : "There is no such tool.";
    return fault ? [{ ...example, fault }] : [];
  });
  expect(faults).toEqual([]);
});

Deno.test("the manual's examples work, one after another, on the sample screenplay", async () => {
  await using studio = await startStudio({ project: false });
  const { folder, call } = studio;
  await Deno.mkdir(folder.join("Films"));
  await folder.write("Films/ferry.fountain", read("app/sample/the_last_ferry.fountain"));
  await folder.write("Films/ada.png", (await textCard({ width: 256, height: 256, text: "Ada", format: "png" })).bytes);
  for (const name of ["scene1", "theme"]) await folder.write(`Films/${name}.wav`, await phrases());

  for (const { page, tool, args } of STORY.flatMap((page) => examplesOf(page, folder.path))) {
    if (NOT_RUN.includes(tool)) continue;
    const { isError, content, structuredContent: result } = await studio.raw(tool, args);
    const hasFailed = isError || result?.refused?.length || tool === "wait_for_jobs" && result.outcome !== "finished";
    if (hasFailed) throw new Error(`In ${page}, ${tool} gave ${content[0].text}`);
    if (tool === "create_project") await useTinyCanvas(studio);
  }
  expect((await call("get_takes", { circled: true })).takes).toHaveLength(1);
});

/** Eight seconds of a tone that comes and goes, as speech does. */
async function phrases() {
  const source = "aevalsrc='0.3*sin(1400*t)*lt(mod(t,2.5),1.8)':d=8";
  const args = ["-v", "error", "-f", "lavfi", "-i", source, "-f", "wav", "-"];
  return (await new Deno.Command("ffmpeg", { args }).output()).stdout;
}
