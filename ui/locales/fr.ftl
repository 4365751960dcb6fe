### French. Model-made from en.ftl, whose comments explain the messages.
### piece: pièce; board: grille; stack: pile; row, line: ligne; hold: réserve; queue: file; bag: sac
### to clear: effacer; a clear: un clear; well: puits; hole: trou; gap: creux; to dig: creuser
### outline: contour; ghost: fantôme; move: coup; key press: appui; slip: dérapage; hint: indice
### review: analyse; Train: Exercices; Insights: Bilan; rating: cote; skill: force; round: manche
### top out: déborder; ladder: ladder in Versus, Paliers as a mode; the player is "vous"
### Masculine loanwords: quad, all clear, back-to-back, garbage, opener, spin, slot, misdrop, drill,
### surge, handling, replay, hard drop, soft drop. Finesse is feminine.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first } { $second }
piece = Pièce { $shape }
board = La grille, { $width } × { $height }
savedAs = Enregistré sous { $file }
goneForGood = « { $name } » disparaîtra pour de bon.
dismiss = Masquer
back = Retour
cancel = Annuler
close = Fermer
name = Nom
noName = Joueur
needsName = Saisissez d’abord un nom.
addName = Votre nom

switch =
    .off = Non
    .on = Oui

pages =
    .scores = Records
    .history = Parties
    .insights = Bilan
    .train = Exercices
    .openers = Openers
    .settings = Options
    .help = Aide
    .custom = Partie perso
    .versus = Versus

hints =
    .done = terminer
    .again = rejouer
    .watchAgain = revoir
    .review = analyse
    .menu = menu

lessons =
    .move = bouger
    .turn = tourner
    .soft = bas
    .hard = lâcher
    .hold = réserve
    .pause = pause

## The menu and its modes

menu =
    .play = Jouer
    .modes = Tous les modes
    .quit = Quitter
    .best = record { $result }
    .simple = Simple
    .continue = Continuer
    .oneOf = { $place } sur { $all }
    .previous = { $label } : option précédente
    .next = { $label } : option suivante

menu-about =
    .continue = Une partie en cours, en pause là où vous l’avez laissée.
    .list = Sprint, Forage, Classique, Jeu libre et d’autres.
    .history = Vos replays, leurs analyses et les habitudes qu’ils révèlent.
    .settings = Vitesse, taille de la grille, touches, aspect et son.

modes-marathon =
    .name = Marathon
    .about = Marquez un maximum pendant que les pièces accélèrent.
modes-sprint =
    .name = Sprint
    .about = Effacez les lignes le plus vite possible.
modes-ultra =
    .name = Ultra
    .about = Marquez un maximum en deux minutes.
modes-dig =
    .name = Forage
    .about = Creusez le garbage le plus vite possible.
modes-daily =
    .name = Du jour
    .about = Un sprint de 40 lignes par jour, avec les mêmes pièces pour tous.
modes-zen =
    .name = Zen
    .about = Ni fin ni classement. Si la grille déborde, elle se vide.
modes-classic =
    .name = Classique
    .about = Le jeu NES, à la frame près : ni réserve, ni hard drop, ni fantôme.
modes-wide =
    .name = Large
    .about = Une grille large, une chute vive et régulière, un point par ligne.
modes-tower =
    .name = Tour
    .about = Une grille haute, une chute calme et régulière, un point par ligne.
modes-ladder =
    .name = Paliers
    .about = Les pièces arrivent déjà tournées et accélèrent tous les 50 points.
modes-custom =
    .name = Perso
    .about = Vos règles, votre grille, votre objectif. Gardez vos préférés.
modes-versus =
    .name = Versus
    .about = Envoyez du garbage jusqu’à faire déborder le robot, ou un ami.
modes-practice =
    .name = Jeu libre
    .about = Annulation, indices, éditeur et drills. Tout reste comme vous l’avez laissé.

category =
    .pal = PAL
    .level = niveau { $level }
    .firstTo = premier à { $rounds }
    .endless = sans fin
    .minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
    .rows = { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }
    .lines = { $lines } { $lines ->
        [one] ligne
       *[other] lignes
    }
    .fromLevel = dès le niveau { $level }
    .fixedLevel = niveau { $level } fixe

## Play

stats =
    .score = Score
    .level = Niveau
    .lines = Lignes
    .time = Temps
    .pieces = Pièces
    .pace = Pièces/seconde
    .timeLeft = Temps restant
    .dug = Creusées
    .split = Écart au record
    .drought = Pièces sans I
    .longestDrought = Attente max. d’un I
    .quadRate = Lignes en quads
    .keysAPiece = Appuis/pièce
    .attackAMinute = Attaque/minute
    .attack = Attaque
    .surge = Surge
    .attackRate = Att./min
    .shortPace = Pièces/s
    .timeToWin = Victoire en

play =
    .title = La partie
    .hold = Réserve
    .next = À venir
    .backToBack = { $run ->
        [1] Back-to-back
       *[other] Back-to-back × { $run }
    }
    .combo = Combo { $combo }
    .surge = Surge { $rows }
    .allClear = All clear
    .levelUp = Niveau { $level }
    .boardEmptied = Grille vidée
    .waiting = Garbage en attente : { $rows }
    .counts = Pièces
    .keepHolding = Maintenez pour relancer

clears-name =
    .plain = { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Quad
    }
    .tSpin = { $lines ->
        [0] T-spin
        [1] T-spin single
        [2] T-spin double
       *[3] T-spin triple
    }
    .mini = { $lines ->
        [0] Mini { $shape }-spin
        [1] Mini { $shape }-spin single
        [2] Mini { $shape }-spin double
        [3] Mini { $shape }-spin triple
       *[4] Mini { $shape }-spin quad
    }

clears-object =
    .plain = { $lines ->
        [1] un single
        [2] un double
        [3] un triple
       *[4] un quad
    }
    .tSpin = { $lines ->
        [0] un T-spin
        [1] un T-spin single
        [2] un T-spin double
       *[3] un T-spin triple
    }
    .mini = { $lines ->
        [0] un mini { $shape }-spin
        [1] un mini { $shape }-spin single
        [2] un mini { $shape }-spin double
        [3] un mini { $shape }-spin triple
       *[4] un mini { $shape }-spin quad
    }
    .anyMini = { $lines ->
        [0] un mini spin
        [1] un mini spin single
        [2] un mini spin double
        [3] un mini spin triple
       *[4] un mini spin quad
    }
    .allClear = un all clear

robot =
    .watch = Regarder le robot
    .watchAbout = Le robot joue à tous les modes, à la vitesse voulue. Prenez la main quand vous voulez.
    .isPlaying = Le robot joue
    .isResting = Le robot se repose
    .speed = Vitesse du robot
    .speedAbout = Quand il joue à votre place. Plus il va vite, moins il réfléchit.
    .pace = { $speed } { $speed ->
        [one] pièce
       *[other] pièces
    } par seconde
    .flatOut = à fond
    .holdFirst = Réserve d’abord
    .unranked = Le robot a aidé : cette partie n’est pas classée.
robot-hints =
    .speed = vitesse
    .takeOver = reprendre

pause =
    .title = Pause
    .resume = Reprendre
    .leave = Sauver et quitter
pause-restart =
    .action = Relancer
    .question = Relancer la partie ?
    .detail = La partie en cours sera effacée.
pause-end =
    .action = Terminer
    .question = Terminer la partie ?
    .detail = Elle sera enregistrée telle quelle.

## The result

result-titles =
    .goal = Terminé
    .block_out = Game over
    .lock_out = Game over
    .top_out = Game over
    .retired = Partie arrêtée
    .won = Victoire
    .lost = Défaite
    .forfeited = Forfait du bot

result-causes =
    .goal = Vous avez atteint l’objectif.
    .block_out = La pièce suivante n’a pas pu entrer. Sa place est marquée.
    .lock_out = La pièce marquée s’est figée tout entière au-dessus de la grille.
    .top_out = Le garbage a poussé les cases marquées hors de la grille.
    .retired = Vous avez mis fin à la partie.
    .won = La grille adverse a débordé.
    .lost = Votre pile a atteint le sommet.
    .forfeited = Il a enfreint le protocole et a été arrêté.

result =
    .timeIsUp = Le temps est écoulé.
    .robotFinished = Le robot a atteint l’objectif.
    .firstWin = Votre première victoire dans ce classement.
    .helped = Gardée, mais non classée : le robot a joué ou aidé.
    .outsideBot = Gardée, mais non classée : pas de classement contre un bot externe.
    .otherRules = Gardée, mais non classée : seules les règles d’attaque modernes comptent.
    .notWon = Gardée, mais non classée : seules les victoires comptent.
    .unrankedMode = Gardée, mais non classée : pas de classement en mode { $mode }.
    .unfinished = Gardée, mais non classée : l’objectif n’a pas été atteint.
    .newBest = Record battu
    .first = La première partie de ce classement.
    .faster = { $seconds } s de moins que l’ancien record.
    .more = { $points } de plus que l’ancien record.
    .place = Rang { $place }. Record : { $best }.
    .miniSpin = Mini T-spin
    .otherSpins = Spins d’autres pièces
    .bestCombo = Combo max.
    .watch = Replay
    .unsaved = Cette partie n’a pas pu être enregistrée.
    .deleted = Cette partie a été supprimée.
    .again = Rejouer
    .watchAgain = Revoir
    .playIt = À vous de jouer
    .menu = Menu

