## Les familles et leurs membres. La règle ne nomme que le fils : les quatre autres sont de nous.

euro-family-sport = Sport
euro-family-garden = Bricolage et Jardin
euro-family-music = Musique
euro-family-leisure = Loisirs
euro-family-food = Gastronomie
euro-family-fashion = Mode
euro-member-1 = le père
euro-member-2 = la mère
euro-member-3 = le fils
euro-member-4 = la fille
euro-member-5 = la mamie
# Une expression régulière : ce qu'un bouton retire d'un nom.
euro-member-article = ^(?:l[ea]\s+|l['’])
# Les mots, sans accents, qui choisissent le visage d'un membre renommé.
euro-face-man = pere, papa, oncle, tonton
euro-face-woman = mere, maman, tante, tata
euro-face-boy = fils, garcon, frere, fiston
euro-face-girl = fille, soeur, fillette
euro-face-old-woman = mamie, mamy, meme, grand mere
euro-face-old-man = papi, papy, pepe, grand pere
euro-face-baby = bebe

euro-menu-seats = 👪 Familles, objectifs, monnaie
euro-families-given = Ce n'est pas ton plateau ? Touche une famille pour en changer.
euro-hint-family = { $name } : famille { $family }. En changer
euro-pick-seat = Pour qui veux-tu changer la famille, l'objectif ou le mode monnaie ?
euro-pick-family = Quelle famille pour { $name } ?
euro-family-set = { $name } a la famille { $family }.
euro-noted = C'est noté.

euro-button-members = 👪 Noms des membres
euro-ask-members = Touche un membre pour le renommer, ou écris les cinq noms de gauche à droite, séparés par des virgules. Ils valent pour toutes les familles.
euro-members-field = Cinq noms, de gauche à droite
euro-ask-member = Quel nom donner à { $who } ?
euro-members-need-five = Il me faut cinq noms, et j'en lis { $count }. Sépare-les par des virgules, ou touche un seul membre.
euro-members-must-differ = Chaque membre doit avoir son propre nom, avec au moins une lettre.
euro-button-usual-names = Noms habituels

## La boîte retenue

euro-menu-box = 📦 La boîte
euro-box-title = 📦 Ce que je sais de ta boîte
euro-box-empty = Rien pour l'instant. Je retiens chaque cadeau et chaque imprévu dès qu'il a été joué.
euro-box-help = Touche une famille pour nommer ou corriger ses cadeaux. Les comptes ne changent pas.
euro-button-mishaps = ⚡ Imprévus
euro-button-erase-box = 🧹 Effacer la boîte
euro-pick-present = Quel cadeau veux-tu nommer ou corriger ?
euro-ask-present = Écris son nom, son prix, ou le nom puis le prix.
euro-present-field = Nom, prix, ou les deux
euro-button-erase-present = 🧹 Effacer ce cadeau
euro-pick-known-mishap = Touche un imprévu pour l'effacer. J'apprendrai le bon montant quand il sera rejoué.
euro-no-known-mishap = Je ne connais encore aucun imprévu. L'arbitre les apprend quand ils sont joués.
euro-undo-box = Modification de la boîte
euro-button-other-price = ✏ Autre
euro-hint-other-price = Un autre montant pour { $who }
euro-ask-new-present-price = La dernière fois, le cadeau de { $who } coûtait { $old }. Je retiens { $new } à la place ?
euro-ask-new-mishap-price = Pour un imprévu sur { $who }, je connaissais { $old }. Je retiens aussi { $new } ?
euro-button-remember = Retenir { $new }
euro-button-keep = Garder { $old }
euro-present = le cadeau de { $who }
euro-present-named = le cadeau de { $who } ({ $present })
euro-present-name-set = C'est noté : { $present }, pour { $who }.

## Le porte-monnaie

euro-portrait = { $who } : { $state ->
        [joker] un cadeau, protégé par un Joker
        [mishap] un cadeau, avec un imprévu de { $amount }
        [gift] un cadeau
        [goal] on économise pour ce cadeau
       *[no] pas encore de cadeau
    }
euro-cash-cents = { $cents } c
euro-cash-notes = { $count ->
        [one] Un billet de { $amount }
       *[other] { $count } billets de { $amount }
    }
euro-cash-coins = { $count ->
        [one] Une pièce de { $amount }
       *[other] { $count } pièces de { $amount }
    }
euro-flow-sources = Origine
euro-flow-uses = Destination
euro-flow-income = Revenus
euro-flow-chance = Chance
euro-flow-buy = Cadeaux
euro-flow-pay = Imprévus
euro-flow-kept = Tirelire
euro-flow = { $name }. Origine : { $sources }. Destination : { $uses }.
euro-flow-none = { $name } : aucun argent reçu ni dépensé.

## L'objectif d'épargne. Ce qui manque est aussi lu à voix haute.

euro-button-goal = 🎯 Objectif
euro-button-no-goal = Pas d'objectif
euro-pick-goal = Pour quel cadeau économises-tu, { $name } ?
euro-ask-goal-price = Quel prix lis-tu sur la carte du cadeau de { $who } ?
euro-goal-missing = Il manque { $amount } à { $name } pour { $present }.
euro-goal-reached = Objectif atteint ! { $name } peut acheter { $present }, à { $amount }.

## Le mode monnaie. Les questions et les indices sont aussi lus à voix haute.

euro-switch-counting = 🪙 Mode monnaie
euro-counting-is = En mode monnaie, on paie en choisissant ses billets et ses pièces, puis on calcule la monnaie.
euro-counting-on = Mode monnaie activé pour { $name }.
euro-counting-off = Mode monnaie désactivé pour { $name }.
euro-count-ask-pick = { $price } à payer, { $name }. Choisis tes billets et tes pièces.
euro-count-ask-change = { $handed } sur le comptoir, pour payer { $price }. Combien doit-on te rendre, { $name } ?
euro-count-field = La monnaie
euro-count-handed = Sur le comptoir : { $cash }
euro-count-not-enough = Pas encore assez : ça fait { $handed }, et il faut { $price }. Ajoutes-en !
euro-count-too-little = Presque : { $price } et { $guess } font seulement { $total }. Compte jusqu'à { $handed } !
euro-count-too-much = Presque : { $price } et { $guess } font { $total }, c'est plus que { $handed }. Essaie moins !
euro-count-cannot-pick = Tes billets et tes pièces ne font pas { $amount }. Tu as : { $cash }
euro-count-stopped = Rien n'a été payé.
euro-count-comes-first = D'abord le calcul de { $name }. Redis-moi ensuite le reste, qui n'est pas noté : { $moves }
euro-undo-count = Le calcul de { $name }
euro-button-hand-over = ✅ Je paie
euro-button-pick-again = ↺ Recommencer
euro-button-skip-count = ⏭ Passer le calcul
euro-button-skip-count-of = ⏭ Passer le calcul : { $name }, { $price }
