-- A database as schema 3 stored it. It must open for ever, so never edit it.
-- Its key pair was made for this sample, and the seat of the token `bo` has asked for alerts.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE device_seats (
	device VARCHAR(64) NOT NULL,
	room VARCHAR(32) NOT NULL,
	sealed TEXT NOT NULL,
	PRIMARY KEY (device, room),
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE events (
	room VARCHAR(32) NOT NULL,
	seq INTEGER NOT NULL,
	line TEXT NOT NULL,
	PRIMARY KEY (room, seq),
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('friendaaaaaaaaaa',1,'roll 6 4');
INSERT INTO "events" VALUES('friendaaaaaaaaaa',2,'stop');
CREATE TABLE push_keys (
	id INTEGER NOT NULL,
	private TEXT NOT NULL,
	public TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "push_keys" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgP7dsHeIvmS5yrQbJ
Sfcx+oAfXuBJtbHucoj4dLid+oGhRANCAASJis3HlZFN+0dSjDR7QD1rz1Ipv/Fe
hUJ/GPcT3IeRlxJ8ajzYI7QUGzRUXNlSaRZXIyIaXMYBdWy1he5gdIdW
-----END PRIVATE KEY-----
','-----BEGIN PUBLIC KEY-----
MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEiYrNx5WRTftHUow0e0A9a89SKb/x
XoVCfxj3E9yHkZcSfGo82CO0FBs0VFzZUmkWVyMiGlzGAXVstYXuYHSHVg==
-----END PUBLIC KEY-----
');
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
INSERT INTO "rooms" VALUES('friendaaaaaaaaaa',2,2,1798940980,1798940980,NULL,'{"game":"dice","rules":{"target":100,"dice":2,"sides":6,"bust":"doubles","finish":"equal-turns","tie":"playoff"},"mode":"friend","waiting":false,"draws":0,"rematch":null,"ended":{"b5d60e1464ab5af9f8939de7303ed3ce6d5fce08e2ce1e4b4289b3a98f5143b0":"joined"},"hints_declined":false,"before":null,"bench":[],"players":["human","friend"],"names":["Ann","Bo"],"head_start":[0,0],"tokens":["49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1","3d099d0f13df9d0bb4427a6ce99d61b988861761e286d6e34b17d6371b46b13f"],"invites":[null,null],"hints":[false,false],"wins":[0,0],"were_bots":[false,false],"sat_before":[0,0],"colours":[0,1],"asking":[null,null],"absent":[false,false]}');
CREATE TABLE subscriptions (
	token VARCHAR(64) NOT NULL,
	room VARCHAR(32) NOT NULL,
	subscription TEXT NOT NULL,
	language TEXT NOT NULL,
	PRIMARY KEY (token, room),
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('3d099d0f13df9d0bb4427a6ce99d61b988861761e286d6e34b17d6371b46b13f','friendaaaaaaaaaa','{"endpoint":"http://127.0.0.1:9/bo","keys":{"p256dh":"BMd7JmUpg4HuWtgtwE5uy_ajnxf6QG3T4NSABB-VmkK_vu72bDDq0qAQggdUbJ782Ee_7_J9DMckuUJXDufT3JE","auth":"kCTSAEdwHR8FG2Phj11ziQ"}}','en');
CREATE INDEX ix_rooms_expires ON rooms (expires);
CREATE INDEX ix_device_seats_room ON device_seats (room);
CREATE INDEX ix_subscriptions_room ON subscriptions (room);
COMMIT;
