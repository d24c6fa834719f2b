## A move's name, on a button or after "Undo:". Member 0 means none.

euro-does-income = { $name } gets { $amount }
euro-does-chance = { $name } gets { $amount } by Chance
euro-does-buy = { $member ->
        [0] { $name } buys a gift for { $amount }
       *[other] { $name } buys a gift for { $who } at { $amount }
    }
euro-does-pay = { $member ->
        [0] { $name } pays { $amount }
       *[other] { $name } pays { $amount } on the gift for { $who }
    }
euro-does-mishap = { $amount } mishap on { $name }'s gift for { $who }
euro-does-penalty = { $amount } penalty for { $name }
euro-does-skip = Skipped turn for { $name }
euro-does-u-turn = U-turn for { $name }
euro-does-joker = { $name } plays a Joker on the gift for { $who }
euro-does-discard = { $name } discards
euro-does-win = { $name } wins
euro-does-join = { $name } joins
euro-does-leave = { $name } leaves
euro-does-end = End of the game
euro-does-correct = Entry { $number } → { $change }
euro-does-instead = { $now } instead of { $was }
euro-does-cancel = Cancel entry { $number }
euro-undo-correction = Correction of entry { $number }

## After an undo

euro-hand-back-income = { $name } is back to { $before }.
euro-hand-back-chance = { euro-hand-back-income }
euro-hand-back-buy = { $name } returns the gift, and is back to { $before }.
euro-hand-back-pay = The bill goes back on the board, and { $name } is back to { $before }.
euro-hand-back-mishap = Give the card back to { $attacker }.
euro-hand-back-penalty = { euro-hand-back-mishap }
euro-hand-back-skip = { euro-hand-back-mishap }
euro-hand-back-u-turn = { euro-hand-back-mishap }
euro-hand-back-joker = { $name } takes the Joker back.
euro-hand-back-discard = { $name } takes the card back.

## What has happened. These are also read aloud, so they have no emoji.

euro-told-income-1 = { $name } gets { $amount }.
euro-told-income-2 = { $amount } for { $name }.
euro-told-income-3 = Payday! { $name } pockets { $amount }.
euro-told-income-4 = The bank pays { $name } { $amount }.
euro-told-income-5 = { $name } is { $amount } richer.
euro-told-chance-1 = Lucky { $name } gets { $amount }.
euro-told-chance-2 = Fortune smiles on { $name }: { $amount }.
euro-told-chance-3 = A windfall of { $amount } for { $name }!
euro-told-buy-1 = { $name } buys a gift for { $amount }.
euro-told-buy-2 = Wrap it up! { $name } spends { $amount } on a gift.
euro-told-buy-3 = { $name } spoils the family: a gift for { $amount }.
euro-told-buy-4 = One more parcel under the tree: { $name } pays { $amount }.
euro-told-buy-5 = Somebody will be pleased! { $name } buys a gift for { $amount }.
euro-told-for-1 = { $name } buys a gift for { $who }, at { $amount }.
euro-told-for-2 = Wrap it up! { $name } spends { $amount } on a gift for { $who }.
euro-told-for-3 = { $name } spoils { $who }: a gift for { $amount }.
euro-told-named-1 = A gift for { $who }: { $present }! { $name } pays { $amount }.
euro-told-pay-1 = { $name } pays a bill of { $amount }.
euro-told-pay-2 = { $name } settles { $amount }. That's one worry less.
euro-told-pay-3 = The bank thanks { $name } for { $amount }.
euro-told-mishap-1 = Oops! { $attacker } puts a mishap on { $name }'s gift for { $who }: { $amount } to pay.
euro-told-mishap-2 = Trouble with the gift for { $who }! { $name } owes { $amount }, thanks to { $attacker }.
euro-told-penalty-1 = { $attacker } hands { $name } a penalty of { $amount }.
euro-told-penalty-2 = Ouch! A penalty of { $amount } for { $name }, with love from { $attacker }.
euro-told-skip-1 = { $attacker } makes { $name } skip a turn.
euro-told-skip-2 = { $attacker } offers { $name } a little rest: one turn off.
euro-told-u-turn-1 = { $attacker } plays a U-turn on { $name }.
euro-told-u-turn-2 = U-turn ahead for { $name }, says { $attacker }.
euro-told-joker-1 = Joker! { $name }'s gift for { $who } is safe for good.
euro-told-joker-2 = { $name } pulls out a Joker. Nothing can touch the gift for { $who } now.
euro-told-discard-1 = { $name } discards.
euro-told-discard-2 = { $name } throws a card away.
euro-told-skipped = { $name } sits this turn out.
euro-told-reversed = { $name } sits this turn out, and play turns round.
euro-told-corrected = Entry { $number } corrected: { $now } (not { $was }).
euro-told-cancelled = Entry { $number } cancelled ({ $was }).
euro-told-owes-again = { $name } owes { $amount } again.
euro-told-won = Well done, { $name }: a gift for everyone!
euro-told-joined = Welcome, { $name }!
euro-told-returned = { $name } is back, with the same money and gifts.
euro-told-left = { $name } leaves the table. The bank keeps their money safe.
euro-told-ended = The bank is closed. Well played, everyone!

## Refusals

euro-refused-game-over = The game is over. Undo its last move to carry on.
euro-refused-unknown-move = That move doesn't exist in this game.
euro-refused-not-playing = { $name } isn't in the game.
euro-refused-already-playing = { $name } is already playing.
euro-refused-table-full = The box has only { $seats } boards. Team up with somebody!
euro-refused-bad-amount = An amount must be more than zero, and at most { $amount }.
euro-refused-too-poor = You're { $amount } short, { $name }. Nearly there!
euro-refused-all-gifts-bought = { $name } already has all five gifts.
euro-refused-gifts-missing = { $name } needs all { $gifts } gifts to win.
euro-refused-no-such-entry = There is nothing to correct under that number.
euro-refused-nothing-changed = The entry already says that.
euro-refused-already-spent = That would leave { $name } { $amount } short. Correct what they have spent first.
euro-refused-debt-cannot-return = { $member ->
        [0] The penalty can't go back: { $name }'s red corner has another card. Correct that one first.
       *[other] The mishap can't go back on { $name }'s gift for { $who }, which has changed since. Correct that first, or cancel the mishap itself.
    }
euro-refused-no-such-debt = { $member ->
        [0] { $name } has no penalty of { $amount } to pay.
       *[other] { $name } has no mishap of { $amount } to pay on the gift for { $who }.
    }
euro-refused-not-your-turn = It's { $name }'s turn.
euro-refused-no-such-member = A family's members are numbered 1 to { $gifts }.
euro-refused-not-an-opponent = That card goes on an opponent's board, not on your own.
euro-refused-has-gift = { $name } has already bought a gift for { $who }.
euro-refused-no-gift = { $name } hasn't bought a gift for { $who } yet.
euro-refused-has-mishap = There is already a mishap on { $name }'s gift for { $who }.
euro-refused-no-mishap = There is no mishap on { $name }'s gift for { $who }.
euro-refused-protected = A Joker protects { $name }'s gift for { $who }.
euro-refused-corner-taken = { $name }'s red corner already has a card.
euro-refused-bad-penalty = A penalty is €500 or €1,000.
euro-refused-no-penalty = { $name } has no penalty to pay.
euro-refused-no-joker-left = All six Jokers are already on the boards.
