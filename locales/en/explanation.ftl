### "Explain the game". Each step is spoken, so it has short sentences and no symbols.

button-explain = Explain the game
explain-title = { $title }, in a minute
explain-skip = Skip
explain-progress = Step { $step } of { $steps }
explain-not-running = I wasn't explaining anything.
explain-skipped-1 = Right, let's play!
explain-skipped-2 = You know it already? Let's play!
# What stops it: a regular expression for whole sentences, in lower case, with no accent or
# punctuation, and with a space (`\s`) after every word.
explain-stop-words =
    (?: (?:ok|okay|right|yes|yeah|please|thanks|thank\syou|now|just)\s )*
    (?: (?:skip|stop|enough|that\ss\senough|quiet|be\squiet|shut\sup|hush|got\sit|we\sknow|we\sget\sit)\s
    (?: (?:it|that|this|talking|explaining|the\srules|the\sexplanation)\s )? )+
    (?: (?:please|thanks|thank\syou|now)\s )*

## Any game

explain-welcome = Welcome to { $title }!
explain-house-rules = Here is how we play today. { $rules }.
explain-buttons = The screen shows who is up, and the buttons show what they can do. A slip? Any move can be undone. Have fun!

## Scrooge and the white elephant

explain-gifts-numbers =
    Everyone puts a wrapped gift on the table, and { $order ->
        [public] draws a number. We play in that order.
        [upward] gets a secret number. I call them from one upwards.
       *[random] gets a secret number. I call them at random.
    }
explain-gifts-choice = When your number comes up, you choose: unwrap a new gift, or steal one that is already open.
explain-gifts-timer = A timer gives you { $seconds } seconds.
explain-gifts-robbed = Been robbed? Then you play straight away. The round goes on until somebody unwraps.
explain-gifts-per-round =
    { $limit ->
        [one] We allow just one steal a round, so whoever is robbed has to unwrap.
       *[other] We allow { $limit } steals in a row. After that, you have to unwrap.
    }
explain-gifts-safe =
    { $safe ->
        [1] No snatching it back! A stolen gift is safe for the rest of the round.
       *[0] A stolen gift can be stolen again at once, but never by whoever just lost it.
    }
explain-gifts-freeze =
    { $limit ->
        [0] Today, steals never freeze a gift: it can change hands all evening.
        [1] A single steal freezes a gift, and the thief keeps it.
        [2] The second time a gift is stolen, it freezes, and the thief keeps it.
        [3] The third time a gift is stolen, it freezes, and the thief keeps it.
       *[other] Once a gift has been stolen { $limit } times, it freezes, and the thief keeps it.
    }
explain-gifts-cards =
    You also get a secret card, which may bend these rules. { $scrooge ->
        [1] Scrooge, for one, can block a theft. Read yours, and tell nobody!
       *[0] Read yours, and tell nobody!
    }
explain-gifts-without = We're playing without { $cards }.
explain-gifts-many-out = We've left { $count } cards out.
explain-gifts-final =
    When everything is open, whoever went first may swap their gift. { $limit ->
        [0] So may the person they rob, until somebody keeps theirs.
        [one] Just one swap, and that's the end.
       *[other] So may the person they rob, until somebody keeps theirs, or we reach { $limit } swaps.
    }
explain-gifts-end =
    { $final ->
        [1] Then you take home what you're holding.
       *[0] Once the last gift is open, we stop, and you take home what you're holding.
    } Friendly swaps are welcome afterwards. Have fun!

## Eurofamily

explain-euro-goal = You each look after a family of five. To win, be the first to buy all five a gift, and owe nothing.
explain-euro-turn = You start with six cards and no money. On your turn, do just one thing. To play a card, or throw one away, draw one first.
explain-euro-income =
    Play an Income or a Chance, and { $own ->
        [1] enter the amount yourself, on your own phone.
       *[0] the bank pays you.
    }
explain-euro-buy = Saved enough? Spend your turn buying one gift.
explain-euro-mishap = Or put a mishap on a gift that a rival has bought. It will cost them money, and a turn to pay it.
explain-euro-joker =
    A Joker wipes out a mishap, and protects that gift for good{ $early ->
        [1] . Today, you can even play it before any mishap.
       *[0] .
    }
explain-euro-corner =
    A rival's red corner takes one card: a penalty, a missed turn, or a U-turn, which { $reverses ->
        [1] also reverses play.
       *[0] today only costs a turn.
    }
explain-euro-bank =
    { $referee ->
        [1] I'm the bank and the referee. Tell me every move, and I'll call the turns and the winner.
       *[0] I'm the bank, so leave the notes in the box. Just tell me what you earn, buy and pay.
    } Have fun!
