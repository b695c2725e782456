import { proxyTrials } from "../rendering/proxy_trials.ts";
import { startApiProxy } from "./api_proxy.ts";

proxyTrials("Comfy API v2", startApiProxy);
