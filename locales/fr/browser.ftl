## From Telegram to a browser

tg-command-browser = Continuer dans un navigateur, en gardant ta place
browser-hint = Pour continuer dans un navigateur en gardant ta place, envoie /browser.
browser-join-first = Rejoins d'abord une partie. Si elle se joue dans un groupe, envoie /browser là-bas.
browser-in-private = Ce lien ouvre ta propre place : je te le donne en privé.
browser-link-title = 🌐 Continue dans un navigateur, sous le nom { $name }
browser-link-warning = Ce lien marche une seule fois, pendant { $minutes } minutes. Garde-le pour toi : qui l'ouvre joue en ton nom. Telegram marche toujours, lui aussi.
browser-reach-network = Il ne marche que sur le Wi-Fi de la partie.
browser-reach-machine = Il ne marche que sur l'ordinateur qui fait tourner la partie.
browser-used =
    🌐 Ton lien vient de servir : { $browser ->
        [unknown] un navigateur
       *[other] un navigateur ({ $browser })
    } joue maintenant en ton nom ({ $title }). Si ce n'est pas toi, ou quand tu as fini, déconnecte-le.
browser-button-revoke = Déconnecter
browser-disconnected = C'est fait. Plus aucun navigateur ne joue en ton nom. /browser te donne un nouveau lien.
browser-page-lead = Ce navigateur jouera sous le nom { $name }, et Telegram marchera toujours.
browser-page-button = Je suis { $name }, continuer
browser-link-spent = Ce lien ne marche plus : il sert une seule fois, dans les { $minutes } minutes. Pour en avoir un autre, envoie /browser dans Telegram.
browser-link-incomplete = Il manque un morceau de ce lien. Rouvre-le depuis Telegram, ou copie-le en entier.
browser-revoked = Ce navigateur a été déconnecté depuis Telegram. Pour un nouveau lien, envoie /browser au bot.
browser-as-guest = Continuer sans Telegram
