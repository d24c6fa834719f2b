"""The application's stated limits and waits. Times are in seconds."""

DAY = 24 * 3600

MAX_TYPED = 4000
MAX_GAMES_PER_CHAT = 10
MAX_JOIN_REQUESTS = 10

NUDGE_AFTER = 3 * 60
TAKEOVER_AFTER = 10 * 60
"""With no move and no MC for this long, a player may take over."""
ABANDONED_AFTER = 12 * 3600
"""…and after this long, anybody in the chat may."""

KEEP_FINISHED = 7 * DAY
KEEP_UNFINISHED = 30 * DAY
KEEP_PREFERENCES = 400 * DAY
"""Long enough for next Christmas."""
