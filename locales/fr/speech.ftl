## What a screen writes, as a voice should say it

# One a line, in order: a regular expression, ` -> `, and what is said in its place.
aloud-replacements =
    ↩ Annuler : -> ,
    \bJuste avant : -> ,
    ^↩ (?=[A-Z]) -> ,
    ↩ -> la flèche de retour
    ⋯ -> le menu
    \b[Nn]° ?(?=\d) -> numéro
    (?<!\d)\b1(?= (?:fois|personne|minute|seconde|carte|dette|ligne)\b) -> une
    (?<=\d) min\b -> minutes
    & -> et
    \+ -> plus
    − -> moins
    (?<=\d) = -> égale
    × -> fois
    → -> vers
    (?<=\s)/(?=\w) -> slash
    € -> euros
aloud-held-by = chez { $name }
aloud-out-of = { $part } sur { $whole }

## Lines made for the ear. Numbered wordings take turns.

speech-undone-1 = J'annule :
speech-undone-2 = On oublie ça :
speech-undone-3 = C'est annulé :
speech-paused-1 = On fait une pause. Tout est enregistré.
speech-paused-2 = La partie est en pause. Prenez votre temps.
speech-resumed-1 = On reprend !
speech-resumed-2 = Et c'est reparti !
speech-bank-open = La banque est ouverte !
speech-all-right-1 = D'accord.
speech-all-right-2 = Entendu.
# Not questions: in room mode, the next try needs the wake phrase again.
speech-not-understood-1 = Pardon, je n'ai pas compris.
speech-not-understood-2 = Je n'ai pas suivi. Essaie avec d'autres mots.
speech-not-understood-3 = Pardon, ça m'a échappé.
speech-confirm-1 = { $move }. C'est bien ça ?
speech-confirm-2 = { $move }. J'ai bien compris ?
speech-confirm-3 = { $move }. Tu confirmes ?
speech-choice =
    { $place ->
        [1] Premier choix
        [2] Deuxième choix
        [3] Troisième choix
       *[other] Quatrième choix
    } : { $choice }
speech-more-on-screen = La suite est à l'écran.
speech-on-screen = C'est à l'écran.

## On a page

speech-no-voice =
    { $language ->
        [fr] Cet appareil n'a pas de voix française : j'affiche des sous-titres.
        [en] Cet appareil n'a pas de voix anglaise : j'affiche des sous-titres.
       *[other] Cet appareil n'a pas de voix pour cette langue : j'affiche des sous-titres.
    }
speech-needs-touch = Pour m'entendre, touche cette page ou appuie sur une touche.
