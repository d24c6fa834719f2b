## Naming people and gifts

scrooge-gift = gift
scrooge-the-gift = the gift
# Each article that may open a gift's name, with the $article that it gives to scrooge-the-named.
scrooge-articles = a=any, an=any, the=any, some=any
# Grammar: $name, its $article and its $initial, which is "vowel", "h" or "other".
scrooge-the-named = the { $name }
# Grammar: $name is the bare name, and $the has its article.
scrooge-theirs = { $holder }'s { $name }
scrooge-gift-number = Gift { $number }
scrooge-opened-by = { $gift }, unwrapped by { $name }
scrooge-and-more = { $listed } and { $count } more
scrooge-steals =
    { $count ->
        [0] up for grabs
        [one] stolen once
        [2] stolen twice
       *[other] stolen { $count } times
    }
scrooge-is-frozen = frozen
scrooge-is-safe = safe this round
scrooge-is-marley = never freezes

## Who is up

scrooge-round = Round { $round }/{ $rounds }
scrooge-final-round = Final round
scrooge-called = No. { $number }: { $name }, you're up!
scrooge-say-called-1 = Number { $number }. { $name }, you're up!
scrooge-say-called-2 = And now, number { $number }. Step forward, { $name }!
scrooge-say-called-3 = Number { $number }: that's you, { $name }!
scrooge-your-move = Your move, { $name }!
scrooge-unwrap-or-steal = Unwrap a gift, or steal an open one.
scrooge-unwrap-or-steal-from = Unwrap a gift, or steal from…
scrooge-unwrap-only = Pick a gift from the table and unwrap it.
scrooge-must-unwrap = No more steals this round: unwrap a gift.
scrooge-showing = Hold it up, { $name }!
scrooge-any-card = Any card to play? Now's the time.
scrooge-handover = { $name }, will you let { $gift } go?
scrooge-handover-detail = Hand it over, or play a card.
scrooge-pause = Scrooge has spoken. Last chance to play a card in reply…
scrooge-pause-detail = Play goes on in { $seconds } seconds.
scrooge-pause-untimed = Any card to play? Now's the time.
scrooge-last-call = Last chance to play a card…
scrooge-last-call-detail = Every gift is open. We go on in { $seconds } seconds.
scrooge-last-call-untimed = Every gift is open. Any card to play? Now's the time.
scrooge-fred-asks = { $name }, who will you ask for a trade?
scrooge-fred-asks-detail = Ask aloud, then tap the name.
scrooge-fred-awaits = { $name }, will you trade with { $fred }?
scrooge-fred-awaits-detail = You're free to say no.
scrooge-aim-swap = { $name }, whose gift do you want?
scrooge-aim-swap-detail = They get yours in exchange.
scrooge-aim-frozen = { $name }, which frozen gift do you want?
scrooge-aim-frozen-detail = It stays frozen, in your hands.
scrooge-aim-steal = { $name }, whose gift do you steal?
scrooge-aim-steal-detail = It will never freeze.
scrooge-aim-place = { $name }, choose when you play.
scrooge-aim-place-detail = Your new place is a secret. With no phone of your own, borrow the MC's.
scrooge-final-opening = { $name }, you went first: keep it or swap?
scrooge-final-opening-detail = Keep your gift and the game ends, or swap it for another.
scrooge-final-turn = Your move, { $name }: keep it or swap?
scrooge-final-turn-detail = Keep this one and the game ends, or swap it for another.
scrooge-swaps-left =
    { $count ->
        [one] One more swap ends it too.
       *[other] { $count } swaps left.
    }
scrooge-over = That's a wrap! Here's who goes home with what.
scrooge-over-detail = Friendly swaps are now open.

## Under the prompt

scrooge-chain = 🔗 The chain so far: { $chain }
scrooge-next-up = ⏭ Next: { $names }
scrooge-next-final = ⏭ Next: the final round, with { $name }
scrooge-next-end = ⏭ This is the last round
scrooge-turn-seconds = ⏱ { $seconds } seconds to play
scrooge-frozen-list = 🧊 Frozen: { $gifts }
scrooge-safe-list = 🛡 Safe this round: { $gifts }
scrooge-known-list = 👀 Known cards: { $cards }
scrooge-name-hint = To name it, type "a robot" now, or "{ $name }: a robot" later.
scrooge-name-hint-reply = To name it, reply "a robot" now, or "{ $name }: a robot" later.
scrooge-name-field = Name the gift
scrooge-name-field-of = Name { $name }'s gift

## Buttons

scrooge-button-unwrap = 🎁 Unwrap
scrooge-button-done = Next ▶
scrooge-button-card = 🃏 Play a card
scrooge-button-hand-over = Hand it over
scrooge-button-resume = Go on
scrooge-button-accept = Accepted
scrooge-button-decline = Declined
scrooge-button-keep = Keep it and finish
scrooge-button-place = 🤫 Choose my place
scrooge-button-cancel = Cancel
scrooge-button-reveal = Reveal the cards

## Trades after the end

scrooge-button-trade = 🤝 Trade gifts
scrooge-trade-who = 🤝 Who is trading?
scrooge-trade-with = 🤝 { $name } trades with…
scrooge-trade-detail = Only if both agree. Frozen gifts can be traded too.

## Playing a card

