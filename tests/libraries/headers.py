"""Checks the names and parameter numbers of the libraries' models against their installed headers.

Usage: headers.py CLANG RULES. Prints what does not fit, and exits 1 if there is any.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

# The package and the headers of each file of models. Debian has neither FreeRTOS nor Zephyr.
LIBRARIES = {
    "cpython": ("python3", "Python.h datetime.h marshal.h frameobject.h"),
    "glib": ("gio-unix-2.0", "gio/gio.h glib-unix.h glib/gprintf.h gio/gdesktopappinfo.h gio/gunixmounts.h"),
    "libc": ("", "math.h setjmp.h threads.h wchar.h wctype.h"),
    "libcurl": ("libcurl", "curl/curl.h curl/mprintf.h"),
    "libevent": ("libevent", "event.h event2/http.h event2/listener.h"),
    "libuv": ("libuv", "uv.h"),
    "libxml2": (
        "libxml-2.0",
        """libxml/HTMLtree.h libxml/uri.h libxml/xmlreader.h libxml/xmlsave.h libxml/xmlwriter.h
        libxml/xpathInternals.h""",
    ),
    "openssl": (
        "openssl",
        "openssl/ssl.h openssl/x509v3.h openssl/rand.h openssl/kdf.h openssl/param_build.h openssl/pkcs12.h",
    ),
    "posix": (
        "",
        """aio.h dlfcn.h err.h execinfo.h fts.h grp.h iconv.h locale.h mntent.h net/if.h search.h shadow.h spawn.h
        syslog.h sys/epoll.h sys/mman.h sys/random.h sys/sysinfo.h sys/timerfd.h sys/times.h sys/vfs.h sys/xattr.h
        wordexp.h sys/eventfd.h sys/inotify.h sys/sendfile.h sys/signalfd.h termios.h""",
    ),
    "pthreads": ("", "pthread.h semaphore.h"),
    "sqlite": ("sqlite3", "sqlite3.h"),
    "zlib": ("zlib", "zlib.h"),
}
# Names from other versions, builds and libraries.
ELSEWHERE = re.compile(
    r"_Py_X?(INC|DEC)REF|_Py_REFCNT|_Py(Object_Call|Arg_Parse)\w+_SizeT|PyModule_Add|PyErr_SetRaisedException"
    r"|PyCell_SET|PyStructSequence_SET_ITEM|_PyErr_ChainExceptions1|gtk_\w+|gz(open|seek|tell|offset)"
    r"|g_string_free_and_steal"
)
POINTERS = {
    "retains",
    "releases",
    "frees",
    "sets-up",
    "tears-down",
    "gives",
    "calls",
    "format",
    "error",
    "returns",
    "owned-without",
    "zero-without",
}
POINTERS |= {"dereferences", "follows", "fills", "locks", "unlocks"}
PLACES = {"keeps", "outputs", "stores", "allocates", "opens", "closes", "exposes", "element", "removes", "copies"}
PLACES |= {"when"}
FUNCTION_POINTER = re.compile(r"(?:.-VarDecl|. .-(Field)Decl) .* (\w+) '(?:.*':')?[^'(]*\(\*\)\((.*)\)'")


@dataclass
class Declaration:
    is_variadic: bool
    are_pointers: list[bool] = field(default_factory=list)  # its parameters


def declarations(clang: str) -> dict[str, Declaration]:
    packages = [package for package, _ in LIBRARIES.values() if package]
    flags = subprocess.check_output(["pkg-config", "--cflags", *packages], text=True).split()
    source = "".join(f"#include <{header}>\n" for _, headers in LIBRARIES.values() for header in headers.split())
    command = [clang, "-xc", "-", "-w", "-fsyntax-only", "-Xclang", "-ast-dump", *flags]
    found: dict[str, Declaration] = {}
    last, tag = Declaration(False), ""
    for line in subprocess.check_output(command, input=source, text=True).splitlines():
        if line.startswith("-FunctionDecl", 1):
            name, signature = re.findall(r" (\w+) '([^']*)'", line)[0]
            last = found[name] = Declaration("...)" in signature)
        elif match := re.match(r".-RecordDecl .* struct (\w+) definition", line):
            tag = match[1]
        elif match := FUNCTION_POINTER.match(line):
            are_pointers = ["*" in parameter for parameter in match[3].split(",")]
            found[f"{tag}.{match[2]}" if match[1] else match[2]] = Declaration(False, are_pointers)
        elif line.startswith("-ParmVarDecl", 3):
            last.are_pointers.append("*" in line.split("'")[-2])
    return found


def mentions(value: Any, is_pointer: bool) -> Iterator[tuple[int, bool]]:
    """Yields each parameter that a value names, and whether that has to be a pointer."""
    if isinstance(value, list):
        for item in value:
            yield from mentions(item, is_pointer)
    elif isinstance(value, dict):
        for key, item in value.items():
            is_kept = key == "parameter" and "is" not in value and value.get("as") != "unknown"
            if key not in ("is", "count"):
                yield from mentions(item, is_kept or key in ("in", "into", "from", "of", "without"))
    elif match := re.fullmatch(r"(\*?)(\d+)(\.\.\.)?", str(value)):
        yield int(match[2]), is_pointer or bool(match[1])


def enders(entry: dict[str, Any]) -> Iterator[str]:
    for keep in as_list(entry.get("keeps", [])):
        if isinstance(keep, dict):
            yield from as_list(keep.get("until", [])) + as_list(keep.get("read-by", []))


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def misfits(entry: dict[str, Any], declaration: Declaration) -> Iterator[str]:
    count = len(declaration.are_pointers)
    if entry.get("parameters", count) != count:
        return
    for key in entry.keys() & (POINTERS | PLACES):
        for number, is_pointer in mentions(entry[key], key in POINTERS):
            if number > count and not declaration.is_variadic:
                yield f"'{key}' names parameter {number} of {count}"
            elif number <= count and is_pointer and not declaration.are_pointers[number - 1]:
                yield f"'{key}' names parameter {number}, which is no pointer"


def check(path: Path, declared: dict[str, Declaration]) -> Iterator[str]:
    """What is generated, or is about the system, also has macros and other systems' functions."""
    is_portable = path.parent.name == "generated" or path.stem in ("libc", "posix", "pthreads")
    for entry in yaml.load(path.read_text(), yaml.CSafeLoader)["models"]:
        names = as_list(entry.get("function", []))
        for name in [*names, *enders(entry)]:
            if name not in declared and not is_portable and not ELSEWHERE.fullmatch(name):
                yield f"{name}: no header declares it"
        for name in names:
            if name in declared:
                for case in [entry, *as_list(entry.get("cases", []))]:
                    yield from (f"{name}: {misfit}" for misfit in misfits(case, declared[name]))


def main(clang: str, rules: str) -> int:
    declared = declarations(clang)
    paths = [path for library in LIBRARIES for path in Path(rules).rglob(f"{library}.yaml")]
    problems = [f"{path}: {problem}" for path in paths for problem in check(path, declared)]
    print(*problems, f"{len(paths)} files checked", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
