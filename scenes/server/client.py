"""The other end: how the desktop and the terminal ask a server, and why it may not answer."""

import ssl
from asyncio import IncompleteReadError
from functools import cache
from urllib.parse import urlsplit

import aiohttp
import truststore

from game.language import _

_LARGEST_ANSWER = 4 << 20
_PATIENCE = aiohttp.ClientTimeout(60, connect=5, sock_read=15)


@cache
def tls() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


async def post(url: str, text: str) -> tuple[int, str]:
    """The status and the body; or 0, and why there was none if that is known."""
    try:
        async with (
            aiohttp.ClientSession(timeout=_PATIENCE) as session,
            # A redirect would take the key to a server that the player never chose.
            session.post(url, data=text, ssl=tls(), allow_redirects=False) as answer,
        ):
            try:
                await answer.content.readexactly(_LARGEST_ANSWER)
            except IncompleteReadError as whole:
                return answer.status, whole.partial.decode(errors="replace")
            return answer.status, ""
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return 0, problem_of(error, urlsplit(url).netloc)


def problem_of(error: Exception, place: str) -> str:
    """Empty when it is only that nothing answers."""
    match error:
        case aiohttp.ClientConnectorCertificateError(certificate_error=refusal):
            cause = getattr(refusal, "verify_message", refusal)
            return _(
                "The certificate of {address} cannot be trusted ({cause}).",
                address=place,
                cause=str(cause).rstrip("."),
            )
        case aiohttp.ClientSSLError():
            return _(
                "{address} does not speak HTTPS. Its address may begin with http://.", address=place
            )
        case aiohttp.ClientConnectorDNSError():
            return _(
                "The name {address} was not found. Check it, and your connection.", address=place
            )
        # A proxy answers with 500 or more while the server behind it is down.
        case aiohttp.WSServerHandshakeError(status=status) if status < 500:
            return _(
                "{address} answers, but has no rooms at that address (HTTP {status}).",
                address=place,
                status=status,
            )
    return ""