## Help

help =
    .keys = Touches
    .byPosition = Les touches dépendent de leur place sur le clavier, et s’affichent comme sur le vôtre.
    .playing = Comment jouer
    .aim = Remplissez une ligne d’un mur à l’autre pour l’effacer. La partie s’arrête quand la pile atteint le sommet.
    .levels = Les points sont multipliés par le niveau. Les modes Classique et Simple ont leur propre barème.

help-terms-tSpin =
    .term = T-spin
    .meaning = Un T tourné dans un slot dont trois coins sont pleins.
    .pays = Deux lignes valent 1 200.
help-terms-backToBack =
    .term = Back-to-back
    .meaning = Des quads et des spins sans autre clear entre eux.
    .pays = Ils valent 50 % de plus.
help-terms-quad =
    .term = Quad
    .meaning = Quatre lignes d’un coup.
    .pays = Il vaut 800 points, contre 100 pour une ligne.
help-terms-combo =
    .term = Combo
    .meaning = Une suite de pièces qui effacent chacune une ligne.
    .pays = Chacune ajoute 50 points de plus.
help-terms-allClear =
    .term = All clear
    .meaning = Un clear qui vide toute la grille.
    .pays = Jusqu’à 3 200 points de bonus.
help-terms-finesse =
    .term = Finesse
    .meaning = Placer une pièce en un minimum d’appuis.
help-terms-hold =
    .term = Réserve
    .meaning = Met la pièce de côté pour plus tard, une fois par pièce.
help-terms-repeat =
    .term = DAS et ARR
    .meaning = Le délai avant qu’une direction maintenue se répète, et le temps entre deux répétitions.

## Keys and pads

keyNames =
    .escape = Échap
    .space = Espace
    .enter = Entrée
    .tab = Tab
    .shift = Maj
    .pageup = Pg préc
    .pagedown = Pg suiv
    .control = Ctrl
    .alt = Alt
    .capslock = Verr. maj
    .backspace = Retour arr.
    .delete = Suppr
    .insert = Inser
    .home = Début
    .end = Fin
    .contextmenu = Menu
    .south = A / Croix
    .east = B / Rond
    .west = X / Carré
    .north = Y / Triangle
    .select = Select
    .start = Start
    .leftbumper = LB / L1
    .rightbumper = RB / R1
    .lefttrigger = Gâchette G
    .righttrigger = Gâchette D
    .leftstickpress = Clic stick G
    .rightstickpress = Clic stick D

keyGroups =
    .numpad = Pavé { $key }
    .dpad = Croix { $key }
    .leftstick = Stick G { $key }
    .rightstick = Stick D { $key }

actions =
    .left = Gauche
    .right = Droite
    .soft = Soft drop
    .hard = Hard drop
    .cw = Tourner à droite
    .ccw = Tourner à gauche
    .flip = Demi-tour
    .hold = Réserve
    .hint = Indice
    .autoplay = Faire jouer le robot
    .undo = Annuler
    .redo = Rétablir
    .all_clear = Trouver un all clear
    .pause = Pause
    .restart = Relancer
    .mute = Muet

shortActions =
    .left = Gauche
    .right = Droite
    .soft = Bas
    .hard = Lâcher
    .cw = Rot. D
    .ccw = Rot. G
    .flip = 180°
    .hold = Réserve
    .hint = Indice
    .autoplay = Robot
    .pause = Pause
    .restart = Relance

## Settings

settings-tabs =
    .game = Jeu
    .handling = Handling
    .extras = Extras
    .keys = Touches
    .pad = Manette
    .aids = Aides
    .classic = Classique
    .look = Aspect
    .sound = Son

settings =
    .sections = Sections
    .speed = Vitesse
    .level = Niveau initial
    .rises = Accélère
    .landAtOnce = La chute est instantanée.
    .fall = Une ligne toutes les { $ms } ms au départ.
    .board = Grille
    .size = Taille
    .width = Largeur
    .height = Hauteur
    .ownTable = Chaque taille et chaque vitesse a ses records. Les modes Du jour, Classique et Simple gardent les leurs.
    .rules = Règles
    .kicks = Wall kicks
    .kicksAbout = Le SRS est la norme. En SRS+, les kicks du I sont symétriques.
    .nextGame = Ce changement vaut pour la prochaine partie.
    .restartNow = Relancer
    .sideways = Déplacement
    .das = Délai (DAS)
    .dasAbout = Le délai avant qu’une direction maintenue se répète.
    .arr = Répétition (ARR)
    .arrAbout = Le temps entre deux répétitions. À 0, droit au mur.
    .dasCut = DAS cut
    .dasCutAbout = Suspend la répétition après une rotation ou une nouvelle pièce.
    .timesIn = Afficher en
    .dropping = Chute
    .softDrop = Soft drop
    .softDropFactor = Multiplicateur
    .guard = Sécurité hard drop
    .guardAbout = Ignore un hard drop juste après qu’une pièce s’est figée seule.
    .initialTurn = Prérotation (IRS)
    .initialTurnAbout = Touche de rotation enfoncée, la pièce tourne dès qu’elle apparaît.
    .initialHold = Préréserve (IHS)
    .initialHoldAbout = Touche de réserve enfoncée, la pièce y va dès qu’elle apparaît.
    .freshDas = DAS à zéro
    .freshDasAbout = Quand une direction remplace l’autre, son délai repart de zéro.
    .resume = Décompte
    .resumeAbout = Après une pause, le temps de replacer ses doigts. À 0, reprise immédiate.
    .softDropDelay = Délai du soft drop
    .softDropDelayAbout = Une attente après la première ligne, pour ne descendre que d’un cran par appui.
    .buttons = Boutons à l’écran
    .buttonsAbout = Un bouton par touche de jeu, pour la souris et le tactile.
    .typed = { $label }, en chiffres
    .allowed = Saisissez un nombre de { $least } à { $most }.
    .allowedWhole = Saisissez un entier de { $least } à { $most }.
    .preview = Aperçu en direct
    .tryOut = Essayer sur la grille
    .trying = Jouez ! Échap pour sortir
    .aids = Aides
    .ghost = Pièce fantôme
    .ghostAbout = Le contour qui montre où la pièce va se poser. 0 le masque.
    .previews = Pièces à venir
    .player = Joueur
    .nameAbout = Il figure dans les records.

settings-keys =
    .press = Appuyez…
    .noKey = Aucune
    .keySlot = { $action }, touche { $slot } : { $key }
    .keysAbout = Choisissez une case, puis appuyez sur sa nouvelle touche. Retour arrière la vide, Échap annule.
    .padAbout = Choisissez une case, puis pressez un bouton ou poussez un stick. Répétez-le pour la vider.
    .padGuard = Ignorer Haut pendant Gauche ou Droite
    .clash = { $key } sert à la fois pour { $actions }. Seule la première action répond.
    .resetKeys = Tout rétablir

settings-risesOptions =
    .rising = Toutes les 10 lignes
    .never = Jamais
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = Millisecondes
    .frames = Frames (60/s)
settings-softDropOptions =
    .faster = Accéléré
    .instant = Instantané

settings-units =
    .ms = ms
    .frames = f
    .seconds = s
    .times = ×
    .percent = %

look =
    .language = Langue
    .systemLanguage = Selon le système
    .theme = Thème
    .scale = Taille du texte
    .fullScreen = Plein écran
    .fullScreenAbout = F11 l’active ou le quitte à tout moment.
    .skin = Blocs
    .palette = Couleurs
    .paletteAbout = Les deux dernières palettes sont pour ceux qui distinguent mal ces couleurs.
    .patterns = Motifs
    .patternsAbout = Un motif propre à chaque pièce, pour se passer des couleurs.
look-themes =
    .dark = Sombre
    .light = Clair
    .contrast = Contrasté
look-skins =
    .soft = Doux
    .flat = Plat
    .ingot = Lingot
    .bead = Perle
look-palettes =
    .standard = Standard
    .red_green = Rouge-vert
    .blue_yellow = Bleu-jaune

motion =
    .reduced = Moins d’animations
    .reducedAbout = Coupe tous ces effets, sauf la teinte.
    .system = Selon le système
motion-effects =
    .trail = Traînée du hard drop
    .flash = Flash de pose
    .sweep = Balayage des lignes
    .nudge = Secousse
    .danger = Teinte d’alerte
    .celebration = Étincelles (gros clears, victoires)

