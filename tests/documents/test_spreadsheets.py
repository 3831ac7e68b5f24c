"""Stray cells, merged cells and odd values, in each format of spreadsheet."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.office_files import xlsx as xlsx_without_addresses
from tests.documents.sheet_files import ods, xls, xlsx
from tests.documents.test_tables import read
from topicrank import TooLarge
from topicrank.documents.formats.spreadsheets import paragraphs, sheets
from topicrank.vocabulary.readers import read_vocabulary

each_format = pytest.mark.parametrize("write", [xlsx, xls, ods])


def saved(folder, write, cells, merges=()):
    (path := folder / f"a.{write.__name__}").write_bytes(write(cells, merges))
    return path


def grid(*rows):
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != ""}


@each_format
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 9) | st.integers(0, 65535), st.integers(0, 255)),
        st.text("abé<>&", min_size=1),
        min_size=1,
    )
)
def test_a_cell_put_anywhere_comes_out_in_its_place(tmp_path_factory, write, cells):
    first_column = min(column for _, column in cells)
    found = {
        (number - 1, at): cell
        for _, rows in sheets(saved(tmp_path_factory.getbasetemp(), write, cells))
        for number, row in rows
        for at, cell in enumerate(row, first_column)
        if cell
    }
    assert found == cells


READ_IN_EACH_WAY = """
import resource, sys, pathlib, topicrank, topicrank.vocabulary.readers as readers
resource.setrlimit(resource.RLIMIT_AS, (2_500_000_000,) * 2)
for path in map(pathlib.Path, sys.argv[1:]):
    assert "Stray" in topicrank.extract_file(path).text
    assert topicrank.themes(path, text_column="label").documents == 1
    assert len(readers.read_vocabulary(path).concepts) == 1
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_stray_cell_far_away_is_read_in_little_memory(tmp_path):
    table = grid(["id", "label"], ["1", "Heat pumps"])
    corners = {xlsx: (1_048_575, 90), ods: (1_048_575, 90), xls: (65_535, 255)}
    paths = [saved(tmp_path, write, table | {at: "Stray"}) for write, at in corners.items()]
    rows = [["id", "label"], ["1", "Heat pumps"], *[[]] * 200_000, [""] * 499 + ["Stray"]]
    (bare := tmp_path / "bare.xlsx").write_bytes(xlsx_without_addresses(One=rows))
    done = subprocess.run(
        [sys.executable, "-c", READ_IN_EACH_WAY, *paths, bare], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) < 400_000  # kB
    assert "row 1048576: skipped, as it has nothing in a column with a name" in done.stderr


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_long_table_with_a_cell_at_the_far_right_is_refused(tmp_path, write):
    cells = grid(*[["label"]] * 2000) | {(5, 16_383): "Stray"}
    with pytest.raises(TooLarge, match="2,000 rows and 16,384 columns"):
        list(paragraphs(write(cells)))


@each_format
def test_a_huge_duration_costs_no_text(tmp_path, write):
    rows = [["text", "took"], ["Pumps", 1e20], ["Fans", 1.5], ["Pipes", 2e9], ["Taps", ""]]
    path = saved(tmp_path, write, grid(*rows))
    assert read(path).texts == ["Pumps", "Fans", "Pipes", "Taps"]
    (sheet,) = paragraphs(path.read_bytes())
    assert {"Pumps", "Fans", "Pipes", "Taps"} < set(sheet.text.split())


@each_format
def test_merged_cells_give_their_value_to_each_row_and_a_title_stays_one(tmp_path, write):
    rows = [
        ["", "Text", ""],
        ["", "", ""],
        ["", "Group", "Text", "Scores", ""],
        ["", "", "", "Speed", "Price"],
        ["", "Kettle", "Slow", "1", "2"],
        ["", "", "Loud", "3", "4"],
        ["", "", "Leaks", "5", "1"],
        ["", "", "No product", "1", "1"],
        ["", "Fan", "Tall row", "2", "2"],
    ]
    merges = [(0, 1, 1, 4), (2, 3, 1, 1), (2, 3, 2, 2), (2, 2, 3, 4), (4, 6, 1, 1), (8, 9, 2, 2)]
    found = read(saved(tmp_path, write, grid(*rows), merges), group_column="group")
    assert [(each.group, each.content) for each in found.sources] == [
        ("Kettle", "Slow"),
        ("Kettle", "Loud"),
        ("Kettle", "Leaks"),
        (None, "No product"),
        ("Fan", "Tall row"),
    ]


@each_format
def test_a_merged_label_takes_the_synonyms_of_each_row(tmp_path, write):
    cells = grid(["Label", "Synonym"], ["solar panels", "PV"], ["", "modules"])
    (concept,) = read_vocabulary(saved(tmp_path, write, cells, [(1, 2, 0, 0)])).concepts
    assert [label.text for label in concept.labels] == ["solar panels", "PV", "modules"]
