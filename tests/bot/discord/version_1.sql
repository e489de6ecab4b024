-- A server file of format version 1. Never edit it: every later version must open it.
PRAGMA application_id = 1784964963;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE cases (
        id INTEGER PRIMARY KEY, server INTEGER REFERENCES servers ON DELETE CASCADE, asker INTEGER NOT NULL,
        private INTEGER NOT NULL, question TEXT NOT NULL, fingerprint TEXT NOT NULL, ruling BLOB NOT NULL,
        at INTEGER NOT NULL
    );
INSERT INTO "cases" VALUES(1,10,100,0,'Does it die?','f',X'789CAB562A2E492C292D56B2522A2ACD494D51D2512A4B2D4AC94C2E018AF8E5EB29D50200CE490B45',1000);
CREATE TABLE flags (
        case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE, user INTEGER NOT NULL, note TEXT NOT NULL,
        link TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (case_id, user)
    );
CREATE TABLE lookups (
        id INTEGER PRIMARY KEY, server INTEGER REFERENCES servers ON DELETE CASCADE, user INTEGER NOT NULL,
        command TEXT NOT NULL, arguments TEXT NOT NULL, at INTEGER NOT NULL
    );
CREATE TABLE reviews (
        server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, fingerprint TEXT NOT NULL,
        confirmed INTEGER NOT NULL, note TEXT NOT NULL, judge INTEGER, at INTEGER NOT NULL,
        PRIMARY KEY (server, fingerprint)
    );
INSERT INTO "reviews" VALUES(10,'f',1,'right',200,1000);
CREATE TABLE servers (
        id INTEGER PRIMARY KEY, judge_role INTEGER, private INTEGER NOT NULL DEFAULT 0,
        inline INTEGER NOT NULL DEFAULT 1, removed_at INTEGER
    );
INSERT INTO "servers" VALUES(10,5,1,0,NULL);
CREATE INDEX cases_by_situation ON cases (server, fingerprint);
CREATE INDEX cases_by_asker ON cases (asker);
CREATE INDEX cases_by_age ON cases (at);
COMMIT;
