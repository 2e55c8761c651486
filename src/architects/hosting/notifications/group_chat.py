"""Posts to the owner's group chat, through Apprise. Its URL is a secret, and is never shown or logged."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from apprise import Apprise, NotifyFormat

from architects.locales import Problem, Text
from architects.notifications.live.dispatcher import Answer
from architects.notifications.sql.messages import ChatMessage
from architects.server.site import Site


class GroupChat:
    def __init__(self, url: str, language: str) -> None:
        """Raises a `Problem` if Apprise cannot read the URL. Makes no connection."""
        for library in ("apprise", "urllib3"):  # Their warnings quote URLs.
            logging.getLogger(library).setLevel(logging.CRITICAL + 1)
        self._language = language
        self._apprise = Apprise()
        if (chat := Apprise.instantiate(url.strip())) is None or not self._apprise.add(chat):
            raise Problem(Text("serve.bad_chat"))
        # Its own thread, so that a chat that hangs takes none from serving the page.
        self._thread = ThreadPoolExecutor(1, "group-chat")

    async def post(self, site: Site, message: ChatMessage) -> Answer:
        # Every post starts with the application's name, which a robot can have as its keyword.
        lines = [Text("notification.chat", text=message.text).render(self._language)]
        if address := site.share_address:
            lines.append(address + message.path)
        notify = partial(self._apprise.notify, "\n".join(lines), body_format=NotifyFormat.TEXT)
        is_sent = await asyncio.get_running_loop().run_in_executor(self._thread, notify)
        return (
            Answer("sent") if is_sent else Answer("failed", "the chat was not reached, or refused the post")
        )
