## Le nom d'un coup, sur un bouton ou après « Annuler ». Le membre 0 veut dire aucun.
## « Chez » et « pour » évitent d'avoir à élider devant un prénom.

euro-does-income = { $name } reçoit { $amount }
euro-does-chance = { $name } reçoit { $amount } (Chance)
euro-does-buy = { $member ->
        [0] { $name } achète un cadeau à { $amount }
       *[other] { $name } achète le cadeau de { $who } à { $amount }
    }
euro-does-pay = { $member ->
        [0] { $name } règle { $amount }
       *[other] { $name } règle { $amount } sur le cadeau de { $who }
    }
euro-does-mishap = Imprévu de { $amount } chez { $name }, sur { $who }
euro-does-penalty = Pénalité de { $amount } pour { $name }
euro-does-skip = Tour passé pour { $name }
euro-does-u-turn = Demi-tour pour { $name }
euro-does-joker = { $name } joue un Joker sur le cadeau de { $who }
euro-does-discard = { $name } défausse
euro-does-win = { $name } gagne
euro-does-join = { $name } rejoint la partie
euro-does-leave = { $name } quitte la partie
euro-does-end = Fin de la partie
euro-does-correct = Ligne { $number } → { $change }
euro-does-instead = { $now } au lieu de { $was }
euro-does-cancel = Rayer la ligne { $number }
euro-undo-correction = Correction de la ligne { $number }

## Après une annulation

euro-hand-back-income = { $name } revient à { $before }.
euro-hand-back-chance = { euro-hand-back-income }
euro-hand-back-buy = { $name } rend le cadeau, et revient à { $before }.
euro-hand-back-pay = L'imprévu retourne sur le plateau, et { $name } revient à { $before }.
euro-hand-back-mishap = Rends la carte à { $attacker }.
euro-hand-back-penalty = { euro-hand-back-mishap }
euro-hand-back-skip = { euro-hand-back-mishap }
euro-hand-back-u-turn = { euro-hand-back-mishap }
euro-hand-back-joker = { $name } reprend son Joker.
euro-hand-back-discard = { $name } reprend sa carte.

## Ce qui vient d'arriver. Ces phrases sont aussi lues à voix haute, donc sans émoji.

euro-told-income-1 = { $name } reçoit { $amount }.
euro-told-income-2 = { $amount } pour { $name }.
euro-told-income-3 = Jour de paie ! { $name } empoche { $amount }.
euro-told-income-4 = La banque verse { $amount } à { $name }.
euro-told-income-5 = Et hop, { $amount } de plus pour { $name }.
euro-told-chance-1 = Quelle veine ! { $name } reçoit { $amount }.
euro-told-chance-2 = La chance sourit à { $name } : { $amount }.
euro-told-chance-3 = Une aubaine de { $amount } pour { $name } !
euro-told-buy-1 = { $name } achète un cadeau à { $amount }.
euro-told-buy-2 = Emballé, c'est pesé ! { $name } offre un cadeau à { $amount }.
euro-told-buy-3 = { $name } gâte sa famille : un cadeau à { $amount }.
euro-told-buy-4 = Un paquet de plus sous le sapin : { $name } paie { $amount }.
euro-told-buy-5 = Ça va faire plaisir ! { $name } achète un cadeau à { $amount }.
euro-told-for-1 = { $name } achète le cadeau de { $who } à { $amount }.
euro-told-for-2 = Emballé, c'est pesé ! { $name } offre à { $who } un cadeau à { $amount }.
euro-told-for-3 = { $name } gâte { $who } : un cadeau à { $amount }.
euro-told-named-1 = Un cadeau pour { $who } : { $present } ! { $name } paie { $amount }.
euro-told-pay-1 = { $name } règle un imprévu de { $amount }.
euro-told-pay-2 = { $name } paie { $amount }. Un souci de moins.
euro-told-pay-3 = Les bons comptes font les bons amis : { $name } règle { $amount }.
euro-told-mishap-1 = Oups ! { $attacker } pose un imprévu chez { $name }, sur le cadeau de { $who } : { $amount } à payer.
euro-told-mishap-2 = Un pépin sur le cadeau de { $who } ! { $name } doit { $amount }, merci { $attacker }.
euro-told-penalty-1 = { $attacker } inflige une pénalité de { $amount } à { $name }.
euro-told-penalty-2 = Aïe ! Une pénalité de { $amount } pour { $name }, signée { $attacker }.
euro-told-skip-1 = { $attacker } fait passer son tour à { $name }.
euro-told-skip-2 = { $attacker } offre une petite pause à { $name } : un tour sans jouer.
euro-told-u-turn-1 = { $attacker } pose un demi-tour chez { $name }.
euro-told-u-turn-2 = Demi-tour en vue pour { $name }, annonce { $attacker }.
euro-told-joker-1 = Joker ! Chez { $name }, le cadeau de { $who } ne risque plus rien.
euro-told-joker-2 = { $name } sort un Joker. Le cadeau de { $who } est à l'abri pour de bon.
euro-told-discard-1 = { $name } défausse.
euro-told-discard-2 = { $name } jette une carte.
euro-told-skipped = { $name } passe son tour.
euro-told-reversed = { $name } passe son tour, et le jeu repart dans l'autre sens.
euro-told-corrected = Ligne { $number } corrigée : { $now } (et non { $was }).
euro-told-cancelled = Ligne { $number } rayée ({ $was }).
euro-told-owes-again = { $name } doit de nouveau { $amount }.
euro-told-won = Bravo { $name }, toute ta famille est gâtée !
euro-told-joined = Bienvenue, { $name } !
euro-told-returned = { $name } revient, et retrouve son argent et ses cadeaux.
euro-told-left = { $name } quitte la table. La banque garde son argent au chaud.
euro-told-ended = La banque ferme. Bien joué, tout le monde !

