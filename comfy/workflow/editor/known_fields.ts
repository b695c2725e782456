/**
 * The order of the fields of the nodes that bindings are usually found in, so that a workflow can be read while its host
 * is off. Where a host describes a node, its word counts and not this.
 */
const CORE = {
  "text": "CLIPTextEncode",
  "value": "PrimitiveInt PrimitiveFloat PrimitiveBoolean PrimitiveString PrimitiveStringMultiline",
  "expression": "ComfyMathExpression",
  "switch": "ComfySwitchNode",

  "width height length batch_size": "EmptyHunyuanLatentVideo EmptyLTXVLatentVideo WanImageToVideo " +
    "WanFirstLastFrameToVideo Wan22ImageToVideoLatent WanFunControlToVideo Wan22FunControlToVideo " +
    "WanFunInpaintToVideo WanCameraImageToVideo WanPhantomSubjectToVideo WanSoundImageToVideo WanHuMoImageToVideo",
  "width height length batch_size strength": "LTXVImgToVideo WanVaceToVideo",
  "width height length": "EmptyMiniMaxH3LatentAV",
  "prompt width height length": "MiniMaxH3ImageToVideo",
  "prompt width height length ref_image_size": "MiniMaxH3ReferenceToVideo",
  "length": "WanSoundImageToVideoExtend",
  "frames_number frame_rate batch_size": "LTXVEmptyLatentAudio",
  "frame_rate": "LTXVConditioning",
  "strength bypass": "LTXVImgToVideoInplace",
  "frame_idx strength": "LTXVAddGuide",
  "frame_idx": "MiniMaxH3AddGuide",
  "img_compression": "LTXVPreprocess",

  "seed steps cfg sampler_name scheduler denoise": "KSampler",
  "add_noise noise_seed steps cfg sampler_name scheduler start_at_step end_at_step return_with_leftover_noise":
    "KSamplerAdvanced",
  "add_noise noise_seed cfg": "SamplerCustom",
  "noise_seed": "RandomNoise",
  "sampler_name": "KSamplerSelect",
  "scheduler steps denoise": "BasicScheduler",
  "sigmas": "ManualSigmas",
  "cfg": "CFGGuider",
  "shift": "ModelSamplingSD3",

  "unet_name weight_dtype": "UNETLoader",
  "ckpt_name": "CheckpointLoaderSimple LTXVAudioVAELoader",
  "clip_name type device": "CLIPLoader",
  "clip_name": "CLIPVisionLoader",
  "crop": "CLIPVisionEncode",
  "vae_name": "VAELoader",
  "lora_name strength_model": "LoraLoaderModelOnly",
  "model_name": "LatentUpscaleModelLoader UpscaleModelLoader",
  "image": "LoadImage",
  "audio": "LoadAudio",
  "file": "LoadVideo",

  "upscale_method width height crop": "ImageScale LatentUpscale",
  "upscale_method scale_by": "ImageScaleBy LatentUpscaleBy",
  "multiplier": "FrameInterpolate",
  "tile_size overlap temporal_size temporal_overlap": "VAEDecodeTiled",
  "batch_index length": "ImageFromBatch",
  "dim": "LatentConcat",
  "direction": "AudioConcat",
  "fps bit_depth": "CreateVideo",
  "filename_prefix format codec": "SaveVideo",
  "filename_prefix codec fps crf": "SaveWEBM",
  "filename_prefix fps lossless quality method": "SaveAnimatedWEBP",
  "filename_prefix fps compress_level": "SaveAnimatedPNG",
  "filename_prefix": "SaveImage",
};

