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

voice-wake-phrase = Salut l'arbitre
voice-wake-short = C'est trop court : je l'entendrais dans d'autres mots. Il faut deux mots distincts ou trois syllabes, comme « { $example } ».
voice-wake-long = C'est trop long à dire avant chaque coup. Pas plus de { $words } mots et { $letters } caractères.
voice-wake-letters = Écris-la comme elle se prononce, en lettres de A à Z, sans chiffres ni symboles. Les accents sont permis.
voice-wake-player = { $name } joue : on le dira forcément pendant la partie. Choisis des mots que personne ne dit en jouant.
voice-wake-in-play = Cela veut déjà dire quelque chose dans le jeu. Choisis des mots que personne ne dit en jouant, comme « { $example } ».

## Le modèle vocal, en ligne de commande

voice-model-ready = Le modèle vocal « { $name } » est prêt.
voice-model-advised = Avec le modèle vocal « { $name } » en plus, j'entendrais mieux ou plus vite. Lance : party-host fetch-model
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

## Pour la reconnaissance vocale. Personne ne lit ces lignes.

# Les réécritures, dans l'ordre, qui font passer de l'orthographe d'un mot à ses sons.
voice-sounds =
    ph>f, ch(?=[lr])>k, (sch|sh|ch)>X, qu?>k, c(?=[eiy])>s, c>k, g(?=[eiy])>j, gu(?=[eiy])>g, h>, y>i,
    (er|ez|et|^est)$>ai, (?<=..)[stdx]+$>, (?<=[^aeo])(?<=..)e$>_, z>s, w>v, e?au>o, (ou|oo)>u, oi>ua,
    (ai|ei|i)(n|m)(?![aeiounm_])>I, (a|e)(n|m)(?![aeiounm_])>A, o(n|m)(?![aeiounm_])>O,
    (ai|ei|eu)>e, _>
# Les mots les plus courants d'un coup. Un mot mal entendu leur est comparé, ainsi qu'aux noms de la partie.
voice-words =
    vole, prend, pique, chipe, choisit, récupère, a volé, a pris, déballe, ouvre, garde, échange, joue,
    accepte, refuse, le donne, a fini, reçoit, gagne, touche, encaisse, achète, paie, perd, règle, dépense,
    défausse, annule, au suivant, on continue, je vole, je déballe, je garde, je paie, je reçois, j'achète,
    je joue, je prends, cadeau, carte, Scrooge, euros, revenu, pénalité, imprévu, à qui le tour,
    futur, passé, présent, me défausse, combien a, paquet, dit oui, dit non
# Les nombres d'un même groupe se confondent facilement.
voice-alike-numbers = 2 12, 6 10, 3 13, 13 16, 5 15, 60 70, 66 70, 65 75, 80 90, 85 95
# Une correction n'en retire jamais aucun, car ils font d'un coup un simple commentaire.
voice-guard-words =
    ne n pas jamais non personne va vais vas veut veux devrait pourrait aurait doit peut si pourquoi
    failli
