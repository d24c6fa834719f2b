## The cards' names

scrooge-card-scrooge = Scrooge
scrooge-card-marley = Marley
scrooge-card-past = Ghost of Christmas Past
scrooge-card-present = Ghost of Christmas Present
scrooge-card-future = Ghost of Christmas Future
scrooge-card-bob = Bob Cratchit
scrooge-card-tiny-tim = Tiny Tim
scrooge-card-fred = Fred
scrooge-card-belle = Belle
scrooge-card-fezziwig = Fezziwig
scrooge-card-gentleman = Portly Gentleman
scrooge-card-martha = Martha Cratchit
scrooge-card-villager = Villager
# On a tile or a button, where a name may be cut short
scrooge-short-past = Past (Ghost)
scrooge-short-present = Present (Ghost)
scrooge-short-future = Future (Ghost)
scrooge-short-gentleman = Gentleman

## A player's own card. With the number and the card's name, each fits a 200-character pop-up.

scrooge-number = No. { $number }
scrooge-secret-scrooge = Once in the game, you may refuse to have your gift stolen. Shout "Scrooge!" when it happens. Until then, not a word.
scrooge-secret-marley = Once, as you steal or show a gift, you may say "Marley!" That gift will never freeze, however often it is stolen.
scrooge-secret-past = Once, even out of turn, you may swap your gift for another open one that isn't frozen. Do it before the final round.
scrooge-secret-present = Love what you've just unwrapped? Once, while you show it, you may freeze it on the spot.
scrooge-secret-future = Once, on your turn, you may peek inside one wrapped gift. Then unwrap or steal as you please.
scrooge-secret-bob = You may choose when you play. Say so at any time before your first move, even when your number is called.
scrooge-secret-tiny-tim = Once, on your turn, you may steal a frozen gift. It stays frozen, in your hands.
scrooge-secret-fred = Once you have a gift, you must ask someone to trade after every round. They may say no. I'll tell you when.
scrooge-secret-belle = Right after someone plays Scrooge, you may swap your gift with anyone's. Be quick: you have 15 seconds.
scrooge-secret-fezziwig = Once, while you show the gift that you've just unwrapped, you may swap it for someone else's.
scrooge-secret-gentleman = You can't steal until Scrooge has been played. Till then, don't call a steal aloud: it would give you away.
scrooge-secret-martha = You may steal until Scrooge is played. After that, only unwrap, and don't call a steal aloud: it would give you away.
scrooge-secret-villager = No special power, but nobody knows that. Unwrap, steal, and look mysterious.
scrooge-secret-simple = When your number is called, unwrap a gift or take one that you like. Have fun!
scrooge-secret-spent = You've played your card. From now on, unwrap and steal like everyone else.
scrooge-secret-no-cards = No cards in this game. When your number is called, unwrap or steal.

## On a printed card, where the advice above would count on the host

scrooge-paper-fred = Once you have a gift, ask someone to trade after every round, unless yours is frozen. They may say no.
scrooge-paper-belle = Right after someone plays Scrooge, you may swap your gift with anyone's. Speak up at once.
scrooge-paper-gentleman = You can't steal until Scrooge has been played, or until the final round.
scrooge-paper-martha = You may steal until Scrooge is played. After that, only unwrap, until the final round.

## Why a card cannot be played now, for its holder's eyes only

scrooge-not-now-scrooge = Keep it for later: Scrooge is played just as someone takes your gift, unless that's Tiny Tim.
scrooge-not-now-marley = Keep it for later: Marley is played as you steal a gift, or while you show one.
scrooge-not-now-past = Not just now. It takes two gifts, yours and another, that aren't frozen, disputed or being shown, and no question pending.
scrooge-not-now-present = Keep it for later: it's played while you show a gift that you've just unwrapped.
scrooge-not-now-future = Keep it for later: it's played on your own turn, before you unwrap or steal.
scrooge-not-now-bob = Too late: Bob chooses a place before his first move.
scrooge-not-now-tiny-tim = Keep it for later: it needs your own turn, and a frozen gift that hasn't been taken this round.
scrooge-not-now-fred = Fred needs no playing: I'll tell you when it's time to ask for a trade.
scrooge-not-now-belle = Belle is only played in the pause just after Scrooge, with your gift and another both free to swap.
scrooge-not-now-fezziwig = Keep it for later: it's played while you show a gift that you've just unwrapped, if there's another to swap for.
scrooge-not-now-gentleman = Your card is never played, it only holds you back: no stealing until Scrooge has been played. Nobody else sees this.
scrooge-not-now-martha = Your card is never played, it only holds you back: no stealing once Scrooge has been played. Nobody else sees this.
scrooge-not-now-villager = Your card has no power to play, and nobody else sees this. Keep looking mysterious.

