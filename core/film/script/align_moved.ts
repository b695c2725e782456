import { alignEqual, type Alignment, gapsIn } from "./align.ts";

/** The search is quadratic in the number of blocks. Past this many, any longest run will do. */
const MAX_BLOCKS = 1500;

/** Things that follow one another in both lists. */
interface Block {
  readonly pairs: [after: number, before: number][];
  /** Its place among the things that both lists have, in the old list and in the new. */
  readonly oldRank: number;
  readonly newRank: number;
}

/**
 * Pairs the equal keys of two lists, and tells those that stayed from those that moved. When two speeches change places
 * around a third, keeping any one of the three is as short an edit, but to a reader it is the third that stayed.
 */
export function alignMoved(before: string[], after: string[]): { inPlace: Alignment; moved: Alignment } {
  const longest = alignEqual(before, after);
  const gaps = gapsIn(longest, before.length, after.length);
  const displaced = Map.groupBy(gaps.flatMap((gap) => gap.before), (old) => before[old]);
  const others: Alignment = new Map();
  for (const next of gaps.flatMap((gap) => gap.after)) {
    const old = displaced.get(after[next])?.shift();
    if (old !== undefined) others.set(next, old);
  }
  const blocks = others.size > 0 ? blocksOf([...longest, ...others]) : [];
  if (blocks.length === 0 || blocks.length > MAX_BLOCKS) return { inPlace: longest, moved: others };

  const stayed = steadiest(blocks);
  const pairsOf = (some: Iterable<Block>): Alignment => new Map([...some].flatMap((block) => block.pairs));
  return { inPlace: pairsOf(stayed), moved: pairsOf(new Set(blocks).difference(stayed)) };
}

function blocksOf(pairs: [after: number, before: number][]): Block[] {
  const oldRanks = new Map(pairs.map(([, old]) => old).sort((a, b) => a - b).map((old, rank) => [old, rank]));
  const blocks: Block[] = [];
  pairs.sort(([a], [b]) => a - b).forEach((pair, newRank) => {
    const [last, oldRank] = [blocks.at(-1), oldRanks.get(pair[1])!];
    if (last && last.oldRank + last.pairs.length === oldRank) last.pairs.push(pair);
    else blocks.push({ pairs: [pair], oldRank, newRank });
  });
  return blocks;
}

/** The blocks that keep their order, favouring the long ones and those that are nearest to where they were. */
function steadiest(blocks: readonly Block[]): Set<Block> {
  interface Chain {
    readonly block: Block;
    readonly weight: number;
    readonly earlier?: Chain;
  }
  const heaviest = (some: readonly Chain[]): Chain | undefined =>
    some.reduce<Chain | undefined>((best, chain) => !best || chain.weight > best.weight ? chain : best, undefined);
  const chains: Chain[] = [];
  for (const block of blocks) {
    const earlier = heaviest(chains.filter((chain) => chain.block.oldRank < block.oldRank));
    const weight = block.pairs.length / (1 + Math.abs(block.oldRank - block.newRank)) ** 2;
    chains.push({ block, weight: weight + (earlier?.weight ?? 0), earlier });
  }
  const stayed = new Set<Block>();
  for (let chain = heaviest(chains); chain; chain = chain.earlier) stayed.add(chain.block);
  return stayed;
}
