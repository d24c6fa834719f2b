"""Runs a chat's one-off jobs during a delivery."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from telegram import Message

from host import clock
from host.party.notifications import ReportBrowser, SendReminder
from host.store.surfaces import BOARD, Surface
from host.telegram.addresses import Place
from host.telegram.client import TRANSIENT, CallFailure
from host.telegram.markup import MAX_TEXT
from host.telegram.outbound.album import album_document
from host.telegram.outbound.chat_writer import ChatWriter
from host.telegram.outbound.jobs import (
    CatchUp,
    DeleteMessage,
    DrawLast,
    Job,
    OpenQuestion,
    React,
    Repost,
    SendAlbum,
    SendFile,
    SendQuestion,
    SendText,
    StripButtons,
    outbox_items,
    read_job,
    write_job,
)
from host.telegram.outbound.message_sync import MessageSync, load_party
from host.telegram.outbound.notifications import browser_report, reminder_text
from host.telegram.outbound.rate_limit import Urgency
from host.telegram.outbound.rendering import render_board
from host.telegram.services import BotServices

MOST_WAITING_TEXTS = 60
"""In a group. More than one for each player is a flood, and is dropped."""
_REACTION_SECONDS = 3
"""A reaction that would wait longer is dropped."""


class JobQueue:
    def __init__(
        self,
        services: BotServices,
        writer: ChatWriter,
        rows: Sequence[Surface],
        syncs: Sequence[MessageSync],
    ) -> None:
        """Jobs that need no call are done at once."""
        self.done: list[str] = []
        self.changed: list[Surface] = []
        self._services, self._writer = services, writer
        self._waiting: list[tuple[Surface, Job]] = []
        boards = (sync.surface for sync in syncs if sync.surface.slot == BOARD)
        self._threads = {board.party_id: board.thread for board in boards}
        jobs = [(row, read_job(row.delivery)) for row in rows]
        tracked = {message for sync in syncs for message in sync.shown.messages}
        tracked |= {job.message for _, job in jobs if isinstance(job, OpenQuestion | DrawLast)}
        texts: set[tuple[int, str]] = set()
        for row, job in jobs:
            needs_call = not isinstance(job, Repost | CatchUp)
            match job:
                case Repost():
                    for sync in syncs:
                        if sync.surface.party_id == job.party_id:
                            sync.ask_repost(job)
                case CatchUp():
                    for sync in syncs:
                        sync.catch_up()
                case StripButtons() | DeleteMessage():
                    needs_call = job.message not in tracked
                case SendText() if writer.rate_limit.is_group:
                    said = (row.thread, job.html)
                    needs_call = said not in texts and len(texts) < MOST_WAITING_TEXTS
                    texts.add(said)
            if job is not None and needs_call:
                self._waiting.append((row, job))
            else:
                self.done.append(row.id)

    async def send_answer(self) -> None:
        """Send the oldest text, question or file."""
        for row, job in self._waiting:
            if not isinstance(
                job, SendText | SendQuestion | SendFile | SendAlbum | SendReminder | ReportBrowser
            ):
                continue
            if isinstance(job, SendQuestion) and not await self._is_open(row, job):
                self.done.append(row.id)
            elif row.id not in self.done and self._writer.allows(Urgency.ANSWER):
                if isinstance(job, SendText):
                    await self._send_text(row, job)
                elif isinstance(job, SendQuestion):
                    await self._send_question(row, job)
                elif isinstance(job, SendFile):
                    await self._send_file(row, job)
                elif isinstance(job, SendAlbum):
                    await self._send_album(row, job)
                else:
                    await self._notify(row, job)

    async def tidy(self) -> None:
        """Bring up to date one message that no surface follows."""
        writer = self._writer
        for row, job in self._waiting:
            match job:
                case DrawLast() if writer.allows(Urgency.MOVE):
                    await self._draw_last(row, job)
                case OpenQuestion() if await self._is_open(row, job):
                    pass
                case OpenQuestion() | StripButtons() if writer.allows(Urgency.COSMETIC):
                    self._finish(row, await writer.strip_buttons(job.message))
                case DeleteMessage() if writer.allows(Urgency.COSMETIC):
                    self._finish(row, await writer.delete(job.message))

    async def react(self) -> None:
        now, limit = clock.now(), self._writer.rate_limit
        for row, job in self._waiting:
            if not isinstance(job, React):
                continue
            if limit.ready_at(Urgency.REACTION, now) > now + _REACTION_SECONDS / limit.pace:
                self.done.append(row.id)
            elif self._writer.allows(Urgency.REACTION):
                await self._writer.react(job.message)
                self.done.append(row.id)

    async def _is_open(self, row: Surface, question: SendQuestion | OpenQuestion) -> bool:
        party = await load_party(self._services, row)
        return party is not None and party.is_asking(question.code)

    async def _send_text(self, row: Surface, job: SendText) -> None:
        others = self._to_merge(row, job)
        html = "\n\n".join([job.html, *others.values()])
        result = await self._writer.post(row.thread, html, job.keys, job.answers)
        if self._finish(row, result):
            self.done += others

    def _to_merge(self, first: Surface, job: SendText) -> dict[str, str]:
        """Later texts that share this one's message, when a group is short of calls for them."""
        later = {
            row.id: other.html
            for row, other in self._waiting
            if isinstance(other, SendText) and not other.keys
            if row.thread == first.thread and row is not first
        }
        limit = self._writer.rate_limit
        if job.keys or not limit.is_group or len(later) < limit.answers_left(clock.now()):
            return {}
        merged, length = {}, len(job.html)
        for row_id, html in later.items():
            if (length := length + len(html) + 2) <= MAX_TEXT:
                merged[row_id] = html
        return merged

    async def _notify(self, row: Surface, job: SendReminder | ReportBrowser) -> None:
        text, party = None, await load_party(self._services, row)
        if party is not None and isinstance(job, SendReminder):
            text = reminder_text(job, party)
        elif party is not None and isinstance(job, ReportBrowser):
            text = browser_report(job, party, Place(self._writer.chat).channel)
        if text is None:
            self.done.append(row.id)
            return
        # The party knows its chat, but only its board knows the topic.
        row = replace(row, thread=self._threads.get(row.party_id, 0))
        self._finish(row, await self._writer.post(row.thread, text.html, text.keys))

    async def _send_question(self, row: Surface, job: SendQuestion) -> None:
        result = await self._writer.post(row.thread, job.html, job.keys, job.answers)
        if isinstance(result, CallFailure):
            self._finish(row, result)
            return
        self._services.recent.saw(Place(self._writer.chat, row.thread), result.id)
        self._services.recent.track(self._writer.chat, result.id)
        sent = OpenQuestion(result.id, job.code)
        self.changed.append(replace(row, delivery=write_job(sent)))

    async def _send_file(self, row: Surface, job: SendFile) -> None:
        result = await self._writer.send_file(row.thread, job.filename, job.content)
        if result is CallFailure.FORBIDDEN and job.otherwise:
            items = outbox_items(
                Place(*job.otherwise), [replace(job, otherwise=None)], row.party_id
            )
            receipt = row.id
            if job.filename.endswith(".ics"):
                # Every guest asks for the same file, and the group needs it once.
                receipt = f"{items[0].channel}:{sha256(job.content).hexdigest()}"
            await self._services.outbox.post(items, receipt)
        self._finish(row, result)

    async def _send_album(self, row: Surface, job: SendAlbum) -> None:
        if file := await album_document(self._services.albums, job.token, job.language):
            self._finish(row, await self._writer.send_file(row.thread, file.filename, file.content))
        else:
            self.done.append(row.id)

    async def _draw_last(self, row: Surface, job: DrawLast) -> None:
        if (party := await load_party(self._services, row)) is None:
            result = await self._writer.strip_buttons(job.message)
        else:
            board = render_board(party, job.viewer, self._services.client)
            result = await self._writer.edit(job.message, board.html, board.keys)
        self._finish(row, result)

    def _finish(self, row: Surface, result: Message | bool | CallFailure) -> bool:
        """Drop the job, unless its call is worth another try."""
        if isinstance(result, Message):
            self._services.recent.saw(Place(self._writer.chat, row.thread), result.id)
        is_done = result not in TRANSIENT or self._writer.keeps_failing
        if is_done:
            self.done.append(row.id)
        return is_done
