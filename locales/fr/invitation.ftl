## The invitation

invitation-title = 📨 On t'invite !
invitation-line-date = 📅 { $text }
invitation-line-place = 📍 { $text }
invitation-line-budget = 💰 Budget : { $text }
invitation-line-theme = 🎨 Thème : { $text }
invitation-from =
    📨 { $names } { $count ->
        [one] t'invite
       *[other] t'invitent
    } !
invitation-rules-cards =
    Apporte un cadeau emballé. Tu recevras un numéro et une carte, tous deux secrets.
    À l'appel de ton numéro, déballe un cadeau ou vole un cadeau déjà ouvert.
    On te vole ? Tu rejoues. Et ta carte peut tout changer.
invitation-rules-plain =
    Apporte un cadeau emballé. Tout le monde tire un numéro.
    À ton tour, déballe un cadeau ou vole un cadeau déjà ouvert.
    On te vole ? Tu rejoues. Tout le monde repart avec un cadeau.
invitation-button-calendar = 📅 Ajouter à l'agenda
invitation-calendar-sent = Le fichier pour ton agenda arrive : en privé si je peux t'écrire, sinon ici.
invitation-date-changed = 📅 La date a changé. C'était { $before }.
invitation-no-date = Il n'y a pas encore de date.

## Answering

invitation-are-you-coming =
    { $listed ->
        [0] Tu viens ?
       *[other] Tu viens ? Si ton prénom est déjà dans la liste, touche-le pour dire oui.
    }
invitation-tap-to-change = Pour changer ta réponse, touche un bouton.
invitation-button-maybe = Peut-être
invitation-button-no = Je ne peux pas
invitation-list-yes =
    { $count ->
        [0] Personne n'a encore dit oui.
       *[other] On attend : { $names }
    }
invitation-list-maybe = Peut-être : { $names }
invitation-list-no = Pas disponibles : { $names }
invitation-list-absent = Pas là : { $names }
invitation-noted-maybe = Je note « peut-être », { $name }. Tu peux changer d'avis jusqu'au début de la partie.
invitation-noted-no = Tu vas nous manquer, { $name } ! Tu peux changer d'avis jusqu'au début de la partie.
invitation-whose-answer =
    { $listed ->
        [0] Et quel est ton prénom ? Écris-le pour envoyer ta réponse.
       *[other] Et qui es-tu ? Touche ton prénom, ou écris-le, pour envoyer ta réponse.
    }
invitation-too-many-answers = Je ne peux pas noter plus de { $limit } réponses. Préviens directement la personne qui invite.
invitation-too-late = L'invitation est close. { $status }

## Answers, as they are typed

invitation-words-yes = je joue, je viens, j'en suis, je serai là, compte sur moi, comptez sur moi
invitation-words-maybe = peut-être, je viens peut-être, je viendrai peut-être, je ne sais pas encore, je sais pas encore
invitation-words-no =
    je ne peux pas, je peux pas, je ne peux pas venir, je peux pas venir, je ne pourrai pas, je ne pourrai pas venir
    je ne viens pas, je viens pas, je ne serai pas là, pas dispo, pas disponible, je ne suis pas dispo
invitation-words-short-yes = oui, ouais, bien sûr, avec plaisir, présent, présente
invitation-words-short-maybe = pas sûr, pas sûre, je ne sais pas, à voir
invitation-words-short-no = non, pas cette fois
invitation-words-others-yes =
    vient, viennent, viendra, viendront, peut venir, peuvent venir, sera là, seront là, est là, sont là, a dit oui
invitation-words-others-maybe =
    vient peut-être, viendra peut-être, viennent peut-être, viendront peut-être, hésite, hésitent, ne sait pas encore
invitation-words-others-no =
    ne vient pas, vient pas, ne viennent pas, ne viendra pas, ne viendront pas, ne vient plus, ne viennent plus
    ne peut pas, ne peut pas venir, peut pas venir, ne peuvent pas venir, ne pourra pas venir
    ne sera pas là, ne seront pas là, a dit non, a annulé
invitation-words-after = finalement, aussi, encore, malheureusement, ce soir
invitation-words-polite = désolé, désolée, merci, hélas, malheureusement, super

## Les questions : des expressions régulières pour toute la phrase, sans accents ni ponctuation

