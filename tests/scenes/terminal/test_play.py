import os
import signal
import subprocess
from pathlib import Path

import pytest

from game import battleship, twofiftysix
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
