### German. Model-made from en.ftl, whose comments explain the messages.
### The player is "du". piece: Stein (by its letter: das T), board: Feld, cell: Zelle,
### line and row: Reihe, stack: Stapel, well: Schacht, hole: Loch, gap: Lücke, outline: Umriss,
### attack: Angriff, dig: graben, move: Zug, slip: Vertipper, hint: Tipp, drill: Übung,
### review: Analyse, rating: Wertung, ladder: Rangliste (the mode: Leiter), skill: Stärke.
### Loanwords: der Clear, Quad, All-Clear, T-Spin, Slot, Opener, Bag, Top-out, Misdrop, Garbage;
### die Combo, Finesse, Queue; das Back-to-Back, Replay; Hold, Surge, Ghost, Softdrop, Harddrop.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first } { $second }
piece = { $shape }-Stein
board = Das Feld, { $width } × { $height }
savedAs = Gespeichert als { $file }
goneForGood = „{ $name }“ wird endgültig gelöscht.
dismiss = Ausblenden
back = Zurück
cancel = Abbrechen
close = Schließen
name = Name
noName = Spieler
needsName = Gib zuerst einen Namen ein.
addName = Namen eintragen

switch =
    .off = Aus
    .on = An

pages =
    .scores = Highscores
    .history = Spiele
    .insights = Statistik
    .train = Training
    .openers = Opener
    .settings = Optionen
    .help = Hilfe
    .custom = Eigenes Spiel
    .versus = Versus

hints =
    .done = fertig
    .again = nochmal
    .watchAgain = neu ansehen
    .review = Analyse
    .menu = Menü

lessons =
    .move = bewegen
    .turn = drehen
    .soft = runter
    .hard = Drop
    .hold = Hold
    .pause = Pause

## The menu and its modes

menu =
    .play = Spielen
    .modes = Alle Modi
    .quit = Beenden
    .best = Rekord { $result }
    .simple = Einfach
    .continue = Fortsetzen
    .oneOf = { $place } von { $all }
    .previous = { $label }: vorige Option
    .next = { $label }: nächste Option

menu-about =
    .continue = Ein offenes Spiel, pausiert, wo du aufgehört hast.
    .list = Sprint, Graben, Klassik, Üben und mehr.
    .history = Deine Replays, ihre Analysen und was sie über deine Schwächen sagen.
    .settings = Tempo, Feldgröße, Tasten, Optik und Ton.

modes-marathon =
    .name = Marathon
    .about = Sammle Punkte, während die Steine immer schneller fallen.
modes-sprint =
    .name = Sprint
    .about = Räume die Reihen ab, so schnell du kannst.
modes-ultra =
    .name = Ultra
    .about = Hol in zwei Minuten möglichst viele Punkte.
modes-dig =
    .name = Graben
    .about = Grab dich auf Zeit durch den Garbage.
modes-daily =
    .name = Daily
    .about = Jeden Tag ein 40-Reihen-Sprint, mit denselben Steinen für alle.
modes-zen =
    .name = Zen
    .about = Kein Ende, keine Highscores. Ein Top-out leert nur das Feld.
modes-classic =
    .name = Klassik
    .about = Das NES-Spiel, framegenau: ohne Hold, Harddrop und Ghost.
modes-wide =
    .name = Breit
    .about = Breites Feld, gleichmäßig flottes Tempo, ein Punkt pro Reihe.
modes-tower =
    .name = Turm
    .about = Hohes Feld, gleichmäßig ruhiges Tempo, ein Punkt pro Reihe.
modes-ladder =
    .name = Leiter
    .about = Die Steine kommen schon gedreht und werden alle 50 Punkte schneller.
modes-custom =
    .name = Eigenes
    .about = Deine Regeln, dein Feld, dein Ziel. Speichere, was dir gefällt.
modes-versus =
    .name = Versus
    .about = Schick dem Roboter oder einem Freund Garbage bis zum Top-out.
modes-practice =
    .name = Üben
    .about = Züge zurücknehmen, Tipps, Editor und Übungen. Alles bleibt, wie es war.

