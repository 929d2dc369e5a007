-- A version 2 database: an evening, a request for a seat, and an opened record. It must open for ever, so never change it.
PRAGMA application_id = 1464356687;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE TABLE evenings (
    table_id TEXT PRIMARY KEY,
    evening TEXT NOT NULL,
    number INTEGER NOT NULL,
    UNIQUE (evening, number)
);
INSERT INTO "evenings" VALUES('game','game',1);
INSERT INTO "evenings" VALUES('rematch','game',2);
CREATE TABLE house_rules (
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (owner, title)
);
CREATE TABLE ledgers (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    figures BLOB NOT NULL
);
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
INSERT INTO "members" VALUES('opened','host');
INSERT INTO "members" VALUES('rematch','host');
INSERT INTO "members" VALUES('game','host');
INSERT INTO "members" VALUES('rematch','sam');
INSERT INTO "members" VALUES('game','sam');
INSERT INTO "members" VALUES('rematch','watcher');
INSERT INTO "members" VALUES('game','watcher');
CREATE TABLE record_parts (id TEXT PRIMARY KEY, follows TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "record_parts" VALUES('91a947d6b89ee9d4b5a181b0d84ae10f','','Wahoo record 1

rules = "Ours"
arms = 4
arm_holes = 12
marbles = 2
dice = 2
start_on = [1, 6]
again_on = []
again_on_doubles = true
again_when_stuck = false
capture_bonus = "capturer"
arrows = "off"
arrow_exit = "last-corner"
center_entry = "from-start"
center_exit_on = [1, 6]
center_exit_to = "diagonal"
backward_four = false
pass_own = false
move_front_marble = true
safe_holes = "none"
partners = false
partner_landing = "blocked"

Red is "Ann"
Blue is "Jo"
Yellow is "Sam"
Green is "Di" (medium)

Roll-off: Red 6, Blue 5, Yellow 4, Green 3

Red rolls 2 4
Blue rolls 3 4
Yellow rolls 4 1
Yellow plays 1:B-0
Yellow plays 4:0-4
Green rolls 2 2
Red rolls 6 3
Red plays 6:B-0
Red plays 3:0-3
Blue rolls 4 1
Blue plays 1:B-0
Blue plays 4:0-4
Yellow rolls 5 5
Yellow plays 5:4-9
Yellow plays 5:9-14
Yellow rolls 5 4
Yellow plays 4:14-18
Yellow plays 5:18-23
Green rolls 5 2
');
CREATE TABLE results (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    won_at REAL NOT NULL,
    result TEXT NOT NULL
);
INSERT INTO "results" VALUES('game',4000000185.0,'[[2],{"0":{"name":"Ann","level":null},"1":{"name":"Jo","level":null},"2":{"name":"Sam","level":null},"3":{"name":"Di","level":"medium"}},{"0":"host","1":"watcher","2":"sam"}]');
CREATE TABLE scores (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    score TEXT NOT NULL
);
CREATE TABLE seat_requests (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL,
    request TEXT NOT NULL
);
INSERT INTO "seat_requests" VALUES('03367d3ad49b582ae98b741e','rematch',4000604988.0,'["03367d3ad49b582ae98b741e","jo",78,{"1":"89710a11a5eb814842ca3e5a"}]');
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    fact TEXT NOT NULL, turn INTEGER,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES('opened',0,4000000189.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "head_start": false, "dice": 2, "dice_use": "each", "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "three_in_a_row": "none", "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_from": "anywhere", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "two_teams": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "ef89c2c7d86556bf9ceec7a4"}, "1": {"name": "Jo", "level": null, "holder": "host", "stand_in": false, "key": "ed320884875be289559fc97f"}, "2": {"name": "Sam", "level": null, "holder": "host", "stand_in": false, "key": "5f5adb9d99df8509a4230579"}, "3": {"name": "Di", "level": "medium", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": true, "coaching": true, "auto_play": false}, "started": true, "record": "Red rolls 4 6\nRed plays 6:B-0\nRed plays 4:3-7\nBlue rolls 3 5\nBlue plays 5:4-9\nBlue plays 3:9-12\nYellow rolls 6 1\nYellow plays 6:23-29\nYellow plays 1:29-30\nGreen rolls 2 6\nGreen plays 6:B-0\nGreen plays 2:0-2\nRed rolls 3 6\nRed plays 6:0-6\nRed plays 3:7-10\nRed rolls 4 6\nRed plays 4:10-14\nRed plays 6:14-20\nBlue rolls 6 5\nBlue plays 6:B-0\nBlue plays 5:12-17\n", "practice": false, "waits": true}',2);
INSERT INTO "steps" VALUES('rematch',0,4000000187.0,'sam','','{"type": "open", "host": "sam", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "head_start": false, "dice": 2, "dice_use": "each", "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "three_in_a_row": "none", "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_from": "anywhere", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "two_teams": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "8df66d69074ba0634339988d"}, "1": {"name": "Jo", "level": null, "holder": "watcher", "stand_in": false, "key": "89710a11a5eb814842ca3e5a"}, "2": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "69826387d8af1fbd7f4e5ba1"}, "3": {"name": "Di", "level": "medium", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true, "auto_play": true}, "started": true, "record": null, "practice": false}',0);
INSERT INTO "steps" VALUES('game',0,4000000000.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "head_start": false, "dice": 2, "dice_use": "each", "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "three_in_a_row": "none", "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_from": "anywhere", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "two_teams": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "8df66d69074ba0634339988d"}, "1": {"name": "Bo", "level": null, "holder": null, "stand_in": false, "key": ""}, "2": {"name": "Cy", "level": null, "holder": null, "stand_in": false, "key": ""}, "3": {"name": "Di", "level": "medium", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true, "auto_play": false}, "started": false, "record": null, "practice": false}',NULL);
INSERT INTO "steps" VALUES('game',1,4000000001.0,'jo','{"type":"sit","arm":1,"name":"Jo"}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "Jo", "level": null, "holder": "jo", "stand_in": false, "key": "8271b128554f52f9577c0aae"}}',NULL);
INSERT INTO "steps" VALUES('game',2,4000000003.0,'sam','{"type":"sit","arm":2,"name":"Sam"}','{"type": "seat", "why": "sit", "arm": 2, "seat": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "69826387d8af1fbd7f4e5ba1"}}',NULL);
INSERT INTO "steps" VALUES('game',3,4000000005.0,'host','{"type":"start"}','{"type": "start"}',0);
INSERT INTO "steps" VALUES('game',4,4000000007.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}',1);
INSERT INTO "steps" VALUES('game',5,4000000008.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}',2);
INSERT INTO "steps" VALUES('game',6,4000000009.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 4}',3);
INSERT INTO "steps" VALUES('game',7,4000000010.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 3}',0);
INSERT INTO "steps" VALUES('game',8,4000000011.0,'sam','{"type":"let-in","request":"97163198cc673f06621ccadc"}','{"type": "let-in", "seats": {"1": {"name": "Jo", "level": null, "holder": "watcher", "stand_in": false, "key": "89710a11a5eb814842ca3e5a"}}, "host": "host"}',0);
INSERT INTO "steps" VALUES('game',9,4000000013.0,'host','{"type":"make-host","arm":2}','{"type": "host", "host": "sam"}',0);
INSERT INTO "steps" VALUES('game',10,4000000014.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 4]}',1);
INSERT INTO "steps" VALUES('game',11,4000000015.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [3, 4]}',2);
INSERT INTO "steps" VALUES('game',12,4000000016.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [4, 1]}',2);
INSERT INTO "steps" VALUES('game',13,4000000017.0,'sam','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}',2);
INSERT INTO "steps" VALUES('game',14,4000000018.0,'sam','{"type":"move","move":"4:0-4"}','{"type": "move", "move": "4:0-4"}',3);
INSERT INTO "steps" VALUES('game',15,4000000019.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [2, 2]}',0);
INSERT INTO "steps" VALUES('game',16,4000000020.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 3]}',0);
INSERT INTO "steps" VALUES('game',17,4000000021.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',0);
INSERT INTO "steps" VALUES('game',18,4000000022.0,'host','{"type":"move","move":"3:0-3"}','{"type": "move", "move": "3:0-3"}',1);
INSERT INTO "steps" VALUES('game',19,4000000023.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [4, 1]}',1);
INSERT INTO "steps" VALUES('game',20,4000000024.0,'watcher','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}',1);
INSERT INTO "steps" VALUES('game',21,4000000025.0,'watcher','{"type":"move","move":"4:0-4"}','{"type": "move", "move": "4:0-4"}',2);
INSERT INTO "steps" VALUES('game',22,4000000026.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [5, 5]}',2);
INSERT INTO "steps" VALUES('game',23,4000000027.0,'sam','{"type":"move","move":"5:4-9"}','{"type": "move", "move": "5:4-9"}',2);
INSERT INTO "steps" VALUES('game',24,4000000028.0,'sam','{"type":"move","move":"5:9-14"}','{"type": "move", "move": "5:9-14"}',2);
INSERT INTO "steps" VALUES('game',25,4000000029.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [5, 4]}',2);
INSERT INTO "steps" VALUES('game',26,4000000030.0,'sam','{"type":"move","move":"4:14-18"}','{"type": "move", "move": "4:14-18"}',2);
INSERT INTO "steps" VALUES('game',27,4000000031.0,'sam','{"type":"move","move":"5:18-23"}','{"type": "move", "move": "5:18-23"}',3);
INSERT INTO "steps" VALUES('game',28,4000000032.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [5, 2]}',0);
INSERT INTO "steps" VALUES('game',29,4000000033.0,'host','{"type":"roll"}','{"type": "roll", "dice": [4, 6]}',0);
INSERT INTO "steps" VALUES('game',30,4000000034.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',0);
INSERT INTO "steps" VALUES('game',31,4000000035.0,'host','{"type":"move","move":"4:3-7"}','{"type": "move", "move": "4:3-7"}',1);
INSERT INTO "steps" VALUES('game',32,4000000036.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [3, 5]}',1);
INSERT INTO "steps" VALUES('game',33,4000000037.0,'watcher','{"type":"move","move":"5:4-9"}','{"type": "move", "move": "5:4-9"}',1);
INSERT INTO "steps" VALUES('game',34,4000000038.0,'watcher','{"type":"move","move":"3:9-12"}','{"type": "move", "move": "3:9-12"}',2);
INSERT INTO "steps" VALUES('game',35,4000000039.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 1]}',2);
INSERT INTO "steps" VALUES('game',36,4000000040.0,'sam','{"type":"move","move":"6:23-29"}','{"type": "move", "move": "6:23-29"}',2);
INSERT INTO "steps" VALUES('game',37,4000000041.0,'sam','{"type":"move","move":"1:29-30"}','{"type": "move", "move": "1:29-30"}',3);
INSERT INTO "steps" VALUES('game',38,4000000042.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [2, 6]}',3);
INSERT INTO "steps" VALUES('game',39,4000000043.0,'computer-player','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',3);
INSERT INTO "steps" VALUES('game',40,4000000044.0,'computer-player','{"type":"move","move":"2:0-2"}','{"type": "move", "move": "2:0-2"}',0);
INSERT INTO "steps" VALUES('game',41,4000000045.0,'host','{"type":"roll"}','{"type": "roll", "dice": [3, 6]}',0);
INSERT INTO "steps" VALUES('game',42,4000000046.0,'host','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}',0);
INSERT INTO "steps" VALUES('game',43,4000000047.0,'host','{"type":"move","move":"3:7-10"}','{"type": "move", "move": "3:7-10"}',0);
INSERT INTO "steps" VALUES('game',44,4000000048.0,'host','{"type":"roll"}','{"type": "roll", "dice": [4, 6]}',0);
INSERT INTO "steps" VALUES('game',45,4000000049.0,'host','{"type":"move","move":"4:10-14"}','{"type": "move", "move": "4:10-14"}',0);
INSERT INTO "steps" VALUES('game',46,4000000050.0,'host','{"type":"move","move":"6:14-20"}','{"type": "move", "move": "6:14-20"}',1);
INSERT INTO "steps" VALUES('game',47,4000000051.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [6, 5]}',1);
INSERT INTO "steps" VALUES('game',48,4000000052.0,'watcher','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',1);
INSERT INTO "steps" VALUES('game',49,4000000053.0,'watcher','{"type":"move","move":"5:12-17"}','{"type": "move", "move": "5:12-17"}',2);
INSERT INTO "steps" VALUES('game',50,4000000054.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}',2);
INSERT INTO "steps" VALUES('game',51,4000000055.0,'sam','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',2);
INSERT INTO "steps" VALUES('game',52,4000000056.0,'sam','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}',2);
INSERT INTO "steps" VALUES('game',53,4000000057.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [4, 6]}',2);
INSERT INTO "steps" VALUES('game',54,4000000058.0,'sam','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',2);
INSERT INTO "steps" VALUES('game',55,4000000059.0,'sam','{"type":"move","move":"4:6-10"}','{"type": "move", "move": "4:6-10"}',3);
INSERT INTO "steps" VALUES('game',56,4000000060.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 3]}',3);
INSERT INTO "steps" VALUES('game',57,4000000061.0,'computer-player','{"type":"move","move":"3:2-5"}','{"type": "move", "move": "3:2-5"}',3);
INSERT INTO "steps" VALUES('game',58,4000000062.0,'computer-player','{"type":"move","move":"1:5-6"}','{"type": "move", "move": "1:5-6"}',0);
INSERT INTO "steps" VALUES('game',59,4000000063.0,'host','{"type":"roll"}','{"type": "roll", "dice": [1, 5]}',0);
INSERT INTO "steps" VALUES('game',60,4000000064.0,'host','{"type":"move","move":"5:20-25"}','{"type": "move", "move": "5:20-25"}',0);
INSERT INTO "steps" VALUES('game',61,4000000065.0,'host','{"type":"move","move":"1:6-7"}','{"type": "move", "move": "1:6-7"}',1);
INSERT INTO "steps" VALUES('game',62,4000000066.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [1, 3]}',1);
INSERT INTO "steps" VALUES('game',63,4000000067.0,'watcher','{"type":"move","move":"3:17-20"}','{"type": "move", "move": "3:17-20"}',1);
INSERT INTO "steps" VALUES('game',64,4000000068.0,'watcher','{"type":"move","move":"1:0-1"}','{"type": "move", "move": "1:0-1"}',2);
INSERT INTO "steps" VALUES('game',65,4000000069.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [1, 4]}',2);
INSERT INTO "steps" VALUES('game',66,4000000070.0,'sam','{"type":"move","move":"1:0-1"}','{"type": "move", "move": "1:0-1"}',2);
INSERT INTO "steps" VALUES('game',67,4000000071.0,'sam','{"type":"move","move":"4:10-14"}','{"type": "move", "move": "4:10-14"}',2);
INSERT INTO "steps" VALUES('game',68,4000000072.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [5, 2]}',2);
INSERT INTO "steps" VALUES('game',69,4000000073.0,'sam','{"type":"move","move":"2:1-3"}','{"type": "move", "move": "2:1-3"}',2);
INSERT INTO "steps" VALUES('game',70,4000000074.0,'sam','{"type":"move","move":"5:3-8"}','{"type": "move", "move": "5:3-8"}',2);
INSERT INTO "steps" VALUES('game',71,4000000075.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 2]}',2);
INSERT INTO "steps" VALUES('game',72,4000000076.0,'sam','{"type":"move","move":"6:14-20"}','{"type": "move", "move": "6:14-20"}',2);
INSERT INTO "steps" VALUES('game',73,4000000077.0,'sam','{"type":"move","move":"2:8-10"}','{"type": "move", "move": "2:8-10"}',3);
INSERT INTO "steps" VALUES('game',74,4000000078.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [4, 1]}',3);
INSERT INTO "steps" VALUES('game',75,4000000079.0,'computer-player','{"type":"move","move":"4:6-10"}','{"type": "move", "move": "4:6-10"}',3);
INSERT INTO "steps" VALUES('game',76,4000000080.0,'computer-player','{"type":"move","move":"1:10-11"}','{"type": "move", "move": "1:10-11"}',0);
INSERT INTO "steps" VALUES('game',77,4000000081.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 2]}',0);
INSERT INTO "steps" VALUES('game',78,4000000082.0,'host','{"type":"move","move":"2:7-9"}','{"type": "move", "move": "2:7-9"}',0);
INSERT INTO "steps" VALUES('game',79,4000000083.0,'host','{"type":"move","move":"2:9-11"}','{"type": "move", "move": "2:9-11"}',0);
INSERT INTO "steps" VALUES('game',80,4000000084.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 6]}',0);
INSERT INTO "steps" VALUES('game',81,4000000085.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',0);
INSERT INTO "steps" VALUES('game',82,4000000086.0,'host','{"type":"move","move":"2:11-13"}','{"type": "move", "move": "2:11-13"}',0);
INSERT INTO "steps" VALUES('game',83,4000000087.0,'host','{"type":"roll"}','{"type": "roll", "dice": [3, 4]}',0);
INSERT INTO "steps" VALUES('game',84,4000000088.0,'host','{"type":"move","move":"3:0-3"}','{"type": "move", "move": "3:0-3"}',0);
INSERT INTO "steps" VALUES('game',85,4000000089.0,'host','{"type":"move","move":"4:13-17"}','{"type": "move", "move": "4:13-17"}',1);
INSERT INTO "steps" VALUES('game',86,4000000090.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [3, 5]}',2);
INSERT INTO "steps" VALUES('game',87,4000000091.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 2]}',2);
INSERT INTO "steps" VALUES('game',88,4000000092.0,'sam','{"type":"move","move":"2:20-22"}','{"type": "move", "move": "2:20-22"}',2);
INSERT INTO "steps" VALUES('game',89,4000000093.0,'sam','{"type":"move","move":"2:22-24"}','{"type": "move", "move": "2:22-24"}',2);
INSERT INTO "steps" VALUES('game',90,4000000094.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [4, 1]}',2);
INSERT INTO "steps" VALUES('game',91,4000000095.0,'sam','{"type":"move","move":"1:24-25"}','{"type": "move", "move": "1:24-25"}',2);
INSERT INTO "steps" VALUES('game',92,4000000096.0,'sam','{"type":"move","move":"4:25-29"}','{"type": "move", "move": "4:25-29"}',3);
INSERT INTO "steps" VALUES('game',93,4000000097.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 4]}',3);
INSERT INTO "steps" VALUES('game',94,4000000098.0,'computer-player','{"type":"move","move":"4:11-15"}','{"type": "move", "move": "4:11-15"}',3);
INSERT INTO "steps" VALUES('game',95,4000000099.0,'computer-player','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}',3);
INSERT INTO "steps" VALUES('game',96,4000000100.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [1, 4]}',3);
INSERT INTO "steps" VALUES('game',97,4000000101.0,'computer-player','{"type":"move","move":"4:15-19"}','{"type": "move", "move": "4:15-19"}',3);
INSERT INTO "steps" VALUES('game',98,4000000102.0,'computer-player','{"type":"move","move":"1:19-20"}','{"type": "move", "move": "1:19-20"}',0);
INSERT INTO "steps" VALUES('game',99,4000000103.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 3]}',0);
INSERT INTO "steps" VALUES('game',100,4000000104.0,'host','{"type":"move","move":"3:17-20"}','{"type": "move", "move": "3:17-20"}',0);
INSERT INTO "steps" VALUES('game',101,4000000105.0,'host','{"type":"move","move":"5:20-25"}','{"type": "move", "move": "5:20-25"}',1);
INSERT INTO "steps" VALUES('game',102,4000000106.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [1, 1]}',1);
INSERT INTO "steps" VALUES('game',103,4000000107.0,'watcher','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}',1);
INSERT INTO "steps" VALUES('game',104,4000000108.0,'watcher','{"type":"move","move":"1:0-1"}','{"type": "move", "move": "1:0-1"}',1);
INSERT INTO "steps" VALUES('game',105,4000000109.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}',1);
INSERT INTO "steps" VALUES('game',106,4000000110.0,'watcher','{"type":"move","move":"3:1-4"}','{"type": "move", "move": "3:1-4"}',1);
INSERT INTO "steps" VALUES('game',107,4000000111.0,'watcher','{"type":"move","move":"2:4-6"}','{"type": "move", "move": "2:4-6"}',2);
INSERT INTO "steps" VALUES('game',108,4000000112.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [3, 2]}',2);
INSERT INTO "steps" VALUES('game',109,4000000113.0,'sam','{"type":"move","move":"2:10-12"}','{"type": "move", "move": "2:10-12"}',2);
INSERT INTO "steps" VALUES('game',110,4000000114.0,'sam','{"type":"move","move":"3:29-32"}','{"type": "move", "move": "3:29-32"}',2);
INSERT INTO "steps" VALUES('game',111,4000000115.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}',2);
INSERT INTO "steps" VALUES('game',112,4000000116.0,'sam','{"type":"move","move":"2:12-14"}','{"type": "move", "move": "2:12-14"}',2);
INSERT INTO "steps" VALUES('game',113,4000000117.0,'sam','{"type":"move","move":"3:14-17"}','{"type": "move", "move": "3:14-17"}',3);
INSERT INTO "steps" VALUES('game',114,4000000118.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [2, 2]}',0);
INSERT INTO "steps" VALUES('game',115,4000000119.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 2]}',0);
INSERT INTO "steps" VALUES('game',116,4000000120.0,'host','{"type":"move","move":"5:25-30"}','{"type": "move", "move": "5:25-30"}',0);
INSERT INTO "steps" VALUES('game',117,4000000121.0,'host','{"type":"move","move":"2:30-32"}','{"type": "move", "move": "2:30-32"}',1);
INSERT INTO "steps" VALUES('game',118,4000000122.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [4, 1]}',1);
INSERT INTO "steps" VALUES('game',119,4000000123.0,'watcher','{"type":"move","move":"1:6-7"}','{"type": "move", "move": "1:6-7"}',1);
INSERT INTO "steps" VALUES('game',120,4000000124.0,'watcher','{"type":"move","move":"4:7-11"}','{"type": "move", "move": "4:7-11"}',2);
INSERT INTO "steps" VALUES('game',121,4000000125.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 5]}',2);
INSERT INTO "steps" VALUES('game',122,4000000126.0,'sam','{"type":"move","move":"6:32-38"}','{"type": "move", "move": "6:32-38"}',2);
INSERT INTO "steps" VALUES('game',123,4000000127.0,'sam','{"type":"move","move":"5:38-43"}','{"type": "move", "move": "5:38-43"}',3);
INSERT INTO "steps" VALUES('game',124,4000000128.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}',3);
INSERT INTO "steps" VALUES('game',125,4000000129.0,'computer-player','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',3);
INSERT INTO "steps" VALUES('game',126,4000000130.0,'computer-player','{"type":"move","move":"5:0-C"}','{"type": "move", "move": "5:0-C"}',0);
INSERT INTO "steps" VALUES('game',127,4000000131.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 2]}',0);
INSERT INTO "steps" VALUES('game',128,4000000132.0,'host','{"type":"move","move":"2:32-34"}','{"type": "move", "move": "2:32-34"}',0);
INSERT INTO "steps" VALUES('game',129,4000000133.0,'host','{"type":"move","move":"5:34-39"}','{"type": "move", "move": "5:34-39"}',1);
INSERT INTO "steps" VALUES('game',130,4000000134.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [2, 1]}',1);
INSERT INTO "steps" VALUES('game',131,4000000135.0,'watcher','{"type":"move","move":"1:11-12"}','{"type": "move", "move": "1:11-12"}',1);
INSERT INTO "steps" VALUES('game',132,4000000136.0,'watcher','{"type":"move","move":"2:12-14"}','{"type": "move", "move": "2:12-14"}',2);
INSERT INTO "steps" VALUES('game',133,4000000137.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 6]}',2);
INSERT INTO "steps" VALUES('game',134,4000000138.0,'sam','{"type":"move","move":"2:43-45"}','{"type": "move", "move": "2:43-45"}',2);
INSERT INTO "steps" VALUES('game',135,4000000139.0,'sam','{"type":"move","move":"6:17-23"}','{"type": "move", "move": "6:17-23"}',3);
INSERT INTO "steps" VALUES('game',136,4000000140.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [3, 5]}',0);
INSERT INTO "steps" VALUES('game',137,4000000141.0,'host','{"type":"roll"}','{"type": "roll", "dice": [1, 4]}',0);
INSERT INTO "steps" VALUES('game',138,4000000142.0,'host','{"type":"move","move":"4:39-43"}','{"type": "move", "move": "4:39-43"}',0);
INSERT INTO "steps" VALUES('game',139,4000000143.0,'host','{"type":"move","move":"1:B-0"}','{"type": "move", "move": "1:B-0"}',1);
INSERT INTO "steps" VALUES('game',140,4000000144.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [3, 4]}',1);
INSERT INTO "steps" VALUES('game',141,4000000145.0,'watcher','{"type":"move","move":"4:14-18"}','{"type": "move", "move": "4:14-18"}',1);
INSERT INTO "steps" VALUES('game',142,4000000146.0,'watcher','{"type":"move","move":"3:18-21"}','{"type": "move", "move": "3:18-21"}',2);
INSERT INTO "steps" VALUES('game',143,4000000147.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [3, 3]}',2);
INSERT INTO "steps" VALUES('game',144,4000000148.0,'sam','{"type":"move","move":"3:45-H2"}','{"type": "move", "move": "3:45-H2"}',2);
INSERT INTO "steps" VALUES('game',145,4000000149.0,'sam','{"type":"move","move":"3:23-26"}','{"type": "move", "move": "3:23-26"}',2);
INSERT INTO "steps" VALUES('game',146,4000000150.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [1, 3]}',2);
INSERT INTO "steps" VALUES('game',147,4000000151.0,'sam','{"type":"move","move":"1:26-27"}','{"type": "move", "move": "1:26-27"}',2);
INSERT INTO "steps" VALUES('game',148,4000000152.0,'sam','{"type":"move","move":"3:27-30"}','{"type": "move", "move": "3:27-30"}',3);
INSERT INTO "steps" VALUES('game',149,4000000153.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [3, 5]}',0);
INSERT INTO "steps" VALUES('game',150,4000000154.0,'host','{"type":"roll"}','{"type": "roll", "dice": [4, 4]}',0);
INSERT INTO "steps" VALUES('game',151,4000000155.0,'host','{"type":"move","move":"4:0-4"}','{"type": "move", "move": "4:0-4"}',0);
INSERT INTO "steps" VALUES('game',152,4000000156.0,'host','{"type":"move","move":"4:4-8"}','{"type": "move", "move": "4:4-8"}',0);
INSERT INTO "steps" VALUES('game',153,4000000157.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}',0);
INSERT INTO "steps" VALUES('game',154,4000000158.0,'host','{"type":"move","move":"6:8-14"}','{"type": "move", "move": "6:8-14"}',0);
INSERT INTO "steps" VALUES('game',155,4000000159.0,'host','{"type":"move","move":"5:43-H2"}','{"type": "move", "move": "5:43-H2"}',1);
INSERT INTO "steps" VALUES('game',156,4000000160.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}',1);
INSERT INTO "steps" VALUES('game',157,4000000161.0,'watcher','{"type":"move","move":"6:21-27"}','{"type": "move", "move": "6:21-27"}',1);
INSERT INTO "steps" VALUES('game',158,4000000162.0,'watcher','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}',1);
INSERT INTO "steps" VALUES('game',159,4000000163.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [5, 1]}',1);
INSERT INTO "steps" VALUES('game',160,4000000164.0,'watcher','{"type":"move","move":"1:27-28"}','{"type": "move", "move": "1:27-28"}',1);
INSERT INTO "steps" VALUES('game',161,4000000165.0,'watcher','{"type":"move","move":"5:0-5"}','{"type": "move", "move": "5:0-5"}',2);
INSERT INTO "steps" VALUES('game',162,4000000166.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}',2);
INSERT INTO "steps" VALUES('game',163,4000000167.0,'sam','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}',2);
INSERT INTO "steps" VALUES('game',164,4000000168.0,'sam','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}',2);
INSERT INTO "steps" VALUES('game',165,4000000169.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [3, 1]}',2);
INSERT INTO "steps" VALUES('game',166,4000000170.0,'sam','{"type":"move","move":"1:H2-H3"}','{"type": "move", "move": "1:H2-H3"}',2);
INSERT INTO "steps" VALUES('game',167,4000000171.0,'sam','{"type":"move","move":"3:42-45"}','{"type": "move", "move": "3:42-45"}',3);
INSERT INTO "steps" VALUES('game',168,4000000172.0,'computer-player','{"type":"roll"}','{"type": "roll", "dice": [2, 1]}',3);
INSERT INTO "steps" VALUES('game',169,4000000173.0,'computer-player','{"type":"move","move":"1:C-28"}','{"type": "move", "move": "1:C-28"}',3);
INSERT INTO "steps" VALUES('game',170,4000000174.0,'computer-player','{"type":"move","move":"2:28-30"}','{"type": "move", "move": "2:28-30"}',0);
INSERT INTO "steps" VALUES('game',171,4000000175.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 4]}',0);
INSERT INTO "steps" VALUES('game',172,4000000176.0,'host','{"type":"move","move":"4:14-18"}','{"type": "move", "move": "4:14-18"}',0);
INSERT INTO "steps" VALUES('game',173,4000000177.0,'host','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}',0);
INSERT INTO "steps" VALUES('game',174,4000000178.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 6]}',0);
INSERT INTO "steps" VALUES('game',175,4000000179.0,'host','{"type":"move","move":"2:H2-H4"}','{"type": "move", "move": "2:H2-H4"}',0);
INSERT INTO "steps" VALUES('game',176,4000000180.0,'host','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}',1);
INSERT INTO "steps" VALUES('game',177,4000000181.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [3, 2]}',1);
INSERT INTO "steps" VALUES('game',178,4000000182.0,'watcher','{"type":"move","move":"3:5-8"}','{"type": "move", "move": "3:5-8"}',1);
INSERT INTO "steps" VALUES('game',179,4000000183.0,'watcher','{"type":"move","move":"2:8-10"}','{"type": "move", "move": "2:8-10"}',2);
INSERT INTO "steps" VALUES('game',180,4000000184.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 2]}',2);
INSERT INTO "steps" VALUES('game',181,4000000185.0,'sam','{"type":"move","move":"2:45-H1"}','{"type": "move", "move": "2:45-H1"}',NULL);
INSERT INTO "steps" VALUES('game',182,4000000186.0,'sam','{"type":"settings","auto_play":true}','{"type": "settings", "settings": {"pace": "normal", "real_dice": false, "coaching": true, "auto_play": true}}',NULL);
INSERT INTO "steps" VALUES('game',183,4000000187.0,'sam','{"type":"rematch"}','{"type": "rematch", "table": "rematch"}',NULL);
CREATE TABLE tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL, record_part TEXT);
INSERT INTO "tables" VALUES('game','sam','{"title": "Ours", "status": "won", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Jo", "level": null}, {"arm": 2, "name": "Sam", "level": null}, {"arm": 3, "name": "Di", "level": "medium"}], "winners": [2], "paused": false, "holders": {"0": "host", "1": "watcher", "2": "sam"}, "stand_ins": []}',NULL);
INSERT INTO "tables" VALUES('rematch','sam','{"title": "Ours", "status": "roll-off", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Jo", "level": null}, {"arm": 2, "name": "Sam", "level": null}, {"arm": 3, "name": "Di", "level": "medium"}], "winners": [], "paused": false, "holders": {"0": "host", "1": "watcher", "2": "sam"}, "stand_ins": []}',NULL);
INSERT INTO "tables" VALUES('opened','host','{"title": "Ours", "status": "playing", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Jo", "level": null}, {"arm": 2, "name": "Sam", "level": null}, {"arm": 3, "name": "Di", "level": "medium"}], "winners": [], "paused": true, "holders": {"0": "host", "1": "host", "2": "host"}, "stand_ins": []}','91a947d6b89ee9d4b5a181b0d84ae10f');
CREATE INDEX members_by_member ON members (member);
CREATE INDEX seat_requests_by_table ON seat_requests (table_id);
CREATE INDEX record_parts_by_follows ON record_parts (follows);
CREATE INDEX tables_by_record_part ON tables (record_part);
COMMIT;
