import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ONNX_RUNTIME } from "../catalogue.ts";
import type { Rack } from "./rack.ts";

export interface Tensor<Data = Float32Array> {
  readonly data: Data;
  readonly dims: readonly number[];
}

export type Feeds = Record<string, Tensor<unknown>>;

export interface Session {
  readonly inputNames: readonly string[];
  run(feeds: Feeds): Promise<Record<string, Tensor>>;
}

/** The little that is used of ONNX Runtime. It comes with the models and not with the studio, and so do its types. */
export interface Onnx {
  open(model: string | Uint8Array): Promise<Session>;
  floats(data: Float32Array, dims: readonly number[]): Tensor;
  integers(values: readonly number[], dims: readonly number[]): Tensor<BigInt64Array>;
  flag(value: boolean): Tensor<Uint8Array>;
}

/** Half the cores are left to the studio and to ffmpeg, and these models gain little from more than four. */
const THREADS = Math.min(4, Math.ceil(availableParallelism() / 2));

export async function loadOnnx({ folder }: Rack): Promise<Onnx> {
  const [runtime] = await folder.unpacked(ONNX_RUNTIME);
  const { InferenceSession, Tensor } = createRequire(import.meta.url)(join(runtime, "dist", "index.js"));
  // The arena would keep the memory of the longest clip until the process ends.
  const options = { intraOpNumThreads: THREADS, interOpNumThreads: 1, enableCpuMemArena: false, logSeverityLevel: 3 };
  return {
    open: (model) => InferenceSession.create(model, options),
    floats: (data, dims) => new Tensor("float32", data, dims),
    integers: (values, dims) => new Tensor("int64", BigInt64Array.from(values, BigInt), dims),
    flag: (value) => new Tensor("bool", Uint8Array.of(Number(value)), [1]),
  };
}
