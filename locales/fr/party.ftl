listing = { $others } et { $last }

## Boutons communs à tous les jeux

button-join = Je joue
button-same-names = Comme la dernière fois
button-add-mc = Partager les commandes
button-remove = Retirer quelqu'un
button-rename = Renommer
button-release = Libérer une place
button-cancel = Annuler la partie
button-my-card = 🤫 Ma carte
button-pass-phone = Passer le téléphone
button-start = C'est parti ▶
button-undo = Annuler
button-menu = Menu
button-back = ‹ Retour
button-hold = Attendez !
button-again = Rejouer

## Où en est la partie

party-status-lobby =
    { $count ->
        [0] Personne pour l'instant.
        [one] Une personne pour l'instant.
       *[other] { $count } personnes pour l'instant.
    }
party-status-dealt = Les cartes sont distribuées. On attend le top départ.
party-status-closed = Cette partie est fermée.
party-stage-lobby = Qui joue ?
party-stage-dealt = Regardez votre carte, et motus !
party-stage-closed = À la prochaine !
party-paused-title = ⏸ Pause
party-paused = La partie est en pause, et tout est enregistré. La personne aux commandes peut la relancer.
party-over = Cette partie est terminée.
party-gone = Cette partie n'existe plus. Lances-en une nouvelle !
party-nudge = Rien ne presse, { $name } : c'est à toi quand tu veux.
party-clock-held = ⏸ Chrono arrêté. La personne aux commandes touchera « On continue » le moment venu.
party-nameless-host = l'hôte
party-nameless-player = Anonyme { $number }

## Refus

party-stale = Ce tableau n'était plus à jour : rien n'a changé. { $status }
party-already-counted = Déjà compté. { $status }
party-not-recorded =
    Ça n'a pas été enregistré : { $cause ->
        [timed-out] ma base de données ne répond pas. Rien d'autre n'est perdu. Réessaie dans un instant.
        [read-only] ma base de données est en lecture seule. La personne qui m'héberge peut lancer « party-host doctor ».
        [missing] ma base de données a été effacée ou remplacée. La personne qui m'héberge doit la restaurer, puis me relancer.
        [damaged] ma base de données est abîmée. La personne qui m'héberge peut lancer « party-host doctor ».
        [full] mon disque est plein. Rien d'autre n'est perdu. Libère de la place, puis réessaie.
        [newer] une version plus récente a repris ma base de données. La personne qui m'héberge doit me mettre à jour.
       *[unreachable] ma base de données est injoignable. Rien d'autre n'est perdu. Réessaie dans un instant.
    }
party-maybe-recorded = Ma base de données a cessé de répondre en plein enregistrement : ça a peut-être compté. Regarde le tableau avant de réessayer.
party-unreadable = Les données de cette partie sont abîmées, et je ne peux pas les lire. Les autres parties vont bien : lances-en une nouvelle.
party-unplayable = Le coup { $number } est abîmé dans ma base de données : je ne peux pas aller plus loin. Aux commandes, on peut télécharger la partie et repartir du coup précédent.
party-archived = Cette partie est terminée, et une autre l'a suivie. On peut encore la consulter et la télécharger.
party-not-over = Cette partie n'est pas encore terminée.
party-question-changed = La question a changé pendant ta saisie : rien n'a été enregistré. { $status }
party-chain-refused = Rien n'a été joué, car ceci ne pouvait pas suivre : { $move }. Donne-moi les coups un par un.
party-correction-refused = Cette correction n'est pas possible : rien n'a changé.
party-not-possible = Pas possible pour l'instant.
party-not-yours = Ça, c'est pour { $name }, ou pour la personne aux commandes.
party-mc-only =
    { $count ->
        [0] Il faut être aux commandes, et plus personne ne l'est. Touche ⋯ pour prendre le relais.
       *[other] Il faut être aux commandes pour ça. Demande à { $mcs }.
    }
