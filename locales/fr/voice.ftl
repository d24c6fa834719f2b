## Messages vocaux

voice-heard = 🎙 « { $text } »
voice-banter = Je n'y ai reconnu aucun coup : rien n'a été joué.
voice-stale = La partie a avancé depuis ce message : rien n'a été joué.
voice-stranger = Rejoins d'abord la partie, et je t'écoute.
voice-no-game = Il n'y a pas de partie en cours ici.
voice-off = Les messages vocaux sont désactivés. Pour les activer, lance-moi avec ./scripts/run --voice
voice-too-long = Ce message dépasse { $seconds } secondes. Une phrase courte suffit.
voice-too-big = Ce message dépasse 1 Mo. Une phrase courte suffit.
voice-unreadable = Impossible d'ouvrir cet enregistrement. Réessaie, ou utilise les boutons.
voice-no-speech = Je n'ai entendu personne parler : rien n'a été joué. Réessaie plus près du micro.
voice-busy = Trop de messages attendent leur tour. Réessaie dans un instant, ou utilise les boutons.
voice-broken = Je ne peux pas écouter pour l'instant, mais les boutons marchent toujours. « party-host doctor » dira pourquoi.

## La phrase d'appel

voice-wake-phrase = Dis, animateur
voice-wake-short = C'est trop court : je l'entendrais dans d'autres mots. Il faut deux mots distincts ou trois syllabes, comme « { $example } ».
voice-wake-long = C'est trop long à dire avant chaque coup. Pas plus de { $words } mots et { $letters } caractères.
voice-wake-letters = Écris-la comme elle se prononce, en lettres de A à Z, sans chiffres ni symboles. Les accents sont permis.
voice-wake-player = { $name } joue : on le dira forcément pendant la partie. Choisis des mots que personne ne dit en jouant.
voice-wake-in-play = Cela veut déjà dire quelque chose dans le jeu. Choisis des mots que personne ne dit en jouant, comme « { $example } ».

## Le modèle vocal, en ligne de commande

voice-model-ready = Le modèle vocal « { $name } » est prêt.
voice-model-fetching = Téléchargement du modèle vocal « { $name } », une fois pour toutes, dans { $folder }
voice-model-off = Les messages vocaux sont désactivés, car VOICE_MODEL vaut « off ».
voice-model-no-extra = Les messages vocaux sont désactivés : la reconnaissance vocale n'est pas installée. Lance ./scripts/run --voice, ou installe l'option « voice ».
voice-model-missing = Les messages vocaux sont désactivés : le modèle vocal n'a pas été téléchargé. Lance : party-host fetch-model { $name }
voice-model-unknown = « { $name } » n'est pas un modèle vocal. Indique tiny, base, small, un dossier existant, ou un dépôt Hugging Face (compte/nom).
voice-model-bad-folder = Le dossier { $name } doit contenir model.bin et tokenizer.json, tels que les écrit le convertisseur de CTranslate2.
voice-model-download = Impossible de télécharger le modèle vocal « { $name } » ({ $cause }). Vérifie son nom et la connexion, puis réessaie.
voice-model-not-whisper = « { $name } » n'est pas un modèle Whisper que je sais convertir ({ $cause }). Essaie tiny, base ou small.
voice-model-disk = Impossible d'enregistrer le modèle vocal « { $name } » ({ $cause }). Vérifie le disque, puis réessaie.
voice-model-damaged = Le modèle vocal de { $name } ne se charge pas ({ $cause }). Déplace ce dossier, puis lance : party-host fetch-model
