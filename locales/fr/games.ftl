## What any game says, unless it has words of its own

game-yes = Oui
game-no = Non
game-players = De { $least } à { $most } personnes.
game-move-join = { $name } rejoint la partie
game-move-leave = { $name } quitte la partie
game-move-end = Fin de la partie
game-refused-game-over = La partie est finie. Annule son dernier coup pour la reprendre.
game-refused-unknown-move = Ce coup n'existe pas dans ce jeu.
game-refused-not-playing = { $name } n'est pas dans la partie.
game-refused-already-playing = { $name } joue déjà.
game-refused-table-full = La partie est complète : { $seats } personnes au plus.
game-refused-not-your-turn = C'est à { $name } de jouer.
game-time-up = ⏰ Le temps est écoulé, { $name } ! C'est toujours à toi.
game-filter = Chercher un cadeau
game-filter-none = Rien ici ne porte ce nom.
lobby-settings = Réglages
lobby-names-field = Les prénoms, séparés par des virgules
lobby-no-name = Je n'ai trouvé aucun prénom. Écris-les tous d'un coup : Claire, Paul, Mamie…
lobby-not-understood = Je n'ai pas compris : rien n'a changé. Ajoute des prénoms, pose-moi une question sur le jeu, ou dis « on commence ».
demo-names = Claire, Paul, Mamie, Léo, Inès, Hugo, Zoé, Sam

## House rules

house-rules-title = Les règles maison, à choisir avant la partie
house-rule-choices = { $rule } : { $usual } par défaut, ou { $others }.
house-rule-is = { $rule } : { $value }
house-value-yes = oui
house-value-no = non
house-value-never = Jamais
