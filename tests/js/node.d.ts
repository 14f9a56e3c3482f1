// What run_pyodide.mjs uses of Node.js. Node's own types would let browser code use its globals.
declare module "node:fs" {
  export function readFileSync(path: string, encoding: "utf8"): string;
}
declare module "node:module" {
  export function createRequire(from: string): (name: string) => unknown;
}
declare module "node:path" {
  export function join(...parts: string[]): string;
}
declare module "node:process" {
  const process: { argv: string[]; exitCode?: number };
  export default process;
}
declare module "node:url" {
  export function pathToFileURL(path: string): URL;
}
declare module "node:v8" {
  export function setFlagsFromString(flags: string): void;
}