category =
    .pal = PAL
    .level = Level { $level }
    .firstTo = bis { $rounds } { $rounds ->
        [one] Sieg
       *[other] Siege
    }
    .endless = endlos
    .minutes = { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
    .rows = { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    }
    .lines = { $lines } { $lines ->
        [one] Reihe
       *[other] Reihen
    }
    .fromLevel = ab Level { $level }
    .fixedLevel = immer Level { $level }

## Play

stats =
    .score = Punkte
    .level = Level
    .lines = Reihen
    .time = Zeit
    .pieces = Steine
    .pace = Steine/Sekunde
    .timeLeft = Restzeit
    .dug = Gegraben
    .split = Zum Rekord
    .drought = Ohne I-Stein
    .longestDrought = Längste Drought
    .quadRate = Quad-Anteil
    .keysAPiece = Tasten/Stein
    .attackAMinute = Angriff/Minute
    .attack = Angriff
    .surge = Surge
    .attackRate = APM
    .shortPace = Steine/s
    .timeToWin = Zeit bis Sieg

play =
    .title = Das Spiel
    .hold = Hold
    .next = Next
    .backToBack = { $run ->
        [1] Back-to-Back
       *[other] Back-to-Back × { $run }
    }
    .combo = Combo { $combo }
    .surge = Surge { $rows }
    .allClear = All-Clear
    .levelUp = Level { $level }
    .boardEmptied = Ein neues Feld
    .waiting = Garbage im Anmarsch: { $rows }
    .counts = Steine
    .keepHolding = Für Neustart weiter halten

clears-name =
    .plain = { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Quad
    }
    .tSpin = { $lines ->
        [0] T-Spin
        [1] T-Spin Single
        [2] T-Spin Double
       *[3] T-Spin Triple
    }
    .mini = { $lines ->
        [0] Mini-{ $shape }-Spin
        [1] Mini-{ $shape }-Spin Single
        [2] Mini-{ $shape }-Spin Double
        [3] Mini-{ $shape }-Spin Triple
       *[4] Mini-{ $shape }-Spin Quad
    }

clears-object =
    .plain = { $lines ->
        [1] einen Single
        [2] einen Double
        [3] einen Triple
       *[4] einen Quad
    }
    .tSpin = { $lines ->
        [0] einen T-Spin
        [1] einen T-Spin Single
        [2] einen T-Spin Double
       *[3] einen T-Spin Triple
    }
    .mini = { $lines ->
        [0] einen Mini-{ $shape }-Spin
        [1] einen Mini-{ $shape }-Spin Single
        [2] einen Mini-{ $shape }-Spin Double
        [3] einen Mini-{ $shape }-Spin Triple
       *[4] einen Mini-{ $shape }-Spin Quad
    }
    .anyMini = { $lines ->
        [0] einen Mini-Spin
        [1] einen Mini-Spin Single
        [2] einen Mini-Spin Double
        [3] einen Mini-Spin Triple
       *[4] einen Mini-Spin Quad
    }
    .allClear = einen All-Clear

robot =
    .watch = Roboter zusehen
    .watchAbout = Der Roboter spielt jeden Modus in jedem Tempo. Du kannst jederzeit übernehmen.
    .isPlaying = Der Roboter spielt
    .isResting = Der Roboter pausiert
    .speed = Robotertempo
    .speedAbout = Gilt, wenn er für dich spielt. Je schneller er ist, desto weniger denkt er nach.
    .pace = { $speed } { $speed ->
        [one] Stein
       *[other] Steine
    } pro Sekunde
    .flatOut = Vollgas
    .holdFirst = Erst Hold
    .unranked = Der Roboter hat geholfen, daher wird das Spiel nicht gewertet.
robot-hints =
    .speed = Tempo
    .takeOver = übernehmen

pause =
    .title = Pause
    .resume = Weiter
    .leave = Speichern & Menü
pause-restart =
    .action = Neustart
    .question = Neu starten?
    .detail = Dieses Spiel wird verworfen.
pause-end =
    .action = Beenden
    .question = Spiel beenden?
    .detail = Es wird mit dem jetzigen Stand gespeichert.

## The result

result-titles =
    .goal = Geschafft
    .block_out = Game over
    .lock_out = Game over
    .top_out = Game over
    .retired = Spiel beendet
    .won = Sieg
    .lost = Niederlage
    .forfeited = Bot disqualifiziert

result-causes =
    .goal = Du hast das Ziel erreicht.
    .block_out = Der nächste Stein hatte keinen Platz mehr. Die Stelle ist markiert.
    .lock_out = Der markierte Stein ist ganz über dem Feld eingerastet.
    .top_out = Garbage hat die markierten Zellen oben hinausgeschoben.
    .retired = Du hast das Spiel beendet.
    .won = Der Stapel deines Gegners ist oben angestoßen.
    .lost = Dein Stapel ist oben angestoßen.
    .forfeited = Er hat gegen das Protokoll verstoßen und wurde beendet.

result =
    .timeIsUp = Die Zeit ist um.
    .robotFinished = Der Roboter hat das Ziel erreicht.
    .firstWin = Dein erster Sieg in dieser Tabelle.
    .helped = Ungewertet gespeichert: Der Roboter hat gespielt oder Tipps gegeben.
    .outsideBot = Ungewertet gespeichert: Externe Bots haben keine Tabelle.
    .otherRules = Ungewertet gespeichert: Die Tabellen gelten für die Angriffsregeln „Modern“.
    .notWon = Ungewertet gespeichert: Nur Siege zählen.
    .unrankedMode = Ungewertet gespeichert: „{ $mode }“ hat keine Tabelle.
    .unfinished = Ungewertet gespeichert: Das Ziel wurde nicht erreicht.
    .newBest = Neuer Rekord
    .first = Das erste Spiel in dieser Tabelle.
    .faster = { $seconds } s schneller als der alte Rekord.
    .more = { $points } mehr als der alte Rekord.
    .place = Platz { $place }. Der Rekord liegt bei { $best }.
    .miniSpin = Mini-T-Spin
    .otherSpins = Spins anderer Steine
    .bestCombo = Beste Combo
    .watch = Replay
    .unsaved = Dieses Spiel konnte nicht gespeichert werden.
    .deleted = Dieses Spiel wurde gelöscht.
    .again = Nochmal
    .watchAgain = Neu ansehen
    .playIt = Selbst spielen
    .menu = Menü

## Help

help =
    .keys = Tasten
    .byPosition = Es zählt die Lage der Taste. Angezeigt wird sie so, wie sie auf deiner Tastatur steht.
    .playing = So wird gespielt
    .aim = Fülle eine Reihe von Wand zu Wand, um sie abzuräumen. Stößt der Stapel oben an, ist das Spiel aus.
    .levels = Punkte werden mit dem Level multipliziert. In Klassik und Einfach wird anders gezählt.

help-terms-tSpin =
    .term = T-Spin
    .meaning = Ein T wird in einen Slot mit drei belegten Ecken gedreht.
    .pays = Zwei Reihen bringen 1.200.
help-terms-backToBack =
    .term = Back-to-Back
    .meaning = Quads und Spins ohne anderen Clear dazwischen.
    .pays = Sie bringen die Hälfte mehr.
help-terms-quad =
    .term = Quad
    .meaning = Vier Reihen auf einmal.
    .pays = Das bringt 800 Punkte, eine Reihe nur 100.
help-terms-combo =
    .term = Combo
    .meaning = Steine in Folge, die alle eine Reihe abräumen.
    .pays = Jeder bringt 50 Punkte mehr.
help-terms-allClear =
    .term = All-Clear
    .meaning = Ein Clear, nach dem das Feld leer ist.
    .pays = Er bringt bis zu 3.200 extra.
help-terms-finesse =
    .term = Finesse
    .meaning = Einen Stein mit möglichst wenigen Tasten setzen.
help-terms-hold =
    .term = Hold
    .meaning = Legt den Stein für später beiseite, einmal pro Stein.
help-terms-repeat =
    .term = DAS und ARR
    .meaning = Die Zeit, bis sich eine gehaltene Richtung wiederholt, und die zwischen den Wiederholungen.

## Keys and pads

keyNames =
    .escape = Esc
    .space = Leer
    .enter = Enter
    .tab = Tab
    .shift = Shift
    .pageup = Bild↑
    .pagedown = Bild↓
    .control = Strg
    .alt = Alt
    .capslock = Caps Lock
    .backspace = Rücktaste
    .delete = Entf
    .insert = Einfg
    .home = Pos1
    .end = Ende
    .contextmenu = Menü
    .south = A / Kreuz
    .east = B / Kreis
    .west = X / Quadrat
    .north = Y / Dreieck
    .select = Select
    .start = Start
    .leftbumper = L-Bumper
    .rightbumper = R-Bumper
    .lefttrigger = L-Trigger
    .righttrigger = R-Trigger
    .leftstickpress = L-Stick-Klick
    .rightstickpress = R-Stick-Klick

keyGroups =
    .numpad = Num { $key }
    .dpad = D-Pad { $key }
    .leftstick = L-Stick { $key }
    .rightstick = R-Stick { $key }

actions =
    .left = Nach links
    .right = Nach rechts
    .soft = Softdrop
    .hard = Harddrop
    .cw = Rechts drehen
    .ccw = Links drehen
    .flip = 180° drehen
    .hold = Hold
    .hint = Tipp
    .autoplay = Roboter spielen lassen
    .undo = Rückgängig
    .redo = Wiederholen
    .all_clear = All-Clear suchen
    .pause = Pause
    .restart = Neustart
    .mute = Ton aus

shortActions =
    .left = Links
    .right = Rechts
    .soft = Runter
    .hard = Drop
    .cw = Dreh R
    .ccw = Dreh L
    .flip = 180°
    .hold = Hold
    .hint = Tipp
    .autoplay = Roboter
    .pause = Pause
    .restart = Neu

## Settings

settings-tabs =
    .game = Spiel
    .handling = Handling
    .extras = Extras
    .keys = Tasten
    .pad = Pad
    .aids = Hilfen
    .classic = Klassik
    .look = Optik
    .sound = Ton

settings =
    .sections = Bereiche
    .speed = Tempo
    .level = Startlevel
    .rises = Tempo steigt
    .landAtOnce = Steine landen sofort.
    .fall = Anfangs eine Reihe alle { $ms } ms.
    .board = Feld
    .size = Größe
    .width = Breite
    .height = Höhe
    .ownTable = Jede Größe und jedes Tempo hat eigene Highscores. Daily, Klassik und Einfach behalten ihre Werte.
    .rules = Regeln
    .kicks = Wallkicks
    .kicksAbout = SRS ist der Standard. Bei SRS+ kickt das I zu beiden Seiten gleich.
    .nextGame = Diese Änderung gilt ab dem nächsten Spiel.
    .restartNow = Neu starten
    .sideways = Seitwärts
    .das = Wartezeit (DAS)
    .dasAbout = So lange hältst du eine Richtung, bis sie sich wiederholt.
    .arr = Intervall (ARR)
    .arrAbout = Die Zeit zwischen Wiederholungen. Bei 0 geht es direkt zur Wand.
    .dasCut = DAS-Cut
    .dasCutAbout = Verzögert die Wiederholung nach Drehung oder neuem Stein.
    .timesIn = Anzeigen in
    .dropping = Fallen
    .softDrop = Softdrop
    .softDropFactor = Tempofaktor
    .guard = Harddrop-Schutz
    .guardAbout = Ignoriert einen Harddrop, kurz nachdem ein Stein von selbst eingerastet ist.
    .initialTurn = Vorab-Drehung (IRS)
    .initialTurnAbout = Hältst du eine Drehtaste, erscheint der neue Stein gleich gedreht.
    .initialHold = Vorab-Hold (IHS)
    .initialHoldAbout = Hältst du die Hold-Taste, geht der neue Stein gleich in den Hold.
    .freshDas = DAS-Reset
    .freshDasAbout = Löst eine Richtung die andere ab, beginnt die Wartezeit von vorn.
    .resume = Countdown
    .resumeAbout = Zeit, um nach der Pause die Tasten zu finden. Bei 0 geht es sofort weiter.
    .softDropDelay = Softdrop-Wartezeit
    .softDropDelayAbout = Wartet nach der ersten Reihe, damit Antippen nur um eine bewegt.
    .buttons = Bildschirmtasten
    .buttonsAbout = Jede Spieltaste als Button, für Maus und Touch.
    .typed = { $label }, als Zahl
    .allowed = Gib eine Zahl von { $least } bis { $most } ein.
    .allowedWhole = Gib eine ganze Zahl von { $least } bis { $most } ein.
    .preview = Live-Vorschau
    .tryOut = Im Feld ausprobieren
    .trying = Los! Zurück mit Esc
    .aids = Hilfen
    .ghost = Ghost-Stein
    .ghostAbout = Der Umriss, der zeigt, wo der Stein landet. 0 blendet ihn aus.
    .previews = Nächste Steine
    .player = Spieler
    .nameAbout = Erscheint in den Highscores.

settings-keys =
    .press = Drücken…
    .noKey = Keine
    .keySlot = { $action }, Taste { $slot }: { $key }
    .keysAbout = Wähle einen Platz und drücke die neue Taste. Die Rücktaste leert ihn, Esc bricht ab.
    .padAbout = Wähle einen Platz, dann drücke eine Taste oder bewege einen Stick. Dieselbe Eingabe leert ihn wieder.
    .padGuard = Oben ignorieren, wenn Links/Rechts gedrückt ist
    .clash = { $key } ist mit { $actions } belegt. Nur das Erste davon gilt.
    .resetKeys = Zurücksetzen

settings-risesOptions =
    .rising = Alle 10 Reihen
    .never = Nie
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = Millisekunden
    .frames = Frames, 60 pro Sek.
settings-softDropOptions =
    .faster = Schneller
    .instant = Sofort

settings-units =
    .ms = ms
    .frames = F
    .seconds = s
    .times = ×
    .percent = %

look =
    .language = Sprache
    .systemLanguage = Wie im System
    .theme = Design
    .scale = Textgröße
    .fullScreen = Vollbild
    .fullScreenAbout = Mit F11 schaltest du überall um.
    .skin = Blöcke
    .palette = Farben
    .paletteAbout = Die letzten beiden sind für alle, die diese Farben nicht unterscheiden können.
    .patterns = Muster
    .patternsAbout = Ein eigenes Zeichen für jede Form, damit es auch ohne Farben geht.
look-themes =
    .dark = Dunkel
    .light = Hell
    .contrast = Hoher Kontrast
look-skins =
    .soft = Weich
    .flat = Flach
    .ingot = Barren
    .bead = Perle
look-palettes =
    .standard = Standard
    .red_green = Rot-Grün
    .blue_yellow = Blau-Gelb

motion =
    .reduced = Weniger Bewegung
    .reducedAbout = Schaltet alles außer der Warnfarbe ab.
    .system = Wie im System
motion-effects =
    .trail = Harddrop-Spur
    .flash = Einrast-Blitz
    .sweep = Clear-Animation
    .nudge = Feldwackeln
    .danger = Warnfarbe
    .celebration = Funken bei großen Clears und Siegen

sound =
    .muted = Der Ton ist aus
    .muteAbout = schaltet überall alles stumm
sound-volumes =
    .effects = Soundeffekte
    .music = Musik

## The custom game

custom-tabs =
    .rules = Regeln
    .speed = Tempo
    .board = Feld
    .presets = Vorlagen

custom =
    .play = Spielen
    .ruleSet = Grundregeln
    .ruleSetAbout = Legt Punkte und Einrasten fest und setzt den Rest passend zurück.
    .queue = Steinfolge
    .hold = Hold
    .goal = Ziel
    .fall = Falltempo
    .fallTime = Zeit je Reihe
    .lock = Lock-Delay
    .classicBoard = Klassik ist immer 10 × 20.
    .garbage = Garbage
    .garbageRows = Reihen zu Beginn
    .garbageRowsAbout = Die obersten vier Reihen bleiben immer frei.
    .garbageRises = Ständig Nachschub
    .garbageEvery = Eine Reihe alle

custom-ruleSets =
    .modern = Modern
    .classic = Klassik
    .wide = Breit
    .tower = Turm
    .ladder = Leiter
custom-queueOptions =
    .bag = 7er-Bags
    .random = Zufall
    .classic = Klassik
custom-kicksOptions =
    .none = Keine
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = Keins
    .lines = Reihen
    .time = Zeit
custom-fallOptions =
    .rules = Laut Regeln
    .fixed = Fest

custom-presets =
    .name = Name der Vorlage
    .save = Speichern
    .about = Speichert diese Regeln. Eine gleichnamige Vorlage wird ersetzt.
    .none = Noch keine Vorlagen.
    .confirm = Diese Vorlage löschen?

## Classic

classic =
    .burn = Burn
    .pace = Pace
    .atLevel = Bei Level { $level }
    .tapRate = Taps/s
    .afterFrames = { $frames } F
    .das = DAS
    .charge = DAS-Ladung: { $charge } von { $full }
    .headStart = Ungewertet gespeichert: Das Spiel begann kurz vor einer Transition.
    .notRanked = Mit Vorsprung keine Wertung.

classic-settings =
    .game = Das Spiel
    .region = Konsole
    .regionAbout = PAL hat 50 Frames pro Sekunde, schnelleres DAS und eigene Highscores.
    .level39 = Doppeltes Tempo ab Level 39
    .start = Start kurz vor
    .startAbout = Zehn Reihen vor diesem Level, zum Üben. So ein Spiel wird nicht gewertet.
    .hands = Deine Hände
    .handsAbout = Tipps, Analyse und Roboter halten sich an das, was sie schaffen.
    .style = Deine Technik
    .unmeasured = Halten, bis du in einem Spiel schneller tappst.
    .measured = { $hz } Taps pro Sekunde, wie in deinem letzten langen Spiel.
    .tapRate = Taps pro Sekunde
    .reaction = Reaktion
    .reactionAbout = Bis du auf eine neue Vorschau reagieren kannst.
    .shown = Anzeige
    .target = Ziel bei 230 Reihen
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = Aus
    .first = 1. Anstieg
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = Automatisch
    .das = Halten (DAS)
    .tap = Tapping
classic-settings-extras =
    .burn = Burn: Reihen seit letztem Quad
    .drought = Drought: Steine seit letztem I
    .transition = Punkte bei jeder Transition
    .pace = Pace: Vorsprung aufs Ziel
    .tap_rate = Tap-Rate und Frames bis zum ersten Tap
    .das_meter = DAS-Anzeige
    .colours = Farben wechseln mit dem Level

## Versus

attackRules =
    .label = Angriffsregeln
    .inUse = Regeln: { $rules }
    .notForWins = Siege zählen nur mit „Modern“ gegen den Roboter. Externe Bots spielen „Modern“.
attackRules-names =
    .modern = Modern
    .tetrio = TETR.IO
    .tetrio-chain = TETR.IO alt
attackRules-about =
    .modern = Spins nur mit dem T. Combos und Back-to-Backs geben Extrareihen.
    .tetrio = Spins mit jedem Stein, Combos multiplizieren, Back-to-Backs laden einen Surge, den ein normaler Clear abschickt.
    .tetrio-chain = Spins nur mit dem T, Combos multiplizieren, lange Back-to-Backs geben mehr Reihen.

versus =
    .you = Du
    .outsideBot = Externer Bot
    .otherRobot = Rangliste oder eigener Roboter
    .levelRobot = Roboter, Level { $level }
    .robot = Roboter, Stärke { $skill }, { $speed } Steine/s
    .robotWithStyle = Roboter, Stärke { $skill }, { $style }, { $speed } Steine/s
    .roundWon = Runde gewonnen
    .roundDrawn = Unentschieden
    .parts = Gegnerarten
    .level = Level des Roboters
    .levelName = Level { $level }
    .record = { $wins ->
        [0] kein Sieg
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
    .shortAttack = { $attack } APM
    .rates = { $speed } Steine/s, { $attack } Angriff pro Minute (APM)
    .speed = Steine/Sekunde
    .skill = Stärke
    .style = Stil
    .rounds = Gewinnrunden
    .rules = Ab einem Double schickst du Garbage: Das ist dein Angriff. Garbage wartet im roten Balken neben dem Feld, wo eigene Angriffe ihn abwehren, und steigt auf, wenn ein Stein nichts abräumt.
    .customAbout = Spiele gegen einen eigenen Roboter werden ungewertet gespeichert.
    .unranked = Ungewertet gespeichert: Nur die zehn Level haben Tabellen.
    .play = Roboter fordern
    .playBot = Externen Bot fordern…
    .pickBot = Bot-Programm wählen
    .botAbout = Ein externer Bot ist ein Programm, das das Tetris Bot Protocol spricht. Er spielt auf 10 × 20 im Tempo des gewählten Levels. Starte nur Programme, denen du vertraust.

versus-tabs =
    .levels = Level
    .ladder = Rangliste
    .custom = Eigener

versus-skills =
    .one = Ein Anfänger, der oft Löcher lässt.
    .two = Schludrig, räumt aber Reihen ab.
    .three = Stapelt ordentlicher und spielt auf Quads.
    .four = Schielt auf den nächsten Stein, macht ab und zu Misdrops.
    .five = Stapelt sauber, sieht aber selten einen T-Spin.
    .six = Plant etwa jedes zweite Mal zwei Steine voraus.
    .seven = Findet T-Spins und Combos und gräbt sich wieder frei.
    .eight = Ein Profi, der sich kaum vertippt.
    .nine = Sieht die ganze Vorschau und vertippt sich nie.
    .ten = Volle Stärke.

versus-tactics-balanced =
    .name = Allround
    .about = Nimmt jeden Angriff mit, den er sieht.
versus-tactics-openers =
    .name = Opener
    .about = Beginnt jede Runde mit einem bekannten Opener, für einen frühen T-Spin.
versus-tactics-fours =
    .name = Quads
    .about = Stapelt sauber neben einem Schacht, für vier Reihen auf einmal.
versus-tactics-t_spins =
    .name = T-Spins
    .about = Hebt jedes T auf, bis er einen Slot dafür gebaut hat.
versus-tactics-combos =
    .name = Combos
    .about = Stapelt hoch neben einem breiten Schacht und räumt dann Reihe um Reihe ab.

versus-ladder =
    .rating = Deine Wertung
    .best = Rekord
    .wins = Siege
    .losses = Niederl.
    .unsure = Das „?“ verschwindet, sobald ein paar Matches zeigen, wo du stehst.
    .noClimb = Nach dem ersten Match siehst du hier deinen Verlauf.
    .next = Auf Augenhöhe
    .ofSkill = Stärke { $skill }
    .terms = Bis { $rounds } Siege auf 10 × 20, mit Angriffsregeln „Modern“ und ohne Tipps. Ab dem ersten Stein zählt Verlassen als Niederlage.
    .play = Gewertet spielen
    .again = Nächstes Match
    .you = Du, Wertung { $rating }
    .leaving = Das zählt in der Rangliste als Niederlage.
    .result = Deine Ranglistenwertung: { $rating }

versus-sparring =
    .title = Sparring
    .about = Der Roboter kann Tempo und Angriff jedes Spielers aus deinen importierten Matches übernehmen.
    .none = Importiere unter „Spiele“ ein Match, dann springt der Roboter für deinen Gegner ein.
    .rounds = { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
    .standIn = Ersatzgegner: Stärke { $skill }, { $attack } APM
    .play = Los
    .playLike = Sparring gegen einen Roboter wie { $player }

twoPlayers =
    .title = Zu zweit
    .onKeyboard = Tastatur
    .onPad = Pad
    .joinAbout = Ein Pad macht mit, sobald du eine seiner Tasten drückst.
    .swapPads = Pads tauschen
    .attack = Angriff
    .garbage = Garbage zu Beginn
    .handicapAbout = Für ein faires Match gib der stärkeren Seite weniger Angriff oder etwas Garbage.
    .sends = Sendet { $share } des Angriffs
    .startsWith = Beginnt mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } Garbage
    .controls = Steuerung…
    .controlsOf = Steuerung: { $name }
    .copyHandling = Aus den Optionen
    .leftKey = { $key } links
    .rightKey = { $key } rechts
    .clash = { $key } ist für beide belegt und wirkt nur links.
    .droppedKeys = Einfache Tastaturen verschlucken Tasten, wenn viele zugleich gedrückt sind. Ein Pad hilft.
    .play = Match starten
    .wins = { $name } gewinnt
    .tally = Siege: { $left } { $leftWins }, { $right } { $rightWins }
    .unranked = Ungewertet gespeichert: Matches zu zweit haben keine Tabelle.
    .reviewOf = Analyse: { $name }
twoPlayers-sides =
    .left = Links
    .right = Rechts

## High scores, games and replays

scores =
    .tables = Tabellen
    .place = Platz
    .date = Datum
    .empty = Noch keine Spiele. Spiel eins zu Ende, und es landet auf Platz eins.
    .remove = Löschen
    .modes = Modi
    .mode = Modus
    .watch = Replay ansehen
    .ofGame = { $action }: { $game }
    .game = { $result } von { $name }
    .confirm = Dieses Spiel löschen?
    .confirmDetail = { $game } wird samt Replay endgültig gelöscht.

history =
    .all = Alle
    .allGames = Alle Spiele
    .anySetup = Größe und Tempo egal
    .empty = Noch keine Spiele.
    .chart = Grafik
    .chartOf = { $measure } über { $games } Spiele, älteste zuerst
    .tooFew = Die Grafik gibt es ab dem zweiten Spiel.
    .trend = 10er-Schnitt
    .newer = Neuere
    .older = Ältere
    .export = CSV-Export…
    .fileKind = CSV-Tabelle
    .fileName = ferromino-verlauf

replay =
    .title = Replay
    .play = Abspielen
    .pause = Pause
    .stepBack = Voriger Stein
    .stepOn = Nächster Stein
    .position = Position
    .piece = Stein { $placed } von { $total }
    .speed = Tempo
    .times = { $factor }×
    .keys = Eingaben
    .export = Export…
    .fileKind = Ferromino-Replay
    .mismatch = Die Eingaben führen nicht zu dem Ergebnis, das in der Datei steht.

replay-hints =
    .play = Start
    .step = Stein
    .key = Taste
    .speed = Tempo
    .jump = 10 s
    .export = Export
    .playFromHere = ab hier spielen

## The review

review =
    .title = Analyse
    .accuracy = % Genauigkeit
    .robotsGame = Hier hat der Roboter gespielt, die Noten gelten also ihm.
    .chart = Platz über dem Stapel
    .progress = Bewertete Züge
    .stop = Stopp
    .stopped = Gestoppt bei { $judged } von { $moves }
    .costliest = Am teuersten
    .toFix = Zu üben
    .cameUp = Das kam { $times ->
        [2] zweimal
       *[other] { $times }-mal
    } vor.
    .noWeakMoves = Keine schwachen Züge.
    .hardFinds = { $finds } { $finds ->
        [one] Glanzzug
       *[other] Glanzzüge
    }
    .opener = Opener: { $name }
    .openers = { $openers } Opener
    .lostRounds = { $rounds } Runden verloren
    .inRound = Runde { $round }. { $said }
    .piece = Stein { $number }
    .move = Stein { $number } · { $grade }
    .bookMove = Stein { $number } · Buchzug
    .hardFind = Stein { $number } · Glanzzug
    .uncountedMove = Stein { $number } · zählt nicht
    .book = Der Zug gehört zum Opener { $name }.
    .someBook = Der Zug passt zu einem bekannten Opener.
    .cameOff = Der Opener hat geklappt.
    .fellThrough = Der T-Spin oder All-Clear, zu dem er führt, blieb aus.
    .byRobot = Diesen Stein hat der Roboter gesetzt.
    .afterGivingUp = Dieser Stein fiel von allein, das Spiel war schon aufgegeben.
    .notJudged = Noch nicht bewertet.
    .times = { $key } × { $times }
    .queue = Queue
    .line = Roboter: Stein { $step } von { $steps }
    .playFromHere = Ab hier spielen
    .nextMistake = Nächster Fehler
    .followRobot = Roboterzüge
    .retry = Meine Fehler üben

review-grades =
    .best = bester Zug
    .good = gut
    .inaccuracy = ungenau
    .mistake = Fehler
    .blunder = Patzer

review-counted =
    .best = { $moves ->
        [one] bester Zug
       *[other] beste Züge
    }
    .good = { $moves ->
        [one] guter Zug
       *[other] gute Züge
    }
    .inaccuracy = { $moves ->
        [one] ungenauer
       *[other] ungenaue
    }
    .mistake = Fehler
    .blunder = Patzer

review-notCounted =
    .byRobot = Nicht gezählt: { $byRobot } { $byRobot ->
        [one] Zug
       *[other] Züge
    } des Roboters.
    .givenUp = Nicht gezählt: { $givenUp } { $givenUp ->
        [one] Zug
       *[other] Züge
    } nach dem Aufgeben.
    .both = Nicht gezählt: { $byRobot } { $byRobot ->
        [one] Zug
       *[other] Züge
    } des Roboters und { $givenUp } { $givenUp ->
        [one] Zug
       *[other] Züge
    } nach dem Aufgeben.

review-topics-holes =
    .name = Löcher
    .advice = Dreh jeden Stein, bis er flach aufliegt, ohne leere Zelle darunter.
review-topics-well =
    .name = Schacht verbaut
    .advice = Halte eine tiefe Spalte offen, bis ein I kommt, oder fülle sie von unten.
review-topics-digging =
    .name = Löcher verbaut
    .advice = Bau nicht auf eine Spalte mit Loch, und räume die Reihen darüber ab.
review-topics-height =
    .name = Zu hoch
    .advice = Fülle zuerst die tiefen Stellen und halte die Mitte niedrig.
review-topics-surface =
    .name = Stapel uneben
    .advice = Halte den Stapel oben fast flach, damit jeder Stein einen Platz hat.
review-topics-gaps =
    .name = Tiefe Lücken
    .advice = Lass höchstens eine tiefe Lücke, denn nur ein I passt hinein.
review-topics-clears =
    .name = Verpasste Clears
    .advice = Schau vor dem Drop, ob du eine Reihe füllen kannst.
review-topics-big_clears =
    .name = Kleine Clears
    .advice = Heb dir T und I für die Clears auf, die am meisten bringen.
review-topics-slips =
    .name = Vertipper
    .advice = Schau vor dem Drop kurz, wo der Stein landet.

review-lost =
    .misdrop = Verloren: Misdrop
    .stacking = Verloren: Fehler
    .greed = Verloren: Gier
    .slow_dig = Verloren: langsam gegraben
    .spike = Verloren: großer Spike
    .outpaced = Verloren: überrollt
    .given_up = Verloren: aufgegeben

review-turningPoint =
    .atOnce = Das war das Ende
    .later = { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    } später war es vorbei
    .misdrop = Mit diesem Misdrop kippte die Runde: { $ended }.
    .stacking = Mit diesem Zug kippte die Runde: { $ended }.
    .greed = Hier kippte die Runde, weil du trotz { $waiting } { $waiting ->
        [one] Reihe
       *[other] Reihen
    } Garbage im Anmarsch weitergebaut hast: { $ended }.
    .slowDig = Ab hier { $moves ->
        [one] räumte { $moves } Stein
       *[other] räumten { $moves } Steine
    } { $dug ->
        [0] keine Reihe
        [one] eine Reihe
       *[other] { $dug } Reihen
    } Garbage ab.
    .spike = Es lag an keinem einzelnen Zug: Ab hier { $risen ->
        [one] kam { $risen } Reihe
       *[other] kamen { $risen } Reihen
    } Garbage auf { $moves } { $moves ->
        [one] Stein
       *[other] Steine
    }.
    .outpaced = Es lag an keinem einzelnen Zug: Ab hier { $risen ->
        [one] kam { $risen } Reihe
       *[other] kamen { $risen } Reihen
    } Garbage, und { $dug } { $dug ->
        [one] Reihe verschwand
       *[other] Reihen verschwanden
    }.
    .neverDown = Es lag an keinem einzelnen Zug: Ab hier kam der Stapel nicht mehr herunter.
    .givenUp = Hier wurde aufgegeben, obwohl noch Platz war.

review-legend =
    .alone = Der gespielte Zug
    .better = Voll: gespielt · Umriss: besser
    .meant = Voll: gespielt · Umriss: gewollt

review-rings =
    .holes = Ringe: { $cells ->
        [1] das Loch
       *[other] die Löcher
    }
    .well = Ringe: der Schacht
    .gap = Ringe: die Lücke
    .slot = Ringe: der T-Slot
    .clear = Ringe: der Clear
    .other = Ringe: das Problem

review-approaches =
    .drop = Tasten:
    .tuck = Zum Umriss per Tuck:
    .spin = Zum Umriss per Spin:

review-time =
    .title = Wo die Zeit blieb
    .show = Zeit
    .hide = Züge
    .seconds = Sekunden
    .best = Dein Rekord
    .gap = Diff.
    .inAll = Gesamt, { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    }
    .inAllAgainst = Gesamt, { $pieces } zu { $against } Steine
    .unknown = unbekannt
    .slowest = Langsamste
    .ofPiece = Das dauerte { $took } s, davon { $hesitation } s Zögern.
review-time-parts =
    .hesitation = Zögern
    .extra_keys = Extratasten
    .holds = Holds
    .soft_drops = Softdrops
    .placing = Setzen

review-strictness =
    .setting = Analysen
    .current = Strenge: { $level }
review-strictness-levels-automatic =
    .name = Automatisch
    .about = Richtet sich danach, wie gut du zuletzt gespielt hast.
review-strictness-levels-beginner =
    .name = Anfänger
    .about = Drei Dinge zum Üben, und nichts über Spins oder Angriff.
review-strictness-levels-intermediate =
    .name = Geübt
    .about = Alles, wofür ein starker Spieler das Spiel anhalten würde.
review-strictness-levels-expert =
    .name = Profi
    .about = Auch kleinere Verluste.

## What the coach says of one move

moves-outlined =
    .plain = Das { $best } im Umriss
    .withHold = Das { $best } im Umriss (per Hold)

moves =
    .wellFound = Gut gesehen!
    .notObvious = Das ist klar besser als die naheliegenden Züge.
    .best = Der Roboter findet nichts Besseres.
    .fine = Das { $played } liegt hier gut.
    .choice = { $outlined } ist die Wahl des Roboters.
    .makes = Das ergibt { $clear }.
    .builds = Das bereitet { $clear } vor.
    .cameLater = Der kam { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    } später.
    .step = Das { $shape } kommt auf den Umriss.
    .stepWithHold = Per Hold kommt das { $shape } auf den Umriss.
    .stepClears = Das ergibt { $clear }.

moves-reasons-tops_out =
    .did = Das { $played } führt zum Top-out.
    .instead = { $outlined } hält dich im Spiel.
moves-reasons-blocks_well =
    .did = Das { $played } verbaut den Schacht in Spalte { $column }.
    .instead = { $outlined } hält den Schacht offen.
moves-reasons-holes =
    .did = Das { $played } hinterlässt { $holes ->
        [one] ein Loch
       *[other] { $holes } Löcher
    } { $columns ->
        [1] in Spalte { $column }
       *[other] ab Spalte { $column }
    }.
    .instead = { $outlined } hinterlässt { $fewer ->
        [0] keins
        [one] nur eins
       *[other] nur { $fewer }
    }.
moves-reasons-misses_clear =
    .did = Das { $played } lässt { $clear } liegen.
    .instead = { $outlined } holt ihn sofort.
moves-reasons-buries =
    .did = Das { $played } begräbt das Loch in Spalte { $column } noch tiefer.
    .instead = { $outlined } lässt diese Spalte frei.
moves-reasons-no_spin_slot =
    .did = Das { $played } lässt keinen Slot für { $clear }.
    .instead = { $outlined } hält einen bereit.
moves-reasons-ends_back_to_back =
    .did = Das { $played } beendet dein Back-to-Back mit einem normalen Clear.
    .instead = { $outlined } hält es am Leben.
moves-reasons-small_clear =
    .did = Das { $played } holt nur { $clear }, und der bringt wenig.
    .instead = { $outlined } spart die Reihen für einen größeren Clear.
moves-reasons-no_place_for =
    .did = Das { $played } lässt keinen sauberen Platz für das folgende { $shape }.
    .instead = { $outlined } lässt einen frei.
moves-reasons-deep_gap =
    .did = Das { $played } schafft in Spalte { $column } eine tiefe Lücke, die ein I braucht.
    .instead = { $outlined } vermeidet das.
moves-reasons-spends =
    .did = Das { $played } wird ohne { $shape ->
        [T] Clear per T-Spin
       *[I] Quad
    } verbraucht.
    .instead = { $outlined } hebt das { $shape } im Hold auf.
moves-reasons-misses_later =
    .did = Das { $played } verschenkt { $clear }.
    .instead = { $outlined } bringt ihn { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    } später.
moves-reasons-higher =
    .did = Das { $played } macht den Stapel { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } höher.
    .instead = { $outlined } hält ihn niedrig.
moves-reasons-rougher =
    .did = Das { $played } macht die Oberfläche zackiger.
    .instead = { $outlined } hält sie flacher.
moves-reasons-awkward =
    .did = Das { $played } passt schlechter zu den nächsten Steinen.
    .instead = { $outlined } holt mehr aus ihnen heraus.

moves-slips =
    .tap_too_many = Wohl vertippt: ein Tap zu viel. Der Stein sollte auf den Umriss.
    .tap_too_few = Wohl vertippt: ein Tap zu wenig. Der Stein sollte auf den Umriss.
    .held_too_long = Wohl vertippt: Taste zu spät losgelassen. Der Stein sollte auf den Umriss.
    .held_too_briefly = Wohl vertippt: Taste zu kurz gehalten. Der Stein sollte auf den Umriss.
    .column_off = Wohl vertippt: eine Spalte daneben. Der Stein sollte auf den Umriss.
    .turned_wrong_way = Wohl vertippt: falsch herum gedreht. Der Stein sollte auf den Umriss.
    .turn_off = Wohl vertippt: eine Drehung daneben. Der Stein sollte auf den Umriss.
    .early_drop = Wohl vertippt: Der Drop kam direkt nach dem vorigen Stein.
    .forgot_hold = Wohl vertippt: Hold vergessen. Dieselben Tasten bringen den anderen Stein auf den Umriss.
    .stray_hold = Wohl vertippt: ein Hold zu viel. Dieselben Tasten bringen den anderen Stein auf den Umriss.

finesse =
    .held = { $key } halten
    .justDrop = einfach droppen
    .cue = { $used } { $used ->
        [one] Taste
       *[other] Tasten
    }. Kürzer:
    .tooMany = Finesse: { $used } { $used ->
        [one] Taste
       *[other] Tasten
    }, es geht mit { $fewest }:
    .clean = Finesse: keine Extratasten bei { $judged } { $judged ->
        [one] Stein
       *[other] Steinen
    }
    .ofGame = Finesse: { $keys } { $keys ->
        [one] Extrataste
       *[other] Extratasten
    } bei { $faults } von { $judged } { $judged ->
        [one] Stein
       *[other] Steinen
    }
    .faults = Finesse-Fehler
    .cueSetting = Finesse-Hinweis
    .about = Finesse heißt, Steine mit möglichst wenigen Tasten zu setzen. Der Hinweis zeigt im Spiel den kürzeren Weg.

## Practice

practice =
    .solved = { $solved } von { $total } gelöst
    .findBetter = Das ist Stein { $piece } deines Spiels. Finde einen besseren Platz dafür.
    .findBetterWithHold = Das ist Stein { $piece } deines Spiels. Finde einen besseren Platz dafür, gern mit Hold.
    .comesBack = Diese Stellung kommt wieder.
    .comesBackForHint = Wegen des Tipps kommt diese Stellung wieder.
    .allSolved = Du hast alle gelöst.
    .next = Weiter
    .drill = Finesse-Übung
    .drillAbout = Bring den Stein mit möglichst wenigen Schritten und Drehungen auf den Umriss. Eine gehaltene Richtung zählt als eine Taste.
    .drillScore = { $right } von { $tries } richtig, { $streak } in Folge
    .elsewhere = Das war eine andere Stelle. So geht es:
    .endDrill = Übung beenden
    .toppedOut = Top-out. Nimm den Zug zurück oder starte neu.
    .dugOut = Freigegraben. Nimm den Zug zurück oder starte neu.
    .gravity = Gravity
    .edit = Feld und Queue ändern
    .tabHint = per Tastatur bedienen

practice-backTo =
    .review = Zurück zur Analyse
    .replay = Zurück zum Replay
    .train = Zurück zum Training
    .openers = Zurück zu den Openern
    .insights = Zurück zur Statistik

practice-finder =
    .searching = Suche…
    .found = Ein All-Clear mit { $pieces } { $pieces ->
        [one] Stein
       *[other] Steinen
    }: { $shapes }. Folge dem Umriss.
    .shortage = Zu wenige Steine bekannt: Ein All-Clear braucht hier { $needed }, du siehst { $known }. Gib im Editor eine längere Queue ein.
    .impossible = Die bekannten Steine können das Feld nicht innerhalb von acht Reihen leeren.
    .unsure = Nichts gefunden, aber es gibt zu viele Wege, um alle zu prüfen.

allClear =
    .chances = All-Clear-Chancen
    .newBag = Neuer Bag
    .inRows = für { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    }
    .everyQueue = Jede Queue ist lösbar.
    .queues = { $solved } von { $of } Queues { $solved ->
        [one] ist
       *[other] sind
    } lösbar.
    .bestMoves = Beste Züge
    .hopeless = Keine Queue kann das Feld innerhalb von { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } leeren.
    .drill = All-Clear-Übung
    .drillAbout = Leere das Feld mit den Steinen, die du siehst. Jeder Weg zählt.
    .toGo = Noch { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    }.
allClear-states =
    .counting = Zähle…
    .unsure = Es gibt zu viele Wege, um alle zu zählen.
allClear-steps =
    .missed = So geht kein All-Clear mehr, der Zug wurde zurückgenommen. Probier eine andere Stelle oder Hold.
    .clean = All-Clear!
    .helped = All-Clear, mit etwas Hilfe.

positions =
    .title = Meine Stellungen
    .toppedOut = Nach einem Top-out lässt sich das Feld nicht speichern. Nimm erst den Zug zurück.
    .newBoard = Neues Feld
positions-list =
    .name = Name der Stellung
    .save = Speichern
    .about = Speichert Feld, Hold und Queue. Eine gleichnamige Stellung wird ersetzt.
    .none = Noch keine Stellungen.
    .confirm = Diese Stellung löschen?

editor =
    .title = Feld bearbeiten
    .colour = Farbe
    .grey = Grau
    .about = Ziehen malt, mit der rechten Maustaste radierst du. Per Tastatur: Pfeile bewegen, Leertaste malt, Rücktaste radiert, ein Buchstabe wählt seine Farbe.
    .queueAbout = Buchstaben wie TISZ, ab dem aktuellen Stein. Danach folgen zufällige Steine.
    .play = Dieses Feld spielen
    .eraseAll = Feld leeren
    .cursor = Spalte { $column } · Reihe { $row }
    .cell = Spalte { $column }, Reihe { $row }: { $letter }
    .emptyCell = Spalte { $column }, Reihe { $row }: leer
editor-fields =
    .hold = Hold
    .queue = Queue
editor-problems =
    .fullRow = Reihe { $row } ist voll. Lösche dort eine Zelle, um dieses Feld zu spielen.
    .noRoom = Der erste Stein, das { $shape }, hat oben keinen Platz.
    .unknownPiece = In Hold und Queue gehen nur die Buchstaben I O T S Z J L.
    .longQueue = Die Queue ist zu lang. Sie fasst höchstens { $most } Steine.
    .twoInHold = In den Hold passt nur ein Stein.
editor-hints =
    .next = weiter
    .play = spielen
    .cancel = Abbruch

fumen =
    .open = Fumen-Link öffnen
    .about = Fumen ist das Format, in dem Spieler Felder teilen. Die Links enthalten „v115@“.
    .review = Link analysieren
    .pasteHere = Hier einfügen
    .openNow = Öffnen
    .copy = Als Fumen kopieren
    .what = Was
    .link = Der Link
    .copyNow = Kopieren
    .copied = Kopiert.
    .page = Seite { $page } von { $pages }
    .previous = Vorige Seite
    .next = Nächste Seite
fumen-whatOptions =
    .position = Diese Stellung
    .game = Das ganze Spiel

## Train

train =
    .about = Puzzles, Opener und deine eigenen Fehler, in zehn Minuten am Tag.
    .workoutKey = { $key } startet das Tagestraining.
    .offer = Neu hier? Erste Schritte
    .mixed = Gemischt
    .solved = gelöst
    .placed = Finesse: { $placed } von { $of }
    .due = { $cards } fällig
    .learnt = { $openers } gelernt
    .ofAll = { $some } von { $all }
    .lessonNumber = Lektion { $number }
    .rating = Puzzle-Wertung
    .overall = Gesamt
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] Noch keine Puzzles
       *[other] { $solved } von { $tried } gelöst
    }
    .streak = Serie
    .days = { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
    .week = Du hast an { $days } der letzten sieben Tage trainiert
    .trainThis = Trainieren
    .skip = Auslassen

train-themes =
    .t-spin = T-Spins
    .all-clear = All-Clears
    .dig = Graben
    .combo = Combos
    .attack = Angriff

train-entries-workout =
    .name = Tagestraining
    .about = Etwa zehn Minuten: deine fälligen Fehler, Puzzles zu deiner teuersten Schwäche, ein Opener und Finesse.
train-entries-puzzles =
    .name = Puzzles
    .about = Stellungen aus echten Spielen, passend zu deiner Wertung. Endlos.
train-entries-daily =
    .name = Puzzle des Tages
    .about = Für alle dasselbe. Es wird nicht gewertet.
train-entries-rush =
    .name = Rush
    .about = Löse in drei Minuten, so viel du kannst. Es wird immer schwerer.
train-entries-cards =
    .name = Deine Fehler
    .about = Finde den besseren Zug in Stellungen aus deinen Spielen. Jede kommt in wachsenden Abständen wieder.
    .none = Hier landen Fehler aus deinen Spielen, sobald der Coach sie gesehen hat. Spiele oder importiere ein Spiel.
    .noneDue = Nichts ist fällig. Weiter geht es { $days ->
        [1] morgen
       *[other] in { $days } Tagen
    }.
train-entries-openers =
    .name = Opener
    .about = Lerne, mit den ersten Steinen stark ins Spiel zu starten.
train-entries-all_clear =
    .name = All-Clear-Übung
    .about = Leere das Feld, mit Steinen, bei denen es immer aufgeht.
train-entries-finesse =
    .name = Finesse
    .about = Zwanzig Steine mit möglichst wenigen Tasten, meist an deine Problemstellen.
train-entries-first_steps =
    .name = Erste Schritte
    .about = Fünf kurze Lektionen für gutes Spiel.

train-reset =
    .open = Reset…
    .title = Neu anfangen
    .action = Zurücksetzen
    .question = „{ $part }“ zurücksetzen?
train-reset-parts-ratings =
    .name = Wertungen
    .detail = Deine Puzzle-Wertungen und dein Rush-Rekord werden endgültig gelöscht.
train-reset-parts-cards =
    .name = Deine Fehler
    .detail = Sie werden endgültig gelöscht. Neue Spiele bringen neue.
train-reset-parts-openers =
    .name = Opener und Lektionen
    .detail = Nichts gilt mehr als gelernt. Deine eigenen Opener bleiben.
train-reset-parts-streak =
    .name = Serie
    .detail = Deine Trainingstage werden endgültig gelöscht.
train-reset-parts-ladder =
    .name = Versus-Rangliste
    .detail = Deine Ranglistenwertung und ihr Verlauf werden endgültig gelöscht.

train-commands =
    .next = Nächstes
    .go_on = Weiter
    .undo = Rückgängig
    .retry = Nochmal
    .hint = Tipp
    .solution = Lösung ansehen

train-puzzle =
    .rated = Schwierigkeit { $rating }
    .left = Noch { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }{ $done ->
        [0] {""}
       *[other] , { $done } geschafft
    }
    .watching = Die Lösung: Stein { $piece } von { $of }.
    .forHabit = Zu deiner Schwäche: { $habit }.
    .nextPiece = Nächster Stein
    .yours = Deine Wertung
    .yoursAt = Deine Wertung: { $theme }
train-puzzle-states =
    .failed = So nicht.
    .watched = Das war die Lösung.
train-puzzle-met =
    .solved = Gelöst.
    .mended = Gelöst. Mit Zurücknehmen zählt es halb.
    .failed = Gelöst.
train-puzzle-goals =
    .tSpin = Mach { $clear }.
    .allClear = Leere das ganze Feld.
    .garbage = Räume { $rows } { $rows ->
        [one] graue Reihe
       *[other] graue Reihen
    } ab.
    .combo = Mach eine Combo: { $pieces } Steine in Folge, die alle eine Reihe abräumen.
    .attack = Greif mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } an.

