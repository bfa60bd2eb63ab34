"""The server under load over loopback, beside a bare aiohttp relay. Each load has a fixed size."""

import asyncio
import gc
import json
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from random import Random
from statistics import median

import aiohttp
import pytest

from config.limits import LIMIT_FLAGS
from game.rooms.protocol import PROTOCOL, new_room, new_token
from game.squall.puzzles import answer
from tests.game.rooms.playing import run_in
from tests.support.games import ROOT
from tests.support.measuring import p99, resident_megabytes
from tests.support.server import SONAR, SQUALL, running_server

resource = pytest.importorskip("resource")

GAME = SONAR | {"ships": 4}
FLEET = ["0,0", "7,0", "0,7", "7,7"]
# Every shot misses, so a game lasts, and each adds a ping to every later state.
WATER = Random(0).sample(sorted({f"{x},{y}" for x in range(8) for y in range(8)} - {*FLEET}), 60)
SCRIPT = [WATER[at // 2 % len(WATER)] for at in range(2000)]
LONGEST_SECONDS = 900
DUELS = int(os.getenv("DUELS", "1000"))
"""A smaller number gives a quick trial."""


@pytest.fixture
def server(tmp_path):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    no_limits = [f"{flag}=100000" for flag in LIMIT_FLAGS.values()]
    gc.disable()  # the load's own pauses would count against the server
    with running_server(tmp_path / "rooms", *no_limits) as running:
        yield running
    gc.enable()


@asynccontextmanager
async def load():
    connector = aiohttp.TCPConnector(limit=0)
    async with asyncio.timeout(LONGEST_SECONDS), aiohttp.ClientSession(connector=connector) as web:
        yield web


class Pair:
    """The two players of one duel."""

    def __init__(self, web, address):
        self.web, self.url = web, f"{address}rooms/{new_room()}"
        self.tokens, self.sockets = [new_token(), new_token()], []
        self.moves = []
        """The longest line that either has been told of."""

    async def connect(self):
        for socket in self.sockets:
            await socket.close()
        self.sockets = []
        for _token in self.tokens:
            self.sockets.append(await self.web.ws_connect(self.url))
        return self

    async def state(self, seat, until=lambda state: True):
        while True:
            frame = await self.sockets[seat].receive()
            if frame.type is not aiohttp.WSMsgType.TEXT:
                raise ConnectionResetError
            state = json.loads(frame.data)
            assert state["type"] == "state", state
            self.moves = max(self.moves, state["moves"], key=len)
            if until(state):
                return state

    async def enter(self, first_word="join"):
        """The moves that the server has."""
        await self.connect()
        for seat, kind in enumerate((first_word, "join")):
            arrival = {"type": kind, "protocol": PROTOCOL, "name": "Ada", "game": GAME}
            await self.sockets[seat].send_json(arrival | {"token": self.tokens[seat]})
            state = await self.state(seat)
        return state["moves"]

    async def begin(self):
        await self.enter("open")
        for socket in self.sockets:
            await socket.send_json({"type": "place", "ships": FLEET})
        for seat in (0, 1):
            await self.state(seat, lambda state: state["phase"] == "playing")
        return self

    async def send(self, at):
        await self.sockets[at % 2].send_json({"type": "move", "at": at, "move": SCRIPT[at]})

    async def fire(self, at):
        """The milliseconds until the opponent has it."""
        sent = time.perf_counter()
        await self.send(at)
        await self.state(1 - at % 2, lambda state: state["at"] > at)
        return 1000 * (time.perf_counter() - sent)

    async def relay(self, at):
        await self.send(at)
        await self.sockets[1 - at % 2].receive_json()

    async def come_back(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                return await self.enter()
            await asyncio.sleep(0.25)


def bench_a_thousand_duels(server, report):
    duels, shots, pause = DUELS, 60, 2

    async def play(pair, start):
        delays = []
        for at in range(shots):
            await asyncio.sleep(start + at * pause - time.monotonic())
            delays.append(await pair.fire(at))
        return delays

    async def measure():
        async with load() as web:
            pairs = [await Pair(web, server.address).begin() for _duel in range(duels)]
            now, random = time.monotonic(), Random(0)
            played = await asyncio.gather(*(play(p, now + random.uniform(0, pause)) for p in pairs))
            delays = [delay for each in played for delay in each]
            report(f"{duels:,} duels: move to opponent, median", median(delays), "ms")
            report(f"{duels:,} duels: move to opponent, p99", p99(delays), "ms", 50)
            report(f"{duels:,} duels: move to opponent, slowest", max(delays), "ms")
            report(f"{duels:,} duels: memory", resident_megabytes(server.process.pid), "MB", 300)
            server.restart()
            returned = time.monotonic()
            kept = await asyncio.gather(*(pair.come_back() for pair in pairs))
            report(f"{duels:,} duels: all back after a kill", time.monotonic() - returned, "s", 5)
            report(f"{duels:,} duels: moves lost", duels * shots - sum(map(len, kept)), "moves", 0)

    asyncio.run(measure())


def bench_flat_out(server, report):
    duels, shots = DUELS // 5, 60

    async def moves_a_second(address, prepare, move):
        async def play(pair):
            for at in range(shots):
                await move(pair, at)

        async with load() as web:
            pairs = [await prepare(Pair(web, address)) for _duel in range(duels)]
            start = time.perf_counter()
            await asyncio.gather(*map(play, pairs))
            return duels * shots / (time.perf_counter() - start)

    command = [sys.executable, "-m", "tests.support.relay"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as relay:
        try:
            relay_address = relay.stdout.readline().strip()
            rounds = [
                (
                    asyncio.run(moves_a_second(server.address, Pair.begin, Pair.fire)),
                    asyncio.run(moves_a_second(relay_address, Pair.connect, Pair.relay)),
                )
                for _round in range(3)
            ]
        finally:
            relay.kill()
    ours, bare = map(median, zip(*rounds, strict=True))
    report("Flat out: the server", ours, "moves/s")
    report("Flat out: a bare relay", bare, "moves/s")
    report("Flat out: the relay's moves for each of the server's", bare / ours, "×", 4)


def bench_a_restart_under_races(server, report):
    races, solved = DUELS // 50, 5
    rooms = [server.room(SQUALL, [f"Racer {n}" for n in range(8)]) for _race in range(races)]
    for racers in rooms:
        racers[0].act("start")
    for racers in rooms:
        first, *others = map(server.again, racers)  # a socket that is not read is soon closed
        first.until(starts_in_ms=0)
        for _puzzle in range(solved):
            for move in answer(run_in(first.state).puzzle):
                first.move(move)
        for racer in others:
            for at, move in enumerate(first.state["moves"]):
                racer.send("move", at=at, move=move.partition(" ")[2])
            racer.until(at=first.state["at"])
    everyone = [racer for racers in rooms for racer in racers]
    before = server.again(everyone[-1]).state["left_ms"]
    server.restart()
    *_earlier, returned = map(server.again, everyone)
    lost = max(0, before - returned.state["left_ms"])
    report(f"A restart under {races} races of 8: time lost by the last one back", lost, "ms", 100)


def bench_a_hundred_kills(server, report):
    duels, kills, random = 20, 100, Random(0)

    async def play(pair):
        with suppress(aiohttp.ClientError, ConnectionError):
            while True:
                await pair.fire(len(pair.moves))
                await asyncio.sleep(random.uniform(0, 0.03))

    async def measure():
        lost = wrong = 0
        async with load() as web:
            pairs = [await Pair(web, server.address).begin() for _duel in range(duels)]
            for _kill in range(kills):
                playing = asyncio.gather(*map(play, pairs))
                await asyncio.sleep(random.uniform(0.02, 0.2))
                server.kill()
                await playing
                server.start()
                for pair in pairs:
                    confirmed, kept = len(pair.moves), await pair.come_back()
                    lost += max(0, confirmed - len(kept))
                    wrong += kept != SCRIPT[: len(kept)] or len(kept) > confirmed + 1
                    pair.moves = kept
        report("100 kills: moves made", sum(len(pair.moves) for pair in pairs), "moves")
        report("100 kills: confirmed moves lost", lost, "moves", 0)
        report("100 kills: duels with a move doubled", wrong, "duels", 0)

    asyncio.run(measure())
