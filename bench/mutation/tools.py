"""Runs ptrlint and Clang's analyzer, and gives their findings one form."""

import json
import os
import plistlib
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from .project import Project, Source

PTRLINT = os.path.abspath(os.environ.get("PTRLINT", Path(__file__).parents[2] / "build/ptrlint"))

# The sort of bug that each rule of ptrlint, and each type of report from Clang, stands for.
PTRLINT_BUGS = {
    "memory-leak": "leak",
    "double-free": "freed",
    "use-after-free": "freed",
    "null-dereference": "null",
    "nonnull-violation": "null",
}
CLANG_BUGS = {
    "Memory leak": "leak",
    "Double free": "freed",
    "Use-after-free": "freed",
    "Dereference of null pointer": "null",
    "Called function pointer is null (null dereference)": "null",
    "Argument with 'nonnull' attribute passed null": "null",
    "Null pointer argument in call to byte string function": "null",
}

Location = tuple[Path, int]


@dataclass(frozen=True)
class Finding:
    bug: str
    location: Location
    message: str
    steps: frozenset[Location] = field(compare=False)


def run_ptrlint(project: Project, _: Source | None) -> set[Finding]:
    command = [PTRLINT, "-j1", "--quiet", "--select=memory,nonnull-violation", "--format=json"]
    result = subprocess.run(command, cwd=project.top, capture_output=True, check=False)
    if result.returncode not in (0, 1):
        sys.exit(f"mutate: ptrlint failed:\n{result.stderr.decode(errors='replace')}")
    findings = set()
    for finding in json.loads(result.stdout)["findings"]:
        steps = [((project.top / step["path"]).resolve(), step["line"]) for step in [finding, *finding["witness"]]]
        if bug := PTRLINT_BUGS.get(finding["rule"]):
            findings.add(Finding(bug, steps[0], finding["message"], frozenset(steps)))
    return findings


def run_clang(_: Project, source: Source | None) -> set[Finding]:
    assert source
    report = plistlib.loads(source.run_clang("--analyze", "--analyzer-output", "plist-multi-file"))
    files = [(source.directory / name).resolve() for name in report["files"]]
    findings = set()
    for finding in report["diagnostics"]:
        locations = [step["location"] for step in [finding, *finding["path"]] if "location" in step]
        steps = [(files[location["file"]], location["line"]) for location in locations]
        if bug := CLANG_BUGS.get(finding["type"]):
            findings.add(Finding(bug, steps[0], finding["description"], frozenset(steps)))
    return findings


@dataclass(frozen=True)
class Tool:
    run: Callable[[Project, Source | None], set[Finding]]  # On one source, or with None on all.
    sees_one_file: bool


TOOLS = {"ptrlint": Tool(run_ptrlint, sees_one_file=False), "clang": Tool(run_clang, sees_one_file=True)}
