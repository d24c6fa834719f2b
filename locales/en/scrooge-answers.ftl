### Answers about a game of Scrooge. They may be read aloud.
### House rules: $limit is the steals that freeze a gift, or 0; $final, $cards and $upward are 0 or 1.

## Before the first move

scrooge-answer-lobby = Add the names, then an MC taps “{ scrooge-button-deal }”.
scrooge-answer-dealt = Look at your card with “{ button-my-card }”, then an MC taps “{ button-start }”.
scrooge-answer-not-dealt = No card has been dealt yet.
scrooge-answer-length = For { $count } at the table, allow about { $minutes } minutes.

## Turns

scrooge-answer-showing = { $name } is showing the gift.
scrooge-answer-order =
    { $upward ->
        [1] The order is secret: numbers are called from 1 upward, and everyone knows only their own.
       *[0] The order is secret: numbers are called at random.
    }
scrooge-answer-uncalled = { $count } players have yet to be called.
scrooge-answer-next-known = { $name } is called next.
scrooge-answer-then = Then: { $names }.
scrooge-answer-number = { $name } has number { $number }.
scrooge-answer-place =
    { $name } has number { $number }, and { $ahead ->
        [0] is called next
        [one] is called after 1 more player
       *[other] is called after { $ahead } more players
    }.
scrooge-answer-next-in-final = If { $name } swaps, whoever loses their gift is next. If not, the game ends.
scrooge-answer-all-called =
    { $final ->
        [1] Every number has been called. { $name } went first, and so opens the final round.
       *[0] Every number has been called, and there is no final round.
    }
scrooge-answer-first =
    { $final ->
        [1] { $name } went first, and so opens the final round.
       *[0] { $name } went first.
    }
scrooge-answer-progress =
    { $wrapped ->
        [one] 1 gift is
       *[other] { $wrapped } gifts are
    } still wrapped, in round { $round } of { $rounds }. That leaves about { $minutes } minutes.
scrooge-answer-nearly-over =
    { $final ->
        [1] No gift is left to unwrap. Only the final round remains: about 2 minutes.
       *[0] No gift is left to unwrap. The game is about to end.
    }
scrooge-answer-in-final = No gift is left to unwrap. This is the final round, which ends as soon as somebody keeps their gift.
scrooge-answer-yet-to-play =
    { $count ->
        [0] Everyone has played.
       *[other] Still to play: { $names }. That makes { $count }. So far, { $played ->
            [0] nobody has
            [one] 1 player has
           *[other] { $played } players have
        } had a turn.
    }
scrooge-answer-has-played = { $name } has already played.
scrooge-answer-has-not-played = { $name } hasn't played yet.
scrooge-answer-options-turn =
    { $count ->
        [0] { $name } can only unwrap a gift: there is nothing to steal right now.
       *[other] { $name } can unwrap a gift, or steal from these: { $gifts }.
    }
scrooge-answer-options-final =
    { $count ->
        [0] { $name } can only keep their gift, which ends the game.
       *[other] { $name } can keep their gift, which ends the game, or swap it for one of these: { $gifts }.
    }
scrooge-answer-options-wait = It isn't { $name }'s move.
scrooge-answer-options-over = The game is over, but friendly swaps are open. An MC can tap “{ button-again }”.
scrooge-answer-takeable-later = Up for grabs in the next round: { $gifts }.

## Gifts

scrooge-answer-unnamed = gift number { $number }
scrooge-answer-has = { $name } has { $gift }.
scrooge-answer-left-with = { $name } left with { $gift }.
scrooge-answer-empty-handed = { $name } has no gift right now.
scrooge-answer-nothing-open = No gift has been opened yet: { $wrapped } are still wrapped.
scrooge-answer-open =
    { $count ->
        [one] 1 gift is open: { $gifts }.
       *[other] { $count } gifts are open: { $gifts }.
    }
scrooge-answer-wrapped =
    { $count ->
        [0] None is still wrapped.
        [one] 1 is still wrapped.
       *[other] { $count } are still wrapped.
    }
