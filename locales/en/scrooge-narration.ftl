## Unwrapping. Numbered wordings take turns.

scrooge-unwrapped = { $name } unwraps { $gift }.
scrooge-unwrapped-1 = { $name } unwraps a gift.
scrooge-unwrapped-2 = Paper flies: { $name } opens a gift.
scrooge-unwrapped-3 = { $name } takes a chance on the pile.
scrooge-unwrapped-4 = { $name } shakes a parcel, listens, and opens it.
scrooge-unwrapped-5 = The ribbon puts up a fight, but { $name } wins.

## Steals: the first of a chain, the second, and those that follow

scrooge-stole-1 = { $name } swipes { $gift }.
scrooge-stole-2 = { $name } makes off with { $gift }.
scrooge-stole-3 = Without a flicker of remorse, { $name } steals { $gift }.
scrooge-stole-4 = { $name } has had an eye on { $gift }, and pounces.
scrooge-stole-5 = So much for goodwill to all: { $name } pinches { $gift }.
scrooge-stole-again-1 = Not for long empty-handed, { $name } grabs { $gift }.
scrooge-stole-again-2 = { $name } finds comfort in stealing { $gift }.
scrooge-stole-again-3 = One good steal deserves another: { $name } takes { $gift }.
scrooge-stole-yet-again-1 = That's { $link } steals in a row! { $name } snatches { $gift }.
scrooge-stole-yet-again-2 = The dominoes keep falling: { $name } nabs { $gift }.
scrooge-stole-yet-again-3 = Nobody is safe tonight: { $name } lifts { $gift }.
scrooge-swapped-1 = { $name } takes { $gift } and leaves theirs in exchange.
scrooge-swapped-2 = Switcheroo! { $name } swaps for { $gift }.
scrooge-swapped-3 = { $name } trades up to { $gift }, like it or not.
scrooge-nth-steal =
    { $count ->
        [1] First steal
        [2] Second steal
        [3] Third steal
       *[other] Steal number { $count }
    }
scrooge-froze-1 = { $nth }: frozen!
scrooge-froze-2 = { $nth }: frozen solid!
scrooge-froze-3 = { $nth }: frozen, so hands off!

## Cards

scrooge-declared = { $name } turns over a card: { $card }!
scrooge-played-scrooge = Bah, humbug! { $name } was Scrooge!
scrooge-blocked = { $name } keeps { $gift }. Bad luck, { $taker }.
scrooge-played-marley = Chains rattle: { $name } was Marley! Nothing will ever freeze { $gift }.
scrooge-played-past = { $name } was the Ghost of Christmas Past!
scrooge-played-present = { $name } was the Ghost of Christmas Present, and freezes { $gift } on the spot!
scrooge-played-future = { $name } was the Ghost of Christmas Future! Everyone else, close your eyes: { $name } peeks inside one wrapped gift.
scrooge-played-bob = { $name } was Bob Cratchit, and has picked a place in the order. Which one? Wait and see.
scrooge-played-tiny-tim = { $name } was Tiny Tim, and no ice can stop Tiny Tim!
scrooge-played-fred = { $name } is Fred, and will ask for a trade after every round!
scrooge-played-belle = { $name } was Belle, and has been waiting for this moment!
scrooge-played-fezziwig = { $name } was Fezziwig! Take your partners.
scrooge-handed-over-1 = { $name } lets { $gift } go.
scrooge-handed-over-2 = { $name } hands over { $gift }, with great dignity.
scrooge-asked = { $name } offers { $target } a trade.
scrooge-traded-1 = It's a deal: { $name } and { $fred } trade gifts.
scrooge-traded-2 = { $name } says yes, and trades with { $fred }.
scrooge-traded-3 = Who could resist { $fred }? { $name } makes the trade.
scrooge-declined-1 = { $name } politely declines.
scrooge-declined-2 = Nice try, { $fred }: { $name } says no.
scrooge-declined-3 = { $name } holds on tight. No trade.

## Comings, goings and repairs

scrooge-joined = { $name } joins us, with one more gift for the table.
scrooge-returned = { $name } is back, with the same card.
scrooge-left = { $name } leaves, taking { $gift }.
scrooge-left-wrapped = { $name } leaves, taking a wrapped gift.
scrooge-plays-last = { $name } will play last.
scrooge-plays-next = { $name } will play next.
scrooge-given = Fixed: { $name } has { $gift }, so { $former } is up.
scrooge-exchanged = Fixed: { $name } and { $former } exchange gifts.
scrooge-mended =
    Fixed { $gift }: { $count ->
        [one] 1 steal
       *[other] { $count } steals
    }, not frozen.
scrooge-mended-frozen =
    Fixed { $gift }: { $count ->
        [one] 1 steal
       *[other] { $count } steals
    }, frozen.
scrooge-final-dropped = There will be no final round.

## The end

scrooge-kept = { $name } keeps { $gift }.
scrooge-stuck = { $name } has nothing left to take.
scrooge-stuck-frozen = { $name } went first, but holds a frozen gift: no final swap.
scrooge-out-of-swaps = That was the last swap allowed.
scrooge-friendly-trade-1 = { $name } and { $other } trade gifts.
scrooge-friendly-trade-2 = { $name } and { $other } shake hands, and trade gifts.
scrooge-stopped = The game stops here.
scrooge-cards-revealed = Masks off: everyone shows their card.
scrooge-still-wrapped = a wrapped gift from the table
scrooge-most-wanted =
    🏆 Most wanted: { $gifts }, { $count ->
        [one] 1 steal
       *[other] { $count } steals
    }
scrooge-many-wanted =
    🏆 Most wanted: a tie between { $gifts } gifts, with { $count ->
        [one] 1 steal
       *[other] { $count } steals
    } each
scrooge-longest-chain = 🔗 Longest chain, { $count } steals: { $chain }
scrooge-villagers = 🏡 Everyone else was a Villager, with a perfect poker face.
scrooge-chart-title = Each gift's journey
scrooge-chart-time = As the game went on
scrooge-story-title =
    Scrooge ton voisin, { $count ->
        [one] 1 player
       *[other] { $count } players
    }
scrooge-story-called = No. { $number } is called: { $name }.
scrooge-story-final = The final round opens with { $name }.

## The demo: one gift for each of `demo-names`

scrooge-demo-gifts =
    a robot
    a blanket
    a teapot
    a ukulele
    a jigsaw
    a cactus
    an umbrella
    a lava lamp
