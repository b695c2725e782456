/** A call that can be sent as it is, but for any text in ‹angle marks›, which the caller supplies. */
export interface ReadyCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

/** Somewhere in the window. Records are named by id or by label. */
export type Place =
  | { readonly screen: "start" | "overview" | "queue" }
  | { readonly screen: "script"; readonly scene?: string; readonly line?: string }
  | { readonly screen: "references"; readonly entity?: string; readonly set?: string; readonly tile?: string }
  | {
    readonly screen: "shots";
    readonly shot?: string;
    readonly setup?: string;
    readonly scene?: string;
    readonly open?: "reconcile";
  }
  | { readonly screen: "dailies"; readonly take?: string; readonly shot?: string; readonly scene?: string }
  | { readonly screen: "cut"; readonly scene?: string }
  | {
    readonly screen: "settings";
    readonly tab: "project" | "profiles" | "hosts" | "agents" | "storage";
    readonly profile?: string;
  };

/** The fix as the window offers it: a button that makes a call, or a link to where the filmmaker can put it right. */
export type Remedy =
  | { readonly label: string; readonly call: ReadyCall }
  | { readonly label: string; readonly place: Place };
