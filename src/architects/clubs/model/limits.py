"""How large a club and an evening may grow. docs/hosts/club.md lists these."""

from architects.locales import Problem, Text

ROSTER = 2000
FORMER_NAMES = 10
HOLDERS = 4  # How many players or guests are known to be one person, and how many more may be unconfirmed.
STEPS = 50
HISTORY_SIZE = 200_000  # Characters of JSON.
ORGANISERS = 20
SEASONS = 200
EVENINGS = 10_000
PEOPLE_AN_EVENING = 200
# How many new names one local IP address may check in without approval. Also caps its pending requests.
NAMES_AN_ADDRESS = 20
ROUNDS = 20
TABLES_WITHOUT_ROUNDS = 500
MINUTES = 240
SCORE = 200
TITLE = 40
NOTICE = 300
TOKEN_NAME = 16
TEACHING_TABLES = 100
CORRECTIONS_KEPT = 10
DISPUTES_KEPT = 8


def require_between(value: int, lowest: int, highest: int, what: Text) -> None:
    if not lowest <= value <= highest:
        raise Problem(Text("club.out_of_range", what=what, lowest=lowest, highest=highest))
