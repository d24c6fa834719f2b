### In a white elephant, these replace the messages of the same names.

scrooge-title = { whiteelephant-title }
scrooge-full-title = { whiteelephant-title }
scrooge-lobby =
    { whiteelephant-title } · { $count ->
        [0] nobody yet
        [one] 1 player
       *[other] { $count } players
    }
scrooge-button-deal = Draw numbers
scrooge-story-title =
    White elephant, { $count ->
        [one] 1 player
       *[other] { $count } players
    }
scrooge-name-hint = To name { $name }'s gift, type "a robot" now, or "{ $name }: a robot" later.
scrooge-name-hint-reply = To name { $name }'s gift, reply "a robot" now, or "{ $name }: a robot" later.
scrooge-returned = { $name } is back.
scrooge-secret-no-cards = When your number is called, unwrap a gift or steal one.
scrooge-refused-no-cards = In this game, you only unwrap and steal.

## The draw, and secret numbers

button-my-card = 🤫 My number
party-status-dealt = The numbers are drawn. We start when an MC says so.
party-stage-dealt = Look at your number, and don't tell a soul!
party-cannot-deal = I can't draw numbers with these settings. Have another look at them.
party-dealt-title = 🎲 The numbers are drawn!
party-dealt = Tap “My number”: only you will see it.
party-dealt-guests = Tap “My number”: only you will see it. For those with no phone, an MC passes theirs round.
party-seen = { $seen }/{ $total } have seen their number
party-own-card-now = Your own number now, { $name }.
party-pass-to-latecomer = 🤫 { $name } has yet to see their number: an MC taps ⋯, then Pass the phone.
party-looked = 👀 { $name }'s number was looked at.
party-looked-again = 👀 { $name }'s number was looked at again.
party-card-closed = Your number is here. Make sure nobody is peeking, then tap.
party-card-retired = This number is no longer kept here. Look at the board.
party-no-card = You have no number of your own in this game.
party-not-dealt = There is no secret number to look at.
party-dealt-again = 🔀 { $name } drew again: every number is new.
party-too-late-to-deal = The game has begun. To draw again, undo its moves first.
party-button-new-deal = Draw again
party-undone-after-export = 👀 { $name } exported the game, and may have seen the order.
party-ask-new-deal =
    Draw again?
    Every number will change, and everybody will have to look again.
party-export-later = The record holds the secret order, so it comes once the game is over.
web-card-lost = No answer from the server. Keep the phone and check the Wi-Fi, then tap OK to see your number.
web-hold = Press and hold to see your number.
web-invite-help = Guests scan this to play on their own phone. No phone? Just add their name.

## Help

tg-help-private =
    Whoever starts a game is its MC: they tap what happens, for everybody.
    You can also simply talk to me: “Leo unwraps a teapot”, “Paul takes the robot”, “who's next?”, “let's take a break”.
    One phone is enough. To let everyone use their own, add me to your group.
tg-help-group =
    Whoever starts a game is its MC, and can tap for anybody. Everyone else taps for themselves.
    You can also simply talk to me, by replying to the board: “Leo unwraps a teapot”, “Paul takes the robot”, “who's next?”. I leave the rest of your chat alone.
web-sheet-note = These are the usual rules. Your own are under Settings, before the draw.
