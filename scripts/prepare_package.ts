// Builds what the npm package carries in dist/. The package keeps its sources too, because the set-up that version
// 1.0.0 gave to desktop clients names main.ts.

import { builtUi } from "../ui/server/bundle.ts";
import { buildRuntime } from "./build_runtime.ts";

await builtUi();
await buildRuntime();
