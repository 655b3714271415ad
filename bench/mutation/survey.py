"""What each tool costs on a project with no mistake planted, and what it reports there."""

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from .project import Project
from .tools import Finding, Tool

Result = TypeVar("Result")


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """Also returns the CPU seconds of the programs that the work has run."""
    before = os.times()
    result = work()
    after = os.times()
    return result, after.children_user + after.children_system - before.children_user - before.children_system


def analyse(tool: Tool, project: Project) -> set[Finding]:
    scopes = project.sources.values() if tool.sees_one_file else [None]
    return {finding for source in scopes for finding in tool.run(project, source)}


def print_survey(tools: dict[str, Tool], project: Project) -> None:
    """Must come before any other run, while the tools' caches are empty."""
    _, unit = timed(lambda: [source.run_clang("-O0", "-g") for source in project.sources.values()])
    print(f"a debug compile: {unit:.1f} s of CPU")
    for name, tool in tools.items():
        findings, seconds = timed(partial(analyse, tool, project))
        print(f"{name}: {seconds:.1f} s of CPU, {seconds / unit:.1f} x; findings: {len(findings)}")
        for finding in sorted(findings, key=lambda finding: (finding.location, finding.message)):
            path, line = finding.location
            print(f"  {os.path.relpath(path, project.top)}:{line}: {finding.message} [{finding.rule}]")
    print(flush=True)
