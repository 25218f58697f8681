-- A file as format version 1 wrote it. Never edit it: it stands for the players' files.
PRAGMA application_id = 1178816884;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deals (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
INSERT INTO "deals" VALUES(-1,'linear',4,'lost',NULL);
INSERT INTO "deals" VALUES(617,'linear',4,'winnable',80);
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
    );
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
');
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
');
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
');
CREATE INDEX games_by_deal ON games (deal, run_limit, cells, result);
COMMIT;