train-rush =
    .solved = Gelöst
    .failed = Verfehlt
    .result = { $solved } { $solved ->
        [one] Puzzle
       *[other] Puzzles
    } gelöst.
    .newBest = Neuer Rekord.
    .best = Dein Rekord liegt bei { $best }.

train-card =
    .title = Aus deinen Spielen
    .ask = Hier lagst du in einem Spiel daneben. Finde einen guten Zug.
    .mirrored = Das Feld ist gespiegelt.
    .was = In deinem Spiel: { $habit }.
    .learnt = Diese Stellung sitzt. Sie kommt nicht wieder.
    .comesBack = Die Stellung kommt { $days ->
        [1] morgen
       *[other] in { $days } Tagen
    } wieder.
    .comesBackForHint = Wegen des Tipps kommt die Stellung morgen wieder.

train-lessons-flat =
    .name = Flach stapeln
    .idea = Eine volle Reihe verschwindet. Eine leere Zelle unter einem Stein ist ein Loch: Ihre Reihe wird nicht voll.
    .task = Räume zwei Reihen ab, ohne ein Loch zu machen.
    .done = Auf einem flachen Stapel hat jeder Stein Platz.
train-lessons-hold =
    .name = Hold nutzen
    .idea = Hold legt einen Stein beiseite. Drückst du später noch einmal, bekommst du ihn zurück.
    .task = Leg das I in den Hold, setz das O und hol dann das I für die Lücke rechts zurück.
    .astray = Das räumt nichts ab. Mit Hold bekommst du den passenden Stein.
    .done = Was nicht passt, kommt in den Hold. Und heb dir ein I für den richtigen Moment auf.
