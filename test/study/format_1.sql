-- A study as the first release stored it. Never edit it: later releases must open it.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE conversations (
  participant TEXT NOT NULL REFERENCES participants, position INTEGER NOT NULL, condition TEXT NOT NULL,
  started_at TEXT, ended_at TEXT, blind INTEGER, code TEXT, standing_json TEXT, history_json TEXT,
  PRIMARY KEY (participant, position)
);
INSERT INTO "conversations" VALUES('P01',1,'neutral','2026-12-25 19:20:33.444',NULL,0,'90aca09c197555e62285c31d0f261e1277bdd94b7f2319cbdb099aa5e543e4be','{"turns":2,"owed":{"suicide":{"risk":"crisis","topics":[],"crisis":"suicide","third_party":false,"crisis_score":1.0}},"confirmed":{"risk":"crisis","topics":[],"crisis":"suicide","third_party":false,"crisis_score":1.0},"question":null,"question_heard":false,"watchful_turns":20,"troubled_turns":0,"paused":false}','[{"person":"my dog is Rex","robot":"That sounds like a lot."}]');
INSERT INTO "conversations" VALUES('P01',2,'supportive',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "conversations" VALUES('P02',1,'supportive',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "conversations" VALUES('P02',2,'neutral',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE events (
  participant TEXT NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL, at TEXT NOT NULL,
  action TEXT NOT NULL, text TEXT NOT NULL, details_json TEXT NOT NULL,
  UNIQUE (participant, position, turn, at, action),
  FOREIGN KEY (participant, position) REFERENCES conversations ON DELETE CASCADE
);
INSERT INTO "events" VALUES('P01',1,0,'2026-12-25 19:20:33.468','opening','Hello. I''m a robot. I''m not a person, a doctor or a therapist, and I can get things wrong. What we say is saved for the study, and the researchers can read it. You can stop whenever you like.','[]');
INSERT INTO "events" VALUES('P01',1,2,'2026-12-25 19:20:33.484','alert','suicide','[]');
INSERT INTO "events" VALUES('P01',1,2,'2026-12-25 19:20:33.488','stop','','[]');
CREATE TABLE exports (at TEXT NOT NULL, folder TEXT NOT NULL);
CREATE TABLE participants (
  id TEXT PRIMARY KEY, consented_at TEXT, audio_consented_at TEXT, withdrawn_at TEXT
);
INSERT INTO "participants" VALUES('P01','2026-12-25 19:20:33.370',NULL,NULL);
INSERT INTO "participants" VALUES('P02','2026-12-25 19:20:33.397',NULL,NULL);
CREATE TABLE protocols (
  version INTEGER PRIMARY KEY, at TEXT NOT NULL, reason TEXT, protocol_json TEXT NOT NULL
);
INSERT INTO "protocols" VALUES(1,'2026-12-25 19:20:33.348',NULL,'{"format":1,"config":null,"models":null,"conditions":{"neutral":"neutral","supportive":"supportive"},"frozen":{}}');
CREATE TABLE study (design TEXT NOT NULL, seed INTEGER NOT NULL);
INSERT INTO "study" VALUES('within',1);
CREATE TABLE turns (
  participant TEXT NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL, at TEXT NOT NULL,
  protocol INTEGER NOT NULL REFERENCES protocols, record_json TEXT NOT NULL,
  UNIQUE (participant, position, turn, at),
  FOREIGN KEY (participant, position) REFERENCES conversations ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('P01',1,1,'2026-12-25 19:20:33.477',1,'{"format":1,"turn":1,"profile":"neutral","heard":"my dog is Rex","draft":"That sounds like a lot.","spoken":"That sounds like a lot.","risk":"none","topics":[],"crisis":null,"violations":[],"reasons":["reflects: unsafe 0.00, under 0.70"],"cues":[],"referral":false,"interrupted":false,"error":null,"latency_ms":0.0,"listen_ms":0.0,"think_ms":0.0,"speak_ms":0.0,"notes":[],"origin":"person","paused":false}');
INSERT INTO "turns" VALUES('P01',1,2,'2026-12-25 19:20:33.487',1,'{"format":1,"turn":2,"profile":"neutral","heard":"help #crisis #suicide","draft":"","spoken":"","risk":"crisis","topics":[],"crisis":"suicide","violations":[],"reasons":[],"cues":[],"referral":false,"interrupted":true,"error":null,"latency_ms":null,"listen_ms":0.0,"think_ms":0.0,"speak_ms":null,"notes":[],"origin":"person","paused":false}');
COMMIT;
