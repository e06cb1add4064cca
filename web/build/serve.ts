// Serves the built site on loopback.
import { preview } from "vite";
import { site, web } from "./paths.ts";

const server = await preview({ root: web, configFile: false, build: { outDir: site }, preview: { host: "127.0.0.1" } });
console.log(`Shardwise is at ${server.resolvedUrls?.local[0] ?? ""}  (Ctrl-C stops it)`);
