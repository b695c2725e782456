/** The WebSockets of a host, by client id. */
export class Sockets {
  readonly #byClient = new Map<string, WebSocket>();
  readonly #open = new Set<WebSocket>();

  /** Upgrades the request, and calls `greet` once the client can be spoken to. */
  accept(request: Request, greet: (clientId: string) => void): Response {
    const clientId = new URL(request.url).searchParams.get("clientId") || crypto.randomUUID().replaceAll("-", "");
    const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
    this.#open.add(socket);
    socket.onopen = (): void => {
      this.#byClient.set(clientId, socket);
      greet(clientId);
    };
    socket.onclose = (): void => {
      this.#open.delete(socket);
      // As in ComfyUI, this also forgets a newer socket with the same id, which then stays open and hears nothing.
      this.#byClient.delete(clientId);
    };
    return response;
  }

  /** Sends to one client, or to all when none is named. */
  send(type: string, data: object, clientId?: string): void {
    const sockets = clientId === undefined ? [...this.#byClient.values()] : [this.#byClient.get(clientId)];
    for (const socket of sockets) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, data }));
    }
  }

  closeAll(): void {
    for (const socket of this.#open) {
      socket.onclose = null;
      socket.close(1000);
    }
    this.#open.clear();
    this.#byClient.clear();
  }
}
