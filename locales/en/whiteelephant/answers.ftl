### In a white elephant, these replace the answers of the same names. They may be read aloud.
### $public and $safe are 0 or 1. $chain and $swaps are limits, or 0 for none.

scrooge-answer-dealt = The numbers are drawn. We begin when an MC taps “{ button-start }”.
scrooge-answer-not-dealt = The numbers haven't been drawn yet.
scrooge-answer-order =
    { $public ->
        [1] Numbers are drawn at random, and everyone sees the order.
       *[0] The order is secret: numbers are called from 1 upward, and everyone knows only their own.
    }
scrooge-answer-my-card =
    { $public ->
        [1] Everyone's number is on the board.
       *[0] I never say a number aloud before it's called. Tap “{ button-my-card }” to see yours in private; with no phone, an MC passes theirs.
    }
scrooge-answer-no-cards = { scrooge-refused-no-cards }
scrooge-answer-unused-card = { scrooge-refused-no-cards }
scrooge-answer-classic = { scrooge-refused-no-cards }
scrooge-answer-help = Tell me what happens, like “Leo unwraps a teapot” or “Paul steals the robot”, or tap the buttons. Ask me who has what, who is next, or whether a steal is allowed. ↩ takes a move back, and ⋯ has the rest.
scrooge-answer-how-limits =
    { $safe ->
        [1] No gift is stolen twice in a round
       *[0] No gift is stolen straight back
    }{ $limit ->
        [0] .
        [one] , and 1 steal freezes it for good.
       *[other] , and { $limit } steals freeze it for good.
    }{ $chain ->
        [0] {""}
        [one] {" "}Whoever is robbed must unwrap.
       *[other] {" "}After { $chain } steals in a row, whoever is up must unwrap.
    }
scrooge-answer-how-turn = When your number is called, unwrap a gift or steal an open one. If you're robbed, you play again at once.
scrooge-answer-ending =
    { $final ->
        [1] After the last gift comes the final round: whoever went first may swap, then whoever they rob, until somebody keeps their gift{ $swaps ->
            [0] .
            [one] {" "}or 1 swap is made.
           *[other] {" "}or { $swaps } swaps are made.
        }
       *[0] The game ends once the last gift is unwrapped, with no final round.
    } Nobody wins or loses: everyone goes home with the gift they hold.
scrooge-answer-term-safe =
    { $safe ->
        [1] A gift that has just been stolen is safe until the round ends, so nobody can steal it straight back. The round ends when somebody unwraps.
       *[0] You can't steal straight back the gift that you've just lost. Anybody else can steal it, even in the same round.
    }
scrooge-answer-term-steal =
    On your turn you may steal an open gift that isn't frozen or { $safe ->
        [1] already stolen this round
       *[0] the one you've just lost
    }, and whoever you rob then plays. { $limit ->
        [0] There is no steal limit in this game.
        [one] A gift is frozen after 1 steal.
       *[other] A gift is frozen after { $limit } steals.
    }
scrooge-answer-term-unwrap = On your turn you may always unwrap a gift from the table instead of stealing. That ends the round.
scrooge-answer-term-showing = Let everyone have a good look at what you've unwrapped. There is nothing to tap: the next player is up at once.
scrooge-answer-term-round =
    A round starts when a number is called, and ends when somebody unwraps a gift. { $chain ->
        [0] In between, each player who is robbed plays at once.
        [one] It has 1 steal at most: whoever is robbed must unwrap.
       *[other] After { $chain } steals in a row, whoever is up must unwrap.
    }
scrooge-answer-term-final-round =
    { $final ->
        [1] In the final round, whoever went first may keep their gift or swap it, then whoever they rob, until somebody keeps. Frozen gifts stay put{ $swaps ->
            [0] .
            [one] , and it stops after 1 swap.
           *[other] , and it stops after { $swaps } swaps.
        }
       *[0] This game has no final round: it ends after the last gift is unwrapped.
    }
scrooge-answer-term-swap = In a swap you take somebody's gift and leave them yours. That happens in the final round, or between any two who agree once the game is over.
scrooge-answer-term-number =
    Everyone draws a number, and plays when it's called, from 1 upward. { $public ->
        [1] Everyone sees the order.
       *[0] You only know your own.
    }

reader-prompt-pause = { $name } and { $other } swap. Who has what?
