## Le serveur

cli-table-open = 🎁 La table t'attend sur { $url }
cli-reach-network =
    C'est l'adresse de cette machine sur le réseau local : les téléphones et la télé doivent être
    sur le même Wi-Fi. Pour une autre adresse, renseigne PUBLIC_URL.
cli-reach-machine =
    Seule cette machine peut ouvrir la table. Pour les téléphones et la télé, connecte-la à un
    réseau et laisse HOST vide, ou renseigne PUBLIC_URL.
cli-no-token =
    Pas de jeton Telegram : on joue dans le navigateur. Pour ajouter le bot, envoie /newbot à
    @BotFather dans Telegram, écris TELEGRAM_BOT_TOKEN=<le jeton> dans un fichier .env, et relance.
cli-bot-ready = Le bot est prêt : ouvre https://t.me/{ $username } ou ajoute @{ $username } à un groupe.
cli-bot-connecting = Telegram n'a pas encore répondu ({ $cause }). Le bot réessaie, et la table fonctionne sans lui.
cli-bot-no-webhook = Telegram n'a pas accepté le webhook ({ $cause }), et le bot ne reçoit donc encore rien. Il réessaie. Si cela dure, vérifie PUBLIC_URL.
cli-bad-proxy = { $name } désigne un proxy { $scheme }, et party-host n'accepte que http:// ou https://. Change-le, ou ajoute l'hôte de Telegram à NO_PROXY.
cli-data-kept = Les parties sont enregistrées dans { $database }. Ctrl-C arrête le serveur sans rien perdre.
cli-stopped = Serveur arrêté. Au prochain démarrage, les parties reprendront où elles en étaient.
cli-token-rejected =
    Telegram refuse le jeton de TELEGRAM_BOT_TOKEN. Envoie /token à @BotFather et recopie en entier
    le jeton qu'il te donne. Pour jouer seulement dans le navigateur, laisse ce réglage vide.
cli-port-busy = Le port { $port } est déjà pris. Si party-host y tourne déjà, sers-toi de celui-là. Sinon, choisis un autre port, par exemple PORT={ $other }.
cli-cannot-listen = Impossible d'écouter sur { $host }, port { $port } ({ $cause }). HOST doit être une adresse de cette machine, et un PORT inférieur à 1024 demande des droits d'administration.

## Les réglages

cli-bad-env-file = Le fichier .env est illisible ({ $cause }). Vérifie ses droits, et enregistre-le en UTF-8.
cli-bad-token = TELEGRAM_BOT_TOKEN contient un caractère étranger à un jeton. Ne recopie que le jeton du message de @BotFather : des chiffres, un deux-points, puis des lettres et des chiffres.
cli-bad-mode = TELEGRAM_MODE doit valoir polling ou webhook, pas « { $value } ».
cli-bad-webhook-secret = TELEGRAM_WEBHOOK_SECRET doit compter de 1 à 256 lettres, chiffres, - ou _. Laisse-le vide pour qu'il soit tiré du jeton.
cli-bad-factor = { $name } doit être un nombre supérieur à zéro, comme 2 ou 0.5, pas « { $value } ».
cli-bad-port = PORT doit être un nombre entre 0 et 65535, pas « { $value } ».
cli-bad-photo-storage = PHOTO_STORAGE_MB doit être un nombre entier de mégaoctets, de 0 à 1000000, pas « { $value } ».
cli-bad-address = { $name } doit être une adresse complète, qui commence par http:// ou https://, comme https://fete.example.org.
cli-public-url-has-path = PUBLIC_URL ne doit pas avoir de chemin, car la table est servie à la racine de son domaine, comme dans https://fete.example.org.
cli-webhook-needs-url = TELEGRAM_MODE=webhook a besoin de PUBLIC_URL, l'adresse en https:// où Telegram peut joindre ce serveur. À la maison, choisis TELEGRAM_MODE=polling.
cli-bad-database-url = DATABASE_URL doit ressembler à sqlite:///fete.db ou à postgresql://compte:motdepasse@machine/base, avec les caractères spéciaux du mot de passe encodés en %. Laisse-le vide pour la base par défaut.

## La base de données

