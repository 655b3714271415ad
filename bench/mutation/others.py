"""Runs GCC's analyzer and cppcheck, and reads their findings, which both can print as a compiler does."""

import os
import re
import subprocess
from pathlib import Path

from .project import Project, Source, fail
from .tools import Finding, Location, Tool

GCC = os.environ.get("GCC", "gcc")
CPPCHECK = os.environ.get("CPPCHECK", "cppcheck")

# The sort of bug that each warning of GCC, and each of cppcheck, stands for.
BUGS = {
    "-Wanalyzer-malloc-leak": "leak",
    "-Wanalyzer-double-free": "freed",
    "-Wanalyzer-use-after-free": "freed",
    "-Wuse-after-free": "freed",
    "-Wanalyzer-null-argument": "null",
    "-Wanalyzer-null-dereference": "null",
    "-Wanalyzer-possible-null-argument": "null",
    "-Wanalyzer-possible-null-dereference": "null",
    "-Wanalyzer-fd-leak": "unclosed",
    "-Wanalyzer-file-leak": "unclosed",
    "-Wanalyzer-double-fclose": "released",
    "-Wanalyzer-fd-double-close": "released",
    "-Wanalyzer-fd-use-after-close": "released",
    "resourceLeak": "unclosed",
    "useClosedFile": "released",
    "memleak": "leak",
    "memleakOnRealloc": "leak",
    "leakNoVarFunctionCall": "leak",
    "leakReturnValNotUsed": "leak",
    "doubleFree": "freed",
    "deallocret": "freed",
    "deallocuse": "freed",
    "nullPointer": "null",
    "nullPointerArithmetic": "null",
    "nullPointerArithmeticOutOfMemory": "null",
    "nullPointerArithmeticRedundantCheck": "null",
    "nullPointerOutOfMemory": "null",
    "nullPointerOutOfResources": "null",
    "nullPointerRedundantCheck": "null",
    "ctunullpointer": "null",
    "ctunullpointerOutOfMemory": "null",
    "ctunullpointerOutOfResources": "null",
}

WARNING = re.compile(r"^(.*?):(\d+):\d+: warning: (.*) \[([\w-]+)=?\]$", re.MULTILINE)
NOTE = re.compile(r"^(.*?):(\d+):\d+: note: ", re.MULTILINE)


def read_findings(text: str, directory: Path) -> set[Finding]:
    def locate(match: re.Match[str]) -> Location:
        return (directory / match[1]).resolve(), int(match[2])

    warnings = list(WARNING.finditer(text))
    ends = [warning.start() for warning in warnings[1:]] + [len(text)]
    findings = set()
    for warning, end in zip(warnings, ends, strict=False):
        if bug := BUGS.get(warning[4]):
            steps = frozenset(map(locate, [warning, *NOTE.finditer(text, warning.end(), end)]))
            findings.add(Finding(bug, locate(warning), warning[3], steps, warning[4], ""))
    return findings


def run(command: list[str], directory: Path) -> set[Finding]:
    try:
        result = subprocess.run(
            command, cwd=directory, env=os.environ | {"LC_ALL": "C"}, capture_output=True, check=False
        )
    except OSError as error:
        fail(f"cannot run {command[0]}: {error.strerror}")
    if result.returncode:
        fail(f"{command[0]} failed:\n{(result.stdout + result.stderr).decode(errors='replace')}")
    return read_findings(result.stderr.decode(errors="replace"), directory)


def without_output(flags: list[str]) -> list[str]:
    """GCC refuses a second -o."""
    return [flag for before, flag in zip(["", *flags], flags, strict=False) if "-o" not in (before, flag)]


def run_gcc(_: Project, source: Source | None) -> set[Finding]:
    assert source
    analysis = ["-fanalyzer", "-Wuse-after-free=2", "-Wno-error", "-fdiagnostics-plain-output"]
    return run([GCC, *without_output(source.command[1:]), *analysis, "-S", "-o", os.devnull], source.directory)


def run_cppcheck(project: Project, _: Source | None) -> set[Finding]:
    """It is given the whole project, since some of its checks follow calls across files."""
    cache = project.top / ".cppcheck-cache"
    cache.mkdir(exist_ok=True)
    options = [
        "--project=compile_commands.json",
        f"--cppcheck-build-dir={cache}",
        "--enable=warning",
        "--library=posix",
        "--quiet",
        "--template={file}:{line}:{column}: warning: {message} [{id}]",
        "--template-location={file}:{line}:{column}: note: {info}",
    ]
    return run([CPPCHECK, *options], project.top)


OTHER_TOOLS = {"gcc": Tool(run_gcc, sees_one_file=True), "cppcheck": Tool(run_cppcheck, sees_one_file=False)}
