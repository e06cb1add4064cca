import { join } from "node:path";

export const web = join(import.meta.dirname, "..");
export const project = join(web, "..");
export const output = join(project, "build-web");
export const site = join(output, "site");
export const oneFile = join(output, "shardwise.html");
