"""An editable install finds every file, so it hides what pyproject.toml leaves out of a wheel."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]


def test_every_package_is_listed():
    folders = {file.parent.relative_to(ROOT) for file in (ROOT / "freecell_qt").rglob("*.py")}
    packages = {".".join(folder.parts) for folder in folders} | {"freecell_qt.resources"}
    assert set(SETUPTOOLS["packages"]) == packages


def test_every_resource_is_listed():
    folder = ROOT / "resources"
    patterns = SETUPTOOLS["package-data"]["freecell_qt.resources"]
    listed = {file for pattern in patterns for file in folder.glob(pattern)}
    files = {file for file in folder.rglob("[!.]*") if file.is_file()}
    assert {file.suffix for file in files - listed} <= {".py", ".pyc", ".ts"}


def test_every_dependency_is_pinned():
    def name(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = PYPROJECT["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    pins = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if "==" in line]
    assert {name(needed) for group in groups for needed in group} <= set(map(name, pins))
