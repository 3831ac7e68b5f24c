"""The playground's themes of a table."""

import csv
import io

from playwright.sync_api import expect

import topicrank
from tests.browser.conftest import PHONE, cut_off, drop, enter, press, run_copied, settle

REVIEWS = [("1", f"The battery died on day {day}, <again & again>.") for day in range(12)] + [
    ("5", f"The sound quality is rich in {room}.") for room in range(14)
]


def table(rows, header=("Note", "Avis"), **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows([header, *rows])
    return file.getvalue()


def shown(card):
    return card.locator(".name").all_text_contents()


def test_a_dropped_table_gives_its_themes_by_the_chosen_column(playground, tmp_path):
    content = ("Export;\n\n" + table(REVIEWS, delimiter=";")).encode()
    drop(playground, "my reviews.csv", content)
    playground.get_by_label("Compare by").select_option("Note")
    settle(playground)
    expected = topicrank.themes([{"text": text, "group": note} for note, text in REVIEWS], n=12)
    assert shown(playground.locator(".overall")) == [theme.text for theme in expected.themes]
    unhappy = playground.locator(".group", has_text="Note: 1")
    assert "battery" in shown(unhappy)
    assert "sound quality" not in shown(unhappy)

    battery = unhappy.locator("details", has=playground.locator(".name b:text-is('battery')"))
    battery.locator("summary").click()
    expect(battery.locator(".figures")).to_have_text("100% vs 0%")
    expect(battery.locator("blockquote").first).to_contain_text("<again & again>. line ")
    expect(battery.locator("mark").first).to_have_text("battery")

    enter(playground, "Words to exclude", "batteries")
    settle(playground)
    assert "battery" not in shown(playground.locator("#themes"))
    (tmp_path / "my reviews.csv").write_bytes(content)
    printed = run_copied(playground, tmp_path).stdout
    assert "sound quality" in printed
    assert "battery" not in printed.split("sound quality")[0]

    playground.get_by_label("Text column").select_option("Note")
    expect(playground.locator(".overall")).to_contain_text("Check the text column")


def test_it_says_which_rows_it_left_out(playground):
    drop(playground, "a.csv", table([("1", "a", "stray"), *REVIEWS * 4]).encode())
    status = playground.get_by_role("status")
    expect(status).to_contain_text("Read 40 rows of a.csv. That is an even sample of its 104")
    expect(status).to_contain_text("cells than the header: line 2.")
    assert {"battery", "sound quality"} <= set(shown(playground.locator(".overall")))
    drop(playground, "a.xlsx", b"PK\x03\x04\0\0")
    expect(playground.get_by_role("alert")).to_contain_text("a.xlsx: This is not a CSV file")


def test_dates_group_by_month_and_doubt_names_the_control(playground):
    rows = [("01/02/2024" if note == "1" else "01/03/2024", text) for note, text in REVIEWS]
    drop(playground, "a.csv", table(rows, ("Date", "Text")).encode())
    playground.get_by_label("Compare by").select_option("Date")
    playground.get_by_label("Group by").select_option("month")
    expect(playground.get_by_role("alert")).to_contain_text("Set “Date order” to dmy or mdy.")
    playground.get_by_label("Date order").select_option("dmy")
    expect(playground.locator(".group h2")).to_have_text(["Date: 2024-02", "Date: 2024-03"])


def test_the_example_on_a_phone_and_back_to_the_text(playground):
    playground.set_viewport_size(PHONE)
    playground.get_by_label("Your document").fill("Solar panels feed the heat pump.")
    press(playground, "Themes of a table")
    press(playground, "Example table")
    expect(playground.locator(".theme", has_text="sea view").first).to_be_in_viewport()
    assert cut_off(playground, ".card:visible, .theme span, label:visible") == []
    press(playground, "Keyphrases of a text")
    expect(playground.locator(".phrase .name")).to_have_text(["Solar panels", "heat pump"])


def test_a_table_reads_alike_however_it_was_saved(playground):
    header = ["id", "note", "avis"]
    rows = [["1", "4,5", 'Un "café"; très bon,\nvraiment'], ["2", "3", "Œuf | 2 €"], ["3", "", "x"]]
    plain = table(rows, header)
    files = [
        *(table(rows, header, delimiter=each).encode() for each in ",;\t|"),
        *(plain.encode(charset) for charset in ("utf-8-sig", "utf-16", "cp1252")),
        table(rows, header, quoting=csv.QUOTE_ALL, lineterminator="\r").encode(),
        f"Reviews,,\r\nExported:,today,\r\n,,\r\n{plain}\r\n,,\r\n".encode(),
        f"sep=,\n{plain}".rstrip().encode(),
        table([rows[0], header, *rows[1:]], header).encode(),
    ]
    read = """async (files) => {
        const { readTable } = await import("./playground/themes/csv.js");
        const tables = files.map((bytes) => readTable(new Uint8Array(bytes).buffer));
        return tables.map(({ columns, rows }) => [columns, ...rows.map(({ cells }) => cells)]);
    }"""
    assert playground.evaluate(read, list(map(list, files))) == [[header, *rows]] * len(files)
    one_column = ["review", "Good, but slow", "Fine", "Bad, loud, and late", "Poor, very", "No, no"]
    assert playground.evaluate(read, [list("\n".join(one_column).encode())]) == [
        [[line] for line in one_column]
    ]
