"""An activity's own script, run in Node.js, and its picture as `personal.js` would show it."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

from markupsafe import escape

VARIANT = re.compile(
    r'<template data-(if|unless)="([^"]*)">((?:(?!<template).)*?)</template>', re.S
)
TEXT_BLANK = re.compile(r'(<span data-fill="([^"]*)">)([^<]*)')
OTHER_BLANK = re.compile(r'(href|value|data-copy-link)="[^"]*"([^<>]* data-fill="([^"]*)")')
STARS = re.compile(r'data-stars-of="([^"]*)"(?: aria-label="([^"]*)")?')


@cache
def _node():
    script = Path(__file__).with_suffix(".mjs")
    pipe = subprocess.PIPE
    return subprocess.Popen(["node", script], stdin=pipe, stdout=pipe, encoding="utf-8")


def _ask(**message):
    if _node().poll() is not None:
        _node.cache_clear()  # an earlier test's failure ended it
    print(json.dumps(message), file=_node().stdin, flush=True)
    return json.loads(_node().stdout.readline())


class Script:
    def __init__(self, activity, data, site):
        self._runner = _ask(open=[activity, data, site])

    def answer(self, request, frame):
        return _ask(runner=self._runner, request=request, frame=frame)


def personalised(frame):
    html, facts = frame["html"], frame.get("facts", {})

    def variant(found):
        has_any = any(facts.get(name) for name in found[2].split())
        return found[3] if has_any == (found[1] == "if") else ""

    def stars(found):
        step, names = frame["stars"][found[1]], [found[2]] if found[2] else []
        return " ".join(
            [
                f'data-stars-of="{found[1]}"',
                *[f'data-stars="{step["count"]}"'] * bool(step["count"]),
                *['data-missed="true"'] * step["isMissed"],
                *['aria-current="step"'] * step["isNext"],
                *[f'aria-label="{step["label"].replace("{step}", name)}"' for name in names],
            ]
        )

    while VARIANT.search(html):
        html = VARIANT.sub(variant, html)
    html = TEXT_BLANK.sub(lambda m: f"{m[1]}{escape(facts[m[2]])}" if m[2] in facts else m[0], html)
    html = OTHER_BLANK.sub(lambda m: f'{m[1]}="{escape(facts[m[3]])}"{m[2]}', html)
    return STARS.sub(stars, html)