cli-postgres-extra-missing = DATABASE_URL désigne PostgreSQL, mais son pilote n'est pas installé. Passe par ./scripts/run, ou installe party-host avec l'option postgres : pip install ".[postgres]".
cli-postgres-failed = Impossible d'utiliser la base { $database } ({ $cause }). Vérifie que PostgreSQL tourne et que la base existe, puis le compte et le mot de passe dans DATABASE_URL.
cli-sqlite-failed = Impossible d'utiliser la base { $database } ({ $cause }). Vérifie que son dossier est accessible en écriture et que le disque n'est pas plein, ou choisis un autre fichier avec DATABASE_URL=sqlite:///fete.db.
cli-database-timed-out = Impossible d'utiliser la base { $database } ({ $cause }). Un autre programme l'a verrouillée, ou son serveur ou son disque ne répond plus. Ferme ce programme, ou redémarre le serveur de la base.
cli-database-read-only = Impossible d'utiliser la base { $database } ({ $cause }). Elle est en lecture seule, et aucun coup ne serait enregistré. Donne à ce compte le droit d'y écrire et, pour SQLite, d'écrire dans son dossier et ses fichiers -wal et -shm.
cli-database-missing = Impossible d'utiliser la base { $database } ({ $cause }). Il en manque une partie. Restaure une sauvegarde dans une base vide avec `party-host restore`.
cli-database-damaged = Impossible d'utiliser la base { $database } ({ $cause }). Elle est endommagée. Mets-la de côté, puis repars de zéro ou charge une sauvegarde avec `party-host restore`.
cli-database-full = Impossible d'utiliser la base { $database } ({ $cause }). Son disque est plein ou refuse d'écrire. Libère de la place.
cli-database-newer = Impossible d'utiliser la base { $database } ({ $cause }). Mets party-host à jour, ou restaure une sauvegarde faite par cette version.
cli-migrated = La base { $database } est à jour.
cli-nothing-to-back-up = Il n'y a pas de base party-host dans { $database }. Relance avec le même DATABASE_URL que le serveur.
cli-backup-exists = { $file } existe déjà, et une sauvegarde n'écrase jamais rien. Donne le nom d'un nouveau fichier.
cli-backup-failed = Impossible d'écrire la sauvegarde { $file } ({ $cause }).
cli-backed-up = La base { $database } est copiée dans { $file }. Les cartes secrètes y figurent : garde ce fichier pour toi.
cli-bad-backup = Impossible de lire la sauvegarde { $file } ({ $cause }).
cli-damaged-backup = Impossible de lire la sauvegarde { $file } ({ $cause }). Elle est endommagée, et rien n'a été restauré. Essaie une autre sauvegarde.
cli-not-a-backup = { $file } n'est pas une sauvegarde de party-host.
cli-database-not-empty = La base { $database } contient déjà des parties : rien n'a été restauré. Mets-la de côté, ou indique une base vide dans DATABASE_URL.
cli-restored =
    { $games ->
        [one] { $games } partie restaurée dans { $database }.
       *[other] { $games } parties restaurées dans { $database }.
    }

## Le diagnostic

cli-doctor-token = Le jeton est celui de @{ $username }.
cli-doctor-unreachable = Telegram ne répond pas sur { $url } ({ $cause }). Vérifie la connexion à Internet et TELEGRAM_API_URL.
cli-doctor-no-groups = Le bot ne peut pas être ajouté à un groupe. Envoie /setjoingroups à @BotFather et choisis Enable.
cli-doctor-privacy-on = Le mode privé est activé : dans un groupe, le bot ne reçoit que les boutons, les commandes et les réponses qu'on lui fait.
cli-doctor-privacy-off =
    Le mode privé est désactivé : le bot reçoit tous les messages de ses groupes, sans en avoir besoin.
    Envoie /setprivacy à @BotFather et choisis Enable, puis ajoute de nouveau le bot à ses groupes.
cli-doctor-polling = Aucun webhook n'est déclaré, comme il se doit en mode polling.
cli-doctor-webhook-in-the-way =
    Telegram envoie les messages de ce bot à { $url }, alors que ce serveur est en mode polling.
    En démarrant, il prendrait la main sur le bot. Choisis TELEGRAM_MODE=webhook, ou le jeton d'un autre bot.
cli-doctor-webhook-unset = Aucun webhook n'est encore déclaré. `party-host serve` déclarera { $wanted }.
cli-doctor-webhook-elsewhere =
    Telegram envoie les messages de ce bot à { $url }, et non à { $wanted }.
    Vérifie PUBLIC_URL et relance le serveur, qui déclare le webhook.
cli-doctor-webhook-failing =
    Il y a moins d'une heure, Telegram n'a pas pu joindre { $url } ({ $cause }).
    Vérifie que le serveur tourne et que son certificat est valide.
cli-doctor-webhook = Le webhook pointe sur { $url }, sans erreur récente.
cli-doctor-no-database = Aucune partie n'a encore été enregistrée. `party-host serve` préparera { $database }.
cli-doctor-database =
    { $games ->
        [one] La base { $database } répond, et contient { $games } partie.
       *[other] La base { $database } répond, et contient { $games } parties.
    }
cli-doctor-damaged-games =
    { $games ->
        [one] Une partie enregistrée est endommagée.
       *[other] { $games } parties enregistrées sont endommagées.
    } Une partie dont les coups ne se rejouent plus peut reprendre à son dernier coup valable.
    Sinon, restaure une sauvegarde ou lance une nouvelle partie.
cli-doctor-address = La table sera sur { $url }
cli-doctor-verdict =
    { $faults ->
        [0] Tout est prêt pour la fête.
        [one] Un point à corriger.
       *[other] { $faults } points à corriger.
    }

## La relecture

cli-move-refused = ⛔ Les règles refusent le coup { $number } : le récit s'arrête juste avant. { $reason }

## La démo

cli-demo-watch = 📺 Une partie va se jouer toute seule. Regarde-la sur { $url }
cli-demo-over = La partie est finie. Pour lancer la tienne : party-host serve, ou ./scripts/run
cli-demo-stuck = La démo ne peut pas continuer : { $cause }
cli-demo-host = Claire
