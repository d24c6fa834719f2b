euro-title = 💶 Eurofamily
command-ledger = A player's statement (Eurofamily)

## The lobby

euro-lobby-who = Who's playing? Names in playing order.
euro-lobby-type = Type 2 to 6 names, like Zoe Tom Lila, and the game starts.
euro-lobby-type-or-join = Type 2 to 6 names, like Zoe Tom Lila, or let everyone tap I'm in.
euro-lobby-field = Names, in playing order
euro-lobby-last = Last time: { $names }
euro-lobby-till = I keep the money and count the gifts. The cards stay on the table.
euro-lobby-referee = I keep the money, and follow every turn, mishap and Joker too.
euro-lobby-bankers = At the bank: { $names }
euro-lobby-start = Start ▶
euro-demo-names = Zoe, Tom, Lila
euro-lobby-no-name = I found no name there. Try: Zoe Tom Lila
eurofamily-house-u-turn-reverses = A U-turn reverses play
eurofamily-house-early-joker = A Joker can go on any gift
euro-switch-referee = ⚖ Referee: { $on ->
        [1] on
       *[0] off
    }
euro-switch-own-income = { $on ->
        [1] 💶 Income: players take their own
       *[0] 💶 Income: paid by the banker
    }

## The board

euro-sum = { $name }: { $before } { $sign } { $change } = { $balance }
euro-owes = owes { $amount }
euro-seat-owes = { $name } owes { $amount }
euro-how-tap-or-type = Tap or type.
euro-how-type = Type the amount.
euro-how-reply = To type, reply to this message.
euro-banker-pays = The banker records your income.
euro-gap = Empty place
euro-gap-tapped = That place is empty for now. Type the amount instead.
euro-button-buy = 🎁 Buy
euro-button-pay = 🧾 Pay a bill
euro-button-rematch = Rematch
euro-button-rematch-settings = ⚙ Other settings
euro-is-that-right = { $amount } for { $name }, is that right?
euro-is-that-move-right = { $move }, is that right?
euro-which-amount = Which amount do you mean?
euro-amount-fits-nothing = No move fits that amount here, so nothing changed. Use the buttons.

## The till

euro-ask-income = How much does { $name } get?
euro-ask-buy = { $name } buys a gift. How much is it?
euro-ask-pay = { $name } pays a bill. How much is it?
euro-ask-fifth-gift = Five gifts! Any bill left to pay on your board?
euro-button-i-win = No: I win!
euro-button-no-more-debts = No more debts
euro-still-owes = Nearly there, { $name }! Tap No more debts once your board is clear.

## The referee

euro-your-turn-1 = Your turn, { $name }!
euro-your-turn-2 = Over to you, { $name }!
euro-your-turn-3 = { $name }, you're up!
euro-button-chance = 🍀 Chance
euro-button-bills = { euro-button-pay }
euro-button-attack = ⚡ Mishap
euro-button-joker = 🃏 Joker
euro-button-discard = 🗑 Discard
euro-ask-income-amount = An Income card?
euro-ask-chance-amount = How much is the Chance card worth, { $name }?
euro-ask-buy-amount = How much is the gift for { $who }, { $name }?
euro-ask-mishap-amount = How much is the mishap on { $target }'s gift for { $who }?
euro-pick-buy = Who is the gift for, { $name }?
euro-pick-bills = Which bill are you paying, { $name }?
euro-pick-joker = Which gift does your Joker protect, { $name }?
euro-pick-target = Who gets the card, { $name }?
euro-pick-attack = Which card goes on { $target }'s board?
euro-pick-mishap = { euro-pick-attack }
euro-pick-discard = Discard a card, { $name }?
euro-option-buy = 🎁 { $who }
euro-option-pay = { $member ->
        [0] 🟥 Penalty · { $amount }
       *[other] ⚡ { $who } · { $amount }
    }
euro-option-joker = 🃏 { $who }
euro-option-mishap = ⚡ { $who }
euro-option-penalty = 🟥 Penalty { $amount }
euro-option-skip = ⏭ Skip a turn
euro-option-u-turn = 🔄 U-turn
euro-option-discard = { euro-button-discard }

## Corrections, statements and learned amounts

euro-menu-correct = ✏ Correct an entry
euro-menu-correct-older = ✏ Entries { $first }–{ $last }
euro-menu-statement = 📒 Statements
euro-menu-forget = 🧹 Forget amounts
euro-pick-entry = Which entry is wrong? Tap it, or type the number of any entry.
euro-no-entry = Nothing to correct on this page. You can type the number of any entry.
euro-entry-field = Entry number
euro-button-older = ◀ Older
euro-button-newer = Newer ▶
euro-entry-title = Entry { $number }: { $what }
euro-ask-correction = Tap or type the right amount, or tap the right name. Later entries stay.
euro-ask-correction-seat = Tap the right name. Later entries stay.
euro-correction-field = { $entry }. The right amount?
euro-button-cancel-entry = 🗑 Cancel this entry
euro-cannot-cancel = It can't be cancelled for now. { $why }
euro-pick-forget = Tap an amount to forget it. No balance changes.
euro-nothing-learned = I know no amounts now. The next ones you type will become buttons.
euro-button-forget-all = Forget them all
euro-ask-forget-all = Forget every amount, present and mishap learned with this box? Their buttons go, and no balance changes.
euro-button-forget-yes = Yes, forget them all
euro-undo-forget = Forget { $amount }
euro-forgot = { $amount } is forgotten.
euro-forgot-all = All amounts are forgotten.

