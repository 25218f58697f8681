# PyInstaller's recipe for all three systems. `python3 run.py package` draws the icons and runs it.
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, f"{SPECPATH}/.."]

import contents
import notices
import shiboken_support
from project import APPLICATION_ID, ICONS, NAME, OLDEST_MACOS, PACKAGING, ROOT, TITLE, VERSION

analysis = Analysis(
    [str(PACKAGING / "launch.py")],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "resources", "freecell_qt/resources"),
        (shiboken_support.compiled_into(Path(workpath, "shiboken")), shiboken_support.DESTINATION),
    ],
    hiddenimports=[*contents.game_modules(), "_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
)
binaries = [file for file in analysis.binaries if contents.is_wanted(file[0], sys.platform)]
datas = [file for file in analysis.datas if contents.is_wanted(file[0], sys.platform)]
datas += [(f"licences/{name}", str(path), "DATA") for name, path in notices.texts(binaries).items()]
# These hooks of PyInstaller's would run at every start. launch.py imports the one that jobs need.
slow_hooks = ("pyi_rth_inspect", "pyi_rth_multiprocessing", "pyi_rth_pkgutil")
scripts = [script for script in analysis.scripts if script[0] not in slow_hooks]
for_jobs = [(name, path, "PYMODULE") for name, path, _ in analysis.scripts if name == slow_hooks[1]]
modules = PYZ(analysis.pure, for_jobs)


def program(name, **options):
    return EXE(modules, scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either has a console or has none, so there is one of each.
    icon = str(ICONS / f"{NAME}.ico")
    programs = [program(NAME, console=False, icon=icon), program("console", icon=icon)]
else:
    programs = [program(NAME, console=sys.platform != "darwin")]

# The bundle is a folder, because a single file would unpack itself at every start.
folder = COLLECT(*programs, binaries, datas, name=NAME, strip=sys.platform == "linux", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ICONS / f"{NAME}.icns"),
        bundle_identifier=APPLICATION_ID,
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": contents.languages(),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
        },
    )