party-stranger = Tu n'es pas dans cette partie.
party-stranger-may-ask = Tu n'es pas dans cette partie. Pour demander à la rejoindre, touche ⋯ sur le tableau.
party-join-first = Touche d'abord « Je joue ».
party-on-own-phone = C'est pour { $name } uniquement, sur son propre téléphone.
party-command-not-now = Cette commande ne sert à rien dans cette partie pour l'instant.
party-not-understood = Je n'ai pas compris : rien n'a changé. Annonce-moi un coup, pose-moi une question sur la partie ou ses règles, ou passe par les boutons.
party-not-understood-lobby = Je n'ai pas compris : je n'ai ajouté personne. Pose-moi une question sur le jeu, ou essaie une liste : Claire, Paul, Mamie
party-tap-to-be-sure = J'ai un doute sur ce que j'ai entendu. Redis-le, ou touche le bouton.
party-tap-to-undo = Tu voulais annuler ? Touche ↩ pour confirmer.
party-text-too-long = C'est trop long pour moi : { $limit } caractères au plus.
party-too-many-moves = Cette partie a atteint sa limite de { $limit } coups. Exporte-la, puis lances-en une nouvelle.
party-too-many-players = Ce jeu compte { $limit } places au plus : je n'ai ajouté personne. On peut jouer à deux sur une place.
party-too-many-names = Une partie compte { $limit } prénoms au plus, départs compris : je n'ai ajouté personne. Renomme quelqu'un qui joue, ou fais revenir une personne partie.
party-too-few-players = Il faut être au moins { $limit }.
party-too-many-games = Il y a déjà { $limit } parties en cours dans cette discussion. Termines-en une d'abord.
party-too-many-games-browser = Il y a déjà { $limit } parties en cours dans ce navigateur. Termines-en ou annules-en une d'abord : elles sont sur la page d'accueil.
party-cannot-deal = Impossible de distribuer avec ces réglages. Jettes-y un œil.
party-another-game = Une partie est déjà en cours ici : { $title }. /{ $game } ramène son tableau, et /stop y met fin.

## Arrivées

party-welcome = Bienvenue, { $name } !
party-already-in = Tu joues déjà, sous le nom { $name }.
party-clash = Il y a déjà { $name }. On t'appelle { $label } ? Ça peut se changer dans les réglages.
party-clash-with-guest = Il y a déjà { $name }. On t'appelle { $label } ? Si { $name }, c'est toi, dis-le avec le nouveau bouton.
party-clash-or-same = Il y a déjà { $name } : tu es { $label } pour l'instant. Si c'était toi sur un autre téléphone, la personne aux commandes peut réunir les deux.
party-button-same-person = { $label }, c'est { $name }
party-who-are-you =
    { $listed ->
        [0] Quel est ton prénom ? Écris-le pour jouer.
       *[other] Qui es-tu ? Touche ton prénom, ou écris-le s'il n'y est pas.
    }
party-field-name = Prénom
party-type-your-name = Écris ton prénom pour jouer.
party-seat-taken = Quelqu'un a déjà pris cette place. La personne aux commandes peut la libérer.
party-claimed = { $name } joue maintenant sur son propre téléphone.
party-moved-phone = { $name } joue maintenant sur un autre téléphone.
party-gave-up = Quelqu'un avait pris la place de { $name } par erreur, et l'a rendue.
party-already-playing = Tu joues déjà sur un autre téléphone ? Écris le même prénom.
party-asked-to-join =
    { $count ->
        [0] La partie a commencé, et personne n'est aux commandes pour t'ouvrir.
       *[other] La partie a commencé. Demande à { $mcs } de te faire entrer : ta demande est transmise.
    }
party-somebody-waits = 🙋 { $name } demande à jouer : touche ⋯.
party-too-many-join-requests = Trop de monde attend déjà. Demande à la personne aux commandes de leur répondre d'abord.
party-you-are = Tu es { $name }.
party-guest-menu =
    { $count ->
        [0] Personne n'est aux commandes.
       *[other] Pour annuler, faire une pause ou corriger, demande à { $mcs }. Après dix minutes sans coup ni personne aux commandes, ⋯ te laisse prendre le relais.
    }
