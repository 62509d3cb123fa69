import { expect, test } from '@jest/globals';
import { toBinaryArray } from '../../src/store/write/binary-array.js';
import { useInstallation } from '../support/installation.js';

const kpgraph = useInstallation();

test('the database reads each kind of array back as it was', async () => {
  const arrays = {
    integer: [0, -1, null, 2 ** 31 - 1],
    boolean: [true, null, false],
    text: ['', null, 'NULL', '"\\{,} ', 'é€😀', '€'.repeat(1000)],
  };
  const database = await kpgraph.connect();
  try {
    for (const [type, cells] of Object.entries(arrays)) {
      const given = toBinaryArray(cells, type as keyof typeof arrays);
      expect(await database.sql.query(`SELECT $1::${type}[] AS cells`, [given])).toEqual([{ cells }]);
    }
  } finally {
    await database.close();
  }
});
