## How a value is joined to the word before it, in every message. English never joins them.

# Words that are shortened before a vowel sound, as `word=short`, with commas between them.
grammar-elisions = { "" }
# A word and the value's first word that become one, as `two words=one`.
grammar-contractions = { "" }
# A regular expression for the start of a word, in lower case and without its accents.
grammar-vowel-sound = [aeiou]
# Wordings that change around a team's name, written @, as `one=several`, with semicolons between.
# The first to start wins, and then the longest.
grammar-teams =
    @ gets=@ get; @ buys=@ buy; @ pays=@ pay; @ plays=@ play; @ discards=@ discard; @ wins=@ win;
    @ joins=@ join; @ leaves=@ leave; @ returns=@ return; @ takes=@ take; @ pockets=@ pocket;
    @ spends=@ spend; @ spoils=@ spoil; @ settles=@ settle; @ puts=@ put; @ hands=@ hand;
    @ makes=@ make; @ offers=@ offer; @ pulls=@ pull; @ throws=@ throw; @ sits=@ sit; @ owes=@ owe;
    @ needs=@ need; @ has=@ have; @ hasn't=@ haven't; @ already has=@ already have; @ is=@ are;
    @ isn't=@ aren't; does @=do @; says @=say @; comes @=come @
