/** The Deno that is fetched where there is none, and the oldest that is used. */
export const DENO_VERSION = "2.9.6";

/** How Deno runs the studio, in the npm package and in the binary alike. */
export const RUNTIME_FLAGS = [
  "--allow-all",
  "--no-check",
  "--frozen-lockfile",
  // Left to itself, V8 lets garbage grow to several times the film before it collects any.
  "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=60",
];

/** Where a package keeps the configuration and lock file that it runs with. */
export const PACKAGE_CONFIG_FOLDER = "dist/runtime";
