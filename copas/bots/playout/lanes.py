"""Logic and arithmetic on many rounds at once.

Each round is a lane: one bit position of an int. A yes-or-no fact, such as "seat 2 holds the
ace", is one int with a bit for every lane, so a single `&` tests it in thousands of rounds.
`a ^ (a & b)` stands for `a & ~b` throughout, because Python's negative ints are slow.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate, zip_longest
from operator import and_, or_, xor

Lanes = int  # the lanes in which something is true
Row = list[Lanes]  # a fact for each rank, suit or seat
Number = list[Lanes]  # a whole number in each lane: its binary digits, lowest first


def union(row: Iterable[Lanes]) -> Lanes:
    return reduce(or_, row, 0)


def without(lanes: Lanes, others: Lanes) -> Lanes:
    return lanes ^ (lanes & others)


def only(lanes: Lanes, row: Iterable[Lanes]) -> Row:
    return [lanes & fact for fact in row]


def both(row: Row, other: Iterable[Lanes]) -> Row:
    return list(map(and_, row, other))


def less(row: Row, part: Row) -> Row:
    """Each fact without its part, which must lie within it."""
    return list(map(xor, row, part))


def either(row: Row, other: Row) -> Row:
    return list(map(or_, row, other))


def blend(lanes: Lanes, inside: Row, outside: Row) -> Row:
    return [b ^ ((a ^ b) & lanes) for a, b in zip(inside, outside, strict=True)]


def running(row: Iterable[Lanes]) -> Row:
    """At each place, whether that fact or an earlier one is true."""
    return list(accumulate(row, or_))


def first(row: Iterable[Lanes]) -> Row:
    """Keeps only the first true fact in each lane."""
    seen = running(row)
    return [now ^ before for now, before in zip(seen, [0, *seen], strict=False)]


def last(row: Row) -> Row:
    return first(row[::-1])[::-1]


def select(choice: Row, rows: Sequence[Row]) -> Row:
    """In each lane, the row that `choice` marks."""
    chosen = [only(lanes, row) for lanes, row in zip(choice, rows, strict=True) if lanes]
    return reduce(either, chosen) if chosen else [0] * len(rows[0])


def at_least(row: Iterable[Lanes], depth: int) -> Row:
    """The lanes where at least 1, 2, ... `depth` of the facts are true."""
    levels = [0] * depth
    downwards = range(depth - 1, 0, -1)
    for fact in filter(None, row):
        for level in downwards:
            levels[level] |= levels[level - 1] & fact
        levels[0] |= fact
    return levels


def total(columns: Iterable[Iterable[Lanes]]) -> Number:
    """Adds up facts: those of the first column count 1, of the next 2, then 4, and so on."""
    digits: Number = []
    carries: Row = []
    for column in columns:
        digit, carries = _add_up([*carries, *filter(None, column)])
        digits.append(digit)
    while carries:
        digit, carries = _add_up(carries)
        digits.append(digit)
    return digits


def _add_up(facts: Row) -> tuple[Lanes, Row]:
    """One digit of their sum, and what is carried."""
    digit, carries = facts.pop() if facts else 0, []
    while len(facts) > 1:
        a, b = facts.pop(), facts.pop()
        odd = a ^ b
        if carry := (a & b) | (odd & digit):
            carries.append(carry)
        digit ^= odd
    if facts:
        if carry := facts[0] & digit:
            carries.append(carry)
        digit ^= facts[0]
    return digit, carries


def count_ranks(row: Row) -> Number:
    """`total` for the ten facts of a suit, spelt out, as playouts spend most of their time here."""
    ones = twos = fours = eights = 0
    for a, b in zip(row[::2], row[1::2], strict=True):
        odd = a ^ b
        if carry := (a & b) | (odd & ones):
            further = twos & carry
            twos ^= carry
            eights |= fours & further
            fours ^= further
        ones ^= odd
    return [ones, twos, fours, eights]


def number_of(groups: Sequence[tuple[int, Lanes]], digits: int) -> Number:
    """The reverse of `split`."""
    return [union(at for value, at in groups if value >> place & 1) for place in range(digits)]


def add(number: Number, other: Number) -> Number:
    return total(zip_longest(number, other, fillvalue=0))


def reaches(number: Number, least_: int, everywhere: Lanes) -> Lanes:
    """The lanes in which the number is at least so much."""
    lanes = everywhere
    for place, digit in enumerate(number):
        lanes = digit & lanes if least_ >> place & 1 else digit | lanes
    return 0 if least_ >> len(number) else lanes


def least(options: Row, keys: Sequence[Number]) -> Row:
    """In each lane, the available option with the least key; the first of them in a tie."""
    for digits in reversed(list(zip_longest(*keys, fillvalue=0))):
        options = rather_not(options, both(options, digits))
    return first(options)


def rather_not(options: Row, worse: Row) -> Row:
    """Drops the options that are `worse`, in the lanes that have another."""
    if not any(worse):
        return options
    has_better = union(less(options, worse))
    return [kept ^ (out & has_better) for kept, out in zip(options, worse, strict=True)]


def split(lanes: Lanes, number: Number) -> list[tuple[int, Lanes]]:
    """Each value that the number takes in these lanes, and where."""
    groups = [(0, lanes)]
    for place, digit in enumerate(number):
        parts = []
        for value, group in groups:
            ones = group & digit
            if ones:
                parts.append((value + (1 << place), ones))
            if ones != group:
                parts.append((value, group ^ ones))
        groups = parts
    return groups


def tile(lanes: Lanes, width: int, copies: int) -> Lanes:
    """Repeats the first `width` lanes, a multiple of eight."""
    return int.from_bytes(lanes.to_bytes(width // 8) * copies)


def cut(lanes: Lanes, start: int, width: int) -> Lanes:
    return lanes >> start & (1 << width) - 1
