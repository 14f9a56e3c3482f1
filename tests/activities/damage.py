"""Seeded damage to stored data."""


def damaged_json(data, chance, junk, *, stop):
    """Swap one part for junk. `stop` is the chance, at each level, of going no deeper."""
    if not (data and isinstance(data, dict | list)) or chance.random() < stop:
        return chance.choice(junk)
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = damaged_json(data[key], chance, junk, stop=stop)
    return data