scrooge-answer-frozen =
    { $count ->
        [0] Nothing is frozen.
       *[other] Frozen: { $gifts }.
    }
scrooge-answer-safe =
    { $count ->
        [0] Nothing is safe this round.
       *[other] Safe until the round ends: { $gifts }.
    }
scrooge-answer-steals =
    { $count ->
        [0] It has never been stolen.
        [one] It has been stolen 1 time.
       *[other] It has been stolen { $count } times.
    }
scrooge-answer-is-frozen = It's frozen.
scrooge-answer-is-safe = It's safe until the round ends.
scrooge-answer-is-marley = Thanks to Marley, it never freezes.
scrooge-answer-to-freeze =
    { $count ->
        [0] Gifts never freeze in this game.
        [one] 1 more steal will freeze it.
       *[other] It takes { $count } more steals to freeze it.
    }
scrooge-answer-journey = It was { $steps }.
scrooge-answer-step-unwrapped = unwrapped by { $name }
scrooge-answer-step-stolen = stolen by { $name }
scrooge-answer-step-blocked = won back by { $name } with Scrooge
scrooge-answer-step-passed = passed to { $name }
scrooge-answer-never-stolen = Nobody has stolen { $gift }.
scrooge-answer-no-steal = Nothing has been stolen yet.
scrooge-answer-most-stolen =
    Most stolen: { $gifts }, with { $count ->
        [one] 1 steal
       *[other] { $count } steals
    }.
scrooge-answer-all-steals =
    { $count ->
        [one] There has been 1 steal in all: { $last }.
       *[other] There have been { $count } steals in all. The latest: { $last }.
    }
scrooge-answer-theft = { $name } took { $gift } from { $victim }
scrooge-answer-thefts =
    { $name } has { $made ->
        [0] stolen nothing
        [one] stolen 1 time
       *[other] stolen { $made } times
    }, and has { $suffered ->
        [0] never been robbed
        [one] been robbed 1 time
       *[other] been robbed { $suffered } times
    }.
scrooge-answer-latest = Most recently, { $thefts }.

## The cards that the room has seen

scrooge-answer-my-card =
    { $cards ->
        [1] I never say a card or a number aloud.
       *[0] This game has no cards, only secret numbers.
    } Tap “{ button-my-card }” to see yours in private; with no phone, an MC passes theirs.
scrooge-answer-no-cards = This game has no cards.
scrooge-answer-unused-card = { $rule } { scrooge-answer-no-cards }
scrooge-answer-no-such-card = No card is called “{ $name }”. The cards are { $cards }.
scrooge-answer-classic = This game has no cards, so that doesn't come into it: you only unwrap and steal.
scrooge-answer-out-of-deck = That card was taken out of this game.
scrooge-answer-no-card-played = No card has been played yet.
scrooge-answer-cards-played = Played so far: { $cards }.
scrooge-answer-cards-shown = Shown, but not played: { $cards }.
scrooge-answer-card-played = { $card } has already been played.
scrooge-answer-card-unplayed = { $card } hasn't been played yet. Who holds that card, if anyone does, is a secret.
scrooge-answer-card-nobody = Nobody here holds { $card }.
scrooge-answer-hand-played = { $name } has already played { $card }.
scrooge-answer-hand-known = { $name }'s card is known to all: { $card }.
scrooge-answer-hand-secret = { $name }'s card is a secret until it's played. Its holder can see it with “{ button-my-card }”.

## Verdicts

scrooge-answer-may-steal = Yes, { $name } may steal from these: { $gifts }.
scrooge-answer-nothing-to-steal = There is nothing to steal right now.
scrooge-answer-unless-banned = Only a secret card could stand in the way, and I never look at those to answer.
scrooge-answer-never-a-secret = If I only said “not possible”, that is all I may say.
scrooge-answer-needs-the-card = It takes the right card, of course.
scrooge-answer-if-held = Yes, if { $name } holds that card.
scrooge-answer-not-now = No, not right now.

