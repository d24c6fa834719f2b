## The command menu

tg-command-start = Choose a game
tg-command-game = { $title }: start a game, or bring its board back
tg-command-status = Where are we, and who's up?
tg-command-undo = Undo the last move
tg-command-table = Put the game on a TV
tg-command-rules = Read the rules
tg-command-language = Français / English
tg-command-export = Get the game as a file
tg-command-stop = End the game
tg-command-forget = Erase this chat's data
tg-command-help = How it works

## Getting started

tg-welcome =
    Hello! You play in the room, and I keep track of turns, gifts and secrets. One phone is enough.
    Tap the buttons, or simply talk to me: tell me what happens, and ask me anything about the game.
    What shall we play?
tg-welcome-group =
    Hello! You play in the room, and I keep track of turns, gifts and secrets.
    Tap the buttons, or simply talk to me by replying to one of my messages: tell me what happens, and ask me anything about the game.
    What shall we play?
tg-help-title = I host the game while you play it in the room
tg-help-private =
    Whoever starts a game is its MC: they tap what happens, for everybody.
    You can also simply talk to me: “Paul takes the robot”, “who's up?”, “what does Marley do?”, “let's take a break”.
    One phone is enough. To let everyone use their own, add me to your group.
tg-help-group =
    Whoever starts a game is its MC, and can tap for anybody. Everyone else taps for themselves.
    You can also simply talk to me, by replying to the board: “Paul takes the robot”, “who's up?”, “what does Marley do?”. I leave the rest of your chat alone.
tg-which-rules = Which game's rules?
tg-invitation = 📨 Invite somebody, or claim your name: { $link }
tg-link-gone = That game is no longer here. Send /start for a new one.
tg-no-game = There's no game here yet. Say which one you want to play, or send /start.
tg-edited-command = Editing a command doesn't run it. Send it as a new message.
tg-unknown-command = I don't know that command. /help lists mine.

## The language

tg-language-name = English
tg-which-language = Which language shall I speak here?
tg-language-set = English it is!

## The TV

tg-table-title = 📺 Open this on the big screen
tg-table-short = Shorter, for a remote: { $address }
tg-table-guests = Guests without Telegram can play in a browser:

## Erasing

tg-forget-sure = A game is still going on here. Erase it too? That can't be undone.
tg-forget-yes = Yes, erase everything
tg-forget-no = No, keep playing
tg-forget-who = Only the MC or a group admin can erase this chat's data.
tg-forgotten = Done. I've erased this chat's games, names and settings.

## Boards and buttons

tg-board-moved = ⬇️ The game goes on below.
tg-old-button = That button no longer does anything.
tg-players-only = A game is going on here, and that's for its players.
tg-in-private = Let's do this in private.
tg-open-private = Continue in private
tg-export-sent = The file is on its way: in our private chat if I may write to you, otherwise here.
tg-anonymous = You're writing as the group, so I can't tell who you are. Tap a button instead.
tg-anonymous-command = You're writing as the group, so I can't tell who you are. Tap to go ahead in your own name.
tg-anonymous-button = It's me, go ahead

## Trouble

tg-not-recorded = ⚠️ That was not recorded: I couldn't save it. Nothing has changed, so try again in a moment.
tg-stranded = I can no longer write where your game is: its topic is closed, or I've been removed from the group. Nothing is lost. Carry on here, or let me back in.
tg-note-lost = I couldn't fetch that voice note. Send it again, or tap a button.
