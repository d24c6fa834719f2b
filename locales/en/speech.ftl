## What a screen writes, as a voice should say it

# One a line, in order: a regular expression, ` -> `, and what is said in its place.
aloud-replacements =
    ↩ Undo: -> ,
    \bJust before: -> ,
    ^↩ (?=[A-Z]) -> ,
    ↩ -> the undo button
    ⋯ -> the menu
    \bNo\. (?=\d+[:.,]|\d+$|\d+ is called) -> number
    (?<!\d)\b1 time\b -> once
    (?<!\d)\b2 times\b -> twice
    (?<=\d) min\b -> minutes
    \bno gift yet: 0 out of \d+ -> no gift yet
    & -> and
    \+ -> plus
    − -> minus
    (?<=\d) = -> makes
    × -> times
    → -> to
    (?<=\s)/(?=\w) -> slash
    € -> euros
aloud-held-by = with { $name }
aloud-out-of = { $part } of { $whole }

## Lines made for the ear. Numbered wordings take turns.

speech-undone-1 = I take that back:
speech-undone-2 = Undone:
speech-undone-3 = Scratch that:
speech-paused-1 = Let's take a break. Everything is saved.
speech-paused-2 = The game is paused. Take your time.
speech-resumed-1 = Back to the game!
speech-resumed-2 = Off we go again!
speech-bank-open = The bank is open!
speech-all-right-1 = All right.
speech-all-right-2 = Very well.
# Not questions: in room mode, the next try needs the wake phrase again.
speech-not-understood-1 = Sorry, I didn't catch that.
speech-not-understood-2 = I didn't follow. Try it in other words.
speech-not-understood-3 = I missed that one, sorry.
speech-confirm-1 = { $move }. Is that right?
speech-confirm-2 = { $move }. Did I get that right?
speech-confirm-3 = { $move }. Yes or no?
speech-choice =
    { $place ->
        [1] First
        [2] Second
        [3] Third
       *[other] Fourth
    }: { $choice }
speech-more-on-screen = The rest is on the screen.
speech-on-screen = It's on the screen.

## On a page

speech-no-voice =
    { $language ->
        [fr] This device has no French voice, so I show captions.
        [en] This device has no English voice, so I show captions.
       *[other] This device has no voice for this language, so I show captions.
    }
speech-needs-touch = To hear me, tap this page or press a key.
