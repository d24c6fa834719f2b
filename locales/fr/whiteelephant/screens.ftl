### In a white elephant, these replace the messages of the same names.

scrooge-title = { whiteelephant-title }
scrooge-full-title = { whiteelephant-title }
scrooge-lobby =
    { whiteelephant-title } · { $count ->
        [0] personne pour l'instant
        [one] 1 personne
       *[other] { $count } personnes
    }
scrooge-button-deal = Tirer les numéros
scrooge-story-title =
    Échange de cadeaux, { $count ->
        [one] 1 personne
       *[other] { $count } personnes
    }
scrooge-name-hint = Pour nommer le cadeau de { $name }, écris « un robot » maintenant, ou « { $name } : un robot » plus tard.
scrooge-name-hint-reply = Pour nommer le cadeau de { $name }, réponds « un robot » maintenant, ou « { $name } : un robot » plus tard.
scrooge-returned = { $name } est de retour.
scrooge-secret-no-cards = Quand ton numéro sort, déballe un cadeau ou voles-en un.
scrooge-refused-no-cards = Dans ce jeu, on déballe et on vole, c'est tout.

## The draw, and secret numbers

button-my-card = 🤫 Mon numéro
party-status-dealt = Les numéros sont tirés. On attend le top départ.
party-stage-dealt = Regardez votre numéro, et motus !
party-cannot-deal = Impossible de tirer les numéros avec ces réglages. Jettes-y un œil.
party-dealt-title = 🎲 Les numéros sont tirés !
party-dealt = Touche « Mon numéro » : personne d'autre ne le verra.
party-dealt-guests = Touche « Mon numéro » : personne d'autre ne le verra. Sans téléphone ? La personne aux commandes fait passer le sien.
party-seen = { $seen }/{ $total } ont vu leur numéro
party-own-card-now = À ton tour de regarder ton numéro, { $name }.
party-pass-to-latecomer = 🤫 { $name } doit encore voir son numéro : ⋯, puis Passer le téléphone.
party-looked = 👀 { $name } : son numéro a été regardé.
party-looked-again = 👀 { $name } : son numéro a de nouveau été regardé.
party-card-closed = Ton numéro t'attend ici. Vérifie que personne ne regarde, puis touche le bouton.
party-card-retired = Ce numéro n'est plus ici. Regarde le tableau.
party-no-card = Tu n'as pas de numéro à toi dans cette partie.
party-not-dealt = Il n'y a aucun numéro secret à regarder.
party-dealt-again = 🔀 { $name } a refait le tirage : tous les numéros ont changé.
party-too-late-to-deal = La partie a commencé. Pour refaire le tirage, annule d'abord ses coups.
party-button-new-deal = Refaire le tirage
party-undone-after-export = 👀 { $name } a exporté la partie, et a pu voir l'ordre.
party-ask-new-deal =
    On refait le tirage ?
    Tous les numéros changeront, et tout le monde devra regarder à nouveau.
party-export-later = Le fichier contient l'ordre secret : il faut attendre la fin de la partie.
web-card-lost = Le serveur ne répond pas. Garde le téléphone, vérifie le Wi-Fi, puis touche OK pour voir ton numéro.
web-hold = Garde le doigt appuyé pour voir ton numéro.
web-invite-help = On scanne ce code pour jouer sur son téléphone. Pas de téléphone ? Ajoute simplement le prénom.

## Help

tg-help-private =
    Qui lance la partie est aux commandes, et note ce qui se passe pour tout le monde.
    Tu peux aussi me parler, tout simplement : « Léo déballe une théière », « Paul prend le robot », « c'est à qui ? », « on fait une pause ».
    Un seul téléphone suffit. Pour que tout le monde joue sur le sien, ajoute-moi à ton groupe.
tg-help-group =
    Qui lance la partie est aux commandes, et peut jouer pour tout le monde. Les autres jouent pour leur compte.
    Tu peux aussi me parler, en répondant au tableau : « Léo déballe une théière », « Paul prend le robot », « c'est à qui ? ». Je ne m'occupe pas du reste de la discussion.
web-sheet-note = Ce sont les règles habituelles. Les tiennes se choisissent dans les réglages, avant le tirage.
