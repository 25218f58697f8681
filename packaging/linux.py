"""The folder, the .tar.gz and the .deb."""

import platform
import shutil
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

import bundle
import debian
from project import DIST, NAME, VERSION, check_size, is_elf, run

_LARGEST_MB = 110


def build() -> Iterator[Path]:
    folder = bundle.freeze(sys.executable, DIST)
    drop_outside_search_paths(folder)
    bundle.check(folder / NAME)
    check_size(folder, _LARGEST_MB)
    yield folder
    yield _archive(folder)
    if shutil.which("dpkg-deb"):
        yield debian.build(folder)
    else:
        print("There is no dpkg-deb on this system, so no .deb is made.")


def drop_outside_search_paths(folder: Path) -> None:
    """Keep the libraries from looking in the builder's folders, where its Python may have been."""
    for library in filter(is_elf, folder.rglob("*.so*")):
        paths = run("patchelf", "--print-rpath", library).strip().split(":")
        inside = [path for path in paths if path.startswith("$ORIGIN")]
        if any(paths) and inside != paths:
            # Setting a path, unlike removing it, also wipes the old one from the file.
            run("patchelf", "--set-rpath", ":".join(inside) or "$ORIGIN", library)


def _archive(folder: Path) -> Path:
    def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    path = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(folder, NAME, filter=without_owner)
    return path
