import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { Model } from '../models/model-catalog.js';
import { sideTexts } from './side-scores.js';

export interface CutTexts {
  arguments: boolean[];
  keyPoints: boolean[];
  byteSize: number;
}

/** Which of a side's texts are longer than the model reads. */
export function cutTexts(reading: Reading, side: SideNode, model: Model): Promise<CutTexts> {
  return reading.cached(
    { slot: `cut-texts:${side.id}:${model.fingerprint}`, version: side.contentRevision },
    async () => {
      const texts = await sideTexts(reading, side);
      const cut = await model.findCutTexts([...texts.arguments, ...texts.keyPoints]);
      return {
        arguments: cut.slice(0, side.argumentCount),
        keyPoints: cut.slice(side.argumentCount),
        byteSize: 8 * cut.length,
      };
    },
  );
}
