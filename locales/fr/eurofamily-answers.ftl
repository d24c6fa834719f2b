### Answers about a game of Eurofamily. They may be read aloud.
### House rules, each 0 or 1: $referee, $reverses for the U-turn, and $early for the Joker.

## Turns

euro-answer-lobby = Écris de 2 à 6 prénoms dans l'ordre du jeu, et c'est parti.
euro-answer-turn-guess = Ce devrait être à { $name } de jouer.
euro-answer-next = Après { $before }, c'est à { $name }.
euro-answer-loses-turn = Mais la carte de son coin rouge fera perdre ce tour à { $name }.
euro-answer-options =
    À ton tour, fais une seule chose : jouer un Revenu ou une Chance, acheter un cadeau, régler une dette, poser une carte en face, jouer un Joker ou défausser. { $referee ->
        [1] Dis-moi laquelle.
       *[0] Préviens-moi seulement quand l'argent bouge.
    }
euro-answer-options-over = La partie est terminée. La personne aux commandes peut toucher « { euro-button-rematch } ».

## Money, gifts and debts

euro-answer-balance =
    { $name } a { $amount } et { $count ->
        [0] aucun cadeau
        [one] 1 cadeau sur { $gifts }
       *[other] { $count } cadeaux sur { $gifts }
    }.
euro-answer-spent = { $name } a dépensé { $spent }, et gagné { $earned }.
euro-answer-spent-on = Les cadeaux ont coûté { $gifts }, et les dettes { $bills }.
euro-answer-owes = { $name } doit { $amount } : { $bills }.
euro-answer-bill =
    { $member ->
        [0] une pénalité de { $amount }
       *[other] un imprévu de { $amount } sur le cadeau de { $who }
    }
euro-answer-owes-nothing = { $name } ne doit rien.
euro-answer-nobody-owes = Personne ne doit rien.
euro-answer-debts-on-boards = À la caisse, je ne suis pas les dettes : ce sont les imprévus et les pénalités posés sur chaque plateau. Dis-moi quand quelqu'un en règle une.
euro-answer-short = Il manque { $difference } à { $name } pour payer { $price }, avec { $amount } en poche.
euro-answer-enough = Oui, { $name } a assez : { $amount }, et il restera { $difference } après avoir payé { $price }.
euro-answer-which-price = Donne-moi un prix, et je te dirai ce qui manque.
euro-answer-gifts =
    { $count ->
        [0] { $name } n'a encore aucun cadeau : 0
        [one] { $name } a 1 cadeau
       *[other] { $name } a { $count } cadeaux
    } sur { $gifts }.
euro-answer-gifts-to-go =
    { $count ->
        [0] Il ne lui reste aucun cadeau à acheter.
        [one] Il lui reste 1 cadeau à acheter.
       *[other] Il lui reste { $count } cadeaux à acheter.
    }
euro-answer-members-missing =
    { $count ->
        [one] Il lui en manque 1, pour { $members }.
       *[other] Il lui en manque { $count }, pour { $members }.
    }
euro-answer-members-protected =
    { $count ->
        [one] Un Joker protège le cadeau pour { $members }.
       *[other] Des Jokers protègent les cadeaux pour { $members }.
    }
euro-answer-leader =
    { $count ->
        [0] Personne n'a encore acheté de cadeau.
        [one] En tête : { $names }, avec 1 cadeau sur { $gifts }.
       *[other] En tête : { $names }, avec { $count } cadeaux sur { $gifts }.
    }
euro-answer-poorest = Le moins d'argent : { $names }, avec { $amount }.
euro-answer-fewest = Le moins de cadeaux : { $names }, avec { $count } sur { $gifts }.
euro-answer-richest = Le plus d'argent : { $names }, avec { $amount }.
euro-answer-winner = { $name } a gagné, avec un cadeau pour toute sa famille.
euro-answer-no-clock = Il n'y a pas de chrono : on joue jusqu'à ce que quelqu'un ait 5 cadeaux et aucune dette.

## The game as a whole

euro-answer-how = Pour gagner, achète 5 cadeaux avant les autres, un par membre de ta famille, sans rien devoir. À ton tour, fais une seule chose : jouer un Revenu ou une Chance, acheter un cadeau, régler une dette, poser une carte en face, jouer un Joker ou défausser. La banque, c'est moi : donne-moi les montants des cartes.
euro-answer-ending =
    La première personne qui a ses 5 cadeaux et aucune dette gagne. { $referee ->
        [1] Je l'annonce aussitôt.
       *[0] Au cinquième cadeau, je demande s'il reste un imprévu à payer sur le plateau.
    }
euro-answer-help = Dis-moi ce qui se passe, comme « Tom reçoit 150 » ou « Zoé achète un cadeau à 80 », ou touche les boutons. Demande-moi ce que quelqu'un a, a dépensé, ce qui lui manque, ou ce que fait une carte. ↩ annule un coup, et ⋯ contient le reste.
euro-answer-no-overdraft = La banque ne fait pas crédit : on ne paie qu'avec l'argent qu'on a.
euro-answer-one-move = On joue à tour de rôle, et un seul coup par tour.

