import { getCookie, setCookie } from "hono/cookie";
import { Hono } from "hono/tiny";
import { createHmac } from "node:crypto";
import { builtUi } from "../ui/server/bundle.ts";
import { uiRoutes } from "../ui/server/routes.ts";
import { Uploads } from "../ui/server/uploads.ts";
import type { App } from "./app.ts";
import { isLoopbackRequest, isSameSecret, listen } from "./loopback.ts";
import { readUiSecret, uiLink } from "./token.ts";

const SECURITY_HEADERS = {
  "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; " +
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface UiListener extends AsyncDisposable {
  readonly origin: string;
  readonly link: string;
}

/**
 * Serves the UI on its own port, under its own secret: the MCP token opens nothing here. A browser sends cookies to
 * every loopback port, so the cookie fetches media and nothing else, and the secret cannot be worked out from it.
 */
export async function startUiListener(app: App): Promise<UiListener> {
  const secret = readUiSecret(app.configFolder);
  const mediaKey = createHmac("sha256", secret).update("media").digest("hex");
  const cookieName = `second-unit-${createHmac("sha256", secret).update("name").digest("hex").slice(0, 8)}`;
  const uploads = new Uploads();
  const parts = {
    dispatcher: app.dispatcher,
    subscribeToApp: app.subscribe.bind(app),
    uploads,
    folder: await builtUi(),
  };

  const routes = new Hono()
    .use(async (c, next) => {
      const origin = c.req.header("origin");
      const isRead = c.req.method === "GET" || c.req.method === "HEAD";
      const fromOwnPage = origin === `http://${c.req.header("host")}` || (isRead && origin === undefined);
      if (!isLoopbackRequest(c.req.raw) || !fromOwnPage) return c.text("Only the UI's own page may call this.", 403);
      const hasSecret = isSameSecret(c.req.header("authorization"), `Bearer ${secret}`);
      const mayRead = !c.req.path.startsWith("/media") || isSameSecret(getCookie(c, cookieName), mediaKey);
      if (!hasSecret && !(isRead && mayRead)) return c.text("Open the UI from the link that Second Unit printed.", 401);

      await next();
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.header(name, value);
      if (c.req.path === "/news") {
        setCookie(c, cookieName, mediaKey, { path: "/media", httpOnly: true, sameSite: "Strict" });
      }
    })
    .route("/", uiRoutes(parts));

  const listener = listen(app.settings.ui_port, "--ui-port", (request) => routes.fetch(request));
  return {
    origin: listener.origin,
    link: uiLink(listener.origin, app.configFolder),
    async [Symbol.asyncDispose]() {
      await listener.stop();
      await uploads[Symbol.asyncDispose]();
    },
  };
}