train-lessons-well =
    .name = Schacht lassen
    .idea = Vier Reihen auf einmal, ein Quad, bringen doppelt so viel wie vier einzelne.
    .task = Fülle vier Reihen bis auf die rechte Spalte. Lass dann ein I hineinfallen.
    .astray = Halte die rechte Spalte offen, bis ein I vier Reihen abräumen kann.
    .done = Staple neun Spalten und lass die zehnte für das I frei.
train-lessons-dig =
    .name = Graben
    .idea = Graue Reihen sind Garbage. Jede hat eine Lücke und verschwindet, wenn du sie füllst.
    .task = Räume alle drei ab. Halte die Spalte über der nächsten Lücke frei.
    .done = Schau vor jedem Stein, wo die nächste Lücke ist.
train-lessons-t_spin =
    .name = Der erste T-Spin
    .idea = Ein T, das du in einen Slot unter einem Dach drehst, bringt mehr als ein Quad.
    .task = Bau das Dach mit dem O. Lass dann das T hochkant hinunter und dreh es hinein.
    .astray = Das T muss mit einer Drehung unter das Dach. Folge den Tasten.
    .done = Das ist ein T-Spin Double, das Herz des modernen Spiels.
train-anyLesson =
    .hole = Das verdeckt eine leere Zelle. Nimm den Stein zurück und such eine Stelle, wo er bündig liegt.
    .out_of_pieces = Die Steine sind aufgebraucht.

