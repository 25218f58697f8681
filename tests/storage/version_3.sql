-- A file as format version 3 wrote it. Once that is released, never edit it.
PRAGMA application_id = 1178816884;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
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
CREATE TABLE exercises (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        board TEXT NOT NULL,
        idea TEXT NOT NULL,
        played TEXT NOT NULL,
        better TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
INSERT INTO "exercises" VALUES(2,0,'Foundations: H-J C-K D-K S-Q
Freecells: - - - -
: KS QH
: KH
:
:
:
:
:
:
','twice','QH:1a QH:a3','QH:13');
CREATE TABLE facts (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER,
        line TEXT NOT NULL DEFAULT '',
        lower_bound INTEGER NOT NULL DEFAULT 0,
        effort INTEGER NOT NULL DEFAULT 0,
        rater INTEGER NOT NULL DEFAULT 0,
        level TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
INSERT INTO "facts" VALUES(-1,'linear',4,'lost',NULL,'',0,1,0,'');
INSERT INTO "facts" VALUES(617,'linear',4,'winnable',NULL,'',0,0,1,'hard');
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
    , uid TEXT, day TEXT, place TEXT, checksum INTEGER, ended INTEGER, late INTEGER NOT NULL DEFAULT 0, noted_par INTEGER);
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
','2026-12-25T03:45:26+00:00/1/617/linear4',NULL,NULL,1371337566,1798170326000,0,80);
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
','2026-12-25T03:45:26+00:00/2//doubling2',NULL,NULL,3285735593,1798170326000,0,NULL);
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
','2026-12-25T03:45:26+00:00/3/-1/linear4',NULL,'table',NULL,NULL,0,NULL);
CREATE TABLE helped_deals (deal INTEGER PRIMARY KEY);
INSERT INTO "helped_deals" VALUES(617);
CREATE TABLE lessons (name TEXT PRIMARY KEY, finished INTEGER NOT NULL);
INSERT INTO "lessons" VALUES('home',1800000000000);
CREATE TABLE levels (name TEXT PRIMARY KEY, changed INTEGER NOT NULL, level INTEGER NOT NULL);
INSERT INTO "levels" VALUES('endings',0,3);
CREATE TABLE practice (
        board TEXT NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        changed INTEGER NOT NULL,
        times_right INTEGER NOT NULL,
        due TEXT NOT NULL,
        retired INTEGER NOT NULL,
        PRIMARY KEY (board, run_limit, cells)
    ) WITHOUT ROWID;
INSERT INTO "practice" VALUES('Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
','linear',4,0,1,'2027-01-05',0);
CREATE TABLE reviews (
        game INTEGER PRIMARY KEY,
        reviewer INTEGER NOT NULL,
        is_final INTEGER NOT NULL,
        proven INTEGER NOT NULL,
        findings TEXT NOT NULL,
        shortest INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        costs TEXT NOT NULL
    );
INSERT INTO "reviews" VALUES(1,1,1,0,'',80,0,'{"twice": 2}');
CREATE INDEX games_by_deal ON games (deal, run_limit, cells, result);
CREATE UNIQUE INDEX games_by_uid ON games (uid);
CREATE INDEX games_by_time ON games (CAST(strftime('%s', started) AS INTEGER));
CREATE INDEX games_by_place ON games (place) WHERE place IS NOT NULL;
CREATE INDEX games_by_end ON games (ended, late);
CREATE INDEX games_under_way ON games (deal) WHERE result = 'playing';
COMMIT;
