### Words for reading a pasted list of names. Nobody is shown them.
### Every language's lists are pooled, and neither case nor accents count.

## Phrases, parted by commas

list-conjunctions = et, et puis, et aussi, puis, pis, ainsi que
# After "and" or "&", these stay with the name: Zoe & co.
list-company = cie, compagnie, famille, fils
list-lead-ins = on est, nous sommes, il y a, il y aura, y a, y'a, ya, on a, ce sera, c'est, les joueurs sont, voici, ajoute, ajoutez, rajoute, avec
list-endings = jouent, joue, viennent, vont jouer, aussi, stp, svp
list-joining = moi, moi aussi, je joue, je viens, j'en suis, présent, présente, partant, partante, oui
list-declined = absent, absente, absents, ne vient pas, vient pas, ne joue pas, pas dispo, refusé, décliné, annulé, excusé, excusée
list-ages = ans, an, mois
list-contact-labels = courriel, mél, tél, téléphone, portable, port, cellulaire
list-mail-people = à, pour, de, cci, copie, destinataires
list-mail-other = objet, sujet, envoyé, envoyé le, répondre à, tr, quand, où, lieu, pièces jointes
list-column-first-name = prénom, prénoms, ton prénom, votre prénom, surnom, pseudo
list-column-name =
    nom, noms, nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, invité, invités
    invitée, invité e, joueur, joueurs, joueuse, personne, personnes, qui, enfant, élève, convive
    convives, membre, collègue, salarié
list-column-surname = nom de famille, patronyme, nom d'usage
list-column-answer = réponse, présent, présente, présence, vient, confirmé, statut
list-answer-no = non, faux
list-double-names =
    jean luc, jean paul, jean pierre, jean claude, jean marc, jean michel, jean louis, jean marie
    jean françois, jean baptiste, jean jacques, jean philippe, jean yves, jean charles, jean christophe
    marie claire, marie claude, marie france, marie laure, marie hélène, marie ève, marie christine
    marie thérèse, marie josée, marie pier, anne marie, anne sophie, anne laure, anne claire
    pierre yves, marc andré, marc antoine, louis philippe, grand mère, grand père, grand maman
    grand papa, belle maman, beau papa
list-speaker = moi, moi-même
list-team = équipe
list-team-links = avec
list-against = contre
list-name-as-verb = ben alors, ben on, ben il, ben c'est, ben y'a
# Chat whose words could each be a name.
list-chat-phrases = a plus, ma foi, a table, bon ben, ben la

## Words, parted by spaces

# All that a sentence may say besides its names: « alors ce soir on a Zoé et Tom ».
list-sentence-words =
    ok bon ben alors donc euh ah voilà voici bonjour salut stp svp ce cette soir aujourd hui pour
    partie jeu on nous il ils elles y a ya c est sera seront sommes sont aura avons là qui tous
    toutes les la le en à juste seulement aussi avec encore d abord ensuite après enfin premier
    première dernier dernière commence va vont allons veut veulent joue jouent jouer jouons
    joueurs joueuses participent participe viennent ajoute ajoutez rajoute mets met mettez inscris
    inscrivez note notez écris tu peux prénoms
    deux trois quatre cinq six sept huit neuf dix onze douze
list-possessives = mon ma mes notre nos son sa ses leur leurs
list-kin =
    fils fille filles enfants femme mari compagne compagnon frère soeur sœur neveu nièce ami amie
    amis copain copine voisin voisine
# These join the next word: Uncle Bob.
list-spouse-titles = m mme monsieur madame
list-honorifics = m mme mlle monsieur madame docteur oncle tante tonton tata tatie matante mononcle cousine petit petite grand grande bébé
# These do too, when there is only one other word: Grandma Jo.
list-elders = mamie mamy papi papy mémé pépé mémère pépère
list-relatives = papa maman mamie mamy papi papy mémé pépé mémère pépère oncle tante tonton tata tatie matante mononcle cousine parrain marraine grand mme monsieur madame
# These may be inside a name.
list-particles = de du des le la les mon ma mes notre
# These are chat, except beside a word that could be the rest of a name: Do Yun.
list-name-syllables = tu ai si ni
# With a number or a letter, these name a seat: Guest 12.
list-seat-words = invité invitée joueur joueuse personne nom prénom convive enfant équipe
list-title-words =
    nom noms prénom prénoms invité invités invitées joueur joueurs joueuses liste inscrits inscriptions
    présents convives personnes adultes enfants réveillon fête soirée courriel téléphone tél adresse
    remarques commentaires statut effectif feuille feuille1 exporté rapport confirmés service tirage