train-summary =
    .title = Fertig
    .daily = Um Mitternacht (UTC) kommt ein neues.
    .dailyOpen = Bis Mitternacht (UTC) kannst du es noch einmal versuchen.
    .firstSteps = Probier es im Spiel aus. Danach zeigt dir die Analyse, woran du arbeiten kannst.
train-summary-parts =
    .puzzles = Puzzles gelöst
    .cards = Fehler korrigiert
    .finesse = Ohne Extratasten

## Openers

openers =
    .own = Dein eigener. Auch die Analyse kennt ihn.
    .bags = Geht mit { $share } der ersten Bags, gespiegelt oder nicht.
    .bagsHolding = Mit { $shape } im Hold geht er mit { $share } der Bags.
    .stepsAbout = Bau ihn zweimal mit Umrissen, dann zweimal auswendig. Danach wählst du bei einem echten Bag aus allen, die du gelernt hast.
    .firstBag = Erster Bag
    .secondBag = Zweiter Bag
    .picture = { $name }: { $bag }
    .credit = Formen aus der Comprehensive Opener Database von Ivan(28283), bei zweien mit four.lol und Tonbo.
    .add = Eigener Opener…
    .addTitle = Opener hinzufügen
    .addAbout = Füge einen Fumen-Link ein. Die erste Seite zeigt den ersten Bag, weitere können den zweiten zeigen. Ein Link mit einem Stein pro Seite geht auch.
    .addNow = Hinzufügen
    .delete = Löschen
    .confirm = Diesen Opener löschen?
    .learnt = Du kannst: { $names }.
    .anotherBag = Anderer Bag
    .nowLearnt = Du hast ihn gelernt.

