import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import { Shell } from "./shell/shell.tsx";
import { followNews } from "./studio/news.ts";

followNews();
render(
  <LocationProvider>
    <Shell />
  </LocationProvider>,
  document.body,
);