list-first-names =
    adèle adrien agathe agnès alain alexandre alexis aline alix amandine amélie amine anaïs andré
    anne annick anouk antoine apolline ariane armand arnaud aude augustin aurélie aurélien aurore axel
    aya baptiste bastien béatrice benoît bernadette bertrand blanche brigitte bruno camille capucine
    carole catherine cécile cédric céleste célia céline chantal christelle christian christiane
    christophe claire claude claudine clémence clément clémentine colette coline constance coralie
    corentin corinne cyril damien danielle delphine denis denise didier dominique édouard éléonore
    élisa élisabeth élise éloïse élodie émile émilie emmanuel enzo estelle étienne eugénie fabien
    fabienne fabrice fanny farid florent florian francine francis françois françoise frédéric gabin
    gabriel gabrielle gaël gaëlle gaétan gaspard gaston geneviève georges gérard gilbert gilles ginette
    gisèle grégoire guillaume guy hélène héloïse henri hervé hugo hugues inès isabelle jacqueline
    jacques jade jean jeanne jeannine jérémie jérôme joëlle joseph joséphine josette josiane jules julie
    julien juliette justine karim karine laetitia laure laurence laurent léa leïla léonie lilou lina
    line lise loïc louane louis louise luc lucas lucie lucien lucile ludovic madeleine maël maëlle
    maëlys magali malo manon marc marcel margaux margot marguerite marianne marie marine marion marius
    marthe martine mathéo mathias mathieu mathilde mathis matthieu maud maurice maxence maxime mehdi
    mélanie michel michèle mireille monique morgane muriel mylène myriam nadia nadine nathalie nicolas
    ninon noé noël noémie nolan océane odette odile pascal pascale patrice paul paulette pauline philippe
    pierre quentin raphaël raymond régis réjean rémi rémy renaud rené renée roger roland romain romane
    roxane sabine sabrina sacha salomé samir sandrine sébastien serge simon simone solène sonia sophie
    stéphane stéphanie suzanne sylvain sylvie théo thérèse thibault thierry thomas timéo timothée tristan
    valentin valentine valérie vanessa véronique victor vincent virginie xavier yanis yann yannick yasmine
    youssef yves yvette yvonne
# Words that are in nobody's name. One of the first names above is never read as chat.
list-chat-words =
    absolument accord achète acheté ai aide aie aime ajd aller allez allo allons alors amène amis amitiés
    année anniversaire annule annuler apéro apporte apporter appelle après arrête arrêter arrivée arrivent
    arriver arrivons assez attend attendez attendre attends attention au aucun aujourd aujourdhui aura aussi
    autre autres aux avais avait avant avec avez avoir avons bah bcp beaucoup besoin bien bientôt bienvenue
    bière bières bise bises bisou bisous biz bizarre bjr blague bof boire boissons bon bonjour bonne bonnes
    bonsoir bouchons boulevard bouteille bouton bravo bref bsr bûche ça cadeau cadeaux café carrément carte
    cartes cc ce ceci cela celle celui certainement ces cest cet cette ceux chacun chaque chaud chez chocolat
    chose chouette chut ciao combien comme commence commencer commencez comment compris connais content contente
    contre copains cordialement coucou crois cuisine dac daccord dans déballe debout décembre dedans dehors déjà
    déjeuner demain dépêchez depuis dernier désolé désolée dessus deux devant dimanche dinde dîner dire dis
    dispo dit dites dodo dois doit dommage donc donne drôle dsl écoute écoutez également elle elles en encore
    enfin ensemble ensuite entre entrée envie envoie envoyé erreur es est et étais était été êtes être euh eux
    évidemment exact exactement excuse facile faim faire fais fait faites faut faux félicitations fêtes filles
    fin fini finir fois formidable franchement frigo froid fromage garçons gare gâteau génial gens grave gros
    hâte hein heure heures hier hop hourra huîtres hui ici idée il ils impec impeccable impossible inscris inscrivez jai jamais
    janvier jarrive je jen jeu jeudi jeux joue jouent jouer jouez jouons joli jour journée jours joyeuses joyeux
    jsuis juste lance lancer lequel leur leurs lien longtemps lui lundi magnifique maintenant mais maison mal
    mange manger manque marche mardi matin mauvais meilleur merci mercredi merde mets mettre midi mieux mince
    minuit moi moins monde musique ne ni nickel nimporte noix non nos nous nouveau novembre nuit nul numéro
    ouah ouais oublie oublié oubliez ouf oui oups ou ouvre ouvrir paquet paquets par parce pardon pareil parfait
    parle part parti partie partir partout pas passe pense personne peu peut peuvent peux pfff pile plaisir plait
    plat plein plus plutôt porte possible pour pourquoi pourrait pouvez pouvons premier prend prendre prends
    presque prêt prête prêts prix problème prochain promis punaise purée quand quatre que quel quelle quelqu
    quelque quelquun qui quoi raclette ramène ravi regarde regardez règle règles repas réponse reste retard
    retour reviens rien route rue sais sait salade salon salut samedi sans santé sapin sauf savoir se semaine
    sera serai serons seront ses seul seulement si sinon slt soif soir soit sommes sont souper sous stp suis suite
    suivant super sur sûrement surtout svp sympa tant tantôt tard te tellement temps tes tiens tiguidou tkt toi
    top tôt toujours tous tout toute toutes tranquille travail très trois trop trouve truc tu un une va vais vas
    végé végétarien végétarienne vendredi venez venir vers veut veux viendra viennent viens vient vin vite
    vivement voici voilà voir vois voiture vont vos votre voudrais voulez vous voyons vrai vraiment vu waouh youpi
    zut
