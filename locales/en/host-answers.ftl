## Answers that suit any game. They may be read aloud.

answer-and-more = { $listed } and { $count } more
answer-players =
    { $count ->
        [0] Nobody has joined yet.
        [one] There is 1 player: { $names }.
       *[other] There are { $count } players: { $names }.
    }
answer-turn = It's { $name }'s turn.
answer-over = The game is over.
answer-paused = The game is paused.
answer-not-started = The game hasn't started yet.
answer-nothing-yet = Nothing has been played yet.
answer-gone = { $name } has left the game.
answer-yes = Yes, that's allowed: { $move }.
answer-no = No, that isn't allowed.
answer-it-is = Yes.
answer-it-is-not = No.
answer-was-allowed = Yes, the last move was allowed.

## How to use the host. A game may give a term its own text.

answer-term-undo = Tap ↩, or say “undo”, and I take back the last move. Do it again to go further back.
answer-term-add = An MC says “Nadine has arrived”, or taps ⋯, then “{ party-button-add }”. Before the game, just type the names.
answer-term-remove = An MC says “Tom is leaving”, or taps ⋯, then “{ button-remove }”. Whoever comes back gets the same seat.
answer-term-rename = An MC says “rename Tom to Tommy”, or taps ⋯, then “{ button-rename }”.
answer-term-pause = An MC says “pause”, or taps ⋯, then “{ party-button-pause }”. Everything is saved until they resume.
answer-term-end = An MC says “end the game”, or taps ⋯, then “{ party-button-end }”. I ask first, and ↩ takes it back.
answer-term-tv = In Telegram, send /table and open the link on the TV. In a browser, look under “{ web-tv }” for the address and its code.
answer-term-voice = If voice is switched on, send me a voice note in Telegram, or hold the microphone button in a browser. One short sentence is enough.
