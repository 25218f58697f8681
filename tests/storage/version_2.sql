-- A file as format version 2 wrote it. Once that is released, never edit it.
PRAGMA application_id = 1178816884;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE deals (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER, line TEXT NOT NULL DEFAULT '', lower_bound INTEGER NOT NULL DEFAULT 0, solver TEXT NOT NULL DEFAULT '', proof_tried INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
INSERT INTO "deals" VALUES(-1,'linear',4,'lost',NULL,'',0,'version 1',0);
INSERT INTO "deals" VALUES(617,'linear',4,'winnable',80,'',0,'version 1',0);
CREATE TABLE difficulties (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        win_rate REAL NOT NULL,
        level TEXT NOT NULL,
        rater INTEGER NOT NULL,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
INSERT INTO "difficulties" VALUES(617,'linear',4,0.25,'hard',1);
CREATE TABLE entries (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        moves TEXT NOT NULL,
        clock_ms INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,'move','JD:1a',0);
INSERT INTO "entries" VALUES(1,1,'aid','',900);
INSERT INTO "entries" VALUES(1,2,'restart','',0);
INSERT INTO "entries" VALUES(1,3,'move','KS:2a',0);
INSERT INTO "entries" VALUES(2,0,'move','KS,QH:13',0);
INSERT INTO "entries" VALUES(2,1,'undo','',1500);
INSERT INTO "entries" VALUES(2,2,'redo','',2100);
INSERT INTO "entries" VALUES(2,3,'home','QH:3h KH:2h KS:3h',4000);
INSERT INTO "entries" VALUES(3,0,'move','KC:1a',0);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        deal INTEGER,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        started TEXT NOT NULL,
        result TEXT NOT NULL,
        move_count INTEGER NOT NULL,
        clock_ms INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        start TEXT NOT NULL,
        board TEXT NOT NULL
    , uid TEXT, day TEXT, place TEXT, checksum INTEGER);
INSERT INTO "games" VALUES(1,617,'linear',4,'2026-12-25T03:45:26+00:00','lost',1,4000,1,'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
','Foundations: H-0 C-0 D-0 S-0
Freecells: KS - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
','2026-12-25T03:45:26+00:00/1/617/linear4',NULL,NULL,1371337566);
INSERT INTO "games" VALUES(2,NULL,'doubling',2,'2026-12-25T03:45:26+00:00','won',6,4000,0,'Foundations: H-J C-K D-K S-Q
Freecells: - - - -
: KS QH
: KH
:
:
:
:
:
:
','Foundations: H-K C-K D-K S-K
Freecells: - - - -
:
:
:
:
:
:
:
:
','2026-12-25T03:45:26+00:00/2//doubling2',NULL,NULL,3285735593);
INSERT INTO "games" VALUES(3,-1,'linear',4,'2026-12-25T03:45:26+00:00','playing',1,4000,0,'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: AC 3C 5C 7C 9C JC KC
: AD 3D 5D 7D 9D JD KD
: AH 3H 5H 7H 9H JH KH
: AS 3S 5S 7S 9S JS KS
: QC TC 8C 6C 4C 2C
: QD TD 8D 6D 4D 2D
: QH TH 8H 6H 4H 2H
: QS TS 8S 6S 4S 2S
','Foundations: H-0 C-0 D-0 S-0
Freecells: KC - - -
: AC 3C 5C 7C 9C JC
: AD 3D 5D 7D 9D JD KD
: AH 3H 5H 7H 9H JH KH
: AS 3S 5S 7S 9S JS KS
: QC TC 8C 6C 4C 2C
: QD TD 8D 6D 4D 2D
: QH TH 8H 6H 4H 2H
: QS TS 8S 6S 4S 2S
','2026-12-25T03:45:26+00:00/3/-1/linear4',NULL,'table',NULL);
CREATE TABLE helped_deals (deal INTEGER PRIMARY KEY);
INSERT INTO "helped_deals" VALUES(617);
CREATE TABLE levels (name TEXT PRIMARY KEY, level INTEGER NOT NULL);
INSERT INTO "levels" VALUES('endings',3);
CREATE TABLE mistakes (
        game INTEGER NOT NULL,
        board TEXT NOT NULL,
        played TEXT NOT NULL,
        cost INTEGER,
        better TEXT NOT NULL,
        times_right INTEGER NOT NULL,
        due TEXT,
        retired INTEGER NOT NULL,
        PRIMARY KEY (game, board)
    ) WITHOUT ROWID;
INSERT INTO "mistakes" VALUES(1,'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
','KS:2a',2,'',1,'2026-12-26',0);
CREATE TABLE reviews (
        game INTEGER PRIMARY KEY,
        reviewer INTEGER NOT NULL,
        shortest INTEGER,
        undone INTEGER NOT NULL,
        costs TEXT NOT NULL
    );
INSERT INTO "reviews" VALUES(1,1,80,0,'{"twice": 2}');
CREATE INDEX games_by_deal ON games (deal, run_limit, cells, result);
CREATE UNIQUE INDEX games_by_uid ON games (uid);
CREATE INDEX games_by_time ON games (CAST(strftime('%s', started) AS INTEGER));
CREATE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;
COMMIT;
