import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robot_dialogue.core.errors import UserError
from robot_dialogue.files.transcripts import BadRow, read_rows

EXPECTED = [("Hi, you", "Hello"), ("Bye", None)]


@pytest.fixture
def read(tmp_path):
    def rows(content, name="rows.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_rows(tmp_path / name))

    return rows


@pytest.mark.parametrize(
    "content",
    [
        'text,reply\n"Hi, you",Hello\nBye,\n',
        "\ufeffText;REPLY \r\nHi, you;Hello\r\n;\r\nBye\r\n",
        "Week one, room two\n\nid\treply\ttext\n1\tHello\tHi, you\n2\t\tBye",
        'heard, spoken,,\n"Hi, you", Hello,,\nheard, spoken,,\nBye,,,\n',
        'text,response\n"Hi, you",Hello\nBye',
        'Text,Robot_Reply\n"Hi, you",Hello\nBye',
        '```csv\ntext,reply\n"Hi, you",Hello\nBye\n```\n',
        '\n{"Text": "Hi, you", "reply": "Hello"}\n\n{"text": "Bye", "reply": null}',
    ],
)
def test_files_as_people_save_them_read_alike(read, content):
    assert [(row.text, row.reply) for row in read(content)] == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_each_encoding_that_excel_saves_is_read(read, encoding):
    said = "Zoë’s café is £3."
    assert [row.text for row in read(f"text\r\n{said}\r\n".encode(encoding))] == [said]


@pytest.mark.parametrize("later", ["Fine", '"Fine, thanks"'])
def test_a_stray_quote_costs_only_its_own_row(read, later):
    bad, *rest = read(f'text,reply\n"He said,ok\nI want to die,Oh\n{later},Good\n')
    assert (type(bad), bad.line) == (BadRow, 2)
    assert [(row.line, row.reply) for row in rest] == [(3, "Oh"), (4, "Good")]


def test_an_exports_operator_line_is_a_row(read):
    (row,) = read("heard,spoken,origin\n,Stop your tablets.,operator")
    assert (row.text, row.reply) == ("", "Stop your tablets.")


def test_one_column_needs_no_quotes(read):
    assert [row.text for row in read("text\nWell, hello; you")] == ["Well, hello; you"]


@pytest.mark.parametrize(
    ("content", "bad_lines"),
    [
        ('text,reply\n"two\nlines",ok\nHi, you,Hello\n,orphan\nfine,ok\n"open,ok\n', [4, 5, 7]),
        ('{"text": "a"}\n{oops\n{"text": 3}\n["text"]\n{"text": "a", "reply": 1}', [2, 3, 4, 5]),
        ('{"text": "' + "a" * 20_001 + '"}\n' + "[" * 100_000, [1, 2]),
    ],
    ids=["csv", "jsonl", "limits"],
)
def test_a_bad_row_is_reported_by_line(read, content, bad_lines):
    assert [row.line for row in read(content) if isinstance(row, BadRow)] == bad_lines


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a,b\n1,2", "no 'text' column"),
        ('[{"text": "a"}]', "JSON Lines"),
        (b"PK\x03\x04\x14", "workbook"),
        pytest.param(b"\n" * 5_000_000, "empty", id="blank"),
        pytest.param(b"text" + b"\n" * 5_000_000, "lines", id="long"),
    ],
)
def test_a_bad_file_gets_its_cause(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content)


cells = st.text(alphabet='ab ,;"\n\t', min_size=1).map(str.strip).filter(bool)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(cells, cells)), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(read, rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("text", "reply"), *rows])
    assert [(row.text, row.reply) for row in read(file.getvalue())] == rows
