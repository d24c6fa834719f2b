amount-in-euros = { $figure } €
amount-thousands-mark = { "\u00A0" }
amount-decimal-mark = ,
amount-aloud = { $figure } { $euros ->
        [one] euro
       *[other] euros
    }
amount-aloud-with-cents = { amount-aloud } { $cents }
amount-aloud-with-few-cents = { amount-aloud } et { amount-aloud-only-cents }
# With a space, a voice may read 1 250 as two numbers.
amount-aloud-thousands-mark = { "" }
amount-aloud-only-cents = { $cents } { $cents ->
        [one] centime
       *[other] centimes
    }

amount-unreadable = Je n'arrive pas à lire ce montant : rien n'a changé. Écris par exemple 150 ou 12,50.
amount-zero = Il faut un montant plus grand que zéro : rien n'a changé.
amount-negative = Un montant ne peut pas être négatif : rien n'a changé. Pour retirer de l'argent, touche J'achète ou Je règle.
amount-too-large = La banque s'arrête à { $most } à la fois : rien n'a changé.
