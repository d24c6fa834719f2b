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
# Wordings that change around a team's name, written @, as `one=several`, with semicolons between.
# The first to start wins, and then the longest: `de @` keeps « le coin de Ana & Ben a… » singular.
grammar-teams =
    @ achète=@ achètent; @ règle=@ règlent; @ joue=@ jouent; @ défausse=@ défaussent;
    @ gagne=@ gagnent; @ quitte=@ quittent; @ empoche=@ empochent; @ offre=@ offrent;
    @ gâte=@ gâtent; @ paie=@ paient; @ pose=@ posent; @ inflige=@ infligent; @ jette=@ jettent;
    @ reçoit=@ reçoivent; @ doit=@ doivent; @ ne doit=@ ne doivent; @ rejoint=@ rejoignent;
    @ rend le cadeau, et revient=@ rendent le cadeau, et reviennent; @ revient=@ reviennent; @ sort=@ sortent; @ peut=@ peuvent;
    @ fait passer=@ font passer; @ a=@ ont; @ n'a=@ n'ont; @ n'est=@ ne sont;
    annonce @=annoncent @; @ a déjà ses=@ ont déjà leurs; @ reprend son=@ reprennent leur;
    @ reprend sa=@ reprennent leur; @ gâte sa=@ gâtent leur; @ passe son=@ passent leur;
    son tour à @=leur tour à @;
    @ revient, et retrouve son argent et ses=@ reviennent, et retrouvent leur argent et leurs;
    @ quitte la table. La banque garde son=@ quittent la table. La banque garde leur;
    @ a gagné, avec un cadeau pour toute sa=@ ont gagné, avec un cadeau pour toute leur;
    À toi, @=À vous, @; À toi de jouer, @=À vous de jouer, @; @, c'est ton=@, c'est votre;
    @, toute ta=@, toute votre; @. Choisis tes billets et tes=@. Choisissez vos billets et vos;
    te rendre, @=vous rendre, @; ta carte Chance, @=votre carte Chance, @;
    règles-tu, @=réglez-vous, @; économises-tu, @=économisez-vous, @;
    ton Joker protège-t-il, @=votre Joker protège-t-il, @;
    @, il te manque=@, il vous manque; Presque, @ ! Touche=Presque, @ ! Touchez;
    @ : c'est à toi quand tu veux=@ : c'est à vous quand vous voulez;
    poses-tu ta carte, @=posez-vous votre carte, @; de @=de @
