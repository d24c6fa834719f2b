### "Explain the game". Each step is spoken, so it has short sentences and no symbols.

button-explain = Expliquer le jeu
explain-title = { $title }, en une minute
explain-skip = Passer
explain-progress = Étape { $step } sur { $steps }
explain-not-running = Je n'étais pas en train d'expliquer.
explain-skipped-1 = Très bien, place au jeu !
explain-skipped-2 = Vous connaissez déjà ? Place au jeu !
# What stops it: a regular expression for whole sentences, in lower case, with no accent or
# punctuation, and with a space (`\s`) after every word.
explain-stop-words =
    (?: (?:ok|bon|oui|ouais|allez|merci|d\saccord)\s )*
    (?: (?:(?:on\s)?pass(?:e|er|ez|ons)|stop|arret(?:e|er|ez)|assez|ca\ssuffit|c\sest\sbon|chut|silence|tais\stoi|on\s(?:connait|sait|a\scompris))\s
    (?: (?:ca|deja|d\sexpliquer|de\sparler|les\sregles|l\sexplication|les\sexplications)\s )? )+
    (?: (?:merci|s\sil\s(?:te|vous)\splait|stp|maintenant)\s )*

## Any game

explain-welcome = Bienvenue dans { $title } !
explain-house-rules = Voici nos règles du jour. { $rules }.
explain-buttons = L'écran dit qui doit jouer, et les boutons, ce qu'on peut faire. Une erreur ? Tout coup peut s'annuler. Amusez-vous bien !

## Scrooge and the white elephant

explain-gifts-numbers =
    Tout le monde pose un cadeau emballé sur la table, et { $order ->
        [public] tire un numéro. On joue dans cet ordre.
        [upward] reçoit un numéro secret. Je les appelle dans l'ordre.
       *[random] reçoit un numéro secret. Je les appelle au hasard.
    }
explain-gifts-choice = Quand votre numéro sort, à vous de choisir : déballer un cadeau, ou en voler un déjà ouvert.
explain-gifts-timer = Un minuteur vous laisse { $seconds } secondes.
explain-gifts-robbed = On vous a volé le vôtre ? Vous jouez aussitôt. Le tour continue jusqu'à ce que quelqu'un déballe.
explain-gifts-per-round =
    { $limit ->
        [one] Un seul vol par tour : qui se fait voler doit donc déballer.
       *[other] Pas plus de { $limit } vols d'affilée. Ensuite, il faut déballer.
    }
explain-gifts-safe =
    { $safe ->
        [1] Interdit de le reprendre ! Un cadeau volé est à l'abri jusqu'à la fin du tour.
       *[0] Un cadeau volé peut l'être à nouveau tout de suite, mais jamais par qui vient de le perdre.
    }
explain-gifts-freeze =
    { $limit ->
        [0] Aujourd'hui, les vols ne gèlent aucun cadeau : il peut changer de mains toute la soirée.
        [1] Dès son premier vol, un cadeau gèle : qui l'a pris le garde.
        [2] À son deuxième vol, un cadeau gèle : qui l'a pris le garde.
        [3] À son troisième vol, un cadeau gèle : qui l'a pris le garde.
       *[other] Au bout de { $limit } vols, un cadeau gèle : qui l'a pris le garde.
    }
explain-gifts-cards =
    Vous avez aussi une carte secrète, qui peut bousculer ces règles. { $scrooge ->
        [1] Scrooge, par exemple, bloque un vol. Lisez la vôtre, et pas un mot !
       *[0] Lisez la vôtre, et pas un mot !
    }
explain-gifts-without = On joue sans { $cards }.
explain-gifts-many-out = On a retiré { $count } cartes.
explain-gifts-final =
    Quand tout est ouvert, la personne qui a commencé peut échanger son cadeau. { $limit ->
        [0] Sa victime aussi, et ainsi de suite, jusqu'à ce que quelqu'un garde le sien.
        [one] Un seul échange, et c'est fini.
       *[other] Sa victime aussi, jusqu'à ce que quelqu'un garde le sien, avec { $limit } échanges au maximum.
    }
explain-gifts-end =
    { $final ->
        [1] Et vous repartez avec ce que vous tenez.
       *[0] Une fois le dernier cadeau ouvert, c'est fini : vous repartez avec ce que vous tenez.
    } Après, on peut toujours échanger à l'amiable. Amusez-vous bien !

## Eurofamily

explain-euro-goal = Vous avez une famille de cinq à gâter. Pour gagner, offrez un cadeau à tous les cinq avant les autres, sans rien devoir.
explain-euro-turn = Au départ, six cartes et pas un sou. À votre tour, une seule action. Pour jouer une carte, ou en jeter une, piochez d'abord.
explain-euro-income =
    Jouez un Revenu ou une Chance, et { $own ->
        [1] notez la somme vous-même, sur votre téléphone.
       *[0] la banque vous paie.
    }
explain-euro-buy = Assez d'économies ? Utilisez votre tour pour acheter un cadeau.
explain-euro-mishap = Ou posez un imprévu sur un cadeau d'en face. Votre adversaire devra y laisser de l'argent, et un tour.
explain-euro-joker =
    Un Joker efface un imprévu, et protège ce cadeau pour de bon{ $early ->
        [1] . Aujourd'hui, on peut même le jouer avant l'imprévu.
       *[0] .
    }
explain-euro-corner =
    Dans un coin rouge adverse, il y a place pour une carte : pénalité, tour passé, ou demi-tour, qui { $reverses ->
        [1] inverse aussi le sens du jeu.
       *[0] aujourd'hui fait seulement perdre un tour.
    }
explain-euro-bank =
    { $referee ->
        [1] Je suis la banque et l'arbitre. Dites-moi chaque coup, et j'annonce les tours et la victoire.
       *[0] La banque, c'est moi : laissez les billets dans la boîte. Dites-moi ce que vous gagnez, achetez et réglez.
    } Amusez-vous bien !
