## Serving

cli-table-open = 🎁 The table is open at { $url }
cli-reach-network =
    That is this machine's address on the local network: phones and the TV must be on the
    same Wi-Fi. To use another address, set PUBLIC_URL.
cli-reach-machine =
    Only this machine can open the table. For phones and the TV, join a network and leave
    HOST unset, or set PUBLIC_URL.
cli-no-token =
    No Telegram token, so games are played in the browser. To add the bot, send /newbot to
    @BotFather in Telegram, put TELEGRAM_BOT_TOKEN=<the token> in a file named .env, and restart.
cli-bot-ready = The bot is ready: open https://t.me/{ $username } or add @{ $username } to a group.
cli-bot-connecting = Telegram has not answered yet ({ $cause }). The bot keeps trying, and the table works without it.
cli-bot-no-webhook = Telegram has not accepted the webhook ({ $cause }), so the bot receives nothing yet. It keeps trying. If this lasts, check PUBLIC_URL.
cli-bad-proxy = { $name } names a { $scheme } proxy, and party-host can only use an http:// or https:// one. Change it, or list Telegram's host in NO_PROXY.
cli-data-kept = Games are saved in { $database }. Ctrl-C stops the server, and loses nothing.
cli-stopped = Stopped. Games carry on where they were at the next start.
cli-token-rejected =
    Telegram rejected the token in TELEGRAM_BOT_TOKEN. Send /token to @BotFather, and copy the
    whole of the token that it gives. To play in the browser only, leave the setting empty.
cli-port-busy = Port { $port } is already in use. If party-host is running there, use that one. Otherwise choose another port, such as PORT={ $other }.
cli-cannot-listen = Cannot listen on { $host }, port { $port } ({ $cause }). HOST must be one of this machine's addresses, and a PORT below 1024 needs an administrator's rights.

## Settings

cli-bad-env-file = The file .env cannot be read ({ $cause }). Check its permissions, and save it as UTF-8.
cli-bad-token = TELEGRAM_BOT_TOKEN has a character that no token has. Copy only the token from @BotFather's message: digits, a colon, then letters and digits.
cli-bad-mode = TELEGRAM_MODE must be polling or webhook, not "{ $value }".
cli-bad-webhook-secret = TELEGRAM_WEBHOOK_SECRET must be 1 to 256 letters, digits, - or _. Leave it empty to have one derived from the token.
cli-bad-factor = { $name } must be a number above zero, such as 2 or 0.5, not "{ $value }".
cli-bad-port = PORT must be a number from 0 to 65535, not "{ $value }".
cli-bad-photo-storage = PHOTO_STORAGE_MB must be a whole number of megabytes, from 0 to 1000000, not "{ $value }".
cli-bad-address = { $name } must be a whole address that starts with http:// or https://, such as https://party.example.org.
cli-public-url-has-path = PUBLIC_URL must have no path, since the table is served at the root of its domain, as in https://party.example.org.
cli-webhook-needs-url = TELEGRAM_MODE=webhook needs PUBLIC_URL, the https:// address at which Telegram can reach this server. At home, use TELEGRAM_MODE=polling.
cli-bad-database-url = DATABASE_URL must look like sqlite:///party.db or postgresql://user:password@host/name, with any special character of the password percent-encoded. Leave it empty for the default.

## The database

