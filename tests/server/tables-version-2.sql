-- Written by schema version 2. Never edit this: add a sample for a new version.
PRAGMA user_version = 2;
CREATE TABLE tables (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL, state TEXT NOT NULL);
CREATE INDEX tables_by_expiry ON tables (expires);
CREATE TABLE openers (id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, address TEXT NOT NULL, opened REAL NOT NULL);
CREATE INDEX openers_by_address ON openers (address, opened);
CREATE TABLE past_games (id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, sheet TEXT NOT NULL, PRIMARY KEY (id, number));
INSERT INTO tables VALUES ('546f81ac5d0da8f812ee17a2c470019d', 135, 1806667200.0, '{"version":2,"settings":{"seats":3,"rule_set":{"rules":"b11","name":""},"short":false,"level":"steady","speed":"normal","open_hands":false,"undo":true,"hints":false},"people":[{"key":"aa7719a6af8de0ba429a0789a2f2daa6","name":"Ana","seat":0,"stood_in":false,"ready":false,"next_seat":null,"unseated":false},{"key":"67e1e3e42516f611db6f019fdc9ad446","name":"Rui","seat":1,"stood_in":true,"ready":false,"next_seat":null,"unseated":false},{"key":"7fc6898aaf183be80268dfcb589985ef","name":"Tia","seat":null,"stood_in":false,"ready":false,"next_seat":2,"unseated":false}],"game":{"seed":3370102401734622998,"names":["Ana","Rui","Eva"],"levels":[null,"steady","steady"],"rounds":[["1-6C3S4S5SQSKSAS3HKH7H2D4D5D.5CKCAC2S6SJS7S2H6HQHJD7DAD.3C4CQCJC7C4H5HJHAH3D6DQDKD-l2-p3C6CAC2H4H3H5H-rb11",0]]},"deals":[[["aa7719a6af8de0ba429a0789a2f2daa6","67e1e3e42516f611db6f019fdc9ad446",""],[0,2,3,4,6]]],"line":2,"took_back":null,"news":[["waits","Tia","2.1.1"],["bot_plays","Rui","2.1.1"]]}');
INSERT INTO past_games VALUES ('546f81ac5d0da8f812ee17a2c470019d', 1, '{"names":["Ana","Rui","Eva"],"rules":"b11","rules_name":"","first_dealer":1,"rounds":[[[6,4,0],null],[[0,10,0],null],[[2,8,0],null]]}');
INSERT INTO openers VALUES ('546f81ac5d0da8f812ee17a2c470019d', '12ca17b49af2289436f303e0166030a2', 1798784096.4677048);
