-- Written by the first release. Jo wins "first" and leaves, and Lee takes the seat. Sam wins "second", Ann wins "third",
-- and its rematch is deleted. Then "first" is played on, and its record from the win is opened as "copy". Never change it.
PRAGMA application_id = 1464356687;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL
);
INSERT INTO "codes" VALUES('123456','first',4000086404.0);
CREATE TABLE house_rules (
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (owner, title)
);
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
INSERT INTO "members" VALUES('copy','host');
INSERT INTO "members" VALUES('second','host');
INSERT INTO "members" VALUES('unfinished','host');
INSERT INTO "members" VALUES('third','host');
INSERT INTO "members" VALUES('first','host');
INSERT INTO "members" VALUES('unfinished','jo');
INSERT INTO "members" VALUES('second','sam');
INSERT INTO "members" VALUES('unfinished','sam');
INSERT INTO "members" VALUES('third','sam');
INSERT INTO "members" VALUES('first','sam');
INSERT INTO "members" VALUES('second','watcher');
INSERT INTO "members" VALUES('third','watcher');
INSERT INTO "members" VALUES('first','watcher');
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
INSERT INTO "steps" VALUES('copy',0,4000000116.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "515820e0758acfeea8a2657b"}, "1": {"name": "Jo", "level": null, "holder": "host", "stand_in": false, "key": "0d07eaacf67a605c34c7667e"}, "2": {"name": "Sam", "level": null, "holder": "host", "stand_in": false, "key": "fce02804a3aac604613dadbc"}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": true, "record": "Wahoo record 1\n\nrules = \"Ours\"\narms = 4\narm_holes = 12\nmarbles = 2\ndice = 2\nstart_on = [1, 6]\nagain_on = []\nagain_on_doubles = true\nagain_when_stuck = false\ncapture_bonus = \"capturer\"\narrows = \"off\"\narrow_exit = \"last-corner\"\ncenter_entry = \"from-start\"\ncenter_exit_on = [1, 6]\ncenter_exit_to = \"diagonal\"\nbackward_four = false\npass_own = false\nmove_front_marble = true\nsafe_holes = \"none\"\npartners = false\npartner_landing = \"blocked\"\n\nRed is \"Ann\"\nBlue is \"Jo\"\nYellow is \"Sam\"\n\nRoll-off: Red 6, Blue 5, Yellow 4\n\nRed rolls 2 3\nBlue rolls 6 6\nBlue plays 6:B-0\nBlue plays 6:0-6\nBlue rolls 6 6\nBlue plays 6:B-0\nBlue plays 6:6-12\nBlue rolls 6 6\nBlue plays 6:12-18\nBlue plays 6:18-24\nBlue rolls 6 6\nBlue plays 6:24-30\nBlue plays 6:0-6\nBlue rolls 6 6\nBlue plays 6:6-12\nBlue plays 6:12-18\nBlue rolls 6 6\nBlue plays 6:18-24\nBlue plays 6:30-36\nBlue rolls 6 6\nBlue plays 6:36-42\nBlue plays 6:42-H2\nBlue rolls 6 6\nBlue plays 6:24-30\nBlue plays 6:30-36\nBlue rolls 6 6\nBlue plays 6:36-42\nYellow rolls 2 3\nRed rolls 2 3\nBlue rolls 5 6\nBlue plays 5:42-H1\n", "practice": false}');
INSERT INTO "steps" VALUES('second',0,4000000041.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "4b92bfa820e49558caa4e31c"}, "1": {"name": "Lee", "level": null, "holder": "watcher", "stand_in": false, "key": "319ccc4733314199fc305f7a"}, "2": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "f245122cac3bc4b9bf32b18b"}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": true, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('second',1,4000000042.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}');
INSERT INTO "steps" VALUES('second',2,4000000043.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('second',3,4000000044.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 4}');
INSERT INTO "steps" VALUES('second',4,4000000045.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('second',5,4000000046.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('second',6,4000000047.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',7,4000000048.0,'sam','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('second',8,4000000049.0,'sam','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('second',9,4000000050.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',10,4000000051.0,'sam','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('second',11,4000000052.0,'sam','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('second',12,4000000053.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',13,4000000054.0,'sam','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('second',14,4000000055.0,'sam','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('second',15,4000000056.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',16,4000000057.0,'sam','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('second',17,4000000058.0,'sam','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('second',18,4000000059.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',19,4000000060.0,'sam','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('second',20,4000000061.0,'sam','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('second',21,4000000062.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',22,4000000063.0,'sam','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('second',23,4000000064.0,'sam','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('second',24,4000000065.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',25,4000000066.0,'sam','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('second',26,4000000067.0,'sam','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('second',27,4000000068.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',28,4000000069.0,'sam','{"type":"move","move":"6:42-H2"}','{"type": "move", "move": "6:42-H2"}');
INSERT INTO "steps" VALUES('second',29,4000000070.0,'sam','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('second',30,4000000071.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('second',31,4000000072.0,'sam','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('second',32,4000000073.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('second',33,4000000074.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('second',34,4000000075.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}');
INSERT INTO "steps" VALUES('second',35,4000000076.0,'sam','{"type":"move","move":"5:42-H1"}','{"type": "move", "move": "5:42-H1"}');
INSERT INTO "steps" VALUES('second',36,4000000077.0,'sam','{"type":"take-back"}','{"type": "take-back", "moves": 1}');
INSERT INTO "steps" VALUES('second',37,4000000078.0,'sam','{"type":"move","move":"5:42-H1"}','{"type": "move", "move": "5:42-H1"}');
INSERT INTO "steps" VALUES('second',38,4000000079.0,'host','{"type":"rematch"}','{"type": "rematch", "table": "third"}');
INSERT INTO "steps" VALUES('unfinished',0,4000000117.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 14, "marbles": 4, "dice": 1, "start_on": [1, 6], "again_on": [1, 6], "again_on_doubles": false, "again_when_stuck": false, "capture_bonus": "none", "arrows": "next-turn", "arrow_exit": "last-corner", "center_entry": "end-of-turn", "center_exit_on": [1], "center_exit_to": "last-corner", "backward_four": false, "pass_own": false, "move_front_marble": false, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "11c264867606374a10b3dba0"}, "1": {"name": "Bo", "level": null, "holder": null, "stand_in": false, "key": ""}, "2": {"name": "Cy", "level": null, "holder": null, "stand_in": false, "key": ""}, "3": {"name": "Di", "level": "medium", "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": false, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('unfinished',1,4000000118.0,'jo','{"type":"sit","arm":1,"name":"Jo"}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "Jo", "level": null, "holder": "jo", "stand_in": false, "key": "f5d3740e72a718b52cbf7680"}}');
INSERT INTO "steps" VALUES('unfinished',2,4000000119.0,'sam','{"type":"sit","arm":2,"name":"Sam"}','{"type": "seat", "why": "sit", "arm": 2, "seat": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "92f01cd4363fdd4a1bcf4b65"}}');
INSERT INTO "steps" VALUES('unfinished',3,4000000120.0,'host','{"type":"start"}','{"type": "start"}');
INSERT INTO "steps" VALUES('unfinished',4,4000000121.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}');
INSERT INTO "steps" VALUES('unfinished',5,4000000122.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('unfinished',6,4000000123.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 4}');
INSERT INTO "steps" VALUES('unfinished',7,4000000124.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 3}');
INSERT INTO "steps" VALUES('unfinished',8,4000000125.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2]}');
INSERT INTO "steps" VALUES('third',0,4000000079.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "ac462335f30b5e22bbef07b2"}, "1": {"name": "Lee", "level": null, "holder": "watcher", "stand_in": false, "key": "e9c8ccb81c18e38c7e5a5cad"}, "2": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "0650f67fc39392b4366a1c1e"}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": true, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('third',1,4000000080.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}');
INSERT INTO "steps" VALUES('third',2,4000000081.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('third',3,4000000082.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 4}');
INSERT INTO "steps" VALUES('third',4,4000000083.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',5,4000000084.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('third',6,4000000085.0,'host','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('third',7,4000000086.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',8,4000000087.0,'host','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('third',9,4000000088.0,'host','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('third',10,4000000089.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',11,4000000090.0,'host','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('third',12,4000000091.0,'host','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('third',13,4000000092.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',14,4000000093.0,'host','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('third',15,4000000094.0,'host','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('third',16,4000000095.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',17,4000000096.0,'host','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('third',18,4000000097.0,'host','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('third',19,4000000098.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',20,4000000099.0,'host','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('third',21,4000000100.0,'host','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('third',22,4000000101.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',23,4000000102.0,'host','{"type":"move","move":"6:42-H2"}','{"type": "move", "move": "6:42-H2"}');
INSERT INTO "steps" VALUES('third',24,4000000103.0,'host','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('third',25,4000000104.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',26,4000000105.0,'host','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('third',27,4000000106.0,'host','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('third',28,4000000107.0,'host','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('third',29,4000000108.0,'host','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('third',30,4000000109.0,'watcher','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('third',31,4000000110.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('third',32,4000000111.0,'host','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}');
INSERT INTO "steps" VALUES('third',33,4000000112.0,'host','{"type":"move","move":"5:42-H1"}','{"type": "move", "move": "5:42-H1"}');
INSERT INTO "steps" VALUES('third',34,4000000113.0,'host','{"type":"rematch"}','{"type": "rematch", "table": "deleted"}');
INSERT INTO "steps" VALUES('first',0,4000000000.0,'host','','{"type": "open", "host": "host", "title": "Ours", "rules": {"arms": 4, "arm_holes": 12, "marbles": 2, "dice": 2, "start_on": [1, 6], "again_on": [], "again_on_doubles": true, "again_when_stuck": false, "capture_bonus": "capturer", "arrows": "off", "arrow_exit": "last-corner", "center_entry": "from-start", "center_exit_on": [1, 6], "center_exit_to": "diagonal", "backward_four": false, "pass_own": false, "move_front_marble": true, "safe_holes": "none", "partners": false, "partner_landing": "blocked"}, "seats": {"0": {"name": "Ann", "level": null, "holder": "host", "stand_in": false, "key": "a9d958660060fb11c535f6e9"}, "1": {"name": "Bo", "level": null, "holder": null, "stand_in": false, "key": ""}, "2": {"name": "Cy", "level": null, "holder": null, "stand_in": false, "key": ""}}, "settings": {"pace": "normal", "real_dice": false, "coaching": true}, "started": false, "record": null, "practice": false}');
INSERT INTO "steps" VALUES('first',1,4000000001.0,'jo','{"type":"sit","arm":1,"name":"Jo"}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "Jo", "level": null, "holder": "jo", "stand_in": false, "key": "38f746c7736b2eb94d33140b"}}');
INSERT INTO "steps" VALUES('first',2,4000000002.0,'sam','{"type":"sit","arm":2,"name":"Sam"}','{"type": "seat", "why": "sit", "arm": 2, "seat": {"name": "Sam", "level": null, "holder": "sam", "stand_in": false, "key": "022fb52219d14d74531a2963"}}');
INSERT INTO "steps" VALUES('first',3,4000000003.0,'host','{"type":"start"}','{"type": "start"}');
INSERT INTO "steps" VALUES('first',4,4000000005.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 6}');
INSERT INTO "steps" VALUES('first',5,4000000006.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 5}');
INSERT INTO "steps" VALUES('first',6,4000000007.0,'computer-player','{"type":"roll"}','{"type": "roll-off", "die": 4}');
INSERT INTO "steps" VALUES('first',7,4000000008.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('first',8,4000000009.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',9,4000000010.0,'jo','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('first',10,4000000011.0,'jo','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('first',11,4000000012.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',12,4000000013.0,'jo','{"type":"move","move":"6:B-0"}','{"type": "move", "move": "6:B-0"}');
INSERT INTO "steps" VALUES('first',13,4000000014.0,'jo','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('first',14,4000000015.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',15,4000000016.0,'jo','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('first',16,4000000017.0,'jo','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('first',17,4000000018.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',18,4000000019.0,'jo','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('first',19,4000000020.0,'jo','{"type":"move","move":"6:0-6"}','{"type": "move", "move": "6:0-6"}');
INSERT INTO "steps" VALUES('first',20,4000000021.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',21,4000000022.0,'jo','{"type":"move","move":"6:6-12"}','{"type": "move", "move": "6:6-12"}');
INSERT INTO "steps" VALUES('first',22,4000000023.0,'jo','{"type":"move","move":"6:12-18"}','{"type": "move", "move": "6:12-18"}');
INSERT INTO "steps" VALUES('first',23,4000000024.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',24,4000000025.0,'jo','{"type":"move","move":"6:18-24"}','{"type": "move", "move": "6:18-24"}');
INSERT INTO "steps" VALUES('first',25,4000000026.0,'jo','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('first',26,4000000027.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',27,4000000028.0,'jo','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('first',28,4000000029.0,'jo','{"type":"move","move":"6:42-H2"}','{"type": "move", "move": "6:42-H2"}');
INSERT INTO "steps" VALUES('first',29,4000000030.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',30,4000000031.0,'jo','{"type":"move","move":"6:24-30"}','{"type": "move", "move": "6:24-30"}');
INSERT INTO "steps" VALUES('first',31,4000000032.0,'jo','{"type":"move","move":"6:30-36"}','{"type": "move", "move": "6:30-36"}');
INSERT INTO "steps" VALUES('first',32,4000000033.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [6, 6]}');
INSERT INTO "steps" VALUES('first',33,4000000034.0,'jo','{"type":"move","move":"6:36-42"}','{"type": "move", "move": "6:36-42"}');
INSERT INTO "steps" VALUES('first',34,4000000035.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('first',35,4000000036.0,'host','{"type":"roll"}','{"type": "roll", "dice": [2, 3]}');
INSERT INTO "steps" VALUES('first',36,4000000037.0,'jo','{"type":"roll"}','{"type": "roll", "dice": [5, 6]}');
INSERT INTO "steps" VALUES('first',37,4000000038.0,'jo','{"type":"move","move":"5:42-H1"}','{"type": "move", "move": "5:42-H1"}');
INSERT INTO "steps" VALUES('first',38,4000000039.0,'jo','{"type":"free-seat","arm":1}','{"type": "seat", "why": "free-seat", "arm": 1, "seat": {"name": "Jo", "level": null, "holder": null, "stand_in": false, "key": ""}}');
INSERT INTO "steps" VALUES('first',39,4000000040.0,'watcher','{"type":"sit","arm":1,"name":"Lee"}','{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": "Lee", "level": null, "holder": "watcher", "stand_in": false, "key": "dbcc295ed893ef5630dfcac7"}}');
INSERT INTO "steps" VALUES('first',40,4000000041.0,'host','{"type":"rematch"}','{"type": "rematch", "table": "second"}');
INSERT INTO "steps" VALUES('first',41,4000000114.0,'host','{"type":"play-on"}','{"type": "play-on"}');
INSERT INTO "steps" VALUES('first',42,4000000115.0,'sam','{"type":"roll"}','{"type": "roll", "dice": [6, 2]}');
CREATE TABLE tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL);
INSERT INTO "tables" VALUES('first','host','{"title": "Ours", "status": "playing", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Lee", "level": null}, {"arm": 2, "name": "Sam", "level": null}], "winners": [1]}');
INSERT INTO "tables" VALUES('second','host','{"title": "Ours", "status": "won", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Lee", "level": null}, {"arm": 2, "name": "Sam", "level": null}], "winners": [2]}');
INSERT INTO "tables" VALUES('third','host','{"title": "Ours", "status": "won", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Lee", "level": null}, {"arm": 2, "name": "Sam", "level": null}], "winners": [0]}');
INSERT INTO "tables" VALUES('copy','host','{"title": "Ours", "status": "won", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Jo", "level": null}, {"arm": 2, "name": "Sam", "level": null}], "winners": [1]}');
INSERT INTO "tables" VALUES('unfinished','host','{"title": "Ours", "status": "playing", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null}, {"arm": 1, "name": "Jo", "level": null}, {"arm": 2, "name": "Sam", "level": null}, {"arm": 3, "name": "Di", "level": "medium"}], "winners": []}');
CREATE INDEX members_by_member ON members (member);
COMMIT;
