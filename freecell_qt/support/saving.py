"""Saving a file that the player named."""

from PySide6.QtCore import QCoreApplication


def save_text(path: str, text: str) -> str | None:
    """Write all of *text* or nothing, and return the complaint for the player if it failed."""
    from PySide6.QtCore import QDir, QIODevice, QSaveFile  # PySide takes a while to load them.

    file = QSaveFile(path)
    data = text.encode()
    if (
        file.open(QIODevice.OpenModeFlag.WriteOnly)
        and file.write(data) == len(data)
        and file.commit()
    ):
        return None
    words = QCoreApplication.translate("Files", "{file} could not be saved: {cause}")
    return words.format(file=QDir.toNativeSeparators(path), cause=file.errorString())
