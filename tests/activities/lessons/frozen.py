"""One lesson as version 1 wrote it. Later releases must go on reading these: never edit them."""

FILE = r"""format = "copas-lesson"
version = 1
title = "A lição da Avó"
done_text = "Conta as cartas."
seat = 0
names = ["", "Avó", "Zé", ""]
rules = "b31"
before = ["3 0 5 2", "0 10* 0 0"]

[[round]]
text = "Vê bem."
hands = [
  "KC 2S 3S 4S AS 6H KH 7H 7D AD",
  "2C 4C 5C 6C JC 7C AC 6D JD KD",
  "3C QC 6S JS 7S 3H JH AH 3D 5D",
  "5S QS KS 2H 4H 5H QH 2D 4D QD",
]
leader = 1
plays = [
  "2C QC QH KC",
  "2S AC 7S KS",
  "3C 5H 7H 7C",
  "6D 5D QD AD",
  "3S KD 6S QS",
  "2H 6H JC 3H",
  "4S JD JS 5S",
  "3D 2D 7D 6C",
  "KH 5C JH 4H",
  "AS 4C AH 4D",
]

[[round.note]]
card = "2S"
guess = true
text = "Diz \"não\" à <b>copa</b>\n{já}"
instead = [{ cards = "KH", text = "Nem pensar!" }]
""".encode()

LINK = (
    "lesson=eNo9Us1q3DAYvOsppjqWNPX6Z_eSBIx1MDYUjKCH7pogx0rr4pUWyxvahrxLSw-hvfYR_GL95PUuG"
    "GRJo_lm5vse7bBXI27BH-xBuXe9ds4azp704Dpr6GLFxm7stYek6Lvpdfpt0SqkT9M_zlpr9P2ov80UmTWjg"
    "nJ4UMOo3DVnTs_kATNqrx39bTm_IiL_ltZP0x-_8JoNx36-50204qzRj3bQMzxCgAShhwVYBW9pGxCebbeDP"
    "Zq2rtm5-sfpLxq9p6pflGnnYgzgZYZQIpKIJVKJdY4yx4Y-gVTwKw8JM8QZkgzrDEWGTYaU_gUKgXKBRBkqO"
    "pMoJDZEl6PIkeaIBJIFkkhUEqVEmCPOkeSocoQCsUDlITXrtWr1MGd66NX3i8RwJid0mS2CpFew8WyX8slJ9"
    "YJY-7rEe_FABkvhBVbLE1JBXslOlJ8OyD8ZIv3JmVR4eZTDeiGlYCiEwss_HVBeFAzZjE8GzqlfGztqip763"
    "ProQ8nZ5yONDm3G4agvPRHdD-y4oZHZcUw_cdPc-Tm7ed_c7czz1-nXC2edcSMF48N49pMzt460UMvPNB_0H"
    "gdtnBrecLzU7D_Rm7MX&at=5%2Fask&v=1"
)

_SHELF = (
    '{"version":1,"lessons":{"1a2b":{"format":"copas-lesson","version":1,"title":"A li\\u0'
    '0e7\\u00e3o da Av\\u00f3","done_text":"Conta as cartas.","seat":0,"names":["","Av\\u00f'
    '3","Z\\u00e9",""],"rules":"b31","before":["3 0 5 2","0 10* 0 0"],"round":[{"text":"V\\'
    'u00ea bem.","hands":["KC 2S 3S 4S AS 6H KH 7H 7D AD","2C 4C 5C 6C JC 7C AC 6D JD KD"'
    ',"3C QC 6S JS 7S 3H JH AH 3D 5D","5S QS KS 2H 4H 5H QH 2D 4D QD"],"leader":1,"plays"'
    ':["2C QC QH KC","2S AC 7S KS","3C 5H 7H 7C","6D 5D QD AD","3S KD 6S QS","2H 6H JC 3H'
    '","4S JD JS 5S","3D 2D 7D 6C","KH 5C JH 4H","AS 4C AH 4D"],"note":[{"card":"2S","gue'
    'ss":true,"text":"Diz \\"n\\u00e3o\\" \\u00e0 <b>copa</b>\\n{j\\u00e1}","instead":[{"cards"'
    ':"KH","text":"Nem pensar!"}]}]}]}}}'
)
STORED = {"copas.lessons": _SHELF}
