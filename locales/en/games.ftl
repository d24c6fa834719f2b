## What any game says, unless it has words of its own

game-yes = Yes
game-no = No
game-players = For { $least } to { $most } players.
game-move-join = { $name } joins
game-move-leave = { $name } leaves
game-move-end = End of the game
game-refused-game-over = The game is over. Undo its last move to carry on.
game-refused-unknown-move = That move doesn't exist in this game.
game-refused-not-playing = { $name } isn't in the game.
game-refused-already-playing = { $name } is already playing.
game-refused-table-full = The game is full: { $seats } players at most.
game-refused-not-your-turn = It's { $name }'s turn.
game-time-up = ⏰ Time's up, { $name }! It's still your move.
game-filter = Find a gift
game-filter-none = Nothing here has that name.
lobby-settings = Settings
lobby-names-field = Names, with commas between them
lobby-no-name = I found no name there. Type the names, all at once: Claire, Paul, Gran…
lobby-not-understood = I didn't follow that, so nothing has changed. Add names, ask me about the game, or say “let's start”.
demo-names = Claire, Paul, Gran, Leo, Ines, Hugo, Zoe, Sam

## House rules

house-rules-title = House rules, set before the game
house-rule-choices = { $rule }: { $usual } by default, or { $others }.
house-rule-is = { $rule }: { $value }
house-value-yes = yes
house-value-no = no
house-value-never = Never