sound =
    .muted = Le son est coupé
    .muteAbout = coupe le son, sur tous les écrans
sound-volumes =
    .effects = Effets sonores
    .music = Musique

## The custom game

custom-tabs =
    .rules = Règles
    .speed = Vitesse
    .board = Grille
    .presets = Modèles

custom =
    .play = Jouer
    .ruleSet = Base
    .ruleSetAbout = Fixe le barème et la façon dont les pièces se figent, et ajuste le reste.
    .queue = Tirage
    .hold = Réserve
    .goal = Objectif
    .fall = Chute
    .fallTime = Temps par ligne
    .lock = Délai de pose
    .classicBoard = En Classique, c’est toujours 10 × 20.
    .garbage = Garbage
    .garbageRows = Lignes au départ
    .garbageRowsAbout = Les quatre lignes du haut restent toujours libres.
    .garbageRises = Montée continue
    .garbageEvery = Intervalle

custom-ruleSets =
    .modern = Moderne
    .classic = Classique
    .wide = Large
    .tower = Tour
    .ladder = Paliers
custom-queueOptions =
    .bag = Sacs de sept
    .random = Hasard
    .classic = Classique
custom-kicksOptions =
    .none = Aucun
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = Aucun
    .lines = Lignes
    .time = Temps
custom-fallOptions =
    .rules = Selon les règles
    .fixed = Fixe

custom-presets =
    .name = Nom du modèle
    .save = Sauver
    .about = Enregistre ces règles. Un modèle du même nom sera remplacé.
    .none = Pas encore de modèle.
    .confirm = Supprimer ce modèle ?

## Classic

classic =
    .burn = Burn
    .pace = Pace
    .atLevel = Au niveau { $level }
    .tapRate = Taps/s
    .afterFrames = { $frames } f
    .das = DAS
    .charge = Charge du DAS : { $charge } sur { $full }
    .headStart = Gardée, mais non classée : elle a commencé juste avant une transition.
    .notRanked = Un départ avancé n’est pas classé.

classic-settings =
    .game = Le jeu
    .region = Console
    .regionAbout = En PAL : 50 frames par seconde, une répétition plus rapide et des records à part.
    .level39 = Vitesse double au niveau 39
    .start = Partir juste avant
    .startAbout = Dix lignes avant ce niveau, pour s’entraîner. La partie n’est pas classée.
    .hands = Vos mains
    .handsAbout = Les indices, l’analyse et le robot s’en tiennent à ce qu’elles savent faire.
    .style = Technique
    .unmeasured = Le maintien, tant qu’aucune partie ne montre des taps plus rapides.
    .measured = { $hz } taps par seconde, comme dans votre dernière longue partie.
    .tapRate = Taps par seconde
    .reaction = Réaction
    .reactionAbout = Le temps de réagir à la nouvelle pièce annoncée.
    .shown = À l’écran
    .target = Objectif à 230 lignes
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = Non
    .first = 1re transition
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = Auto
    .das = Maintien (DAS)
    .tap = Tapping
classic-settings-extras =
    .burn = Burn : lignes depuis un quad
    .drought = Drought : pièces depuis un I
    .transition = Score à chaque transition
    .pace = Pace : avance sur l’objectif
    .tap_rate = Taps/s et frames avant le premier tap
    .das_meter = Jauge de DAS
    .colours = Couleurs selon le niveau

## Versus

attackRules =
    .label = Règles d’attaque
    .inUse = Règles : { $rules }
    .notForWins = Seules les victoires en Moderne contre le robot comptent. Les bots externes jouent en Moderne.
attackRules-names =
    .modern = Moderne
    .tetrio = TETR.IO
    .tetrio-chain = Ancien TETR.IO
attackRules-about =
    .modern = Seul le T fait des spins. Combos et back-to-back ajoutent des lignes.
    .tetrio = Tous les spins comptent, les combos multiplient, et le back-to-back charge un surge qu’un clear ordinaire envoie.
    .tetrio-chain = Seul le T fait des spins, les combos multiplient, et un long back-to-back ajoute plus de lignes.

versus =
    .you = Vous
    .outsideBot = Bot externe
    .otherRobot = Robot du ladder ou perso
    .levelRobot = Robot, niveau { $level }
    .robot = Robot, force { $skill }, { $speed } pièces/s
    .robotWithStyle = Robot, force { $skill }, { $style }, { $speed } pièces/s
    .roundWon = Manche gagnée
    .roundDrawn = Manche nulle
    .parts = Types d’adversaire
    .level = Niveau du robot
    .levelName = Niveau { $level }
    .record = { $wins } vict.
    .shortAttack = { $attack } att./min
    .rates = { $speed } pièces/s, { $attack } d’attaque par minute
    .speed = Pièces par seconde
    .skill = Force
    .style = Style
    .rounds = Manches à gagner
    .rules = Dès le double, vous envoyez du garbage : c’est l’attaque. Il attend dans la jauge rouge près de la grille, où vos attaques l’annulent, et monte quand vous posez une pièce sans rien effacer.
    .customAbout = Les parties contre un robot perso sont gardées, mais non classées.
    .unranked = Gardée, mais non classée : seuls les dix niveaux ont un classement.
    .play = Affronter le robot
    .playBot = Défier un bot externe…
    .pickBot = Choisir le programme du bot
    .botAbout = Un bot externe est un programme qui parle le Tetris Bot Protocol. Il joue en 10 × 20, au rythme du niveau choisi. Ne lancez que des programmes de confiance.

versus-tabs =
    .levels = Niveaux
    .ladder = Ladder
    .custom = Perso

versus-skills =
    .one = Un débutant, qui laisse souvent des trous.
    .two = Brouillon, mais il efface des lignes.
    .three = Soigne un peu sa pile et vise les quads.
    .four = Jette un œil à la pièce suivante, et fait parfois un misdrop.
    .five = Empile proprement, mais voit rarement un T-spin.
    .six = Prévoit deux pièces à l’avance, une fois sur deux.
    .seven = Trouve T-spins et combos, et creuse pour s’en sortir.
    .eight = Un expert, qui ne dérape presque jamais.
    .nine = Voit toutes les pièces à venir et ne dérape jamais.
    .ten = Pleine puissance.

versus-tactics-balanced =
    .name = Équilibré
    .about = Saisit toutes les attaques qu’il voit.
versus-tactics-openers =
    .name = Openers
    .about = Lance chaque manche par un opener connu, pour un T-spin rapide.
versus-tactics-fours =
    .name = Quads
    .about = Empile proprement le long d’un puits, pour quatre lignes d’un coup.
versus-tactics-t_spins =
    .name = T-spins
    .about = Garde chaque T le temps de lui construire un slot.
versus-tactics-combos =
    .name = Combos
    .about = Empile haut le long d’un large puits, puis enchaîne les lignes.

versus-ladder =
    .rating = Votre cote
    .best = Record
    .wins = Gagnés
    .losses = Perdus
    .unsure = Le « ? » disparaît dès que quelques matchs ont situé votre niveau.
    .noClimb = Votre progression s’affichera ici après le premier match.
    .next = À votre mesure
    .ofSkill = Force { $skill }
    .terms = Premier à { $rounds } en 10 × 20, attaque moderne, sans indices. Dès votre première pièce, quitter compte comme une défaite.
    .play = Jouer un match classé
    .again = Match suivant
    .you = Vous, cote { $rating }
    .leaving = Cela comptera comme une défaite sur le ladder.
    .result = Votre cote sur le ladder : { $rating }