scrooge-confirm-card = Everyone will see your card, and can't unsee it. Tap 🃏 again to play it.
scrooge-whose-card = 🃏 Who is playing a card?
scrooge-whose-card-detail = Tap their name. If the card can be played now, everyone sees it.
scrooge-place = 🤫 For { $name } only
scrooge-place-detail = In which round do you want to play? { $first } is the soonest, and { $last } is the very last.
scrooge-reveal = Reveal everyone's card?
scrooge-reveal-detail = The game was stopped early. You could still undo that, but the cards would stay known.
scrooge-button-reveal-yes = Yes, reveal the cards
scrooge-attempt = 👀 Tried, but not possible right now: { $move }.

## The MC's menu

scrooge-menu-fix = 🔧 Fix a gift
scrooge-menu-absent = 🚪 Absent
scrooge-menu-sooner = ⏭ Play next
scrooge-menu-name = 🏷 Name a gift
scrooge-menu-drop-final = ⏩ Shorten: no final round
scrooge-choose-fix = Which gift needs fixing?
scrooge-choose-fix-detail = The room is right, and I'm wrong. A fix is announced, and can be undone.
scrooge-repairs-detail = Set its count of steals, freeze or thaw it, or tap whoever really has it. To rename it, type the new name.
scrooge-button-count =
    { $count ->
        [one] 1 steal
       *[other] { $count } steals
    }
scrooge-button-freeze = 🧊 Freeze
scrooge-button-thaw = 🔥 Thaw
scrooge-choose-name = Which gift do you want to name?
scrooge-choose-name-detail = Tap whoever has it.
scrooge-naming-detail = Type the name of { $name }'s gift, like "a robot".
scrooge-choose-absent = Who is away?
scrooge-choose-absent-detail = They go to the end of the order. You can also just play for them.
scrooge-choose-sooner = Who has to leave soon?
scrooge-choose-sooner-detail = Theirs is the next number called.

## A move in a few words

scrooge-move-unwrap = { $name } unwraps a gift
scrooge-move-done = { $name } has shown the gift
scrooge-move-steal = { $name } steals from { $target }
scrooge-move-keep = { $name } keeps the gift
scrooge-move-hand-over = { $name } hands it over
scrooge-move-accept = { $name } accepts the trade
scrooge-move-decline = { $name } declines the trade
scrooge-move-trade = { $name } trades with { $target }
scrooge-move-fred = { $name } asks { $target } to trade
scrooge-move-declare = { $name } plays a card
scrooge-move-card = { $name } plays { $card }
scrooge-move-card-on = { $name } plays { $card } on { $target }
scrooge-move-resume = Go on
scrooge-move-join = { $target } joins
scrooge-move-leave = { $target } leaves
scrooge-move-play-last = { $target } plays last
scrooge-move-play-next = { $target } plays next
scrooge-move-give = Fix: a gift goes to { $target }
scrooge-move-set-steals = Fix a gift's count or freeze
scrooge-move-freeze = Freeze a gift
scrooge-move-thaw = Thaw a gift
scrooge-move-drop-final = No final round
scrooge-move-end = End the game
scrooge-move-reveal = Reveal the cards
scrooge-undo-unwrap = Put { $gift } back on the table.
scrooge-undo-give = Give { $gift } back to { $other }.
scrooge-undo-swap = { $one } and { $other } swap back.
scrooge-undo-card = The card goes back, but stays known.

## Refusals

scrooge-refused-over = The game is over.
scrooge-refused-pause = Not during the pause. Tap "Go on" first.
scrooge-refused-not-now = Not possible right now. We're waiting for { $name }.
scrooge-refused-not-your-turn = It's { $name }'s move.
scrooge-refused-not-playing = { $name } isn't in this game.
scrooge-refused-no-gift = { $name } has no gift yet.
scrooge-refused-own-gift = Pick somebody else's gift.
scrooge-refused-frozen = Frozen: nobody can move { $gift }.
scrooge-refused-not-frozen = Tiny Tim only takes a frozen gift.
scrooge-refused-safe = Already taken once this round: nobody can steal { $gift } until the next.
scrooge-refused-just-lost = No stealing straight back: whoever has just lost { $gift } must pick something else.
scrooge-refused-must-unwrap = No more steals this round: { $name } has to unwrap a gift.
scrooge-refused-not-over = Friendly trades come once the game is over.
scrooge-refused-in-dispute = Nobody can swap { $gift } until whoever lost it has moved.
scrooge-refused-being-shown = { $name } is still showing that gift.
scrooge-refused-no-cards = This game has no cards.
scrooge-refused-no-cards-in-final = No card can be played in the final round.
scrooge-refused-card-spent = That card has already been played.
scrooge-refused-card-not-held = { $name } doesn't hold that card.
scrooge-refused-bad-place = That place in the order isn't open.
scrooge-refused-already-called = { $name } has already been called.
scrooge-refused-already-playing = { $name } is already playing.
scrooge-refused-nobody-else = Nobody else is left to call. Play for { $name }, or wait.
scrooge-refused-too-late = Too late to join: the last gift has been unwrapped.
scrooge-refused-full = The game is full: 60 players at most.
scrooge-refused-no-such-gift = That gift isn't in play.
scrooge-refused-no-change = That's already how it is.
