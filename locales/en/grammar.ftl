## How a value is joined to the word before it, in every message. English never joins them.

# Words that are shortened before a vowel sound, as `word=short`, with commas between them.
grammar-elisions = { "" }
# A word and the value's first word that become one, as `two words=one`.
grammar-contractions = { "" }
# A regular expression for the start of a word, in lower case and without its accents.
grammar-vowel-sound = [aeiou]
