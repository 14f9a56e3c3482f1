"""What the worker calls."""

import gc
import json
import multiprocessing
import random
from functools import lru_cache

from copas.hosts.page import handle
from copas.hosts.prerender import offered_actions


def objects_outside_bounded_caches():
    cached_function = type(lru_cache(len))
    for each in gc.get_objects():
        if type(each) is cached_function and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    return len(gc.get_objects())


def objects_gained_in_a_long_sitting():
    chance = random.Random(0)

    def ask(**request):
        return json.loads(handle(json.dumps({"session": 0, **request})))["html"]

    def objects_after(clicks):
        html = ask(follow="")
        for _ in range(clicks):
            # A picture that offers nothing is waiting for its timer.
            actions = [(each.name, each.value) for each in offered_actions(html)]
            name, value = chance.choice([*actions, ("next", ""), ("step", ""), ("choose", "")])
            html = ask(action={"name": name, "value": value})
        ask(follow="")
        return objects_outside_bounded_caches()

    ask(visit={"seed": 1}, activity="drills", language="en")
    warmed_up = objects_after(400)
    return objects_after(600) - warmed_up


def test_a_long_sitting_at_the_drills_leaves_no_objects_behind():
    # In a new process, as the worker is: here the count would include other tests' objects.
    with multiprocessing.get_context("spawn").Pool(1) as process:
        assert process.apply(objects_gained_in_a_long_sitting) < 30
