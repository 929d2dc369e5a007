PRAGMA application_id = 1464356687;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE bookmarks (
    key TEXT PRIMARY KEY,
    epoch TEXT NOT NULL,
    entries INTEGER NOT NULL,
    sent INTEGER NOT NULL
) WITHOUT ROWID;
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
INSERT INTO "evenings" VALUES('b508276be2106a487373309d','b508276be2106a487373309d',1);
INSERT INTO "evenings" VALUES('9dc59bac7e7533c9d1ad96e8','b508276be2106a487373309d',2);
CREATE TABLE families (id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, revision TEXT NOT NULL);
INSERT INTO "families" VALUES('7e6bf6c48dbea0359b2bfcdd','a0f43bffb877ffde6d6c1222','03e0bb58a0d4487a095379ca');
INSERT INTO "families" VALUES('39552c9323b2f4a2eb834fa2','9741f2b5537341e796826ea4','57b6b4fbb7f67192b732ace6');
INSERT INTO "families" VALUES('7d543fba06dad131a17868e0','9c88aebdb51928a5f69370fd','4ea6efa073d6a39a93c54093');
CREATE TABLE family_facts (
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    number INTEGER NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (family, number)
);
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',0,'{"at":1798562836.9668682,"type":"founded","id":"7e6bf6c48dbea0359b2bfcdd"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',1,'{"at":1798562836.9668047,"type":"person","id":"72c16687948f7fdb300f2c57","name":"","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',2,'{"at":1798562836.9673893,"type":"person","id":"72c16687948f7fdb300f2c57","name":"Ann","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',3,'{"at":1798562836.9674153,"type":"named","name":"The Lees"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',4,'{"at":1798562836.96742,"type":"invited","by":"72c16687948f7fdb300f2c57"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',5,'{"at":1798562836.9675784,"type":"person","id":"d3b02a4d716f36384c1a00e5","name":"Bob","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',6,'{"at":1798562836.9900548,"type":"joined","person":"d3b02a4d716f36384c1a00e5"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',7,'{"at":1798562836.991339,"type":"keep","file":"# Wahoo house rules\nversion = 1\nname = \"Old\"\npreset = \"fire-station\"\narm_holes = 12\nmarbles = 2\n"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',8,'{"at":1798562836.9913976,"type":"in-force","file":"# Wahoo house rules\nversion = 1\nname = \"Old\"\npreset = \"fire-station\"\narm_holes = 12\nmarbles = 2\n"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',9,'{"at":1798562836.999187,"type":"keep","file":"# Wahoo house rules\nversion = 1\nname = \"Ours\"\npreset = \"fire-station\"\narm_holes = 12\nmarbles = 2\n"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',10,'{"at":1798562836.9992583,"type":"in-force","file":"# Wahoo house rules\nversion = 1\nname = \"Ours\"\npreset = \"fire-station\"\narm_holes = 12\nmarbles = 2\n"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',11,'{"at":1798562837.0093024,"type":"forget","file":"# Wahoo house rules\nversion = 1\nname = \"Old\"\npreset = \"fire-station\"\narm_holes = 12\nmarbles = 2\n"}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',12,'{"at":1798562837.017307,"type":"set-up","set_up":{"seats":[],"pace":"fast","real_dice":false,"coaching":true,"auto_play":false}}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',13,'{"at":1798562837.0285437,"type":"scored","id":"tally-395b0e8ea9aa27290e93a4e3","kind":"tally","year":2026,"players":[{"name":"Ann","person":"72c16687948f7fdb300f2c57","wins":7,"captures":0}],"climbers":[]}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',14,'{"at":1798562837.0393236,"type":"scored","id":"wooden-a","kind":"wooden","year":2026,"players":[{"name":"Ann","person":"72c16687948f7fdb300f2c57","wins":1,"captures":0},{"name":"Bob","person":"d3b02a4d716f36384c1a00e5","wins":0,"captures":0}],"climbers":[]}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',15,'{"at":1798562837.0508592,"type":"struck","id":"wooden-a","struck":true,"by":"72c16687948f7fdb300f2c57"}');
INSERT INTO "family_facts" VALUES('39552c9323b2f4a2eb834fa2',0,'{"at":1798562837.0838656,"type":"founded","id":"39552c9323b2f4a2eb834fa2"}');
INSERT INTO "family_facts" VALUES('39552c9323b2f4a2eb834fa2',1,'{"at":1798562837.08384,"type":"person","id":"1922f9307dd920a5e0da6b2b","name":"","left":false}');
INSERT INTO "family_facts" VALUES('39552c9323b2f4a2eb834fa2',2,'{"at":1798562837.0841951,"type":"person","id":"1922f9307dd920a5e0da6b2b","name":"Cy","left":false}');
INSERT INTO "family_facts" VALUES('39552c9323b2f4a2eb834fa2',3,'{"at":1798562837.1561618,"type":"scored","id":"b508276be2106a487373309d-1798562837","kind":"table","year":2026,"players":[{"name":"Ann","wins":0,"captures":0},{"name":"Bob","wins":1,"captures":0},{"name":"Cy","person":"1922f9307dd920a5e0da6b2b","wins":0,"captures":0}],"table":"b508276be2106a487373309d","course":"d55625765fdd6c52","climbers":[]}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',16,'{"at":1798562837.1561618,"type":"scored","id":"b508276be2106a487373309d-1798562837","kind":"table","year":2026,"players":[{"name":"Ann","person":"72c16687948f7fdb300f2c57","wins":0,"captures":0},{"name":"Bob","person":"d3b02a4d716f36384c1a00e5","wins":1,"captures":0},{"name":"Cy","wins":0,"captures":0}],"table":"b508276be2106a487373309d","course":"d55625765fdd6c52","climbers":["d3b02a4d716f36384c1a00e5"]}');
INSERT INTO "family_facts" VALUES('7d543fba06dad131a17868e0',0,'{"at":1798562837.1672337,"type":"founded","id":"7d543fba06dad131a17868e0"}');
INSERT INTO "family_facts" VALUES('7d543fba06dad131a17868e0',1,'{"at":1798562837.1671917,"type":"person","id":"7607e318689af7e798cd5531","name":"","left":false}');
INSERT INTO "family_facts" VALUES('7d543fba06dad131a17868e0',2,'{"at":1798562837.1682918,"type":"person","id":"7607e318689af7e798cd5531","name":"Di","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',17,'{"at":1798562837.201928,"type":"person","id":"d3b02a4d716f36384c1a00e5","name":"Robert","face":"cap","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',18,'{"at":1798562837.2124739,"type":"begun","table":"b508276be2106a487373309d","gone":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',19,'{"at":1798562837.22918,"type":"person","id":"fcc3066754b556f319f7c76e","name":"Annie","left":false}');
INSERT INTO "family_facts" VALUES('7e6bf6c48dbea0359b2bfcdd',20,'{"at":1798562837.2417414,"type":"same","id":"fcc3066754b556f319f7c76e","person":"72c16687948f7fdb300f2c57"}');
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
INSERT INTO "members" VALUES('9dc59bac7e7533c9d1ad96e8','1922f9307dd920a5e0da6b2b');
INSERT INTO "members" VALUES('b508276be2106a487373309d','1922f9307dd920a5e0da6b2b');
INSERT INTO "members" VALUES('9dc59bac7e7533c9d1ad96e8','72c16687948f7fdb300f2c57');
INSERT INTO "members" VALUES('b508276be2106a487373309d','72c16687948f7fdb300f2c57');
INSERT INTO "members" VALUES('9dc59bac7e7533c9d1ad96e8','7607e318689af7e798cd5531');
INSERT INTO "members" VALUES('b508276be2106a487373309d','7607e318689af7e798cd5531');
INSERT INTO "members" VALUES('9dc59bac7e7533c9d1ad96e8','d3b02a4d716f36384c1a00e5');
INSERT INTO "members" VALUES('b508276be2106a487373309d','d3b02a4d716f36384c1a00e5');
CREATE TABLE memberships (
    device TEXT NOT NULL,
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    key TEXT NOT NULL,
    people TEXT NOT NULL,
    used REAL NOT NULL,
    PRIMARY KEY (device, family)
) WITHOUT ROWID;
INSERT INTO "memberships" VALUES('Ann','7e6bf6c48dbea0359b2bfcdd','a0f43bffb877ffde6d6c1222','72c16687948f7fdb300f2c57',1.79856283696808457372e+09);
INSERT INTO "memberships" VALUES('Bob','7e6bf6c48dbea0359b2bfcdd','a0f43bffb877ffde6d6c1222','d3b02a4d716f36384c1a00e5',1.79856283699015164377e+09);
INSERT INTO "memberships" VALUES('Cy','39552c9323b2f4a2eb834fa2','9741f2b5537341e796826ea4','1922f9307dd920a5e0da6b2b',1.79856283708397054676e+09);
INSERT INTO "memberships" VALUES('Di','7d543fba06dad131a17868e0','9c88aebdb51928a5f69370fd','7607e318689af7e798cd5531',1.79856283716803288458e+09);
CREATE TABLE packs (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, steps BLOB NOT NULL);
INSERT INTO "packs" VALUES('b508276be2106a487373309d',X'789CED564D6FEB28145D777E45C53A1E199C381FBBE948A3D9CFEAE9E90961836BAB04228C9B173DE5BFCF0592D84D63D42AAF5516DD24E67E1D38F75C6C3C5F2E66395964F33FF1DD9C9438CF17F3E57451CD2B5E64695A917236BFBBFB85EC6E23D00AE98D5068826ADD5A588D2540846DAC7409FF3446DCFF67996DB4BADF36B6BEAF75D78A7BD349D1425CF85FFD42CCACE17F3A710FB4D6DE8AC904B596194B596585A15C6B8356605C3353F80878AE05E3D447A155C5642B268837A5F03EF740010E36225859A36339ADD0EA3B9EE43F00EE91352A18062B80EA0282359D38DAB7B55000D5954F27285B1B2128F818357A0B384A2B013825DBD8CE085A68D54195E3DA2077408874365D558E81860B5A19BD060B53BBA4D446F57154FC6C1CD592B5B6779542393EE0D7ECC0E9B29340C1C9D757845D1B3148828243028666AB218537EC512B2621A560E5D396194E2BDD99D39937AC6DA9DEAA9361AD9FFD1194A5A13347DA5A568963338FCC6C609B708AB6A770ABA9156CDD0E007C08954CF1463D426E2175F92438DA434DC1AC574CEA7E145BBBEEFEA59C2CA5781612AD5427A5D3A8E4405654A5C099E2D0BD1E1936E6B8892555CCA9CB81C06EF060130FB21363BB08AB51BCE07E51990C2A7F135282BA7E536D4FA2B5C0ACE771E33DD01EB3F64D3782491A462874B1D4303BBE0F8761E8ACA61BC97607A8FD61ACA03F476C2340ABFC88BD31ACB4BE6088FF030FAF1D9E152961533EC77995E5D9625A6296A66276D713AB0B34E8CD5882BB76C235D536D60F104C00DEF7B797930ED8B7F5EE2C26A86AD84A8F78594F11F8713D4592869D79C90C5E12522DB374CEF992A46C2652CEF282143D337FEF86C48CC55F2486BC8118F28A180F78999708FA382F91A4715E465F54FD81FC65B87F65786F1DA3A51B89300DDFF31FFB97AE245CE1BC0143FE76595F2C4E62C5C9DB9571B1388E15C757D24226D979F933E775CCE49357C49F39DF5BDFBDB050786FC12A5F3D24E9502C17DDD762A4491EC3F0EE2F9EF2559E60120309FE5B670A93042F62C738045C8DB348C8348A13026E9D2F324DB2A8B60E015F53F85113F2590AFEF449FCA009392F93A54916D5D621E0D6F9CAF2641A95D721E05A9C2949FE8DE21C026E9DAFCFBAB96E515FE493F445DEFDC1FBBE6F52F2C1DFBC6FE1E9658959AC0FB3EBFB30F3E385C7FB700AF81FF7E6C4AA');
CREATE TABLE people (
    id TEXT NOT NULL,
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    PRIMARY KEY (id, family)
) WITHOUT ROWID;
INSERT INTO "people" VALUES('1922f9307dd920a5e0da6b2b','39552c9323b2f4a2eb834fa2');
INSERT INTO "people" VALUES('72c16687948f7fdb300f2c57','7e6bf6c48dbea0359b2bfcdd');
INSERT INTO "people" VALUES('7607e318689af7e798cd5531','7d543fba06dad131a17868e0');
INSERT INTO "people" VALUES('d3b02a4d716f36384c1a00e5','7e6bf6c48dbea0359b2bfcdd');
INSERT INTO "people" VALUES('fcc3066754b556f319f7c76e','7e6bf6c48dbea0359b2bfcdd');
CREATE TABLE results (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    won_at REAL NOT NULL,
    result TEXT NOT NULL
, counted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES('b508276be2106a487373309d',1.79856283715616178508e+09,'[[1],{"0":{"name":"Ann","level":null},"1":{"name":"Bob","level":null},"2":{"name":"Cy","level":null}},{"0":"72c16687948f7fdb300f2c57","1":"d3b02a4d716f36384c1a00e5","2":"1922f9307dd920a5e0da6b2b"},[[0,{"name":"Ann","level":null,"holder":"72c16687948f7fdb300f2c57","stand_in":false,"person":"72c16687948f7fdb300f2c57","face":null}],[1,{"name":"Bob","level":null,"holder":"d3b02a4d716f36384c1a00e5","stand_in":false,"person":"d3b02a4d716f36384c1a00e5","face":null}],[2,{"name":"Cy","level":null,"holder":"1922f9307dd920a5e0da6b2b","stand_in":false,"person":"1922f9307dd920a5e0da6b2b","face":null}]],[]]',1);
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    fact TEXT NOT NULL, turn INTEGER, moves_on INTEGER,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',0,1.79856283717874407767e+09,'72c16687948f7fdb300f2c57','','{"type":"open","host":"72c16687948f7fdb300f2c57","title":"Fire Station with house rules","rules":{"arms":4,"arm_holes":12,"start_after_door":2,"marbles":2,"head_start":false,"dice":2,"dice_use":"each","start_on":[1,6],"again_on":[],"again_on_doubles":true,"again_when_stuck":false,"three_in_a_row":"none","capture_bonus":"capturer","arrows":"off","ride_from":"any-corner","arrow_exit":"last-corner","center_entry":"from-start","center_from":"anywhere","center_exit_on":[1,6],"center_exit_to":"diagonal","backward_four":false,"pass_own":false,"move_front_marble":true,"safe_holes":"none","partners":false,"two_teams":false,"partner_landing":"blocked"},"seats":{"0":{"name":"Ann","level":null,"holder":"72c16687948f7fdb300f2c57","stand_in":false,"person":"72c16687948f7fdb300f2c57","face":null},"1":{"name":"Bob","level":null,"holder":"d3b02a4d716f36384c1a00e5","stand_in":false,"person":"d3b02a4d716f36384c1a00e5","face":null},"2":{"name":"Cy","level":null,"holder":"1922f9307dd920a5e0da6b2b","stand_in":false,"person":"1922f9307dd920a5e0da6b2b","face":null},"3":{"name":"Di","level":null,"holder":"7607e318689af7e798cd5531","stand_in":false,"person":"7607e318689af7e798cd5531","face":null}},"settings":{"pace":"normal","real_dice":true,"coaching":true,"auto_play":false},"started":true,"record":null,"practice":false,"follows":"b508276be2106a487373309d"}',0,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',1,1.79856283718432617192e+09,'72c16687948f7fdb300f2c57','{"type":"roll","dice":[6]}','{"type":"roll-off","die":6}',1,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',2,1.79856283718937039377e+09,'d3b02a4d716f36384c1a00e5','{"type":"roll","dice":[2]}','{"type":"roll-off","die":2}',2,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',3,1.79856283719127368926e+09,'1922f9307dd920a5e0da6b2b','{"type":"roll","dice":[1]}','{"type":"roll-off","die":1}',3,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',4,1.79856283719748163228e+09,'7607e318689af7e798cd5531','{"type":"roll","dice":[3]}','{"type":"roll-off","die":3}',0,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',5,1.79856283719877243047e+09,'72c16687948f7fdb300f2c57','{"type":"roll","dice":[5,5]}','{"type":"roll","dice":[5,5]}',1,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',6,1.79856283719965267184e+09,'72c16687948f7fdb300f2c57','{"type":"take-back-roll"}','{"type":"take-back-roll"}',0,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',7,1.79856283720064067839e+09,'7607e318689af7e798cd5531','{"name":"Ed","type":"next-game"}','{"type":"latecomers","seats":[{"name":"Ed","level":null,"holder":"7607e318689af7e798cd5531","stand_in":false,"person":null,"face":null}]}',0,0);
INSERT INTO "steps" VALUES('9dc59bac7e7533c9d1ad96e8',8,1.79856283721154236792e+09,'d3b02a4d716f36384c1a00e5','{"name":"Robert","face":"cap","type":"rename","arm":1}','{"type":"seat","why":"rename","arm":1,"seat":{"name":"Robert","level":null,"holder":"d3b02a4d716f36384c1a00e5","stand_in":false,"person":"d3b02a4d716f36384c1a00e5","face":"cap"}}',0,0);
INSERT INTO "steps" VALUES('b508276be2106a487373309d',38,1.79856283716880917551e+09,'7607e318689af7e798cd5531','{"name":"Di","person":"7607e318689af7e798cd5531","type":"next-game"}','{"type":"latecomers","seats":[{"name":"Di","level":null,"holder":"7607e318689af7e798cd5531","stand_in":false,"person":"7607e318689af7e798cd5531","face":null}]}',NULL,0);
INSERT INTO "steps" VALUES('b508276be2106a487373309d',39,1.7985628371785945893e+09,'72c16687948f7fdb300f2c57','{"type":"rematch"}','{"type":"rematch","table":"9dc59bac7e7533c9d1ad96e8"}',NULL,0);
CREATE TABLE tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL, record_part TEXT, opened REAL);
INSERT INTO "tables" VALUES('b508276be2106a487373309d','72c16687948f7fdb300f2c57','{"title": "Fire Station with house rules", "status": "won", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null, "face": null}, {"arm": 1, "name": "Bob", "level": null, "face": null}, {"arm": 2, "name": "Cy", "level": null, "face": null}], "winners": [1], "paused": false, "holders": {"0": "72c16687948f7fdb300f2c57", "1": "d3b02a4d716f36384c1a00e5", "2": "1922f9307dd920a5e0da6b2b"}, "people": {"0": "72c16687948f7fdb300f2c57", "1": "d3b02a4d716f36384c1a00e5", "2": "1922f9307dd920a5e0da6b2b"}, "stand_ins": [], "weekly": false}',NULL,1.79856283707065439225e+09);
INSERT INTO "tables" VALUES('9dc59bac7e7533c9d1ad96e8','72c16687948f7fdb300f2c57','{"title": "Fire Station with house rules", "status": "playing", "practice": false, "players": [{"arm": 0, "name": "Ann", "level": null, "face": null}, {"arm": 1, "name": "Robert", "level": null, "face": "cap"}, {"arm": 2, "name": "Cy", "level": null, "face": null}, {"arm": 3, "name": "Di", "level": null, "face": null}], "winners": [], "paused": false, "holders": {"0": "72c16687948f7fdb300f2c57", "1": "d3b02a4d716f36384c1a00e5", "2": "1922f9307dd920a5e0da6b2b", "3": "7607e318689af7e798cd5531"}, "people": {"0": "72c16687948f7fdb300f2c57", "1": "d3b02a4d716f36384c1a00e5", "2": "1922f9307dd920a5e0da6b2b", "3": "7607e318689af7e798cd5531"}, "stand_ins": [], "weekly": false}',NULL,1.79856283717874407767e+09);
CREATE INDEX members_by_member ON members (member);
CREATE INDEX tables_by_host ON tables (host);
COMMIT;
