-- What the robot remembers. `question` is what a short answer answered, and `meaning` its embedding.
CREATE TABLE memories (
  participant TEXT NOT NULL, id INTEGER NOT NULL, at TEXT NOT NULL,
  text TEXT NOT NULL, question TEXT NOT NULL, meaning BLOB NOT NULL,
  PRIMARY KEY (participant, id)
);
