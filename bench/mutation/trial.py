"""Decides which mistakes a tool finds, by one criterion for all tools.

A mistake is found if, planted alone, it brings a new finding of its sort of bug. To save time, mistakes are first
planted in batches, where a new finding is credited to the one mistake whose function it passes through. If it
passes through none, or several, each mistake that it could be about is tried alone.
"""

from collections.abc import Iterator
from functools import cached_property, partial

from .mistakes import KINDS, Mistake, apply
from .project import Project, Source
from .tools import Finding, Tool


def may_hide(one: Mistake, other: Mistake) -> bool:
    """A path ends at its first bug, so a mistake in a callee can hide one in its caller."""
    reaches = one.source.reaches
    return one.source is other.source and (
        reaches(one.function, other.function) or reaches(other.function, one.function)
    )


def make_batches(mistakes: list[Mistake], size: int) -> list[list[Mistake]]:
    batches: list[list[Mistake]] = []
    for mistake in mistakes:
        for batch in batches:
            if len(batch) < size and not any(may_hide(mistake, other) for other in batch):
                batch.append(mistake)
                break
        else:
            batches.append([mistake])
    return batches


def passes_through(finding: Finding, mistake: Mistake) -> bool:
    return any(path == mistake.source.path and line in mistake.function.lines for path, line in finding.steps)


class Trial:
    """One tool, on one source or on the whole project."""

    def __init__(self, tool: Tool, project: Project, source: Source | None) -> None:
        self.run = partial(tool.run, project, source)

    @cached_property
    def old_findings(self) -> set[Finding]:
        return self.run()

    def new_findings(self, batch: list[Mistake]) -> set[Finding]:
        sources = {mistake.source for mistake in batch}
        for source in sources:
            edits = [edit for mistake in batch if mistake.source is source for edit in mistake.edits]
            source.write(apply(source.text, edits))
        bugs = {KINDS[mistake.kind].bug for mistake in batch}
        findings = {finding for finding in self.run() if finding.bug in bugs}
        for source in sources:
            source.write(source.text)
        return findings - self.old_findings if findings else findings

    def judge(self, batch: list[Mistake]) -> Iterator[tuple[Mistake, bool]]:
        found: set[Mistake] = set()
        suspected: set[Mistake] = set()
        for finding in self.new_findings(batch):
            fitting = [mistake for mistake in batch if KINDS[mistake.kind].bug == finding.bug]
            owners = [mistake for mistake in fitting if len(batch) == 1 or passes_through(finding, mistake)]
            (found if len(owners) == 1 else suspected).update(owners or fitting)
        for mistake in batch:
            yield mistake, mistake in found or (mistake in suspected and bool(self.new_findings([mistake])))


def judge(tool: Tool, project: Project, mistakes: list[Mistake], size: int) -> Iterator[tuple[Mistake, bool]]:
    scopes: dict[Source | None, list[Mistake]] = {}
    for mistake in mistakes:
        scopes.setdefault(mistake.source if tool.sees_one_file else None, []).append(mistake)
    for source, members in scopes.items():
        trial = Trial(tool, project, source)
        for batch in make_batches(members, size):
            yield from trial.judge(batch)
