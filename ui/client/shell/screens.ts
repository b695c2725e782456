import { Clapperboard, Images, ListOrdered, type LucideIcon, Scissors, ScrollText, Video } from "lucide-preact";
import type { ComponentType } from "preact";
import lazy from "preact-iso/lazy";

export interface Screen {
  title: string;
  /** Its first segment is the screen's address in the top bar. */
  path: string;
  /** Loaded when first shown. A screen reads its own `useRoute().params`. */
  component: ComponentType;
  /** Screens without one stay out of the top bar. */
  icon?: LucideIcon;
  worksWithoutProject?: boolean;
}

/** In the order of the top bar: Overview, Script, References, Shots, Dailies, Queue, Cut, Settings. */
export const SCREENS: readonly Screen[] = [
  {
    title: "Script",
    path: "/script/:scene?",
    icon: ScrollText,
    component: lazy(() => import("../screens/script/mod.tsx")),
  },
  {
    title: "References",
    path: "/references/:entity?",
    icon: Images,
    component: lazy(() => import("../screens/references/mod.tsx")),
  },
  { title: "Shots", path: "/shots/:shot?", icon: Video, component: lazy(() => import("../screens/shot/mod.tsx")) },
  {
    title: "Dailies",
    path: "/dailies/:take?",
    icon: Clapperboard,
    component: lazy(() => import("../screens/dailies/mod.tsx")),
  },
  { title: "Queue", path: "/queue", icon: ListOrdered, component: lazy(() => import("../screens/queue/mod.tsx")) },
  { title: "Cut", path: "/cut/:scene?", icon: Scissors, component: lazy(() => import("../screens/cut/mod.tsx")) },
];
