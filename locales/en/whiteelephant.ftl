### The white elephant's own messages. The folder `whiteelephant/` rewords those of other files.

whiteelephant-title = 🐘 White elephant
whiteelephant-pitch = The classic gift exchange: unwrap a gift or steal one. 2 to 60 players.
whiteelephant-drawn = The numbers are drawn!
whiteelephant-goes-first = { $name } goes first.

## The rules

whiteelephant-rules =
    Everyone brings one wrapped gift, and draws a number.
    1. When your number comes up, unwrap a gift or steal an open one.
    2. If you're robbed, the same choice is yours. The round ends when someone unwraps.
    3. Nobody can steal the same gift twice in a round.
    4. Its third steal freezes a gift: whoever has it keeps it.
    5. After the last gift comes the final round. Whoever went first may keep their gift or swap it, then whoever loses theirs, and so on until someone keeps.
    6. Once it's over, any two people may trade, if both agree.
    A latecomer may join until the last gift is unwrapped. Whoever leaves takes a gift along. An MC can undo or fix anything.
whiteelephant-rules-choices =
    A gift can freeze after 1 to 9 steals, or never.
    A gift can be stolen again in the same round, though never by whoever has just lost it.
    A round can be limited to 1 to 9 steals, after which whoever is up must unwrap.
    The final round can be limited to 1 to 9 swaps, or left out.
    The order can be kept secret: everyone then sees only their own number.
    A timer can show the time of each turn. It never plays for anyone.
whiteelephant-leaflet-rules =
    Everyone puts a wrapped gift on the table, and draws a number.
    When your number comes up, unwrap a gift or steal an open one.
    Robbed? You choose next. The round goes on until somebody unwraps.
    A gift is stolen at most once a round. Its third steal freezes it where it is.
    Last of all, whoever went first may keep their gift or swap it. Whoever loses a gift chooses in turn, until somebody keeps or cannot swap.
whiteelephant-leaflet-paper = Copy the last screen below, and carry on in the same order. From scratch, draw numbers from a hat.
whiteelephant-leaflet-columns =
    Gift
    Held by
    Steals

## Settings. In a sentence, a $value of 0 is off, or no limit.

whiteelephant-settings-kept = Change them below. I'll remember them for your next game.
whiteelephant-no-limit = No limit
whiteelephant-seconds =
    { $value ->
        [0] None
       *[other] { $value } s
    }
whiteelephant-setting-steals-to-freeze = Steals per gift: { $value }
whiteelephant-setting-steals-to-freeze-question = How many times can a gift be stolen?
whiteelephant-setting-steals-to-freeze-is =
    { $value ->
        [0] A gift can be stolen any number of times: it never freezes.
        [one] After 1 steal, a gift is frozen: whoever has it keeps it.
       *[other] After { $value } steals, a gift is frozen: whoever has it keeps it.
    }
whiteelephant-setting-safe-for-round = A stolen gift is safe for the round
whiteelephant-setting-safe-for-round-is =
    { $value ->
        [0] A gift can be stolen again in the same round, but not by whoever has just lost it.
       *[1] A stolen gift can't be stolen again until someone unwraps.
    }
whiteelephant-setting-steals-per-round = Steals in a row: { $value }
whiteelephant-setting-steals-per-round-question = How many steals in a row before someone must unwrap?
whiteelephant-setting-steals-per-round-is =
    { $value ->
        [0] Steals can follow one another with no limit.
        [one] Whoever is robbed must unwrap.
       *[other] After { $value } steals in a row, whoever is up must unwrap.
    }
whiteelephant-setting-final-round = Final round
whiteelephant-setting-final-round-is =
    { $value ->
        [0] The game ends when the last gift is unwrapped.
       *[1] At the end, whoever went first may swap, then whoever loses a gift.
    }
whiteelephant-setting-final-swaps = Final swaps: { $value }
whiteelephant-setting-final-swaps-question = How many swaps can the final round have?
whiteelephant-setting-final-swaps-is =
    { $value ->
        [0] Final swaps go on until someone keeps their gift.
        [one] The final round stops after 1 swap.
       *[other] The final round stops after { $value } swaps.
    }
whiteelephant-setting-public-order = Everyone sees the order
whiteelephant-setting-public-order-is =
    { $value ->
        [0] The order is secret: you only see your own number.
       *[1] Everyone sees who plays next.
    }
whiteelephant-setting-turn-seconds = Turn timer: { $value }
whiteelephant-setting-turn-seconds-question = How long is a turn?
whiteelephant-setting-turn-seconds-is =
    { $value ->
        [0] Turns aren't timed.
       *[other] A timer gives each turn { $value } seconds. It never plays for anyone.
    }
