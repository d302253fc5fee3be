-- Format 1 of study.sqlite, to which format_2.sql adds. Times are UTC. Columns that end in _json hold JSON.
CREATE TABLE study (design TEXT NOT NULL, seed INTEGER NOT NULL);

-- Version 1 is the study as it began, and each later one an amendment.
CREATE TABLE protocols (
  version INTEGER PRIMARY KEY, at TEXT NOT NULL, reason TEXT, protocol_json TEXT NOT NULL
);

CREATE TABLE participants (
  id TEXT PRIMARY KEY, consented_at TEXT, audio_consented_at TEXT, withdrawn_at TEXT
);

-- One for each visit that a participant is allocated.
CREATE TABLE conversations (
  participant TEXT NOT NULL REFERENCES participants, position INTEGER NOT NULL, condition TEXT NOT NULL,
  started_at TEXT, ended_at TEXT, blind INTEGER, code TEXT, standing_json TEXT, history_json TEXT,
  PRIMARY KEY (participant, position)
);

CREATE TABLE turns (
  participant TEXT NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL, at TEXT NOT NULL,
  protocol INTEGER NOT NULL REFERENCES protocols, record_json TEXT NOT NULL,
  UNIQUE (participant, position, turn, at),
  FOREIGN KEY (participant, position) REFERENCES conversations ON DELETE CASCADE
);

CREATE TABLE events (
  participant TEXT NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL, at TEXT NOT NULL,
  action TEXT NOT NULL, text TEXT NOT NULL, details_json TEXT NOT NULL,
  UNIQUE (participant, position, turn, at, action),
  FOREIGN KEY (participant, position) REFERENCES conversations ON DELETE CASCADE
);

CREATE TABLE exports (at TEXT NOT NULL, folder TEXT NOT NULL);
