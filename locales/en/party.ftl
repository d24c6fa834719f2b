listing = { $others } and { $last }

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
party-not-recorded =
    That was not recorded: { $cause ->
        [timed-out] my database is not answering. Nothing else is lost. Try again in a moment.
        [read-only] my database is read-only. Whoever runs me should try “party-host doctor”.
        [missing] my database has been deleted or replaced. Whoever runs me should restore it, and restart me.
        [damaged] my database is damaged. Whoever runs me should try “party-host doctor”.
        [full] my disk is full. Nothing else is lost. Free some space, then try again.
        [newer] a later version of me has taken over my database. Whoever runs me should upgrade me.
       *[unreachable] I can't reach my database. Nothing else is lost. Try again in a moment.
    }
party-maybe-recorded = My database stopped answering while I was saving that, so it may have counted. Look at the board before you try again.
party-unreadable = This game's saved data is damaged, and I can't read it. The other games are fine: start a new one.
party-unplayable = Move { $number } of this game is damaged in my database, so I can't go past it. An MC can download the game, and go on from the move before.
party-archived = This game is over, and another has followed it. It can still be read and downloaded.
party-not-over = This game isn't over yet.
party-question-changed = The question changed while you were typing, so nothing was recorded. { $status }
party-chain-refused = Nothing was played, because this could not follow: { $move }. Give me the moves one at a time.
party-correction-refused = That correction isn't possible, so nothing changed.
party-not-possible = Not possible right now.
party-not-yours = That one is for { $name }, or an MC.
party-mc-only =
    { $count ->
        [0] Only an MC can do that, and none is left. Tap ⋯ to take over.
       *[other] Only an MC can do that. Ask { $mcs }.
    }
party-stranger = You're not in this game.
party-stranger-may-ask = You're not in this game. To ask to join it, tap ⋯ on the board.
party-join-first = Tap “I'm in” first.
party-on-own-phone = That is for { $name }'s eyes only, on their own phone.
party-command-not-now = That command does nothing in this game right now.
party-not-understood = I didn't follow that, so nothing changed. Tell me a move, ask me about the game or its rules, or use the buttons.
party-not-understood-lobby = I didn't follow that, so I added nobody. Ask me about the game, or try a list: Claire, Paul, Gran
party-tap-to-be-sure = I'm not sure that I heard you. Say it again, or tap the button.
party-tap-to-undo = Did you want to undo? Tap ↩ to be sure.
party-text-too-long = That is too long for me: { $limit } characters at most.
party-too-many-moves = This game has reached its limit of { $limit } moves. Export it, and start a new one.
party-too-many-players = This game seats { $limit } at most, so I added nobody. Two people can share a seat.
party-too-many-names = A game can hold { $limit } names in all, counting those who have left, so I added nobody. Rename somebody who is playing, or bring back a leaver.
party-too-few-players = We need at least { $limit } players.
party-too-many-games = This chat already has { $limit } games going. Finish one first.
party-too-many-games-browser = This browser already has { $limit } games going. Finish or cancel one first: they are listed on the start page.
party-cannot-deal = I can't deal with these settings. Have another look at them.
party-another-game = { $title } is still going here. /{ $game } brings its board back, and /stop ends it.

## Coming in

party-welcome = You're in, { $name }!
party-already-in = You're already in, as { $name }.
party-clash = We already have someone called { $name }. Shall we call you { $label }? An MC can change it in Settings.
party-clash-with-guest = We already have someone called { $name }. Shall we call you { $label }? If that { $name } is you, say so with the new button.
party-clash-or-same = We already have someone called { $name }, so you're { $label } for now. If that was you on another phone, an MC can merge the two.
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
party-moved-phone = { $name } now plays from another phone.
party-gave-up = Somebody had { $name }'s seat by mistake, and has given it back.
party-already-playing = Already playing on another phone? Type the same name.
party-asked-to-join =
    { $count ->
        [0] The game has started, and it has no MC to let you in.
       *[other] The game has started. Ask { $mcs } to let you in: your request is waiting for them.
    }
party-somebody-waits = 🙋 { $name } asks to join: tap ⋯.
party-too-many-join-requests = Too many people are waiting to be let in. Ask an MC to answer them first.
party-you-are = You're { $name }.
party-guest-menu =
    { $count ->
        [0] This game has no MC.
       *[other] To undo, pause or fix something, ask { $mcs }. After ten minutes with no move and no MC, ⋯ lets you take over.
    }
