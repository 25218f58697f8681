"""The look of the statistics' tables: plain rows, chosen whole, with room between the columns."""

from PySide6.QtCore import QAbstractItemModel
from PySide6.QtWidgets import QHeaderView, QTableView

from freecell_qt.widgets.parts import with_properties


def row_table(name: str, model: QAbstractItemModel, wide_column: int) -> QTableView:
    view = with_properties(
        QTableView(showGrid=False, wordWrap=False),
        accessibleName=name,
        objectName="rows",
        alternatingRowColors=True,
        tabKeyNavigation=False,
    )
    view.setModel(model)
    view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 7)
    header = view.horizontalHeader()
    header.setHighlightSections(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(wide_column, QHeaderView.ResizeMode.Stretch)
    return view
