import type { Granularity } from '../../domain/discovery.js';

export interface DiscoveryRequest {
  /** It may say nothing, as "Comments" does. */
  readonly topic: string;
  /** What the matcher reads: whole arguments, or parts of comments. A text that repeats counts each time. */
  readonly texts: readonly string[];
  /** For each text, the comment that it is part of. By default, each is a comment. */
  readonly comments?: readonly number[];
  /** As in `SideTexts`: the texts take no common stance. */
  readonly isMixed?: true;
  /** Key points that the side has. Discovery finds what they miss. */
  readonly given: readonly string[];
  /** Proposals that a person has turned down. Neither they nor near copies are proposed. */
  readonly rejected: readonly string[];
  readonly granularity: Granularity;
  /** Of new key points. Null leaves the number to the granularity. */
  readonly maxKeyPoints: number | null;
}

export interface DiscoveredKeyPoint {
  readonly text: string;
  /** The index of a text in which it occurs verbatim. */
  readonly source: number;
}
