import { amcheck } from "@electric-sql/pglite/contrib/amcheck";
import { pageinspect } from "@electric-sql/pglite/contrib/pageinspect";
import { type Ask, checkRows, Damage } from "./damage";
import type { Backend } from "./embedded-backend";
import { onCopyOf } from "./folder-copy";
import { unwritable } from "./folder-lock";

/** Each raises an error or finds rows if something is wrong, in Pitboard's tables or in PostgreSQL's own. */
const CHECKS = [
  // Every page of every table, by its checksum and its structure.
  `SELECT format('the table %s is broken (%s)', oid::regclass, msg) AS finding
   FROM pg_class, verify_heapam(oid, check_toast => true) WHERE relkind IN ('r', 't', 'S')`,
  // Every index is sound, and holds every row.
  `SELECT FROM pg_index JOIN pg_class ON oid = indexrelid
   WHERE relam = (SELECT oid FROM pg_am WHERE amname = 'btree') AND bt_index_check(oid, true)::text <> ''`,
  // Every row that an index points to is there. A page of zeros passes for an empty one, and shows only here.
  `SELECT format('the table %s has lost rows', indrelid::regclass) AS finding
   FROM pg_index, LATERAL (
     SELECT (row::text::point)[0]::bigint AS page, max((row::text::point)[1]) AS slot
     FROM generate_series(1, pg_relation_size(indexrelid) / 8192 - 1) AS leaf,
          bt_page_items(indexrelid::regclass::text, leaf), unnest(coalesce(tids, ARRAY[htid])) AS row
     WHERE NOT dead GROUP BY 1) AS pointed
   WHERE indisprimary AND CASE WHEN page >= pg_relation_size(indrelid) / 8192 THEN true
     ELSE slot > ((page_header(get_raw_page(indrelid::regclass::text, page))).lower - 24) / 4 END`,
  // Every row that can be seen is on record as committed. If that record is lost, others have vanished.
  `SELECT 'the record of its transactions is broken' AS finding FROM pg_tables
   WHERE schemaname = 'public' AND query_to_xml(format(
     'SELECT 1 FROM (SELECT DISTINCT xmin::text::xid8 AS id FROM %I) ids WHERE pg_xact_status(id) <> ''committed''',
     tablename), false, true, '')::text <> ''`,
];

/**
 * Throws `Damage` unless the folder is whole. PostgreSQL writes to a folder as it opens it, and a damaged one
 * must stay as it was found, so this works on a copy.
 */
export function examine(folder: string): Promise<void> {
  return onCopyOf(folder, examineCopy, { amcheck, pageinspect });
}

async function examineCopy({ database, disk }: Backend, copy: string): Promise<void> {
  const ask: Ask = async <Row>(sql: string) =>
    (await database.exec(sql)).flatMap(({ rows }) => rows as Row[]);
  try {
    await ask("CREATE EXTENSION amcheck; CREATE EXTENSION pageinspect");
    for (const sql of CHECKS) {
      const [fault] = await ask<{ finding: string }>(sql);
      if (fault) throw new Damage(fault.finding);
    }
    await checkRows(ask);
  } catch (error) {
    throw disk.refusal ? unwritable(copy, disk.refusal) : new Damage((error as Error).message);
  }
}