euro-statement-title = 📒 { $name }: { $balance }
euro-statement-empty = No entry yet.
euro-statement-cut = Earlier entries are in the export.
euro-statements-cut = Add a name after the command to see more. The export has everything.
euro-recorded-by = by { $name }
euro-what-income = Income
euro-what-chance = Chance
euro-what-buy = { $member ->
        [0] Gift
       *[other] Gift for { $who }
    }
euro-what-pay = { $member ->
        [0] Bill paid
       *[other] Bill paid on the gift for { $who }
    }
euro-what-mishap = Mishap of { $amount } on the gift for { $who } from { $attacker }
euro-what-penalty = Penalty of { $amount } from { $attacker }
euro-what-correction = Correction of entry { $number } ({ $now })
euro-what-cancellation = Entry { $number } cancelled

euro-csv-number = Entry
euro-csv-player = Player
euro-csv-entry = What
euro-csv-amount = Amount (€)
euro-csv-balance = Balance (€)
euro-csv-recorder = Recorded by

## The big screen and the recap

euro-progress = { $count ->
        [0] No gift bought yet
        [one] 1 gift bought
       *[other] { $count } gifts bought
    }
euro-purse = { $amount }, and { $count } of { $gifts } gifts
euro-honour-generous = 🎁 Most generous: { $names }, { $amount } in gifts
euro-honour-windfall = 🍀 Biggest windfall: { $names }, { $amount } at once
euro-honour-reliable = 🧾 Best payer: { $names }, { $amount } of bills settled
euro-honour-saver = 🐷 Fullest piggy bank: { $names }, { $amount }
euro-chart-title = Balances over the game

## The rules

euro-rules-game-title = 💶 Eurofamily: the game
euro-rules-game =
    Your board shows a family of five. Be the first to buy each of them a gift while owing nothing.
    Two to six players or teams start with six cards and no money. On your turn, do one thing:
    💶 Draw, then play an Income or a Chance: the bank pays you its value.
    🎁 Buy one gift, if you can afford it. Debts don't stop you.
    ⚡ Draw, then put a mishap on a gift that an opponent has bought. They owe its value.
    🟥 Draw, then fill an opponent's empty red corner: a penalty of €500 or €1,000, a skipped turn, or a U-turn, which costs them their turn and reverses play.
    🧾 Pay one of your debts, in full. There is no hurry until you want to win.
    🃏 Draw, then lay a Joker on one of your mishaps. The debt is gone, and that gift is safe for good.
    🗑 Draw, then throw a card away.
euro-rules-bank-title = 🏦 Eurofamily: the bank
euro-rules-bank =
    Leave the notes in the box: I am the bank. The cards and boards stay on the table, and you tell me the amounts.
    The till follows only money and gifts. Type an income, like 150 or Tom +150, and next time it is a button. To spend, tap Buy or Pay a bill, then the amount. The ▶ is only my guess at who is next: tap a name to move it.
    The referee, switched on before you start, also follows turns, mishaps and Jokers, and spots the winner.
    I remember your box: a present or a mishap played once is a button next time. A child can pick a gift to save for, and count out notes and coins. Write Ana & Ben, Cleo & Dev for teams.
    ↩ takes back the last entry. Under ⋯ you can correct an older one, read a statement, or let somebody go to bed.
    Eurofamily is a game by BD2 Games. This banker is unofficial.

## The start page, and the printed sheet

eurofamily-pitch = The bank for your Eurofamily box, with a purse that a child can follow. 2 to 6 players.
eurofamily-leaflet-rules =
    Take a family board and six cards. Nobody has any money yet.
    Do one thing on your turn: cash an Income or a Chance, buy a gift, play a Mishap on an opponent, pay one bill, or play a Joker.
    A Mishap lands on a family member who has a gift. Penalties, skips and U-turns go in the red corner, one at a time.
    A Joker cancels a member's Mishap and protects them for good. It is no use in the red corner.
    The first with five gifts and nothing left to pay wins.
eurofamily-leaflet-paper = Hand out each balance in the box's notes and coins, or keep the accounts here. The boards already show the gifts and the bills.
eurofamily-leaflet-columns =
    Player
    In
    Out
    Balance
