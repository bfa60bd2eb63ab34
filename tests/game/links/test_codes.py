import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInputError, battleship, twofiftysix
from game.battleship import Settings, charts
from game.catalog import mode_at
from game.checks import printable
from game.links.codes import code_of, find_links
from game.sessions.activities import FreePlay
from game.storage.records import parse_record
from game.work import finish
from tests.support.games import (
    RECORD_256,
    RECORD_CHART,
    RECORD_DUEL,
    RECORD_PUZZLE,
    RECORD_SONAR,
    read_code,
)

Tiles, Battle = twofiftysix.Setup, battleship.Setup
# A code opens the same game in every later release.
CODES = {
    "256-2.4.8-1000000-2-k7m2xx": lambda: twofiftysix.new_game(Tiles(target=10**6), "k7m2xx"),
    "256-27.3.9-128-1-_4b20c3a9": lambda: twofiftysix.new_game(
        Tiles("Player", (27, 3, 9), 128, 1), "K é"
    ),
    "stacks-128-2026-12-25": lambda: twofiftysix.new_game(
        Tiles(target=128, mode="stacks"), "2026-12-25"
    ),
    "stacks-64-_": lambda: twofiftysix.new_game(Tiles(target=64, mode="stacks"), ""),
    "charts-hard-k7m2": lambda: charts.new_game("hard", "k7m2"),
    "sonar-hard-8x4-s-k7m2": lambda: battleship.Game.start(
        Battle(Settings(8, False, False, 4), "sonar", "hard"), "k7m2"
    ),
    "sonar-easy-5x2-m-k7m2": lambda: battleship.Game.start(
        Battle(Settings(5, True, False, 2), "sonar", "easy"), "k7m2"
    ),
    "battle-easy-5x3-sv-k7m2": lambda: battleship.Game.start(
        Battle(Settings(5, False, True, 3), level="easy"), "k7m2"
    ),
    "battle-normal-50x2500-mv-k7m2xx": lambda: battleship.Game.start(
        Battle(Settings(50, True, True, 2500)), "k7m2xx"
    ),
}


@pytest.mark.parametrize("code", CODES)
def test_a_code_names_its_game_in_any_case_and_is_short(code):
    game = CODES[code]()
    assert finish(read_code(f"  {code.upper()}\n").deal()) == game
    assert (finish(code_of(game, None)), len(code) <= 32) == (code, True)


@pytest.mark.parametrize("code", ["stacks-1", "stacks-48", "charts-14"])
def test_a_numbered_puzzle(code):
    start = read_code(code)
    assert finish(code_of(finish(start.deal()), start.filed.puzzle)) == code


