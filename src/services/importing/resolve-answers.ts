import { derivedKey } from '../../domain/derived-keys.js';
import { quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { errorAt, type Located } from '../../domain/records.js';
import { foldText } from '../../domain/text.js';
import type { Offer } from '../../store/write/change-set.js';
import { checkRecordText } from '../writing/check-text.js';
import { describeSide, type DraftKeyPoint, type DraftSide } from '../writing/draft.js';
import { addKeyPoint } from './plan-key-points.js';
import type { Planning } from './planning.js';

export interface DraftOffer extends Offer {
  shown: readonly DraftKeyPoint[];
  /** False where the file does not say what was shown, and all of the side's key points are assumed. */
  isStated: boolean;
}

export function resolveOffer({ keyPoints }: DraftSide, shown: readonly DraftKeyPoint[]): DraftOffer {
  const isShown = new Set(shown);
  return {
    shown: keyPoints.filter((keyPoint) => isShown.has(keyPoint)),
    hidden: keyPoints.filter((keyPoint) => !isShown.has(keyPoint)),
    includesInferred: false,
    isStated: true,
  };
}

/** Turns the answers given on one side into its key points. Equal lists of answers are one array, and resolve once. */
export class SideAnswers {
  /** No key point of the side was given, so the distinct answers are its key points. */
  private readonly infersKeyPoints: boolean;
  private readonly named = new Map<readonly string[], DraftKeyPoint[] | null>();
  private readonly offers = new Map<readonly string[] | null, DraftOffer>();
  private readonly byText = new Map<string, DraftKeyPoint[]>();

  constructor(
    private readonly planning: Planning,
    private readonly side: DraftSide,
  ) {
    this.infersKeyPoints = side.keyPoints.every(({ inferred }) => inferred);
    side.keyPoints.forEach((keyPoint) => this.remember(keyPoint));
  }

  /** Whether every answer names a key point, adding those that are inferred. False if one names a skipped key point. */
  learn(place: Located, field: 'answer' | 'offered', answers: readonly string[]): boolean {
    if (!this.named.has(answers)) {
      const keyPoints = answers.map((answer) => this.resolve(place, field, answer));
      this.named.set(answers, keyPoints.every((keyPoint) => keyPoint !== null) ? keyPoints : null);
    }
    return this.named.get(answers) !== null;
  }

  /** The side's key points, parted by a learnt list; without one, all are shown. Call it once every list is learnt. */
  offer(answers: readonly string[] | null): DraftOffer {
    let offer = this.offers.get(answers);
    if (!offer) {
      offer = answers
        ? resolveOffer(this.side, this.named.get(answers)!)
        : { ...resolveOffer(this.side, this.side.keyPoints), includesInferred: this.infersKeyPoints, isStated: false };
      this.offers.set(answers, offer);
    }
    return offer;
  }

  private resolve(place: Located, field: 'answer' | 'offered', answer: string): DraftKeyPoint | null {
    const byKey = this.planning.keyPoint(answer);
    if (byKey?.side === this.side) return byKey;
    const [byText, ...others] = this.byText.get(foldText(answer)) ?? [];
    if (others.length > 0) {
      throw errorAt(
        place,
        field,
        `${quote(answer)} is the text of both ${quote(byText.key)} and ${quote(others[0].key)}. Answers must name these by key.`,
      );
    }
    if (byText || byKey === null) return byText ?? null;
    if (this.infersKeyPoints && (!byKey || byKey.inferred)) return this.infer(place, field, answer);
    const cause = byKey
      ? `${quote(answer)} is a key point of ${describeSide(byKey.side)}, and the argument is of ${describeSide(this.side)}.`
      : `${quote(answer)} is neither the key nor the text of a key point of ${describeSide(this.side)}. Add that key point first, also if it was deleted. Only if the answer means None, give --none ${quote(answer)}.`;
    throw errorAt(place, field, cause);
  }

  /** The answer is also the key, unless it is too long or another side has taken it. */
  private infer(place: Located, field: 'answer' | 'offered', text: string): DraftKeyPoint {
    const { draft, keyPrefix } = this.planning;
    const { side } = this;
    checkRecordText(place, field, 'the answer', text, LIMITS.textCharacters);
    let key = keyPrefix + text;
    for (let occurrence = 0; key.length > LIMITS.keyCharacters || draft.keyPoint(key); occurrence++) {
      key = derivedKey('kp', { topic: side.topic.text, stance: side.stance, text }, occurrence);
    }
    return this.remember(addKeyPoint(draft, place, { side, key, text, inferred: true }));
  }

  private remember(keyPoint: DraftKeyPoint): DraftKeyPoint {
    const text = foldText(keyPoint.text);
    this.byText.set(text, [...(this.byText.get(text) ?? []), keyPoint]);
    return keyPoint;
  }
}
