import { Unplug } from "lucide-preact";
import type { ComponentType, VNode } from "preact";
import lazyComponent from "preact-iso/lazy";
import { useEffect } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { Empty } from "../parts/empty.tsx";
import { onNews } from "../studio/news.ts";

/** A screen that is fetched when first shown. */
export function lazy(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazyComponent(() => load().catch(() => ({ default: NotLoaded })));
}

/** A browser does not ask twice for a module that failed, so only a fresh page can have it. */
function NotLoaded(): VNode {
  useEffect(() => onNews((news) => news.type === "hello" && location.reload()), []);
  return (
    <Empty icon={Unplug} title="This screen could not be loaded">
      <p>It opens by itself when the connection comes back.</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}