@given(st.text(max_size=200).map(printable))
def test_any_seed_survives_its_code(seed):
    code = FreePlay(mode_at("battleship/charts"), battleship.Level.EASY, seed).code
    assert read_code(code.upper()).seed == seed


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "a code begins with stacks or 256 or sonar or charts or battle"),
        ("chess-1", "not 'chess'"),
        ("stacks-0", "the puzzle's number: the puzzles run from 1 to 84"),
        ("stacks-r0-a", "the difficulty runs from 1 to 20"),
        ("charts-r21-a", "the difficulty runs from 1 to 20"),
        ("stacks-r7", "ends before its seed"),
        ("stacks-day-2026-02-30", "ends in a date"),
        ("charts-day-1999-12-31", "ends in a date"),
        ("charts-day-20270104", "ends in a date"),
        ("charts 85", "from 1 to 84"),
        ("charts-85", "from 1 to 84"),
        ("stacks-100-a", "the set-up '100': the target in Stacks is 64, 128 or 256"),
        ("charts-tough-a", "the level is easy or normal or hard, not 'tough'"),
        ("charts-hard", "ends before its seed"),
        ("charts-hard-k7 m2", "seed, 'k7 m2', is mistyped"),
        ("charts-hard-_ff", "is mistyped"),
        ("charts-hard-_00", "control or invisible"),
        ("charts-hard-" + "a" * 201, "at most 200"),
        ("sonar-14", "should look like normal-8x4-s"),
        ("sonar-easy-51x1-s-a", "at most 50"),
        ("battle-hard-5x3-m-a", "hard is for Sonar"),
        ("256-2.4-256-2-a", "three numbers"),
        ("256-2.4.8-256", "should look like"),
        ("See you at ten, 2026-12-25, it is well-known.", "there is no code in that"),
        ("Code: chrts-hard-k7m2.", "not 'chrts'"),
        ("A stacks-based one: `charts-tough-a`", "not 'tough'"),
        ("Try charts-hard-k7é2!", "seed, 'k7é2', is mistyped"),
        ("charts-hard-k7_m2", "is mistyped"),
        ("charts-hrad-stacks-1", "not 'hrad'"),
        ("stacks-64-", "ends before its seed"),
        ("stacks-1.5", "the set-up '1.5'"),
        ("haystacks-1", "not 'haystacks'"),
        ("stacks-1 or charts-2", "several codes.*stacks-1 or charts-2"),
        ("stacks-" * 2500, "set-up"),
        ("charts-1 " * 9999, "too long"),
        ("x" * 9999, "too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_code_says_which_part_is_wrong(code, cause):
    with pytest.raises(BadInputError, match=cause):
        read_code(code)


@pytest.mark.parametrize(
    "record",
    [
        RECORD_256,
        RECORD_256 | {"seed": None},
        RECORD_256 | {"mode": "stacks"},
        RECORD_SONAR,
        RECORD_PUZZLE | {"seed": "a"},
        RECORD_CHART | {"seed": "a"},
        RECORD_CHART | {"seed": "a", "level": "easy"},
        RECORD_DUEL | {"seed": "a"},
    ],
)
def test_no_code_names_a_game_that_its_seed_does_not_give(record):
    assert finish(code_of(parse_record(json.dumps(record)).history.states[0], None)) is None


WRAPPINGS = [
    "Code: {}", "Código: {}", "对局码：{}。", "试试{}这一局", "> > {}", "`{}`", "```\n{}\n```",
    "**{}**", "_{}_", "__{}__", "~~{}~~", "||{}||", "({})", "<{}>", "“{}”", "„{}“",
    "«{}»", "「{}」",
    "'{}'", "Try {}.", "{}...", "¿{}?", "{}, then rest", "{}'s hard", "{}🚢", "- {}\n- milk",
    "{} - good luck", "{}—it is hard", "{}--it is hard", "{}——很难", "Mine—{}",
    "I like stacks—{}", "Stacks-based—{}",
    "A stacks-based, 256-bit game: {}", "\u200e{}\u200f", "\ufeff{}\r\n",
    "https://example.org/charts-2/index.html#{}", "[{0}](https://example.org/#{0}).",
    "Split & Sink · Stacks · 2026-12-25\nSolved in 31 moves, 1:02.\nCode: {}\nBeat that!",
]  # fmt: skip
REWRITINGS = {
    **{f"dash {ord(dash):x}": lambda code, dash=dash: code.replace("-", dash) for dash in "‐‑–—−"},
    "one en dash": lambda code: "–".join(code.rsplit("-", 1)),
    "full width": lambda code: "".join(chr(ord(sign) + 0xFEE0) for sign in code),
    "invisible": "\u200b\u00ad".join,
    "wrapped": lambda code: "-\n> ".join(code.rsplit("-", 1)),
    "wrapped in a field": lambda code: code.replace("-", "- ", 1),
    "markdown": lambda code: code.replace("-", "\\-").replace("_", "\\_").replace(".", "\\."),
    "times": lambda code: code.replace("8x4", "8×4"),
    "encoded": lambda code: quote(f"https://example.org/#{code}", safe="").replace("-", "%2D"),
    "encoded twice": lambda code: quote(quote(f"https://example.org/#{code}")),
}
EVERY_KIND = [*CODES, "stacks-12", "charts-48"]


@pytest.mark.parametrize("wrapping", WRAPPINGS, ids=ascii)
def test_a_code_is_found_whatever_is_around_it(wrapping):
    assert [read_code(wrapping.format(code)).code for code in EVERY_KIND] == EVERY_KIND


@pytest.mark.parametrize("rewrite", REWRITINGS.values(), ids=REWRITINGS)
def test_a_code_is_found_however_a_program_rewrote_it(rewrite):
    assert [read_code(f"Here: {rewrite(code)} !").code for code in EVERY_KIND] == EVERY_KIND


@pytest.mark.parametrize("gap", [" ", "  ", "\u00a0", "\u3000", "\t", " - ", " – "], ids=ascii)
@pytest.mark.parametrize("wrapping", ["{}", " “{}”.\n", "https://example.org/#{}"], ids=ascii)
def test_a_code_by_itself_may_have_spaces_for_hyphens(gap, wrapping):
    codes = [*EVERY_KIND, "stacks-14", "charts-r7-k7m2", "stacks-day-2027-01-04", "squall-k7m2"]
    typed = [wrapping.format(code.title().replace("-", gap)) for code in codes]
    assert [read_code(text).code for text in typed] == codes


@pytest.mark.parametrize(
    ("text", "code"),
    [("charts-hard k7m2", "charts-hard-k7m2"), ("stacks 256 a-b", "stacks-256-a-b")],
)
def test_spaces_and_hyphens_may_be_mixed(text, code):
    assert read_code(text).code == code


@pytest.mark.parametrize(
    "text",
    [
        "She stacks 14 crates",
        "stacks 14 is hard",
        "Charts easy to solve",
        "Squall was fun",
        "stacks",
    ],
)
def test_prose_is_not_a_code(text):
    with pytest.raises(BadInputError, match="there is no code in that"):
        read_code(text)


def test_several_codes_come_once_each_in_order_and_a_seed_hides_none():
    text = "charts-2,stacks-1 and CHARTS-2; sonar-14, charts-easy-stacks-3"
    found = [activity.code for activity in find_links(text)]
    assert found == ["charts-2", "stacks-1", "charts-easy-stacks-3"]


@given(st.lists(st.sampled_from([*"-–—_ \n.,%#1a", "stacks-", "256-", "64", "charts-easy"])))
def test_any_text_gives_codes_that_read_back_or_a_refusal(pieces):
    found = []
    with suppress(BadInputError):
        found = find_links("".join(pieces))
    assert [read_code(link.code) for link in found] == [link.activity for link in found]
