"""Just enough HTTP/1.1. A general server would cost more than the bot that a benchmark measures."""

import asyncio
import json
from dataclasses import dataclass
from email.parser import BytesParser
from email.policy import HTTP
from urllib.parse import parse_qsl

from tests.support.botapi.model import File, Json


@dataclass(frozen=True, slots=True)
class Packet:
    """A request or a response."""

    start_line: list[str]
    headers: dict[str, str]
    body: bytes

    def params(self) -> Json:
        """Every value is text, as in a form, or a File."""
        content_type = self.headers.get("content-type", "")
        if not self.body:
            return {}
        if content_type.startswith("multipart/form-data"):
            return _read_multipart(content_type, self.body)
        if content_type.startswith("application/json"):
            return {
                name: value if isinstance(value, str) else json.dumps(value)
                for name, value in json.loads(self.body).items()
                if value is not None
            }
        return dict(parse_qsl(self.body.decode(), keep_blank_values=True))


async def read_packet(reader: asyncio.StreamReader) -> Packet:
    first, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode("latin-1").split("\r\n")
    fields = (line.partition(":") for line in lines)
    headers = {name.lower(): value.strip() for name, _, value in fields}
    body = await reader.readexactly(int(headers.get("content-length", 0)))
    if headers.get("transfer-encoding") == "chunked":
        while size := int(await reader.readline(), 16):
            body += (await reader.readexactly(size + 2))[:-2]
        await reader.readline()
    return Packet(first.split(" "), headers, body)


def packet(start_line: str, body: bytes, *headers: str) -> bytes:
    lines = [start_line, "Content-Type: application/json", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*lines, "", ""]).encode() + body


def _read_multipart(content_type: str, body: bytes) -> Json:
    form = BytesParser(policy=HTTP).parsebytes(
        f"Content-Type: {content_type}\r\n\r\n".encode() + body
    )
    params: Json = {}
    for part in form.iter_parts():
        name = str(part.get_param("name", header="content-disposition"))
        content = part.get_payload(decode=True)
        assert isinstance(content, bytes)
        filename = part.get_filename()
        params[name] = content.decode() if filename is None else File(filename, content)
    return params