versus-sparring =
    .title = Sparring
    .about = Le robot peut imiter la vitesse et l’attaque de tout joueur de vos matchs importés.
    .none = Importez un match dans Parties, et le robot pourra imiter votre adversaire.
    .rounds = { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
    .standIn = Doublure : force { $skill }, { $attack } d’attaque par minute
    .play = Défier
    .playLike = Défier un robot qui imite { $player }

twoPlayers =
    .title = À deux
    .onKeyboard = Clavier
    .onPad = Manette
    .joinAbout = Une manette rejoint le match dès qu’on appuie sur un de ses boutons.
    .swapPads = Échanger les manettes
    .attack = Attaque envoyée
    .garbage = Garbage au départ
    .handicapAbout = Pour équilibrer, donnez au plus fort moins d’attaque ou du garbage.
    .sends = Envoie { $share } de son attaque
    .startsWith = Commence avec { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } de garbage
    .controls = Commandes…
    .controlsOf = Commandes : { $name }
    .copyHandling = Copier des Options
    .leftKey = { $key } gauche
    .rightKey = { $key } droite
    .clash = { $key } sert aux deux joueurs. Seul celui de gauche la reçoit.
    .droppedKeys = Les claviers bon marché perdent des touches quand on en tient plusieurs. Une manette évite cela.
    .play = Lancer le match
    .wins = { $name } gagne
    .tally = Matchs gagnés : { $left } { $leftWins }, { $right } { $rightWins }
    .unranked = Gardée, mais non classée : pas de classement pour les matchs à deux.
    .reviewOf = Analyse : { $name }
twoPlayers-sides =
    .left = Gauche
    .right = Droite

## High scores, games and replays

scores =
    .tables = Classements
    .place = Rang
    .date = Date
    .empty = Pas encore de partie ici. Terminez-en une, et elle sera en tête.
    .remove = Supprimer
    .modes = Modes
    .mode = Mode
    .watch = Voir le replay
    .ofGame = { $action } : { $game }
    .game = { $result } par { $name }
    .confirm = Supprimer cette partie ?
    .confirmDetail = La partie ({ $game }) disparaîtra pour de bon, avec son replay.

history =
    .all = Tout
    .allGames = Tous les modes
    .anySetup = Toute taille et vitesse
    .empty = Pas encore de partie ici.
    .chart = Courbe
    .chartOf = { $measure } sur { $games } parties, de la plus ancienne à la plus récente
    .tooFew = La courbe apparaît dès la deuxième partie.
    .trend = Moyenne sur 10
    .newer = Récentes
    .older = Anciennes
    .export = Export CSV…
    .fileKind = Tableau CSV
    .fileName = ferromino-historique

replay =
    .title = Replay
    .play = Lire
    .pause = Pause
    .stepBack = Pièce précédente
    .stepOn = Pièce suivante
    .position = Position
    .piece = pièce { $placed } sur { $total }
    .speed = Vitesse
    .times = ×{ $factor }
    .keys = Touches pressées
    .export = Exporter…
    .fileKind = Replay Ferromino
    .mismatch = Ses appuis ne donnent pas le résultat qu’annonce ce fichier.

replay-hints =
    .play = lire
    .step = pièce
    .key = appui
    .speed = vitesse
    .jump = 10 s
    .export = exporter
    .playFromHere = jouer d’ici

## The review

review =
    .title = Analyse
    .accuracy = % de précision
    .robotsGame = Le robot a joué cette partie : ces notes sont les siennes.
    .chart = Marge au-dessus de la pile
    .progress = Coups évalués
    .stop = Arrêter
    .stopped = Arrêtée à { $judged } sur { $moves }
    .costliest = Les pires
    .toFix = À corriger
    .cameUp = C’est arrivé { $times } fois.
    .noWeakMoves = Aucun coup faible.
    .hardFinds = { $finds } { $finds ->
        [one] trouvaille
       *[other] trouvailles
    }
    .opener = Opener : { $name }
    .openers = { $openers } openers
    .lostRounds = { $rounds } manches perdues
    .inRound = Manche { $round }. { $said }
    .piece = Pièce { $number }
    .move = Pièce { $number } · { $grade }
    .bookMove = Pièce { $number } · théorie
    .hardFind = Pièce { $number } · trouvaille
    .uncountedMove = Pièce { $number } · non comptée
    .book = Ce coup construit l’opener { $name }.
    .someBook = Ce coup suit un opener connu.
    .cameOff = L’opener a réussi.
    .fellThrough = Le T-spin ou l’all clear qu’il prépare n’est pas venu.
    .byRobot = Le robot a posé cette pièce.
    .afterGivingUp = Cette pièce est tombée toute seule, après l’abandon.
    .notJudged = Pas encore évalué.
    .times = { $key } × { $times }
    .queue = File
    .line = Robot : pièce { $step } sur { $steps }
    .playFromHere = Jouer d’ici
    .nextMistake = Erreur suivante
    .followRobot = Suite du robot
    .retry = Corriger mes erreurs

review-grades =
    .best = meilleur
    .good = bon
    .inaccuracy = imprécision
    .mistake = erreur
    .blunder = gaffe

review-counted =
    .best = { $moves ->
        [one] meilleur
       *[other] meilleurs
    }
    .good = { $moves ->
        [one] bon coup
       *[other] bons coups
    }
    .inaccuracy = { $moves ->
        [one] imprécision
       *[other] imprécisions
    }
    .mistake = { $moves ->
        [one] erreur
       *[other] erreurs
    }
    .blunder = { $moves ->
        [one] gaffe
       *[other] gaffes
    }

review-notCounted =
    .byRobot = Hors décompte : { $byRobot } { $byRobot ->
        [one] coup
       *[other] coups
    } du robot.
    .givenUp = Hors décompte : { $givenUp } { $givenUp ->
        [one] coup
       *[other] coups
    } après l’abandon.
    .both = Hors décompte : { $byRobot } { $byRobot ->
        [one] coup
       *[other] coups
    } du robot et { $givenUp } { $givenUp ->
        [one] coup
       *[other] coups
    } après l’abandon.

review-topics-holes =
    .name = Trous
    .advice = Tournez chaque pièce pour la poser à plat, sans case vide dessous.
review-topics-well =
    .name = Puits bouché
    .advice = Laissez une colonne profonde ouverte jusqu’au I, ou comblez-la par le fond.
review-topics-digging =
    .name = Trous enfouis
    .advice = N’empilez pas sur un trou, et effacez les lignes qui le couvrent.
review-topics-height =
    .name = Trop haut
    .advice = Comblez d’abord les zones basses, et gardez le centre bas.
review-topics-surface =
    .name = Pile bosselée
    .advice = Gardez le dessus presque plat, pour que chaque pièce ait sa place.
review-topics-gaps =
    .name = Creux profonds
    .advice = Pas plus d’un creux profond : seul un I peut y entrer.
review-topics-clears =
    .name = Clears manqués
    .advice = Avant de lâcher la pièce, cherchez une ligne à compléter.
review-topics-big_clears =
    .name = Petits clears
    .advice = Gardez vos T et vos I pour les clears qui rapportent le plus.
review-topics-slips =
    .name = Dérapages
    .advice = Regardez où la pièce va se poser avant de la lâcher.

review-lost =
    .misdrop = Perdu : misdrop
    .stacking = Perdu : erreur
    .greed = Perdu : trop gourmand
    .slow_dig = Perdu : forage lent
    .spike = Perdu : gros spike
    .outpaced = Perdu : trop lent
    .given_up = Perdu : abandon

review-turningPoint =
    .atOnce = ce fut aussitôt la fin
    .later = c’était fini { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    } plus tard
    .misdrop = Tout a basculé sur ce misdrop : { $ended }.
    .stacking = Tout a basculé sur ce coup : { $ended }.
    .greed = Tout a basculé ici, quand vous avez empilé malgré { $waiting } { $waiting ->
        [one] ligne
       *[other] lignes
    } de garbage en attente : { $ended }.
    .slowDig = À partir d’ici, { $moves } { $moves ->
        [one] pièce n’a
       *[other] pièces n’ont
    } effacé { $dug ->
        [0] aucune ligne
        [one] qu’une ligne
       *[other] que { $dug } lignes
    } de garbage.
    .spike = Aucun coup n’a été fatal : à partir d’ici, le garbage est monté de { $risen } { $risen ->
        [one] ligne
       *[other] lignes
    } en { $moves } { $moves ->
        [one] pièce
       *[other] pièces
    }.
    .outpaced = Aucun coup n’a été fatal : à partir d’ici, le garbage est monté de { $risen } { $risen ->
        [one] ligne
       *[other] lignes
    }, pour { $dug } { $dug ->
        [one] effacée
       *[other] effacées
    }.
    .neverDown = Aucun coup n’a été fatal : à partir d’ici, la pile n’est jamais redescendue.
    .givenUp = Abandon ici, alors qu’il restait de la place.

review-legend =
    .alone = Le coup joué
    .better = Plein : joué · Contour : mieux
    .meant = Plein : joué · Contour : visé

review-rings =
    .holes = Cercles : { $cells ->
        [1] le trou
       *[other] les trous
    }
    .well = Cercles : le puits
    .gap = Cercles : le creux
    .slot = Cercles : le slot du T
    .clear = Cercles : le clear
    .other = Cercles : le problème

review-approaches =
    .drop = Touches :
    .tuck = Le contour demande un tuck :
    .spin = Le contour demande un spin :

review-time =
    .title = Où est passé le temps
    .show = Temps
    .hide = Coups
    .seconds = Secondes
    .best = Record
    .gap = Écart
    .inAll = Total, { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    }
    .inAllAgainst = Total, { $pieces } pièces contre { $against }
    .unknown = inconnu
    .slowest = Plus lentes
    .ofPiece = Elle a pris { $took } s, dont { $hesitation } s d’hésitation.
review-time-parts =
    .hesitation = Hésitation
    .extra_keys = Appuis en trop
    .holds = Réserve
    .soft_drops = Soft drops
    .placing = Placement

review-strictness =
    .setting = Analyses
    .current = Exigence : { $level }
review-strictness-levels-automatic =
    .name = Automatique
    .about = S’adapte à votre niveau récent.
review-strictness-levels-beginner =
    .name = Débutant
    .about = Trois points à corriger, sans parler de spins ni d’attaque.
review-strictness-levels-intermediate =
    .name = Intermédiaire
    .about = Ce qui ferait tiquer un bon joueur.
review-strictness-levels-expert =
    .name = Expert
    .about = Même les petites pertes.

## What the coach says of one move

moves-outlined =
    .plain = Le { $best } en contour
    .withHold = Avec la réserve, le { $best } en contour

moves =
    .wellFound = Bien vu !
    .notObvious = C’est nettement mieux que les coups évidents.
    .best = Le robot ne trouve pas mieux.
    .fine = Le { $played } va bien ici.
    .choice = { $outlined } est le choix du robot.
    .makes = Ce coup fait { $clear }.
    .builds = Ce coup prépare { $clear }.
    .cameLater = Il est venu { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    } plus tard.
    .step = Le { $shape } va sur le contour.
    .stepWithHold = Avec la réserve, le { $shape } va sur le contour.
    .stepClears = Cela fait { $clear }.

moves-reasons-tops_out =
    .did = Le { $played } fait déborder la grille.
    .instead = { $outlined } vous garde en vie.
moves-reasons-blocks_well =
    .did = Le { $played } bouche le puits en colonne { $column }.
    .instead = { $outlined } le laisse ouvert.
moves-reasons-holes =
    .did = Le { $played } crée { $holes ->
        [one] un trou
       *[other] { $holes } trous
    } { $columns ->
        [1] en colonne { $column }
       *[other] à partir de la colonne { $column }
    }.
    .instead = { $outlined } n’en crée { $fewer ->
        [0] aucun
        [one] qu’un
       *[other] que { $fewer }
    }.
moves-reasons-misses_clear =
    .did = Le { $played } laisse passer { $clear }.
    .instead = { $outlined } le fait tout de suite.
moves-reasons-buries =
    .did = Le { $played } enfouit encore plus le trou en colonne { $column }.
    .instead = { $outlined } évite cette colonne.
moves-reasons-no_spin_slot =
    .did = Le { $played } ne laisse aucun slot pour { $clear }.
    .instead = { $outlined } en prépare un.
moves-reasons-ends_back_to_back =
    .did = Le { $played } casse votre back-to-back avec un clear ordinaire.
    .instead = { $outlined } le conserve.
moves-reasons-small_clear =
    .did = Le { $played } fait seulement { $clear }, qui rapporte peu.
    .instead = { $outlined } garde les lignes pour un plus gros clear.
moves-reasons-no_place_for =
    .did = Le { $played } ne laisse aucune bonne place au { $shape } qui suit.
    .instead = { $outlined } en laisse une.
moves-reasons-deep_gap =
    .did = Le { $played } ouvre en colonne { $column } un creux profond, qui exige un I.
    .instead = { $outlined } l’évite.
moves-reasons-spends =
    .did = Le { $played } est dépensé sans { $shape ->
        [T] effacer de ligne en T-spin
       *[I] faire de quad
    }.
    .instead = { $outlined } garde le { $shape } en réserve.
moves-reasons-misses_later =
    .did = Le { $played } laisse filer { $clear }.
    .instead = { $outlined } l’obtient { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    } plus tard.
moves-reasons-higher =
    .did = Le { $played } laisse la pile plus haute de { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }.
    .instead = { $outlined } la garde basse.
moves-reasons-rougher =
    .did = Le { $played } laisse une surface plus bosselée.
    .instead = { $outlined } la garde plus plate.
moves-reasons-awkward =
    .did = Le { $played } convient moins bien aux pièces à venir.
    .instead = { $outlined } en tire un meilleur parti.

moves-slips =
    .tap_too_many = Dérapage probable : un appui de trop. Vous visiez le contour.
    .tap_too_few = Dérapage probable : il manque un appui. Vous visiez le contour.
    .held_too_long = Dérapage probable : une touche relâchée trop tard. Vous visiez le contour.
    .held_too_briefly = Dérapage probable : une touche pas maintenue assez longtemps. Vous visiez le contour.
    .column_off = Dérapage probable : une colonne d’écart. Vous visiez le contour.
    .turned_wrong_way = Dérapage probable : une rotation dans le mauvais sens. Vous visiez le contour.
    .turn_off = Dérapage probable : une rotation d’écart. Vous visiez le contour.
    .early_drop = Dérapage probable : la pièce a été lâchée juste après la précédente.
    .forgot_hold = Dérapage probable : la réserve a été oubliée. Les mêmes touches posent l’autre pièce sur le contour.
    .stray_hold = Dérapage probable : une mise en réserve de trop. Les mêmes touches posent l’autre pièce sur le contour.

finesse =
    .held = tenir { $key }
    .justDrop = lâchez-la ainsi
    .cue = { $used } { $used ->
        [one] appui
       *[other] appuis
    }. Plus court :
    .tooMany = Finesse : { $used } { $used ->
        [one] appui
       *[other] appuis
    } au lieu de { $fewest } :
    .clean = Finesse : aucun appui en trop sur { $judged } { $judged ->
        [one] pièce
       *[other] pièces
    }
    .ofGame = Finesse : { $keys } { $keys ->
        [one] appui
       *[other] appuis
    } en trop, { $faults } { $faults ->
        [one] pièce
       *[other] pièces
    } sur { $judged }
    .faults = Fautes de finesse
    .cueSetting = Alerte finesse
    .about = La finesse, c’est placer une pièce en un minimum d’appuis. L’alerte montre le chemin le plus court en jeu.

## Practice

practice =
    .solved = Résolus : { $solved } sur { $total }
    .findBetter = Voici la pièce { $piece } de votre partie. Trouvez-lui une meilleure place.
    .findBetterWithHold = Voici la pièce { $piece } de votre partie. Trouvez mieux, avec la réserve si vous voulez.
    .comesBack = Cette position reviendra.
    .comesBackForHint = Vous avez pris un indice : cette position reviendra.
    .allSolved = Vous avez tout résolu.
    .next = Suivant
    .drill = Drill de finesse
    .drillAbout = Posez la pièce sur son contour avec un minimum de déplacements et de rotations. Maintenir une direction compte pour un appui.
    .drillScore = { $right } sur { $tries }, dont { $streak } d’affilée
    .elsewhere = Ce n’était pas là. Le bon chemin :
    .endDrill = Finir le drill
    .toppedOut = La grille a débordé. Annulez ou relancez.
    .dugOut = Tout est creusé. Annulez ou relancez.
    .gravity = Gravité
    .edit = Modifier grille et file
    .tabHint = pour y aller au clavier

practice-backTo =
    .review = Retour à l’analyse
    .replay = Retour au replay
    .train = Retour aux exercices
    .openers = Retour aux openers
    .insights = Retour au bilan

practice-finder =
    .searching = Recherche…
    .found = Un all clear en { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    } : { $shapes }. Suivez le contour.
    .shortage = Trop peu de pièces connues : il en faut { $needed } pour un all clear, et vous en voyez { $known }. Allongez la file dans l’éditeur.
    .impossible = Les pièces connues ne peuvent pas vider la grille en huit lignes ou moins.
    .unsure = Rien trouvé, mais il y a trop de possibilités pour tout essayer.

allClear =
    .chances = Chances d’all clear
    .newBag = Nouveau sac
    .inRows = d’effacer { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }
    .everyQueue = Chaque file a une solution.
    .queues = { $solved } { $solved ->
        [one] file sur { $of } a
       *[other] files sur { $of } ont
    } une solution.
    .bestMoves = Meilleurs coups
    .hopeless = Aucune file ne peut vider la grille en { $rows } { $rows ->
        [one] ligne
       *[other] lignes ou moins
    }.
    .drill = Drill d’all clear
    .drillAbout = Videz la grille avec les pièces visibles. Toutes les solutions comptent.
    .toGo = Encore { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    }.
allClear-states =
    .counting = Calcul…
    .unsure = Il y a trop de possibilités pour toutes les compter.
allClear-steps =
    .missed = Ce coup empêchait l’all clear : il est annulé. Essayez ailleurs, ou avec la réserve.
    .clean = All clear !
    .helped = All clear, avec un peu d’aide.

positions =
    .title = Mes positions
    .toppedOut = Impossible d’enregistrer une grille qui a débordé. Annulez d’abord.
    .newBoard = Grille vide
positions-list =
    .name = Nom de la position
    .save = Sauver
    .about = Enregistre la grille, la réserve et la file. Une position du même nom sera remplacée.
    .none = Pas encore de position.
    .confirm = Supprimer cette position ?

editor =
    .title = Modifier la grille
    .colour = Couleur
    .grey = Gris
    .about = Glissez pour peindre, avec le bouton droit pour gommer. Au clavier : les flèches déplacent, Espace peint, Retour arrière gomme, et une lettre choisit sa couleur.
    .queueAbout = Des lettres, comme TISZ, à partir de la pièce en jeu. La suite est tirée au hasard.
    .play = Jouer cette grille
    .eraseAll = Tout gommer
    .cursor = Colonne { $column } · Ligne { $row }
    .cell = Colonne { $column }, ligne { $row } : { $letter }
    .emptyCell = Colonne { $column }, ligne { $row } : vide
editor-fields =
    .hold = Réserve
    .queue = File
editor-problems =
    .fullRow = La ligne { $row } est pleine. Gommez une de ses cases pour jouer cette grille.
    .noRoom = La première pièce, le { $shape }, n’a pas la place d’entrer en haut.
    .unknownPiece = La réserve et la file n’acceptent que les lettres I O T S Z J L.
    .longQueue = La file est trop longue : { $most } pièces au maximum.
    .twoInHold = La réserve ne contient qu’une pièce.
editor-hints =
    .next = champ suivant
    .play = jouer
    .cancel = annuler

fumen =
    .open = Ouvrir un lien fumen
    .about = Fumen est le format qui sert à partager des grilles. Ses liens contiennent « v115@ ».
    .review = Analyser le lien
    .pasteHere = Collez-le ici
    .openNow = Ouvrir
    .copy = Copier en fumen
    .what = Pour
    .link = Le lien
    .copyNow = Copier
    .copied = Copié.
    .page = Page { $page } sur { $pages }
    .previous = Page précédente
    .next = Page suivante
fumen-whatOptions =
    .position = Cette position
    .game = Toute la partie

## Train

train =
    .about = Puzzles, openers et vos propres erreurs, en dix minutes par jour.
    .workoutKey = { $key } lance la séance du jour.
    .offer = Vous débutez ? Premiers pas
    .mixed = Variés
    .solved = résolu
    .placed = Finesse : { $placed } sur { $of }
    .due = { $cards } à revoir
    .learnt = { $openers } appris
    .ofAll = { $some } sur { $all }
    .lessonNumber = Leçon { $number }
    .rating = Cote en puzzles
    .overall = Globale
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] Aucun puzzle joué
       *[other] { $solved } { $solved ->
            [one] résolu
           *[other] résolus
        } sur { $tried }
    }
    .streak = Série
    .days = { $days } { $days ->
        [one] jour
       *[other] jours
    }
    .week = { $days } { $days ->
        [one] jour
       *[other] jours
    } d’entraînement sur les sept derniers
    .trainThis = S’entraîner
    .skip = Passer