invitation-asks-date =
    c\ est\ (quand|a\ quelle\ heure|quel\ jour)\ (la\ (fete|soiree)\ )?(deja\ )?
    | (quelle\ est|c\ est\ quoi)\ la\ date\ (deja\ )? | (ca|on)\ commence\ a\ quelle\ heure\ ()
invitation-asks-place =
    (c\ est|ca\ se\ passe|on\ se\ retrouve)\ (ou|chez\ qui)\ (la\ (fete|soiree)\ )?(deja\ )?
    | (quelle\ est|c\ est\ quoi)\ l\ adresse\ (deja\ )?
invitation-asks-budget =
    ((quel\ (est|etait)|c\ est\ quoi|c\ est\ combien)\ le\ |quel\ |(il\ )?y\ a\ (t\ il\ )?un\ )budget\ (deja\ )?
    | on\ (met|depense)\ combien\ ()
invitation-asks-theme =
    ((quel\ (est|etait)|c\ est\ quoi)\ le\ |quel\ |(il\ )?y\ a\ (t\ il\ )?un\ )theme\ (deja\ )?
invitation-asks-who = (c\ est\ qui\ |qui\ est\ ce\ )?qui\ (vient|sera\ la|a\ repondu)\ ()
invitation-place-not-here = Le lieu est sur l'invitation. Je ne le montre pas sur la télé.
invitation-not-given = L'invitation ne le dit pas.

## Une nouvelle valeur : des expressions régulières pour ce qui la précède

