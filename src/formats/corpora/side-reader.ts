import { quote } from '../../domain/errors.js';
import type { Stance } from '../../domain/stance.js';
import { readStance } from '../cells/read-stance.js';
import { cellError, cellOf, type Column, columnsOf, type Fields, listHeaders } from '../columns.js';
import type { Reading } from '../reading.js';
import { fileError, type Row, type Table } from '../tables/table.js';

export interface SideColumns {
  topic?: Column;
  stance?: Column;
  split?: Column;
}

export interface Side {
  topic: string;
  stance: Stance;
  split: string | null;
}

export function sideColumns(fields: Fields): SideColumns {
  return { topic: fields.find('topic'), stance: fields.find('stance'), split: fields.find('split') };
}

export function toSplit(text: string): string | null {
  return (/^(train|dev|test)$/i.test(text) ? text.toLowerCase() : text) || null;
}

/** Reads the topic, stance and split of arguments and key points. */
export class SideReader {
  private readonly blankStances = new Map<string, Row>();
  private readonly topicsWithSides = new Set<string>();
  private readonly stances = new Set<Stance>();
  private hasZero = false;
  private readonly splitOfFile: string | null;

  constructor(
    private readonly table: Table,
    private readonly columns: SideColumns,
    private readonly reading: Reading,
  ) {
    const suffix = /(?:^|[/\\])(?:arguments|key_points)_([^/\\]+?)(?: \(\d+\))?\.\w+$/i.exec(table.name)?.[1];
    this.splitOfFile = suffix && columns.topic && columns.stance ? toSplit(suffix) : null;
  }

  requireTopic(): void {
    if (this.columns.topic || this.reading.options.topic?.trim()) return;
    const headers = listHeaders(columnsOf(this.table));
    const remedy = `Give one with --topic TEXT, or name its column with --map topic=COLUMN. The columns are ${headers}.`;
    throw fileError(this.table.name, `it names no topic. ${remedy}`);
  }

  read(row: Row, topic = this.topicOf(row)): Side {
    const stance = readStance(row, this.columns.stance);
    if (stance === null && !this.blankStances.has(topic)) this.blankStances.set(topic, row);
    if (stance === 'PRO' || stance === 'CON') this.topicsWithSides.add(topic);
    if (stance) this.stances.add(stance);
    this.hasZero ||= stance === 'NONE' && cellOf(row, this.columns.stance).includes('0');
    const split = toSplit(cellOf(row, this.columns.split).trim()) ?? this.splitOfFile;
    return { topic, stance: stance ?? 'NONE', split };
  }

  /** Reports what shows only once all rows are read. */
  finish(): void {
    const column = this.columns.stance;
    if (!column) return;
    for (const [topic, row] of this.blankStances) {
      if (!this.topicsWithSides.has(topic)) continue;
      const cause = `the stance is blank, but other rows of ${quote(topic)} have one. Write pro, con or none.`;
      this.reading.errors.add(cellError(row, column, cause));
    }
    if (this.hasZero && this.stances.has('PRO') && !this.stances.has('CON')) {
      this.reading.note(this.table, 'stance 0 was read as taking no side. If it means con, write -1.');
    }
  }

  private topicOf(row: Row): string {
    const topic = cellOf(row, this.columns.topic).trim() || this.reading.options.topic?.trim();
    if (topic) return topic;
    throw cellError(row, this.columns.topic as Column, 'the topic is blank. Fill it in, or give --topic TEXT.');
  }
}
