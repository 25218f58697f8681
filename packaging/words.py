"""The words of the installers and of the desktop's menu, in each language of the game."""

from collections.abc import Iterator
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from PySide6.QtCore import QT_TRANSLATE_NOOP, QLocale

from contents import languages
from project import ROOT

_DESKTOP = {
    "GenericName": QT_TRANSLATE_NOOP("Package", "Solitaire Card Game"),
    "Comment": QT_TRANSLATE_NOOP("Package", "Play FreeCell, with hints from a solver"),
    "Keywords": QT_TRANSLATE_NOOP("Package", "solitaire;patience;cards;"),
}
_METAINFO = {
    "summary": QT_TRANSLATE_NOOP("Package", "FreeCell with readable cards and a solver"),
    "p": QT_TRANSLATE_NOOP(
        "Package",
        "Play the numbered deals with the mouse or the keyboard. Short lessons teach the game, "
        "hints help when you are stuck, and a study shows how to win in fewer moves. Every move "
        "is saved as it is made.",
    ),
}
_INSTALLER = {
    "StillOpen": QT_TRANSLATE_NOOP("Package", "FreeCell Qt is open. Close it, then try again."),
    "TooOld": QT_TRANSLATE_NOOP(
        "Package", "FreeCell Qt needs 64-bit Windows 10, version 1809, or later."
    ),
}


def _translations(source: object) -> Iterator[tuple[str, str]]:
    """Yield each language that has words of its own for *source*, with those words."""
    for code in languages():
        catalogue = ElementTree.parse(ROOT / f"resources/translations/freecell_{code}.ts")
        for message in catalogue.iterfind("context[name='Package']/message"):
            if message.findtext("source") == source and (text := message.findtext("translation")):
                yield code, " ".join(text.splitlines())


def desktop_entries() -> str:
    lines = []
    for key, source in _DESKTOP.items():
        lines.append(f"{key}={source}")
        lines += [f"{key}[{code}]={text}" for code, text in _translations(source)]
    return "\n".join(lines)


def metainfo_elements(tag: str) -> str:
    versions = [(f' xml:lang="{code}"', text) for code, text in _translations(_METAINFO[tag])]
    versions.insert(0, ("", str(_METAINFO[tag])))
    return "\n  ".join(f"<{tag}{language}>{escape(text)}</{tag}>" for language, text in versions)


def installer_languages() -> str:
    """Return NSIS code for each language that NSIS knows too. The first is its fallback."""
    lines = []
    names = {QLocale.languageToString(QLocale(code).language()): code for code in languages()}
    for name, code in ({"English": "en"} | names).items():
        lines.append(rf'!if /FileExists "${{NSISDIR}}\Contrib\Language files\{name}.nlf"')
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        for key, source in _INSTALLER.items():
            text = dict(_translations(source)).get(code, str(source))
            quoted = text.replace("$", "$$").replace('"', r"$\"")
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{quoted}"')
        lines.append("!endif")
    return "\n".join(lines) + "\n"
