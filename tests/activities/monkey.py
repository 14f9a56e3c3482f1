"""A seeded monkey, which tries what is on offer, what once was, and what never was."""

import base64
import json
import random
from html.parser import HTMLParser

from copas.hosts.session import SET_ASIDE
from tests.activities.damage import damaged_json

MARKUP = "<script>1</script>"  # short enough for a name at a table
JUNK_TEXT = (
    *("", " ", "0", "-1", "1", "3", "10", "11", "1e9", "²", "٣", "9" * 5000, "7H", "2C", "7h"),
    *("{name}", "%", "%ff", "=", "&", "/", ".", "\x00", "\ud83d", "e\u0301" * 60, MARKUP),
)
JUNK_JSON = (None, True, -1, 0, 2, 10**30, 1.5, float("nan"), [], {}, [[]], *JUNK_TEXT)
NAMES = ("Ana", "Rui", "Eva", "Gil", "Inês", "31", MARKUP)
SHEET = base64.b64encode(b"Ana,Rui,Eva\n0,10,0\n10*,0,0\n3,3,4\n").decode()


class Controls(HTMLParser):
    """A picture's actions, timers, links and form fields."""

    def __init__(self, html):
        super().__init__()
        self.actions, self.timers, self.links, self.fields = [], [], [], {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = {name: value or "" for name, value in attrs}
        for name in ("data-action", "data-on-change", "data-on-input", "data-auto"):
            if name in found and found.get("aria-disabled") != "true":
                kind = self.timers if name == "data-auto" else self.actions
                kind.append((found[name], found.get("data-value", "")))
        for name in ("href", "data-copy-link"):
            if "#" in found.get(name, ""):
                self.links.append(found[name].partition("#")[2])
        if tag in ("input", "select") and "name" in found:
            self._values = self.fields.setdefault(found["name"], [])
        if tag == "input" and found.get("type") == "text":
            self._values += NAMES
        elif tag in ("input", "option") and "value" in found:
            self._values.append(found["value"])


class Monkey:
    """A subclass opens the `tabs`, and says how to `choose_tab` and how to `reload` one."""

    def __init__(self, slots, seed):
        self.slots, self.chance, self.stored = slots, random.Random(seed), {}
        self.old_actions, self.old_links = [("next", "")], [""]

    def step(self):
        self.last_tab = tab = self.choose_tab()
        shown = Controls(tab.html)
        self.old_actions += shown.actions + shown.timers
        self.old_links += [*shown.links, tab.link]
        if self.slots and self.chance.random() < 0.04:
            self.damage(self.chance.choice(self.slots).key)
        damaged = self.unreadable()
        moves = {self.click: 16, self.forge: 4, self.follow: 1, self.reload: 1}
        (move,) = self.chance.choices(list(moves), list(moves.values()))
        move(tab, shown)
        assert self.unreadable().items() <= damaged.items(), "it saved what it cannot read"
        assert set(damaged.values()) <= set(self.stored.values()), "it lost unreadable data"
        assert not any(MARKUP in each.html for each in self.tabs)

    def unreadable(self):
        return {s.key: self.stored[s.key] for s in self.slots if s.is_damaged(self.stored)}

    def click(self, tab, shown):
        pick = self.chance.choice
        if not shown.actions or (shown.links and self.chance.random() < 0.1):
            return tab.ask(follow=pick(shown.links or [""]))
        offered = shown.timers if shown.timers and self.chance.random() < 0.9 else shown.actions
        name, value = pick(offered)
        fields = {field: pick(values) for field, values in shown.fields.items() if values}
        return tab.send(name, value, **fields, size="9", content=SHEET)

    def forge(self, tab, shown):
        pick = self.chance.choice
        name = pick([*sorted({name for name, _ in self.old_actions}), SET_ASIDE, "junk"])
        value = pick([pick(self.old_actions)[1], pick(JUNK_TEXT)])
        fields = {field: pick(JUNK_TEXT) for field in (*shown.fields, "size", "content")}
        tab.send(name, value, **pick([fields, {}]))

    def follow(self, tab, _):
        link = self.chance.choice(self.old_links)
        tab.ask(follow=self.chance.choice([link, self.mangled_text(link)]))

    def damage(self, key):
        try:
            data = json.loads(self.stored.get(key, ""))
            text = json.dumps(damaged_json(data, self.chance, JUNK_JSON, stop=0.1))
        except ValueError:
            text = self.chance.choice(JUNK_TEXT)
        self.stored[key] = self.chance.choice([text, text, self.mangled_text(text)])

    def mangled_text(self, text):
        at = self.chance.randint(0, len(text))
        return text[:at] + self.chance.choice(JUNK_TEXT) + text[at + self.chance.randrange(3) :]