party-button-not-me = That's not me
party-button-let-in = Let { $name } in
party-button-let-in-as = Let { $name } in as { $seat }
party-button-let-in-again = Let { $name } in, on a new phone
party-button-let-in-namesake = It's another { $name }
party-button-turn-away = Not now
party-purse-in-private = Your purse is in our private chat.
party-no-name = I found no name in that. Type a first name, such as: Claire
party-no-last-names = I remember no earlier game here. Type the names.
party-button-undo-names =
    { $count ->
        [one] ↩ Take back that name
       *[other] ↩ Take back those { $count } names
    }
party-already-listed = Already listed: { $names }. For a namesake, send the name on its own.
party-namesakes = To tell namesakes apart: { $names }.

## Cards

party-dealt-title = 🃏 The cards are dealt!
party-dealt = Tap “My card”: only you will see it.
party-dealt-guests = Tap “My card”: only you will see it. For those with no phone, an MC passes theirs round.
party-seen = { $seen }/{ $total } have seen their card
party-not-seen = Still to look: { $names }
party-hand-phone = Hand the phone to { $name }.
party-own-card-now = Your own card now, { $name }.
party-pass-to-latecomer = 🤫 { $name } has yet to look: an MC taps ⋯, then Pass the phone.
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
party-button-new-deal = New deal
party-button-end = End the game
party-button-export = Download the game
party-button-drop-unplayable = Go on from the move before
party-button-reopen = ↩ Reopen it
party-button-last-game = ↩ Back to the last game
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
party-released = { $mc } released { $name }'s seat.
party-none-to-release = Nobody has claimed a seat from their own phone.
party-which-mc = Who else can record moves?
party-no-mc-to-add = An MC needs a phone of their own. Ask them to join the game from it first.
party-new-mc = { $name } is now an MC too.
party-take-over = Take over as MC? Tap ⋯ again to confirm. Everyone will be told.
party-took-over = { $name } has taken over as MC.
party-left-chat = { $name } has left the chat. An MC can play for them, or remove them with ⋯.
party-no-mc-left = No MC is left. Any player can take over, with ⋯ or the game's command.

## Undo, questions and export

party-undone = ↩ Undo: { $move }.
party-rematch-undone = ↩ Back to the last game.
party-also-played = Just before: { $move }.
party-undone-after-export = 👀 { $name } exported the game, and may have seen every card.
party-last-move = the last move
party-nothing-to-undo = There is nothing to undo.
party-did-you-mean =
    { $count ->
        [one] Is this what happened?
       *[other] Which did you mean?
    }
party-button-no = No
party-button-yes = Yes
party-button-yes-end = Yes, end the game
party-button-yes-cancel = Yes, cancel the game
party-ask-end = End the game here?
party-ask-cancel = Cancel this game?
party-ask-new-deal =
    Deal again?
    Every number and card will change, and everybody will have to look again.
party-ask-not-me =
    Give up { $name }'s seat?
    An MC will have to let you in again.
party-ask-drop-unplayable =
    Go on from the move before?
    { $count ->
        [one] The damaged move
       *[other] The damaged move and those after it, { $count } in all,
    } will be deleted. Download the game first to keep a copy.
party-ask-add =
    { $count ->
        [0] Add someone?
        [one] Add this player?
       *[other] Add these { $count } players?
    }
    { $names }
party-ask-teams =
    This game seats { $limit }. Play in these teams?
    { $teams }
    To choose your own, say No and write them like this: Ana & Ben, Cléo & Dev
party-mc-must-agree =
    { $count ->
        [0] (An MC must say yes.)
       *[other] (It's for { $mcs } to say.)
    }
party-ask-join = Are you joining the game?
party-ask-remove =
    { $known ->
        [0] Is somebody leaving the game?
       *[other] Is { $name } leaving the game?
    }
party-ask-rename =
    { $count ->
        [0] Change a name?
       *[other] Call { $name } “{ $names }”?
    }
party-ask-add-mc =
    { $known ->
        [0] Add an MC?
       *[other] Make { $name } an MC?
    }
party-ask-same-names = Same players as last time?
party-ask-start = Shall we start?
party-ask-pass-phone = Pass the phone round?
party-ask-pause = Pause the game?
party-ask-resume = Resume the game?
party-ask-hold = Stop the clock?
party-ask-again = Play again?
party-ask-export = Download the game?
party-ask-edit = You edited that message. Shall I record this instead?
party-ask-edit-undo = You edited that message, and I read no move in it now. Undo what it played?
party-edit-changes-nothing = That edit changes nothing in the game.
party-edit-too-late = You edited that message, but the game has moved on, so nothing changed. An MC can fix it with ↩ or ⋯.
party-nothing-to-export = There is nothing to export until the game starts.
party-export-later = The record holds everyone's card, so it comes once the game is over.
