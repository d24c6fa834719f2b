## Photos des cadeaux

photo-placed = 📷 Photo ajoutée : { $subject }
photo-removed = La photo est supprimée.
photo-which = 📷 C'est quel cadeau ?
photo-subject-taken = Il y a déjà une photo pour { $subject }.
photo-subject-undone = Le cadeau auquel elle était destinée a été remballé.
photo-set-aside = 📷 La photo du cadeau est mise de côté. Pour la reprendre : ⋯, puis Photos.
photo-unplaced = ❓ De côté · { $name }
photo-ask-replace =
    On remplace la photo pour { $subject } ?
    L'ancienne sera supprimée pour de bon.
photo-ask-remove =
    On supprime cette photo pour de bon ?
    { $subject }
photo-forget-sure = Les photos et l'album seront effacés aussi, pour de bon. Pour les garder, envoie d'abord /album.
photo-forget-no = Non, on les garde

photo-list-title = 📷 Photos des cadeaux
photo-how = Pour en ajouter une, envoie-la en réponse au tableau. Elle va sur le cadeau qui vient d'être déballé, ou sur celui que désigne sa légende : « Léo », « 4 », « Léo : un robot ».
photo-how-on-page = Pour en ajouter ou en remplacer une, ouvre « Photos des cadeaux », sous le tableau.
photo-list-detail = Touche une photo pour la déplacer ou la supprimer.
photo-move-detail = Ce n'est pas ce cadeau ? Touche le bon.
photo-replace-detail = Pour la remplacer, envoie la nouvelle photo avec la légende « { $number } ».
photo-button-list = 📷 Photos
photo-button-wrong = Pas le bon cadeau ?
photo-button-other = Un autre cadeau…
photo-button-remove = 🗑 Supprimer
photo-hint-replace = Remplacer la photo pour { $subject }

## Refus

photo-not-in-this-game = Il n'y a pas de photos dans ce jeu.
photo-too-early = Aucun cadeau n'est encore déballé. Envoie sa photo quand il le sera.
photo-of-another-game = Cette photo était pour une partie précédente : je ne l'ai pas gardée.
photo-all-taken = Tous les cadeaux déballés ont déjà leur photo. Qui est aux commandes peut en remplacer une.
photo-too-many = Une partie garde au plus { $limit } photos. Supprimes-en d'abord : ⋯, puis Photos.
photo-gone = Cette photo a été supprimée.
photo-button-outdated = Ce cadeau a été remballé depuis. Refais ton choix : ⋯, puis Photos.
photo-fault-too-big = Ce fichier dépasse { $limit } Mo. Envoie une copie plus petite.
photo-fault-too-many-pixels = Cette image fait { $width } × { $height } pixels, et j'accepte le format { $format } jusqu'à { $limit } mégapixels. Envoie une copie plus petite.
photo-fault-format = Ce fichier n'est pas une photo que je sais lire. J'accepte les formats JPEG, PNG, WebP et HEIC.
photo-fault-damaged = Cette image est abîmée ou incomplète. Renvoie-la, ou prends-en une autre.
photo-fault-too-costly = Cette image demande plus de temps ou de mémoire que je n'en ai. Envoie une copie plus petite.
photo-fault-busy = Trop de photos arrivent en même temps. Renvoie celle-ci dans un instant.
photo-fault-lost = Cette photo ne m'est pas parvenue. Renvoie-la.
photo-fault-full = Les { $limit } Mo réservés aux photos sur ce serveur sont pleins : je n'ai pas gardé celle-ci. La partie continue. Supprime une photo, ou demande à la personne qui m'héberge d'augmenter PHOTO_STORAGE_MB.
photo-fault-off = Les photos sont désactivées sur ce serveur.
photo-fault-broken = Je n'ai pas pu ouvrir cette image. Essaie avec une autre. Si aucune ne passe, la personne qui m'héberge peut lire mon journal.

## La page

photo-drawer = Photos des cadeaux
photo-drawer-help = Elles s'affichent sur la télé de cette fête, et dans son album.
photo-take = 📷 Prendre
photo-pick = Choisir une photo
photo-replace = Remplacer
photo-move = Déplacer
photo-place = Quel cadeau ?
photo-remove = Supprimer
photo-sending = Envoi de la photo…
photo-of = Photo : { $subject }

## Les mots d'une légende, lus dans toutes les langues à la fois

photo-caption-indefinite = un, une, des, du
photo-caption-of = de, d
photo-caption-mine = mien, mon, moi
# Ils ne distinguent aucun cadeau d'un autre.
photo-caption-fillers = le, la, les, l, de, d, cadeau, photo, numéro, n, voici, voilà, celui
# Une légende qui contient l'un de ces mots est une remarque, et ne nomme aucun cadeau.
photo-caption-remarks =
    waouh, ouah, mdr, ptdr, ah, trop, très, quel, quelle, regarde, regardez, beau, belle, joli, jolie,
    mignon, super, génial, top, magnifique, drôle, adore, merci, bravo, joyeux, c, ça, j, je, tu,
    oups, pardon, encore, mieux, floue, essai
