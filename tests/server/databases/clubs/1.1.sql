BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE careers (
	club_id VARCHAR(16) NOT NULL, 
	person VARCHAR(16) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club_id, person)
);
INSERT INTO "careers" VALUES('m98jncmgryrpnc7r','p2','{"places":[0,1,0,0,0,0,0],"total_score":34,"best_score":34,"wonders":{"olympia":[1,0]},"rivals":{"p4":[1,1,0],"p3":[1,0,1]},"ratings":[[1798208886.5444098,0,1500.0,193.68595667350598]],"recent":[["e223eeudsngdus66",1798208886.5444098,null,["p4","p2","p3"],["ephesus","olympia","rhodes"],[33,34,35],[3,2,1]]]}');
INSERT INTO "careers" VALUES('m98jncmgryrpnc7r','p3','{"places":[1,0,0,0,0,0,0],"total_score":35,"best_score":35,"wonders":{"rhodes":[1,1]},"rivals":{"p4":[1,1,0],"p2":[1,1,0]},"ratings":[[1798208886.5444098,0,1600.02999750035,193.68595667350598]],"recent":[["e223eeudsngdus66",1798208886.5444098,null,["p4","p2","p3"],["ephesus","olympia","rhodes"],[33,34,35],[3,2,1]]]}');
INSERT INTO "careers" VALUES('m98jncmgryrpnc7r','p4','{"places":[0,0,1,0,0,0,0],"total_score":33,"best_score":33,"wonders":{"ephesus":[1,0]},"rivals":{"p2":[1,0,1],"p3":[1,0,1]},"ratings":[[1798208886.5444098,0,1399.97000249965,193.68595667350598]],"recent":[["e223eeudsngdus66",1798208886.5444098,null,["p4","p2","p3"],["ephesus","olympia","rhodes"],[33,34,35],[3,2,1]]]}');
CREATE TABLE clubs (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('m98jncmgryrpnc7r',15,'周五桌游',1.79820888764220666888e+09,'{"id":"m98jncmgryrpnc7r","name":"周五桌游","approve_all":false,"organisers":[{"id":"u3dhzcb55979w7zq","holder":"651f9ef2164e3ade6fff7c9cc36c86b1a6e714c47707cf4a0e44fb0bb8cc2b6c","name":null,"since":1798208886.481299}],"people":{"p2":{"name":"Lin","removed":false},"p3":{"name":"阿强","removed":false},"p4":{"name":"小梅","removed":false}},"merged":{"p1":"p4"},"seasons":[{"name":"","started":1798208886.481299}],"evenings_made":3,"newest_evening":"mdvhydknfen9gfke","settled":1,"rewrites":1}');
CREATE TABLE evenings (
	id VARCHAR(16) NOT NULL, 
	club_id VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	code VARCHAR(6), 
	date DOUBLE NOT NULL, 
	summary TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "evenings" VALUES('e223eeudsngdus66','m98jncmgryrpnc7r',1,0,'056742',1.79820888654440975192e+09,'{"id":"e223eeudsngdus66","name":"周五","date":1798208886,"finished":false,"people":3}','{"id":"e223eeudsngdus66","number":1,"season":0,"name":"周五","date":1798208886.5444098,"finished":false,"settings":{"rounds":3,"table_size":4,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"boxes":1,"minutes":null,"final_table":false,"address":null},"people":{"p1":{"present":true,"holder":null,"listed":true},"p2":{"present":true,"holder":null,"listed":true},"p3":{"present":true,"holder":null,"listed":true}},"requests":[],"lost":{},"rounds":[{"tables":[{"people":["p1","p2","p3"],"wonders":["ephesus","olympia","rhodes"],"mode":"box","final":false,"cancelled":false,"game_table":null,"taken_by":{},"result":{"report":{"scores":[33,34,35],"stages":null,"wonders":null,"parts":null,"source":"organiser","by":null,"at":1798208886.854136},"earlier":[],"disputes":[],"game":null,"marks":[],"decision":null}}],"started":true,"ends_at":null}]}');
INSERT INTO "evenings" VALUES('5nbbdwwznpx2cw5m','m98jncmgryrpnc7r',2,0,'007966',1.79820888689633870123e+09,'{"id":"5nbbdwwznpx2cw5m","name":"周五","date":1798208886,"finished":false,"people":3}','{"id":"5nbbdwwznpx2cw5m","number":2,"season":0,"name":"周五","date":1798208886.8963387,"finished":false,"settings":{"rounds":3,"table_size":4,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"boxes":1,"minutes":null,"final_table":false,"address":null},"people":{"p4":{"present":true,"holder":null,"listed":true},"p2":{"present":true,"holder":null,"listed":true},"p3":{"present":true,"holder":null,"listed":true}},"requests":[],"lost":{},"rounds":[{"tables":[{"people":["p4","p2","p3"],"wonders":["ephesus","babylon","alexandria"],"mode":"box","final":false,"cancelled":false,"game_table":null,"taken_by":{},"result":{"report":{"scores":[32,34,35],"stages":null,"wonders":null,"parts":null,"source":"organiser","by":null,"at":1798208887.039531},"earlier":[],"disputes":[],"game":null,"marks":[],"decision":null}}],"started":true,"ends_at":null}]}');
INSERT INTO "evenings" VALUES('mdvhydknfen9gfke','m98jncmgryrpnc7r',3,0,'027558',1.79820888708013033865e+09,'{"id":"mdvhydknfen9gfke","name":"周五","date":1798208887,"finished":false,"people":3}','{"id":"mdvhydknfen9gfke","number":3,"season":0,"name":"周五","date":1798208887.0801303,"finished":false,"settings":{"rounds":3,"table_size":4,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"boxes":1,"minutes":null,"final_table":false,"address":null},"people":{"p4":{"present":true,"holder":null,"listed":true},"p2":{"present":true,"holder":"917eeb592e6e077535efb30236e6d2ffe45b763447175495928d4e5ba6920bc1","listed":true},"p3":{"present":true,"holder":null,"listed":true}},"requests":[{"number":"9469","holder":"5b72e30accef55266c1c7084033ea04a07b686c393f2a67243e890c1bb0e5cc9","name":"Lin","person":"p2"}],"lost":{},"rounds":[{"tables":[{"people":["p3","p2","p4"],"wonders":["giza","ephesus","halicarnassus"],"mode":"box","final":false,"cancelled":false,"game_table":null,"taken_by":{},"result":{"report":{"scores":[10,3,0],"stages":[0,0,0],"wonders":null,"parts":[{"stages":0,"blue":6,"military":0,"tokens":0,"cat":0,"other":4},{"stages":0,"blue":0,"military":3,"tokens":0,"cat":0,"other":0},{"stages":0,"blue":0,"military":0,"tokens":0,"cat":0,"other":0}],"source":"organiser","by":null,"at":1798208887.5131052},"earlier":[{"scores":[35,34,32],"stages":null,"wonders":null,"parts":null,"source":"organiser","by":null,"at":1798208887.3043628}],"disputes":[{"scores":[1,2,3],"stages":null,"wonders":null,"parts":null,"source":"member","by":"p2","at":1798208887.6249597}],"game":null,"marks":[],"decision":null}}],"started":true,"ends_at":null}]}');
CREATE TABLE games (
	id VARCHAR(16) NOT NULL, 
	table_id VARCHAR(16) NOT NULL, 
	finished_at DOUBLE, 
	summary TEXT, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE moves (
	game_id VARCHAR(16) NOT NULL, 
	step INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, step)
)
 WITHOUT ROWID

;
CREATE TABLE processes (
	id VARCHAR(16) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ratings (
	club_id VARCHAR(16) NOT NULL, 
	season INTEGER NOT NULL, 
	person VARCHAR(16) NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (club_id, season, person)
);
INSERT INTO "ratings" VALUES('m98jncmgryrpnc7r',0,'p4','{"mean":1399.97000249965,"uncertainty":193.68595667350598,"games":1,"wins":0,"evenings":1,"phone_games":[]}');
INSERT INTO "ratings" VALUES('m98jncmgryrpnc7r',0,'p2','{"mean":1500.0,"uncertainty":193.68595667350598,"games":1,"wins":0,"evenings":1,"phone_games":[]}');
INSERT INTO "ratings" VALUES('m98jncmgryrpnc7r',0,'p3','{"mean":1600.02999750035,"uncertainty":193.68595667350598,"games":1,"wins":1,"evenings":1,"phone_games":[]}');
CREATE TABLE reviews (
	game_id VARCHAR(16) NOT NULL, 
	losses TEXT NOT NULL, 
	judgement TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
CREATE TABLE tables (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	code VARCHAR(6), 
	document TEXT NOT NULL, 
	has_played INTEGER NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	lapses_at DOUBLE, 
	PRIMARY KEY (id)
);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_lapse ON tables (lapses_at);
CREATE INDEX games_by_table ON games (table_id);
CREATE UNIQUE INDEX evenings_by_club ON evenings (club_id, number);
CREATE UNIQUE INDEX evenings_by_code ON evenings (code);
COMMIT;
