import type { ImageRequest } from "../../core/render/render_request.ts";
import type { GraphBuilder, Link } from "./graph.ts";
import { IMAGE_FILES } from "./image_files.ts";

const FILES = IMAGE_FILES.klein;

/** The distilled FLUX.2 klein 4B, which generates and edits with the same weights. Returns the picture. */
export function fluxKlein(graph: GraphBuilder, request: ImageRequest): Link {
  const { prompt, seed, width, height, references } = request;
  const model = graph.add("model", "UNETLoader", { unet_name: FILES.model, weight_dtype: "default" });
  const clip = graph.add("text_encoder", "CLIPLoader", { clip_name: FILES.text_encoder, type: "flux2" });
  const vae = graph.add("vae", "VAELoader", { vae_name: FILES.vae });

  let positive = graph.add("prompt", "CLIPTextEncode", { clip, text: prompt });
  let negative = graph.add("negative", "ConditioningZeroOut", { conditioning: positive });
  for (const [index, path] of references.entries()) {
    const id = `picture_${index + 1}`;
    const pixels = graph.add(`${id}_scaled`, "ImageScaleToTotalPixels", {
      image: graph.loadPicture(id, path),
      upscale_method: "lanczos",
      megapixels: 1,
      resolution_steps: 1,
    });
    const latent = graph.add(`${id}_latent`, "VAEEncode", { pixels, vae });
    positive = graph.add(`${id}_positive`, "ReferenceLatent", { conditioning: positive, latent });
    negative = graph.add(`${id}_negative`, "ReferenceLatent", { conditioning: negative, latent });
  }

  const samples = graph.add("sample", "SamplerCustomAdvanced", {
    noise: graph.add("noise", "RandomNoise", { noise_seed: seed }),
    guider: graph.add("guider", "CFGGuider", { model, positive, negative, cfg: 1 }),
    sampler: graph.add("sampler", "KSamplerSelect", { sampler_name: "euler" }),
    sigmas: graph.add("sigmas", "Flux2Scheduler", { steps: 4, width, height }),
    latent_image: graph.add("latent", "EmptyFlux2LatentImage", { width, height, batch_size: 1 }),
  });
  return graph.add("decode", "VAEDecode", { samples, vae });
}
