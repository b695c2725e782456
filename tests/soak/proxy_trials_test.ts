import { proxyTrials } from "../rendering/proxy_trials.ts";

proxyTrials("ComfyUI");
