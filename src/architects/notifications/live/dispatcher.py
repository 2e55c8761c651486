"""Empties the outbox: leases what is due, hands it to a sender, and retries with back-off."""

import asyncio
import logging
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from architects.notifications import metrics
from architects.notifications.live.service import NotificationService
from architects.notifications.model.push_services import KNOWN, service_of
from architects.notifications.sql import messages, outbox, subscriptions
from architects.notifications.sql.messages import ChatMessage, Later, PushMessage
from architects.notifications.sql.outbox import CHAT, Notification
from architects.server.errors import Damaged, logging_errors
from architects.server.limits import HOUR

if TYPE_CHECKING:
    from sqlalchemy import Connection

log = logging.getLogger(__name__)

AT_ONCE = 16  # Requests in flight to one push service. The chat gets one, which keeps its posts in order.
FIRST_RETRY_SECONDS = 5
_RACE_SECONDS = 0.2


class Answer(NamedTuple):
    # "gone": the subscription has ended. "refused": this message will never be taken. "failed": try again.
    outcome: Literal["sent", "gone", "refused", "failed"]
    reason: str = ""  # For the log, so it must hold no address.
    retry_after: float = 0


class Dispatcher:
    """Each service has its own share of requests, so one that is slow or silent holds up no other.

    The process that adds a row sends it at once. The others look every `outbox_seconds`, in case it died.
    """

    def __init__(
        self,
        service: NotificationService,
        push: Callable[[PushMessage], Awaitable[Answer]],
        post: Callable[[ChatMessage], Awaitable[Answer]] | None,
    ) -> None:
        context = service.context
        self._database, self._clock, self._limits = context.database, context.clock, context.limits
        self._sender = messages.Sender(context.channels.process, context.limits.process_seconds)
        self._service, self._push, self._post = service, push, post
        self._shares = dict.fromkeys((*KNOWN, *service.named_services), AT_ONCE) | ({CHAT: 1} if post else {})
        self._in_flight: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timer: asyncio.Handle | None = None
        self._is_claiming = self._is_wanted = self._is_stopped = False

    def wake(self) -> None:
        self._is_wanted = True
        if not (self._is_claiming or self._is_stopped):
            self._is_claiming = True
            self._spawn(self._claim_while_wanted())

    async def stop(self) -> None:
        """What is in flight stays leased, and is sent again when the lease ends."""
        self._is_stopped = True
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _claim_while_wanted(self) -> None:
        while self._is_wanted:
            self._is_wanted, pause = False, float(self._limits.outbox_seconds)
            with logging_errors("outbox not read"):
                pause = min(pause, await self._claim())
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.call_later(pause, self.wake)
        self._is_claiming = False

    async def _claim(self) -> float:
        """Start sending what is due. Returns the seconds until more is."""
        due, now = await self._database.read(outbox.next_due), self._clock.now()
        due = {name: at for name, at in due.items() if name in self._shares}
        metrics.OVERDUE_SECONDS.set(max(0, now - min(due.values(), default=now)))
        free = {name: count for name in due if (count := self._shares[name] - self._in_flight[name])}
        if wanted := {name: count for name, count in free.items() if due[name] <= now}:
            until = now + self._limits.outbox_seconds
            for notification in await self._database.run(partial(outbox.claim, wanted, now, until)):
                self._in_flight[notification.service] += 1
                self._spawn(self._deliver(notification))
        return max(_RACE_SECONDS, min((due[name] - now for name in free), default=HOUR))

    async def _deliver(self, notification: Notification) -> None:
        with logging_errors("notification failed"):  # Its lease then runs out, and it is tried again.
            await self._database.run(await self._attempt(notification))
        self._in_flight[notification.service] -= 1
        self.wake()

    async def _attempt(self, notification: Notification) -> Callable[["Connection"], None]:
        """Returns the transaction that stores what came of it."""
        count = partial(metrics.NOTIFICATIONS.labels, notification.service, notification.kind)
        try:
            prepare = partial(messages.prepare, notification, self._clock.now(), self._sender)
            message = await self._database.read(prepare)
        except Damaged:
            message = None
        if message is None:
            count("dropped").inc()
            return partial(outbox.remove, notification)
        if isinstance(message, Later):
            return partial(outbox.put_back, notification._replace(due_at=message.due_at))
        with metrics.SEND_SECONDS.labels(notification.service).time():
            answer = await self._send(message)
        count(answer.outcome).inc()
        if answer.outcome in ("refused", "failed") and not notification.attempts:
            log.warning(
                "notification not sent", extra={"service": notification.service, "reason": answer.reason}
            )
        return partial(_settle, notification, message, answer, self._clock.now())

    async def _send(self, message: PushMessage | ChatMessage) -> Answer:
        try:
            async with asyncio.timeout(self._limits.outbox_seconds / 2):  # Well within the lease.
                if isinstance(message, ChatMessage):
                    assert self._post
                    return await self._post(message)
                if service_of(message.subscription.endpoint, self._service.named_services) is None:
                    return Answer("refused", "unknown push service")
                return await self._push(message)
        except TimeoutError:
            return Answer("failed", "no answer")


def _settle(
    notification: Notification,
    message: PushMessage | ChatMessage,
    answer: Answer,
    now: float,
    connection: "Connection",
) -> None:
    if answer.outcome == "failed":
        back_off = min(HOUR, FIRST_RETRY_SECONDS * 2 ** min(notification.attempts, 16)) * random.uniform(
            0.8, 1
        )
        due_at = min(now + max(back_off, answer.retry_after), notification.expires_at)
        outbox.put_back(notification._replace(due_at=due_at, attempts=notification.attempts + 1), connection)
    else:
        outbox.remove(notification, connection)
    if isinstance(message, PushMessage):
        subscription, is_failing = message.subscription, answer.outcome != "sent"
        if answer.outcome == "gone":
            subscriptions.remove_gone(subscription, connection)
        elif answer.retry_after:
            subscriptions.change(
                subscription, connection, is_failing=True, not_before=now + answer.retry_after
            )
        elif is_failing != subscription.is_failing:
            subscriptions.change(subscription, connection, is_failing=is_failing)
