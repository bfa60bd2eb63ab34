import errno
import io
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from game import battleship, twofiftysix
from game.battleship import charts
from game.battleship.fleet import Shipyard
from game.storage.records import parse_record
from main import main
from tests.support.games import after, best_moves
from tests.support.program import MAIN, run


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers).encode()


def test_256_asks_again_after_wrong_answers_and_plays_to_the_outcome_file():
    game = twofiftysix.new_game(twofiftysix.Setup("Zoë", (4, 16, 64), 128), "s")
    moves = list(best_moves(game))
    typed = lines("Z", "Zoë", 33, 128, 9, 3, "jump", "mr", "help", *(m.label for m in moves))
    status, output, errors = run("--seed", "s", "256", "--text", typed=typed)
    assert (status, errors) == (0, "")
    for complaint in (
        "3 to 10 characters;",
        "must be above 32",
        "from 1 to 5",
        "not a move",
        "holds no",
    ):
        assert complaint in output
    assert Path("outcome.txt").read_bytes() == lines(after(game, moves).outcome)


def test_battleship_places_by_name_and_cell_and_fires_as_typed():
    Path("gamesettings.txt").write_text("3,false,true,2")
    setup = battleship.Setup(battleship.Settings(3, False, True, 2), "sonar", "easy")
    targets = [ship.cell for ship in battleship.Game.start(setup, "s").computer.fleet]
    typed = lines("Quit", "0,0", "Ox", "Heron", "0,0", "3,3", "(2, 2)", "a", targets[0], *targets)
    status, output, _ = run(
        "battleship", "--text", "--mode=sonar", "--level=easy", "--seed=s", typed=typed
    )
    assert status == 0
    for expected in (
        "Quit is already at 0,0",
        "0 to 2",
        "  0 1 2",
        "0 O ~ ~",
        "You shot a wreck",
        "(ping ",
    ):
        assert expected in output
    assert Path("gameoutcome.txt").read_text().startswith("Player wins. Final Score Player (20)")


def test_quit_continue_undo_and_redo():
    flags = ("256", "--text", "--name", "Ada", "--target", "64", "--set", "2,2,2")
    assert run(*flags, typed=lines("sl", "ml", "sr", "undo", "quit", "sl"))[0] == 0
    _, output, _ = run("--text", "--continue", typed=lines("redo", "redo", "hint"))
    assert (
        output.index("Game total: 4")
        < output.index("Right: [4 _ _]")
        < output.index("no move to redo")
    )
    assert not Path("outcome.txt").exists()


def test_the_daily_puzzle_shows_its_deal_and_is_resumed():
    run("--daily", "--text", typed=lines("Ada", "sl"))
    _, output, _ = run("--daily", "--text")
    assert "Next:" in output
    assert "Left:  [_" not in output


def test_it_never_imports_pygame():
    _, _, imports = run("--text", typed=lines(2), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "scenes.terminal" in imports
    assert "pygame" not in imports


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_terminal_that_is_not_utf8(encoding):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    status, _, errors = run(
        "256", "--text", "--name", "李小龍", "--set", "64,64,64", typed=b"\x81\xff\n64\n", env=env
    )
    assert (status, errors) == (0, "")
    assert Path("outcome.txt").read_text("utf-8").startswith("李小龍 has won")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_exits_130_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*MAIN, "256", "--text", "--set", "2,4,8"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as program:
        program.stdout.read(4)
        program.send_signal(signal.SIGINT)
        assert (program.wait(), program.stderr.read()) == (130, b"")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_piped_name_is_read_as_utf8_or_else_in_the_systems_code_page(encoding):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run("256", "--text", "--set", "64,64,64", typed="Zoëy\n64\n".encode(encoding), env=env)
    assert Path("outcome.txt").read_text("utf-8").startswith("Zoëy has won")


def test_a_deal_is_printed_as_json_that_any_encoding_carries():
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    _, output, _ = run("deal", "--name", "Zoëy", "--seed", "日本", env=env)
    game = parse_record(output.encode("ascii")).history.state
    assert (game.setup.player, game.seed) == ("Zoëy", "日本")


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        (errno.ENOSPC, "split-and-sink: the output cannot be written (why)\n"),
        (errno.EPIPE, ""),
        (errno.EINVAL, ""),
    ],
)
@pytest.mark.parametrize("command", ["odds", "--help", "--text"])
def test_a_full_disk_gets_one_line_and_a_closed_pipe_none(
    monkeypatch, capsys, code, complaint, command
):
    class Failing(io.StringIO):
        def flush(self):
            if self.getvalue():
                raise OSError(code, "why")

    monkeypatch.setattr("sys.stdout", Failing())
    assert main([command, "--data-dir", "data"]) == 1
    assert (capsys.readouterr().err, list(Path().rglob("crash*"))) == (complaint, [])


def test_quitting_when_nothing_could_be_saved_says_so():
    Path("data").touch()
    _, output, _ = run("--puzzle", "1", "--text", typed=lines("sl", "quit"))
    assert ("was not kept" in output, "--continue" in output) == (True, False)


