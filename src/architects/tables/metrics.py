"""What the tables count, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

TABLES = Gauge("architects_tables_in_memory", "Tables held in this process")
MOVES = Counter("architects_moves", "Moves stored by this process", ["by"])
GAMES_FINISHED = Counter("architects_games_finished", "Games that ended in this process")
BOT_FAILURES = Counter("architects_bot_failures", "Bot moves replaced by a fallback")
FAILED_WRITES = Counter("architects_failed_writes", "Changes that the database did not take")
LOST_RACES = Counter("architects_lost_races", "Changes made again because another process came first")
CHANGE_SECONDS = Histogram(
    "architects_change_seconds", "From taking up a change to having stored and sent it", buckets=_SECONDS
)
BOT_SECONDS = Histogram("architects_bot_seconds", "A bot's wait and thinking time", buckets=_SECONDS)
COACH_SECONDS = Histogram(
    "architects_coach_seconds", "A hint's or a review's wait and search", ["kind"], buckets=_SECONDS
)
LOOP_LAG = Histogram("architects_loop_lag_seconds", "How late the event loop ran a timer", buckets=_SECONDS)
