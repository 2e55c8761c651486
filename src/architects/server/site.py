"""The application's URLs, and whether a request comes from the computer that runs it."""

from starlette.requests import HTTPConnection


class Site:
    """A site that only its own device can reach. `hosting/site.py` subclasses it for a network server."""

    is_private = False  # Whether it is only for invited players and their guests: see `members/`.

    @property
    def is_public(self) -> bool:
        """Whether the site has a public URL."""
        return False

    @property
    def is_shared(self) -> bool:
        """Whether other devices can reach the site."""
        return False

    @property
    def local_address(self) -> str:
        return ""

    @property
    def own_computer_address(self) -> str:
        """The URL to open on the server's computer, so that `is_own_computer` recognises the browser."""
        return self.local_address

    def addresses(self) -> dict[str, str]:
        """Maps each URL that other devices might use to its network adapter's name, likeliest URL first."""
        return {}

    def is_own_computer(self, connection: HTTPConnection) -> bool:
        """Whether the request comes from a person at the computer that runs the application."""
        return True

    @property
    def share_address(self) -> str | None:
        """The address to give to other devices, if there is one."""
        return next(iter(self.addresses()), None)

    def address_for(self, chosen: str | None) -> str:
        return chosen if chosen in self.addresses() else self.share_address or self.local_address
