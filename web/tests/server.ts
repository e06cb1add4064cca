// The plainest file server: under a path of its own, with no header but the type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { site } from "../build/paths.ts";

const PATH = "/some/where/";
const TYPES: Partial<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export interface Site {
  address: string;
  /** Each file that was sent, with its size. */
  sent: Map<string, number>;
  /** Changes what is sent; `undefined` refuses the connection, as if the device were offline. */
  alter: (name: string, bytes: Buffer) => Buffer | undefined;
  close: () => void;
}

export async function serve(): Promise<Site> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(PATH.length) || "index.html";
    (pathname.startsWith(PATH) ? readFile(join(site, name)) : Promise.reject(new Error("outside"))).then(
      (file) => {
        const bytes = served.alter(name, file);
        if (!bytes) {
          request.socket.destroy();
          return;
        }
        served.sent.set(name, bytes.length);
        response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const served: Site = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    sent: new Map(),
    alter: (_, bytes) => bytes,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return served;
}
