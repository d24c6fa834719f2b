## Answers that suit any game. They may be read aloud.

answer-and-more = { $listed } et { $count } autres
answer-players =
    { $count ->
        [0] Personne n'a encore rejoint la partie.
        [one] Il y a 1 personne : { $names }.
       *[other] Il y a { $count } personnes : { $names }.
    }
answer-turn = C'est à { $name } de jouer.
answer-over = La partie est terminée.
answer-paused = La partie est en pause.
answer-not-started = La partie n'a pas encore commencé.
answer-nothing-yet = Rien n'a encore été joué.
answer-gone = { $name } a quitté la partie.
answer-yes = Oui, c'est permis : { $move }.
answer-no = Non, ce n'est pas permis.
answer-it-is = Oui.
answer-it-is-not = Non.
answer-was-allowed = Oui, le dernier coup était permis.

## How to use the host. A game may give a term its own text.

answer-term-undo = Touche ↩, ou dis « annule », et je retire le dernier coup. Recommence pour remonter plus loin.
answer-term-add = La personne aux commandes dit « Nadine vient d'arriver », ou touche ⋯ puis « { party-button-add } ». Avant la partie, il suffit d'écrire les prénoms.
answer-term-remove = La personne aux commandes dit « Tom s'en va », ou touche ⋯ puis « { button-remove } ». Qui revient retrouve sa place.
answer-term-rename = La personne aux commandes dit « renomme Tom en Tommy », ou touche ⋯ puis « { button-rename } ».
answer-term-pause = La personne aux commandes dit « pause », ou touche ⋯ puis « { party-button-pause } ». Tout reste enregistré jusqu'à la reprise.
answer-term-end = La personne aux commandes dit « on arrête la partie », ou touche ⋯ puis « { party-button-end } ». Je demande confirmation, et ↩ permet de revenir dessus.
answer-term-tv = Dans Telegram, envoie /table et ouvre le lien sur la télé. Dans un navigateur, l'adresse et son code sont sous « { web-tv } ».
answer-term-voice = Si la voix est activée, envoie-moi un message vocal dans Telegram, ou maintiens le bouton du micro dans un navigateur. Une phrase courte suffit.
