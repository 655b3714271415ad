"""A build backend (PEP 517) that hands pip a wheel which `make packages` has made, since a build takes minutes.

It looks in the repository that this one was cloned from, and never in a package index, where the name ptrlint may be
someone else's. It uses the standard library alone, so that it works offline.
"""

from __future__ import annotations

import hashlib
import http.client
import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname, urlopen

TOP = Path(__file__).resolve().parent.parent
ADVICE = (
    "Run './bootstrap packages' in ptrlint's repository. Or name a folder or URL that has the packages, with pip's "
    "--config-settings=packages=PLACE, which a hook takes in its additional_dependencies."
)


class Unavailable(Exception):
    """Says why a place has no wheel to give."""


class System(NamedTuple):
    family: str  # as a wheel's tag starts
    version: tuple[int, ...]  # of glibc or macOS
    machine: str

    def runs(self, wheel: str) -> bool:
        tags = re.findall(rf"{self.family}_(\d+)_(\d+)_{self.machine}\b", wheel)
        return any((int(major), int(minor)) <= self.version for major, minor in tags)

    def __str__(self) -> str:
        return "_".join([self.family, *map(str, self.version), self.machine])


def this_system() -> System:
    library, version = platform.libc_ver()
    family = "manylinux" if library == "glibc" else sys.platform
    if platform.mac_ver()[0]:
        family, version = "macosx", platform.mac_ver()[0]
    return System(family, tuple(map(int, re.findall(r"\d+", version)[:2])), platform.machine())


def own_version() -> str:
    return str(re.findall(r"AC_INIT\(\[ptrlint\], \[(.*?)\]", (TOP / "configure.ac").read_text(encoding="utf-8"))[0])


def find_origin() -> str:
    # The file is named, since a hook's environment may point git at the user's repository.
    command = ["git", "config", "--file", str(TOP / ".git" / "config"), "remote.origin.url"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    except OSError:
        return ""


def packages_of(repository: str, version: str) -> str:
    """Returns where a repository has its packages: in its build folder, or with its release if it is on a server."""
    short_ssh = re.fullmatch(r"([^/:]+):(?!//)(.*)", repository)
    parts = urlsplit(f"ssh://{short_ssh[1]}/{short_ssh[2]}" if short_ssh else repository)
    if not parts.hostname or parts.scheme == "file":
        folder = url2pathname(parts.path) if parts.scheme == "file" else repository
        return re.sub(r"(/\.git)?/*$", "", folder) + "/build/packages"
    # A token in the address must not get into a message.
    server = f"{parts.scheme}://{parts.netloc.split('@')[-1]}"
    if parts.scheme not in ("http", "https"):
        server = f"https://{parts.hostname}"
    name = re.sub(r"(\.git)?/*$", "", parts.path)
    return f"{server}{name}/releases/download/v{version}"


def read(place: str, name: str) -> bytes:
    try:
        if "://" not in place:
            return Path(place, name).expanduser().read_bytes()
        with urlopen(f"{place.rstrip('/')}/{name}", timeout=60) as response:
            return bytes(response.read())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Unavailable(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from error


def fetch_wheel(place: str, version: str, folder: Path) -> str:
    """Copies this system's wheel into a folder, and returns its name."""
    listing = read(place, "SHA256SUMS").decode(errors="replace")
    wheels: list[tuple[str, str]] = re.findall(r"^([0-9a-f]{64}) [ *](ptrlint-[\w.-]+\.whl)\r?$", listing, re.MULTILINE)
    system = this_system()
    for checksum, name in wheels:
        if name.startswith(f"ptrlint-{version}-") and system.runs(name):
            contents = read(place, name)
            if hashlib.sha256(contents).hexdigest() != checksum:
                raise Unavailable(f"{name} does not have the checksum that SHA256SUMS gives")
            (folder / name).write_bytes(contents)
            return name
    raise Unavailable(f"none runs on {system}; it has {', '.join(name for _, name in wheels) or 'no wheel'}")


def build_wheel(
    wheel_directory: str, config_settings: dict[str, str] | None = None, metadata_directory: str | None = None
) -> str:
    version = own_version()
    given = (config_settings or {}).get("packages")
    places = [given] if given else [packages_of(each, version) for each in (str(TOP), find_origin()) if each]
    failures = []
    for place in places:
        try:
            return fetch_wheel(place, version, Path(wheel_directory))
        except Unavailable as failure:
            failures.append(f"  {place}: {failure}")
    sys.exit("\n".join([f"ptrlint: error: no wheel of version {version} was found", *failures, ADVICE]))


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    sys.exit("ptrlint: error: there is no source distribution for Python; 'make dist' makes a tarball")
