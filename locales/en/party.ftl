listing = { $others } and { $last }
conjunctions = and, and also, plus

## Buttons that every game shares

button-join = I'm in
button-same-names = Same as last time
button-add-mc = Add an MC
button-remove = Remove someone
button-rename = Rename
button-release = Release a seat
button-cancel = Cancel the game
button-my-card = 🤫 My card
button-pass-phone = Pass the phone
button-start = Start ▶
button-undo = Undo
button-menu = Menu
button-back = ‹ Back
button-hold = Wait!
button-again = Play again

## Where things stand

party-status-lobby =
    { $count ->
        [0] Nobody has joined yet.
        [one] One player so far.
       *[other] { $count } players so far.
    }
party-status-dealt = The cards are dealt. We start when an MC says so.
party-status-closed = This game is closed.
party-stage-lobby = Who's playing?
party-stage-dealt = Look at your card, and don't show a soul!
party-stage-closed = See you next time!
party-paused-title = ⏸ Paused
party-paused = The game is paused, and everything is saved. An MC can resume it.
party-over = This game is over.
party-gone = This game no longer exists. Start a new one!
party-nudge = No rush, { $name }: it's your move when you're ready.
party-clock-held = ⏸ Clock stopped. An MC taps “Go on” when everyone is ready.
party-nameless-host = the host
party-nameless-player = Player { $number }

## Refusals

party-stale = That board was out of date, so nothing changed. { $status }
party-already-counted = Already counted. { $status }
party-not-recorded = That was not recorded: I can't reach my database. Nothing else is lost. Try again in a moment.
party-not-possible = Not possible right now.
party-not-yours = That one is for { $name }, or an MC.
party-mc-only =
    { $count ->
        [0] Only an MC can do that, and none is left. Tap ⋯ to take over.
       *[other] Only an MC can do that. Ask { $mcs }.
    }
party-stranger =
    { $count ->
        [0] You're not in this game.
       *[other] You're not in this game. To join it now, ask { $mcs }.
    }
party-join-first = Tap “I'm in” first.
party-on-own-phone = That is for { $name }'s eyes only, on their own phone.
party-command-not-now = That command does nothing in this game right now.
party-not-understood = I couldn't read a move in that, so nothing changed. Put it more simply, or use the buttons.
party-tap-to-undo = Did you want to undo? Tap ↩ to be sure.
party-text-too-long = That is too long for me: { $limit } characters at most.
party-too-many-moves = This game has reached its limit of { $limit } moves. Export it, and start a new one.
party-too-many-players = This game seats { $limit } at most, so I added nobody. Two people can share a seat.
party-too-few-players = We need at least { $limit } players.
party-too-many-games = This chat already has { $limit } games going. Finish one first.
party-cannot-deal = I can't deal with these settings. Have another look at them.
party-another-game = { $title } is still going here. /{ $game } brings its board back, and /stop ends it.

## Coming in

party-welcome = You're in, { $name }!
party-already-in = You're already in, as { $name }.
party-clash = We already have someone called { $name }. Shall we call you { $label }? An MC can change it in Settings.
party-clash-with-guest = We already have someone called { $name }. Shall we call you { $label }? If that { $name } is you, say so with the new button.
party-button-same-person = { $label } is { $name }
party-who-are-you =
    { $listed ->
        [0] What's your first name? Type it to join.
       *[other] Who are you? Tap your name, or type it if it isn't here.
    }
party-field-name = First name
party-type-your-name = Type your first name to join.
party-seat-taken = Somebody has already taken that seat. An MC can release it.
party-claimed = { $name } now plays from their own phone.
party-knocked =
    { $count ->
        [0] The game has started, and it has no MC to let you in.
       *[other] The game has started. Ask { $mcs } to let you in: your request is on their own screen (in a group, behind ⋯).
    }
party-too-many-knocks = Too many people are waiting to be let in. Ask an MC to answer them first.
party-button-let-in = Let { $name } in
party-button-let-in-as = Let { $name } in as { $seat }
party-button-turn-away = Not now
party-no-names = I found no name in that. Try: Claire, Paul, Gran
party-already-listed = Already listed: { $names }. For a namesake, send the name on its own.
party-namesakes = To tell namesakes apart: { $names }.

## Cards

party-dealt-title = 🃏 The cards are dealt!
party-dealt = Tap “My card”: only you will see it.
party-dealt-guests = Tap “My card”: only you will see it. For those with no phone, an MC passes theirs round.
party-seen = { $seen }/{ $total } have seen their card
party-not-seen = Still to look: { $names }
party-hand-phone = Hand the phone to { $name }.
party-hand-phone-how = Tap your name, read in secret, close it, then pass the phone on.
party-button-its-me = It's me, { $name }
party-button-somebody-else = Somebody else
party-who-looks = Who is looking? The room will be told.
party-looked = 👀 { $name }'s card was looked at.
party-looked-again = 👀 { $name }'s card was looked at again.
party-card-closed = Your number and your card are here. Make sure nobody is peeking, then tap.
party-card-retired = This card is no longer kept here. Use “My card” on the board.
party-button-hide = Hide it
party-no-card = You have no card of your own in this game.
party-not-dealt = No cards have been dealt.
party-no-guests = Everyone has a phone of their own, so there is nobody to pass it to.
party-dealt-again = 🔀 { $name } dealt again: every number and card is new.
party-too-late-to-deal = The game has begun. To deal again, undo its moves first.

## The MC's menu

party-menu = What needs doing?
party-button-pause = ⏸ Pause
party-button-resume = Resume ▶
party-button-add = Add someone
party-button-release = Release a seat
party-button-new-deal = New deal
party-button-end = End the game
party-reply-to-board = Reply to this message.
party-who-arrives =
    { $leavers ->
        [0] Who is joining? Type their first name.
       *[other] Who is joining? Type their first name, or tap somebody who is back.
    }
party-who-leaves = Who is leaving?
party-removed = { $name } has left the game.
party-who-to-rename = Whose name shall we change?
party-new-name = What shall we call { $name }? Type the new name.
party-name-taken = We already have someone called { $name }. Add an initial, perhaps.
party-renamed = { $before } is now called { $name }.
party-which-to-release = Which seat was claimed by mistake?
party-released = { $mc } released { $name }'s seat. It can be claimed again.
party-which-mc = Who else can record moves?
party-no-mc-to-add = An MC needs a phone of their own. Ask them to join the game from it first.
party-new-mc = { $name } is now an MC too.
party-take-over = Take over as MC? Tap ⋯ again to confirm. Everyone will be told.
party-took-over = { $name } has taken over as MC.
party-left-chat = { $name } has left the chat. An MC can play for them, or remove them with ⋯.
party-no-mc-left = No MC is left. Any player can take over, with ⋯ or the game's command.

## Undo, questions and export

party-undone = ↩ Undo: { $move }.
party-undone-after-export = 👀 { $name } exported the game, and may have seen every card.
party-last-move = the last move
party-nothing-to-undo = There is nothing to undo.
party-did-you-mean =
    { $count ->
        [one] Is this what happened?
       *[other] Which did you mean?
    }
party-button-no = No
party-nothing-to-export = There is nothing to export until the game starts.
party-export-later = The record holds everyone's card, so it comes once the game is over.
