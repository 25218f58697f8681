"""The INI file of the preferences. Its values are spelled as Qt's QSettings spells them.

QSettings itself cannot open a path whose bytes are in no encoding, and minds a key's letter case.
"""

import os
import re
from configparser import ConfigParser, ParsingError
from pathlib import Path
from typing import NamedTuple

Value = str | bytes

_MAIN_SECTION = "General"
_BYTES = "@ByteArray({})"
_ESCAPES = dict(zip("abfnrtv0", "\a\b\f\n\r\t\v\0", strict=True))
_PIECE = re.compile(r'"((?:[^"\\]|\\.)*)"|((?:[^";\\]|\\.)+)|;.*')  # Quoted, bare or a comment.
# An escape takes all the hexadecimal digits after it, so such digits are escaped as well.
_UNWRITABLE = r"[\0-\x1f\x7f-\xa0\ud800-\udfff][0-9a-fA-F]*"
_UNWRITABLE_BYTE = r"[^ -~][0-9a-fA-F]*"


class IniFile(NamedTuple):
    values: dict[str, Value]  # By keys in lower case, such as "cells" and "window/geometry".
    is_damaged: bool


def read(path: Path) -> IniFile:
    """Return all that can be read of the file, or raise `OSError`."""
    text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    parser, is_damaged = _parser(), False
    try:
        # To the parser, an indented line would continue the value above it.
        parser.read_file([f"[{_MAIN_SECTION}]", *map(str.strip, text.split("\n"))])
    except ParsingError:  # It comes after all the good lines have been read.
        is_damaged = True
    values = {
        f"{section.lower()}/{key}".removeprefix(f"{_MAIN_SECTION.lower()}/"): _decode(spelled)
        for section in parser.sections()
        for key, spelled in parser.items(section)
    }
    return IniFile(values, is_damaged)


def write(path: Path, values: dict[str, Value]) -> None:
    """Replace the file, whole or not at all, or raise `OSError`."""
    sections: dict[str, dict[str, str]] = {}
    for name, value in values.items():
        section, _, key = name.rpartition("/")
        sections.setdefault(section or _MAIN_SECTION, {})[key] = _encode(value)
    parser = _parser()
    parser.read_dict(sections)
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        path.open("r+b").close()  # Renaming would replace even a file that the player has locked.
    new = path.with_name(f"{path.name}.new")
    try:
        with new.open("w", encoding="utf-8", errors="surrogateescape") as file:
            parser.write(file, space_around_delimiters=False)
            file.flush()
            os.fsync(file)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def _parser() -> ConfigParser:
    return ConfigParser(delimiters="=", interpolation=None, strict=False, default_section="")


def _decode(spelled: str) -> Value:
    r"""Return the value that is *spelled* so.

    >>> _decode(r'"C:\\decks, old" ; mine'), _decode(r"@ByteArray(\x1\xd9\0z)")
    ('C:\\decks, old', b'\x01\xd9\x00z')
    """

    def unescape(found: re.Match[str]) -> str:
        return chr(int(found[1], 16)) if found[1] else _ESCAPES.get(found[2], found[2])

    text = "".join(quoted or bare.strip() for quoted, bare in _PIECE.findall(spelled))
    text = re.sub(r"\\(?:x([0-9a-fA-F]{1,4})|(.))", unescape, text)
    if found := re.fullmatch(r"@ByteArray\((.*)\)", text, re.DOTALL):
        return found[1].encode("latin-1", "replace")
    return text[1:] if text.startswith("@@") else text


def _encode(value: Value) -> str:
    if isinstance(value, bytes):
        text, unwritable = _BYTES.format(value.decode("latin-1")), _UNWRITABLE_BYTE
    else:
        text, unwritable = "@" * value.startswith("@") + value, _UNWRITABLE
    text = re.sub(r'["\\]', r"\\\g<0>", text)
    text = re.sub(unwritable, lambda found: "".join(f"\\x{ord(c):x}" for c in found[0]), text)
    return f'"{text}"' if re.search(r"[;,=\s]", text) else text
