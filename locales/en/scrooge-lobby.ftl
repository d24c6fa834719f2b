## The lobby

scrooge-title = 🎁 Scrooge
scrooge-full-title = 🎁 Scrooge ton voisin
scrooge-lobby =
    🎁 Scrooge · { $count ->
        [0] nobody yet
        [one] 1 player
       *[other] { $count } players
    }
scrooge-estimate = About { $minutes } min
scrooge-run-by = Run by { $names }
scrooge-names-hint = Type the names, all at once: Claire, Paul, Gran… They don't need a phone.
scrooge-names-hint-reply = Reply to this message with the names, all at once: Claire, Paul, Gran… They don't need a phone.
scrooge-too-few = It takes at least { $count } players. Tap "I'm in", or add names.
scrooge-button-names = Add names
scrooge-button-deal = Deal

## Counting the gifts

scrooge-check = { $count } players. Are there { $count } gifts on the table?
scrooge-how-many = How many gifts are there?
scrooge-how-many-detail = Tap the number, or type it.
scrooge-how-many-detail-reply = Tap the number, or reply with it.
scrooge-counted =
    { $gifts ->
        [one] 1 gift
       *[other] { $gifts } gifts
    } for { $players } players
scrooge-spare-gifts =
    { $count ->
        [one] Set the spare gift aside
       *[other] Set the { $count } spare gifts aside
    }, or go back and add whoever is missing.
scrooge-missing-gifts =
    { $count ->
        [one] One gift short
       *[other] { $count } gifts short
    }. Add a gift (a box of chocolates will do), pair two people on one seat (rename one "Ana & Ben" and remove the other), or remove a name.
scrooge-button-sorted = All sorted ▶

## Settings

scrooge-screen-settings = Settings
scrooge-screen-settings-detail =
    With cards: everyone gets a secret card.
    Classic: no cards, just unwrapping and stealing.
    Quick: cards, but no Fred and no final round.
scrooge-preset-cards = With cards
scrooge-preset-classic = Classic
scrooge-preset-quick = Quick
scrooge-screen-house = House rules
scrooge-screen-house-detail = Tap to change a rule for this game.
scrooge-house-steals-to-freeze = Steals that freeze a gift
scrooge-house-steals-to-freeze-is =
    { $value ->
        [never] Gifts never freeze
        [one] Frozen after 1 steal
       *[other] Frozen after { $value } steals
    }
scrooge-house-final-round = Final round
scrooge-house-final-round-is =
    { $value ->
        [no] No final round
       *[yes] With a final round
    }
scrooge-house-cards = Secret cards
scrooge-house-cards-is =
    { $value ->
        [no] No cards
       *[yes] With cards
    }
scrooge-screen-deck = Deck
scrooge-screen-deck-detail = Tap a card to take it out or put it back. Fred asks a question every round, so above 15 players he sits out unless you tick him.
scrooge-screen-simple = Simple card
scrooge-screen-simple-detail = For small children: they get a Villager, and everyone knows. No secret to keep.
scrooge-summary-without = Without { $cards }
scrooge-summary-upward = Numbers called from 1 upward
scrooge-summary-simple = Simple card: { $names }
