import { Buffer } from "node:buffer";

/** What lets the studio in at a protected host. */
export interface HostSignIn {
  /** As it was typed. Absent when `variable` is not set. */
  readonly secret?: string;
  /** The environment variable that it is read from, if it is not the one saved in the App settings. */
  readonly variable?: string;
}

/**
 * The Authorization header for a secret as people paste one: a token, `user:password`, or the header itself. Undefined
 * for what no header can hold, since `fetch` would quote that in its error.
 */
export function authorizationFor(typed: string): string | undefined {
  const text = typed.trim().replace(/^authorization:\s*/i, "");
  if (/\p{Cc}/u.test(text)) return undefined;
  const [, scheme, credential] = text.match(/^(bearer|basic) +([!-~]+)$/i) ?? [];
  if (scheme) return `${scheme.toLowerCase() === "basic" ? "Basic" : "Bearer"} ${credential}`;
  if (text.includes(":")) return `Basic ${Buffer.from(text).toString("base64")}`;
  return /^[!-~]+$/.test(text) ? `Bearer ${text}` : undefined;
}
