import { StudioError } from "../model/studio_error.ts";

/** A host's address as people type or paste it, made into a base URL with no trailing slash. */
export function hostAddress(typed: string): string {
  const text = typed.trim();
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  // The address is stored with each Job and shown in messages, so this refusal does not repeat it.
  if (url ? url.username || url.password || url.search : /[@?]/.test(text)) {
    throw new StudioError(
      "invalid_input",
      "A host's address cannot hold a password or a query. Reach a protected ComfyUI through an SSH tunnel or a VPN.",
    );
  }
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new StudioError("invalid_input", `"${typed}" is not a host's address. Write it like http://127.0.0.1:8188.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}
