### The album of a finished game, and the deck for printing.

button-album = 📖 Album
tg-command-album = L'album et les résultats de la dernière partie

## Asking for it

album-later = L'album arrive une fois la partie finie.
album-none = Ce jeu n'a pas d'album.
album-members-only = Demande à { $mcs } de toucher « { button-album } » : il sera alors ici pour tout le monde.
album-on-its-way = L'album arrive dans cette discussion.
album-already-sent = L'album est déjà dans cette discussion. /album le renvoie.
album-message-title = 📖 L'album · { $title }
album-message-link = Toute personne qui a ce lien peut le voir, jusqu'au { $date }.
album-message-files = Les deux fichiers qui suivent sont à garder : l'album, qui s'ouvre dans un navigateur même hors ligne, et les résultats, pour un tableur.
album-reach-network = Le lien ne marche que sur le Wi-Fi du serveur. Pour les personnes qui sont ailleurs, envoie le fichier.
album-reach-machine = Le lien ne marche que sur l'ordinateur du serveur. Pour les autres, envoie le fichier.
web-error-no-album = Ce lien ne mène à aucun album. Il est peut-être incomplet, ou l'album a été effacé. Une copie téléchargée marche toujours.
web-error-album-later = Cette partie n'est pas finie. Son album sera ici dès qu'elle le sera.

## The page

album-name = L'album
album-players =
    { $count ->
        [one] 1 personne
       *[other] { $count } personnes
    }
album-download = Télécharger l'album
album-download-results = Résultats (CSV)
album-slideshow = Diaporama
album-previous = Précédent
album-next = Suivant
album-pause = Pause
album-close = Fermer
album-share = Partager le lien
album-scan = Scanne pour avoir l'album
album-copy = Copier le lien
album-copied = Lien copié
album-kept = Cette page est gardée jusqu'au { $date }. L'album téléchargé tient en un fichier, photos comprises, et s'ouvre sans Internet.
album-share-help = Toute personne qui a ce lien peut voir l'album. Il ne donne aucune place dans la partie.
album-most-wanted =
    { $count ->
        [one] Le cadeau le plus disputé
       *[other] Les cadeaux les plus disputés
    }
album-fastest = { $gifts } cadeaux sont à égalité de vols. Celui-ci est parti le plus vite.
album-takeaways = Qui repart avec quoi
album-journeys = Le voyage de chaque cadeau
album-cards = Les cartes
album-cards-later = Les cartes apparaîtront ici une fois révélées.
album-went-home = Repart avec { $name }
album-photo = Photo : { $gift }
album-wrapped = Un cadeau encore emballé
album-traded-with = après un échange avec { $names }
album-left-early = a dû partir plus tôt

## A stop on a gift's journey. Each follows a name, and « le » is le cadeau.

album-unwraps = le déballe
album-steals = le vole
album-steals-and-freezes = le vole, et il gèle
album-swaps = le prend contre le sien
album-swaps-and-freezes = le prend contre le sien, et il gèle
album-gets-in-exchange = le reçoit en échange
album-takes-back = le reprend
album-gets-back = le récupère
album-gets-in-trade = l'obtient par le troc de Fred
album-gets-in-friendly-trade = l'obtient par un échange à l'amiable
album-is-given = le reçoit après une correction
album-freezes = le gèle
album-never-freezes = l'empêche de geler
album-with-card = { $deed } ({ $card })

## The files. Their names hold only letters, digits and dashes.

album-file-page = album
album-file-results = resultats
csv-separator = ;
album-csv-player = Prénom
album-csv-gift = Cadeau
album-csv-number = Numéro du cadeau
album-csv-opener = Déballé par
album-csv-steals = Vols
album-csv-traded = Échange avec
album-csv-journey = Voyage
album-csv-card = Carte

## The deck for printing

deck-link-cards = Imprimer les cartes et les numéros
deck-link-numbers = Imprimer les numéros
deck-title-cards = Cartes et numéros à découper
deck-title-numbers = Numéros à découper
deck-players = Nombre de personnes
deck-update = Mettre à jour
deck-paper = Pour du papier A4 ou Letter, en noir et blanc. Imprime au recto seulement.
deck-numbers-only = Découpe les numéros et mets-les dans un chapeau. Tout le monde en tire un, et le numéro 1 commence.
deck-scrooge = Découpe selon les pointillés, et plie chaque morceau pour que rien ne se voie. Tout le monde tire une carte et un numéro, et les garde secrets. Appelle les numéros à partir du 1.
deck-scrooge-fewer = Il y a plus de cartes que de personnes : garde Scrooge, et ajoutes-en { $count } sans les regarder.
deck-scrooge-crowd = Quand il y a foule, un Villageois remplace Fred, qui propose un troc après chaque tour.
deck-bad-players = Choisis entre { $least } et { $most } personnes.
