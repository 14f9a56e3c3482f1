"""Runs inside Pyodide: compiles each file in the job, and lists what it imports."""

import dis
import importlib.util
import inspect
import json
import marshal
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

IMPORT_NAME = dis.opmap["IMPORT_NAME"]


def imports(code: CodeType, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each module that the code names, and whether it does so only inside a function.

    `from a import b` also gives `a:b`, because `b` may or may not be a module.
    """
    lazy = lazy or bool(code.co_flags & inspect.CO_OPTIMIZED)
    if IMPORT_NAME in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.argval == "__main__" and members.argval == "__name__":
                lazy = True  # the rest of the module is its command line
            if step.opcode == IMPORT_NAME and (package or not level.argval):
                module = importlib.util.resolve_name("." * level.argval + step.argval, package)
                yield module, lazy
                yield from ((f"{module}:{member}", lazy) for member in members.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports(constant, package, lazy)


def main(job: Path) -> None:
    warnings.simplefilter("ignore")
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    for key, path, optimise in json.loads((job / "files.json").read_text()):
        source = (job / f"{key}.py").read_bytes()
        code = compile(source, path, "exec", dont_inherit=True, optimize=optimise)
        found = sorted(set(imports(code, ".".join(path.split("/")[:-1]))))
        compiled = json.dumps(found).encode() + b"\n" + header + marshal.dumps(code)
        (job / f"{key}.out").write_bytes(compiled)


if __name__ == "__main__":
    main(Path("/job"))
