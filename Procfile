release: party-host migrate
web: TELEGRAM_MODE=webhook party-host serve
