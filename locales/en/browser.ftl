## From Telegram to a browser

tg-command-browser = Carry on in a browser, as yourself
browser-hint = To carry on in a browser as yourself, send /browser.
browser-join-first = Join a game first. If it's in a group, send /browser there.
browser-as-guest = Continue as a guest
browser-in-private = That link opens your own seat, so I'll give it to you in private.
browser-link-title = 🌐 Carry on in a browser, as { $name }
browser-link-warning = It works once, for { $minutes } minutes. Keep it to yourself: whoever opens it plays as you. Telegram keeps working too.
browser-reach-network = It only works on the game's Wi-Fi.
browser-reach-machine = It only works on the computer that runs the game.
browser-used =
    🌐 Your link was just used: { $browser ->
        [unknown] a browser
       *[other] a browser ({ $browser })
    } now plays { $title } as you. If that wasn't you, or when you've finished, disconnect it.
browser-button-revoke = Disconnect
browser-disconnected = Done. No browser plays as you any more. /browser gives you a new link.
browser-page-lead = This browser will play as { $name }, and Telegram keeps working too.
browser-page-button = Continue as { $name }
browser-link-spent = This link no longer works: it can be used once, within { $minutes } minutes. For a new one, send /browser in Telegram.
browser-link-incomplete = Part of this link is missing. Open it again from Telegram, or copy all of it.
browser-revoked = This browser was disconnected from Telegram. For a new link, send /browser there.