## The game as a whole

scrooge-answer-how-turn = When your number is called, unwrap a gift or steal an open one. If you're robbed, you get the same choice.
scrooge-answer-how-limits =
    No gift is stolen twice in a round{ $limit ->
        [0] .
        [one] , and 1 steal freezes it for good.
       *[other] , and { $limit } steals freeze it for good.
    }
scrooge-answer-how-cards = Everyone also has a secret card, which may bend a rule.
scrooge-answer-how-end =
    { $final ->
        [1] After the last gift, whoever went first may swap, and everyone goes home with what they hold.
       *[0] After the last gift, everyone goes home with what they hold.
    }
scrooge-answer-ending =
    { $final ->
        [1] After the last gift comes the final round: whoever went first may swap, then whoever they rob, until somebody keeps their gift.
       *[0] The game ends once the last gift is unwrapped, with no final round.
    } Nobody wins or loses: everyone goes home with the gift they hold.
scrooge-answer-help = Tell me what happens, like “Leo unwraps a teapot” or “Paul steals the robot”, or tap the buttons. Ask me who has what, what a card does, or whether a move is allowed. ↩ takes a move back, and ⋯ has the rest.
scrooge-answer-no-money = There is no money in this game, only gifts. Ask me who has what.

## Each card: what it does, then a detail. One sentence each.

scrooge-answer-card-scrooge = Scrooge blocks one steal or swap of his gift, and keeps it.
scrooge-answer-card-scrooge-detail = The gift is then safe for the round and the thief chooses again, but Tiny Tim can't be blocked.
scrooge-answer-card-marley = Marley is played as you steal or show a gift, and that gift never freezes.
scrooge-answer-card-marley-detail =
    { $limit ->
        [0] In this game steals freeze nothing anyway.
       *[other] It can be stolen again and again, though only once a round.
    }
scrooge-answer-card-past = The Ghost of Christmas Past swaps your gift for another open one, even out of turn.
scrooge-answer-card-past-detail = Neither gift may be frozen, and the swap counts as a steal.
scrooge-answer-card-present = The Ghost of Christmas Present freezes the gift that you've just unwrapped.
scrooge-answer-card-present-detail = Play it while you show the gift.
scrooge-answer-card-future = The Ghost of Christmas Future lets you peek inside one wrapped gift, on your turn.
scrooge-answer-card-future-detail = Then you unwrap or steal as usual.
scrooge-answer-card-bob = Bob Cratchit chooses his place in the order, and so when he plays.
scrooge-answer-card-bob-detail = He must do it before his first move, and the place stays secret.
scrooge-answer-card-tiny-tim = Tiny Tim steals a frozen gift on his turn, and it stays frozen.
scrooge-answer-card-tiny-tim-detail = Scrooge can't block him, but a gift already taken this round is out of reach.
scrooge-answer-card-fred = Fred must ask somebody to trade gifts after every round, and they may refuse.
scrooge-answer-card-fred-detail = A trade doesn't count as a steal, and frozen gifts stay out of it.
scrooge-answer-card-belle = Belle swaps her gift with anyone's, right after Scrooge is played.
scrooge-answer-card-belle-detail = She has { $belle } seconds, and neither gift may be frozen.
scrooge-answer-card-fezziwig = Fezziwig swaps the gift that he has just unwrapped for somebody else's.
scrooge-answer-card-fezziwig-detail = He does it while showing the gift, and can't take a frozen one.
scrooge-answer-card-gentleman = The Portly Gentleman can't steal until Scrooge has been played.
scrooge-answer-card-gentleman-detail =
    { $final ->
        [1] The ban is lifted in the final round.
       *[0] Until then he can only unwrap.
    }
scrooge-answer-card-martha = Martha Cratchit can't steal once Scrooge has been played.
scrooge-answer-card-martha-detail =
    { $final ->
        [1] The ban is lifted in the final round.
       *[0] From then on she can only unwrap.
    }