train-themes =
    .t-spin = T-spins
    .all-clear = All clears
    .dig = Forage
    .combo = Combos
    .attack = Attaque

train-entries-workout =
    .name = Séance du jour
    .about = Dix minutes environ : vos erreurs à revoir, des puzzles sur votre pire habitude, un opener et de la finesse.
train-entries-puzzles =
    .name = Puzzles
    .about = Des grilles de vraies parties, adaptées à votre cote. Sans fin.
train-entries-daily =
    .name = Puzzle du jour
    .about = Le même pour tous. Sans effet sur votre cote.
train-entries-rush =
    .name = Rush
    .about = Un maximum de puzzles en trois minutes, de plus en plus durs.
train-entries-cards =
    .name = Vos erreurs
    .about = Trouvez un meilleur coup dans des positions de vos parties. Chacune revient de moins en moins souvent.
    .none = Les erreurs de vos parties arrivent ici une fois vues par le coach. Jouez ou importez une partie.
    .noneDue = Rien à revoir. La prochaine revient { $days ->
        [1] demain
       *[other] dans { $days } jours
    }.
train-entries-openers =
    .name = Openers
    .about = Apprenez à bien jouer les premières pièces d’une partie.
train-entries-all_clear =
    .name = Drill d’all clear
    .about = Videz la grille, avec des pièces qui le permettent toujours.
