/** The Deno that is fetched where there is none, and the oldest that is used. */
export const DENO_VERSION = "2.9.6";

/** How Deno runs the studio, in the npm package and in the binary alike. */
export const RUNTIME_FLAGS = [
  "--allow-all",
  "--no-check",
  "--frozen-lockfile",
  // Left to itself, V8 lets the space for new objects grow to some 100 MB under steady calls.
  "--v8-flags=--max-semi-space-size=2",
];

/** Where a package keeps the configuration and lock file that it runs with. */
export const PACKAGE_CONFIG_FOLDER = "dist/runtime";
