-- A database as schema 2 stored it. It must open for ever, so never edit it.
-- Its device key is 0123456789abcdef twice, and the seat of the token `ann` has moved to that device.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE device_seats (
	device VARCHAR(64) NOT NULL,
	room VARCHAR(32) NOT NULL,
	sealed TEXT NOT NULL,
	PRIMARY KEY (device, room),
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "device_seats" VALUES('3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9','friendaaaaaaaaaa','rQ0oaK98CLFshpUpk6lCzLayGToqt/QnS3HjUW60Jg5OxgSag+vBoOm1hX7v18n7cmQeNg2GYs5skQ1rQqMxwGqT3k8CAcGjAsvX53GutNIvX7ulpSovyq7oUiQsgLoPf3Ppez9i7ZJMMui3Rz4=');
CREATE TABLE events (
	room VARCHAR(32) NOT NULL,
	seq INTEGER NOT NULL,
	line TEXT NOT NULL,
	PRIMARY KEY (room, seq),
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('45wnjoypq76pjghe',1,'deal 3 5 10 / 2 3 5 / 2');
INSERT INTO "events" VALUES('friendaaaaaaaaaa',1,'deal 1 2 5 / 3 3 10 / 4');
INSERT INTO "events" VALUES('friendaaaaaaaaaa',2,'play 2');
INSERT INTO "events" VALUES('friendaaaaaaaaaa',3,'resign first');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	seq INTEGER NOT NULL,
	created BIGINT NOT NULL,
	updated BIGINT NOT NULL,
	expires BIGINT,
	details TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('friendaaaaaaaaaa',5,3,1798170000,1798191600,NULL,'{"game":"cards","rules":{"target":100,"double_at":9,"bust_at":20,"tens":1,"miss_points":10,"bust_points":5,"exact_points":10,"rider":"required","rider_scores":false,"steal":"score","starter":"alternate"},"head_start":[0,0],"mode":"friend","players":["human","friend"],"names":["Ann","Bo"],"tokens":["adc5deb2e74545bbd90cba7a992f42f10c5d31d8db02b996ba5e3929ffe75097","4d96f5cc5f21e96c14d6f5c1bdb31fa1bf1295501c75c0a2d71ea06af6d8d8de"],"invites":[null,null],"waiting":false,"hints":[true,false],"wins":[0,0],"draws":0,"rematch":"45wnjoypq76pjghe","ended":{"280d44ab1e9f79b5cce2dd4f58f5fe91f0fbacdac9f7447dffc318ceb79f2d02":"joined","66363d09a5a3816a77e584c09e61ce543a799bea701cd7d7bce60f5e9e9845e8":"used","49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1":"moved"},"absent":[false,false],"hints_declined":false,"were_bots":[false,false]}');
INSERT INTO "rooms" VALUES('45wnjoypq76pjghe',1,1,1798191600,1798191600,1799401200,'{"game":"cards","rules":{"target":100,"double_at":9,"bust_at":20,"tens":1,"miss_points":10,"bust_points":5,"exact_points":10,"rider":"required","rider_scores":false,"steal":"score","starter":"alternate"},"head_start":[0,0],"mode":"friend","players":["friend","human"],"names":["Bo","Ann"],"tokens":["4d96f5cc5f21e96c14d6f5c1bdb31fa1bf1295501c75c0a2d71ea06af6d8d8de","adc5deb2e74545bbd90cba7a992f42f10c5d31d8db02b996ba5e3929ffe75097"],"invites":[null,null],"waiting":false,"hints":[false,true],"wins":[1,0],"draws":0,"rematch":null,"ended":{"49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1":"moved"},"absent":[false,true],"hints_declined":false,"were_bots":[false,false]}');
CREATE INDEX ix_rooms_expires ON rooms (expires);
CREATE INDEX ix_device_seats_room ON device_seats (room);
COMMIT;
