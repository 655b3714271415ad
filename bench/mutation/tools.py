"""Runs ptrlint and Clang's analyzer, and gives their findings one form."""

import json
import os
import plistlib
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from .project import Project, Source, fail

PTRLINT = os.path.abspath(os.environ.get("PTRLINT", Path(__file__).parents[2] / "build/ptrlint"))

# The sort of bug that each rule of ptrlint, and each type of report from Clang, stands for.
PTRLINT_BUGS = {
    "memory-leak": "leak",
    "double-free": "freed",
    "use-after-free": "freed",
    "null-dereference": "null",
    "nonnull-violation": "null",
    "unchecked-allocation": "null",
    "resource-leak": "unclosed",
    "retain-leak": "unreleased",
    "over-release": "released",
    "use-after-release": "released",
    "stack-escape": "escape",
    "use-after-scope": "escape",
}
CLANG_BUGS = {
    "Memory leak": "leak",
    "Double free": "freed",
    "Use-after-free": "freed",
    "Dereference of null pointer": "null",
    "Called function pointer is null (null dereference)": "null",
    "Argument with 'nonnull' attribute passed null": "null",
    "Null pointer argument in call to byte string function": "null",
    "NULL stream pointer": "argument",
    "Function call with invalid argument": "argument",
    "Resource leak": "unclosed",
    "Closed stream": "released",
    "Return of address to stack-allocated memory": "escape",
    "Stack address stored into global variable": "escape",
}

Location = tuple[Path, int]


@dataclass(frozen=True)
class Finding:
    bug: str
    location: Location
    message: str
    steps: frozenset[Location] = field(compare=False)
    rule: str = field(compare=False)
    function: str = field(compare=False)


def ptrlint_findings(top: Path, *options: str) -> set[Finding]:
    command = [PTRLINT, "-j1", "--quiet", "--format=json", *options]
    result = subprocess.run(command, cwd=top, capture_output=True, check=False)
    if result.returncode not in (0, 1):
        fail(f"ptrlint failed:\n{result.stderr.decode(errors='replace')}")
    findings = set()
    for finding in json.loads(result.stdout)["findings"]:
        steps = [((top / step["path"]).resolve(), step["line"]) for step in [finding, *finding["witness"]]]
        if finding["level"] != "note" and (bug := PTRLINT_BUGS.get(finding["rule"])):
            rule, function = finding["rule"], finding.get("function") or ""
            findings.add(Finding(bug, steps[0], finding["message"], frozenset(steps), rule, function))
    return findings


def clang_findings(source: Source) -> set[Finding]:
    report = plistlib.loads(source.run_clang("--analyze", "--analyzer-output", "plist-multi-file"))
    files = [(source.directory / name).resolve() for name in report["files"]]
    findings = set()
    for finding in report["diagnostics"]:
        locations = [step["location"] for step in [finding, *finding["path"]] if "location" in step]
        steps = [(files[location["file"]], location["line"]) for location in locations]
        if bug := CLANG_BUGS.get(finding["type"]):
            rule, function = finding["check_name"], finding.get("issue_context", "")
            findings.add(Finding(bug, steps[0], finding["description"], frozenset(steps), rule, function))
    return findings


def run_ptrlint(project: Project, _: Source | None) -> set[Finding]:
    return ptrlint_findings(project.top, "--select=memory,nonnull-violation")


def run_clang(_: Project, source: Source | None) -> set[Finding]:
    assert source
    return clang_findings(source)


@dataclass(frozen=True)
class Tool:
    run: Callable[[Project, Source | None], set[Finding]]  # On one source, or with None on all.
    sees_one_file: bool


TOOLS = {"ptrlint": Tool(run_ptrlint, sees_one_file=False), "clang": Tool(run_clang, sees_one_file=True)}