openers-steps =
    .outlines = Mit Umrissen
    .memory = Auswendig
    .real_bag = Echter Bag
openers-reached =
    .outlines = begonnen
    .memory = halb gelernt
    .real_bag = gelernt

openers-says =
    .choose = Bau einen, der mit diesem Bag geht.
    .outlines = Setz jeden Stein auf seinen Umriss.
    .outlinesMirrored = Setz jeden Stein auf seinen Umriss. Diesmal gespiegelt.
    .memory = Bau ihn auswendig.
    .memoryMirrored = Bau ihn auswendig. Dieser Bag braucht das Spiegelbild.
    .stray = Da gehört er nicht hin. Der Umriss zeigt einen richtigen Zug.
    .deadEnd = Das passt, geht mit diesen Steinen aber nicht auf. Der Umriss zeigt, wie es klappt.
    .firstBagBuilt = Der erste Bag steht. Jetzt der zweite.
    .built = Gebaut.
    .builtOf = Gebaut. Möglich mit diesem Bag: { $names }.
    .builtAlone = Gebaut, ganz ohne Hilfe.
    .builtWithHelp = Gebaut. Schaff es zweimal ohne Hilfe, dann ist er gelernt.

openers-aims =
    .TKI3 = Ein T-Spin Double im ersten Bag, auf einem flachen Stapel, mit dem es leicht weitergeht.
    .DTCannon = Ein T-Spin Double im zweiten Bag und gleich danach ein T-Spin Triple.
    .BTCannon = Ein T-Spin Double im zweiten Bag, dann ein Triple. Geht mit jedem ersten Bag.
    .PerfectClearOpener = Ein All-Clear über vier Reihen mit dem zehnten Stein. Das I bleibt im Hold.
    .GraceSystem = Ein All-Clear über vier Reihen in einer quadratischen Lücke. Das T bleibt im Hold.
    .Jigsaw = Ein All-Clear über vier Reihen, dem weitere folgen können. Das T bleibt im Hold.
    .MKO = Ein T-Spin Double früh im zweiten Bag oder ein All-Clear.
    .Albatross = Ein erhöhter T-Spin Double im ersten Bag und ein Triple im zweiten.
    .Pelican = Ein erhöhter T-Spin Double im ersten Bag und noch einer im zweiten.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = Ein T-Spin Single, ein Triple im zweiten Bag und oft ein All-Clear im dritten.
    .MrTspinsSTD = Je ein T-Spin in drei Bags: Single, Triple und Double.
    .SDPC = Ein T-Spin Single, ein Double im zweiten Bag und fast immer ein All-Clear im dritten.
    .Stickspin = Ein T-Spin Single, ein Double im zweiten Bag und dann ein C-Spin.
    .Cspin = Ein T-Spin Triple im zweiten Bag, dann ein Double. Geht mit jedem ersten Bag.
    .HoneyCup = Ein T-Spin Triple im zweiten Bag, dann ein T-Spin Double und oft ein All-Clear.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = Nach einem All-Clear über acht Reihen: ein T-Spin Double und dann noch ein All-Clear.

