import { StudioError } from "../model/studio_error.ts";
import { studioNotices } from "./studio_notices.ts";

/** A host's address as people type or paste it, made into a base URL with no trailing slash. */
export function hostAddress(typed: string): string {
  const text = typed.trim();
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  // The address is stored with each Job and shown in messages, so this refusal does not repeat it.
  if (url ? url.username || url.password || url.search : /[@?]/.test(text)) {
    throw new StudioError("invalid_input", studioNotices.host_address_secret());
  }
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new StudioError("invalid_input", studioNotices.not_a_host_address({ typed }));
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** Whether two addresses lead to one server, as far as can be told without asking it. */
export function isSameHost(a: string, b: string): boolean {
  const plain = (url: string): string => url.replace(/\/\/(localhost|\[::1\]|0\.0\.0\.0)(?=[:/]|$)/, "//127.0.0.1");
  return plain(a) === plain(b);
}
