import { connect, createServer, type Server, type Socket } from "node:net";
import type { AddressInfo } from "node:net";

/** What to do to the connections that pass through a relay. Counts go down as each fault is spent. */
export interface WireFaults {
  submitRepliesToLose: number;
  downloadsToCut: number;
  silentSockets: boolean;
}

/** A TCP relay in front of a loopback server, so that a fault is a really broken connection and not an error reply. */
export class Relay {
  readonly faults: WireFaults = { submitRepliesToLose: 0, downloadsToCut: 0, silentSockets: false };
  /** Each request's method and path, in order. */
  readonly requests: string[] = [];
  readonly #connections = new Set<Socket>();
  #server?: Server;
  /** While offline the port stays bound, so that a test running alongside cannot take it. */
  offline = false;

  constructor(private readonly targetPort: number) {}

  async listen(port = 0): Promise<number> {
    const server = this.#server = createServer({ noDelay: true }, (client) => this.#relay(client));
    await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
    return (server.address() as AddressInfo).port;
  }

  dropConnections(): void {
    for (const connection of this.#connections) connection.destroy();
  }

  async close(): Promise<void> {
    this.offline = true;
    const closed = new Promise((resolve) => this.#server!.close(resolve));
    this.dropConnections();
    await closed;
  }

  #relay(client: Socket): void {
    if (this.offline) return void client.destroy();
    const server = connect({ host: "127.0.0.1", port: this.targetPort, noDelay: true });
    for (const [socket, peer] of [[client, server], [server, client]]) {
      this.#connections.add(socket);
      socket.on("error", () => peer.destroy());
      socket.on("close", () => {
        this.#connections.delete(socket);
        peer.end();
      });
    }
    let request = "";
    let greeted = false;
    client.on("data", (chunk: Uint8Array) => {
      const [, method, path] = /^(GET|POST) (\/\S*) HTTP/.exec(text(chunk, 2000)) ?? [];
      if (method) this.requests.push(request = `${method} ${path}`);
      server.write(chunk);
    });
    server.on("data", (chunk: Uint8Array) => {
      const { faults } = this;
      if (/^POST (\/api)?\/prompt$/.test(request) && faults.submitRepliesToLose > 0) {
        faults.submitRepliesToLose--;
        return void client.destroy();
      }
      if (/^GET (\/api)?\/view\?/.test(request) && faults.downloadsToCut > 0 && /^HTTP\S+ 20/.test(text(chunk, 20))) {
        faults.downloadsToCut--;
        const headers = text(chunk, 2000).indexOf("\r\n\r\n") + 4;
        client.end(chunk.subarray(0, Math.floor((headers + chunk.length) / 2)));
        return void server.destroy();
      }
      const isTextFrame = chunk[0] === 0x81;
      if (greeted && faults.silentSockets && isTextFrame) return;
      greeted ||= request.startsWith("GET /ws") && text(chunk, 2000).includes('"sid"');
      client.write(chunk);
    });
  }
}

function text(chunk: Uint8Array, length: number): string {
  return String.fromCharCode(...chunk.subarray(0, length));
}
