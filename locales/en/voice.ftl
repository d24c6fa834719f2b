## Voice notes

voice-heard = 🎙 “{ $text }”
voice-banter = I heard no move or question in that, so nothing was played.
voice-stale = The game has moved on since that note, so nothing was played.
voice-stranger = Join the game first, and I'll listen to you.
voice-no-game = There is no game here to talk to.
voice-off = Voice notes are off. To turn them on, start me with ./scripts/run --voice
voice-too-long = That note is longer than { $seconds } seconds. One short sentence is enough.
voice-too-big = That note is larger than 1 MB. One short sentence is enough.
voice-unreadable = I couldn't open that recording. Try again, or use the buttons.
voice-no-speech = I heard nobody speak, so nothing was played. Try again, closer to the microphone.
voice-busy = Too many notes are waiting. Try again in a moment, or use the buttons.
voice-broken = I can't listen right now, but the buttons still work. “party-host doctor” says why.

## The wake phrase

voice-wake-phrase = Hey party host
voice-wake-short = That is too short: I would hear it in other words. Use two full words or three syllables, like “{ $example }”.
voice-wake-long = That is too long to say before every move. Use at most { $words } words and { $letters } characters.
voice-wake-letters = Write it as it is said, in letters from A to Z, with no digits or symbols. Accents are fine.
voice-wake-player = { $name } is playing, so people will say that to each other. Choose words that nobody says in the game.
voice-wake-in-play = That already means something in the game. Choose words that nobody says in play, like “{ $example }”.

## The speech model, on the command line

voice-model-ready = The speech model “{ $name }” is ready.
voice-model-advised = With the speech model “{ $name }” as well, I would hear better or sooner. Run: party-host fetch-model
voice-model-fetching = Fetching the speech model “{ $name }”, once, into { $folder }
voice-model-off = Voice notes are off, because VOICE_MODEL is “off”.
voice-model-no-extra = Voice notes are off: speech recognition is not installed. Start with ./scripts/run --voice, or install the “voice” extra.
voice-model-missing = Voice notes are off: the speech model has not been fetched. Run: party-host fetch-model { $name }
voice-model-unknown = “{ $name }” is not a speech model. Name tiny, base, small, an existing folder, or owner/name on Hugging Face.
voice-model-bad-folder = The folder { $name } needs a model.bin and a tokenizer.json, as CTranslate2's converter writes them.
voice-model-download = The speech model “{ $name }” could not be downloaded ({ $cause }). Check its name and the connection, then try again.
voice-model-not-whisper = “{ $name }” is not a Whisper model that I can convert ({ $cause }). Try tiny, base or small.
voice-model-disk = The speech model “{ $name }” could not be saved ({ $cause }). Check the disk, then try again.
voice-model-damaged = The speech model in { $name } does not load ({ $cause }). Move that folder away, then run: party-host fetch-model

## For the recogniser. Nobody reads these.

# Rewrites, in order, that turn a word's spelling into its sounds.
voice-sounds =
    ph>f, ck>k, ^kn>n, ^wr>r, wh>w, (sh|t?ch)>X, th>t, c(?=[eiy])>s, qu>kw, (c|q)>k, x>ks, z>s,
    igh>i, gh>, mb$>m, (?<=[aeiou][^aeiou])e(?=s?$)>, (ay|ai|ey|ei)>e, (ee|ea|ie|y$)>i,
    (au|aw|oa|ow|oe)>o, (oo|ou|ew)>u, (?<=.)h>
# The commonest words of a move. A misheard word is compared with these, and with the game's names.
voice-words =
    steals, takes, grabs, picks, nicks, swipes, robs, stole, unwraps, opens, keeps, swaps, plays,
    accepts, declines, refuses, hands it over, is done, gets, earns, receives, collects, wins, buys,
    pays, loses, spends, discards, undo, next, go on, I steal, I unwrap, I keep, I pay, I get, I buy,
    I play, gift, from, card, Scrooge, euros, income, penalty, mishap, whose turn, future, past, present,
    says yes, says no
# The numbers of a group are easily taken for one another.
voice-alike-numbers = 13 30, 14 40, 15 50, 16 60, 17 70, 18 80, 19 90
# A repair never removes one of these, since they turn a move into talk about a move.
voice-guard-words =
    not t never no nobody will ll would d should could might may must if can wants want going gonna
    did why maybe almost