party-button-not-me = Ce n'est pas moi
party-button-let-in = Faire entrer { $name }
party-button-let-in-as = Faire entrer { $name } (place : { $seat })
party-button-let-in-again = Faire entrer { $name } (nouveau téléphone)
party-button-let-in-namesake = { $name }, mais une autre personne
party-button-turn-away = Pas maintenant
party-purse-in-private = Ton porte-monnaie est dans notre conversation privée.
party-no-name = Je n'ai trouvé aucun prénom. Écris-en un, par exemple : Claire
party-no-last-names = Je ne me souviens d'aucune partie ici. Écris les prénoms.
party-button-undo-names =
    { $count ->
        [one] ↩ Retirer ce prénom
       *[other] ↩ Retirer ces { $count } prénoms
    }
party-already-listed = Déjà sur la liste : { $names }. Pour un homonyme, envoie son prénom seul.
party-namesakes = Pour distinguer les homonymes : { $names }.

## Cartes

party-dealt-title = 🃏 Les cartes sont distribuées !
party-dealt = Touche « Ma carte » : personne d'autre ne la verra.
party-dealt-guests = Touche « Ma carte » : personne d'autre ne la verra. Sans téléphone ? La personne aux commandes fait passer le sien.
party-seen = { $seen }/{ $total } ont vu leur carte
party-not-seen = Il reste : { $names }
party-hand-phone = Passe le téléphone à { $name }.
party-own-card-now = À ton tour de regarder ta carte, { $name }.
party-pass-to-latecomer = 🤫 { $name } doit encore voir sa carte : ⋯, puis Passer le téléphone.
party-hand-phone-how = Touche ton prénom, lis en cachette, referme, puis fais passer.
party-button-its-me = C'est moi, { $name }
party-button-somebody-else = Quelqu'un d'autre
party-who-looks = Qui regarde ? Tout le monde le saura.
party-looked = 👀 { $name } : sa carte a été regardée.
party-looked-again = 👀 { $name } : sa carte a de nouveau été regardée.
party-card-closed = Ton numéro et ta carte t'attendent ici. Vérifie que personne ne regarde, puis touche le bouton.
party-card-retired = Cette carte n'est plus ici. Utilise « Ma carte » sur le tableau.
party-button-hide = Cacher
party-no-card = Tu n'as pas de carte à toi dans cette partie.
party-not-dealt = Aucune carte n'a été distribuée.
party-no-guests = Tout le monde a son téléphone : inutile de faire passer le tien.
party-dealt-again = 🔀 { $name } a redistribué : tous les numéros et toutes les cartes ont changé.
party-too-late-to-deal = La partie a commencé. Pour redistribuer, annule d'abord ses coups.

## Le menu

party-menu = Que faut-il faire ?
party-button-pause = ⏸ Pause
party-button-resume = Reprendre ▶
party-button-add = Ajouter quelqu'un
party-button-new-deal = Redistribuer
party-button-end = Terminer la partie
party-button-export = Télécharger la partie
party-button-drop-unplayable = Repartir du coup précédent
party-button-reopen = ↩ La rouvrir
party-button-last-game = ↩ Revenir à la partie précédente
party-reply-to-board = Réponds à ce message.
party-who-arrives =
    { $leavers ->
        [0] Qui arrive ? Écris son prénom.
       *[other] Qui arrive ? Écris son prénom, ou touche celui d'une personne qui revient.
    }
