"""A queue as version 1 wrote it. Later releases must go on reading it: never edit it."""

GAME = (
    "game/1-7CAC5SJS6HQH7HAHQDAD.5C6CJC2S3SQS3HJHKH2D.3CKC4SKS2H4H5H6DKD7D.2C4CQC6S7SAS3D4D5D"
    "JD-l2-p2HAS6H3H5S/0.0.0.0/-/9000004"
)
STORED = {
    "copas.mistakes": '{"version":1,"positions":{"check/ready-order":"","drill/trick/7":'
    f'"2026-03-14 1","{GAME}":"","drill/easy/7":"2026-03-20 2"}}}}'
}
LINK = f"add={GAME.replace('/', '%2F')}&v=1"
# At a limit of 18: from a short game, and from one with that house rule.
SHORT_GAME = GAME.replace("3H5S/", "3H5S-rb18/")
HOUSE_GAME = f"{SHORT_GAME}/house"
