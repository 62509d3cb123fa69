import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import type { Stance } from '../../domain/stance.js';
import { tidyText } from '../../domain/text.js';
import { checkArgumentValues } from '../importing/plan-arguments.js';
import type { App } from '../app.js';
import type { ArgumentNode, KeyPointNode } from '../graph/nodes.js';
import { type ArgumentDetails, asInput, toArgumentDetails } from './add-texts.js';
import { checkText } from './check-text.js';
import { confirmDeletion, type Deletion } from './confirm-deletion.js';
import type { Draft, DraftKeyPoint } from './draft.js';
import { discardVotes, type OldVotes, reword, votesOn } from './old-votes.js';
import { writeNode } from './write-dataset.js';

/** What is left out stays as it is. */
export interface TextEdit {
  id: string;
  text?: string | null;
  oldVotes?: OldVotes | null;
}

export function updateKeyPoint(app: App, edit: TextEdit): Promise<string> {
  return writeNode(app, 'KeyPoint', edit.id, async (draft, node) => {
    planText(draft, await open(draft, node), edit);
    return edit.id;
  });
}

export function updateArgument(
  app: App,
  edit: TextEdit & ArgumentDetails & { stance?: Stance | null },
): Promise<string> {
  return writeNode(app, 'Argument', edit.id, async (draft, node) => {
    await open(draft, node);
    const argument = draft.argument(node.key)!;
    const given = toArgumentDetails(edit);
    checkArgumentValues({ ...asInput(), ...given });
    if (edit.stance && edit.stance !== argument.side.stance) {
      const votes = votesOn(draft, argument);
      if (votes && edit.oldVotes !== 'DISCARD') {
        const message = `The argument has ${votes}, about the key points of its present side. Pass oldVotes: DISCARD to move it without them.`;
        throw new KpgraphError('CONFIRMATION_REQUIRED', message, ['oldVotes']);
      }
      discardVotes(draft, argument);
      draft.changes.erased.argumentHistories.push({ id: argument.id, side: argument.side });
      draft.updateArgument(argument, { side: draft.side(argument.side.topic, edit.stance) });
    }
    planText(draft, argument, edit);
    for (const name of ['quality', 'weight', 'attributes'] as const) {
      if (edit[name] !== undefined) draft.updateArgument(argument, { [name]: given[name] });
    }
    return edit.id;
  });
}

export function deleteKeyPoint(app: App, deletion: Deletion): Promise<string> {
  return writeNode(app, 'KeyPoint', deletion.id, async (draft, node) => {
    const keyPoint = await open(draft, node);
    confirmDeletion(deletion, 'key point', votesOn(draft, keyPoint));
    draft.removeKeyPoint(keyPoint);
    return deletion.id;
  });
}

export function deleteArgument(app: App, deletion: Deletion): Promise<string> {
  return writeNode(app, 'Argument', deletion.id, async (draft, node) => {
    confirmDeletion(deletion, 'argument', votesOn(draft, await open(draft, node)));
    draft.removeArgument(draft.argument(node.key)!);
    return deletion.id;
  });
}

async function open(draft: Draft, node: KeyPointNode | ArgumentNode): Promise<DraftKeyPoint> {
  await draft.loadJudgments([node.side]);
  return (node.kind === 'KeyPoint' ? draft.keyPoint(node.key) : draft.argument(node.key))!;
}

function planText(draft: Draft, item: DraftKeyPoint, edit: TextEdit): void {
  const text = checkText(edit.text ?? item.text, 'text', LIMITS.textCharacters);
  if (text === item.text) return;
  const votes = tidyText(text) === tidyText(item.text) ? null : votesOn(draft, item);
  if (votes && !edit.oldVotes) {
    throw new KpgraphError(
      'CONFIRMATION_REQUIRED',
      `${quote(item.text)} has ${votes}. Pass oldVotes: KEEP if the new text means the same, or DISCARD if it does not.`,
      ['oldVotes'],
    );
  }
  reword(draft, item, text, votes ? edit.oldVotes : null);
}
