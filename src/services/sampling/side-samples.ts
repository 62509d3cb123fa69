import { isIllegalChoice } from '../../annotation/quality/verdict.js';
import type { SampleRow } from '../../store/read/read-reviews.js';
import { JudgmentNode } from '../graph/judgment-node.js';
import { ArgumentNode, type SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { sideReview } from '../reviewing/side-review.js';

export interface Sample extends Omit<SampleRow, 'drawnAt' | 'shuffledArgumentIds'> {
  side: SideNode;
  drawnAt: Date;
  /** The positions of all the arguments that it was drawn from, in random order. */
  population: number[];
  /** The first of them. */
  drawn: ArgumentNode[];
}

export function samplesOf(reading: Reading, side: SideNode): Promise<Sample[]> {
  return reading.once(`samples:${side.id}`, async () => {
    const [{ samples }, content] = await Promise.all([sideReview(reading, side), reading.content(side)]);
    return samples.map(({ shuffledArgumentIds, drawnAt, ...row }) => {
      const population = shuffledArgumentIds
        .map((id) => content.positionOfId.get(id))
        .filter((position) => position !== undefined);
      const drawn = population
        .slice(0, row.size)
        .map((position) => new ArgumentNode(side, position, content.arguments[position]));
      return { ...row, side, drawnAt: new Date(drawnAt), size: drawn.length, population, drawn };
    });
  });
}

/** For each drawn argument, the coder's current judgment, if there is one that can be used. */
export async function codesOf(reading: Reading, { side, coder, drawn }: Sample): Promise<(JudgmentNode | undefined)[]> {
  const annotator = side.dataset.annotator(coder);
  const loaded = await reading.loadedSide(side);
  const { current } = loaded.judgments;
  return drawn.map(({ position }) => {
    for (let row = current.argumentStart[position]; row < current.argumentStart[position + 1]; row++) {
      if (current.annotator[row] !== annotator?.position || annotator.blocked) continue;
      const judgment = new JudgmentNode(loaded, row);
      if (judgment.mark === null && !isIllegalChoice(current, row)) return judgment;
    }
    return undefined;
  });
}

/** The drawn arguments that are not coded for all of the side's present key points, in order. */
export async function uncodedOf(reading: Reading, sample: Sample): Promise<ArgumentNode[]> {
  const codes = await codesOf(reading, sample);
  return sample.drawn.filter((_, index) => codes[index]?.offeredKeyPoints.length !== sample.side.keyPoints.length);
}
