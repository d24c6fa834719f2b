### Answers about a game of Eurofamily. They may be read aloud.
### House rules, each 0 or 1: $referee, $reverses for the U-turn, and $early for the Joker.

## Turns

euro-answer-lobby = Type 2 to 6 names in playing order, and it starts.
euro-answer-turn-guess = It should be { $name }'s turn.
euro-answer-next = After { $before } comes { $name }.
euro-answer-loses-turn = But the card in the red corner will cost { $name } that turn.
euro-answer-options =
    On a turn, do one thing: play an Income or a Chance, buy a gift, pay a bill, put a card on an opponent, play a Joker or discard. { $referee ->
        [1] Tell me which.
       *[0] Tell me only when money moves.
    }
euro-answer-options-over = The game is over. An MC can tap “{ euro-button-rematch }”.

## Money, gifts and debts

euro-answer-balance =
    { $name } has { $amount } and { $count ->
        [0] no gift yet
        [one] 1 gift out of { $gifts }
       *[other] { $count } gifts out of { $gifts }
    }.
euro-answer-spent = { $name } has spent { $spent }, and earned { $earned }.
euro-answer-spent-on = Gifts took { $gifts }, and bills { $bills }.
euro-answer-owes = { $name } owes { $amount }: { $bills }.
euro-answer-bill =
    { $member ->
        [0] a penalty of { $amount }
       *[other] a mishap of { $amount } on the gift for { $who }
    }
euro-answer-owes-nothing = { $name } owes nothing.
euro-answer-nobody-owes = Nobody owes anything.
euro-answer-debts-on-boards = At the till I don't follow debts: they are the mishaps and penalties on each board. Tell me when one is paid.
euro-answer-short = { $name } is { $difference } short of { $price }, with { $amount } in hand.
euro-answer-enough = Yes, { $name } has enough: { $amount }, which leaves { $difference } after paying { $price }.
euro-answer-which-price = Give me a price, and I'll say what is missing.
euro-answer-gifts =
    { $name } has { $count ->
        [0] no gift yet: 0
        [one] 1 gift
       *[other] { $count } gifts
    } out of { $gifts }.
euro-answer-gifts-to-go =
    { $count ->
        [0] No gift is left to buy.
        [one] 1 gift is left to buy.
       *[other] { $count } gifts are left to buy.
    }
euro-answer-members-missing =
    { $count ->
        [one] 1 is left to buy, for { $members }.
       *[other] { $count } are left to buy, for { $members }.
    }
euro-answer-members-protected =
    { $count ->
        [one] A Joker protects the gift for { $members }.
       *[other] Jokers protect the gifts for { $members }.
    }
euro-answer-leader =
    { $count ->
        [0] Nobody has bought a gift yet.
        [one] In the lead: { $names }, with 1 gift out of { $gifts }.
       *[other] In the lead: { $names }, with { $count } gifts out of { $gifts }.
    }
euro-answer-poorest = Least money: { $names }, with { $amount }.
euro-answer-fewest = Fewest gifts: { $names }, with { $count } out of { $gifts }.
euro-answer-richest = Most money: { $names }, with { $amount }.
euro-answer-winner = { $name } has won, with a gift for everyone.
euro-answer-no-clock = There is no clock: we play until somebody has 5 gifts and no debt.

## The game as a whole

euro-answer-how = Be the first to buy 5 gifts, one for each member of your family, while owing nothing. On your turn, do one thing: play an Income or a Chance, buy a gift, pay a bill, put a card on an opponent, play a Joker or discard. I am the bank, so tell me the amounts on the cards.
euro-answer-ending =
    The first player with all 5 gifts and no debt wins. { $referee ->
        [1] I announce it at once.
       *[0] At the fifth gift, I ask whether any bill is left on the board.
    }
euro-answer-help = Tell me what happens, like “Tom gets 150” or “Zoe buys a gift for 80”, or tap the buttons. Ask me what somebody has, has spent or lacks, or what a card does. ↩ takes a move back, and ⋯ has the rest.
euro-answer-no-overdraft = The bank gives no credit: you pay only with money that you have.
euro-answer-one-move = Players take turns, and a turn is exactly one move.

## Each card and each word of the rules, in two sentences at most

euro-answer-no-such-card = No card is called “{ $name }”. The cards are Income, Chance, Mishap, Penalty, Skip a turn, U-turn and Joker.
euro-answer-card-income = Play an Income card, and the bank pays you its value. That is your move for the turn.
euro-answer-card-chance = Play a Chance card, and the bank pays you its value, as for an Income. That is your move for the turn.
euro-answer-card-buy = On your turn you may buy one gift for a member who has none, if you have its price. Debts don't stop you.
euro-answer-card-pay = On your turn you may pay one debt to the bank, in full. There is no deadline, but you can't win while you owe anything.
euro-answer-card-mishap =
    A mishap goes on an opponent's gift that has no mishap or Joker, and they must pay the bank its value before they can win. { $referee ->
        [1] A Joker cancels it.
       *[0] A Joker cancels it, and I only need to know when it's paid.
    }
euro-answer-card-penalty = A penalty of €500 or €1,000 goes in an opponent's empty red corner. They must pay the bank before they can win, and no Joker cancels it.
euro-answer-card-skip = This card goes in an opponent's empty red corner, and they skip their next turn. Then it's discarded.
euro-answer-card-u-turn =
    A U-turn goes in an opponent's empty red corner, and costs them their next turn. { $reverses ->
        [1] It also reverses the direction of play.
       *[0] In this game it doesn't reverse the direction of play.
    }
euro-answer-card-joker =
    A Joker cancels a mishap on one of your gifts and protects that gift for good, but never covers the red corner. { $early ->
        [1] In this game it may also protect a gift before any mishap.
       *[0] It can only be played on a mishap.
    }
euro-answer-card-discard = To discard, draw a card and throw one away, with no effect. That is your move for the turn.
euro-answer-term-corner = The red corner holds one card from an opponent: a penalty, a skipped turn or a U-turn. While it's full, no other can go there.
euro-answer-term-part-payment = No, a debt is paid in full, in one move. Until you can, it waits on your board.
euro-answer-term-deadline = No, a debt can wait as long as you like. You only win once every debt is paid.
euro-answer-term-in-debt = Yes, you can buy gifts while you're in debt. You only win once every debt is paid.
euro-answer-term-loan = In Eurofamily, money only moves to and from the bank. There are no loans, no pot and no payments between players.
euro-answer-term-till =
    The till follows only money and gifts, and leaves turns and mishaps to the table. { $referee ->
        [1] This game uses the referee instead.
       *[0] It's what this game uses.
    }
euro-answer-term-referee =
    The referee follows turns, mishaps and Jokers as well as money, and spots the winner. { $referee ->
        [1] It's on in this game.
       *[0] It's off in this game, and is switched on before the start.
    }
euro-answer-term-cards = Your six cards stay in your hand, and I never see them. Just tell me the amounts printed on them.
euro-answer-term-latecomer = A latecomer can join at any time, with no money, if one of the 6 boards is free. An MC just tells me, as in “Nadine has arrived”.

## How to use the host

euro-answer-term-absent =
    { $referee ->
        [1] The banker can play for whoever is away, or take them out with ⋯, then “{ button-remove }”. Their money waits for them.
       *[0] Just tap the name of whoever plays next. Everybody's money waits for them.
    }
euro-answer-term-fix = Tap ↩ to take back the last entry, or say “no, it was 15, not 150”. For an older one, the banker taps ⋯, then “{ euro-menu-correct }”.
