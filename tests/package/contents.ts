/** What only the tests use, or only the UI's build. Neither a binary nor an installed package may bring them. */
export const DEVELOPMENT_PACKAGES = [
  "@modelcontextprotocol/sdk",
  "axe-core",
  "expect",
  "fast-check",
  "playwright-core",
  "preact",
  "lucide-preact",
];

/** With `ui/client` present the studio would try to build the UI, where it can neither bundle nor write. */
export const DEVELOPMENT_FOLDERS = /^(ui\/client|ui\/\*|tests|scripts|docs|\.ci|\.github)(\/|$)/;
