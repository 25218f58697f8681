"""`python3 run.py package [windows]`: builds the installers of one system into dist/."""

import sys
from importlib import import_module

import icons
from project import ROOT, BuildError, megabytes

# Each is the module here whose `build()` yields what it has made.
_NATIVE = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def builder_for(words: list[str], platform: str) -> str:
    if platform not in _NATIVE:
        raise BuildError(f"there is no recipe for {platform}")
    if words != ["windows"] or platform == "win32":
        return _NATIVE[platform]
    if platform == "linux":
        return "wine"
    raise BuildError("the Windows installer is built on Windows or on Linux")


def main(words: list[str]) -> int:
    try:
        builder = import_module(builder_for(words, sys.platform))
        print("Building, which takes a few minutes.", flush=True)
        icons.draw_all()
        for product in builder.build():
            print(f"{product.relative_to(ROOT)}  {megabytes(product):.1f} MB", flush=True)
    except BuildError as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
