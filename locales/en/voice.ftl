## Voice notes

voice-heard = 🎙 “{ $text }”
voice-banter = I heard no move in that, so nothing was played.
voice-stale = The game has moved on since that note, so nothing was played.
voice-stranger = Join the game first, and I'll listen to you.
voice-no-game = There is no game here to talk to.
voice-not-started = I'll listen once the game has started. Until then, please type or tap.
voice-off = Voice notes are off. To turn them on, start me with ./scripts/run --voice
voice-too-long = That note is longer than { $seconds } seconds. One short sentence is enough.
voice-too-big = That note is larger than 1 MB. One short sentence is enough.
voice-unreadable = I couldn't open that recording. Try again, or use the buttons.
voice-no-speech = I heard nobody speak, so nothing was played. Try again, closer to the microphone.
voice-busy = Too many notes are waiting. Try again in a moment, or use the buttons.
voice-broken = I can't listen right now, but the buttons still work. “party-host doctor” says why.
