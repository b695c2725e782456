import { connectHost } from "../../comfy/mod.ts";
import type { RehearsalOptions } from "../../comfy/rehearsal/mod.ts";
import { startFaultyHost } from "../support/faults.ts";
import { startStudio, type StudioOptions } from "../support/studio.ts";

export const BUILT_IN = ["h3", "h3-turbo", "ltx-2.5", "wan-2.2", "wan-2.2-turbo"];

/** A host whose GPU can run core's faster attention. */
export const FAST_HOST: RehearsalOptions = {
  nodes: {
    ModelAttentionBackend: {
      input: { required: { model: ["MODEL"], attention: [["pytorch attention", "comfy kitchen attention"]] } },
      output: ["MODEL"],
    },
  },
};

export const ONE_SHOT = "INT. WHEELHOUSE - NIGHT\n\nSpray hits the glass.\n";

/** A studio whose hosts, `gpu1` and on, are each set up as given and pass for real ones. */
export async function startHostedStudio(setUps: readonly RehearsalOptions[], options: StudioOptions = {}) {
  await using stack = new AsyncDisposableStack();
  const hosts = [];
  for (const setUp of setUps) hosts.push(stack.use(await startFaultyHost({ readyMade: true, ...setUp })));
  const renderers = hosts.map(({ url }, index) => connectHost({ name: `gpu${index + 1}`, url }));
  const studio = stack.use(await startStudio({ ...options, renderers }));
  const owned = stack.move();
  return { ...studio, hosts, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
