"""A backup as version 1 wrote it. Later releases must go on reading it: never edit it."""

VERSION_1 = (
    b'{"format":"copas-backup","version":1,"data":{'
    b'"copas.drills":{"version":1,"streak":3,"best":8,"owed":{"bonus":2},"answered":["pile/7"]},'
    b'"copas.rules":{"version":1,"rules":"b31.cw","name":"Av\\u00f3"},'
    b'"copas.course":{"version":1,"stars":{"four-suits":3,"corners":1,"ready-order":2},'
    b'"missed":["ready-order"],"last":"corners"},'
    b'"copas.play.game":{"version":1,"seed":5,"level":"steady","rules_name":"","rounds":[["1-'
    b"5CJCAC4SQSKSASJH7HAD.3C3S7S2H5HAH3D4DQDJD.2CKC7C2SJS3H4HKH6DKD.4C6CQC5S6S6HQH2D5D7D-l0"
    b'-p4S7SJS6S2H3H6H7H",0]]},'
    b'"copas.play.record":{"version":1,"levels":{"steady":{"games":3,"won":1,"lost":2,'
    b'"rounds":40,"points":130}},"counted":{"seed":4,"rounds":12,"result":true}},'
    b'"copas.play.settings":{"version":1,"players":5,"level":"expert","speed":"fast",'
    b'"tracker":true},'
    b'"copas.score":{"version":1,"game":{"players":["Ana","Rui","In\\u00eas"],"rules":"b31.cw",'
    b'"name":"Os Silva","dealer":2,"started":"2026-03-14","rounds":[[[3,2,5],null],[[0,10,0],1]]},'
    b'"draft":{"typed":[4,null,null],"seat":1},"correction":null,"lineup":null,'
    b'"past":[{"players":["A","B","C"],"rules":"std","name":"","dealer":0,"started":null,'
    b'"rounds":[[[1,1,8],null]]}]}}}\n'
)

NOTEBOOK_VERSION_1 = (
    '{"version":1,"original":"first","cells":['
    '{"id":"title","type":"markdown","source":"# Cards","edited":false},'
    '{"id":"card","type":"code","source":"Card(\\"AS\\")","edited":true},'
    '{"id":"0b1f-a","type":"code","source":"1 + 1","edited":true}]}'
)