train-entries-finesse =
    .name = Finesse
    .about = Vingt pièces en un minimum d’appuis, surtout là où vous peinez.
train-entries-first_steps =
    .name = Premiers pas
    .about = Cinq courtes leçons pour bien jouer.

train-reset =
    .open = Effacer…
    .title = Repartir de zéro
    .action = Effacer
    .question = Effacer « { $part } » ?
train-reset-parts-ratings =
    .name = Cotes
    .detail = Vos cotes en puzzles et votre record en Rush disparaîtront pour de bon.
train-reset-parts-cards =
    .name = Vos erreurs
    .detail = Elles disparaîtront pour de bon. Vos prochaines parties en apporteront d’autres.
train-reset-parts-openers =
    .name = Openers et leçons
    .detail = Plus rien ne comptera comme appris. Les openers que vous avez ajoutés restent.
train-reset-parts-streak =
    .name = Série
    .detail = Vos jours d’entraînement disparaîtront pour de bon.
train-reset-parts-ladder =
    .name = Ladder Versus
    .detail = Votre cote sur le ladder et sa progression disparaîtront pour de bon.

train-commands =
    .next = Suivant
    .go_on = Continuer
    .undo = Annuler
    .retry = Réessayer
    .hint = Indice
    .solution = Voir la solution

train-puzzle =
    .rated = Puzzle coté { $rating }
    .left = Encore { $moves } { $moves ->
        [one] coup
       *[other] coups
    }{ $done ->
        [0] {""}
        [one] , { $done } joué
       *[other] , { $done } joués
    }
    .watching = La solution : pièce { $piece } sur { $of }.
    .forHabit = Pour votre habitude : { $habit }.
    .nextPiece = Pièce suivante
    .yours = Votre cote
    .yoursAt = Votre cote en { $theme }
train-puzzle-states =
    .failed = Pas comme ça.
    .watched = C’était la solution.
train-puzzle-met =
    .solved = Résolu.
    .mended = Résolu. Avec un coup annulé, il compte pour moitié.
    .failed = Résolu.
train-puzzle-goals =
    .tSpin = Faites { $clear }.
    .allClear = Videz toute la grille.
    .garbage = Effacez { $rows } { $rows ->
        [one] ligne grise
       *[other] lignes grises
    }.
    .combo = Faites un combo : { $pieces } pièces d’affilée qui effacent chacune une ligne.
    .attack = Envoyez { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } d’attaque.

train-rush =
    .solved = Résolus
    .failed = Ratés
    .result = { $solved } { $solved ->
        [one] puzzle résolu
       *[other] puzzles résolus
    }.
    .newBest = Record battu.
    .best = Votre record : { $best }.

train-card =
    .title = Tiré de vos parties
    .ask = Vous avez fait une erreur ici en partie. Trouvez un bon coup.
    .mirrored = La grille est en miroir.
    .was = Dans votre partie : { $habit }.
    .learnt = C’est acquis. Cette position ne reviendra plus.
    .comesBack = Cette position reviendra { $days ->
        [1] demain
       *[other] dans { $days } jours
    }.
    .comesBackForHint = Vous avez pris un indice : cette position reviendra demain.

train-lessons-flat =
    .name = Empiler à plat
    .idea = Une ligne pleine s’efface. Une case vide sous une pièce est un trou : il empêche de remplir sa ligne.
    .task = Effacez deux lignes sans créer de trou.
    .done = Sur une pile plate, chaque pièce a sa place.
train-lessons-hold =
    .name = La réserve
    .idea = La réserve met une pièce de côté. Appuyez de nouveau plus tard pour la récupérer.
    .task = Mettez le I en réserve, posez le O, puis reprenez le I pour le creux de droite.
    .astray = Cela n’efface rien. La réserve vous donne la pièce qu’il faut.
    .done = Mettez en réserve une pièce qui gêne, et gardez un I pour le bon moment.
train-lessons-well =
    .name = Garder un puits
    .idea = Quatre lignes d’un coup, un quad, valent deux fois plus que quatre lignes une à une.
    .task = Remplissez quatre lignes, sauf la colonne de droite. Puis glissez-y un I.
    .astray = Laissez la colonne de droite ouverte jusqu’à ce qu’un I puisse effacer quatre lignes.
    .done = Empilez sur neuf colonnes, et laissez la dixième au I.
train-lessons-dig =
    .name = Creuser
    .idea = Les lignes grises sont du garbage. Chacune a un trou, et s’efface quand vous le comblez.
    .task = Effacez les trois. Ne posez rien au-dessus du trou suivant.
    .done = Avant de poser une pièce, repérez le trou suivant.
train-lessons-t_spin =
    .name = Premier T-spin
    .idea = Un T qui entre en tournant dans un slot, sous un toit, rapporte plus qu’un quad.
    .task = Faites le toit avec le O. Puis descendez le T debout, et tournez-le pour le loger.
    .astray = Le T doit entrer par une rotation, sous un toit. Suivez les touches.
    .done = Voilà un T-spin double, le cœur du jeu moderne.
train-anyLesson =
    .hole = Cela couvre une case vide. Annulez, et cherchez une place où la pièce s’emboîte.
    .out_of_pieces = Il n’y a plus de pièces.

train-summary =
    .title = Terminé
    .daily = Le prochain arrive à minuit UTC.
    .dailyOpen = Il reste là jusqu’à minuit UTC, si vous voulez réessayer.
    .firstSteps = Essayez tout cela en partie. Ensuite, l’analyse vous dira quoi travailler.
