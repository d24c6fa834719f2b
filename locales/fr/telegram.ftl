## The command menu

tg-command-start = Choisir un jeu
tg-command-game = { $title } : lancer une partie, ou retrouver son tableau
tg-command-status = Où en est-on, et à qui le tour ?
tg-command-undo = Annuler le dernier coup
tg-command-table = Afficher la partie sur une télé
tg-command-rules = Lire les règles
tg-command-language = Français / English
tg-command-export = Recevoir la partie dans un fichier
tg-command-stop = Arrêter la partie
tg-command-forget = Effacer les données de cette discussion
tg-command-help = Comment ça marche

## Getting started

tg-welcome =
    Bonjour ! Le jeu se passe dans la pièce, et moi je m'occupe des tours, des cadeaux et des secrets. Un seul téléphone suffit.
    Touche les boutons, ou parle-moi tout simplement : dis-moi ce qui se passe, et pose-moi tes questions sur le jeu.
    On joue à quoi ?
tg-welcome-group =
    Bonjour ! Le jeu se passe dans la pièce, et moi je m'occupe des tours, des cadeaux et des secrets.
    Touchez les boutons, ou parlez-moi en répondant à un de mes messages : dites-moi ce qui se passe, et posez-moi vos questions sur le jeu.
    On joue à quoi ?
tg-help-title = J'anime la partie pendant qu'elle se joue dans la pièce
tg-help-private =
    Qui lance la partie est aux commandes, et note ce qui se passe pour tout le monde.
    Tu peux aussi me parler, tout simplement : « Paul prend le robot », « c'est à qui ? », « que fait Marley ? », « on fait une pause ».
    Un seul téléphone suffit. Pour que tout le monde joue sur le sien, ajoute-moi à ton groupe.
tg-help-group =
    Qui lance la partie est aux commandes, et peut jouer pour tout le monde. Les autres jouent pour leur compte.
    Tu peux aussi me parler, en répondant au tableau : « Paul prend le robot », « c'est à qui ? », « que fait Marley ? ». Je ne m'occupe pas du reste de la discussion.
tg-which-rules = Les règles de quel jeu ?
tg-invitation = 📨 Pour inviter quelqu'un, ou retrouver ton prénom : { $link }
tg-link-gone = Cette partie n'existe plus. Envoie /start pour en lancer une autre.
tg-no-game = Pas encore de partie ici. Dis-moi à quoi tu veux jouer, ou envoie /start.
tg-edited-command = Modifier une commande ne la lance pas. Renvoie-la dans un nouveau message.
tg-unknown-command = Je ne connais pas cette commande. Les miennes sont dans /help.

## The language

tg-language-name = Français
tg-which-language = Quelle langue dois-je parler ici ?
tg-language-set = Va pour le français !

## The TV

tg-table-title = 📺 À ouvrir sur le grand écran
tg-table-short = Plus court, pour la télécommande : { $address }
tg-table-guests = Sans Telegram, on peut jouer dans un navigateur :

## Erasing

tg-forget-sure = Une partie est en cours ici. On l'efface aussi ? C'est sans retour.
tg-forget-yes = Oui, tout effacer
tg-forget-no = Non, on joue
tg-forget-who = Pour effacer les données de cette discussion, il faut être aux commandes ou admin du groupe.
tg-forgotten = C'est fait. J'ai effacé les parties, les prénoms et les réglages de cette discussion.

## Boards and buttons

tg-board-moved = ⬇️ La partie continue plus bas.
tg-old-button = Ce bouton ne sert plus.
tg-players-only = Une partie est en cours ici : il faut en être pour faire ça.
tg-in-private = Voyons ça en privé.
tg-open-private = Continuer en privé
tg-export-sent = Le fichier arrive : en privé si je peux t'écrire, sinon ici.
tg-anonymous = Tu écris au nom du groupe, alors je ne sais pas qui tu es. Touche plutôt un bouton.
tg-anonymous-command = Tu écris au nom du groupe, alors je ne sais pas qui tu es. Touche le bouton pour continuer en ton nom.
tg-anonymous-button = C'est moi, vas-y

## Trouble

tg-not-recorded = ⚠️ Ça n'a pas été enregistré : la sauvegarde a échoué. Rien n'a changé, réessaie dans un instant.
tg-stranded = Je ne peux plus écrire là où se joue ta partie : le sujet est fermé, ou je ne suis plus dans le groupe. Rien n'est perdu. Continue ici, ou rouvre-moi la porte.
tg-note-lost = Je n'ai pas pu récupérer ce message vocal. Renvoie-le, ou touche un bouton.
