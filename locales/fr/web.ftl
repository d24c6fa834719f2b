## Every page

web-name = Party Host
web-language = Français
web-ok = OK
web-cancel = Annuler
web-rules = Règles
web-sound = Sons
web-speech = Annonces à voix haute
web-clock = Secondes restantes
web-offline = Connexion perdue. On réessaie…
web-unreachable = Le serveur ne répond pas. Vérifie le Wi-Fi, puis regarde où en est la partie avant de réessayer.
web-no-script = Cette page a besoin de JavaScript. Active-le, puis recharge.

## The start

web-welcome = Apporte les cadeaux, on mène le jeu.
web-welcome-lead = Un seul téléphone suffit. Avec la télé, tout le salon en profite.
web-resume = { $game } : reprendre ta partie
web-finished = { $game } : partie terminée
web-new-game = Lancer une partie
web-your-name = Ton prénom
web-more = Et aussi
web-forget = Effacer mes données
web-forget-question = Effacer, pour tout le monde, les parties lancées dans ce navigateur et les prénoms qu'il retient ? Tu perdras aussi ta place dans les parties des autres.
web-forget-confirm = Effacer
web-forgotten = C'est effacé. Ce navigateur repart de zéro.

## The TV

web-code-title = Afficher une partie sur cet écran
web-code-lead = Le code est sur le téléphone qui mène le jeu, sous « Sur la télé ». Dans Telegram, envoie /table.
web-code-label = Les six lettres
web-code-open = Afficher
web-another-code = Autre code
web-fullscreen = Plein écran
web-scan = Scanne pour jouer

## A phone

web-board = La partie
web-send = Envoyer
web-decimal = ,
web-backspace = Effacer le dernier chiffre
web-sentence = Écris ce qui se passe, ou pose une question
web-dismiss = Fermer cette réponse
web-amount-dropped = La question a changé : ce montant n'a pas été envoyé.
web-card-lost = Le serveur ne répond pas. Garde le téléphone, vérifie le Wi-Fi, puis touche OK pour voir ta carte.
web-you = Toi
web-you-mc = Toi, aux commandes
web-hold = Garde le doigt appuyé pour voir ta carte.
web-talk = 🎙 Maintiens pour parler
web-talk-listening = J'écoute… relâche pour envoyer
web-talk-thinking = Un instant…
web-talk-short = Garde le doigt appuyé pendant que tu parles.
web-talk-denied = Le micro est bloqué ou absent. Autorise-le dans les réglages du navigateur, ou utilise les boutons.
web-invite = Inviter du monde
web-invite-qr = QR code de l'invitation
web-invite-help = On scanne ce code pour voir sa carte et jouer sur son téléphone. Pas de téléphone ? Ajoute simplement le prénom.
web-poster = Afficher ce code sur la télé
web-tv = Sur la télé
web-tv-help = Dans le navigateur de la télé, va sur { $address } et tape :
web-tv-link = Ou ouvre son lien complet :
web-tv-here = Ouvrir sur cet appareil
web-people = Qui est en ligne
web-people-here = en ligne
web-people-away = hors ligne
web-people-elsewhere = sur Telegram
web-people-unclaimed = sans téléphone
web-people-help = Quelqu'un s'est trompé de prénom ? Libère sa place depuis le menu ⋯.
web-room = Autour de la table
web-export = Télécharger la partie

## A purse

web-show-purse = Montrer un porte-monnaie
web-back-to-game = Retour à la partie
web-goal-missing = encore { $amount }
web-goal-reached = ✓ Ça y est !

## The rules

web-print = Imprimer
web-rules-in-full = { $game } : les règles complètes
web-sheet-title = Les règles en un coup d'œil
web-sheet-paper = Si la batterie lâche
web-sheet-note = Résumé non officiel. Là où les règles d'origine ne disent rien, il suit les arbitrages de Party Host.

## Errors

web-trouble = Rien à déballer ici
web-home = Retour à l'accueil
web-error-no-page = Il n'y a pas de page à cette adresse.
web-error-no-game = Ce lien ne mène à aucune partie. Il est peut-être incomplet, ou la partie a été effacée.
web-error-wrong-code = Aucune partie n'a ce code. Vérifie les six lettres.
web-error-too-many-codes = Trop de codes erronés. Attends { $minutes } minutes, ou ouvre le lien complet, sous « Sur la télé » sur le téléphone qui mène le jeu.
web-error-too-many-games = Trop de parties ont été lancées depuis ce réseau. Réessaie dans { $minutes } minutes.
web-error-crowded = Cette partie est ouverte sur trop d'écrans. Fermes-en un et réessaie.
web-error-other-site = Cette demande ne vient pas de la page du jeu : rien n'a été fait.
web-error-no-cookie = Ta place est gardée dans un cookie. Autorise les cookies pour ce site, puis recharge.
web-error-too-big = C'est trop long pour être envoyé. Rien n'a été enregistré.
web-error-bad-request = La demande est illisible. Recharge la page et réessaie.
web-error-not-mc = Il faut être aux commandes pour faire ça.
web-error-unreadable = Les données de cette partie sont abîmées, et elle ne peut pas s'ouvrir. Les autres parties ne sont pas touchées.
web-error-database = La base de données est absente, abîmée ou impossible à modifier. Sur le serveur, lance « party-host doctor ».
web-error-away = Les données du jeu sont inaccessibles pour l'instant. Rien n'a changé : réessaie.