## Refus

euro-refused-game-over = La partie est finie. Annule son dernier coup pour la reprendre.
euro-refused-unknown-move = Ce coup n'existe pas dans ce jeu.
euro-refused-not-playing = { $name } n'est pas dans la partie.
euro-refused-already-playing = { $name } joue déjà.
euro-refused-table-full = La boîte n'a que { $seats } plateaux. Fais équipe avec quelqu'un !
euro-refused-bad-amount = Il faut un montant plus grand que zéro, et de { $amount } au plus.
euro-refused-too-poor = { $name }, il te manque { $amount }. Bientôt !
euro-refused-all-gifts-bought = { $name } a déjà ses cinq cadeaux.
euro-refused-gifts-missing = Il faut { $gifts } cadeaux à { $name } pour gagner.
euro-refused-no-such-entry = Il n'y a rien à corriger sous ce numéro.
euro-refused-nothing-changed = C'est déjà ce que dit cette ligne.
euro-refused-already-spent = Il manquerait { $amount } à { $name }. Corrige d'abord ses dépenses.
euro-refused-debt-cannot-return = { $member ->
        [0] La pénalité ne peut pas revenir : le coin rouge de { $name } a une autre carte. Corrige d'abord celle-ci.
       *[other] L'imprévu ne peut pas revenir chez { $name }, sur le cadeau de { $who }, qui a changé depuis. Corrige d'abord cela, ou raye l'imprévu lui-même.
    }
euro-refused-no-such-debt = { $member ->
        [0] { $name } n'a pas de pénalité de { $amount } à régler.
       *[other] { $name } n'a pas d'imprévu de { $amount } à régler sur le cadeau de { $who }.
    }
euro-refused-not-your-turn = C'est à { $name } de jouer.
euro-refused-no-such-member = Les membres d'une famille vont de 1 à { $gifts }.
euro-refused-not-an-opponent = Cette carte se pose chez quelqu'un d'autre, pas sur ton plateau.
euro-refused-has-gift = { $name } a déjà acheté le cadeau de { $who }.
euro-refused-no-gift = { $name } n'a pas encore acheté le cadeau de { $who }.
euro-refused-has-mishap = Chez { $name }, il y a déjà un imprévu sur le cadeau de { $who }.
euro-refused-no-mishap = Chez { $name }, il n'y a pas d'imprévu sur le cadeau de { $who }.
euro-refused-protected = Chez { $name }, un Joker protège le cadeau de { $who }.
euro-refused-corner-taken = Chez { $name }, le coin rouge est déjà pris.
euro-refused-bad-penalty = Une pénalité vaut 500 € ou 1 000 €.
euro-refused-no-penalty = { $name } n'a pas de pénalité à régler.
euro-refused-no-joker-left = Les six Jokers sont déjà sur les plateaux.
