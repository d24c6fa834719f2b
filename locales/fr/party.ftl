listing = { $others } et { $last }
conjunctions = et, et puis, et aussi, puis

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
party-not-recorded = Ça n'a pas été enregistré : ma base de données ne répond pas. Rien d'autre n'est perdu. Réessaie dans un instant.
party-not-possible = Pas possible pour l'instant.
party-not-yours = Ça, c'est pour { $name }, ou pour la personne aux commandes.
party-mc-only =
    { $count ->
        [0] Il faut être aux commandes, et plus personne ne l'est. Touche ⋯ pour prendre le relais.
       *[other] Il faut être aux commandes pour ça. Demande à { $mcs }.
    }
party-stranger =
    { $count ->
        [0] Tu n'es pas dans cette partie.
       *[other] Tu n'es pas dans cette partie. Pour la rejoindre, demande à { $mcs }.
    }
party-join-first = Touche d'abord « Je joue ».
party-on-own-phone = C'est pour { $name } uniquement, sur son propre téléphone.
party-command-not-now = Cette commande ne sert à rien dans cette partie pour l'instant.
party-not-understood = Je n'ai pas reconnu de coup : rien n'a changé. Dis-le plus simplement, ou passe par les boutons.
party-tap-to-undo = Tu voulais annuler ? Touche ↩ pour confirmer.
party-text-too-long = C'est trop long pour moi : { $limit } caractères au plus.
party-too-many-moves = Cette partie a atteint sa limite de { $limit } coups. Exporte-la, puis lances-en une nouvelle.
party-too-many-players = Ce jeu compte { $limit } places au plus : je n'ai ajouté personne. On peut jouer à deux sur une place.
party-too-few-players = Il faut être au moins { $limit }.
party-too-many-games = Il y a déjà { $limit } parties en cours dans cette discussion. Termines-en une d'abord.
party-cannot-deal = Impossible de distribuer avec ces réglages. Jettes-y un œil.
party-another-game = Une partie est déjà en cours ici : { $title }. /{ $game } ramène son tableau, et /stop y met fin.

## Arrivées

party-welcome = Bienvenue, { $name } !
party-already-in = Tu joues déjà, sous le nom { $name }.
party-clash = Il y a déjà { $name }. On t'appelle { $label } ? Ça peut se changer dans les réglages.
party-clash-with-guest = Il y a déjà { $name }. On t'appelle { $label } ? Si { $name }, c'est toi, dis-le avec le nouveau bouton.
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
party-knocked =
    { $count ->
        [0] La partie a commencé, et personne n'est aux commandes pour t'ouvrir.
       *[other] La partie a commencé. Demande à { $mcs } de te faire entrer : ta demande l'attend sur son écran (dans un groupe, derrière ⋯).
    }
party-too-many-knocks = Trop de monde attend déjà. Demande à la personne aux commandes de leur répondre d'abord.
party-button-let-in = Faire entrer { $name }
party-button-let-in-as = Faire entrer { $name } (place : { $seat })
party-button-turn-away = Pas maintenant
party-no-names = Je n'ai trouvé aucun prénom. Par exemple : Claire, Paul, Mamie
party-already-listed = Déjà sur la liste : { $names }. Pour un homonyme, envoie son prénom seul.
party-namesakes = Pour distinguer les homonymes : { $names }.

## Cartes

party-dealt-title = 🃏 Les cartes sont distribuées !
party-dealt = Touche « Ma carte » : personne d'autre ne la verra.
party-dealt-guests = Touche « Ma carte » : personne d'autre ne la verra. Sans téléphone ? La personne aux commandes fait passer le sien.
party-seen = { $seen }/{ $total } ont vu leur carte
party-not-seen = Il reste : { $names }
party-hand-phone = Passe le téléphone à { $name }.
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
party-button-release = Libérer une place
party-button-new-deal = Redistribuer
party-button-end = Terminer la partie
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
party-released = { $mc } a libéré une place : { $name }. On peut la reprendre.
party-which-mc = Qui d'autre peut noter les coups ?
party-no-mc-to-add = Pour être aux commandes, il faut son propre téléphone. Demande à la personne de rejoindre d'abord la partie.
party-new-mc = { $name } est aussi aux commandes.
party-take-over = Prendre les commandes ? Touche encore ⋯ pour confirmer. Tout le monde le saura.
party-took-over = { $name } prend les commandes.
party-left-chat = { $name } a quitté la discussion. Aux commandes, on peut jouer à sa place, ou retirer son nom avec ⋯.
party-no-mc-left = Plus personne n'est aux commandes. Prenez le relais avec ⋯ ou la commande du jeu.

## Annulation, questions et export

party-undone = ↩ Annuler : { $move }.
party-undone-after-export = 👀 { $name } a exporté la partie, et a pu voir toutes les cartes.
party-last-move = le dernier coup
party-nothing-to-undo = Il n'y a rien à annuler.
party-did-you-mean =
    { $count ->
        [one] C'est bien ça ?
       *[other] Que voulais-tu dire ?
    }
party-button-no = Non
party-nothing-to-export = Il n'y a rien à exporter avant le début de la partie.
party-export-later = Le fichier contient toutes les cartes : il faut attendre la fin de la partie.
