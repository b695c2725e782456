const SECRET_KEY = "secret";

/** The link hands the secret over in its fragment. Storage is per origin, so no other port can read it. */
function takeSecretFromLink(): boolean {
  const given = new URLSearchParams(location.hash.slice(1)).get(SECRET_KEY);
  if (!given) return false;
  localStorage.setItem(SECRET_KEY, given);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

takeSecretFromLink();
addEventListener("hashchange", () => takeSecretFromLink() && location.reload());

export function post(path: string, body?: BodyInit, signal?: AbortSignal): Promise<Response> {
  return fetch(path, {
    method: "POST",
    body,
    signal,
    headers: { authorization: `Bearer ${localStorage.getItem(SECRET_KEY)}`, notices: "window" },
  });
}

/** Each line of a streamed response, parsed. */
export async function* jsonLines<Line>(response: Response): AsyncGenerator<Line> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}
