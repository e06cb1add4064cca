// Makes the static site and the one-file edition from the same source and the modules in build-web/wasm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, type InlineConfig, mergeConfig } from "vite";
import { iconPng, iconSvg } from "./icon.ts";
import { notices } from "./notices.ts";
import { oneFile, output, project, site, web } from "./paths.ts";
import { wordsModel } from "./words-model.ts";

const sha256 = (data: string | Buffer, encoding: "hex" | "base64") =>
  createHash("sha256").update(data).digest(encoding);
const shortHash = (data: string | Buffer) => sha256(data, "hex").slice(0, 12);
const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();

/** A twentieth smaller than zlib makes it. */
const gzip = (input: Buffer) => execFileSync("libdeflate-gzip", ["-12", "-c"], { input, maxBuffer: Infinity });

function demo(): Buffer {
  const pack = (folder: string) =>
    Object.fromEntries(filesUnder(folder).map((path) => [relative(folder, path), readFileSync(path, "base64")]));
  return Buffer.from(JSON.stringify(pack(join(project, "fixtures/demo"))));
}

const payloads = Object.entries({
  core: readFileSync(join(output, "wasm/core.wasm")),
  words: readFileSync(join(output, "wasm/words.wasm")),
  "words-model": wordsModel(),
  demo: demo(),
  notices: Buffer.from(notices()),
}).map(([name, bytes]) => ({ name, file: `assets/${name}-${shortHash(bytes)}.bin`, packed: gzip(bytes) }));

// Workers are made from blobs because those inherit the page's policy; one from a file would need a response header.
function policy(scripts: string, files: string) {
  const rules = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${files} 'unsafe-inline'`,
    `img-src ${files} data: blob:`,
    `worker-src ${files} blob:`,
    ...(files ? [`connect-src ${files}`, `manifest-src ${files}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}

/** Emscripten's modules name their .wasm by address, which would make Vite copy it in a second time. */
const withoutWasmAddress = () => ({
  name: "without-wasm-address",
  enforce: "pre" as const,
  transform: (code: string, id: string) =>
    id.startsWith(output) ? code.replace(/new URL\([^)]*\)/g, "''").replaceAll("import.meta.url", "''") : null,
});

function bundle(payloadFiles: Record<string, string>, settings: InlineConfig) {
  const core = payloads.find(({ name }) => name === "core")?.file;
  const version = /project\(shardwise VERSION (\S+)/.exec(readFileSync(join(project, "CMakeLists.txt"), "utf8"))?.[1];
  const common: InlineConfig = {
    root: web,
    base: "./",
    configFile: false,
    logLevel: "warn",
    resolve: { alias: { "#wasm": join(output, "wasm") } },
    worker: { plugins: () => [withoutWasmAddress()] },
    define: {
      PAYLOAD_FILES: JSON.stringify(payloadFiles),
      CORE_BUILD: JSON.stringify(core),
      VERSION: JSON.stringify(version),
    },
    build: { emptyOutDir: true, modulePreload: false, target: ["chrome111", "firefox114", "safari16.4"] },
  };
  return build(mergeConfig(common, settings));
}

function writeManifest() {
  const icons = [192, 512].map((size) => {
    writeFileSync(join(site, `icon-${size}.png`), iconPng(size));
    return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
  });
  const manifest = {
    name: "Shardwise",
    description: "Shard plans and battle advice for KingShot, from your screenshots",
    start_url: "./",
    display: "standalone",
    background_color: "#f6f3ec",
    theme_color: "#f6f3ec",
    icons,
  };
  writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));
}

const favicon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(iconSvg)}" />`;

async function buildSite() {
  await bundle(Object.fromEntries(payloads.map(({ name, file }) => [name, file])), { build: { outDir: site } });
  for (const { file, packed } of payloads) writeFileSync(join(site, file), packed);
  writeManifest();
  const page = join(site, "index.html");
  const links = '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-192.png" />';
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("<!-- edition -->", policy("'self'", "'self'") + favicon + links),
  );

  const files = filesUnder(site);
  const essential = files.map((path) => relative(site, path)).filter((name) => !/^index|^assets\/words-/.test(name));
  await bundle(
    {},
    {
      define: {
        RELEASE: JSON.stringify(shortHash(Buffer.concat(files.map((path) => readFileSync(path))))),
        ESSENTIAL_FILES: JSON.stringify(essential),
      },
      build: {
        outDir: site,
        emptyOutDir: false,
        lib: {
          entry: "src/offline/service-worker.ts",
          formats: ["iife"],
          name: "offline",
          fileName: () => "offline.js",
        },
      },
    },
  );
}

async function buildOneFile() {
  const parts = join(output, "one-file");
  mkdirSync(parts, { recursive: true });
  await bundle(
    {},
    {
      build: {
        outDir: parts,
        lib: { entry: "src/main.tsx", formats: ["iife"], name: "app", fileName: () => "app.js", cssFileName: "app" },
      },
    },
  );
  const script = readFileSync(join(parts, "app.js"), "utf8").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const style = `<style>${readFileSync(join(parts, "app.css"), "utf8")}</style>`;
  const blocks = payloads.map(
    ({ name, packed }) => `<script type="text/plain" id="payload-${name}">${packed.toString("base64")}</script>`,
  );
  const page = readFileSync(join(web, "index.html"), "utf8")
    .replace("<!-- edition -->", () => policy(`'sha256-${sha256(script, "base64")}'`, "") + favicon + style)
    .replace(/<script type="module".*<\/script>/, () => `${blocks.join("\n")}\n<script>${script}</script>`);
  writeFileSync(oneFile, page);
  rmSync(parts, { recursive: true });
}

await buildSite();
await buildOneFile();