cli-postgres-extra-missing = DATABASE_URL names PostgreSQL, but its driver is not installed. Use ./scripts/run, or install party-host with its postgres extra: pip install ".[postgres]".
cli-postgres-failed = Cannot use the database { $database } ({ $cause }). Check that PostgreSQL is running and that the database exists, then the user and the password in DATABASE_URL.
cli-sqlite-failed = Cannot use the database { $database } ({ $cause }). Check that its folder can be written to and that the disk is not full, or name another file with DATABASE_URL=sqlite:///party.db.
cli-database-timed-out = Cannot use the database { $database } ({ $cause }). Another program has locked it, or its server or disk has stopped answering. Close that program, or restart the database's server.
cli-database-read-only = Cannot use the database { $database } ({ $cause }). It is read-only, so no move could be saved. Give this user the right to write to it, and for SQLite to its folder and its -wal and -shm files.
cli-database-missing = Cannot use the database { $database } ({ $cause }). Part of it is missing. Restore a backup into an empty database with `party-host restore`.
cli-database-damaged = Cannot use the database { $database } ({ $cause }). It is damaged. Move it aside, then start afresh or load a backup with `party-host restore`.
cli-database-full = Cannot use the database { $database } ({ $cause }). Its disk is full or refuses writes: free some space.
cli-database-newer = Cannot use the database { $database } ({ $cause }). Upgrade party-host, or restore a backup that this version made.
cli-migrated = The database { $database } is up to date.
cli-nothing-to-back-up = There is no party-host database at { $database }. Run this with the same DATABASE_URL as the server.
cli-backup-exists = { $file } already exists, and a backup never overwrites. Give the name of a new file.
cli-backup-failed = Cannot write the backup { $file } ({ $cause }).
cli-backed-up = Copied { $database } to { $file }. It holds the secret cards, so keep it private.
cli-bad-backup = Cannot read the backup { $file } ({ $cause }).
cli-damaged-backup = Cannot read the backup { $file } ({ $cause }). It is damaged, so nothing was restored. Try another backup.
cli-not-a-backup = { $file } is not a backup made by party-host.
cli-database-not-empty = The database { $database } already holds games, so nothing was restored. Move it aside, or point DATABASE_URL at an empty database.
cli-restored =
    { $games ->
        [one] Restored one game into { $database }.
       *[other] Restored { $games } games into { $database }.
    }

## Doctor

cli-doctor-token = The token belongs to @{ $username }.
cli-doctor-unreachable = Telegram does not answer at { $url } ({ $cause }). Check the internet connection and TELEGRAM_API_URL.
cli-doctor-no-groups = The bot cannot be added to groups. Send /setjoingroups to @BotFather, and choose Enable.
cli-doctor-privacy-on = Privacy mode is on: in a group, the bot gets only taps, commands and replies to it.
cli-doctor-privacy-off =
    Privacy mode is off: the bot receives every message of its groups, and needs none of them.
    Send /setprivacy to @BotFather and choose Enable, then add the bot to its groups again.
cli-doctor-polling = No webhook is set, as polling requires.
cli-doctor-webhook-in-the-way =
    Telegram sends this bot's updates to { $url }, but this server polls.
    Starting it would take the bot over. Set TELEGRAM_MODE=webhook, or use another bot's token.
cli-doctor-webhook-unset = No webhook is set yet. `party-host serve` will set it to { $wanted }.
cli-doctor-webhook-elsewhere =
    Telegram sends this bot's updates to { $url }, not to { $wanted }.
    Check PUBLIC_URL and restart the server, which sets the webhook.
cli-doctor-webhook-failing =
    In the last hour, Telegram failed to reach { $url } ({ $cause }).
    Check that the server is running, and that its certificate is valid.
cli-doctor-webhook = The webhook is set to { $url }, with no recent error.
cli-doctor-no-database = No game has been stored yet. `party-host serve` will set up { $database }.
cli-doctor-database =
    { $games ->
        [one] The database { $database } answers, and holds one game.
       *[other] The database { $database } answers, and holds { $games } games.
    }
cli-doctor-damaged-games =
    { $games ->
        [one] One stored game is damaged.
       *[other] { $games } stored games are damaged.
    } A game whose moves do not replay can go on from its last good move.
    Otherwise, restore a backup or start a new game.
cli-doctor-address = The table will be at { $url }
cli-doctor-verdict =
    { $faults ->
        [0] Ready for the party.
        [one] One thing to fix.
       *[other] { $faults } things to fix.
    }

## Replay

cli-move-refused = ⛔ The rules refuse move { $number }, so the replay stops before it. { $reason }

## The demo

cli-demo-watch = 📺 A game is about to play itself. Watch it at { $url }
cli-demo-over = The game is over. For one of your own: party-host serve, or ./scripts/run
cli-demo-stuck = The demo could not go on: { $cause }
cli-demo-host = Claire
