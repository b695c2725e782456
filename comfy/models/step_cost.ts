/** The sizes of a diffusion transformer that decide how much arithmetic one step takes. */
export interface Transformer {
  readonly layers: number;
  /** The weights of one layer that each video token is multiplied by. */
  readonly weights: number;
  /** The width of its self-attention: heads times their size. */
  readonly attention: number;
}

/** H3's 50 layers have four 5376×7168 attention matrices and three 5376×14336 in a gated MLP. All costs are in its terms. */
export const H3_TRANSFORMER: Transformer = { layers: 50, weights: 5376 * (4 * 7168 + 3 * 14336), attention: 7168 };

/**
 * One pass over `tokens`. A token takes one multiplication for each weight, and two for each other token and each unit of
 * attention's width. For H3 this is N·(1 + N/26,880).
 */
export function stepCost({ layers, weights, attention }: Transformer, tokens: number): number {
  return layers * tokens * (weights + 2 * attention * tokens) / (H3_TRANSFORMER.layers * H3_TRANSFORMER.weights);
}