## The rules. ⚖️ marks a ruling, where the printed sheet is silent.

scrooge-rules-legend = ⚖️ marks our ruling, where the printed sheet is silent. The rest comes from the sheet.
scrooge-rules =
    Everyone brings one wrapped gift, and draws a secret number and a secret card.
    1. When your number is called, unwrap a gift or steal an open one.
    2. If you're robbed, the same choice is yours.
    3. The round ends when someone unwraps. ⚖️ They first show the gift, which leaves time for a card.
    4. Nobody can steal the same gift twice in a round.
    5. Its third steal freezes a gift: whoever has it keeps it.
    6. After the last gift comes the final round, with no cards. Whoever went first may keep or steal, then whoever they rob, and so on until someone keeps.
    ⚖️ A 30-second last call for cards comes before the final round. In that round, a steal is a swap.
    ⚖️ A latecomer may join until the last round ends. Whoever leaves takes a gift along. An MC can undo or fix anything.
scrooge-rules-cards-title = The cards
scrooge-rules-cards =
    A card is played once, for all to see. Only Tiny Tim can move a frozen gift.
    ⚖️ With fewer than twelve players, Scrooge is always dealt.
    ⚖️ A card's swap counts as one steal of the gift taken. It can't touch a gift that's being shown, or a stolen one whose loser has yet to move.
scrooge-rule-scrooge = Stops one theft of your gift. ⚖️ It stops a card's swap too, but not Tiny Tim. The gift is then safe for the round, and a thief chooses again.
scrooge-rule-marley = The gift that you choose with it never freezes. ⚖️ You needn't play it. You may add it to a steal until the robbed player moves, and you get it back if Scrooge blocks.
scrooge-rule-past = Swap your gift for an open one, on anyone's turn. That may freeze it. ⚖️ Also during a showing or the last call, but not while a question or Belle's pause is pending.
scrooge-rule-present = Freezes the gift that you've just unwrapped.
scrooge-rule-future = Look inside one wrapped gift, then take your turn as usual.
scrooge-rule-bob = Choose your place in the order. ⚖️ Before your first move, among the places still to come. The place stays secret.
scrooge-rule-tiny-tim = On your turn, steal a frozen gift, which stays frozen. ⚖️ Not one that has been taken this round.
scrooge-rule-fred = After every round, you must ask someone to trade, and they may refuse. ⚖️ A trade doesn't count as a steal.
scrooge-rule-belle = Right after Scrooge is played, swap with anyone. ⚖️ The game always pauses for 15 seconds then, whether or not Belle was dealt.
scrooge-rule-fezziwig = Unwrap a gift, then swap it with anyone.
scrooge-rule-gentleman = No stealing until Scrooge has been played. ⚖️ The ban is lifted in the final round.
scrooge-rule-martha = No stealing once Scrooge has been played. ⚖️ The ban is lifted in the final round.
scrooge-rule-villager = No power, and a fine chance to bluff.

## The start page, and the printed sheet

scrooge-pitch = Unwrap a gift or steal one, with secret cards. 2 to 60 players.
scrooge-leaflet-rules =
    Everyone puts a wrapped gift on the table, and draws a secret number and a secret card.
    When your number comes up, unwrap a gift or steal an open one.
    Robbed? You choose next. The round goes on until somebody unwraps and shows a gift.
    A gift is stolen at most once a round. Its third steal freezes it where it is.
    Last of all, whoever went first may keep their gift or swap it, with no cards. Whoever loses a gift chooses in turn, until somebody keeps or cannot swap.
scrooge-leaflet-paper = Copy the last screen below. Put the names of those yet to play in a hat, and draw them one by one. Cards stay as dealt. From scratch, deal the cards on folded slips, or play without.
scrooge-leaflet-columns =
    Gift
    Held by
    Steals
scrooge-leaflet-glossary =
    Scrooge = stops one steal or swap of his gift, unless it is Tiny Tim's.
    Marley = makes a gift that he steals or unwraps unable to freeze.
    Christmas Past = forces one swap of unfrozen gifts, before the final round.
    Christmas Present = freezes the gift that they have just unwrapped.
    Christmas Future = peeks into one wrapped gift before choosing.
    Bob Cratchit = picks a new place in the order, before he has played.
    Tiny Tim = may steal a frozen gift, once, on his turn.
    Fred = must offer a trade after each round while his gift is unfrozen. No is an answer.
    Belle = may force a swap just after Scrooge is played.
    Fezziwig = forces a swap of the gift that he has just unwrapped.
    The Portly Gentleman = cannot steal before Scrooge is played.
    Martha Cratchit = cannot steal after Scrooge is played.
    Villagers = have no power but a straight face.
