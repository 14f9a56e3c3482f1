"""Records as version 1 wrote them. Later releases must go on reading them: never edit them."""

STORED = {
    "copas.rated": '{"version":1,"rounds":{'
    '"2148223330.1":"2026-03-07 voi28/78,duc0/187,she68/23,,,,voi0/62,cou0/0,cou0/0,",'
    '"5.1":"2026-03-13 h,exi144/131u,hu,u,the0/10,all0/50,swe0/5,sur20/30,,",'
    '"5.2":"2026-03-14 ,?"}}',
    "copas.five-minutes": '{"version":1,"day":"2026-03-14","mistakes":2,"puzzles":1}',
}
