## Messages vocaux

voice-heard = 🎙 « { $text } »
voice-banter = Je n'y ai reconnu aucun coup : rien n'a été joué.
voice-stale = La partie a avancé depuis ce message : rien n'a été joué.
voice-stranger = Rejoins d'abord la partie, et je t'écoute.
voice-no-game = Il n'y a pas de partie en cours ici.
voice-not-started = Je t'écoute dès que la partie commence. D'ici là, écris ou touche les boutons.
voice-off = Les messages vocaux sont désactivés. Pour les activer, lance-moi avec ./scripts/run --voice
voice-too-long = Ce message dépasse { $seconds } secondes. Une phrase courte suffit.
voice-too-big = Ce message dépasse 1 Mo. Une phrase courte suffit.
voice-unreadable = Impossible d'ouvrir cet enregistrement. Réessaie, ou utilise les boutons.
voice-no-speech = Je n'ai entendu personne parler : rien n'a été joué. Réessaie plus près du micro.
voice-busy = Trop de messages attendent leur tour. Réessaie dans un instant, ou utilise les boutons.
voice-broken = Je ne peux pas écouter pour l'instant, mais les boutons marchent toujours. « party-host doctor » dira pourquoi.
