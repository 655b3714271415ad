"""Where a mistake can be planted, and which places a seed draws.

No edit adds or removes a line, so findings with and without it can be compared by line.
"""

import difflib
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from . import syntax
from .project import Function, Project, Source
from .syntax import CAST, PLACE

# The position of the pointer among the arguments of each function or macro that frees.
Deallocators = dict[str, int]


@dataclass(frozen=True, order=True)
class Edit:
    start: int
    end: int
    text: str


def apply(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text


@dataclass(frozen=True)
class Mistake:
    kind: str
    source: Source
    line: int
    function: Function
    edits: tuple[Edit, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.source.name}:{self.line}"

    def patch(self) -> str:
        texts = self.source.text, apply(self.source.text, self.edits)
        before, after = (text.split("\n") for text in texts)
        return "\n".join(difflib.unified_diff(before, after, self.source.name, self.source.name, lineterm=""))


@dataclass(frozen=True)
class Site:
    """A statement that frees or tests `pointer`, or the condition of one."""

    source: Source
    start: int
    end: int
    pointer: str

    @property
    def line(self) -> int:
        return self.source.line_of(self.start)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def replace(self, text: str) -> Edit:
        return Edit(self.start, self.end, text)


def find_frees(source: Source, deallocators: Deallocators) -> Iterator[Site]:
    for name, position in deallocators.items():
        arguments = rf"(?:[^,;\n]*,){{{position}}} *{CAST}({PLACE}) *(?:,[^;\n]*)?"
        for call in re.finditer(rf"^[ \t]+({re.escape(name)} *\({arguments}\);)", source.code, re.MULTILINE):
            yield Site(source, call.start(1), call.end(1), call[2])


def find_null_tests(source: Source, _: Deallocators) -> Iterator[Site]:
    subject = rf"(?:({PLACE})|\(({PLACE}) *= *{CAST}\w+ *\([^;\n&|]*\)\))"
    condition = rf"(?:! *|NULL *[!=]= *)?{subject}(?: *[!=]= *NULL)?"
    for test in re.finditer(rf"\bif *\( *({condition}) *\)", source.code):
        if syntax.closing(source.code, test.start(1)) == test.end() - 1:
            yield Site(source, test.start(1), test.end(1), test[2] or test[3])


def clears_pointer(free: Site) -> bool:
    """Whether this is a macro that also sets the pointer to null, and so can be repeated."""
    return re.search(r"[^=!<>]=[^=]", free.source.compiled[free.line]) is not None


def delete_free(free: Site) -> list[Edit]:
    rest = free.source.code[free.end : syntax.closing(free.source.code, free.end)]
    if re.search(r"\b(_?exit|abort)\s*\(", rest):
        return []
    return [free.replace(f"{free.pointer} = 0;" if clears_pointer(free) else "{}")]


def double_free(free: Site) -> list[Edit]:
    return [] if clears_pointer(free) else [free.replace(f"{{ {free.text} {free.text} }}")]


def move_free(free: Site) -> list[Edit]:
    if clears_pointer(free):
        return []
    for start, statement in syntax.statements_before(free.source.code, free.start):
        if syntax.may_change(statement, free.pointer) or free.text in statement:
            break
        if syntax.dereferences(statement, free.pointer) or syntax.passes(statement, free.pointer):
            return [Edit(start, start, free.text + " "), free.replace("{}")]
    return []


def calls(source: Source, line: int) -> bool:
    """Whether the line still has a call once macros such as `container_of` are expanded."""
    return re.search(r"\b(?!if\b|sizeof|typeof|__)\w+\s*\(", source.compiled.get(line, "")) is not None


def follows_call(test: Site) -> bool:
    """Whether the statement before the test sets the pointer to the result of a call."""
    source = test.source
    start, previous = next(syntax.statements_before(source.code, source.code.rindex("if", 0, test.start)), (0, ""))
    assignment = re.fullmatch(rf"[\w\s*]*{syntax.whole(test.pointer)}\s*=\s*{CAST}({PLACE})\s*\([^;]*\);", previous)
    return assignment is not None and calls(source, source.line_of(start + assignment.start(1)))


def relies_on(code: str, pointer: str) -> bool:
    """Whether the code dereferences the pointer before it tests or changes it."""
    for piece in code.partition("#")[0].split(";"):
        if syntax.tests(piece, pointer) or syntax.may_change(piece, pointer):
            return False
        if syntax.dereferences(piece, pointer):
            return True
    return False


def delete_null_test(test: Site) -> list[Edit]:
    """Makes `if (!p) leave;` into `if (0)`, and `if (p) use;` into `if (1)`."""
    code = test.source.code
    assignment = re.search(r"\(.*\)", test.text)
    if not (calls(test.source, test.line) if assignment else follows_call(test)):
        return []
    start = syntax.skip_space(code, code.index(")", test.end) + 1)
    end = syntax.statement_end(code, start)
    guarded = code[start:end]
    is_for_null = re.search(r"^!|== *NULL$|^NULL *==", test.text) is not None
    if is_for_null:
        if not re.search(r"(^|[;{}])\s*(return|goto|break|continue)\b[^;]*;\s*}?$", guarded):
            return []
        guarded = code[end : syntax.closing(code, end)]
    if not relies_on(guarded, test.pointer):
        return []
    return [test.replace((f"{assignment[0]}, " if assignment else "") + ("0" if is_for_null else "1"))]


@dataclass(frozen=True)
class Kind:
    find: Callable[[Source, Deallocators], Iterator[Site]]
    plant: Callable[[Site], list[Edit]]  # No edits, where it might not be a mistake.
    bug: str


KINDS = {
    "deleted": Kind(find_frees, delete_free, "leak"),
    "doubled": Kind(find_frees, double_free, "freed"),
    "moved": Kind(find_frees, move_free, "freed"),
    "untested": Kind(find_null_tests, delete_null_test, "null"),
}


def shuffled_mistakes(project: Project, deallocators: Deallocators, seed: int, kind: str) -> Iterator[Mistake]:
    def rank(site: Site) -> bytes:
        return hashlib.sha256(f"{seed} {kind} {site.source.name} {site.line}".encode()).digest()

    sites = [site for source in project.sources.values() for site in KINDS[kind].find(source, deallocators)]
    for site in sorted(sites, key=rank):
        function = site.source.function_at(site.line) if site.line in site.source.compiled else None
        # What `main` holds when it returns is no leak.
        if function and function.name != "main" and (edits := KINDS[kind].plant(site)):
            yield Mistake(kind, site.source, site.line, function, tuple(edits))


def draw(project: Project, deallocators: Deallocators, seed: int, count: int) -> list[Mistake]:
    """Takes the kinds in turn, so a smaller count gives the first mistakes of a larger one."""
    rounds = zip_longest(*(shuffled_mistakes(project, deallocators, seed, kind) for kind in KINDS))
    return list(islice(filter(None, chain.from_iterable(rounds)), count))