## Each card and each word of the rules, in two sentences at most

euro-answer-no-such-card = Aucune carte ne s'appelle « { $name } ». Voici celles du jeu : Revenu, Chance, Imprévu, Pénalité, Passer son tour, Demi-tour et Joker.
euro-answer-card-income = Joue une carte Revenu, et la banque te verse sa valeur. C'est ton coup pour ce tour.
euro-answer-card-chance = Joue une carte Chance, et la banque te verse sa valeur, comme pour un Revenu. C'est ton coup pour ce tour.
euro-answer-card-buy = À ton tour, tu peux acheter un cadeau pour un membre qui n'en a pas, si tu as de quoi le payer. Les dettes ne t'en empêchent pas.
euro-answer-card-pay = À ton tour, tu peux régler une dette à la banque, en entier. Rien ne presse, mais on ne gagne pas tant qu'on doit quelque chose.
euro-answer-card-mishap =
    Un imprévu se pose sur un cadeau adverse sans imprévu ni Joker, et il faut le payer à la banque avant de pouvoir gagner. { $referee ->
        [1] Un Joker l'annule.
       *[0] Un Joker l'annule, et tu ne me préviens qu'au moment de payer.
    }
euro-answer-card-penalty = Une pénalité de 500 € ou 1 000 € se pose dans un coin rouge adverse encore vide. Il faut la payer à la banque avant de pouvoir gagner, et aucun Joker ne l'annule.
euro-answer-card-skip = Cette carte se pose dans un coin rouge adverse encore vide, et la personne passe son prochain tour. Ensuite, on la défausse.
euro-answer-card-u-turn =
    Un demi-tour se pose dans un coin rouge adverse encore vide, et fait perdre son prochain tour à la personne. { $reverses ->
        [1] Il inverse aussi le sens du jeu.
       *[0] Dans cette partie, il n'inverse pas le sens du jeu.
    }
euro-answer-card-joker =
    Un Joker annule un imprévu sur un de tes cadeaux et protège ce cadeau pour de bon, mais ne couvre jamais le coin rouge. { $early ->
        [1] Dans cette partie, il peut aussi protéger un cadeau avant tout imprévu.
       *[0] Il ne se joue que sur un imprévu.
    }
euro-answer-card-discard = Défausser, c'est piocher une carte puis en jeter une, sans effet. C'est ton coup pour ce tour.
euro-answer-term-corner = Le coin rouge reçoit une seule carte adverse : une pénalité, un tour passé ou un demi-tour. Tant qu'il est occupé, aucune autre ne s'y pose.
euro-answer-term-part-payment = Non, une dette se règle en entier, en un seul coup. En attendant, elle reste sur ton plateau.
euro-answer-term-deadline = Non, une dette peut attendre aussi longtemps que tu veux. Tu ne gagnes qu'une fois toutes tes dettes réglées.
euro-answer-term-in-debt = Oui, on peut acheter des cadeaux en ayant des dettes. On ne gagne qu'une fois toutes ses dettes réglées.
euro-answer-term-loan = À Eurofamily, l'argent ne circule qu'avec la banque. Il n'y a ni prêt, ni cagnotte, ni paiement entre vous.
euro-answer-term-till =
    La caisse ne suit que l'argent et les cadeaux, et laisse les tours et les imprévus sur la table. { $referee ->
        [1] Cette partie se joue plutôt avec l'arbitre.
       *[0] C'est ainsi que se joue cette partie.
    }
euro-answer-term-referee =
    L'arbitre suit les tours, les imprévus et les Jokers en plus de l'argent, et annonce la victoire. { $referee ->
        [1] Il est activé dans cette partie.
       *[0] Il n'est pas activé ici, et se choisit avant de commencer.
    }
euro-answer-term-cards = Tes six cartes restent dans ta main, et je ne les vois jamais. Donne-moi seulement les montants inscrits dessus.
euro-answer-term-latecomer = On peut arriver à tout moment, sans un sou, s'il reste un des 6 plateaux. La personne aux commandes me dit simplement « Nadine vient d'arriver ».

## How to use the host

euro-answer-term-absent =
    { $referee ->
        [1] Qui tient la banque peut jouer pour la personne absente, ou la retirer avec ⋯ puis « { button-remove } ». Son argent l'attend.
       *[0] Touche simplement le prénom de la personne qui joue ensuite. L'argent des autres les attend.
    }
euro-answer-term-fix = Touche ↩ pour annuler la dernière ligne, ou dis « non, c'était 15, pas 150 ». Pour une ligne plus ancienne, qui tient la banque touche ⋯ puis « { euro-menu-correct } ».