@pytest.mark.parametrize("can_save", [False, True])
def test_a_win_that_could_not_be_saved_says_so_last(can_save):
    if not can_save:
        Path("data").touch()
    _, output, _ = run("--code", "charts-1", "--text", typed=lines("2,0"))
    assert "The chart is solved." in output
    assert ("was not kept" in output.splitlines()[-1]) is not can_save


@pytest.mark.parametrize("name", ["Jo", "小明"])
def test_two_players_may_have_short_names(name):
    arguments = ("battleship", "--text", "--two-players", "--random-fleet")
    _, output, _ = run(*arguments, typed=lines("x" * 17, name, "B", "quit"))
    assert (output.count("1 to 16 characters; this"), "--continue" in output) == (1, True)


def test_a_numbered_puzzle_gives_its_lesson_its_code_and_its_stars():
    _, output, _ = run(
        "--puzzle", "1", "--text", typed=lines("code", "sl", "sr", "sr", "ml", "mr", "mr")
    )
    for expected in (
        "Puzzle 1. Reach 16. Par is 6 moves. Park small",
        "stacks-1\n",
        "Stars: 3 of 3",
    ):
        assert expected in output.replace("\r", "")
    assert not Path("outcome.txt").exists()


def test_a_chart_is_marked_hinted_resumed_and_solved():
    game = charts.new_game("easy", "s")
    ships = game.chart.grid.cells_in(game.fleet)
    typed = lines("jump", "9,9", f"ship {game.chart.pings[0].cell}", f"WATER {ships[0]}")
    typed += lines("hint", "hint", "hint")
    _, output, _ = run("--mode", "charts", "--level", "easy", "--seed", "s", "--text", typed=typed)
    for expected in ("0 to 5", "ping", f"{ships[0]}.", "Ships: 0 of 4"):
        assert expected in output
    status, output, _ = run("battleship", "--text", "--continue", typed=lines(*ships))
    assert (status, "The chart is solved." in output, list(Path().glob("*.txt"))) == (0, True, [])


def match(hidden, seed, *moves):
    Path("gamesettings.txt").write_text("4,true,true,2")
    names = ("Ada", "ada", "Ben")
    fleets = ("Otter", "0,0", "Tern", "0,0", hidden, "Heron", "1,1", "Orca", hidden)
    flags = ("battleship", "--text", "--two-players", "--seed", seed)
    status, output, _ = run(*flags, typed=lines(*names, *fleets, *moves))
    assert status == 0
    return output


def test_two_players_text_gives_away_no_ship_and_no_hull():
    setup = battleship.Setup(battleship.Settings(4, ships=2))
    hulls = {seed: Shipyard(setup, seed).hulls for seed in map(str, range(9))}
    sturdy = list({first: seed for seed, (first, _) in hulls.items() if first > 1}.values())[:2]
    moves = ("1,1", "0,0", "hint", "undo", "export", "code", "help", "2,0", "2,0")
    played = [
        match(hidden, seed, *moves) for hidden, seed in zip(("3,3", "2,3"), sturdy, strict=True)
    ]
    assert played[0] == played[1]
    for expected in (
        "different names",
        "Otter is already at 0,0",
        "Ben hit a ship at 0,0.",
        "waits for the end",
    ):
        assert expected in played[0]
    assert " O" not in run("--text", "--continue")[1]


def test_two_players_review_and_play_a_rematch_that_the_other_starts():
    Path("gamesettings.txt").write_text("1,false,false,1")
    typed = lines("Ada", "Ben", "0,0", "review 1", "review 2", "rematch", "0,0", "")
    status, output, _ = run(
        "--two-players", "--mode", "sonar", "--text", "--random-fleet", typed=typed
    )
    assert "Round 1: Ada destroyed Otter at 0,0. Its chance was 100%" in output
    assert (
        output.index("Ada (1) – Ben (0)")
        < output.index("Ben, fire at")
        < output.index("Ben (1) – Ada (1)")
    )
    assert (status, Path("gameoutcome.txt").exists()) == (0, False)


def at_a_terminal(*arguments, typed, env):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal", exc_type=ImportError)
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    os.write(ours, typed)
    with subprocess.Popen(
        [*MAIN, *arguments, "--data-dir", "data"], env=os.environ | env, **streams
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how a terminal says that the program has gone
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


def test_at_a_terminal_the_systems_language_is_spoken():
    assert "Rätsel 1" in at_a_terminal(
        "--puzzle", "1", "--text", typed=b"quit\n", env={"LANGUAGE": "de", "PYTHONUTF8": "1"}
    )


def test_at_a_terminal_each_placing_is_wiped_before_the_other_player_looks():
    Path("gamesettings.txt").write_text("3,false,false,1")
    typed = lines("Ada", "Ben", "", "Otter", "0,0", "", "Heron", "1,1", "", "quit")
    _, first, second, battle = at_a_terminal("--two-players", "--text", typed=typed, env={}).split(
        "\033[3J"
    )
    assert ["Cell for Otter" in first, "Cell for Heron" in second, "Ada, fire at" in battle] == [
        True
    ] * 3
    assert ("Otter" in second + battle, "Heron" in battle) == (False, False)