/** Of custom nodes only the first fields are listed, since their authors add to the end. */
const CUSTOM: Readonly<Record<string, readonly string[]>> = {
  "value": [
    "INTConstant",
    "FloatConstant",
    "BOOLConstant",
    "JWInteger",
    "JWFloat",
    "easy int",
    "easy float",
    "easy simpleMath",
    "SimpleMath+",
    "SimpleMathInt+",
    "SimpleMathFloat+",
  ],
  "a": ["CM_FloatToInt", "CM_IntToFloat", "LTXFloatToInt"],
  "a b operation": ["easy mathInt", "easy mathFloat"],
  "output_type": ["easy convertAnything"],
  "comparison": ["easy compare"],
  "cmp": ["ImpactCompare"],
  "global_prompt local_prompts segment_lengths": ["PromptRelayEncode"],
  "global_prompt max_frames timeline_data local_prompts segment_lengths": ["PromptRelayEncodeTimeline"],
  "normalize_loudness num_frames fps": ["MultiTalkWav2VecEmbeds"],
  "width height frame_window_size": ["WanVideoImageToVideoMultiTalk"],
  "num_frames": ["WanVideoPhantomEmbeds"],
  "cfg seed": ["WanVideoSamplerv2"],
  "Xi Xf isfloatX": ["mxSlider"],
  "expression": ["MathExpression|pysssss", "SimpleCalculatorKJ"],
  "text": ["Text Multiline", "Textbox"],
  "string": ["StringConstantMultiline"],
  "positive negative": ["PgLazyPromptMini"],
  "boolean": ["easy ifElse"],
  "switch": ["LazySwitchKJ"],
  "select": ["ImpactSwitch"],
  "index": ["easy anythingIndexSwitch"],
  "source_fps target_fps": ["RIFEInterpolation"],
  "unet_name": ["UnetLoaderGGUF"],
  "width height": ["ImageResizeKJ", "ImageResizeKJv2", "ImageResize+"],
  "ckpt_name clear_cache_after_n_frames multiplier": ["RIFE VFI", "FILM VFI"],
  "ds_factor interpolation_factor": ["GIMMVFI_interpolate"],
  "positive_prompt negative_prompt": ["WanVideoTextEncode"],
  "model_name precision positive_prompt negative_prompt": ["WanVideoTextEncodeCached"],
  "width height num_frames": [
    "WanVideoEmptyEmbeds",
    "WanVideoImageToVideoEncode",
    "WanVideoVACEEncode",
    "WanVideoAnimateEmbeds",
    "LTXVBaseSampler",
  ],
  "width height length": [
    "PainterI2V",
    "PainterI2VAdvanced",
    "PainterFLF2V",
    "PainterLongVideo",
    "PainterLTX2V",
    "LTXVImgToVideoAdvanced",
    "WanAdvancedI2V",
    "WanFirstMiddleLastFrameToVideo",
    "WanFourFrameReferenceUltimate",
    "WanMultiFrameRefToVideo",
    "WanSVIProAdvancedI2V",
  ],
  "motion_amplitude width height num_frames": ["PainterI2VforKJ"],
  "length": ["WanImageToVideoSVIPro"],
  "start_index num_frames": ["GetImageRangeFromBatch"],
  "prompt": ["LTXVGemmaEnhancePrompt", "LTXVPromptEnhancer", "WanVideoTextEncodeSingle"],
  "api_key prompt": ["GemmaAPITextEncode"],
  "generation_width generation_height num_frames": ["WanVideoImageClipEncode"],
  "steps cfg shift seed": ["WanVideoSampler"],
  "strength bypass": ["LTXVImgToVideoConditionOnly"],
};

export const CORE_FIELDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(CORE).flatMap(([fields, classes]) => classes.split(" ").map((name) => [name, fields.split(" ")])),
);

const CUSTOM_FIELDS: ReadonlyMap<string, string> = new Map(
  Object.entries(CUSTOM).flatMap(([fields, classes]) => classes.map((name) => [name, fields])),
);

/** Nodes whose fields come in more than one order, by the first value that was saved or by its type. */
const REORDERED = new Map([
  [
    "LTXVImgToVideoInplaceKJ 1",
    "num_images num_images.strength_1 num_images.index_1",
  ],
  [
    "LTXVImgToVideoInplaceKJ 2",
    "num_images num_images.strength_1 num_images.strength_2 num_images.index_1 num_images.index_2",
  ],
  [
    "LTXVImgToVideoInplaceKJ 3",
    "num_images num_images.strength_1 num_images.strength_2 num_images.strength_3 num_images.index_1 " +
    "num_images.index_2 num_images.index_3",
  ],
  [
    "LTXDirector string",
    "global_prompt duration_frames duration_seconds timeline_data local_prompts segment_lengths epsilon " +
    "guide_strength use_custom_audio frame_rate display_mode custom_width custom_height",
  ],
  [
    "LTXDirector number",
    "start_second end_second duration_seconds start_frame end_frame duration_frames timeline_data local_prompts " +
    "segment_lengths epsilon guide_strength use_custom_audio use_custom_motion inpaint_audio frame_rate display_mode " +
    "custom_width custom_height",
  ],
  [
    "LTXVAddGuideMulti string",
    "num_guides num_guides.frame_idx_1 num_guides.strength_1 num_guides.frame_idx_2 num_guides.strength_2 " +
    "num_guides.frame_idx_3",
  ],
  ["LTXVAddGuideMulti number", "frame_idx_1 strength_1 frame_idx_2 strength_2 frame_idx_3"],
  ["LTXDirectorGuide number", "scale_by"],
  ["LTXDirectorGuide string", "ic_lora_name ic_lora_strength scale_by"],
]);

/** The first fields of a custom node that was saved with these values. */
export function customFields(classType: string, [first]: readonly unknown[]): string[] | undefined {
  const reordered = REORDERED.get(`${classType} ${typeof first}`) ?? REORDERED.get(`${classType} ${first}`);
  return (CUSTOM_FIELDS.get(classType) ?? reordered)?.split(" ");
}