invitation-gives-date =
    (la\ )?(nouvelle\ )?date(\ ?:|,?\ (c')?est\b) | quand\ ?:
    | (c'est|la\ (f[êe]te|soir[ée]e)\ est)\ (report|d[ée]plac|d[ée]cal|avanc)[ée]e?\ (au|[àa])\b
invitation-gives-place = (le\ |l'|nouveau\ |nouvelle\ )?(lieu|adresse)(\ ?:|,?\ (c')?est\b) | où\ ?:
invitation-gives-budget = (le\ |nouveau\ )?budget(\ ?:|,?\ (c')?est(\ de)?\b|\ (de\ )?(?=\d))
invitation-gives-theme = (le\ |nouveau\ )?th[èe]me(\ ?:|,?\ (c')?est\b)

## Writing it

invitation-button-open = 📨 Invitation
invitation-edit-title = 📨 Invitation
invitation-edit-empty = C'est pour plus tard ? Indique une date, un lieu, un budget ou un thème. Tout est facultatif.
invitation-edit-reminder = J'enverrai un seul rappel, la veille.
invitation-button-date = Date et heure
invitation-button-place = Lieu
invitation-button-budget = Budget
invitation-button-theme = Thème
invitation-button-zone = Fuseau horaire
invitation-button-share = Texte à copier
invitation-button-done = Terminé
invitation-button-clear = Effacer
invitation-button-no-hour = Pas encore d'heure
invitation-tap-first = Touche d'abord ce que tu veux changer : la date, le lieu, le budget ou le thème. Pour revenir à la liste, touche « { invitation-button-done } ».
invitation-ask-date = C'est quand ?
invitation-hint-date = Par exemple : 24/12 à 19h
invitation-ask-hour = À quelle heure ?
invitation-hint-hour = Par exemple : 19h30
invitation-ask-place = C'est où ?
invitation-hint-place = Le lieu figure sur l'invitation, jamais sur la télé.
invitation-ask-budget = Quel budget pour un cadeau ?
invitation-hint-budget = Par exemple : 15 € environ
invitation-ask-theme = Y a-t-il un thème ?
invitation-hint-theme = Par exemple : fait maison
invitation-ask-zone = Quel fuseau horaire ?
invitation-hint-zone = Touche une ville, ou écris une grande ville du même fuseau. L'heure reste celle que tu as écrite.
invitation-button-hour = Heure
invitation-so-far = Pour l'instant : { $text }
invitation-in-zone = Fuseau horaire : { $zone }
invitation-which =
    { $count ->
        [one] C'est bien cette date ?
       *[other] Laquelle de ces dates ?
    }
invitation-which-hint = Touche la bonne date, ou écris-la de nouveau.
invitation-ask-clear = Retirer « { $text } » de l'invitation ?
invitation-too-long = C'est trop long : { $limit } caractères au plus.
invitation-nothing-typed = Je n'ai trouvé aucun texte.
invitation-unknown-zone = Je ne connais pas ce fuseau. Essaie une grande ville, comme Montréal, ou un nom comme Europe/Paris.
invitation-date-unread = Je ne trouve pas cette date. Écris seulement le jour et l'heure, comme ceci : 24/12 à 19h
invitation-date-no-such-hour = Cette heure n'existe pas. Écris-la comme ceci : 19h30
invitation-date-past = Le { $when } ({ $zone }), c'est déjà passé.
invitation-date-too-far = Le { $when }, c'est dans plus d'un an, et je ne garde une invitation qu'un an.
invitation-date-skipped = Le { $when } n'existe pas ({ $zone }) : on passe à l'heure d'été cette nuit-là. Choisis une autre heure.

## Passing it on

invitation-link-chat = Réponds sur Telegram : { $link }
invitation-link-browser = Réponds dans ton navigateur : { $link }
invitation-link-on-the-night = Le jour J, rejoins la partie depuis notre Wi-Fi : { $link }
invitation-answer-me = Dis-moi si tu viens !
invitation-reach-network = Le lien pour navigateur ne marche que sur ce Wi-Fi : envoie ce texte aux personnes qui sont ailleurs. Le réglage PUBLIC_URL donne un lien qui marche partout.
invitation-reach-machine = Le lien pour navigateur ne marche que sur cet ordinateur, pas même sur ce Wi-Fi : envoie plutôt ce texte. Le réglage PUBLIC_URL donne un lien qui marche partout.
invitation-drawer-network = Ce lien ne marche que sur ce Wi-Fi.
invitation-drawer-machine = Ce lien ne marche que sur cet ordinateur, pas même sur ce Wi-Fi.
invitation-copy = Copier
invitation-copied = ✓ Copié

## The reminder

invitation-reminder =
    ⏰ Rappel : { $title }, c'est { $days ->
        [0] aujourd'hui
       *[other] demain
    } !
invitation-reminder-gift = Pensez au cadeau emballé.

## On the night

invitation-button-came = Qui est là ?
invitation-came-title =
    Qui est là ? { $count ->
        [one] { $count } prénom coché
       *[other] { $count } prénoms cochés
    }
invitation-came-hint = Touche un prénom pour le cocher ou le décocher. Seules les personnes cochées joueront.

## Dates, as they are written

invitation-weekdays = lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
invitation-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
invitation-day =
    { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
invitation-day-at = { $day } à { $hour }
invitation-hour =
    { $minutes ->
        [none] { $hour } h
       *[other] { $hour } h { $minutes }
    }
invitation-zone-time = heure de { $city }
# Offered as buttons.
invitation-cities =
    Paris=Europe/Paris, Bruxelles=Europe/Brussels, Genève=Europe/Zurich
    Montréal=America/Toronto, Londres=Europe/London, La Réunion=Indian/Reunion

## Dates, as they are typed

# 12 if « à 7h » may mean the evening, and otherwise 24.
date-clock = 24
date-words-at = à, vers, dès, à partir de
date-words-until = à, jusqu'à
date-words-hour = h, heure, heures
date-words-named-hours = midi=12, minuit=24
date-words-about = environ
date-words-past-the-hour = et demie=30, et demi=30, et quart=15
date-words-evening = soir, soirée, après-midi, l'après-midi, après midi, aprem
date-words-morning = matin
date-words-filler = le, ce, cet, de, du, au, en, prochain, c'est, pile
date-words-named-days =
    Noël=25 december, jour de Noël=25 december, veille de Noël=24 december, la veille de Noël=24 december
    réveillon de Noël=24 december, réveillon=24 december, réveillon du nouvel an=31 december
    Saint-Sylvestre=31 december, la Saint-Sylvestre=31 december
    jour de l'an=1 january, ce soir=today evening
invitation-zone-names =
    France=Europe/Paris, Lyon=Europe/Paris, Marseille=Europe/Paris, Belgique=Europe/Brussels
    Suisse=Europe/Zurich, Québec=America/Toronto, Alger=Africa/Algiers, Lisbonne=Europe/Lisbon
    Beyrouth=Asia/Beirut, Guyane=America/Cayenne, Maurice=Indian/Mauritius
