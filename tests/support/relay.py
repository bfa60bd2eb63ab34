"""The least that a server of rooms could do: pass each message to the room's other socket."""

import asyncio
from collections import defaultdict

from aiohttp import web

ROOMS = defaultdict(list)


async def relay(request):
    socket, room = web.WebSocketResponse(compress=False), ROOMS[request.match_info["room"]]
    room.append(socket)
    await socket.prepare(request)
    async for message in socket:
        for other in room:
            if other is not socket:
                await other.send_str(message.data)
    return socket


async def main():
    app = web.Application()
    app.router.add_get("/rooms/{room}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
