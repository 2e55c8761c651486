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
INSERT INTO "games" VALUES('qw256xw6f2sv9ja5','xxey662kuhten92w',1800000000.0,'{"practice":false,"seats":[{"name":"朵朵","bot":null,"bot_number":null,"wonder":"halicarnassus"},{"name":"Mei","bot":null,"bot_number":null,"wonder":"rhodes"}],"scores":[36,41],"winners":[1],"standings":["p1","p2"],"holders":["e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041","e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041"],"host":"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041"}','{"format":1,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["halicarnassus","rhodes"],"events":[{"type":"reveal","deck":"halicarnassus","card":"papyrus"},{"type":"reveal","deck":"rhodes","card":"shield-2-horns"},{"type":"offer","token":"education"},{"type":"offer","token":"decor"},{"type":"offer","token":"culture"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"papyrus","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"blue-3"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"shield-2-horns","via":"turn"},{"type":"reveal","deck":"rhodes","card":"papyrus"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"blue-3","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"glass"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"papyrus","via":"turn"},{"type":"reveal","deck":"rhodes","card":"shield"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"glass","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"blue-cat"},{"type":"build","seat":0,"stage":"2-different","paid":["papyrus","glass"]},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"shield","via":"turn"},{"type":"reveal","deck":"rhodes","card":"shield"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"compass"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"shield","via":"turn"},{"type":"reveal","deck":"rhodes","card":"clay"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"clay"},{"type":"take","seat":0,"deck":"halicarnassus","card":"compass","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"clay"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"clay","via":"turn"},{"type":"reveal","deck":"rhodes","card":"blue-3"},{"type":"build","seat":1,"stage":"2-different","paid":["clay","papyrus"]},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"clay"},{"type":"take","seat":0,"deck":"halicarnassus","card":"clay","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"gear"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"blue-3","via":"turn"},{"type":"reveal","deck":"rhodes","card":"blue-3"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"clay"},{"type":"take","seat":0,"deck":"halicarnassus","card":"gear","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"blue-3"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"blue-3","via":"turn"},{"type":"reveal","deck":"rhodes","card":"shield-1-horn"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"clay"},{"type":"take","seat":0,"deck":"halicarnassus","card":"blue-3","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"blue-cat"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"rhodes","card":"blue-cat"},{"type":"battle","shields":[0,4],"won":[0,2]},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"clay"},{"type":"take","seat":0,"deck":"halicarnassus","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"shield-1-horn"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"rhodes","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"rhodes","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"shield"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"gold","via":"turn"},{"type":"reveal","deck":"rhodes","card":"glass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"shield","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"wood"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"glass","via":"turn"},{"type":"reveal","deck":"rhodes","card":"stone"},{"type":"build","seat":1,"stage":"2-same","paid":["glass","gold"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"wood","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"gold"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"stone","via":"turn"},{"type":"reveal","deck":"rhodes","card":"compass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"gold","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"tablet"},{"type":"build","seat":0,"stage":"2-same","paid":["wood","gold"]},{"type":"browse","seat":0,"deck":"halicarnassus","cards":["tablet","stone","clay","shield-1-horn","shield-2-horns"]},{"type":"take","seat":0,"deck":"halicarnassus","card":"stone","via":"wonder"},{"type":"reveal","deck":"halicarnassus","card":"shield"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"compass","via":"turn"},{"type":"reveal","deck":"rhodes","card":"clay"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"shield","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"gold"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"clay","via":"turn"},{"type":"reveal","deck":"rhodes","card":"gear"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"gold","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"clay"},{"type":"build","seat":0,"stage":"3-different","paid":["stone","clay","gold"]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"gear","via":"turn"},{"type":"reveal","deck":"rhodes","card":"papyrus"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"clay","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"tablet"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"papyrus","via":"turn"},{"type":"reveal","deck":"rhodes","card":"shield-1-horn"},{"type":"build","seat":1,"stage":"3-different","paid":["stone","clay","papyrus"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"tablet","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"shield-2-horns"},{"type":"science","seat":0,"paid":["compass","gear","tablet"]},{"type":"progress","seat":0,"token":"education","from":"row"},{"type":"offer","token":"jewellery"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"rhodes","card":"blue-cat"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"shield-2-horns","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"glass"},{"type":"battle","shields":[4,4],"won":[0,0]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"rhodes","card":"gear"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"glass","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"shield-1-horn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"gear","via":"turn"},{"type":"reveal","deck":"rhodes","card":"tablet"},{"type":"science","seat":1,"paid":["gear","gear"]},{"type":"progress","seat":1,"token":"jewellery","from":"row"},{"type":"offer","token":"culture"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"gold"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"tablet","via":"turn"},{"type":"reveal","deck":"rhodes","card":"glass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"gold","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"stone"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"glass","via":"turn"},{"type":"reveal","deck":"rhodes","card":"wood"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"stone","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"tablet"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"wood","via":"turn"},{"type":"reveal","deck":"rhodes","card":"wood"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"tablet","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"wood"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"wood","via":"turn"},{"type":"reveal","deck":"rhodes","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"halicarnassus","card":"wood","via":"turn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"clay"},{"type":"take","seat":1,"deck":"rhodes","card":"gold","via":"turn"},{"type":"reveal","deck":"rhodes","card":"stone"},{"type":"build","seat":1,"stage":"3-same","paid":["wood","wood","gold"]},{"type":"take","seat":1,"deck":"rhodes","card":"stone","via":"extra"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"central","card":"clay","via":"turn"},{"type":"build","seat":0,"stage":"3-same","paid":["clay","clay","gold"]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"central","card":"tablet","via":"turn"},{"type":"science","seat":1,"paid":["tablet","tablet"]},{"type":"progress","seat":1,"token":"culture","from":"row"},{"type":"offer","token":"strategy"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"central","card":"gear","via":"turn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"glass"},{"type":"take","seat":1,"deck":"central","card":"glass","via":"turn"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"central","card":"gold","via":"turn"},{"type":"build","seat":0,"stage":"4-different","paid":["wood","stone","glass","gold"]},{"type":"end","scores":[36,41],"winners":[1]}],"names":["朵朵","Mei"],"bots":[null,null],"date":"2027-01-15T08:00:00+00:00","practice":false}');
INSERT INTO "games" VALUES('8pdzym3n3bzm3vtj','xxey662kuhten92w',NULL,NULL,'{"format":1,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["alexandria","halicarnassus"],"events":[{"type":"reveal","deck":"alexandria","card":"gold"},{"type":"reveal","deck":"halicarnassus","card":"stone"},{"type":"offer","token":"culture"},{"type":"offer","token":"economy"},{"type":"offer","token":"jewellery"},{"type":"turn","seat":0}]}');
CREATE TABLE moves (
	game_id VARCHAR(16) NOT NULL, 
	step INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, step)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('8pdzym3n3bzm3vtj',1,'[{"type":"take","seat":0,"deck":"alexandria","card":"gold","via":"turn"},{"type":"reveal","deck":"alexandria","card":"gear"},{"type":"turn","seat":1}]');
