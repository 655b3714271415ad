"""Just enough of C's syntax to find statements in text that has not been preprocessed."""

import re
from collections.abc import Iterator

# A variable, or a chain of fields and elements. Reading it twice has no effect.
PLACE = r"\*?[A-Za-z_]\w*(?:(?:->|\.)\w+|\[\w+\])*"
CAST = r"(?:\([\w\s]+\*+\s*\)\s*)?"

NOT_CODE = re.compile(
    r"""/\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | ^[ \t]*\#(?:\\\n|/\*.*?\*/|[^\n])*""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
SPACE = re.compile(r"\s*")
LABEL = re.compile(r"case\b|\w+\s*:")
CONTINUATION = re.compile(r"else\b|while\s*\([^;{]*\)\s*;|;")


def mask(text: str) -> str:
    """Blanks comments and literals, and leaves only the # of a directive. No character moves."""

    def blank(match: re.Match[str]) -> str:
        blanks = re.sub(r"[^\n]", " ", match[0])
        return "#" + blanks[1:] if match[0].lstrip().startswith("#") else blanks

    return NOT_CODE.sub(blank, text)


def nesting(character: str) -> int:
    return (character in "({[") - (character in ")}]")


def skip_space(code: str, start: int) -> int:
    space = SPACE.match(code, start)
    assert space
    return space.end()


def closing(code: str, start: int) -> int:
    """Finds the first bracket from `start` on that closes one from before it."""
    depth = 0
    for index in range(start, len(code)):
        depth += nesting(code[index])
        if depth < 0:
            return index
    return len(code)


def statement_end(code: str, start: int) -> int:
    """Finds the end of a block or of a simple statement."""
    return (closing(code, start + 1) if code[start] == "{" else code.find(";", start)) + 1


def statements_before(code: str, end: int) -> Iterator[tuple[int, str]]:
    """Yields the starts and texts of the statements that lead to the one at `end`, nearest first.

    It stops at the top of the block, at a label and at a directive.
    """
    last = len(code[:end].rstrip()) - 1
    if code[last] not in ";}":
        return
    depth = -nesting(code[last])
    for index in range(last - 1, -1, -1):
        if code[index] == "#":
            return
        if depth == 0 and code[index] in ";{}":
            start = skip_space(code, index + 1)
            if LABEL.match(code, start):
                return
            if not CONTINUATION.match(code, start):
                yield start, code[start:end].rstrip()
                end = start
        depth -= nesting(code[index])
        if depth < 0:
            return


def whole(place: str) -> str:
    """A pattern for the place itself, and not for a field of the same name."""
    return rf"(?<![\w.>]){re.escape(place)}(?!\w)"


def search(pattern: str, code: str) -> bool:
    evaluated = re.sub(r"\bsizeof\s*(\([^()]*\)|\*\s*\w+)", "0", code)
    return re.search(pattern, evaluated) is not None


def dereferences(code: str, place: str) -> bool:
    name = whole(place)
    return search(rf"(?<![&*]){name}\s*(->|\[)|(^|[=(,;{{}}!]|return)\s*\*{name}", code)


def passes(code: str, place: str) -> bool:
    return search(rf"(,|\b(?!if\b|while\b|return\b|assert\b)\w+\s*\()\s*{CAST}{whole(place)}\s*[,)]", code)


def tests(code: str, place: str) -> bool:
    name = whole(place)
    return search(rf"(!|&&|\|\||[!=]=|\b(if|while)\s*\()\s*{name}(?!\s*(->|\[))|{name}\s*([!=]=|&&|\|\||\?)", code)


def may_change(code: str, place: str) -> bool:
    """Whether the code assigns to the place or to a part of the way to it, or takes the address of one."""
    parts = {place[: step.start()] for step in re.finditer(r"->|\.|\[|$", place)}
    names = "|".join(map(whole, parts | set(re.findall(r"(?<=[\[*])\w+", place))))
    return search(rf"({names})\s*([-+]?=(?!=)|\+\+|--)|((?<!&)&|\+\+|--)\s*({names})(?!->|\.|\[)", code)
