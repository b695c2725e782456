// Every notice that any test brings about is also read as the window would show it, and its fixes are checked against
// the commands. So the whole suite tests the window's wording, not only the tests that open a browser.

import { z } from "zod";
import { COMMANDS } from "../../core/commands/all_commands.ts";
import type { ReadyCall } from "../../notices/fix.ts";
import { Notice, type Words } from "../../notices/notice.ts";

const ID_KINDS = "scene line lighting character look wardrobe location folder prop set tile version sheet lock atlas " +
  "panel setup shot keyframe take rendition note job sound title";

const schemas = COMMANDS.map(({ input }) =>
  JSON.stringify(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }))
);
const names = new Set([
  ...COMMANDS.map(({ name }) => name),
  ...schemas.flatMap((schema) => [...schema.matchAll(/"(\w+)":\{/g)].map(([, name]) => name)),
]);

/** A tool's or argument's name that is no plain word, a raw id, or the mark of a blank to fill in. None inside a file name. */
export const AGENT_WORDS = new RegExp(
  `(?<![\\w/\\\\.-])(${[...names].filter((name) => name.includes("_")).join("|")}|(${
    ID_KINDS.replaceAll(" ", "|")
  })_(\\w+_)?\\d+)(?![\\w/\\\\-]|\\.\\w)|‹|\\[object Object\\]|\\w\\[\\d+\\]\\.`,
);

let readsWording = true;

/** For a test that types ids and tool names as text, which a notice rightly says back. Fixes are still checked. */
export function expectEchoes(): void {
  readsWording = false;
}

const problems = new Set<string>();
const checked = new WeakSet<Words>();

function callProblem({ tool, arguments: args }: ReadyCall, mustBeWhole: boolean): string | undefined {
  const command = COMMANDS.find(({ name }) => name === tool);
  if (!command) return `there is no command ${tool}`;
  if (JSON.stringify(args).includes("‹")) return mustBeWhole ? `its button would send ${tool} a blank` : undefined;
  const { error } = command.input.safeParse(args);
  return error && `${tool} would refuse its arguments: ${z.prettifyError(error)}`;
}

function check(notice: Notice): void {
  const { code, text, fix, remedy, message } = notice;
  const found = [
    readsWording && AGENT_WORDS.test(`${text} ${remedy?.label ?? ""}`) && `the window would say "${text}"`,
    message.includes("[object Object]") && `an agent would read "${message}"`,
    fix && callProblem(fix, false),
    remedy && "call" in remedy && callProblem(remedy.call, true),
  ];
  for (const problem of found) if (problem) problems.add(`Notice ${code}: ${problem}`);
}

const wordsOf = Object.getOwnPropertyDescriptor(Notice.prototype, "words")!.get!;
Object.defineProperty(Notice.prototype, "words", {
  get(this: Notice): Words {
    const words = wordsOf.call(this);
    if (!checked.has(words)) {
      checked.add(words);
      check(this);
    }
    return words;
  },
});

/** Throws, when disposed, if a notice has been unfit for the window or has had a fix that cannot be carried out. */
export function watchNotices(): Disposable {
  return {
    [Symbol.dispose]() {
      const found = [...problems];
      problems.clear();
      if (found.length > 0) throw new Error(found.join("\n"));
    },
  };
}
