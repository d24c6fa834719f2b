## The secure page

room-title = Voice and hands free
room-secure-lead = 🎙 Use the microphone…
room-secure-why = Only a secure page may use the microphone. The game made its own certificate, so your browser will warn you once that the connection is not private. That is expected. To go on:
room-secure-seat = You keep your seat, and there is nothing to install.
room-secure-chrome = Chrome, Edge: Advanced, then Proceed or Continue.
room-secure-safari = Safari: Show Details, then Visit this website.
room-secure-firefox = Firefox: Advanced, then Accept the Risk.
room-secure-go = Go to the secure page
room-secure-local = This is the computer that runs the game. At the address “localhost”, its browser can use the microphone with no warning.
room-secure-none = This page is not secure, so the browser keeps its microphone from it, and the server offers no HTTPS port. On the computer that runs the game, open the TV's page at “localhost”.
web-error-too-many-screens = This screen has asked too often. Try again in { $minutes } minutes.
cli-bad-https-port = HTTPS_PORT must be a number from 0 to 65535, or off, not "{ $value }".
cli-https-open = For the microphone, an MC's page leads to a second, secure port: { $port }. Guests do not need it.

## Turning it on and off

room-help = Leave this device on the table. Anybody can say the wake phrase, then a move or a question. Speech is recognised on the computer that runs the game. Other talk is dropped, and no sound is kept.
room-help-tv = To use the laptop that shows the TV, tap “Listen” on its page, then approve it here.
room-listen = 🎙 Listen on this device
room-listen-tv = 🎙 Listen
room-stop = Stop
room-stop-hint = Stop listening
room-button-stop = 🎙 Stop listening
room-stopped = I've stopped listening.
room-screen-waits = To listen here, an MC must approve screen { $number } on their phone.
room-screen-asks = A screen asks to listen to the room. Does it show { $number }?
room-button-let = 🎙 Let { $number } listen
room-screen-declined = This screen was not approved, so it is not listening.

## The wake phrase

room-button-phrase = Wake phrase
room-phrase-label = New wake phrase, or empty for “{ $phrase }”
room-phrase-save = Save
room-phrase-prompt = What should I answer to? Write two or three words that nobody says in the game.
room-phrase-set = I now answer to “{ $phrase }”.

## What every screen shows

room-name = the room
room-device = { $name }'s device
room-device-tv = the TV
room-status-starting = Starting to listen on { $device }…
room-status-listening = Listening on { $device }. Say “{ $phrase }…”
room-status-lagging = I can't keep up, and may miss what you say. The buttons still work.
room-status-lost = I can't hear { $device }. Unlock it, or check its Wi-Fi.
room-woken = Yes? I'm listening…
room-heard = “{ $text }”
room-undo-hint = Wrong? Say “{ $phrase }, undo”.
room-awaits-mc = Waiting for a tap on an MC's phone.

## Replies

room-late = The game moved on while you spoke, so I played nothing.
room-not-understood = I heard no move or question in that.
room-say-again = I'm not sure that I heard you. Call me, and say it again.
room-paused = The game is paused. Tell me to resume it first.
# A regular expression, written as `explain-stop-words` is.
room-stop-words =
    (?: (?:ok|okay|please|you\scan)\s )*
    (?: stop\slistening | don\st\slisten | go\sto\ssleep | (?:turn|switch)\s(?:yourself\s)?off )\s
    (?: (?:to\sus|the\smicrophone|now|please|thanks)\s )*
room-dropped = All right, nothing changes.
room-who-joins = I can't tell who is speaking. Tell me to add you, with your name.
room-tap-only = That one needs a tap on an MC's phone.
room-ask-mc = The room asks for this. Do you confirm?
room-ask-undo = Undo the last thing?
room-ask-said = Do what the room just asked?
room-say-tap-1 = An MC needs to confirm that, on their phone.
room-say-tap-2 = For that, I need a tap on an MC's phone.
room-say-tap-3 = I've asked the MC. It's on their phone.
room-say-lagging = I can't keep up. If I miss you, use the buttons.

## On the page that listens

room-asleep = The microphone is paused. Tap this page to listen again.
room-end-off = I've stopped listening.
room-end-replaced = Another tab is listening now.
room-end-idle = Nobody has played for an hour, so I've stopped listening.
room-end-broken = I can't listen right now, but the buttons still work. “party-host doctor” says why.
room-end-lost = I can't hear you: the connection is lost. Trying again…
room-end-busy = The server is listening to as many rooms as it can. I'll keep trying, and the buttons still work.
room-end-too-fast = This page sent sound faster than the server accepts. Trying again…
room-end-unreadable = The server could not read this page's sound. Reload the page.
