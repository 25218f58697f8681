"""The .deb: the bundle in /usr/lib, and what a desktop needs to know of it."""

import gzip
import hashlib
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import icons
import words
from contents import RARE_ON_LINUX
from project import (
    APPLICATION_ID,
    BUILD,
    DIST,
    ICONS,
    NAME,
    PACKAGING,
    PUBLISHER,
    ROOT,
    VERSION,
    emptied,
    is_elf,
    megabytes,
    run,
)

_MAINTAINER = f"{PUBLISHER} <freecell-qt@example.invalid>"


def build(folder: Path) -> Path:
    work = emptied(BUILD / "deb")
    root = work / "debian" / NAME  # dpkg-shlibdeps expects a package here.
    shutil.copytree(folder, root / "usr/lib" / NAME, symlinks=True)
    # A package can depend on these instead, and so gets their security fixes.
    for copy in (root / "usr/lib" / NAME / "_internal").iterdir():
        if RARE_ON_LINUX.match(copy.name):
            copy.unlink()
    for name, content in _desktop_files().items():
        _write(root / "usr/share" / name, content)
    # Debian keeps games in /usr/games, which is not on the PATH of root or of cron.
    for commands in (root / "usr/games", root / "usr/bin"):
        commands.mkdir()
        (commands / NAME).symlink_to(f"../lib/{NAME}/{NAME}")

    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = [f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files]
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    architecture = run("dpkg", "--print-architecture").strip()
    control = _filled(
        "control",
        architecture=architecture,
        kilobytes=round(megabytes(root) * 1e6 / 1024),
        libraries=_libraries_needed(work, files),
    )
    _write(root / "DEBIAN/control", control)
    program = root / "usr/lib" / NAME / NAME
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():  # The builder's umask must not decide the modes.
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)

    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    if shutil.which("lintian"):
        run("lintian", "--fail-on", "error", package)
    return package


def _desktop_files() -> dict[str, bytes]:
    notice = f"\nThe licences of the bundled libraries are in /usr/lib/{NAME}/_internal/licences.\n"
    files = {
        f"applications/{NAME}.desktop": _filled(f"{NAME}.desktop", entries=words.desktop_entries()),
        f"metainfo/{APPLICATION_ID}.metainfo.xml": _filled(
            "metainfo.xml",
            publisher=PUBLISHER,
            summaries=words.metainfo_elements("summary"),
            paragraphs=words.metainfo_elements("p"),
        ),
        f"man/man6/{NAME}.6.gz": gzip.compress(_filled(f"{NAME}.6"), mtime=0),
        f"doc/{NAME}/changelog.gz": gzip.compress(_filled("changelog"), mtime=0),
        f"doc/{NAME}/copyright": (ROOT / "LICENSE").read_bytes() + notice.encode(),
        f"lintian/overrides/{NAME}": _filled("lintian-overrides"),
        f"icons/hicolor/scalable/apps/{NAME}.svg": icons.SVG.read_bytes(),
    }
    for size in icons.SIZES:
        files[f"icons/hicolor/{size}x{size}/apps/{NAME}.png"] = (ICONS / f"{size}.png").read_bytes()
    return files


def _filled(template: str, **fields: object) -> bytes:
    now = datetime.now(UTC)
    text = (PACKAGING / "deb" / template).read_text(encoding="utf-8")
    return text.format(
        id=APPLICATION_ID,
        version=VERSION,
        maintainer=_MAINTAINER,
        day=now.date(),
        time=format_datetime(now),
        **fields,
    ).encode()


def _libraries_needed(work: Path, files: list[Path]) -> str:
    """Ask dpkg which packages, in which versions, have the symbols that the bundle uses."""
    _write(work / "debian/control", b"")
    _write(work / "debian/shlibs.local", _filled("shlibs.local"))
    binaries = list(filter(is_elf, files))
    own = [f"-l{folder}" for folder in {binary.parent for binary in binaries}]
    answer = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own, *binaries, folder=work)
    return answer.strip().removeprefix("shlibs:Depends=")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