train-summary-parts =
    .puzzles = Puzzles résolus
    .cards = Erreurs corrigées
    .finesse = Sans appui en trop

## Openers

openers =
    .own = Ajouté par vous. L’analyse le connaît aussi.
    .bags = { $share } des premiers sacs le permettent, en miroir ou non.
    .bagsHolding = Avec le { $shape } en réserve, { $share } des sacs le permettent.
    .stepsAbout = Construisez-le deux fois avec les contours, puis deux fois de mémoire. Ensuite, avec un vrai sac, choisissez parmi tous ceux que vous avez appris.
    .firstBag = Premier sac
    .secondBag = Deuxième sac
    .picture = { $name } : { $bag }
    .credit = Formes tirées de la Comprehensive Opener Database d’Ivan(28283), et de four.lol et Tonbo pour deux d’entre elles.
    .add = Ajouter le vôtre…
    .addTitle = Ajouter un opener
    .addAbout = Collez un lien fumen. Sa première page dessine le premier sac, et les suivantes peuvent dessiner le deuxième. Un lien qui pose une pièce par page convient aussi.
    .addNow = Ajouter
    .delete = Supprimer
    .confirm = Supprimer cet opener ?
    .learnt = Vous connaissez : { $names }.
    .anotherBag = Autre sac
    .nowLearnt = Vous l’avez appris.

openers-steps =
    .outlines = Avec contours
    .memory = De mémoire
    .real_bag = Un vrai sac
openers-reached =
    .outlines = entamé
    .memory = à moitié appris
    .real_bag = appris

openers-says =
    .choose = Construisez un opener que ce sac permet.
    .outlines = Posez chaque pièce sur son contour.
    .outlinesMirrored = Posez chaque pièce sur son contour. Cette fois, en miroir.
    .memory = Construisez-le de mémoire.
    .memoryMirrored = Construisez-le de mémoire. Ce sac demande la version miroir.
    .stray = Ce n’est pas sa place. Le contour montre un bon coup.
    .deadEnd = C’est sa place, mais ces pièces ne permettraient pas de finir. Le contour montre une solution.
    .firstBagBuilt = Le premier sac est en place. Au deuxième.
    .built = Réussi.
    .builtOf = Réussi. Ce sac permettait : { $names }.
    .builtAlone = Réussi, sans aide.
    .builtWithHelp = Réussi. Faites-le deux fois sans aide pour l’apprendre.

openers-aims =
    .TKI3 = Un T-spin double au premier sac, sur une pile plate qui facilite la suite.
    .DTCannon = Un T-spin double au deuxième sac, aussitôt suivi d’un T-spin triple.
    .BTCannon = Un T-spin double au deuxième sac puis un triple, quel que soit le premier sac.
    .PerfectClearOpener = Un all clear de quatre lignes à la dixième pièce. Le I reste en réserve.
    .GraceSystem = Un all clear de quatre lignes, dans un creux carré. Le T reste en réserve.
    .Jigsaw = Un all clear de quatre lignes, que d’autres peuvent suivre. Le T reste en réserve.
    .MKO = Un T-spin double au début du deuxième sac, ou bien un all clear.
    .Albatross = Un T-spin double surélevé au premier sac, et un triple au deuxième.
    .Pelican = Un T-spin double surélevé au premier sac, et un autre au deuxième.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = Un T-spin single, un triple au deuxième sac, et souvent un all clear au troisième.
    .MrTspinsSTD = Trois T-spins en trois sacs : un single, un triple et un double.
    .SDPC = Un T-spin single, un double au deuxième sac, et presque toujours un all clear au troisième.
    .Stickspin = Un T-spin single, un double au deuxième sac, puis un C-spin.
    .Cspin = Un T-spin triple au deuxième sac puis un double, quel que soit le premier sac.
    .HoneyCup = Un T-spin triple au deuxième sac, puis un T-spin double et souvent un all clear.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = Après un all clear de huit lignes : un T-spin double, puis un autre all clear.

openers-refusals =
    .nameTaken = Un autre opener porte déjà ce nom.
    .notSaved = Impossible de l’enregistrer. Le message ci-dessous dit pourquoi.
    .tooMany = Vous avez ajouté { $most } openers, c’est le maximum. Supprimez-en un d’abord.
openers-drawings =
    .does_not_fit = La première page dépasse 12 lignes de haut.
    .grey = La première page a des cases grises. Dessinez chaque pièce du premier sac dans sa couleur.
    .not_pieces = Les couleurs de la première page ne forment pas des pièces entières.
    .too_few_pieces = Un opener demande au moins quatre pièces.
    .too_many_pieces = La première page contient plus d’un sac. Mettez le deuxième sur une page à part.
    .cannot_be_built = Aucun sac ne permet de mettre toutes ces pièces en place.

## Insights

insights =
    .parts = Sections
    .accuracy = Précision
    .last = Dernières
    .source = Jouées sur
    .basis = { $games } { $games ->
        [one] partie
       *[other] parties
    }, { $pieces } { $pieces ->
        [one] pièce
       *[other] pièces
    }
    .waiting = Encore { $games } { $games ->
        [one] partie
       *[other] parties
    } à analyser…
    .tooFew = Trop peu de parties pour conclure. Encore quelques-unes, et ce sera plus net.
    .empty = Jouez ou importez quelques parties, et le coach vous montrera leurs points communs.
    .onlyOthers = Aucune partie importée n’est à votre nom. Ouvrez-en une dans Parties, et choisissez « C’est moi ».
    .noneChosen = Aucune de vos parties ne correspond à ce mode et à ce jeu.
    .firstReview = La première analyse arrive.
    .unreadable = Impossible de lire les analyses pour le moment.
    .latest = Voir la dernière

insights-tabs =
    .habits = Habitudes
    .progress = Progrès
    .openers = Openers
    .losses = Défaites
    .finesse = Finesse

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = L’habitude qui vous coûte le plus vient en tête.
    .unit = fois sur 100 pièces
    .course = Sur 100 pièces, des parties anciennes aux récentes : { $rates }
    .example = Exemple { $number }
    .none = Le coach n’a trouvé aucun coup faible qui se répète.
insights-habits-trends =
    .falling = En baisse
    .steady = Stable
    .rising = En hausse

insights-habits-kinds-misdrops =
    .name = Misdrops
    .advice = Vos pièces tombent à une case ou une rotation de la bonne place. Vérifiez le fantôme avant de lâcher.
insights-habits-kinds-holes =
    .name = Créer des trous
    .advice = Cherchez une place où la pièce s’emboîte. S’il n’y en a pas, essayez la réserve.
insights-habits-kinds-blocked_well =
    .name = Boucher le puits
    .advice = Laissez le puits ouvert jusqu’au I, et posez les pièces gênantes à l’opposé.
insights-habits-kinds-slow_digging =
    .name = Forage lent
    .advice = Ne posez rien au-dessus du trou suivant, et faites les clears qui le dégagent.
insights-habits-kinds-wasted_t =
    .name = Gâcher le T
    .advice = Gardez le T en réserve jusqu’à ce qu’un slot soit prêt, puis faites le spin.
insights-habits-kinds-missed_spins =
    .name = Manquer des spins
    .advice = Quand un T approche, cherchez un slot à couvrir d’un toit, et laissez-le ouvert.
insights-habits-kinds-missed_quads =
    .name = Manquer de gros clears
    .advice = Gardez le I pour quatre lignes d’un coup, et jouez-le dès que le puits est prêt.
insights-habits-kinds-small_clears =
    .name = Brûler des lignes
    .advice = Tant que la pile est sûre, construisez. Les petits clears rapportent peu et cassent le back-to-back.
insights-habits-kinds-high_stack =
    .name = Empiler trop haut
    .advice = Comblez d’abord le côté bas, et effacez des lignes avant que le centre n’approche du sommet.
insights-habits-kinds-rough_stack =
    .name = Pile bosselée
    .advice = Gardez le dessus presque plat, avec un seul puits, pour que chaque pièce ait sa place.

insights-progress =
    .dates = Du { $from } au { $to }
    .span = { $dates }. { $games ->
        [1] Chaque point est une partie
       *[other] Chaque point regroupe environ { $games } parties
    }, et la courbe est la moyenne de dix points.
    .latest = Analyser la dernière partie

insights-openers =
    .about = Combien de fois vous avez tenté chaque opener. En couleur vive, les réussites.
    .figures = { $successes } { $successes ->
        [one] réussi
       *[other] réussis
    } sur { $uses }
    .none = Aucune de ces parties n’a commencé par un opener connu du coach.

insights-losses =
    .about = Ce qui a fait basculer { $rounds } { $rounds ->
        [one] manche perdue
       *[other] manches perdues
    }.
    .figures = { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }, { $share }
    .none = Aucune manche perdue dans ces parties.
