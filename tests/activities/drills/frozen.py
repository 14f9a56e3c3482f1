"""What links of version 1 open. If one of these changes, links that people have shared break."""

# The cards on show, in the page's order.
CARDS = {
    "1/trick/7": "6C AD JS QC",
    "1/trick/987654321": "3S 7S AS",
    "1/order/7": "7S 5S KS 3S QS",
    "1/order/987654321": "AC 2C KC QC 7C",
    "1/playable/7": "4D JC 5H 6H 3D 5D",
    "1/playable/987654321": "5H KC 6C QS AS 2H 3H",
    "1/pile/7": "7S 2D 3H AH 5C 2H QH 4H 7H 3D 5H QC",
    "1/pile/987654321": "AC AD AH 3C AS 2H 4C 5H 3H 4H 7S 5C",
    "1/card/7": "4H AH",
    "1/card/987654321": "2H 4C 6S AS 3H JH AH 4D",
    "1/easy/7": "KH AD 2S 3S 5S 7S 5H 6H AS 6S 3D 5D",
    "1/easy/987654321": "5C 6C 5D 4C 2H QH 6H AH 2D",
    "1/medium/7": "3C 3D KD AD 3H 2D 5D 6D 4C JH 7H 7D 6C 4D QD JD",
    "1/medium/987654321": "QS 4H QH 7H 2S 4S AS 7D 3S 2H AH 2D",
    "1/hard/7": "KC 6H AH 2D QD 7C AC 3H 3D 5D 5C 2H 5H QH AD",
    "1/hard/987654321": "4C QC QH 3D 4D 3C 2H 3H 6H 5D 5C 6C KC AH 2D",
}
# The last round's copas, and the totals after it.
SHEETS = {
    "1/round/7": ((0, 0, 10, 0), (10, 10, 0, 10)),
    "1/round/987654321": ((2, 3, 5), (2, 3, 5)),
    "1/bonus/7": ((0, 5, 0, 5), (0, 5, 0, 5)),
    "1/bonus/987654321": ((5, 5, 0), (5, 5, 0)),
    "1/outcome/7": ((0, 4, 4, 2), (50, 14, 25, 51)),
    "1/outcome/987654321": ((2, 3, 5), (18, 18, 54)),
}
