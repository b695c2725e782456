import {
  Clapperboard,
  Images,
  LayoutDashboard,
  ListOrdered,
  type LucideIcon,
  Scissors,
  ScrollText,
  Settings,
  Video,
} from "lucide-preact";
import type { ComponentType } from "preact";
import { lazy } from "./lazy_screen.tsx";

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

export const Start = lazy(() => import("../screens/start/mod.tsx"));

/** In the order of the top bar. */
export const SCREENS: readonly Screen[] = [
  { title: "Start", path: "/start", component: Start, worksWithoutProject: true },
  {
    title: "Overview",
    path: "/overview",
    icon: LayoutDashboard,
    component: lazy(() => import("../screens/overview/mod.tsx")),
  },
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
  {
    title: "Settings",
    path: "/settings/:tab?",
    icon: Settings,
    component: lazy(() => import("../screens/settings/mod.tsx")),
    worksWithoutProject: true,
  },
];
