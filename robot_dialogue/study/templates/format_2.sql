-- What format 2 adds to schema.sql, with memories.sql. A new study and an old one both get it.
-- A participant has this many conversations in each condition, at positions that follow one another.
ALTER TABLE study ADD sessions INTEGER NOT NULL DEFAULT 1;

ALTER TABLE participants ADD memory_consented_at TEXT;
ALTER TABLE participants ADD name TEXT;
ALTER TABLE participants ADD facts_json TEXT;

-- `moment` is before or after. A skipped item's answer is empty.
CREATE TABLE responses (
  participant TEXT NOT NULL, position INTEGER NOT NULL, questionnaire TEXT NOT NULL, moment TEXT NOT NULL,
  item TEXT NOT NULL, answer TEXT NOT NULL, entered_by TEXT NOT NULL, at TEXT NOT NULL,
  protocol INTEGER NOT NULL REFERENCES protocols,
  PRIMARY KEY (participant, position, questionnaire, moment, item),
  FOREIGN KEY (participant, position) REFERENCES conversations ON DELETE CASCADE
);