party-who-leaves = Qui s'en va ?
party-removed = { $name } quitte la partie.
party-who-to-rename = Quel prénom faut-il changer ?
party-new-name = Comment appelle-t-on { $name } ? Écris le nouveau prénom.
party-name-taken = Il y a déjà { $name }. Ajoute une initiale, par exemple.
party-renamed = { $before } s'appelle maintenant { $name }.
party-which-to-release = Quelle place a été prise par erreur ?
party-released = { $mc } a libéré la place de { $name }.
party-none-to-release = Personne n'a pris de place depuis son propre téléphone.
party-which-mc = Qui d'autre peut noter les coups ?
party-no-mc-to-add = Pour être aux commandes, il faut son propre téléphone. Demande à la personne de rejoindre d'abord la partie.
party-new-mc = { $name } est aussi aux commandes.
party-take-over = Prendre les commandes ? Touche encore ⋯ pour confirmer. Tout le monde le saura.
party-took-over = { $name } prend les commandes.
party-left-chat = { $name } a quitté la discussion. Aux commandes, on peut jouer à sa place, ou retirer son nom avec ⋯.
party-no-mc-left = Plus personne n'est aux commandes. Prenez le relais avec ⋯ ou la commande du jeu.

## Annulation, questions et export

party-undone = ↩ Annuler : { $move }.
party-rematch-undone = ↩ Retour à la partie précédente.
party-also-played = Juste avant : { $move }.
party-undone-after-export = 👀 { $name } a exporté la partie, et a pu voir toutes les cartes.
party-last-move = le dernier coup
party-nothing-to-undo = Il n'y a rien à annuler.
party-did-you-mean =
    { $count ->
        [one] C'est bien ça ?
       *[other] Que voulais-tu dire ?
    }
party-button-no = Non
party-button-yes = Oui
party-button-yes-end = Oui, terminer la partie
party-button-yes-cancel = Oui, annuler la partie
party-ask-end = On termine la partie ici ?
party-ask-cancel = On annule cette partie ?
party-ask-new-deal =
    On redistribue ?
    Tous les numéros et toutes les cartes changeront, et tout le monde devra regarder à nouveau.
party-ask-not-me =
    Tu rends la place de { $name } ?
    La personne aux commandes devra te faire entrer à nouveau.
party-ask-drop-unplayable =
    On repart du coup précédent ?
    { $count ->
        [one] Le coup abîmé sera effacé.
       *[other] Le coup abîmé et les suivants, { $count } en tout, seront effacés.
    } Télécharge d'abord la partie pour en garder une copie.
party-ask-add =
    { $count ->
        [0] On ajoute quelqu'un ?
        [one] On ajoute cette personne ?
       *[other] On ajoute ces { $count } personnes ?
    }
    { $names }
party-ask-teams =
    Ce jeu compte { $limit } places. On fait ces équipes ?
    { $teams }
    Pour les choisir, réponds Non et écris-les ainsi : Ana & Ben, Cléo & Dev
party-mc-must-agree =
    { $count ->
        [0] (Il faut l'accord d'une personne aux commandes.)
       *[other] (C'est à { $mcs } de répondre.)
    }
party-ask-join = Tu rejoins la partie ?
party-ask-remove =
    { $known ->
        [0] Quelqu'un quitte la partie ?
       *[other] { $name } quitte la partie ?
    }
party-ask-rename =
    { $count ->
        [0] On change un prénom ?
       *[other] On appelle { $name } « { $names } » ?
    }
party-ask-add-mc =
    { $known ->
        [0] On partage les commandes ?
       *[other] On partage les commandes avec { $name } ?
    }
party-ask-same-names = Les mêmes que la dernière fois ?
party-ask-start = On commence ?
party-ask-pass-phone = On fait passer le téléphone ?
party-ask-pause = On fait une pause ?
party-ask-resume = On reprend ?
party-ask-hold = On arrête le chrono ?
party-ask-again = On rejoue ?
party-ask-export = On télécharge la partie ?
party-ask-edit = Tu as modifié ce message. Je note ceci à la place ?
party-ask-edit-undo = Tu as modifié ce message, et je n'y lis plus de coup. J'annule ce qu'il avait joué ?
party-edit-changes-nothing = Cette modification ne change rien à la partie.
party-edit-too-late = Tu as modifié ce message, mais la partie a avancé : rien n'a changé. Aux commandes, on peut corriger avec ↩ ou ⋯.
party-nothing-to-export = Il n'y a rien à exporter avant le début de la partie.
party-export-later = Le fichier contient toutes les cartes : il faut attendre la fin de la partie.
