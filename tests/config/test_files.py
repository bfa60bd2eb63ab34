from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.multiples import parse_multiples, read_multiples
from config.options import Options
from config.paths import bundled, locate
from config.settings import parse_settings, read_settings
from game import BadInputError
from game.battleship import Settings
from game.progress.facts import Option

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_ending(encoding, newline):
    assert parse_settings(f"# Zoë{newline}7,false,true,4".encode(encoding)) == Settings(
        7, False, True, 4
    )
    assert parse_multiples(f"1,2,3{newline}4,5,6 # é{newline}".encode(encoding)) == [
        (1, 2, 3),
        (4, 5, 6),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "  7 ,FALSE,  True,4 ",
        "7 false true 4",
        "7;no;yes;4;;",
        "7\t0\t1\t4",
        "7，off，on，4",
        '"7","false","true","4"',
        '"7,false,true,4"',
        "\n\n// mine\n7,false,true,4\n\n\x1a",
        "sep=;\nMy 2026 board\n7.0;false;true;4,0",
        "Size,Multiple hits,Visible,Ships\n7,false,true,4",
        "ships,visible,size,hits\n4,true,7,false",
        "Boats,Hits,Visible,Size\n4,false,true,7",
        "size visible multiple ships\n7 true false 4",
        "a,b,c,d\n7,false,true,4",
        "Battleship settings: mine\n7,false,true,4",
        "size=7, hits=false, visible=true, ships=4",
        "7\nfalse\ntrue\n4\n",
        "7,false,true,4\n7,false,true,4",
        "Grid Width and Height : 7\nMultiple Hits Allowed: no\n"
        "Computer Ships Visible: yes\nNo of Ships: 4",
        "[game]\nships = 4\nvisible = true\nmultiple_hits = false\nsize = 7",
        "setting,value\nsize,7\nmultiple hits,false\nvisible,true\nships,4",
    ],
)
def test_settings_as_people_save_them(text):
    assert parse_settings(text.encode()) == Settings(7, False, True, 4)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("# nothing\n", "holds no settings"),
        ("\n7,flase,true,4", "line 2: 'flase' is neither true nor false"),
        ("seven,false,true,four", "line 1: 'seven' is not a whole number"),
        ("7,false,4", "line 1: four values expected, three found"),
        ("7,false,true,4,9", "five found"),
        ("7,false,true,4\n\n8,false,true,4", "line 3 is a second line of settings"),
        ("51,false,true,4", "at most 50"),
        ("9" * 5000 + ",false,true,4", "at most 50"),
        ("2,false,true,5", "5 ships do not fit on a 2 by 2 grid"),
        ("size: 7\nsize: 8", "line 2 gives 'grid size' a second time"),
        ("size: 7\nships: 4\nvisible: no", "without 'multiple hits'"),
        ("ships,b,c,d\n4,false,true,7", "line 1: this header is unclear"),
        ("size,hits,hidden,ships\n7,false,true,4", "line 1: this header is unclear"),
        ("size: 7\ninvisible: true", "line 2: 'invisible: true' is not a setting"),
        ("size: 7\nsingle hit: true", "line 2: 'single hit: true' is not a setting"),
        ("{\\rtf1 7,false,true,4}", "rich text"),
        ("PK\x03\x04", "office document"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_settings_name_the_file_line_and_cause(text, reason):
    Path("mine.txt").write_text(text)
    with pytest.raises(BadInputError, match=f"^mine.txt: .*{reason}"):
        read_settings("mine.txt")


@pytest.mark.parametrize(
    "text",
    [
        "1\t5\t10\n7 7 7",
        "１，５，１０\n7、7、7",
        'Sets for 256,,\na,b,c\n"1","5","10",,\n,,\n7,7,7',
        "[1, 5, 10]\n(7; 7; 7)",
        "Set 1: 1, 5, 10\nSet 2: 7, 7, 7",
        "1.00,5E+00,1E+01\n7\u00a0,\u200b7,7",
    ],
)
def test_sets_as_people_save_them(text):
    assert parse_multiples(text.encode()) == [(1, 5, 10), (7, 7, 7)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "holds no sets"),
        ("l,5,10\n7,7,7", "line 1: 'l' is not a whole number"),
        ("2 four eight\n7,7,7", "line 1: 'four' is not a whole number"),
        ("two,four,eight\n7,7,7", "line 1: 'two' is not a whole number"),
        ("#N/A,5,10\n7,7,7", "line 1: '#N/A'"),
        ("#REF!,5,10\n7,7,7", "line 1: '#REF!'"),
        ("###,5,10\n7,7,7", "line 1: '###'"),
        ("1,5,10\nthe end", "line 2: 'the'"),
        ("1,5,10\n7,7", "line 2 has two numbers, not three"),
        ("1,5,-10", "line 1: numbers start at 1"),
        ("1,5,1.000", "'1.000' is not a whole number"),
        ("1;5,5", "'5,5' is not a whole number"),
        ('1,"5,500"', "'5,500' is not a whole number"),
        ("1,5,²", "is not a whole number"),
        ("1,5,1000001", "at most 1,000,000"),
        ("1,5,10\n" * 101, "line 101: a file holds at most 100 sets"),
        ("#" * 65537, "64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_sets_name_the_file_line_and_cause(text, reason):
    Path("mine.txt").write_text(text, "utf-8")
    with pytest.raises(BadInputError, match=f"^mine.txt: .*{reason}"):
        read_multiples("mine.txt")


words = st.sampled_from(
    [
        "5",
        "3",
        "50",
        "true",
        "no",
        ",",
        ",",
        ";",
        " ",
        "\n",
        "#",
        '"',
        ":",
        "size",
        "ships",
        "1e9",
        ".",
    ]
)
texts = st.lists(words | st.text(max_size=2), max_size=14).map("".join)
files = st.binary(max_size=40) | st.builds(str.encode, texts, st.sampled_from(ENCODINGS[:6]))


def value_or_refusal(parse, data):
    try:
        return parse(data), None
    except BadInputError as error:
        return None, str(error)


@settings(max_examples=600)
@given(files)
def test_fuzzed_files_give_a_value_within_the_limits_or_a_one_line_refusal(data):
    found, refusal = value_or_refusal(parse_settings, data)
    assert refusal.isprintable() if refusal else 1 <= found.ships <= found.size**2 <= 2500
    sets, refusal = value_or_refusal(parse_multiples, data)
    assert refusal.isprintable() if refusal else all(1 <= n <= 10**6 for s in sets for n in s)


def test_lookup_order(tmp_path):
    name = "gamesettings.txt"
    assert locate(name, None) == bundled(name)
    for folder in (tmp_path / "config", Path()):
        folder.mkdir(exist_ok=True)
        (folder / name).touch()
        assert locate(name, None).path == folder / name
    with pytest.raises(BadInputError, match=r"absent\.txt: cannot be read"):
        read_settings(locate(name, Path("absent.txt")).path)


def test_the_bundled_defaults():
    assert read_settings(bundled("gamesettings.txt").path) == Settings(5, True, False, 3)
    sets = read_multiples(bundled("multiples.txt").path)
    assert sets == [(2, 4, 8), (3, 9, 27), (4, 16, 64), (5, 25, 125), (6, 36, 216)]


def test_options_are_remembered_and_nonsense_reads_as_the_default(store):
    first, second = Options(store), Options(store)
    first.theme, second.volume = "light", 20
    store.write(Option("motion", '"warp"'), Option("window_width", "true"))
    store.write(Option("muted", "{"))
    later = Options(store)
    assert (later.theme, later.volume, later.motion, later.muted) == ("light", 20, "normal", False)


def test_a_set_among_unreadable_bytes_is_refused_and_not_skipped_as_a_title():
    with pytest.raises(BadInputError, match=r"line 1: .* is not a whole number"):
        parse_multiples("“2”,“4”,“8”\n3,9,27".encode("cp1252"))
