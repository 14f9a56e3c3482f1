"""What version 1 wrote and dealt. If one of these changes, shared results change: never edit it."""

DAY = "day=2026-03-14&bot=steady1&v=1"
DAYS_DEAL = (
    "1-2C3CAC6SQSKS4HKH6DAD.QCJC7C2S5SJS2H5H7H2D.4C6CKC4S7SQHAHJDKD7D.5C3SAS3H6HJH3D4D5DQD-l2"
)
DAYS_CHALLENGE = "day=2026-03-14&bot=steady1&plays=3405126897&check=1595011c&v=1"
SEEDED = "seed=7&rounds=3&bot=steady1&v=1"
CHALLENGE = (
    "seed=7&rounds=3&bot=steady1&plays=015234678970281345690123456789&name=Z%C3%A9"
    "&check=87035a73&v=1"
)
COMPARISON = (
    "seed=7&rounds=3&bot=steady1&plays=015234678970281345690123456789&name=Z%C3%A9"
    "&plays2=948675321098765432102198765430&name2=In%C3%AAs&check=9a1412a9&v=1"
)
# The reader's points, for each set of plays in a link.
POINTS = {DAY: [], DAYS_CHALLENGE: [6], SEEDED: [], CHALLENGE: [12], COMPARISON: [12, 14]}
# Of 40 days and three challenges, with `steady1` in every seat.
ROUNDS_DIGEST = "61f0f5fedd1b2c72"

STORED = {
    "copas.daily": '{"version":1,"name":"In\\u00eas","played":['
    '{"day":"2026-03-14","rounds":1,"bot":"steady1","plays":"3405126897"},'
    '{"seed":7,"rounds":3,"bot":"steady1","plays":"948675321098",'
    '"challenger":{"plays":"015234678970281345690123456789","name":"Z\\u00e9"}}]}'
}

# Version 2 keeps every friend's challenge and reply, and a try from another browser.
STORED_2 = {
    "copas.daily": '{"version":2,"name":"Z\\u00e9","played":['
    '{"day":"2026-03-14","rounds":1,"bot":"steady1","plays":"3405126897",'
    '"friends":[[["3405126897","Rui"]]],"other_tries":["5"]},'
    '{"seed":7,"rounds":3,"bot":"steady1","plays":"015234678970281345690123456789",'
    '"friends":[[["015234678970281345690123456789","Z\\u00e9"],'
    '["948675321098765432102198765430","In\\u00eas"]]]}]}'
}
