/** A server on this machine. */
export function serve(answer: (request: Request) => Response | Promise<Response>) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, answer);
  return { url: `http://127.0.0.1:${server.addr.port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** A rented host's proxy, which lets in only what has the Authorization header that it `wants`. */
export function startGate(target: string, wants: string) {
  const state = { wants, admitted: new Set<string>() };
  const server = serve(async (request) => {
    const { pathname, search } = new URL(request.url);
    const given = request.headers.get("authorization");
    // Like a careless proxy, it repeats what it was given.
    if (given !== state.wants) return new Response(`Not allowed: ${given}`, { status: 401 });
    state.admitted.add(pathname);
    if (pathname === "/ws") return Deno.upgradeWebSocket(request).response;
    const { method, headers } = request;
    return await fetch(target + pathname + search, { method, headers, body: request.body && await request.bytes() });
  });
  return Object.assign(state, server);
}
