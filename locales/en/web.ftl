## Every page

web-name = Party Host
web-language = English
web-ok = OK
web-cancel = Cancel
web-rules = Rules
web-sound = Sounds
web-speech = Read aloud
web-clock = Seconds left
web-offline = Connection lost. Trying again…
web-unreachable = No answer from the server. Check the Wi-Fi, then look at the board before you try again.
web-no-script = This page needs JavaScript. Turn it on, then reload.

## The start

web-welcome = You bring the gifts. We'll run the game.
web-welcome-lead = One phone is enough. Add the TV, and the whole room can follow.
web-resume = { $game }: back to your game
web-finished = { $game }: finished game
web-new-game = Start a game
web-your-name = Your first name
web-more = More
web-forget = Erase my data
web-forget-question = Erase the games started in this browser, for all their players, and the names it remembers? You also lose your seat in other people's games.
web-forget-confirm = Erase
web-forgotten = Erased. This browser starts afresh.

## The TV

web-code-title = Put a game on this screen
web-code-lead = The code is on the host's phone, under “On the TV”. In Telegram, send /table.
web-code-label = The six letters
web-code-open = Show
web-another-code = Another code
web-fullscreen = Full screen
web-scan = Scan to join

## A phone

web-board = The game
web-send = Send
web-decimal = .
web-backspace = Delete the last digit
web-sentence = Write what happened, or ask a question
web-dismiss = Close this answer
web-amount-dropped = The question changed, so that amount was not sent.
web-card-lost = No answer from the server. Keep the phone and check the Wi-Fi, then tap OK to see your card.
web-you = You
web-you-mc = You, as MC
web-hold = Press and hold to see your card.
web-talk = 🎙 Hold to talk
web-talk-listening = Listening… let go to send
web-talk-thinking = One moment…
web-talk-short = Keep holding while you speak.
web-talk-denied = The microphone is blocked or missing. Allow it in the browser's settings, or use the buttons.
web-invite = Invite players
web-invite-qr = QR code of the invitation
web-invite-help = Guests scan this to see their card and play on their own phone. No phone? Just add their name.
web-poster = Show this code on the TV
web-tv = On the TV
web-tv-help = In the TV's browser, go to { $address } and type:
web-tv-link = Or open its full link:
web-tv-here = Open it on this device
web-people = Who's connected
web-people-here = connected
web-people-away = not connected
web-people-elsewhere = on Telegram
web-people-unclaimed = no phone yet
web-people-help = Somebody took the wrong name? Release their seat from the ⋯ menu.
web-room = Around the table
web-export = Download the game

## A purse

web-show-purse = Show a purse
web-back-to-game = Back to the game
web-goal-missing = { $amount } to go
web-goal-reached = ✓ Enough!

## The rules

web-print = Print
web-rules-in-full = { $game }: the full rules
web-sheet-title = The rules at a glance
web-sheet-paper = If the battery dies
web-sheet-note = An unofficial summary. Where the games' own sheets are silent, it follows Party Host's rulings.

## Errors

web-trouble = Nothing to unwrap here
web-home = Go to the start
web-error-no-page = There is no page at this address.
web-error-no-game = This link leads to no game. It may be incomplete, or the game has been erased.
web-error-wrong-code = No game has this code. Check the six letters.
web-error-too-many-codes = Too many wrong codes. Wait { $minutes } minutes, or open the full link, which is under “On the TV” on the host's phone.
web-error-too-many-games = Too many games were started from this network. Try again in { $minutes } minutes.
web-error-crowded = This game is open on too many screens. Close one and try again.
web-error-other-site = This request did not come from the game's own page, so nothing was done.
web-error-no-cookie = Your seat is kept in a cookie. Allow cookies for this site, then reload.
web-error-too-big = That is too long to send. Nothing was recorded.
web-error-bad-request = The request could not be read. Reload the page and try again.
web-error-not-mc = Only an MC can do that.
web-error-unreadable = This game's stored data is damaged, and it cannot be opened. Other games are not affected.
web-error-database = The database is missing, damaged or cannot be written to. Whoever runs the server should try “party-host doctor”.
web-error-away = The game's records are out of reach for a moment. Nothing was changed: try again.