scrooge-answer-card-villager = A Villager has no special power, and unwraps or steals like anyone.
scrooge-answer-card-villager-detail = Nobody else knows that, so feel free to bluff.

## Each word of the rules, in two sentences at most

scrooge-answer-term-frozen =
    { $limit ->
        [0] In this game there is no steal limit: steals never freeze a gift.
        [one] A gift is frozen after 1 steal.
       *[other] A gift is frozen after { $limit } steals.
    } Nobody can steal a frozen gift{ $cards ->
        [1] , except Tiny Tim.
       *[0] : its holder keeps it.
    }
scrooge-answer-term-safe = A gift that has just been stolen is safe until the round ends, so nobody can steal it straight back. The round ends when somebody unwraps.
scrooge-answer-term-steal =
    On your turn you may steal an open gift that isn't frozen or already stolen this round, and whoever you rob then unwraps or steals. { $limit ->
        [0] There is no steal limit in this game.
        [one] A gift is frozen after 1 steal.
       *[other] A gift is frozen after { $limit } steals.
    }
scrooge-answer-term-unwrap = On your turn you may always unwrap a gift from the table instead of stealing. You show it to everyone, and that ends the round.
scrooge-answer-term-showing =
    After unwrapping, you show the gift to everyone, then tap “{ scrooge-button-done }”. { $cards ->
        [1] It's the moment for some cards, and nobody else can take the gift meanwhile.
       *[0] Nobody can take it meanwhile.
    }
scrooge-answer-term-round = A round starts when a number is called, and ends when somebody unwraps a gift. In between, each player who is robbed plays at once.
scrooge-answer-term-final-round =
    { $final ->
        [1] In the final round, whoever went first may keep their gift or swap it, then whoever they rob, until somebody keeps. Frozen gifts stay put, and no card is played.
       *[0] This game has no final round: it ends after the last gift is unwrapped.
    }
scrooge-answer-term-last-call = The last call is a pause of { $call } seconds after the last gift is unwrapped. It's the last chance to play the Ghost of Christmas Past.
scrooge-answer-term-swap = In a swap you take somebody's gift and leave them yours, which counts as a steal of the gift you take. Only a card or the final round allows one, until the game is over.
scrooge-answer-term-handover = After a card's swap, whoever lost the gift hands it over, or blocks with Scrooge. I ask everybody alike, so that the question gives nothing away.
scrooge-answer-term-dispute = A stolen gift is in dispute until the robbed player moves, since they might block with Scrooge. Meanwhile no card can swap it.
scrooge-answer-term-number =
    Everyone has a secret number, and plays when it's called. { $upward ->
        [1] Numbers are called from 1 upward.
       *[0] Numbers are called in a random order.
    }
scrooge-answer-term-cards = Everyone has one secret card, and most cards can be played once, for all to see. No card is played in a final round.
scrooge-answer-term-late-card = No, no card is played in a final round. The last call, just before it, is the last chance.
scrooge-answer-term-defence =
    { $cards ->
        [1] Only the Scrooge card blocks a steal, and only once.
       *[0] Nothing blocks a steal.
    } If you're robbed, you play again at once.
scrooge-answer-term-latecomer = A latecomer brings a gift and can join until the last one is unwrapped, at a random place in the order. An MC just tells me, as in “Nadine has arrived”.

## How to use the host

scrooge-answer-term-absent = An MC says “skip Tom”, or taps ⋯, then “{ scrooge-menu-absent }”, and Tom goes to the end of the order. An MC can also play for him.
scrooge-answer-term-fix = Tap ↩ to take back the last move. For an older mistake, an MC says “no, Zoe has the robot”, or taps ⋯, then “{ scrooge-menu-fix }”.
scrooge-answer-term-name-gift = Just after it's unwrapped, type its name, like “a robot”. Later on, type “Leo: a robot”.
scrooge-answer-term-play-card = Tap “{ scrooge-button-card }”, or say “I play my card”. If it can be played now, everyone sees it.
