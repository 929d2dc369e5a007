-- A version 1 database with every kind of fact. It must open for ever, so never change it.
PRAGMA application_id = 1464356687;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL
);
INSERT INTO "codes" VALUES('123456','game',100000000000.0);
CREATE TABLE house_rules (
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (owner, title)
);
INSERT INTO "house_rules" VALUES('host','Ours','# Wahoo house rules
version = 1
name = "Ours"
preset = "fire-station"
arm_holes = 12
marbles = 2
');
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
INSERT INTO "members" VALUES('practice','host');
INSERT INTO "members" VALUES('rematch','host');
INSERT INTO "members" VALUES('game','host');
INSERT INTO "members" VALUES('rematch','jo');
INSERT INTO "members" VALUES('game','jo');
CREATE TABLE scores (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    score TEXT NOT NULL
);
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES('practice',0,1798000000.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "121e6fa7e2cea439352b919f"}, "1": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "host", "stand_in": false, "key": "a52d2469bfddf06c85b0b843"}, "2": {"name": "Cy", "level": "easy", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": true, "record": "Wahoo record 1\n\nrules = \"Ours\"\narms = 4\narm_holes = 12\nmarbles = 2\ndice = 2\nstart_on = [1, 6]\nagain_on = []\nagain_on_doubles = true\nagain_when_stuck = false\ncapture_bonus = \"capturer\"\narrows = \"off\"\narrow_exit = \"last-corner\"\ncenter_entry = \"from-start\"\ncenter_exit_on = [1, 6]\ncenter_exit_to = \"diagonal\"\nbackward_four = false\npass_own = false\nmove_front_marble = true\nsafe_holes = \"none\"\npartners = false\npartner_landing = \"blocked\"\n\nRed is \"Ann\"\nBlue is \"<b>Zo\u00eb & \\\"Jo\\\"</b>\"\nYellow is \"Cy\" (easy)\n\nRoll-off: Red 5, Blue 5, Yellow 1\nRoll-off: Red 6, Blue 2\n\nRed rolls 6 3\nRed plays 6:B-0\nRed plays 3:0-3\nBlue rolls 3 2\nYellow rolls 3 4\nRed rolls 4 2\n", "practice": true}');
INSERT INTO "steps" VALUES('rematch',0,1798000000.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "76bd834fd7b2871665864ebe"}, "1": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "jo", "stand_in": false, "key": "105b1c19381bbc8ea832d9b5"}, "2": {"name": "Cy", "level": "easy", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "fast", "real_dice": false, "coaching": false}, "started": true, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('game',0,1798000000.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "394eaedf1bf3bf8fec0dd894"}, "1": {"name": "Bo", "level": null, "holder": null, "stand_in": false, "key": ""}, "2": {"name": "Cy", "level": null, "holder": null, "stand_in": false, "key": ""}, "3": {"name": "Di", "level": null, "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": false, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('game',1,1798000001.0,'jo','{"type":"sit","arm":1,"name":"<b>Zoë & \"Jo\"</b>"}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "jo", "stand_in": false, "key": "f42153a44bfe8d161db14558"}}');
INSERT INTO "steps" VALUES('game',2,1798000002.0,'host','{"type":"set-seat","arm":2,"seat":{"kind":"computer","name":"Cy","level":"easy"}}','{"type": "seat", "why": "set-seat", "arm": 2, "seat": {"name": "Cy", "level": "easy", "holder": null, "stand_in": false, "key": ""}}');
INSERT INTO "steps" VALUES('game',3,1798000003.0,'host','{"type":"set-seat","arm":3,"seat":{"kind":"empty"}}','{"type": "seat", "why": "set-seat", "arm": 3, "seat": null}');
INSERT INTO "steps" VALUES('game',4,1798000004.0,'host','{"type":"start"}','{"type": "start"}');
INSERT INTO "steps" VALUES('game',5,1798000005.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('game',6,1798000006.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('game',7,1798000007.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 1}');
INSERT INTO "steps" VALUES('game',8,1798000008.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}');
INSERT INTO "steps" VALUES('game',9,1798000009.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 2}');
INSERT INTO "steps" VALUES('game',10,1798000010.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 3]}');
INSERT INTO "steps" VALUES('game',11,1798000011.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',12,1798000012.0,'host','{"type":"take-back"}','{"type": "take-back", "moves": 1}');
INSERT INTO "steps" VALUES('game',13,1798000013.0,'host','{"type":"settings","pace":"fast","coaching":false}','{"type": "settings", "settings": {"pace": "fast", "real_dice": false, "coaching": false}}');
INSERT INTO "steps" VALUES('game',14,1798000014.0,'jo','{"type":"pause"}','{"type": "pause", "by": "<b>Zo\u00eb & \"Jo\"</b>"}');
INSERT INTO "steps" VALUES('game',15,1798000015.0,'host','{"type":"resume"}','{"type": "pause", "by": null}');
INSERT INTO "steps" VALUES('game',16,1798000016.0,'jo','{"type":"hand-over","arm":1}','{"type": "seat", "why": "hand-over", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "jo", "stand_in": true, "key": "f42153a44bfe8d161db14558"}}');
INSERT INTO "steps" VALUES('game',17,1798000017.0,'jo','{"type":"resume-seat","arm":1}','{"type": "seat", "why": "resume-seat", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "jo", "stand_in": false, "key": "f42153a44bfe8d161db14558"}}');
INSERT INTO "steps" VALUES('game',18,1798000018.0,'host','{"type":"free-seat","arm":1}','{"type": "seat", "why": "free-seat", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": null, "stand_in": false, "key": ""}}');
INSERT INTO "steps" VALUES('game',19,1798000019.0,'sam','{"type":"sit","arm":1}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "sam", "stand_in": false, "key": "74aa1e4bb5baf48d455991ba"}}');
INSERT INTO "steps" VALUES('game',20,1798000020.0,'jo','{"type":"claim","arm":1,"key":"74aa1e4bb5baf48d455991ba"}','{"type": "seat", "why": "claim", "arm": 1, "seat": {"name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null, "holder": "jo", "stand_in": false, "key": "778119eb0a6c916e455ee8c3"}}');
INSERT INTO "steps" VALUES('game',21,1798000021.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',22,1798000022.0,'host','{"type":"move","move":"3:0-3"}','{"type": "move", "move": "3:0-3"}');
INSERT INTO "steps" VALUES('game',23,1798000023.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [3, 2]}');
INSERT INTO "steps" VALUES('game',24,1798000024.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [3, 4]}');
INSERT INTO "steps" VALUES('game',25,1798000025.0,'host','{"type":"roll"}','{"type": "roll", "dice": [4, 2]}');
INSERT INTO "steps" VALUES('game',26,1798000026.0,'host','{"type":"move","move":"2:3-5"}','{"type": "move", "move": "2:3-5"}');
INSERT INTO "steps" VALUES('game',27,1798000027.0,'host','{"type":"move","move":"4:5-9"}','{"type": "move", "move": "4:5-9"}');
INSERT INTO "steps" VALUES('game',28,1798000028.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 1]}');
INSERT INTO "steps" VALUES('game',29,1798000029.0,'jo','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',30,1798000030.0,'jo','{"type":"move","move":"1:0-1"}','{"type": "move", "move": "1:0-1"}');
INSERT INTO "steps" VALUES('game',31,1798000031.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 3]}');
INSERT INTO "steps" VALUES('game',32,1798000032.0,'computer-player','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}');
INSERT INTO "steps" VALUES('game',33,1798000033.0,'computer-player','{"type":"move","move":"3:0-3"}','{"type": "move", "move": "3:0-3"}');
INSERT INTO "steps" VALUES('game',34,1798000034.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 4]}');
INSERT INTO "steps" VALUES('game',35,1798000035.0,'host','{"type":"move","move":"6:9-15"}','{"type": "move", "move": "6:9-15"}');
INSERT INTO "steps" VALUES('game',36,1798000036.0,'host','{"type":"move","move":"4:15-19"}','{"type": "move", "move": "4:15-19"}');
INSERT INTO "steps" VALUES('game',37,1798000037.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [5, 3]}');
INSERT INTO "steps" VALUES('game',38,1798000038.0,'jo','{"type":"move","move":"3:1-4"}','{"type": "move", "move": "3:1-4"}');
INSERT INTO "steps" VALUES('game',39,1798000039.0,'jo','{"type":"move","move":"5:4-9"}','{"type": "move", "move": "5:4-9"}');
INSERT INTO "steps" VALUES('game',40,1798000040.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [4, 5]}');
INSERT INTO "steps" VALUES('game',41,1798000041.0,'computer-player','{"type":"move","move":"4:3-7"}','{"type": "move", "move": "4:3-7"}');
INSERT INTO "steps" VALUES('game',42,1798000042.0,'computer-player','{"type":"move","move":"5:7-12"}','{"type": "move", "move": "5:7-12"}');
INSERT INTO "steps" VALUES('game',43,1798000043.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('game',44,1798000044.0,'host','{"type":"move","move":"6:19-25"}','{"type": "move", "move": "6:19-25"}');
INSERT INTO "steps" VALUES('game',45,1798000045.0,'host','{"type":"move","move":"6:25-31"}','{"type": "move", "move": "6:25-31"}');
INSERT INTO "steps" VALUES('game',46,1798000046.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}');
INSERT INTO "steps" VALUES('game',47,1798000047.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',48,1798000048.0,'host','{"type":"move","move":"5:0-C"}','{"type": "move", "move": "5:0-C"}');
INSERT INTO "steps" VALUES('game',49,1798000049.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [4, 3]}');
INSERT INTO "steps" VALUES('game',50,1798000050.0,'jo','{"type":"move","move":"3:9-12"}','{"type": "move", "move": "3:9-12"}');
INSERT INTO "steps" VALUES('game',51,1798000051.0,'jo','{"type":"move","move":"4:12-16"}','{"type": "move", "move": "4:12-16"}');
INSERT INTO "steps" VALUES('game',52,1798000052.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [2, 6]}');
INSERT INTO "steps" VALUES('game',53,1798000053.0,'computer-player','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',54,1798000054.0,'computer-player','{"type":"move","move":"2:0-2"}','{"type": "move", "move": "2:0-2"}');
INSERT INTO "steps" VALUES('game',55,1798000055.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 5]}');
INSERT INTO "steps" VALUES('game',56,1798000056.0,'host','{"type":"move","move":"5:31-36"}','{"type": "move", "move": "5:31-36"}');
INSERT INTO "steps" VALUES('game',57,1798000057.0,'host','{"type":"move","move":"5:36-41"}','{"type": "move", "move": "5:36-41"}');
INSERT INTO "steps" VALUES('game',58,1798000058.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 5]}');
INSERT INTO "steps" VALUES('game',59,1798000059.0,'host','{"type":"move","move":"5:41-46"}','{"type": "move", "move": "5:41-46"}');
INSERT INTO "steps" VALUES('game',60,1798000060.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 4]}');
INSERT INTO "steps" VALUES('game',61,1798000061.0,'jo','{"type":"move","move":"6:16-22"}','{"type": "move", "move": "6:16-22"}');
INSERT INTO "steps" VALUES('game',62,1798000062.0,'jo','{"type":"move","move":"4:22-26"}','{"type": "move", "move": "4:22-26"}');
INSERT INTO "steps" VALUES('game',63,1798000063.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 5]}');
INSERT INTO "steps" VALUES('game',64,1798000064.0,'computer-player','{"type":"move","move":"1:2-3"}','{"type": "move", "move": "1:2-3"}');
INSERT INTO "steps" VALUES('game',65,1798000065.0,'computer-player','{"type":"move","move":"5:3-8"}','{"type": "move", "move": "5:3-8"}');
INSERT INTO "steps" VALUES('game',66,1798000066.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 4]}');
INSERT INTO "steps" VALUES('game',67,1798000067.0,'host','{"type":"move","move":"4:46-H4"}','{"type": "move", "move": "4:46-H4"}');
INSERT INTO "steps" VALUES('game',68,1798000068.0,'host','{"type":"move","move":"6:C-28"}','{"type": "move", "move": "6:C-28"}');
INSERT INTO "steps" VALUES('game',69,1798000069.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 5]}');
INSERT INTO "steps" VALUES('game',70,1798000070.0,'jo','{"type":"move","move":"5:26-31"}','{"type": "move", "move": "5:26-31"}');
INSERT INTO "steps" VALUES('game',71,1798000071.0,'jo','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('game',72,1798000072.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 3]}');
INSERT INTO "steps" VALUES('game',73,1798000073.0,'computer-player','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}');
INSERT INTO "steps" VALUES('game',74,1798000074.0,'computer-player','{"type":"move","move":"3:0-3"}','{"type": "move", "move": "3:0-3"}');
INSERT INTO "steps" VALUES('game',75,1798000075.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('game',76,1798000076.0,'host','{"type":"move","move":"6:28-34"}','{"type": "move", "move": "6:28-34"}');
INSERT INTO "steps" VALUES('game',77,1798000077.0,'host','{"type":"move","move":"6:34-40"}','{"type": "move", "move": "6:34-40"}');
INSERT INTO "steps" VALUES('game',78,1798000078.0,'host','{"type":"roll"}','{"type": "roll", "dice": [4, 4]}');
INSERT INTO "steps" VALUES('game',79,1798000079.0,'host','{"type":"move","move":"4:40-44"}','{"type": "move", "move": "4:40-44"}');
INSERT INTO "steps" VALUES('game',80,1798000080.0,'host','{"type":"move","move":"4:44-H2"}','{"type": "move", "move": "4:44-H2"}');
INSERT INTO "steps" VALUES('game',81,1798000081.0,'host','{"type":"rematch"}','{"type": "rematch", "table": "rematch"}');
INSERT INTO "steps" VALUES('game',82,1798000082.0,'host','{"type":"play-on"}','{"type": "play-on"}');
INSERT INTO "steps" VALUES('game',83,1798000083.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [4, 2]}');
INSERT INTO "steps" VALUES('game',84,1798000084.0,'host','{"type":"pause"}','{"type": "pause", "by": "Ann"}');
CREATE TABLE tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL);
INSERT INTO "tables" VALUES('game','host','{"title": "Ours", "status": "playing", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null}, {"arm": 2, "name": "Cy", "level": "easy"}], "winners": [0]}');
INSERT INTO "tables" VALUES('rematch','host','{"title": "Ours", "status": "roll-off", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null}, {"arm": 2, "name": "Cy", "level": "easy"}], "winners": []}');
INSERT INTO "tables" VALUES('practice','host','{"title": "Ours", "status": "playing", "practice": true, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "<b>Zo\u00eb & \"Jo\"</b>", "level": null}, {"arm": 2, "name": "Cy", "level": "easy"}], "winners": []}');
CREATE INDEX members_by_member ON members (member);
COMMIT;
