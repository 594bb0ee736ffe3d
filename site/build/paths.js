import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(SITE, "..");
export const PACKAGES = join(SITE, "node_modules");
/** What is slow to make is kept here between builds. */
export const WORK = join(ROOT, "target", "site-work");

/** A short name that changes when the bytes do. @param {string | Uint8Array} bytes */
export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/** The bytes that `make` writes, in this build or an earlier one. @param {string} name @param {(path: string) => unknown} make */
export async function kept(name, make) {
  const path = join(WORK, name);
  if (!existsSync(path)) {
    await make(`${path}.new`);
    renameSync(`${path}.new`, path);
  }
  return readFileSync(path);
}