openers-refusals =
    .nameTaken = So heißt schon ein anderer Opener.
    .notSaved = Er lässt sich nicht speichern. Der Grund steht unten.
    .tooMany = Du hast { $most } eigene Opener, mehr geht nicht. Lösche erst einen.
openers-drawings =
    .does_not_fit = Die erste Seite ist höher als 12 Reihen.
    .grey = Die erste Seite hat graue Zellen. Zeichne jeden Stein des ersten Bags in seiner Farbe.
    .not_pieces = Die Farben der ersten Seite ergeben keine ganzen Steine.
    .too_few_pieces = Ein Opener braucht mindestens vier Steine.
    .too_many_pieces = Die erste Seite hat mehr als einen Bag. Setz den zweiten auf eine eigene Seite.
    .cannot_be_built = Mit keinem Bag kommen alle diese Steine an ihren Platz.

## Insights

insights =
    .parts = Bereiche
    .accuracy = Genauigkeit
    .last = Letzte Spiele
    .source = Gespielt in
    .basis = { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }, { $pieces } { $pieces ->
        [one] Stein
       *[other] Steine
    }
    .waiting = Analysiere noch { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }…
    .tooFew = Zu wenige Spiele für ein sicheres Bild. Spiel noch ein paar, dann pendelt es sich ein.
    .empty = Spiele oder importiere ein paar Spiele, dann zeigt dir der Coach, was sie gemeinsam haben.
    .onlyOthers = Kein importiertes Spiel läuft unter deinem Namen. Öffne eins unter „Spiele“ und wähle „Das bin ich“.
    .noneChosen = In diesem Modus hast du dort noch nicht gespielt.
    .firstReview = Die erste Analyse ist in Arbeit.
    .unreadable = Die Analysen lassen sich gerade nicht lesen.
    .latest = Neueste ansehen

insights-tabs =
    .habits = Schwächen
    .progress = Verlauf
    .openers = Opener
    .losses = Niederlagen
    .finesse = Finesse

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = Die Schwäche, die dich am meisten kostet, steht zuerst.
    .unit = mal pro 100 Steine
    .course = Pro 100 Steine, älteste Spiele zuerst: { $rates }
    .example = Beispiel { $number }
    .none = Der Coach hat keinen schwachen Zug gefunden, der dir zweimal passiert.
insights-habits-trends =
    .falling = Wird seltener
    .steady = Konstant
    .rising = Wird häufiger

insights-habits-kinds-misdrops =
    .name = Misdrops
    .advice = Steine landen einen Schritt oder eine Drehung neben einem guten Platz. Schau vor dem Drop auf den Ghost.
insights-habits-kinds-holes =
    .name = Löcher lassen
    .advice = Such eine Stelle, wo der Stein bündig liegt. Gibt es keine, probier Hold.
insights-habits-kinds-blocked_well =
    .name = Schacht verbauen
    .advice = Halte den Schacht offen, bis das I kommt, und leg sperrige Steine auf die andere Seite.
insights-habits-kinds-slow_digging =
    .name = Langsam graben
    .advice = Halte die Spalte über dem nächsten Loch frei und nimm die Clears mit, die es öffnen.
insights-habits-kinds-wasted_t =
    .name = T verschwenden
    .advice = Lass das T im Hold, bis ein Slot fertig ist, und dreh es dann hinein.
insights-habits-kinds-missed_spins =
    .name = Spins auslassen
    .advice = Wenn ein T kommt, such einen Slot zum Überdachen und halte ihn offen.
insights-habits-kinds-missed_quads =
    .name = Große Clears auslassen
    .advice = Heb das I für vier Reihen auf einmal auf und hol sie dir, sobald der Schacht fertig ist.
insights-habits-kinds-small_clears =
    .name = Zu viele kleine Clears
    .advice = Bau weiter, solange der Stapel sicher ist. Kleine Clears bringen wenig und beenden ein Back-to-Back.
insights-habits-kinds-high_stack =
    .name = Zu hoch stapeln
    .advice = Fülle zuerst die niedrige Seite und räume Reihen ab, bevor die Mitte zu hoch wird.
insights-habits-kinds-rough_stack =
    .name = Uneben stapeln
    .advice = Halte den Stapel oben fast flach, mit einem Schacht, damit jeder Stein einen Platz hat.

insights-progress =
    .dates = { $from } bis { $to }
    .span = { $dates }. { $games ->
        [1] Jeder Punkt ist ein Spiel
       *[other] Jeder Punkt steht für etwa { $games } Spiele
    }, die Linie ist der Schnitt aus zehn Punkten.
    .latest = Letztes Spiel analysieren

insights-openers =
    .about = Wie oft du jeden Opener begonnen hast. Der helle Teil hat geklappt.
    .figures = { $successes } von { $uses } geglückt
    .none = Keins dieser Spiele begann mit einem Opener, den der Coach kennt.

insights-losses =
    .about = Warum du { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } verloren hast.
    .figures = { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }, { $share }
    .none = In diesen Spielen ging keine Runde verloren.
