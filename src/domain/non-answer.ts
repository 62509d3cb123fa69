/** What an import that keeps empty answers stores for one. */
export const EMPTY_ANSWER = '(no answer)';

const LONGEST = 40;
const PHRASES = [
  ...['n/a', 'not applicable', 'not available', 'no answer', 'no response', 'no comment', 'no comments', 'no opinion'],
  ...['no idea', 'no further comment', 'no further comments', 'none', 'nil', 'null', 'nan', 'blank', 'nothing'],
  ...['nothing to add', 'nothing to say', 'nothing else', "don't know", "i don't know", 'do not know', 'i do not know'],
  ...['idk', 'not sure', 'prefer not to say', 'prefer not to answer'],
  ...['nothing really', 'nothing at all', 'nothing in particular', 'nothing comes to mind', 'none at this time'],
  ...['dunno', 'unsure', 'see above', 'as above', 'same as above'],
  ...[
    'nichts',
    'keine',
    'weiß nicht',
    'rien',
    'aucun',
    'aucune',
    'je ne sais pas',
    'nada',
    'ninguno',
    'ninguna',
    'no sé',
  ],
  ...['niente', 'nessuno', 'non so', 'niets', 'geen', 'nvt'],
  ...['não sei', 'nenhum', 'nenhuma', 'sem comentários', 'nie wiem', 'brak', 'vet ej', 'vet inte', 'bilmiyorum'],
  ...['не знаю', 'ничего', 'لا أعرف', 'لا شيء', 'पता नहीं', 'không biết', 'tidak tahu', 'ไม่ทราบ'],
  ...['不知道', '无', '無', '没意见', '沒意見', '特になし', 'なし', 'わからない', '없음', '모름', '모르겠다'],
  ...['k. A.', 'keine Angabe', 'kein Kommentar', 'RAS', 'sans objet', 'sans commentaire', 'sin comentarios', 'NS/NC'],
];

/** Letters, digits and pictures, without case. */
const squeeze = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');
const SQUEEZED = new Set(['', ...PHRASES.map(squeeze)]);

/** Whether the whole text only says that there is no answer. "No" is an answer. */
export function isNonAnswer(text: string): boolean {
  return text.length <= LONGEST && SQUEEZED.has(squeeze(text));
}