insights-losses-causes =
    .misdrop = Un misdrop
    .stacking = Une erreur d’empilement
    .greed = Trop gourmand sous garbage
    .slow_dig = Un forage lent
    .spike = Un spike de garbage
    .outpaced = Trop lent
    .given_up = Abandon

insights-finesse =
    .pieces = Combien de fois chaque pièce a pris des appuis en trop.
    .ofPiece = { $faults } { $faults ->
        [one] pièce
       *[other] pièces
    } sur { $judged }
    .places = Les placements qui ont gaspillé le plus d’appuis.
    .noPlaces = Aucun appui en trop en règles modernes sur dix colonnes.
    .inColumn = { $shape } en colonne { $column }
    .inColumns = { $shape } en colonnes { $first }–{ $last }
    .ofPlace = { $keys } { $keys ->
        [one] appui
       *[other] appuis
    } en trop, sur { $faults } { $faults ->
        [one] pièce
       *[other] pièces
    }
    .shortest = Au plus court :
    .none = La finesse n’est évaluée que dans les parties jouées ici, hors Classique.

## Games from other programs

imports =
    .title = { $kind } { $source }
    .tab = Importées
    .open = Importer…
    .empty = Déposez un replay TETR.IO ou Jstris sur cette fenêtre, ou choisissez Importer.
    .noneFound = Aucun replay TETR.IO ou Jstris trouvé.
    .imported = Parties importées : { $games }.
    .known = Déjà présentes : { $games }.
    .skippedGames = Ignorées : { $games }.
    .refused = Impossible d’importer { $file } : { $why }.
    .leftOut = Partie ignorée : { $why }.
    .looking = Recherche de replays…
    .progress = Import du fichier { $number } sur { $total }
    .stop = Arrêter
    .show = Ouvrir
    .entry = { $title }, { $players }
    .against = contre { $names }
    .won = Gagné { $score }
    .lost = Perdu { $score }
    .round = Manche { $round }
    .pace = { $pace } pièces/s
    .game = { $name }, manche { $round }
    .whoAreYou = Qui êtes-vous ?
    .neither = Aucun d’eux
    .isMe = C’est moi
    .takeHandling = Adopter ce handling
    .handling = DAS { $das } ms, ARR { $arr } ms, soft drop { $softDrop ->
        [instant] instantané
       *[other] ×{ $softDrop }
    }
    .handlingTaken = Votre nouveau handling : { $handling }.
    .undo = Annuler
    .remove = Tout supprimer
    .confirm = Supprimer cet import ?
    .confirmDetail = { $name } quittera la bibliothèque. Votre fichier reste intact.
    .deleted = Cet import a été supprimé.

imports-dialog =
    .title = Importer des replays
    .about = Vous pouvez aussi déposer des fichiers ou un dossier sur la fenêtre, à tout moment.
    .files = Fichiers…
    .folder = Dossier…
    .paste = Texte d’un replay
    .pasteHere = Collez ici le texte d’un replay
    .pasted = le texte collé
    .tetrio = TETR.IO : ouvrez le replay ou les résultats du match, et choisissez « Download replay ».
    .jstris = Jstris : ouvrez le replay, et copiez le texte du cadre sous la grille.
    .watch = Suivre un dossier…
    .watchAbout = Les nouveaux replays d’un dossier comme Téléchargements peuvent s’importer tout seuls.
    .watching = Les nouveaux replays de { $folder } s’importent tout seuls.
    .unwatch = Ne plus suivre

imports-kinds =
    .league = Ligue
    .versus = Versus
    .sprint = Sprint
    .blitz = Blitz
    .ultra = Ultra
    .cheese = Cheese race
    .all_clears = All clears
    .custom = Perso

imports-endings =
    .won = Victoire
    .topped_out = Débordement
    .buried = Noyé sous le garbage
    .finished = Terminée
    .stopped = Arrêtée

imports-refusals =
    .notAReplay = ce n’est pas un replay Ferromino, TETR.IO ou Jstris. Choisissez un fichier .ttr ou .ttrm, ou le texte d’un replay Jstris
    .cutOff = il est tronqué. Téléchargez-le ou copiez-le de nouveau, en entier
    .damaged = il est endommagé ou a été modifié ({ $detail }). Téléchargez-le ou copiez-le de nouveau
    .webPage = c’est une page web enregistrée. Ouvrez le replay sur son site pour le télécharger
    .tetrioLink = c’est un lien, et Ferromino ne se connecte jamais à Internet. Ouvrez-le dans TETR.IO, téléchargez le replay et déposez ce fichier ici
    .jstrisLink = c’est un lien, et Ferromino ne se connecte jamais à Internet. Ouvrez-le dans Jstris, copiez le texte du replay dans le cadre sous la grille et collez-le ici
    .tooLarge = il dépasse { $mb } Mo. Choisissez un seul replay
    .tooLong = ses parties totalisent plus de { $hours } heures ou { $pieces } pièces. Choisissez un match plus court
    .tooManyGames = il contient plus de { $games } parties. Choisissez un match plus court
    .notWritten = l’écriture dans la bibliothèque a échoué

imports-skipped =
    .version = elle a été jouée sur la version { $version } de son jeu, que Ferromino ne sait pas reproduire
    .rules = elle a été jouée avec { $detail }, ce que Ferromino ne sait pas reproduire
    .differs = en rejouant ses appuis, on ne retrouve pas { $figure } qu’indique le fichier. S’il a été modifié, téléchargez-le de nouveau
    .damaged = sa portion du fichier est endommagée ou incomplète ({ $detail }). Téléchargez-le ou copiez-le de nouveau
    .blockedMove = quand on la rejoue, sa pièce { $piece } ne peut pas bouger comme l’indique le fichier. S’il a été modifié, copiez-le de nouveau
    .unfinished = elle s’arrête avant son objectif et ne peut donc pas être vérifiée
    .tooManyEvents = elle compte plus de { $events } appuis et autres événements
    .tooLong = elle dépasse { $minutes } minutes ou { $pieces } pièces

imports-figures =
    .pieces = le nombre de pièces
    .lines = le nombre de lignes
    .attack = l’attaque
    .sent = le nombre de lignes envoyées
    .score = le score
    .time = le temps
    .board = la grille finale

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why } ({ $detail })
    .deleted = cette partie a été supprimée
    .damaged = Le fichier { $file } était endommagé ({ $detail }) : un nouveau le remplace. L’ancien est gardé sous le nom { $keptAs }.
    .badSetting = L’option « { $field } » a repris sa valeur par défaut ({ $detail }).
    .notSaving = Rien n’est enregistré dans { $file } ({ $why }). Vous pouvez quand même jouer.
    .cannotOpen = Impossible d’ouvrir { $file } : { $why }.
    .cannotWrite = Impossible d’écrire { $file } : { $why }.
    .botForfeits = « { $bot } » perd par forfait : { $why }.
    .cannotOpenLink = Impossible de l’ouvrir : { $why }.
    .cannotMakeLink = Impossible de créer un lien : { $why }.
    .skippedGames = Parties illisibles pour cette version, ignorées mais conservées : { $games }. Par exemple la partie { $id }, dont le champ « { $column } » n’est pas reconnu.
    .rescued = Parties récupérées : { $games }. Replays : { $replays }. Parties en cours : { $saves }.
    .rebuilt = Parties reconstituées d’après leur replay, sans nom et avec la date d’une partie voisine : { $games }.
    .fault = Ferromino a rencontré une erreur interne et est revenu au menu. Les détails sont dans { $log }.
    .faultInGame = Ferromino a rencontré une erreur interne et est revenu au menu. Votre partie vous attend sous Continuer. Les détails sont dans { $log }.

troubles-replay =
    .other_file = ce n’est pas un replay Ferromino
    .cut_short = il est tronqué
    .damaged = il est endommagé
    .newer = il vient d’une version plus récente de Ferromino
    .too_large = il dépasse 64 Mo
    .too_long = il dure plus de 24 heures

troubles-link =
    .notALink = ce n’est pas un lien fumen, qui contiendrait v115@
    .otherVersion = c’est un lien fumen en version { $version }, et seules les versions 115 et 110 sont lues
    .damaged = le lien est endommagé ({ $detail })
    .tooLarge = le lien dépasse 1 Mo
    .tooManyPages = le lien compte plus de 10 000 pages
    .doesNotFit = une grille fumen fait 10 cases sur 23, et celle-ci n’y tient pas

troubles-bot =
    .cannot_start = il n’a pas pu être lancé
    .needs_shell = c’est un fichier batch, que seul un shell peut exécuter
    .ended = il s’est arrêté ou a fermé sa sortie
    .hung = il n’a pas répondu pendant 5 secondes
    .flooded = il a envoyé plus de 1 000 messages sans répondre
    .rubbish = il a envoyé des données incompréhensibles
    .out_of_turn = il a envoyé un message hors de son tour
    .refused = il a signalé une erreur
    .impossible = il a proposé un coup impossible
