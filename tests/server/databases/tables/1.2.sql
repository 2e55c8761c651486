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
CREATE TABLE clubs (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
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
CREATE TABLE games (
	id VARCHAR(16) NOT NULL, 
	table_id VARCHAR(16) NOT NULL, 
	finished_at DOUBLE, 
	summary TEXT, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('djuwnmtkej77kv8p','7d6z56xuj7jb69tk',1800000000.0,'{"practice":false,"family":true,"seats":[{"name":"朵朵","bot":null,"bot_number":null,"wonder":"ephesus"},{"name":"Mei","bot":null,"bot_number":null,"wonder":"olympia"}],"scores":[31,32],"winners":[1],"standings":["p1","p2"],"holders":["38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665","38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665"],"host":"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665"}','{"format":2,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["ephesus","olympia"],"start":"pos1jmaaaaaakaaaaaabhnw3wwnvmw3n2wxnlxxxxxx555557333a4eqmaabyaijmm","events":[{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"blue-3","via":"turn"},{"type":"reveal","deck":"ephesus","card":"gear"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"olympia","card":"blue-3"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"gear","via":"turn"},{"type":"reveal","deck":"ephesus","card":"shield-2-horns"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"blue-3","via":"turn"},{"type":"reveal","deck":"olympia","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"shield-2-horns","via":"turn"},{"type":"reveal","deck":"ephesus","card":"clay"},{"type":"battle","shields":[1,1],"won":[0,0]},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"gold","via":"turn"},{"type":"reveal","deck":"olympia","card":"stone"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"clay","via":"turn"},{"type":"reveal","deck":"ephesus","card":"wood"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"stone","via":"turn"},{"type":"reveal","deck":"olympia","card":"shield"},{"type":"build","seat":1,"stage":"2-different","paid":["stone","gold"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"wood","via":"turn"},{"type":"reveal","deck":"ephesus","card":"compass"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"shield","via":"turn"},{"type":"reveal","deck":"olympia","card":"blue-cat"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"compass","via":"turn"},{"type":"reveal","deck":"ephesus","card":"gold"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"olympia","card":"glass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"gold","via":"turn"},{"type":"reveal","deck":"ephesus","card":"tablet"},{"type":"build","seat":0,"stage":"3-different","paid":["wood","clay","gold"]},{"type":"take","seat":0,"deck":"central","card":"gear","via":"wonder"},{"type":"science","seat":0,"paid":["gear","gear"]},{"type":"progress","seat":0,"token":"crafts","from":"row"},{"type":"offer","token":"tactics"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"glass","via":"turn"},{"type":"reveal","deck":"olympia","card":"shield-2-horns"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"tablet","via":"turn"},{"type":"reveal","deck":"ephesus","card":"wood"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"shield-2-horns","via":"turn"},{"type":"reveal","deck":"olympia","card":"papyrus"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"wood","via":"turn"},{"type":"reveal","deck":"ephesus","card":"shield-1-horn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"papyrus","via":"turn"},{"type":"reveal","deck":"olympia","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"ephesus","card":"glass"},{"type":"battle","shields":[1,2],"won":[0,2]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"gold","via":"turn"},{"type":"reveal","deck":"olympia","card":"shield"},{"type":"build","seat":1,"stage":"2-same","paid":["papyrus","gold"]},{"type":"take","seat":1,"deck":"olympia","card":"shield","via":"wonder"},{"type":"reveal","deck":"olympia","card":"tablet"},{"type":"take","seat":1,"deck":"ephesus","card":"glass","via":"wonder"},{"type":"reveal","deck":"ephesus","card":"shield"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"shield","via":"turn"},{"type":"reveal","deck":"ephesus","card":"papyrus"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"tablet","via":"turn"},{"type":"reveal","deck":"olympia","card":"shield-1-horn"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"papyrus","via":"turn"},{"type":"reveal","deck":"ephesus","card":"stone"},{"type":"take","seat":0,"deck":"ephesus","card":"stone","via":"extra"},{"type":"reveal","deck":"ephesus","card":"compass"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"olympia","card":"compass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"compass","via":"turn"},{"type":"reveal","deck":"ephesus","card":"clay"},{"type":"science","seat":0,"paid":["compass","compass"]},{"type":"progress","seat":0,"token":"tactics","from":"row"},{"type":"offer","token":"strategy"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"compass","via":"turn"},{"type":"reveal","deck":"olympia","card":"stone"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"clay","via":"turn"},{"type":"reveal","deck":"ephesus","card":"tablet"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"stone","via":"turn"},{"type":"reveal","deck":"olympia","card":"tablet"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"tablet","via":"turn"},{"type":"reveal","deck":"ephesus","card":"blue-cat"},{"type":"science","seat":0,"paid":["tablet","tablet"]},{"type":"progress","seat":0,"token":"strategy","from":"row"},{"type":"offer","token":"engineering"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"tablet","via":"turn"},{"type":"reveal","deck":"olympia","card":"blue-cat"},{"type":"science","seat":1,"paid":["tablet","tablet"]},{"type":"progress","seat":1,"token":"engineering","from":"row"},{"type":"offer","token":"culture"},{"type":"build","seat":1,"stage":"3-different","paid":["stone","glass","glass"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"ephesus","card":"gold"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"olympia","card":"glass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"gold","via":"turn"},{"type":"reveal","deck":"ephesus","card":"blue-cat"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"blue-cat"},{"type":"take","seat":1,"deck":"olympia","card":"glass","via":"turn"},{"type":"reveal","deck":"olympia","card":"papyrus"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"ephesus","card":"shield"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"papyrus","via":"turn"},{"type":"reveal","deck":"olympia","card":"gear"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"blue-cat"},{"type":"take","seat":0,"deck":"ephesus","card":"shield","via":"turn"},{"type":"reveal","deck":"ephesus","card":"stone"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"gear","via":"turn"},{"type":"reveal","deck":"olympia","card":"clay"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"blue-cat"},{"type":"take","seat":0,"deck":"ephesus","card":"stone","via":"turn"},{"type":"reveal","deck":"ephesus","card":"glass"},{"type":"build","seat":0,"stage":"3-same","paid":["stone","stone","gold"]},{"type":"take","seat":0,"deck":"central","card":"blue-cat","via":"wonder"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"olympia","card":"clay","via":"turn"},{"type":"reveal","deck":"olympia","card":"blue-cat"},{"type":"build","seat":1,"stage":"3-same","paid":["clay","papyrus","glass"]},{"type":"take","seat":1,"deck":"olympia","card":"blue-cat","via":"wonder"},{"type":"reveal","deck":"olympia","card":"clay"},{"type":"take","seat":1,"deck":"ephesus","card":"glass","via":"wonder"},{"type":"reveal","deck":"ephesus","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"ephesus","card":"gold","via":"turn"},{"type":"reveal","deck":"ephesus","card":"papyrus"},{"type":"build","seat":0,"stage":"4-different","paid":["wood","clay","papyrus","gold"]},{"type":"end","scores":[31,32],"winners":[1]}],"names":["朵朵","Mei"],"bots":[null,null],"date":"2027-01-15T08:00:00+00:00","practice":false,"family":[{"simple":true,"hints":true,"head_start":"two-stages"},{"simple":false,"hints":false,"head_start":null}]}');
INSERT INTO "games" VALUES('dxu89pgsz8td85u4','7d6z56xuj7jb69tk',NULL,NULL,'{"format":2,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["olympia","giza"],"start":"pos1kqaaaaaahqaaaaaa23nxfv3naww3wvxntxxxxxx555557333a5dd4aabyal6rw","events":[{"type":"turn","seat":0}]}');
CREATE TABLE moves (
	game_id VARCHAR(16) NOT NULL, 
	step INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, step)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('dxu89pgsz8td85u4',1,'[{"type":"take","seat":0,"deck":"olympia","card":"compass","via":"turn"},{"type":"reveal","deck":"olympia","card":"gold"},{"type":"turn","seat":1}]');
INSERT INTO "moves" VALUES('dxu89pgsz8td85u4',2,'[{"type":"take","seat":1,"deck":"giza","card":"wood","via":"turn"},{"type":"reveal","deck":"giza","card":"shield-1-horn"},{"type":"turn","seat":0}]');
INSERT INTO "moves" VALUES('dxu89pgsz8td85u4',3,'[{"type":"take","seat":0,"deck":"olympia","card":"gold","via":"turn"},{"type":"reveal","deck":"olympia","card":"stone"},{"type":"turn","seat":1}]');
INSERT INTO "moves" VALUES('dxu89pgsz8td85u4',4,'[{"type":"take","seat":1,"deck":"giza","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"giza","card":"gold"},{"type":"turn","seat":0}]');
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
INSERT INTO "tables" VALUES('7d6z56xuj7jb69tk',53,'365365','{"id":"7d6z56xuj7jb69tk","status":"playing","settings":{"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":"random","pace":"instant","clock":null,"cover_after":null,"hints":false,"address":null},"seats":[{"id":"s2","name":"Mei","bot":null,"bot_number":null,"holder":"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665","sit_key":null,"standing":"p2","picked":null,"wonder":"olympia","covered":false,"covered_for_absence":false,"last_move":["dxu89pgsz8td85u4",2,"take left"],"help":{"simple":false,"hints":null,"head_start":null}},{"id":"s1","name":"朵朵","bot":null,"bot_number":null,"holder":"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665","sit_key":null,"standing":"p1","picked":null,"wonder":"giza","covered":false,"covered_for_absence":false,"last_move":["dxu89pgsz8td85u4",3,"take left"],"help":{"simple":true,"hints":true,"head_start":"two-stages"}}],"waiting":[],"seats_made":2,"standings":[{"id":"p1","name":"朵朵","bot":null,"bot_number":null,"games":1,"wins":0,"points":31},{"id":"p2","name":"Mei","bot":null,"bot_number":null,"games":1,"wins":1,"points":32}],"members":{"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665":{"away_since":1800000000.0}},"host":"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665","owner":"38f98182a3be9b64aa7ac7d8e13a01dc8eac32a0d0c85e0cc44cd9beff2b3665","claims":[],"farewells":{},"presence":{},"attended":false,"game_id":"dxu89pgsz8td85u4","step":4,"round":2,"practice":false,"help_given":[{"simple":false,"hints":false,"head_start":null},{"simple":true,"hints":true,"head_start":"two-stages"}],"to_move":0,"moved_at":1800000000.0,"deadline":null,"finished_games":["djuwnmtkej77kv8p"],"club_game":null,"writer":"uufxmkq63zgnzppq"}',1,1800000000.0,1800604800.0);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_lapse ON tables (lapses_at);
CREATE INDEX games_by_table ON games (table_id);
CREATE UNIQUE INDEX evenings_by_club ON evenings (club_id, number);
CREATE UNIQUE INDEX evenings_by_code ON evenings (code);
COMMIT;
