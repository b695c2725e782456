// Preloaded into a studio, it hides sharp's native builds, as on a processor that they do not run on.

import Module from "node:module";

const loader = Module as unknown as { _resolveFilename(request: string, ...rest: unknown[]): string };
const resolve = loader._resolveFilename;

loader._resolveFilename = function (request: string, ...rest: unknown[]): string {
  if (/^@img\/sharp-(?!wasm32)/.test(request)) throw new Error(`${request} is hidden.`);
  return resolve.call(this, request, ...rest);
};
