// The licences of everything that the app carries, which their terms ask us to pass on with it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { project, web } from "./paths.ts";

const DEBIAN_PACKAGES = ["nlohmann-json3-dev", "libkainjow-mustache-dev", "libhwy-dev", "tesseract-ocr-eng"];
const NPM_PACKAGES = ["preact", "@preact/signals", "idb"];
const REFERRED_TO = ["Apache-2.0", "LGPL-2.1"];

export function notices(): string {
  const compiled = (process.env.SHARDWISE_WEB_LIBRARIES ?? "")
    .split(";")
    .map((prefix) => join(prefix, "share"))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => [name, join(folder, name)] as const))
    .filter(([name]) => name.endsWith(".copyright"));
  const files = [
    ["Shardwise", join(project, "LICENSE")] as const,
    ...compiled,
    ...DEBIAN_PACKAGES.map((name) => [name, `/usr/share/doc/${name}/copyright`] as const),
    ...NPM_PACKAGES.map((name) => [name, join(web, "node_modules", name, "LICENSE")] as const),
    ...REFERRED_TO.map((name) => [name, `/usr/share/common-licenses/${name}`] as const),
  ];
  return files.map(([name, path]) => `==== ${name} ====\n\n${readFileSync(path, "utf8")}`).join("\n\n");
}
