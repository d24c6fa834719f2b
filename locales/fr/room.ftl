## The secure page

room-title = Voix et mains libres
room-secure-lead = 🎙 Utiliser le micro…
room-secure-why = Seule une page sécurisée a droit au micro. Le jeu a créé lui-même son certificat : ton navigateur va donc te dire, une fois, que la connexion n'est pas privée. C'est normal. Pour continuer :
room-secure-seat = Tu gardes ta place, et il n'y a rien à installer.
room-secure-chrome = Chrome, Edge : Paramètres avancés, puis Continuer.
room-secure-safari = Safari : Afficher les détails, puis Visiter ce site web.
room-secure-firefox = Firefox : Avancé, puis Accepter le risque.
room-secure-go = Aller à la page sécurisée
room-secure-local = C'est l'ordinateur qui fait tourner la partie. À l'adresse « localhost », son navigateur peut utiliser le micro sans avertissement.
room-secure-none = Cette page n'est pas sécurisée, donc le navigateur lui refuse le micro, et le serveur n'a pas de port HTTPS. Sur l'ordinateur de la partie, ouvre la page de la télé à l'adresse « localhost ».
web-error-too-many-screens = Cet écran a demandé trop souvent. Réessaie dans { $minutes } minutes.
cli-bad-https-port = HTTPS_PORT doit être un nombre entre 0 et 65535, ou off, pas « { $value } ».
cli-https-open = Pour le micro, la page de qui est aux commandes mène à un second port, sécurisé : { $port }. Les invités n'en ont pas besoin.

## Turning it on and off

room-help = Pose cet appareil sur la table. Tout le monde peut dire la phrase d'appel, puis un coup ou une question. La voix est reconnue sur l'ordinateur de la partie. Le reste est ignoré, et aucun son n'est gardé.
room-help-tv = Pour utiliser l'ordinateur branché à la télé, touche « Écouter » sur sa page, puis donne ton accord ici.
room-listen = 🎙 Écouter sur cet appareil
room-listen-tv = 🎙 Écouter
room-stop = Stop
room-stop-hint = Arrêter l'écoute
room-button-stop = 🎙 Arrêter l'écoute
room-stopped = Je n'écoute plus.
room-screen-waits = Pour écouter ici, la personne aux commandes doit accepter l'écran { $number } sur son téléphone.
room-screen-asks = Un écran demande à écouter la pièce. Affiche-t-il { $number } ?
room-button-let = 🎙 Accepter l'écran { $number }
room-screen-declined = Cet écran n'a pas été accepté : il n'écoute pas.

## The wake phrase

room-button-phrase = Phrase d'appel
room-phrase-label = Nouvelle phrase d'appel, ou rien pour « { $phrase } »
room-phrase-save = Valider
room-phrase-prompt = À quoi veux-tu que je réponde ? Écris deux ou trois mots que personne ne dit en jouant.
room-phrase-set = Je réponds maintenant à « { $phrase } ».

## What every screen shows

room-name = la salle
room-device = l'appareil de { $name }
room-device-tv = la télé
room-status-starting = L'écoute démarre sur { $device }…
room-status-listening = J'écoute sur { $device }. Dites « { $phrase }… »
room-status-lagging = Je n'arrive plus à suivre, et je peux rater une phrase. Les boutons marchent toujours.
room-status-lost = Je n'entends plus { $device }. Vérifiez son écran et son Wi-Fi.
room-woken = Oui ? J'écoute…
room-heard = « { $text } »
room-undo-hint = Une erreur ? Dites « { $phrase }, annule ».
room-awaits-mc = La personne aux commandes doit confirmer sur son téléphone.

## Replies

room-late = La partie a avancé pendant ta phrase : je n'ai rien joué.
room-not-understood = Je n'y ai reconnu ni coup ni question.
room-say-again = J'ai un doute sur ce que j'ai entendu. Appelle-moi, et redis-le.
room-paused = La partie est en pause. Dis-moi d'abord de reprendre.
# A regular expression, written as `explain-stop-words` is.
room-stop-words =
    (?: (?:ok|bon|tu\speux)\s )*
    (?: arret(?:e|er|ez)\s(?:d\secouter|de\snous\secouter|l\secoute) | (?:n\s)?ecoute\splus | eteins\stoi | coupe(?:r|z)?\s(?:le|ton)\smicro )\s
    (?: (?:maintenant|merci|s\sil\s(?:te|vous)\splait)\s )*
room-dropped = D'accord, on ne change rien.
room-who-joins = Je ne sais pas qui parle. Demande-moi de t'ajouter, avec ton prénom.
room-tap-only = Pour ça, la personne aux commandes doit toucher le bouton sur son téléphone.
room-ask-mc = La salle demande ceci. Tu confirmes ?
room-ask-undo = On annule la dernière action ?
room-ask-said = On fait ce que la salle vient de demander ?
room-say-tap-1 = La personne aux commandes doit le confirmer sur son téléphone.
room-say-tap-2 = Pour ça, il me faut l'accord de qui est aux commandes, sur son téléphone.
room-say-tap-3 = J'ai posé la question sur le téléphone de la personne aux commandes.
room-say-lagging = Je n'arrive plus à suivre. Si je vous rate, utilisez les boutons.

## On the page that listens

room-asleep = Le micro est en pause. Touche cette page pour relancer l'écoute.
room-end-off = Je n'écoute plus.
room-end-replaced = C'est un autre onglet qui écoute, maintenant.
room-end-idle = Personne n'a joué depuis une heure : je n'écoute plus.
room-end-broken = Je ne peux pas écouter pour l'instant, mais les boutons marchent. « party-host doctor » dit pourquoi.
room-end-lost = Je ne vous entends plus : la connexion est perdue. Je réessaie…
room-end-busy = Le serveur écoute déjà autant de salles qu'il peut. Je réessaie, et les boutons marchent toujours.
room-end-too-fast = Cette page a envoyé le son plus vite que le serveur ne l'accepte. Je réessaie…
room-end-unreadable = Le serveur n'a pas pu lire le son de cette page. Recharge-la.