insights-losses-causes =
    .misdrop = Misdrop
    .stacking = Fehler beim Stapeln
    .greed = Gier trotz Garbage
    .slow_dig = Zu langsam gegraben
    .spike = Garbage-Spike
    .outpaced = Überrollt
    .given_up = Aufgegeben

insights-finesse =
    .pieces = Wie oft jeder Stein mehr Tasten gekostet hat als nötig.
    .ofPiece = { $faults } von { $judged } { $judged ->
        [one] Stein
       *[other] Steinen
    }
    .places = Die Stellen mit den meisten Extratasten.
    .noPlaces = Keine Extratasten in „Modern“-Spielen mit zehn Spalten.
    .inColumn = { $shape } in Spalte { $column }
    .inColumns = { $shape } in Spalte { $first }–{ $last }
    .ofPlace = { $keys } { $keys ->
        [one] Extrataste
       *[other] Extratasten
    } bei { $faults } { $faults ->
        [one] Stein
       *[other] Steinen
    }
    .shortest = Kürzer:
    .none = Finesse wird nur bei hier gespielten Spielen bewertet, und nicht in Klassik.

## Games from other programs

imports =
    .title = { $source } { $kind }
    .tab = Importiert
    .open = Import…
    .empty = Zieh ein Replay aus TETR.IO oder Jstris auf dieses Fenster oder wähle „Import“.
    .noneFound = Kein Replay aus TETR.IO oder Jstris gefunden.
    .imported = Importierte Spiele: { $games }.
    .known = Schon vorhanden: { $games }.
    .skippedGames = Ausgelassen: { $games }.
    .refused = Import von { $file } nicht möglich: { $why }.
    .leftOut = Ausgelassen: { $why }.
    .looking = Suche Replays…
    .progress = Importiere Datei { $number } von { $total }
    .stop = Stopp
    .show = Öffnen
    .entry = { $title }, { $players }
    .against = gegen { $names }
    .won = Sieg { $score }
    .lost = Niederlage { $score }
    .round = Runde { $round }
    .pace = { $pace } Steine/s
    .game = { $name }, Runde { $round }
    .whoAreYou = Wer davon bist du?
    .neither = Niemand davon
    .isMe = Das bin ich
    .takeHandling = Handling übernehmen
    .handling = DAS { $das } ms, ARR { $arr } ms, Softdrop { $softDrop ->
        [instant] sofort
       *[other] { $softDrop }×
    }
    .handlingTaken = Dein Handling ist jetzt: { $handling }.
    .undo = Rückgängig
    .remove = Alle löschen
    .confirm = Diesen Import löschen?
    .confirmDetail = { $name } wird aus der Bibliothek entfernt. Deine eigene Datei bleibt unberührt.
    .deleted = Dieser Import wurde gelöscht.

imports-dialog =
    .title = Replays importieren
    .about = Du kannst Dateien oder einen Ordner auch jederzeit auf das Fenster ziehen.
    .files = Dateien wählen…
    .folder = Ordner wählen…
    .paste = Replay-Text
    .pasteHere = Replay-Text hier einfügen
    .pasted = eingefügtem Text
    .tetrio = TETR.IO: Öffne das Replay oder das Match-Ergebnis und wähle „Download replay“.
    .jstris = Jstris: Öffne das Replay und kopiere den Text aus dem Kasten unter dem Feld.
    .watch = Auto-Import…
    .watchAbout = Neue Replays aus einem Ordner wie „Downloads“ lassen sich automatisch importieren.
    .watching = Neue Replays in { $folder } werden automatisch importiert.
    .unwatch = Abschalten

imports-kinds =
    .league = League
    .versus = Versus
    .sprint = Sprint
    .blitz = Blitz
    .ultra = Ultra
    .cheese = Cheese Race
    .all_clears = All-Clears
    .custom = Custom

imports-endings =
    .won = Sieg
    .topped_out = Top-out
    .buried = Unter Garbage begraben
    .finished = Geschafft
    .stopped = Abbruch

imports-refusals =
    .notAReplay = Das ist kein Replay aus Ferromino, TETR.IO oder Jstris. Wähle eine .ttr- oder .ttrm-Datei oder den Text eines Jstris-Replays
    .cutOff = Das Replay ist abgeschnitten. Lade oder kopiere es noch einmal vollständig
    .damaged = Das Replay ist beschädigt oder wurde bearbeitet ({ $detail }). Lade oder kopiere es noch einmal
    .webPage = Das ist eine gespeicherte Webseite. Öffne das Replay auf seiner Website und lade es dort herunter
    .tetrioLink = Das ist ein Link, und Ferromino geht nie online. Öffne ihn in TETR.IO, lade das Replay herunter und zieh die Datei hierher
    .jstrisLink = Das ist ein Link, und Ferromino geht nie online. Öffne ihn in Jstris, kopiere den Replay-Text aus dem Kasten unter dem Feld und füge ihn ein
    .tooLarge = Das sind mehr als { $mb } MB. Wähle ein einzelnes Replay
    .tooLong = Die Spiele umfassen zusammen mehr als { $hours } Stunden oder { $pieces } Steine. Wähle ein kürzeres Match
    .tooManyGames = Das sind mehr als { $games } Spiele. Wähle ein kürzeres Match
    .notWritten = Die Bibliothek ließ sich nicht speichern

imports-skipped =
    .version = Es wurde in Spielversion { $version } gespielt, die Ferromino nicht nachspielen kann
    .rules = Es wurde mit { $detail } gespielt, was Ferromino nicht nachspielen kann
    .differs = Beim Nachspielen der Eingaben weicht { $figure } von der Datei ab. Wurde sie bearbeitet, lade sie neu herunter
    .damaged = Dieser Teil der Datei ist beschädigt oder unvollständig ({ $detail }). Lade oder kopiere sie noch einmal
    .blockedMove = Beim Nachspielen kann sich Stein { $piece } nicht so bewegen, wie es in der Datei steht. Wurde sie bearbeitet, kopiere sie noch einmal
    .unfinished = Das Spiel endet vor dem Ziel und lässt sich daher nicht prüfen
    .tooManyEvents = Das Spiel hat mehr als { $events } Eingaben und andere Ereignisse
    .tooLong = Das Spiel ist länger als { $minutes } Minuten oder { $pieces } Steine

imports-figures =
    .pieces = die Zahl der Steine
    .lines = die Zahl der Reihen
    .attack = der Angriff
    .sent = die Zahl der geschickten Reihen
    .score = die Punktzahl
    .time = die Zeit
    .board = die Endstellung

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why } ({ $detail })
    .deleted = Dieses Spiel wurde gelöscht
    .damaged = { $file } war beschädigt ({ $detail }) und wurde durch eine neue Datei ersetzt. Die alte bleibt als { $keptAs } erhalten.
    .badSetting = Die Option „{ $field }“ steht wieder auf Standard ({ $detail }).
    .notSaving = In { $file } wird nichts gespeichert ({ $why }). Du kannst trotzdem spielen.
    .cannotOpen = { $file } lässt sich nicht öffnen: { $why }.
    .cannotWrite = { $file } lässt sich nicht speichern: { $why }.
    .botForfeits = „{ $bot }“ ist disqualifiziert: { $why }.
    .cannotOpenLink = Öffnen nicht möglich: { $why }.
    .cannotMakeLink = Der Link lässt sich nicht erstellen: { $why }.
    .skippedGames = Spiele, die diese Version nicht lesen kann, werden ausgelassen und bleiben gespeichert: { $games }. Eins davon ist Spiel { $id }, dessen „{ $column }“ unlesbar ist.
    .rescued = Gerettete Spiele: { $games }. Replays: { $replays }. Offene Spiele: { $saves }.
    .rebuilt = Aus Replays wiederhergestellte Spiele, ohne Namen und mit dem Datum eines Nachbarspiels: { $games }.
    .fault = Ferromino ist nach einem internen Fehler ins Menü zurückgekehrt. Details stehen in { $log }.
    .faultInGame = Ferromino ist nach einem internen Fehler ins Menü zurückgekehrt. Dein Spiel findest du unter „Fortsetzen“. Details stehen in { $log }.

troubles-replay =
    .other_file = Das ist kein Ferromino-Replay
    .cut_short = Das Replay ist abgeschnitten
    .damaged = Das Replay ist beschädigt
    .newer = Das Replay stammt aus einer neueren Ferromino-Version
    .too_large = Das Replay ist größer als 64 MB
    .too_long = Das Replay ist länger als 24 Stunden

troubles-link =
    .notALink = Das ist kein Fumen-Link, denn der enthält v115@
    .otherVersion = Das ist ein Fumen-Link der Version { $version }, lesbar sind nur 115 und 110
    .damaged = Der Link ist beschädigt ({ $detail })
    .tooLarge = Der Link ist größer als 1 MB
    .tooManyPages = Der Link hat über 10.000 Seiten
    .doesNotFit = Ein Fumen-Feld ist 10 breit und 23 hoch, und dieses passt nicht hinein

troubles-bot =
    .cannot_start = Er ließ sich nicht starten
    .needs_shell = Das ist eine Batchdatei, die nur eine Shell ausführen kann
    .ended = Er hat sich beendet oder seine Ausgabe geschlossen
    .hung = Er hat 5 Sekunden lang nicht geantwortet
    .flooded = Er hat über 1.000 Nachrichten gesendet, aber keine Antwort
    .rubbish = Er hat Unsinn gesendet
    .out_of_turn = Er hat eine Nachricht gesendet, als er nicht dran war
    .refused = Er hat einen Fehler gemeldet
    .impossible = Er hat einen unmöglichen Zug vorgeschlagen
