import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import { Shell } from "./shell/shell.tsx";
import { followNews } from "./studio/news.ts";
import { guardPointer } from "./shell/pointer_guards.ts";

guardPointer();
followNews();
render(
  <LocationProvider>
    <Shell />
  </LocationProvider>,
  document.body,
);
