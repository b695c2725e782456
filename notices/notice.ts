import type { Mend, ReadyCall, Remedy } from "./fix.ts";

/**
 * What is said for one code. `agent` may name tools, arguments and ids. `window` is for a filmmaker and names none of
 * them. `both` is a sentence that suits either.
 */
export type Words =
  & ({ readonly agent: string; readonly window: string } | { readonly both: string })
  & Mend;

/** A notice as the window gets it. */
export interface ShownNotice {
  readonly code: string;
  readonly text: string;
  readonly remedy?: Remedy;
  /** The command that puts it right. */
  readonly mended_by?: string;
}

/**
 * A refusal, warning, hold or check: a code and its facts, worded only when it is read. Put one anywhere in a command's
 * result. An agent gets its `message` in that place, and the window a `ShownNotice`.
 */
export class Notice<Code extends string = string, Facts = unknown> {
  readonly #word: () => Words;
  #words?: Words;

  constructor(readonly code: Code, readonly facts: Facts, word: () => Words) {
    this.#word = word;
  }

  get words(): Words {
    return this.#words ??= this.#word();
  }

  /** The agent's wording. */
  get message(): string {
    const { words } = this;
    return "both" in words ? words.both : words.agent;
  }

  /** The window's wording. */
  get text(): string {
    const { words } = this;
    return "both" in words ? words.both : words.window;
  }

  get fix(): ReadyCall | undefined {
    return this.words.fix;
  }

  get remedy(): Remedy | undefined {
    return this.words.remedy;
  }

  toJSON(): string {
    return this.message;
  }
}

type Wordings = Readonly<Record<string, (facts: never) => Words>>;

/** For each code, the function that makes its notice from its facts. */
export type Notices<Table extends Wordings> = {
  readonly [Code in keyof Table & string]: (
    ...facts: Parameters<Table[Code]>
  ) => Notice<Code, Parameters<Table[Code]>[0]>;
};

/** An area's notices, from a function for each code that words its facts. A released code never changes. */
export function defineNotices<Table extends Wordings>(table: Table): Notices<Table> {
  const makers = Object.entries(table).map(([code, word]) => [
    code,
    (facts: never) => new Notice(code, facts, () => word(facts)),
  ]);
  return Object.fromEntries(makers);
}

/** Words that hold another notice's, each reader getting their own, and that keep its fix. */
export function quoting(quoted: Notice, word: (said: string) => string): Words {
  return { agent: word(quoted.message), window: word(quoted.text), fix: quoted.fix, remedy: quoted.remedy };
}

/** For results that give agents the code and the fix beside the message. */
export interface DetailedNotice {
  readonly code: string;
  readonly message: Notice;
  readonly fix?: ReadyCall;
}

export function detailed(notice: Notice): DetailedNotice {
  return { code: notice.code, message: notice, fix: notice.fix };
}

/** Each thing said once, in the order that it was first said. */
export function distinct(notices: readonly Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [notice.message, notice])).values()];
}