INSERT INTO "moves" VALUES('8pdzym3n3bzm3vtj',2,'[{"type":"take","seat":1,"deck":"halicarnassus","card":"stone","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"clay"},{"type":"turn","seat":0}]');
INSERT INTO "moves" VALUES('8pdzym3n3bzm3vtj',3,'[{"type":"take","seat":0,"deck":"alexandria","card":"gear","via":"turn"},{"type":"reveal","deck":"alexandria","card":"tablet"},{"type":"turn","seat":1}]');
INSERT INTO "moves" VALUES('8pdzym3n3bzm3vtj',4,'[{"type":"take","seat":1,"deck":"halicarnassus","card":"clay","via":"turn"},{"type":"reveal","deck":"halicarnassus","card":"gold"},{"type":"build","seat":1,"stage":"2-different","paid":["stone","clay"]},{"type":"turn","seat":0}]');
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
INSERT INTO "tables" VALUES('xxey662kuhten92w',62,'576494','{"id":"xxey662kuhten92w","status":"playing","settings":{"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":"random","pace":"instant","clock":null,"cover_after":null,"hints":false,"address":null},"seats":[{"id":"s2","name":"Mei","bot":null,"bot_number":null,"holder":"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041","sit_key":null,"standing":"p2","picked":null,"wonder":"alexandria","covered":false,"covered_for_absence":false,"last_move":["8pdzym3n3bzm3vtj",2,"take left"]},{"id":"s1","name":"朵朵","bot":null,"bot_number":null,"holder":"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041","sit_key":null,"standing":"p1","picked":null,"wonder":"halicarnassus","covered":false,"covered_for_absence":false,"last_move":["8pdzym3n3bzm3vtj",3,"take left"]}],"waiting":[],"seats_made":2,"standings":[{"id":"p1","name":"朵朵","bot":null,"bot_number":null,"games":1,"wins":0,"points":36},{"id":"p2","name":"Mei","bot":null,"bot_number":null,"games":1,"wins":1,"points":41}],"members":{"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041":{"away_since":1800000000.0}},"host":"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041","owner":"e4c99c2035eee4ad140005097538c83f19159abcb3ea7e7b9dcc19338d9f3041","claims":[],"farewells":{},"presence":{},"attended":false,"game_id":"8pdzym3n3bzm3vtj","step":4,"round":2,"practice":false,"to_move":0,"moved_at":1800000000.0,"deadline":null,"finished_games":["qw256xw6f2sv9ja5"],"club_game":null,"writer":"23s62tmpdgtcdza9"}',1,1800000000.0,1800604800.0);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_lapse ON tables (lapses_at);
CREATE INDEX games_by_table ON games (table_id);
CREATE UNIQUE INDEX evenings_by_club ON evenings (club_id, number);
CREATE UNIQUE INDEX evenings_by_code ON evenings (code);
COMMIT;
