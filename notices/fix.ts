/** A call that can be sent as it is, but for any text in ‹angle marks›, which the caller supplies. */
export interface ReadyCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

/** Somewhere in the window. Records are named by id or by label. */
export type Place =
  | { readonly screen: "overview" | "queue" }
  /** `restore` is the folder of a Project whose backups are to be offered. */
  | { readonly screen: "start"; readonly restore?: string }
  | { readonly screen: "script"; readonly scene?: string; readonly line?: string }
  | { readonly screen: "references"; readonly entity?: string; readonly set?: string; readonly tile?: string }
  | {
    readonly screen: "shots";
    readonly shot?: string;
    readonly setup?: string;
    readonly scene?: string;
    readonly open?: "reconcile";
  }
  | {
    readonly screen: "dailies";
    readonly take?: string;
    readonly shot?: string;
    readonly scene?: string;
    readonly only?: "doubtful";
  }
  | { readonly screen: "cut"; readonly scene?: string }
  | {
    readonly screen: "settings";
    readonly tab: "project" | "profiles" | "hosts" | "agents" | "storage" | "models";
    readonly profile?: string;
  };

/** The fix as the window offers it: a button that makes a call, or a link to where the filmmaker can put it right. */
export type Remedy =
  | { readonly label: string; readonly call: ReadyCall }
  | { readonly label: string; readonly place: Place };

/** What puts a notice right: the call for an agent, and what the window offers. */
export interface Mend {
  readonly fix?: ReadyCall;
  readonly remedy?: Remedy;
}

/** One call that mends it for either reader. In the window it is a button with this label. */
export function mendedBy(label: string, tool: string, args: ReadyCall["arguments"]): Required<Mend> {
  const call = { tool, arguments: args };
  return { fix: call, remedy: { label, call } };
}
