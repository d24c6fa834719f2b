## How a value is joined to the word before it, in every message: write `de { $name }`.

# Words that are shortened before a vowel sound, as `word=short`, with commas between them.
grammar-elisions = de=d', que=qu', lorsque=lorsqu', puisque=puisqu'
# A word and the value's first word that become one, as `two words=one`.
grammar-contractions = de le=du, de les=des, à le=au, à les=aux
# A regular expression for the start of a word, in lower case and without its accents.
# An h is silent only in the words listed: « d'Hélène », but « de Hugo ». A y is a vowel only
# before a consonant: « d'Yves », but « de Yann ».
grammar-vowel-sound =
    (?!onze\b|oui\b) [aeiouœæ] | y[^aeiou\W]
    | h(?: elen | eloi | elie | enri | erve | ector | erm[ia] | ercul | edwig | adrien
    | ippoly | ilair | ildeg | onor | orten | orace | omer | ubert | ugues | uguette | umbert
    | yacin | abit | armonica | altere | elico | erb | istoire | omme | orlog | uil | uitre | ydrat )
