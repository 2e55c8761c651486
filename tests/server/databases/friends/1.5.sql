BEGIN TRANSACTION;
CREATE TABLE access_tokens (
	token_hash VARCHAR(64) NOT NULL, 
	device_id VARCHAR(16) NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE arrivals (
	told VARCHAR(16) NOT NULL, 
	device_id VARCHAR(16) NOT NULL, 
	user_agent TEXT NOT NULL, 
	way_in TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (told, device_id)
);
CREATE TABLE challenges_done (
	player_id VARCHAR(16) NOT NULL, 
	challenge VARCHAR(32) NOT NULL, 
	game_id VARCHAR(16) NOT NULL, 
	PRIMARY KEY (player_id, challenge)
);
CREATE TABLE classrooms (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	pairing_code VARCHAR(9), 
	updated_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "classrooms" VALUES('jr9uud7vcznz8k6j',1,'038577851',NULL,1.79906284473182940478e+09,'{"id":"jr9uud7vcznz8k6j","code":"038577851","teachers":["8408c6d2a7b286b16d526315e5e8216cf36a7148cdbbd6e064762cd75ec5ae66"],"evening":null,"seats":5,"rules":"official","slide_name":"","showing":1,"pairing":null,"answers":{},"is_over":false}');
CREATE TABLE clubs (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('rhvc6cg9q6kuyreg',4,'周五桌游',1.79906284500742912296e+09,'{"id":"rhvc6cg9q6kuyreg","name":"周五桌游","approve_all":false,"next_date":null,"notice":"","token_names":{"decor":"艺术"},"deleted_at":null,"organisers":[{"id":"948tqpmd3kjra5da","holder":"jhmh6t52q2zpxfkj","name":null,"since":1799062844.7730966}],"people":{"p1":{"name":"A","former_names":[],"removed":false,"self_enrolled":false,"holders":{},"player":null},"p2":{"name":"B","former_names":[],"removed":false,"self_enrolled":false,"holders":{},"player":null}},"merged":{},"unconfirmed":[],"seasons":[{"name":"","started":1799062844.7730966}],"history":[{"number":1,"action":"token_names","names":[],"count":0,"evening":null,"round":null,"table":null,"at":1799062844.8823528,"undone":false,"difference":"[[],[[[\"club\",\"token_names\",\"decor\"],null,\"艺术\"]]]"},{"number":2,"action":"teach","names":["A"],"count":1,"evening":"wbq2cqzg82zuvg9g","round":null,"table":null,"at":1799062845.0084999,"undone":false,"difference":"[[],[[[\"wbq2cqzg82zuvg9g\",\"teaching\",\"0\"],null,{\"people\":[\"p2\",\"p1\"],\"wonders\":[\"babylon\",\"giza\"],\"mode\":\"phone\",\"final\":false,\"cancelled\":false,\"game_table\":null,\"taken_by\":{},\"result\":null,\"teacher\":\"p2\",\"ended\":false}]]]"}],"people_made":2,"evenings_made":1}');
CREATE TABLE deal_levels (
	day VARCHAR(10) NOT NULL, 
	scores TEXT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE deal_secret (
	id INTEGER NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE deal_tries (
	player_id VARCHAR(16) NOT NULL, 
	game_id VARCHAR(16) NOT NULL, 
	day VARCHAR(10) NOT NULL, 
	started_at DOUBLE NOT NULL, 
	finished_at DOUBLE, 
	own INTEGER, 
	rival INTEGER, 
	won INTEGER, 
	counts INTEGER NOT NULL, 
	imported INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game_id)
);
CREATE TABLE devices (
	id VARCHAR(16) NOT NULL, 
	player_id VARCHAR(16) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	user_agent TEXT NOT NULL, 
	way_in TEXT NOT NULL, 
	knows_key BOOLEAN NOT NULL, 
	part_of VARCHAR(16), 
	link_hash VARCHAR(64), 
	link_made_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('ks6wesv5xa2agu3p','jhmh6t52q2zpxfkj','610359a5126bd705d75fb3e5a1991e8ad0c6e192681eb5ded01677fb5f066a24','python-httpx/0.29.0','first',1,NULL,NULL,NULL,1.79906284227805662151e+09,1.79906284227805662151e+09);
INSERT INTO "devices" VALUES('znhz23hzc8gnmxe6','fq9rcxxanrzxrpsq','087d0dfd6dc2f52f87f575b8cb5a0f5ce347f6f2981f2f2eabfb96ce3d0a324b','python-httpx/0.29.0','first',1,NULL,NULL,NULL,1.79906284240480947495e+09,1.79906284240480947495e+09);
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
INSERT INTO "evenings" VALUES('wbq2cqzg82zuvg9g','rhvc6cg9q6kuyreg',1,0,'027899',1.79906284480744576453e+09,'{"id":"wbq2cqzg82zuvg9g","name":"","date":1799062844,"finished":false,"people":2,"results":0}','{"id":"wbq2cqzg82zuvg9g","number":1,"season":0,"name":"","date":1799062844.8074458,"finished":false,"deleted":false,"deleted_with_double_seat":false,"settings":{"rounds":3,"table_size":4,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"boxes":0,"minutes":null,"final_table":false,"address":null},"people":{"p1":{"present":true,"holder":null,"listed":true,"is_new":true,"typed_at":null,"beginner":false,"help":null,"beginner_by_phone":false},"p2":{"present":true,"holder":null,"listed":true,"is_new":true,"typed_at":null,"beginner":false,"help":null,"beginner_by_phone":false}},"requests":[],"lost":{},"rounds":[],"teaching":[{"people":["p2","p1"],"wonders":["babylon","giza"],"mode":"phone","final":false,"cancelled":false,"game_table":null,"taken_by":{},"result":null,"teacher":"p2","ended":false}],"classroom":null}');
CREATE TABLE games (
	id VARCHAR(16) NOT NULL, 
	table_id VARCHAR(16) NOT NULL, 
	finished_at DOUBLE, 
	summary TEXT, 
	record TEXT NOT NULL, hinted INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('r6n9sjpgvzg6npxs','j8m82g4q7vpnmxe2',1.7990628436773838997e+09,'{"practice":false,"family":false,"arranged":false,"terms":{},"occasion":null,"seats":[{"name":"Olga","bot":null,"bot_number":null,"wonder":"babylon"},{"name":"小梅","bot":null,"bot_number":null,"wonder":"giza"}],"scores":[39,54],"winners":[1],"standings":["p1","p2"],"holders":["jhmh6t52q2zpxfkj","fq9rcxxanrzxrpsq"],"players":["jhmh6t52q2zpxfkj","fq9rcxxanrzxrpsq"],"shared":[false,false],"host":"jhmh6t52q2zpxfkj","helped":[]}','{"format":1,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["babylon","giza"],"events":[{"type":"reveal","deck":"babylon","card":"wood"},{"type":"reveal","deck":"giza","card":"stone"},{"type":"offer","token":"politics"},{"type":"offer","token":"culture"},{"type":"offer","token":"crafts"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"wood","via":"turn"},{"type":"reveal","deck":"babylon","card":"blue-3"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"stone","via":"turn"},{"type":"reveal","deck":"giza","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"blue-3","via":"turn"},{"type":"reveal","deck":"babylon","card":"papyrus"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"gold","via":"turn"},{"type":"reveal","deck":"giza","card":"papyrus"},{"type":"build","seat":1,"stage":"2-different","paid":["stone","gold"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"papyrus","via":"turn"},{"type":"reveal","deck":"babylon","card":"glass"},{"type":"build","seat":0,"stage":"2-different","paid":["wood","papyrus"]},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"papyrus","via":"turn"},{"type":"reveal","deck":"giza","card":"shield"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"glass","via":"turn"},{"type":"reveal","deck":"babylon","card":"tablet"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"shield","via":"turn"},{"type":"reveal","deck":"giza","card":"shield-1-horn"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"tablet","via":"turn"},{"type":"reveal","deck":"babylon","card":"blue-3"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"giza","card":"gear"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"blue-3","via":"turn"},{"type":"reveal","deck":"babylon","card":"compass"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"gear","via":"turn"},{"type":"reveal","deck":"giza","card":"wood"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"compass","via":"turn"},{"type":"reveal","deck":"babylon","card":"blue-cat"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"wood","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-3"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"babylon","card":"gold"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"blue-3","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-cat"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"tablet"},{"type":"take","seat":0,"deck":"babylon","card":"gold","via":"turn"},{"type":"reveal","deck":"babylon","card":"papyrus"},{"type":"build","seat":0,"stage":"2-same","paid":["glass","gold"]},{"type":"progress","seat":0,"token":"politics","from":"row"},{"type":"offer","token":"education"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"giza","card":"compass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"papyrus","via":"turn"},{"type":"reveal","deck":"babylon","card":"gear"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"compass","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-3"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"gear","via":"turn"},{"type":"reveal","deck":"babylon","card":"clay"},{"type":"science","seat":0,"paid":["compass","gear","tablet"]},{"type":"progress","seat":0,"token":"education","from":"row"},{"type":"offer","token":"strategy"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"blue-3","via":"turn"},{"type":"reveal","deck":"giza","card":"papyrus"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"clay","via":"turn"},{"type":"reveal","deck":"babylon","card":"stone"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"papyrus","via":"turn"},{"type":"reveal","deck":"giza","card":"shield-1-horn"},{"type":"build","seat":1,"stage":"2-same","paid":["papyrus","papyrus"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"stone","via":"turn"},{"type":"reveal","deck":"babylon","card":"shield"},{"type":"build","seat":0,"stage":"3-different","paid":["stone","clay","papyrus"]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"giza","card":"glass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"shield","via":"turn"},{"type":"reveal","deck":"babylon","card":"compass"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"glass","via":"turn"},{"type":"reveal","deck":"giza","card":"shield"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"compass","via":"turn"},{"type":"reveal","deck":"babylon","card":"gear"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"shield","via":"turn"},{"type":"reveal","deck":"giza","card":"compass"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"gear","via":"turn"},{"type":"reveal","deck":"babylon","card":"clay"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"compass","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-cat"},{"type":"science","seat":1,"paid":["compass","compass"]},{"type":"progress","seat":1,"token":"strategy","from":"row"},{"type":"offer","token":"urbanism"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"clay","via":"turn"},{"type":"reveal","deck":"babylon","card":"wood"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"giza","card":"wood"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"wood","via":"turn"},{"type":"reveal","deck":"babylon","card":"shield-1-horn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"wood","via":"turn"},{"type":"reveal","deck":"giza","card":"stone"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"shield-1-horn","via":"turn"},{"type":"reveal","deck":"babylon","card":"shield"},{"type":"battle","shields":[2,4],"won":[0,2]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"stone","via":"turn"},{"type":"reveal","deck":"giza","card":"glass"},{"type":"build","seat":1,"stage":"3-different","paid":["wood","stone","glass"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"shield","via":"turn"},{"type":"reveal","deck":"babylon","card":"gold"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"glass","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-cat"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"gold","via":"turn"},{"type":"reveal","deck":"babylon","card":"glass"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"blue-cat","via":"turn"},{"type":"reveal","deck":"giza","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"glass","via":"turn"},{"type":"reveal","deck":"babylon","card":"shield-2-horns"},{"type":"build","seat":0,"stage":"4-different","paid":["wood","clay","glass","gold"]},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"gold","via":"turn"},{"type":"reveal","deck":"giza","card":"gold"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"shield-2-horns","via":"turn"},{"type":"reveal","deck":"babylon","card":"gold"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"gold","via":"turn"},{"type":"reveal","deck":"giza","card":"tablet"},{"type":"build","seat":1,"stage":"3-same","paid":["wood","gold","gold"]},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"gold","via":"turn"},{"type":"reveal","deck":"babylon","card":"blue-cat"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"tablet"},{"type":"take","seat":1,"deck":"giza","card":"tablet","via":"turn"},{"type":"reveal","deck":"giza","card":"clay"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"babylon","card":"blue-cat","via":"turn"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"giza","card":"clay","via":"turn"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"tablet"},{"type":"take","seat":0,"deck":"central","card":"tablet","via":"turn"},{"type":"science","seat":0,"paid":["compass","gear","tablet"]},{"type":"progress","seat":0,"token":"urbanism","from":"row"},{"type":"offer","token":"engineering"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"central","card":"glass","via":"turn"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"wood"},{"type":"take","seat":0,"deck":"central","card":"wood","via":"turn"},{"type":"take","seat":0,"deck":"central","card":"clay","via":"extra"},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"central","card":"clay","via":"turn"},{"type":"turn","seat":0},{"type":"peek","seat":0,"card":"shield-1-horn"},{"type":"take","seat":0,"deck":"central","card":"shield-1-horn","via":"turn"},{"type":"battle","shields":[4,2],"won":[2,0]},{"type":"turn","seat":1},{"type":"take","seat":1,"deck":"central","card":"blue-cat","via":"turn"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"central","card":"glass","via":"turn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"papyrus"},{"type":"take","seat":1,"deck":"central","card":"papyrus","via":"turn"},{"type":"turn","seat":0},{"type":"take","seat":0,"deck":"central","card":"stone","via":"turn"},{"type":"turn","seat":1},{"type":"peek","seat":1,"card":"gear"},{"type":"take","seat":1,"deck":"central","card":"gear","via":"turn"},{"type":"science","seat":1,"paid":["gear","gear"]},{"type":"progress","seat":1,"token":"engineering","from":"row"},{"type":"offer","token":"science"},{"type":"build","seat":1,"stage":"4-different","paid":["clay","clay","papyrus","glass"]},{"type":"end","scores":[39,54],"winners":[1]}],"names":["Olga","小梅"],"bots":[null,null],"date":"2027-01-04T11:40:43+00:00","practice":false}',NULL);
INSERT INTO "games" VALUES('shjfzwdjncjqardn','d2r5y5saqz4z3pxy',NULL,NULL,'{"format":1,"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":["giza","babylon"],"events":[{"type":"reveal","deck":"giza","card":"gear"},{"type":"reveal","deck":"babylon","card":"clay"},{"type":"offer","token":"engineering"},{"type":"offer","token":"architecture"},{"type":"offer","token":"culture"},{"type":"turn","seat":0}]}',NULL);
CREATE TABLE inviters (
	inviter VARCHAR(16) NOT NULL, 
	invitee VARCHAR(16) NOT NULL, 
	sent INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	blocked_at DOUBLE, 
	PRIMARY KEY (inviter, invitee)
);
INSERT INTO "inviters" VALUES('jhmh6t52q2zpxfkj','fq9rcxxanrzxrpsq',1,1.79906284450136518481e+09,NULL);
CREATE TABLE lessons (
	player_id VARCHAR(16) NOT NULL, 
	game_id VARCHAR(16) NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	accuracy DOUBLE, 
	themes TEXT NOT NULL, 
	PRIMARY KEY (player_id, game_id)
);
CREATE TABLE member_invitations (
	id VARCHAR(16) NOT NULL, 
	secret_hash VARCHAR(64) NOT NULL, 
	role TEXT NOT NULL, 
	note TEXT NOT NULL, 
	made_by VARCHAR(16), 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "member_invitations" VALUES('9q28bxgw8ydmk8kq','e88a08961eef2e6bddc224f3d63086a1c4c24c8d5284c093f829eb653425bc31','member','','jhmh6t52q2zpxfkj',1.79966764246027851109e+09);
CREATE TABLE members (
	player_id VARCHAR(16) NOT NULL, 
	role TEXT NOT NULL, 
	note TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "members" VALUES('jhmh6t52q2zpxfkj','owner','',1.79906284232758760456e+09);
INSERT INTO "members" VALUES('fq9rcxxanrzxrpsq','member','',1.79906284242925882345e+09);
CREATE TABLE moves (
	game_id VARCHAR(16) NOT NULL, 
	step INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, step)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('shjfzwdjncjqardn',1,'[{"type":"take","seat":0,"deck":"giza","card":"gear","via":"turn"},{"type":"reveal","deck":"giza","card":"blue-3"},{"type":"turn","seat":1}]');
CREATE TABLE notes (
	player_id VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	note_id VARCHAR(16) NOT NULL, 
	"key" TEXT NOT NULL, 
	stamp BIGINT NOT NULL, 
	device_id VARCHAR(16), 
	game_id VARCHAR(16), 
	value TEXT NOT NULL, 
	PRIMARY KEY (player_id, kind, note_id)
);
CREATE TABLE outbox (
	target VARCHAR(16) NOT NULL, 
	tag VARCHAR(40) NOT NULL, 
	id VARCHAR(16) NOT NULL, 
	service TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id VARCHAR(16) NOT NULL, 
	moment TEXT NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	due_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	attempts INTEGER NOT NULL, 
	leased_until DOUBLE NOT NULL, 
	PRIMARY KEY (target, tag)
);
INSERT INTO "outbox" VALUES('znhz23hzc8gnmxe6','d2r5y5saqz4z3pxy','fvycuycyhqepv2rb','http://127.0.0.1:42135','turn','d2r5y5saqz4z3pxy','shjfzwdjncjqardn/1','fq9rcxxanrzxrpsq',1.79906344442827463145e+09,1.80087724434856867785e+09,1,0.0);
INSERT INTO "outbox" VALUES('znhz23hzc8gnmxe6','ke8932agnr5c7dw7','szwcjzd4h8yny4zy','http://127.0.0.1:42135','invitation','ke8932agnr5c7dw7','None/0','fq9rcxxanrzxrpsq',1.79906344442827463145e+09,1.80087724450136518481e+09,0,0.0);
CREATE TABLE players (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	face TEXT NOT NULL, 
	key_hash VARCHAR(64) NOT NULL, 
	has_seen_key BOOLEAN NOT NULL, 
	is_helper BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('jhmh6t52q2zpxfkj',11,'Olga','olga','lotus','dfed5e50d794fc62f6c5a405256112a05b0f52fc5351b8a36c9b3e485c6c8dec',0,0,1.79906284227805662151e+09,1.79906284227805662151e+09);
INSERT INTO "players" VALUES('fq9rcxxanrzxrpsq',8,'小梅','小梅','olympia','5b6e96913151e7d8906e39b8711be8bcfc1813b5eb40fc5ed8912d0ab898f9df',0,0,1.79906284240480947495e+09,1.79906284240480947495e+09);
CREATE TABLE players_clubs (
	player_id VARCHAR(16) NOT NULL, 
	club_id VARCHAR(16) NOT NULL, 
	PRIMARY KEY (player_id, club_id)
);
INSERT INTO "players_clubs" VALUES('jhmh6t52q2zpxfkj','rhvc6cg9q6kuyreg');
CREATE TABLE players_tables (
	player_id VARCHAR(16) NOT NULL, 
	table_id VARCHAR(16) NOT NULL, 
	listed_until DOUBLE NOT NULL, is_pinned BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player_id, table_id)
);
INSERT INTO "players_tables" VALUES('jhmh6t52q2zpxfkj','j8m82g4q7vpnmxe2',1.79908444367738389966e+09,0);
INSERT INTO "players_tables" VALUES('fq9rcxxanrzxrpsq','j8m82g4q7vpnmxe2',1.79908444367738389966e+09,0);
INSERT INTO "players_tables" VALUES('jhmh6t52q2zpxfkj','d2r5y5saqz4z3pxy',1.00179906284427844233e+12,1);
INSERT INTO "players_tables" VALUES('fq9rcxxanrzxrpsq','d2r5y5saqz4z3pxy',1.00179906284427844233e+12,1);
INSERT INTO "players_tables" VALUES('jhmh6t52q2zpxfkj','ke8932agnr5c7dw7',1.0017990628445013428e+12,1);
INSERT INTO "players_tables" VALUES('fq9rcxxanrzxrpsq','ke8932agnr5c7dw7',1.0017990628445013428e+12,1);
CREATE TABLE processes (
	id VARCHAR(16) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('wyv5cur7kj45gtbr',1.79906284526455736158e+09);
CREATE TABLE push_keys (
	id VARCHAR(16) NOT NULL, 
	private_key TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_keys" VALUES('vapid','-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgl/oOLgtFxMdSKJ8i
sF57L76QCAbJ9cPJ6duc0r6wrKehRANCAARbzKpUqGbGE3aOZuYNfBwhBN+W8ZxY
rDN9mq9UE/zVJnjitUasZcetNCQTdPh2DJQXugiYZdN5dF/MYn3BtAiE
-----END PRIVATE KEY-----
','BFvMqlSoZsYTdo5m5g18HCEE35bxnFisM32ar1QT_NUmeOK1Rqxlx600JBN0-HYMlBe6CJhl03l0X8xifcG0CIQ');
CREATE TABLE push_subscriptions (
	device_id VARCHAR(16) NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	is_failing BOOLEAN NOT NULL, 
	not_before DOUBLE NOT NULL, 
	PRIMARY KEY (device_id)
);
INSERT INTO "push_subscriptions" VALUES('znhz23hzc8gnmxe6','http://127.0.0.1:42135/push/843b900792590557%2b','BKrXa-v1r7tRVReDXA6KawXhWhaggi2CTjmMIlv8wz9VX_Job5e2RU5OUPF0d8LL7KOhTaS68RxqI2l2mZO82ac','ZnOpmbioqV4wHFbjqjxLgA','zh',1,1.79906344442827463145e+09);
CREATE TABLE puzzles (
	player_id VARCHAR(16) NOT NULL, 
	puzzle_id VARCHAR(16) NOT NULL, 
	history TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	game_id VARCHAR(16), 
	seat INTEGER, 
	due_at BIGINT, 
	missed BOOLEAN NOT NULL, 
	first_answers TEXT, 
	PRIMARY KEY (player_id, puzzle_id)
);
CREATE TABLE request_changes (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE results (
	player_id VARCHAR(16) NOT NULL, 
	game_id VARCHAR(16) NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	kind VARCHAR(8), 
	occasion VARCHAR(64), 
	shows_skill INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (player_id, game_id)
);
INSERT INTO "results" VALUES('fq9rcxxanrzxrpsq','r6n9sjpgvzg6npxs',1799062843.677,'friends',NULL,1,'{"game":"r6n9sjpgvzg6npxs","finished":1799062843.677,"kind":"friends","seat":1,"seats":[{"name":"Olga","wonder":"babylon","score":39,"place":2},{"name":"小梅","wonder":"giza","score":54,"place":1}],"recorded":true}');
INSERT INTO "results" VALUES('jhmh6t52q2zpxfkj','r6n9sjpgvzg6npxs',1799062843.677,'friends',NULL,1,'{"game":"r6n9sjpgvzg6npxs","finished":1799062843.677,"kind":"friends","seats":[{"name":"Olga","wonder":"babylon","score":39,"place":2},{"name":"小梅","wonder":"giza","score":54,"place":1}],"recorded":true}');
CREATE TABLE "reviews" (
	game_id VARCHAR(16) NOT NULL, 
	judgement TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "reviews" VALUES('r6n9sjpgvzg6npxs','{"luck":[-0.0383,0.0383],"moves":[{"take right":0.637,"take left":0.6362,"take central":0.6346},{"take left":0.3556,"take central":0.3554,"take right":0.3401},{"take right":0.6485,"take central":0.6404,"take left":0.6121},{"take left":0.3794,"take right":0.3782,"take central":0.3674},{"take right":0.6216,"take left":0.6215,"take central":0.5987},{"take left":0.3766,"take right":0.3748,"take central":0.3736},{"take left":0.6215,"take central":0.6031,"take right":0.5914},{"take central":0.3698,"take right":0.363,"take left":0.3572},{"take central":0.6195,"take left":0.6175,"take right":0.5799},{"take central":0.3776,"take right":0.3573,"take left":0.3259},{"take central":0.6702,"take right":0.667,"take left":0.6527},{"take right":0.3412,"take central":0.3323,"take left":0.3311},{"take central":0.6538,"take right":0.6508,"take left":0.6321},{"take central":0.3568,"take left":0.3469,"take right":0.3315},{"take central":0.6331,"take right":0.6223,"take left":0.6157},{"take right":0.3738,"take central":0.3431,"take left":0.3185},{"take central":0.7074,"take left":0.6849,"take right":0.6396},{"token crafts":0.7029,"token stack":0.6266,"token culture":0.5689,"token politics":0.5118},{"take right":0.4811,"take central":0.4527,"take left":0.4501},{"take right":0.6884,"take central":0.666,"take left":0.5518},{"take right":0.4496,"take central":0.3951,"take left":0.3891},{"take central":0.5507,"take left":0.4986,"take right":0.4746},{"token crafts":0.5016,"token stack":0.4185,"token education":0.3705,"token culture":0.3164},{"take right":0.6024,"take left":0.5785,"take central":0.5446},{"take left":0.4414,"take right":0.4408,"take central":0.4067},{"take right":0.5463,"take left":0.529,"take central":0.509},{"take left":0.4461,"take central":0.383,"take right":0.3442},{"take right":0.5154,"take central":0.4603,"take left":0.4396},{"take right":0.5762,"take central":0.5066,"take left":0.4841},{"take right":0.5,"take left":0.4851,"take central":0.4242},{"take left":0.4992,"take central":0.4455,"take right":0.4411},{"take right":0.5273,"take central":0.4504,"take left":0.4274},{"take right":0.6018,"take left":0.5273,"take central":0.4584},{"take right":0.4598,"take left":0.4234,"take central":0.404},{"token stack":0.4587,"token crafts":0.4502,"token culture":0.3912,"token strategy":0.2303},{"take left":0.7201,"take right":0.7181,"take central":0.6718},{"take right":0.2695,"take central":0.2462,"take left":0.2279},{"take central":0.7566,"take right":0.7317,"take left":0.716},{"take central":0.32,"take left":0.2916,"take right":0.2503},{"take right":0.6578,"take central":0.6088,"take left":0.5104},{"take left":0.506,"take central":0.4991,"take right":0.3807},{"take right":0.4172,"take central":0.4005,"take left":0.3834},{"take right":0.6713,"take left":0.5622,"take central":0.5486},{"take left":0.4736,"take right":0.393,"take central":0.2814},{"take right":0.5224,"take left":0.4968,"take central":0.4512},{"take right":0.5456,"take left":0.3701,"take central":0.3629},{"take left":0.6621,"take central":0.4732,"take right":0.4196},{"take right":0.4545,"take left":0.2393,"take central":0.1942},{"take right":0.7062,"take left":0.6241,"take central":0.5996},{"build 3-same wood+gold+gold":0.757,"build 3-same glass+gold+gold":0.6245},{"take left":0.243,"take central":0.1386,"take right":0.136},{"take right":0.7567,"take central":0.622,"take left":0.6169},{"take left":0.3914,"take central":0.3518,"take right":0.3216},{"take central":0.6088,"take left":0.5856},{"token stack":0.411,"token culture":0.4107,"token urbanism":0.3577,"token crafts":0.3566},{"take central":0.5705,"pass":0.4316},{"token engineering":1.0,"token culture":0.635,"token stack":0.444,"token crafts":0.3818},{"build 4-different clay+clay+papyrus+glass":1.0,"build 4-different clay+clay+glass+glass":1.0,"build 4-different clay+papyrus+glass+glass":1.0}],"chances":[[0.637,0.363],[0.6444,0.3556],[0.6485,0.3515],[0.6206,0.3794],[0.6216,0.3784],[0.6234,0.3766],[0.6215,0.3785],[0.6302,0.3698],[0.6195,0.3805],[0.6224,0.3776],[0.6702,0.3298],[0.6588,0.3412],[0.6538,0.3462],[0.6432,0.3568],[0.6331,0.3669],[0.6262,0.3738],[0.7074,0.2926],[0.7029,0.2971],[0.5189,0.4811],[0.6884,0.3116],[0.5504,0.4496],[0.5507,0.4493],[0.5016,0.4984],[0.3976,0.6024],[0.4414,0.5586],[0.4537,0.5463],[0.4461,0.5539],[0.4846,0.5154],[0.5762,0.4238],[0.5,0.5],[0.4992,0.5008],[0.4727,0.5273],[0.6018,0.3982],[0.5402,0.4598],[0.5413,0.4587],[0.7201,0.2799],[0.7305,0.2695],[0.7566,0.2434],[0.68,0.32],[0.6578,0.3422],[0.494,0.506],[0.4172,0.5828],[0.3287,0.6713],[0.4736,0.5264],[0.4776,0.5224],[0.5456,0.4544],[0.3379,0.6621],[0.4545,0.5455],[0.2938,0.7062],[0.243,0.757],[0.243,0.757],[0.2433,0.7567],[0.3914,0.6086],[0.3912,0.6088],[0.411,0.589],[0.5705,0.4295],[0.0,1.0],[0.0,1.0]],"accuracies":[42.7,54.7]}');
CREATE TABLE sign_in_requests (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	number TEXT NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	user_agent TEXT NOT NULL, 
	wrong_numbers INTEGER NOT NULL, 
	declined_by TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	code VARCHAR(6), 
	document TEXT NOT NULL, 
	has_played INTEGER NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	lapses_at DOUBLE, wake_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('j8m82g4q7vpnmxe2',63,'418876','{"id":"j8m82g4q7vpnmxe2","status":"finished","settings":{"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":"random","pace":"instant","clock":null,"days":null,"start_with":null,"cover_after":null,"hints":false,"address":null},"seats":[{"id":"s1","name":"Olga","bot":null,"bot_number":null,"holder":"jhmh6t52q2zpxfkj","player":"jhmh6t52q2zpxfkj","sit_key":null,"standing":"p1","has_borrowed_name":false,"picked":null,"wonder":"babylon","covered":false,"covered_for_absence":false,"covered_for_turn":false,"choices":29,"vacant_choices":0,"last_move":["r6n9sjpgvzg6npxs",55,"take central"],"help":{"simple":false,"hints":null,"head_start":null},"events_seen":217,"missed":false,"wants_rematch":null},{"id":"s2","name":"小梅","bot":null,"bot_number":null,"holder":"fq9rcxxanrzxrpsq","player":"fq9rcxxanrzxrpsq","sit_key":null,"standing":"p2","has_borrowed_name":false,"picked":null,"wonder":"giza","covered":false,"covered_for_absence":false,"covered_for_turn":false,"choices":29,"vacant_choices":0,"last_move":["r6n9sjpgvzg6npxs",57,"build 4-different clay+clay+papyrus+glass"],"help":{"simple":false,"hints":null,"head_start":null},"events_seen":221,"missed":false,"wants_rematch":null}],"waiting":[],"seats_made":2,"standings":[{"id":"p1","name":"Olga","bot":null,"bot_number":null,"games":1,"wins":0,"points":39},{"id":"p2","name":"小梅","bot":null,"bot_number":null,"games":1,"wins":1,"points":54}],"members":{"jhmh6t52q2zpxfkj":{"away_since":null},"fq9rcxxanrzxrpsq":{"away_since":null}},"host":"jhmh6t52q2zpxfkj","owner":"jhmh6t52q2zpxfkj","claims":[],"invitations":[],"rematch_offer":null,"farewells":{},"heirs":{},"presence":{"wyv5cur7kj45gtbr":{"holders":["fq9rcxxanrzxrpsq","jhmh6t52q2zpxfkj"],"hidden":[],"watchers":0,"since":1799062842.600386}},"attended":true,"game_id":"r6n9sjpgvzg6npxs","step":58,"round":1,"practice":false,"occasion":null,"is_solo":false,"order_key":null,"help_given":[],"stood_in_for":[],"remarks":[],"to_move":null,"moved_at":1799062843.677384,"deadline":null,"turn_stage":"fresh","missed_turns":[],"missed_in_a_row":0,"scores":[39,54],"winners":[1],"finished_games":["r6n9sjpgvzg6npxs"],"arrangement":null,"announced":null,"writer":"wyv5cur7kj45gtbr"}',1,1.7990628436773838997e+09,1.79966764367738389965e+09,NULL);
INSERT INTO "tables" VALUES('d2r5y5saqz4z3pxy',3,'114197','{"id":"d2r5y5saqz4z3pxy","status":"playing","settings":{"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":"random","pace":"normal","clock":null,"days":3,"start_with":null,"cover_after":null,"hints":false,"address":null},"seats":[{"id":"s1","name":"Olga","bot":null,"bot_number":null,"holder":"jhmh6t52q2zpxfkj","player":"jhmh6t52q2zpxfkj","sit_key":null,"standing":null,"has_borrowed_name":false,"picked":null,"wonder":"giza","covered":false,"covered_for_absence":false,"covered_for_turn":false,"choices":1,"vacant_choices":0,"last_move":["shjfzwdjncjqardn",0,"take left"],"help":{"simple":false,"hints":null,"head_start":null},"events_seen":9,"missed":false,"wants_rematch":null},{"id":"s2","name":"小梅","bot":null,"bot_number":null,"holder":"fq9rcxxanrzxrpsq","player":"fq9rcxxanrzxrpsq","sit_key":null,"standing":null,"has_borrowed_name":false,"picked":null,"wonder":"babylon","covered":false,"covered_for_absence":false,"covered_for_turn":false,"choices":0,"vacant_choices":0,"last_move":null,"help":{"simple":false,"hints":null,"head_start":null},"events_seen":0,"missed":false,"wants_rematch":null}],"waiting":[],"seats_made":2,"standings":[],"members":{"jhmh6t52q2zpxfkj":{"away_since":1799062844.3485687},"fq9rcxxanrzxrpsq":{"away_since":1799062844.278468}},"host":"jhmh6t52q2zpxfkj","owner":"jhmh6t52q2zpxfkj","claims":[],"invitations":[],"rematch_offer":null,"farewells":{},"heirs":{},"presence":{},"attended":false,"game_id":"shjfzwdjncjqardn","step":1,"round":1,"practice":false,"occasion":null,"is_solo":false,"order_key":null,"help_given":[],"stood_in_for":[],"remarks":[],"to_move":1,"moved_at":1799062844.3485687,"deadline":1799322044.3485687,"turn_stage":"fresh","missed_turns":[],"missed_in_a_row":0,"scores":[0,0],"winners":[],"finished_games":[],"arrangement":null,"announced":"shjfzwdjncjqardn/1","writer":"wyv5cur7kj45gtbr"}',1,1.7990628443485686779e+09,1.80165484434856867793e+09,1.79923564434856867789e+09);
INSERT INTO "tables" VALUES('ke8932agnr5c7dw7',2,'888184','{"id":"ke8932agnr5c7dw7","status":"lobby","settings":{"rules":{"one_flip_per_card":false,"battle_at_once":false,"doubling_for_all":false,"face_up_tokens_only":false},"wonders":"random","pace":"normal","clock":null,"days":3,"start_with":2,"cover_after":null,"hints":false,"address":null},"seats":[{"id":"s1","name":"Olga","bot":null,"bot_number":null,"holder":"jhmh6t52q2zpxfkj","player":"jhmh6t52q2zpxfkj","sit_key":null,"standing":null,"has_borrowed_name":false,"picked":null,"wonder":null,"covered":false,"covered_for_absence":false,"covered_for_turn":false,"choices":0,"vacant_choices":0,"last_move":null,"help":{"simple":false,"hints":null,"head_start":null},"events_seen":0,"missed":false,"wants_rematch":null}],"waiting":[],"seats_made":1,"standings":[],"members":{"jhmh6t52q2zpxfkj":{"away_since":1799062844.4203763}},"host":"jhmh6t52q2zpxfkj","owner":"jhmh6t52q2zpxfkj","claims":[],"invitations":[{"player":"fq9rcxxanrzxrpsq","name":"小梅","by":"jhmh6t52q2zpxfkj","by_name":"Olga","made_at":1799062844.5013652,"status":"open"}],"rematch_offer":null,"farewells":{},"heirs":{},"presence":{},"attended":false,"game_id":null,"step":0,"round":0,"practice":false,"occasion":null,"is_solo":false,"order_key":null,"help_given":[],"stood_in_for":[],"remarks":[],"to_move":null,"moved_at":0.0,"deadline":null,"turn_stage":"fresh","missed_turns":[],"missed_in_a_row":0,"scores":[],"winners":[],"finished_games":[],"arrangement":null,"announced":null,"writer":"wyv5cur7kj45gtbr"}',0,1.79906284450136518481e+09,1.8016548445013651848e+09,NULL);
CREATE TABLE totals (
	player_id VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	is_behind BOOLEAN NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "totals" VALUES('fq9rcxxanrzxrpsq',1,0,'{"latest":[1799062843.677,"r6n9sjpgvzg6npxs"],"kinds":{"friends":1},"career":{"places":[1,0,0,0,0,0,0],"total_score":54,"best_score":54,"wonders":{"giza":[1,1,210]},"sizes":{"2":[1,1,210]},"rivals":{"person/olga":[1,1,0]}},"ladder":{"records":{},"suggested":null,"losses":0},"names":{"person/olga":"Olga"},"bests":{"score":[54,"r6n9sjpgvzg6npxs"],"margin":[15,"r6n9sjpgvzg6npxs"],"streak":[1,"r6n9sjpgvzg6npxs"]},"streak":1}');
INSERT INTO "totals" VALUES('jhmh6t52q2zpxfkj',1,0,'{"latest":[1799062843.677,"r6n9sjpgvzg6npxs"],"kinds":{"friends":1},"career":{"places":[0,1,0,0,0,0,0],"total_score":39,"best_score":39,"wonders":{"babylon":[1,0,210]},"sizes":{"2":[1,0,210]},"rivals":{"person/小梅":[1,0,1]}},"ladder":{"records":{},"suggested":null,"losses":0},"names":{"person/小梅":"小梅"},"bests":{"score":[39,"r6n9sjpgvzg6npxs"]},"streak":0}');
CREATE TABLE wrong_keys (
	id VARCHAR(64) NOT NULL, 
	tries INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_lapse ON tables (lapses_at);
CREATE INDEX games_by_table ON games (table_id);
CREATE UNIQUE INDEX evenings_by_club ON evenings (club_id, number);
CREATE UNIQUE INDEX evenings_by_code ON evenings (code);
CREATE INDEX players_by_name ON players (name_key);
CREATE INDEX players_by_last_visit ON players (seen_at);
CREATE INDEX players_by_version ON players (version, seen_at);
CREATE INDEX devices_by_player ON devices (player_id);
CREATE UNIQUE INDEX devices_by_token ON devices (token_hash);
CREATE INDEX devices_by_link ON devices (link_hash);
CREATE INDEX sign_in_requests_by_name ON sign_in_requests (name_key);
CREATE INDEX access_tokens_by_device ON access_tokens (device_id);
CREATE INDEX players_tables_by_listing ON players_tables (player_id, listed_until);
CREATE INDEX results_by_time ON results (player_id, finished_at, game_id);
CREATE INDEX results_by_kind ON results (player_id, kind, finished_at, game_id);
CREATE INDEX results_by_skill ON results (player_id, shows_skill, finished_at, game_id);
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_occasion ON results (occasion);
CREATE INDEX lessons_by_time ON lessons (player_id, finished_at);
CREATE INDEX puzzles_by_due ON puzzles (player_id, due_at);
CREATE INDEX deal_tries_by_player ON deal_tries (player_id, day);
CREATE INDEX deal_tries_by_day ON deal_tries (day);
CREATE INDEX deal_tries_by_game ON deal_tries (game_id);
CREATE INDEX tables_by_waking ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX inviters_by_invitee ON inviters (invitee);
CREATE INDEX push_subscriptions_by_auth ON push_subscriptions (auth);
CREATE INDEX outbox_by_service ON outbox (service, due_at);
CREATE UNIQUE INDEX member_invitations_by_secret ON member_invitations (secret_hash);
CREATE INDEX classrooms_by_code ON classrooms (code);
CREATE INDEX classrooms_by_pairing_code ON classrooms (pairing_code);
COMMIT;
