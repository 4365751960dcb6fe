### Spanish. Model-made from en.ftl, whose comments explain the messages.
### Neutral Spanish, with tú. piece: pieza; board: tablero; stack: pila; queue: cola; bag: bolsa;
### clear: limpiar, limpieza; garbage: basura; dig: excavar; well: pozo; hole: agujero; gap: hueco;
### slot: ranura; outline: silueta; ghost: sombra; top out: llegar al tope; slip: desliz; surge: carga;
### game: partida; match: duelo; round: ronda; review: análisis; Insights: Diagnóstico; drill: ejercicio;
### ladder: ranked (Versus), Escalera (the mode); not ranked: no clasifica; best: récord; pad: mando.
### Loanwords: hold, quad, single, T-spin, all clear, back-to-back, combo, finesse, opener, misdrop,
### soft drop, hard drop, wall kick, replay, rating, coach, frame.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first } { $second }
piece = Pieza { $shape }
board = El tablero, { $width } × { $height }
savedAs = Se guardó como { $file }
goneForGood = “{ $name }” se borrará para siempre.
dismiss = Ocultar
back = Atrás
cancel = Cancelar
close = Cerrar
name = Nombre
noName = Jugador
needsName = Primero escribe un nombre.
addName = Pon tu nombre

switch =
    .off = No
    .on = Sí

pages =
    .scores = Récords
    .history = Partidas
    .insights = Diagnóstico
    .train = Entrenar
    .openers = Openers
    .settings = Ajustes
    .help = Ayuda
    .custom = Partida a medida
    .versus = Versus

hints =
    .done = listo
    .again = otra partida
    .watchAgain = ver de nuevo
    .review = análisis
    .menu = menú

lessons =
    .move = mover
    .turn = girar
    .soft = bajar
    .hard = soltar
    .hold = hold
    .pause = pausa

## The menu and its modes

menu =
    .play = Jugar
    .modes = Todos los modos
    .quit = Salir
    .best = récord { $result }
    .simple = Simple
    .continue = Continuar
    .oneOf = { $place } de { $all }
    .previous = { $label }: opción anterior
    .next = { $label }: opción siguiente

menu-about =
    .continue = Una partida sin terminar, en pausa donde la dejaste.
    .list = Sprint, Excavar, Clásico, Práctica y más.
    .history = Tus replays, sus análisis y los hábitos que revelan.
    .settings = Velocidad, tamaño del tablero, teclas, aspecto y sonido.

modes-marathon =
    .name = Maratón
    .about = Suma puntos mientras las piezas caen cada vez más rápido.
modes-sprint =
    .name = Sprint
    .about = Limpia las líneas lo más rápido que puedas.
modes-ultra =
    .name = Ultra
    .about = Suma todo lo que puedas en dos minutos.
modes-dig =
    .name = Excavar
    .about = Ábrete paso por la basura a contrarreloj.
modes-daily =
    .name = Diario
    .about = Un sprint de 40 líneas al día, con las mismas piezas para todos.
modes-zen =
    .name = Zen
    .about = Sin final ni récords. Llegar al tope solo vacía el tablero.
modes-classic =
    .name = Clásico
    .about = El juego de NES, frame a frame: sin hold, hard drop ni sombra.
modes-wide =
    .name = Ancho
    .about = Tablero ancho, caída ágil y constante, y un punto por línea.
modes-tower =
    .name = Torre
    .about = Tablero alto, caída lenta y constante, y un punto por línea.
modes-ladder =
    .name = Escalera
    .about = Las piezas llegan ya giradas y aceleran cada 50 puntos.
modes-custom =
    .name = A medida
    .about = Tus reglas, tu tablero y tu meta. Guarda tus favoritos.
modes-versus =
    .name = Versus
    .about = Envía basura hasta que el robot, o un amigo, llegue al tope.
modes-practice =
    .name = Práctica
    .about = Deshacer, pistas, editor y ejercicios. Se abre tal como la dejaste.

category =
    .pal = PAL
    .level = nivel { $level }
    .firstTo = primero a { $rounds }
    .endless = sin fin
    .minutes = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
    .rows = { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
    .lines = { $lines } { $lines ->
        [one] línea
       *[other] líneas
    }
    .fromLevel = desde nivel { $level }
    .fixedLevel = nivel { $level } fijo

## Play

stats =
    .score = Puntos
    .level = Nivel
    .lines = Líneas
    .time = Tiempo
    .pieces = Piezas
    .pace = Piezas/segundo
    .timeLeft = Quedan
    .dug = Excavadas
    .split = Vs. récord
    .drought = Piezas sin I
    .longestDrought = Mayor sequía de I
    .quadRate = Líneas en quads
    .keysAPiece = Teclas/pieza
    .attackAMinute = Ataque por minuto
    .attack = Ataque
    .surge = Carga
    .attackRate = Ataque/min
    .shortPace = Piezas/s
    .timeToWin = Victoria en

play =
    .title = La partida
    .hold = Hold
    .next = Sigue
    .backToBack = { $run ->
        [1] Back-to-back
       *[other] Back-to-back × { $run }
    }
    .combo = Combo { $combo }
    .surge = Carga { $rows }
    .allClear = All clear
    .levelUp = Nivel { $level }
    .boardEmptied = Tablero nuevo
    .waiting = Basura a punto de subir: { $rows }
    .counts = Piezas
    .keepHolding = Mantén para reiniciar

clears-name =
    .plain = { $lines ->
        [1] Single
        [2] Doble
        [3] Triple
       *[4] Quad
    }
    .tSpin = { $lines ->
        [0] T-spin
        [1] T-spin single
        [2] T-spin doble
       *[3] T-spin triple
    }
    .mini = { $lines ->
        [0] Mini { $shape }-spin
        [1] Mini { $shape }-spin single
        [2] Mini { $shape }-spin doble
        [3] Mini { $shape }-spin triple
       *[4] Mini { $shape }-spin quad
    }

clears-object =
    .plain = { $lines ->
        [1] un single
        [2] un doble
        [3] un triple
       *[4] un quad
    }
    .tSpin = { $lines ->
        [0] un T-spin
        [1] un T-spin single
        [2] un T-spin doble
       *[3] un T-spin triple
    }
    .mini = { $lines ->
        [0] un mini { $shape }-spin
        [1] un mini { $shape }-spin single
        [2] un mini { $shape }-spin doble
        [3] un mini { $shape }-spin triple
       *[4] un mini { $shape }-spin quad
    }
    .anyMini = { $lines ->
        [0] un mini spin
        [1] un mini spin single
        [2] un mini spin doble
        [3] un mini spin triple
       *[4] un mini spin quad
    }
    .allClear = un all clear

robot =
    .watch = Ver al robot
    .watchAbout = El robot juega cualquier modo, a cualquier velocidad. Toma el control cuando quieras.
    .isPlaying = El robot está jugando
    .isResting = El robot descansa
    .speed = Ritmo del robot
    .speedAbout = Para cuando juega tu partida. Cuanto más rápido va, menos piensa.
    .pace = { $speed } { $speed ->
        [one] pieza
       *[other] piezas
    }/segundo
    .flatOut = al máximo
    .holdFirst = Primero, hold
    .unranked = El robot ayudó, así que esta partida no clasifica.
robot-hints =
    .speed = ritmo
    .takeOver = jugar tú

pause =
    .title = Pausa
    .resume = Seguir
    .leave = Guardar y salir
pause-restart =
    .action = Reiniciar
    .question = ¿Reiniciar?
    .detail = Esta partida se descartará.
pause-end =
    .action = Terminar
    .question = ¿Terminar la partida?
    .detail = Se guardará tal como está.

## The result

result-titles =
    .goal = Completado
    .block_out = Fin del juego
    .lock_out = Fin del juego
    .top_out = Fin del juego
    .retired = Terminada
    .won = Victoria
    .lost = Derrota
    .forfeited = Bot descalificado

result-causes =
    .goal = Llegaste a la meta.
    .block_out = La siguiente pieza no tenía espacio para entrar. Su lugar está marcado.
    .lock_out = La pieza marcada se fijó entera por encima del tablero.
    .top_out = La basura sacó por arriba las celdas marcadas.
    .retired = Decidiste terminar la partida.
    .won = Tu rival llegó al tope.
    .lost = Tu pila llegó al tope.
    .forfeited = Incumplió el protocolo y fue detenido.

result =
    .timeIsUp = Se acabó el tiempo.
    .robotFinished = El robot llegó a la meta.
    .firstWin = Tu primera victoria en esta tabla.
    .helped = Se guarda, pero no clasifica: el robot jugó o dio pistas.
    .outsideBot = Se guarda, pero no clasifica: los bots externos no tienen tabla.
    .otherRules = Se guarda, pero no clasifica: las tablas usan el ataque del modo Moderno.
    .notWon = Se guarda, pero no clasifica: solo cuentan las victorias.
    .unrankedMode = Se guarda, pero no clasifica: el modo { $mode } no tiene tabla.
    .unfinished = Se guarda, pero no clasifica: no llegó a la meta.
    .newBest = Nuevo récord
    .first = La primera partida de esta tabla.
    .faster = { $seconds } s menos que el récord anterior.
    .more = { $points } más que el récord anterior.
    .place = Puesto { $place }. El récord es { $best }.
    .miniSpin = Mini T-spin
    .otherSpins = Spins de otras piezas
    .bestCombo = Mejor combo
    .watch = Replay
    .unsaved = No se pudo guardar esta partida.
    .deleted = Esta partida se borró.
    .again = Otra partida
    .watchAgain = Ver de nuevo
    .playIt = Juega tú
    .menu = Menú

## Help

help =
    .keys = Teclas
    .byPosition = Las teclas van por su posición en el teclado y se muestran como están impresas en el tuyo.
    .playing = Cómo jugar
    .aim = Llena una fila de pared a pared para limpiarla. La partida termina cuando la pila llega al tope.
    .levels = Los puntos se multiplican por el nivel. Clásico y los modos de Simple puntúan de otra forma.

help-terms-tSpin =
    .term = T-spin
    .meaning = Una T que entra girando en una ranura con tres esquinas ocupadas.
    .pays = Dos líneas dan 1200.
help-terms-backToBack =
    .term = Back-to-back
    .meaning = Quads y spins sin otra limpieza de por medio.
    .pays = Dan un 50 % más.
help-terms-quad =
    .term = Quad
    .meaning = Cuatro líneas a la vez.
    .pays = Da 800 puntos; una sola da 100.
help-terms-combo =
    .term = Combo
    .meaning = Varias piezas seguidas que limpian líneas.
    .pays = Cada una suma 50 puntos más.
help-terms-allClear =
    .term = All clear
    .meaning = Una limpieza que deja el tablero vacío.
    .pays = Da hasta 3200 extra.
help-terms-finesse =
    .term = Finesse
    .meaning = Colocar una pieza con el mínimo de teclas.
help-terms-hold =
    .term = Hold
    .meaning = Guarda la pieza para después, una vez por pieza.
help-terms-repeat =
    .term = DAS y ARR
    .meaning = La espera hasta que se repite una dirección mantenida, y el tiempo entre repeticiones.

## Keys and pads

keyNames =
    .escape = Esc
    .space = Espacio
    .enter = Enter
    .tab = Tab
    .shift = Shift
    .pageup = RePág
    .pagedown = AvPág
    .control = Ctrl
    .alt = Alt
    .capslock = Bloq Mayús
    .backspace = Retroceso
    .delete = Supr
    .insert = Insert
    .home = Inicio
    .end = Fin
    .contextmenu = Menú
    .south = A / Equis
    .east = B / Círculo
    .west = X / Cuadrado
    .north = Y / Triángulo
    .select = Select
    .start = Start
    .leftbumper = Botón L
    .rightbumper = Botón R
    .lefttrigger = Gatillo L
    .righttrigger = Gatillo R
    .leftstickpress = Clic stick L
    .rightstickpress = Clic stick R

keyGroups =
    .numpad = Num { $key }
    .dpad = Cruceta { $key }
    .leftstick = Stick L { $key }
    .rightstick = Stick R { $key }

actions =
    .left = Izquierda
    .right = Derecha
    .soft = Soft drop
    .hard = Hard drop
    .cw = Giro horario
    .ccw = Giro antihorario
    .flip = Giro 180°
    .hold = Hold
    .hint = Pista
    .autoplay = Dejar jugar al robot
    .undo = Deshacer
    .redo = Rehacer
    .all_clear = Buscar all clear
    .pause = Pausa
    .restart = Reiniciar
    .mute = Silencio

shortActions =
    .left = Izq.
    .right = Der.
    .soft = Bajar
    .hard = Soltar
    .cw = Giro D
    .ccw = Giro I
    .flip = 180°
    .hold = Hold
    .hint = Pista
    .autoplay = Robot
    .pause = Pausa
    .restart = Reinic.

## Settings

settings-tabs =
    .game = Juego
    .handling = Manejo
    .extras = Extras
    .keys = Teclas
    .pad = Mando
    .aids = Ayudas
    .classic = Clásico
    .look = Aspecto
    .sound = Sonido

settings =
    .sections = Secciones
    .speed = Velocidad
    .level = Nivel inicial
    .rises = Acelera
    .landAtOnce = Las piezas caen al instante.
    .fall = Una fila cada { $ms } ms al empezar.
    .board = Tablero
    .size = Tamaño
    .width = Ancho
    .height = Alto
    .ownTable = Cada tamaño y velocidad tiene sus récords. Diario, Clásico y Simple conservan los suyos.
    .rules = Reglas
    .kicks = Wall kicks
    .kicksAbout = SRS es el estándar. En SRS+, los kicks de la I son simétricos.
    .nextGame = Este cambio se aplica en la próxima partida.
    .restartNow = Reiniciar ya
    .sideways = Hacia los lados
    .das = Retardo (DAS)
    .dasAbout = Cuánto hay que mantener una dirección para que se repita.
    .arr = Repetición (ARR)
    .arrAbout = El tiempo entre repeticiones. Con 0, va directo a la pared.
    .dasCut = Corte DAS
    .dasCutAbout = Frena la repetición tras un giro o una pieza nueva.
    .timesIn = Mostrar en
    .dropping = Caída
    .softDrop = Soft drop
    .softDropFactor = Multiplicador
    .guard = Seguro de hard drop
    .guardAbout = Ignora un hard drop justo después de que una pieza se fije sola.
    .initialTurn = Giro inicial (IRS)
    .initialTurnAbout = Si mantienes un giro cuando aparece la pieza, gira al instante.
    .initialHold = Hold inicial (IHS)
    .initialHoldAbout = Si mantienes hold cuando aparece la pieza, se guarda al instante.
    .freshDas = DAS de cero
    .freshDasAbout = Al pasar de una dirección a la otra, el retardo vuelve a empezar.
    .resume = Cuenta atrás
    .resumeAbout = Tras una pausa, un momento para colocar las manos. Con 0, no hay espera.
    .softDropDelay = Retardo soft drop
    .softDropDelayAbout = Una espera tras la primera fila, para que un toque baje solo una.
    .buttons = Botones en pantalla
    .buttonsAbout = Un botón por cada tecla de juego, para ratón o pantalla táctil.
    .typed = { $label }, como número
    .allowed = Escribe un número entre { $least } y { $most }.
    .allowedWhole = Escribe un número entero entre { $least } y { $most }.
    .preview = Vista previa
    .tryOut = Probar en el tablero
    .trying = ¡Juega! Esc para volver
    .aids = Ayudas
    .ghost = Sombra
    .ghostAbout = Muestra dónde va a caer la pieza. Con 0, se oculta.
    .previews = Próximas piezas
    .player = Jugador
    .nameAbout = Aparece en los récords.

settings-keys =
    .press = Pulsa una
    .noKey = Nada
    .keySlot = { $action }, tecla { $slot }: { $key }
    .keysAbout = Elige una casilla y pulsa su nueva tecla. Retroceso la vacía y Esc cancela.
    .padAbout = Elige una casilla y pulsa un botón o mueve un stick. Si repites el mismo, se vacía.
    .padGuard = Ignorar Arriba al mantener Izq. o Der.
    .clash = Asignaste { $key } a { $actions }. Solo funciona para la primera acción.
    .resetKeys = Restablecer

settings-risesOptions =
    .rising = Cada 10 líneas
    .never = Nunca
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = Milisegundos
    .frames = Frames, 60 por segundo
settings-softDropOptions =
    .faster = Más rápido
    .instant = Inmediato

settings-units =
    .ms = ms
    .frames = f
    .seconds = s
    .times = ×
    .percent = %

look =
    .language = Idioma
    .systemLanguage = El del sistema
    .theme = Tema
    .scale = Tamaño de letra
    .fullScreen = Pantalla completa
    .fullScreenAbout = F11 la activa o la quita en cualquier momento.
    .skin = Bloques
    .palette = Colores
    .paletteAbout = Las dos últimas opciones son para quienes no distinguen esos colores.
    .patterns = Tramas
    .patternsAbout = Una marca distinta en cada pieza, para no depender del color.
look-themes =
    .dark = Oscuro
    .light = Claro
    .contrast = Alto contraste
look-skins =
    .soft = Suave
    .flat = Plano
    .ingot = Lingote
    .bead = Perla
look-palettes =
    .standard = Estándar
    .red_green = Rojo-verde
    .blue_yellow = Azul-amarillo

motion =
    .reduced = Menos movimiento
    .reducedAbout = Quita todos estos efectos, salvo el tinte.
    .system = Según el sistema
motion-effects =
    .trail = Estela de hard drop
    .flash = Brillo al fijar
    .sweep = Barrido de líneas
    .nudge = Leve sacudida
    .danger = Tinte de peligro
    .celebration = Chispas en grandes jugadas y victorias

sound =
    .muted = Sonido apagado
    .muteAbout = silencia todo, en cualquier pantalla
sound-volumes =
    .effects = Efectos
    .music = Música

## The custom game

custom-tabs =
    .rules = Reglas
    .speed = Velocidad
    .board = Tablero
    .presets = Perfiles

custom =
    .play = Jugar
    .ruleSet = Modo base
    .ruleSetAbout = Define la puntuación y cómo se fijan las piezas, y restablece lo demás según ese modo.
    .queue = Orden de piezas
    .hold = Hold
    .goal = Meta
    .fall = Caída
    .fallTime = Tiempo por fila
    .lock = Lock delay
    .classicBoard = Clásico siempre es de 10 × 20.
    .garbage = Basura
    .garbageRows = Filas al empezar
    .garbageRowsAbout = Las cuatro filas de arriba siempre quedan libres.
    .garbageRises = Sigue subiendo
    .garbageEvery = Una fila cada

custom-ruleSets =
    .modern = Moderno
    .classic = Clásico
    .wide = Ancho
    .tower = Torre
    .ladder = Escalera
custom-queueOptions =
    .bag = Bolsas de siete
    .random = Al azar
    .classic = Clásico
custom-kicksOptions =
    .none = No
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = Ninguna
    .lines = Líneas
    .time = Tiempo
custom-fallOptions =
    .rules = Según las reglas
    .fixed = Fija

custom-presets =
    .name = Nombre del perfil
    .save = Guardar
    .about = Guarda estas reglas. Si ya hay un perfil con ese nombre, lo reemplaza.
    .none = Aún no hay perfiles.
    .confirm = ¿Borrar este perfil?

## Classic

classic =
    .burn = Burn
    .pace = Ritmo
    .atLevel = En nivel { $level }
    .tapRate = Toques/s
    .afterFrames = { $frames } f
    .das = DAS
    .charge = Carga de DAS: { $charge } de { $full }
    .headStart = Se guarda, pero no clasifica: empezó justo antes de una transición.
    .notRanked = Con ventaja no clasifica.

classic-settings =
    .game = El juego
    .region = Consola
    .regionAbout = PAL tiene 50 frames por segundo, una repetición más rápida y sus propios récords.
    .level39 = Doble velocidad desde nivel 39
    .start = Empezar antes de
    .startAbout = Diez líneas antes de ese nivel, para practicar. La partida no clasifica.
    .hands = Tus manos
    .handsAbout = Las pistas, el análisis y el robot se limitan a lo que ellas pueden hacer.
    .style = Mueves con
    .unmeasured = DAS, hasta que una partida tuya muestre toques más rápidos.
    .measured = { $hz } toques por segundo, como en tu última partida larga.
    .tapRate = Toques/segundo
    .reaction = Reacción
    .reactionAbout = Lo que tardas en responder al ver la próxima pieza.
    .shown = En pantalla
    .target = Meta a las 230 líneas
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = No
    .first = 1.ª subida
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = Automático
    .das = DAS
    .tap = Toques
classic-settings-extras =
    .burn = Burn: líneas sin un quad
    .drought = Sequía: piezas sin una I
    .transition = Puntos en cada transición
    .pace = Ritmo: ventaja sobre la meta
    .tap_rate = Toques/s y frames hasta el primero
    .das_meter = Medidor de DAS
    .colours = Colores según el nivel

## Versus

attackRules =
    .label = Reglas de ataque
    .inUse = Reglas: { $rules }
    .notForWins = Solo cuentan las victorias contra el robot en Moderno. Los bots externos juegan en Moderno.
attackRules-names =
    .modern = Moderno
    .tetrio = TETR.IO
    .tetrio-chain = TETR.IO antiguo
attackRules-about =
    .modern = Solo la T hace spins. Los combos y los back-to-backs suman filas.
    .tetrio = Toda pieza hace spins, los combos multiplican y el back-to-back acumula una carga que se envía al romperlo.
    .tetrio-chain = Solo la T hace spins, los combos multiplican y un back-to-back largo suma más filas.

versus =
    .you = Tú
    .outsideBot = Bot externo
    .otherRobot = Robot ranked o a medida
    .levelRobot = Robot, nivel { $level }
    .robot = Robot, destreza { $skill }, { $speed } piezas/s
    .robotWithStyle = Robot, destreza { $skill }, { $style }, { $speed } piezas/s
    .roundWon = Ronda ganada
    .roundDrawn = Ronda empatada
    .parts = Tipos de rival
    .level = Nivel del robot
    .levelName = Nivel { $level }
    .record = { $wins ->
        [0] sin ganar
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
    .shortAttack = { $attack } atq./min
    .rates = { $speed } piezas por segundo, { $attack } de ataque por minuto
    .speed = Piezas/segundo
    .skill = Destreza
    .style = Estilo
    .rounds = Rondas para ganar
    .rules = De un doble en adelante envías basura: eso es el ataque. La que recibes espera en la barra roja junto al tablero, donde tus ataques la cancelan, y sube si colocas una pieza sin limpiar nada.
    .customAbout = Las partidas contra un robot a medida se guardan, pero no clasifican.
    .unranked = Se guarda, pero no clasifica: solo los diez niveles tienen tabla.
    .play = Retar al robot
    .playBot = Usar un bot externo…
    .pickBot = Elige el programa del bot
    .botAbout = Un bot externo es cualquier programa que use el Tetris Bot Protocol. Juega en 10 × 20, al ritmo del nivel elegido. Ejecuta solo programas de confianza.

versus-tabs =
    .levels = Niveles
    .ladder = Ranked
    .custom = A medida

versus-skills =
    .one = Un principiante que suele dejar agujeros.
    .two = Descuidado, pero limpia líneas.
    .three = Apila con más orden y busca quads.
    .four = Se fija en la próxima pieza y comete algún misdrop.
    .five = Apila limpio, pero rara vez ve un T-spin.
    .six = La mitad de las veces, planea con dos piezas de adelanto.
    .seven = Ve T-spins y combos, y sale de apuros excavando.
    .eight = Un experto, casi sin deslices.
    .nine = Ve toda la cola y nunca tiene un desliz.
    .ten = A toda potencia.

versus-tactics-balanced =
    .name = Mixto
    .about = Aprovecha cualquier ataque que ve.
versus-tactics-openers =
    .name = Openers
    .about = Abre cada ronda con un opener conocido, para un T-spin temprano.
versus-tactics-fours =
    .name = Quads
    .about = Apila limpio junto a un pozo, para hacer cuatro líneas a la vez.
versus-tactics-t_spins =
    .name = T-spins
    .about = Guarda cada T hasta tener lista su ranura.
versus-tactics-combos =
    .name = Combos
    .about = Apila alto junto a un pozo ancho y luego limpia línea tras línea.

versus-ladder =
    .rating = Tu rating
    .best = Récord
    .wins = Ganados
    .losses = Perdidos
    .unsure = El “?” se quita cuando unos cuantos duelos muestren tu nivel.
    .noClimb = Tu ascenso aparecerá aquí tras el primer duelo.
    .next = Un rival a tu altura
    .ofSkill = Destreza { $skill }
    .terms = Primero a { $rounds } en 10 × 20, con ataque Moderno y sin pistas. Desde tu primera pieza, salir cuenta como derrota.
    .play = Jugar un duelo ranked
    .again = Otro duelo
    .you = Tú, rating { $rating }
    .leaving = Contará como derrota en ranked.
    .result = Tu rating en ranked: { $rating }

versus-sparring =
    .title = Sparring
    .about = El robot puede imitar la velocidad y el ataque de cualquier jugador de tus duelos importados.
    .none = Importa un duelo en Partidas y el robot podrá hacer de tu rival.
    .rounds = { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
    .standIn = Imitador: destreza { $skill }, { $attack } de ataque/min
    .play = Retar
    .playLike = Retar a un robot como { $player }

twoPlayers =
    .title = Dos jugadores
    .onKeyboard = Teclado
    .onPad = Mando
    .joinAbout = Un mando se une al pulsar uno de sus botones.
    .swapPads = Cambiar mandos
    .attack = Ataque enviado
    .garbage = Basura inicial
    .handicapAbout = Para igualar el duelo, dale a quien juegue mejor menos ataque o algo de basura.
    .sends = Envía el { $share } de su ataque
    .startsWith = Empieza con { $rows } { $rows ->
        [one] fila
       *[other] filas
    } de basura
    .controls = Controles…
    .controlsOf = Controles: { $name }
    .copyHandling = Copiar de Ajustes
    .leftKey = { $key } izq.
    .rightKey = { $key } der.
    .clash = Ambos tienen asignada { $key }. Solo responde a la izquierda.
    .droppedKeys = Los teclados baratos pierden teclas si se pulsan muchas a la vez. Un mando lo evita.
    .play = Empezar el duelo
    .wins = Gana { $name }
    .tally = Duelos ganados: { $left } { $leftWins }, { $right } { $rightWins }
    .unranked = Se guarda, pero no clasifica: los duelos entre dos no tienen tabla.
    .reviewOf = Análisis: { $name }
twoPlayers-sides =
    .left = Izquierda
    .right = Derecha

## High scores, games and replays

scores =
    .tables = Tablas
    .place = Puesto
    .date = Fecha
    .empty = Aún no hay partidas. Termina una y tendrás el primer puesto.
    .remove = Borrar
    .modes = Modos
    .mode = Modo
    .watch = Ver el replay
    .ofGame = { $action }: { $game }
    .game = { $result } de { $name }
    .confirm = ¿Borrar esta partida?
    .confirmDetail = La partida ({ $game }) y su replay se borrarán para siempre.

history =
    .all = Todas
    .allGames = Todas las partidas
    .anySetup = Todo tamaño y velocidad
    .empty = Aún no hay partidas.
    .chart = Gráfico
    .chartOf = { $measure } en { $games } partidas, desde la más antigua
    .tooFew = El gráfico empieza con la segunda partida.
    .trend = Media de diez
    .newer = Nuevas
    .older = Antiguas
    .export = Exportar CSV…
    .fileKind = Tabla CSV
    .fileName = ferromino-historial

replay =
    .title = Replay
    .play = Ver
    .pause = Pausa
    .stepBack = Pieza anterior
    .stepOn = Pieza siguiente
    .position = Posición
    .piece = pieza { $placed } de { $total }
    .speed = Velocidad
    .times = { $factor }×
    .keys = Teclas pulsadas
    .export = Exportar…
    .fileKind = Replay de Ferromino
    .mismatch = Sus teclas no dan el resultado que indica el archivo.

replay-hints =
    .play = ver
    .step = pieza
    .key = tecla
    .speed = veloc.
    .jump = 10 s
    .export = exportar
    .playFromHere = jugar desde aquí

## The review

review =
    .title = Análisis
    .accuracy = % de precisión
    .robotsGame = El robot jugó esta partida, así que las notas son suyas.
    .chart = Espacio sobre la pila
    .progress = Jugadas evaluadas
    .stop = Parar
    .stopped = Detenido en { $judged } de { $moves }
    .costliest = Más caras
    .toFix = A mejorar
    .cameUp = Pasó { $times ->
        [2] dos veces
        [one] una vez
       *[other] { $times } veces
    }.
    .noWeakMoves = Sin jugadas flojas.
    .hardFinds = { $finds } { $finds ->
        [one] brillante
       *[other] brillantes
    }
    .opener = Opener: { $name }
    .openers = { $openers } openers
    .lostRounds = { $rounds } rondas perdidas
    .inRound = Ronda { $round }. { $said }
    .piece = Pieza { $number }
    .move = Pieza { $number } · { $grade }
    .bookMove = Pieza { $number } · de libro
    .hardFind = Pieza { $number } · brillante
    .uncountedMove = Pieza { $number } · no cuenta
    .book = Forma parte del opener { $name }.
    .someBook = Encaja en un opener conocido.
    .cameOff = El opener salió bien.
    .fellThrough = El T-spin o all clear que preparaba no llegó.
    .byRobot = El robot colocó esta pieza.
    .afterGivingUp = Esta pieza cayó sola, con la partida ya abandonada.
    .notJudged = Aún sin evaluar.
    .times = { $key } × { $times }
    .queue = Cola
    .line = Pieza { $step } de { $steps } del robot
    .playFromHere = Jugar desde aquí
    .nextMistake = Siguiente error
    .followRobot = Plan del robot
    .retry = Repasar mis errores

review-grades =
    .best = óptima
    .good = buena
    .inaccuracy = imprecisión
    .mistake = error
    .blunder = error grave

review-counted =
    .best = { $moves ->
        [one] óptima
       *[other] óptimas
    }
    .good = { $moves ->
        [one] buena
       *[other] buenas
    }
    .inaccuracy = { $moves ->
        [one] imprecisión
       *[other] imprecisiones
    }
    .mistake = { $moves ->
        [one] error
       *[other] errores
    }
    .blunder = { $moves ->
        [one] error grave
       *[other] errores graves
    }

review-notCounted =
    .byRobot = Sin contar: { $byRobot } { $byRobot ->
        [one] jugada
       *[other] jugadas
    } del robot.
    .givenUp = Sin contar: { $givenUp } { $givenUp ->
        [one] jugada
       *[other] jugadas
    } tras abandonar.
    .both = Sin contar: { $byRobot } { $byRobot ->
        [one] jugada
       *[other] jugadas
    } del robot y { $givenUp } tras abandonar.

review-topics-holes =
    .name = Agujeros
    .advice = Gira cada pieza hasta que encaje, sin celdas vacías debajo.
review-topics-well =
    .name = Pozo tapado
    .advice = Deja libre la columna honda hasta que llegue una I, o llénala desde el fondo.
review-topics-digging =
    .name = Agujeros enterrados
    .advice = No apiles sobre una columna con agujero, y limpia las filas que lo tapan.
review-topics-height =
    .name = Pila alta
    .advice = Llena primero las zonas bajas y mantén bajo el centro.
review-topics-surface =
    .name = Pila irregular
    .advice = Mantén la superficie casi plana, para que encaje cualquier pieza.
review-topics-gaps =
    .name = Huecos hondos
    .advice = No dejes más de un hueco hondo, porque ahí solo cabe una I.
review-topics-clears =
    .name = Líneas perdidas
    .advice = Antes de soltar, busca una fila que puedas completar.
review-topics-big_clears =
    .name = Limpiezas pobres
    .advice = Guarda las T y las I para las limpiezas que más dan.
review-topics-slips =
    .name = Deslices
    .advice = Mira dónde va a caer la pieza antes de soltarla.

review-lost =
    .misdrop = Derrota: misdrop
    .stacking = Derrota: un error
    .greed = Derrota: codicia
    .slow_dig = Derrota: excavar lento
    .spike = Derrota: gran spike
    .outpaced = Derrota: por ritmo
    .given_up = Derrota: abandono

review-turningPoint =
    .atOnce = ahí se acabó
    .later = todo acabó { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    } después
    .misdrop = Este misdrop fue decisivo: { $ended }.
    .stacking = Esta jugada fue decisiva: { $ended }.
    .greed = Se decidió aquí, por seguir apilando con { $waiting } { $waiting ->
        [one] fila
       *[other] filas
    } de basura en espera: { $ended }.
    .slowDig = Desde aquí, en { $moves } { $moves ->
        [one] pieza
       *[other] piezas
    } { $dug ->
        [0] no se limpió ninguna fila
        [one] se limpió una fila
       *[other] se limpiaron { $dug } filas
    } de basura.
    .spike = No fue por una sola jugada: desde aquí, { $risen ->
        [one] subió { $risen } fila
       *[other] subieron { $risen } filas
    } de basura en { $moves } { $moves ->
        [one] pieza
       *[other] piezas
    }.
    .outpaced = No fue por una sola jugada: desde aquí, { $risen ->
        [one] subió { $risen } fila
       *[other] subieron { $risen } filas
    } de basura y { $dug ->
        [0] no se limpió ninguna
        [one] se limpió { $dug }
       *[other] se limpiaron { $dug }
    }.
    .neverDown = No fue por una sola jugada: desde aquí, la pila ya no bajó.
    .givenUp = Aquí se abandonó, con espacio de sobra.

review-legend =
    .alone = La jugada hecha
    .better = Sólida: jugada · Silueta: mejor
    .meant = Sólida: jugada · Silueta: intención

review-rings =
    .holes = Aros: { $cells ->
        [1] el agujero
       *[other] los agujeros
    }
    .well = Aros: el pozo
    .gap = Aros: el hueco
    .slot = Aros: la ranura de la T
    .clear = Aros: dónde limpia
    .other = Aros: el problema

review-approaches =
    .drop = Teclas:
    .tuck = La silueta requiere un tuck:
    .spin = La silueta requiere un spin:

review-time =
    .title = En qué se fue el tiempo
    .show = Tiempo
    .hide = Jugadas
    .seconds = Segundos
    .best = Tu récord
    .gap = Dif.
    .inAll = En total, { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    }
    .inAllAgainst = En total, { $pieces } piezas frente a { $against }
    .unknown = sin datos
    .slowest = Más lentas
    .ofPiece = Tardó { $took } s, con { $hesitation } s de duda.
review-time-parts =
    .hesitation = Dudas
    .extra_keys = Teclas de más
    .holds = Holds
    .soft_drops = Soft drops
    .placing = Colocar

review-strictness =
    .setting = Análisis
    .current = Exigencia: { $level }
review-strictness-levels-automatic =
    .name = Automático
    .about = Se adapta a cómo has estado jugando.
review-strictness-levels-beginner =
    .name = Novato
    .about = Tres cosas que mejorar, y nada de spins ni de ataque.
review-strictness-levels-intermediate =
    .name = Intermedio
    .about = Lo que un buen jugador no dejaría pasar.
review-strictness-levels-expert =
    .name = Experto
    .about = También los errores pequeños.

## What the coach says of one move

moves-outlined =
    .plain = La { $best } de la silueta
    .withHold = Con hold, la { $best } de la silueta

moves =
    .wellFound = ¡Bien visto!
    .notObvious = Es claramente mejor que las jugadas obvias.
    .best = El robot no encuentra nada mejor.
    .fine = La { $played } está bien aquí.
    .choice = { $outlined } es la que elige el robot.
    .makes = Hace { $clear }.
    .builds = Prepara { $clear }.
    .cameLater = Llegó { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    } después.
    .step = La { $shape } va en la silueta.
    .stepWithHold = Con hold, la { $shape } va en la silueta.
    .stepClears = Así hace { $clear }.

moves-reasons-tops_out =
    .did = La { $played } llega al tope.
    .instead = { $outlined } salva la partida.
moves-reasons-blocks_well =
    .did = La { $played } tapa el pozo de la columna { $column }.
    .instead = { $outlined } lo deja abierto.
moves-reasons-holes =
    .did = La { $played } deja { $holes ->
        [one] un agujero
       *[other] { $holes } agujeros
    } { $columns ->
        [1] en la columna { $column }
       *[other] a partir de la columna { $column }
    }.
    .instead = { $outlined } { $fewer ->
        [0] no deja ninguno
        [one] deja solo uno
       *[other] deja solo { $fewer }
    }.
moves-reasons-misses_clear =
    .did = La { $played } deja pasar { $clear }.
    .instead = { $outlined } lo hace de inmediato.
moves-reasons-buries =
    .did = La { $played } entierra más el agujero de la columna { $column }.
    .instead = { $outlined } evita esa columna.
moves-reasons-no_spin_slot =
    .did = La { $played } no deja ranura para { $clear }.
    .instead = { $outlined } deja una preparada.
moves-reasons-ends_back_to_back =
    .did = La { $played } rompe tu back-to-back con una limpieza normal.
    .instead = { $outlined } lo mantiene.
moves-reasons-small_clear =
    .did = La { $played } solo hace { $clear }, que vale poco.
    .instead = { $outlined } guarda las filas para una limpieza mayor.
moves-reasons-no_place_for =
    .did = La { $played } no deja un buen lugar para la { $shape } que sigue.
    .instead = { $outlined } sí lo deja.
moves-reasons-deep_gap =
    .did = La { $played } abre en la columna { $column } un hueco hondo que necesita una I.
    .instead = { $outlined } lo evita.
moves-reasons-spends =
    .did = La { $played } se gasta sin { $shape ->
        [T] limpiar con un T-spin
       *[I] hacer un quad
    }.
    .instead = { $outlined } guarda la { $shape } en el hold.
moves-reasons-misses_later =
    .did = La { $played } deja escapar { $clear }.
    .instead = { $outlined } lo consigue { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    } después.
moves-reasons-higher =
    .did = La { $played } deja la pila { $rows } { $rows ->
        [one] fila
       *[other] filas
    } más alta.
    .instead = { $outlined } la mantiene baja.
moves-reasons-rougher =
    .did = La { $played } deja la superficie más irregular.
    .instead = { $outlined } la mantiene más plana.
moves-reasons-awkward =
    .did = La { $played } combina peor con las piezas que vienen.
    .instead = { $outlined } las aprovecha mejor.

moves-slips =
    .tap_too_many = Parece un desliz: sobró un toque. Iba para la silueta.
    .tap_too_few = Parece un desliz: faltó un toque. Iba para la silueta.
    .held_too_long = Parece un desliz: una tecla se soltó tarde. Iba para la silueta.
    .held_too_briefly = Parece un desliz: faltó mantener más la tecla. Iba para la silueta.
    .column_off = Parece un desliz: se desvió una columna. Iba para la silueta.
    .turned_wrong_way = Parece un desliz: giró al revés. Iba para la silueta.
    .turn_off = Parece un desliz: falló por un giro. Iba para la silueta.
    .early_drop = Parece un desliz: se soltó justo después de la pieza anterior.
    .forgot_hold = Parece un desliz: faltó el hold. Las mismas teclas llevan la otra pieza a la silueta.
    .stray_hold = Parece un desliz: sobró un hold. Las mismas teclas llevan la otra pieza a la silueta.

finesse =
    .held = mantén { $key }
    .justDrop = solo suéltala
    .cue = { $used } { $used ->
        [one] tecla
       *[other] teclas
    }. Más corto:
    .tooMany = Finesse: { $used } { $used ->
        [one] tecla
       *[other] teclas
    }, y bastaba con { $fewest }:
    .clean = Finesse: sin teclas de más en { $judged } { $judged ->
        [one] pieza
       *[other] piezas
    }
    .ofGame = Finesse: { $keys } { $keys ->
        [one] tecla
       *[other] teclas
    } de más, en { $faults } de { $judged } { $judged ->
        [one] pieza
       *[other] piezas
    }
    .faults = Fallos de finesse
    .cueSetting = Aviso de finesse
    .about = Finesse es colocar una pieza con el mínimo de teclas. El aviso muestra la forma más corta mientras juegas.

## Practice

practice =
    .solved = Resueltos: { $solved } de { $total }
    .findBetter = Esta es la pieza { $piece } de tu partida. Búscale un lugar mejor.
    .findBetterWithHold = Esta es la pieza { $piece } de tu partida. Búscale un lugar mejor, con hold si quieres.
    .comesBack = Este volverá a salir.
    .comesBackForHint = Usaste una pista, así que volverá a salir.
    .allSolved = Los resolviste todos.
    .next = Siguiente
    .drill = Practicar finesse
    .drillAbout = Suelta la pieza en su silueta con el mínimo de movimientos y giros. Mantener una dirección cuenta como una tecla.
    .drillScore = { $right } de { $tries } bien, racha de { $streak }
    .elsewhere = Ese no era el lugar. Se llega así:
    .endDrill = Dejar ejercicio
    .toppedOut = Llegaste al tope. Deshaz o reinicia.
    .dugOut = Ya excavaste todo. Deshaz o reinicia.
    .gravity = Gravedad
    .edit = Editar tablero y cola
    .tabHint = para usar el teclado

practice-backTo =
    .review = Volver al análisis
    .replay = Volver al replay
    .train = Volver a Entrenar
    .openers = Volver a los openers
    .insights = Volver a Diagnóstico

practice-finder =
    .searching = Buscando…
    .found = Un all clear en { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    }: { $shapes }. Sigue la silueta.
    .shortage = Faltan piezas por conocer: cabe un all clear con { $needed } y solo ves { $known }. Escribe una cola más larga en el editor.
    .impossible = Las piezas conocidas no pueden vaciar el tablero en ocho filas o menos.
    .unsure = No se encontró ninguno, pero hay demasiadas opciones para probarlas todas.

allClear =
    .chances = Opciones de all clear
    .newBag = Otra bolsa
    .inRows = de limpiar { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
    .everyQueue = Todas las colas tienen solución.
    .queues = { $solved } de { $of } colas { $solved ->
        [one] tiene
       *[other] tienen
    } solución.
    .bestMoves = Mejores jugadas
    .hopeless = Ninguna cola puede vaciar el tablero en { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas o menos
    }.
    .drill = Practicar all clear
    .drillAbout = Vacía el tablero con las piezas que ves. Vale cualquier forma.
    .toGo = { $pieces ->
        [one] Falta { $pieces } pieza.
       *[other] Faltan { $pieces } piezas.
    }
allClear-states =
    .counting = Contando…
    .unsure = Hay demasiadas opciones para contarlas todas.
allClear-steps =
    .missed = Así no había all clear y la jugada se deshizo. Prueba otro lugar o usa el hold.
    .clean = ¡All clear!
    .helped = All clear, con un poco de ayuda.

positions =
    .title = Tus posiciones
    .toppedOut = No se puede guardar un tablero que llegó al tope. Primero deshaz la jugada.
    .newBoard = Tablero nuevo
positions-list =
    .name = Nombre de la posición
    .save = Guardar
    .about = Guarda el tablero, el hold y la cola. Si ya hay una posición con ese nombre, la reemplaza.
    .none = Aún no hay posiciones.
    .confirm = ¿Borrar esta posición?

editor =
    .title = Editar el tablero
    .colour = Color
    .grey = Gris
    .about = Arrastra para pintar; con el botón derecho, para borrar. Con teclado: las flechas mueven, Espacio pinta, Retroceso borra y cada letra elige su color.
    .queueAbout = Letras como TISZ, desde la pieza en juego. Después vienen piezas al azar.
    .play = Jugar este tablero
    .eraseAll = Borrar todo
    .cursor = Columna { $column } · Fila { $row }
    .cell = Columna { $column }, fila { $row }: { $letter }
    .emptyCell = Columna { $column }, fila { $row }: vacía
editor-fields =
    .hold = Hold
    .queue = Cola
editor-problems =
    .fullRow = La fila { $row } está llena. Borra una de sus celdas para jugar este tablero.
    .noRoom = La primera pieza, la { $shape }, no tiene espacio para entrar por arriba.
    .unknownPiece = El hold y la cola solo admiten las letras I O T S Z J L.
    .longQueue = La cola es demasiado larga. Admite hasta { $most } piezas.
    .twoInHold = En el hold solo cabe una pieza.
editor-hints =
    .next = otro control
    .play = jugar
    .cancel = cancelar

fumen =
    .open = Abrir enlace fumen
    .about = Fumen es el formato con que los jugadores comparten tableros. Sus enlaces llevan “v115@”.
    .review = Analizar el enlace
    .pasteHere = Pégalo aquí
    .openNow = Abrir
    .copy = Copiar como fumen
    .what = De
    .link = El enlace
    .copyNow = Copiar
    .copied = Copiado.
    .page = Página { $page } de { $pages }
    .previous = Página anterior
    .next = Página siguiente
fumen-whatOptions =
    .position = Esta posición
    .game = Toda la partida

## Train

train =
    .about = Puzles, openers y tus propios errores, en diez minutos al día.
    .workoutKey = { $key } inicia la rutina de hoy.
    .offer = ¿Empiezas? Primeros pasos
    .mixed = Variados
    .solved = resuelto
    .placed = Finesse: { $placed } de { $of }
    .due = { $cards } para hoy
    .learnt = sabes { $openers }
    .ofAll = { $some } de { $all }
    .lessonNumber = Lección { $number }
    .rating = Rating de puzles
    .overall = General
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] Aún sin puzles
       *[other] Resueltos: { $solved } de { $tried }
    }
    .streak = Racha
    .days = { $days } { $days ->
        [one] día
       *[other] días
    }
    .week = Entrenaste { $days } de los últimos siete días
    .trainThis = Entrenar esto
    .skip = Saltar

train-themes =
    .t-spin = T-spins
    .all-clear = All clears
    .dig = Excavar
    .combo = Combos
    .attack = Ataque

train-entries-workout =
    .name = Rutina de hoy
    .about = Unos diez minutos: los errores que toca repasar, puzles para tu peor hábito, un opener y finesse.
train-entries-puzzles =
    .name = Puzles
    .about = Tableros de partidas reales, al nivel de tu rating. Sin fin.
train-entries-daily =
    .name = Puzle del día
    .about = El mismo para todos. No afecta a tu rating.
train-entries-rush =
    .name = Rush
    .about = Resuelve los que puedas en tres minutos. Cada vez son más difíciles.
train-entries-cards =
    .name = Tus errores
    .about = Busca una jugada mejor en posiciones de tus partidas. Cada una vuelve a intervalos crecientes.
    .none = Los errores de tus partidas llegan aquí cuando el coach los ve. Juega o importa una partida.
    .noneDue = Nada pendiente. El próximo vuelve { $days ->
        [1] mañana
       *[other] en { $days } días
    }.
train-entries-openers =
    .name = Openers
    .about = Aprende a sacar el máximo de las primeras piezas de la partida.
train-entries-all_clear =
    .name = Practicar all clear
    .about = Vacía el tablero, con piezas que siempre lo permiten.
train-entries-finesse =
    .name = Finesse
    .about = Veinte piezas con el mínimo de teclas, sobre todo donde más fallas.
train-entries-first_steps =
    .name = Primeros pasos
    .about = Cinco lecciones breves para jugar bien.

train-reset =
    .open = Borrar…
    .title = Empezar de cero
    .action = Borrar
    .question = ¿Empezar de cero en { $part }?
train-reset-parts-ratings =
    .name = Ratings
    .detail = Tus ratings de puzles y tu récord de Rush se borrarán para siempre.
train-reset-parts-cards =
    .name = Tus errores
    .detail = Se borrarán para siempre. Las próximas partidas traerán otros.
train-reset-parts-openers =
    .name = Openers y lecciones
    .detail = Nada contará como aprendido. Los openers que añadiste se conservan.
train-reset-parts-streak =
    .name = Racha
    .detail = Los días en que entrenaste se borrarán para siempre.
train-reset-parts-ladder =
    .name = Versus ranked
    .detail = Tu rating en ranked y tu ascenso se borrarán para siempre.

train-commands =
    .next = Siguiente
    .go_on = Continuar
    .undo = Deshacer
    .retry = Reintentar
    .hint = Pista
    .solution = Ver la solución

train-puzzle =
    .rated = Puzle de rating { $rating }
    .left = { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }{ $done ->
        [0] {""}
       *[other] , llevas { $done }
    }
    .watching = La solución: pieza { $piece } de { $of }.
    .forHabit = Para tu hábito: { $habit }.
    .nextPiece = Próxima pieza
    .yours = Tu rating
    .yoursAt = Tu rating en { $theme }
train-puzzle-states =
    .failed = Así no.
    .watched = Esa era la solución.
train-puzzle-met =
    .solved = Resuelto.
    .mended = Resuelto. Al deshacer una jugada, vale la mitad.
    .failed = Resuelto.
train-puzzle-goals =
    .tSpin = Haz { $clear }.
    .allClear = Vacía todo el tablero.
    .garbage = Limpia { $rows } { $rows ->
        [one] fila gris
       *[other] filas grises
    }.
    .combo = Haz un combo: limpia líneas con { $pieces } piezas seguidas.
    .attack = Envía { $rows } { $rows ->
        [one] fila
       *[other] filas
    } de ataque.

train-rush =
    .solved = Aciertos
    .failed = Fallos
    .result = { $solved } { $solved ->
        [one] puzle resuelto
       *[other] puzles resueltos
    }.
    .newBest = Nuevo récord.
    .best = Tu récord es { $best }.

train-card =
    .title = De tus partidas
    .ask = Aquí te equivocaste en una partida. Busca una buena jugada.
    .mirrored = El tablero está en espejo.
    .was = En tu partida: { $habit }.
    .learnt = Ya lo aprendiste. No volverá a salir.
    .comesBack = Vuelve { $days ->
        [1] mañana
       *[other] en { $days } días
    }.
    .comesBackForHint = Usaste una pista, así que vuelve mañana.

train-lessons-flat =
    .name = Apila plano
    .idea = Una fila llena se limpia. Una celda vacía con una pieza encima es un agujero, e impide llenar su fila.
    .task = Limpia dos filas sin dejar agujeros.
    .done = En una pila plana, toda pieza tiene su lugar.
train-lessons-hold =
    .name = Usa el hold
    .idea = El hold guarda una pieza. Úsalo de nuevo más tarde para recuperarla.
    .task = Guarda la I en el hold, suelta la O y recupera la I para el hueco de la derecha.
    .astray = Así no limpias nada. El hold te da una pieza que sí limpia.
    .done = Usa el hold si una pieza no encaja, y guarda una I para cuando haga falta.
train-lessons-well =
    .name = Deja un pozo
    .idea = Cuatro filas a la vez, un quad, dan el doble que cuatro por separado.
    .task = Llena cuatro filas, salvo la columna derecha. Luego suelta ahí una I.
    .astray = Deja libre la columna derecha hasta que una I pueda limpiar cuatro filas.
    .done = Apila en nueve columnas y deja la décima para la I.
train-lessons-dig =
    .name = Excava
    .idea = Las filas grises son basura. Cada una tiene un hueco y se limpia al llenarlo.
    .task = Limpia las tres. Deja libre la columna del siguiente hueco.
    .done = Antes de colocar una pieza, mira dónde está el siguiente hueco.
train-lessons-t_spin =
    .name = Tu primer T-spin
    .idea = Una T que entra girando en una ranura techada da más que un quad.
    .task = Haz el techo con la O. Luego baja la T de lado y gírala para que entre.
    .astray = La T tiene que entrar girando, bajo un techo. Sigue las teclas.
    .done = Eso es un T-spin doble, el corazón del juego moderno.
train-anyLesson =
    .hole = Así tapas una celda vacía. Deshaz la jugada y busca un lugar donde encaje.
    .out_of_pieces = Se acabaron las piezas.

train-summary =
    .title = Listo
    .daily = Habrá uno nuevo a medianoche UTC.
    .dailyOpen = Sigue aquí hasta la medianoche UTC, por si quieres reintentarlo.
    .firstSteps = Pruébalo en una partida. Después, el análisis te dirá qué mejorar.
train-summary-parts =
    .puzzles = Puzles resueltos
    .cards = Errores corregidos
    .finesse = Con el mínimo de teclas

## Openers

openers =
    .own = Es tuyo. El análisis también lo reconoce.
    .bags = Sale con el { $share } de las primeras bolsas, en espejo o no.
    .bagsHolding = Con la { $shape } en el hold, sale con el { $share } de las bolsas.
    .stepsAbout = Constrúyelo dos veces con siluetas y otras dos de memoria. Después, con una bolsa real, eliges entre todos los que sabes.
    .firstBag = 1.ª bolsa
    .secondBag = 2.ª bolsa
    .picture = { $name }: { $bag }
    .credit = Formas de la Comprehensive Opener Database de Ivan(28283), con four.lol y Tonbo para dos de ellas.
    .add = Añadir el tuyo…
    .addTitle = Añadir un opener
    .addAbout = Pega un enlace fumen. Su primera página dibuja la primera bolsa, y las siguientes pueden dibujar la segunda. También sirve un enlace con una pieza por página.
    .addNow = Añadir
    .delete = Borrar
    .confirm = ¿Borrar este opener?
    .learnt = Ya sabes: { $names }.
    .anotherBag = Otra bolsa
    .nowLearnt = Ya lo aprendiste.

openers-steps =
    .outlines = Con siluetas
    .memory = De memoria
    .real_bag = Bolsa real
openers-reached =
    .outlines = iniciado
    .memory = a medias
    .real_bag = aprendido

openers-says =
    .choose = Construye uno que salga con esta bolsa.
    .outlines = Pon cada pieza en su silueta.
    .outlinesMirrored = Pon cada pieza en su silueta. Esta vez va en espejo.
    .memory = Constrúyelo de memoria.
    .memoryMirrored = Constrúyelo de memoria. Con esta bolsa va en espejo.
    .stray = Ese no es su lugar. La silueta muestra una jugada correcta.
    .deadEnd = Encaja, pero con estas piezas no podrías terminarlo. La silueta muestra cómo lograrlo.
    .firstBagBuilt = Primera bolsa lista. Ahora, la segunda.
    .built = Hecho.
    .builtOf = Hecho. Esta bolsa permitía: { $names }.
    .builtAlone = Hecho, y sin ayuda.
    .builtWithHelp = Hecho. Hazlo dos veces sin ayuda para aprenderlo.

openers-aims =
    .TKI3 = Un T-spin doble en la primera bolsa, sobre una pila plana y fácil de continuar.
    .DTCannon = Un T-spin doble en la segunda bolsa y, justo después, un T-spin triple.
    .BTCannon = Un T-spin doble en la segunda bolsa y luego uno triple, con cualquier primera bolsa.
    .PerfectClearOpener = Un all clear de cuatro filas con la décima pieza. La I se queda en el hold.
    .GraceSystem = Un all clear de cuatro filas, en un hueco cuadrado. La T se queda en el hold.
    .Jigsaw = Un all clear de cuatro filas, al que pueden seguir más. La T se queda en el hold.
    .MKO = Un T-spin doble al inicio de la segunda bolsa, o bien un all clear.
    .Albatross = Un T-spin doble elevado en la primera bolsa y uno triple en la segunda.
    .Pelican = Un T-spin doble elevado en la primera bolsa y otro en la segunda.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = Un T-spin single, uno triple en la segunda bolsa y, a menudo, un all clear en la tercera.
    .MrTspinsSTD = Tres bolsas con un T-spin en cada una: single, triple y doble.
    .SDPC = Un T-spin single, uno doble en la segunda bolsa y, casi siempre, un all clear en la tercera.
    .Stickspin = Un T-spin single, uno doble en la segunda bolsa y luego un C-spin.
    .Cspin = Un T-spin triple en la segunda bolsa y luego uno doble, con cualquier primera bolsa.
    .HoneyCup = Un T-spin triple en la segunda bolsa, luego uno doble y, a menudo, un all clear.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = Tras un all clear de ocho filas: un T-spin doble y luego otro all clear.

openers-refusals =
    .nameTaken = Ya hay otro opener con ese nombre.
    .notSaved = No se puede guardar. El aviso de abajo explica por qué.
    .tooMany = Ya tienes { $most } openers propios, que es el límite. Primero borra uno.
openers-drawings =
    .does_not_fit = La primera página tiene más de 12 filas de alto.
    .grey = La primera página tiene celdas grises. Dibuja cada pieza de la primera bolsa con su color.
    .not_pieces = Los colores de la primera página no forman piezas enteras.
    .too_few_pieces = Un opener necesita al menos cuatro piezas.
    .too_many_pieces = La primera página tiene más de una bolsa. Pon la segunda en otra página.
    .cannot_be_built = Ninguna bolsa permite llevar todas estas piezas a su lugar.

## Insights

insights =
    .parts = Secciones
    .accuracy = Precisión
    .last = Últimas
    .source = Origen
    .basis = { $games } { $games ->
        [one] partida
       *[other] partidas
    }, { $pieces } { $pieces ->
        [one] pieza
       *[other] piezas
    }
    .waiting = Analizando { $games } { $games ->
        [one] partida
       *[other] partidas
    } más…
    .tooFew = Son pocas partidas para saberlo bien. Juega algunas más y quedará claro.
    .empty = Juega o importa algunas partidas y el coach te mostrará qué tienen en común.
    .onlyOthers = Ninguna partida importada está a tu nombre. Abre una en Partidas y elige “Soy yo”.
    .noneChosen = No tienes partidas de este modo jugadas ahí.
    .firstReview = El primer análisis está en camino.
    .unreadable = Ahora mismo no se pueden leer los análisis.
    .latest = Ver la última

insights-tabs =
    .habits = Hábitos
    .progress = Progreso
    .openers = Openers
    .losses = Derrotas
    .finesse = Finesse

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = Primero va el hábito que más caro te sale.
    .unit = veces cada 100 piezas
    .course = Cada 100 piezas, desde las partidas más antiguas: { $rates }
    .example = Ejemplo { $number }
    .none = El coach no encontró ninguna jugada floja que repitas.
insights-habits-trends =
    .falling = Mejorando
    .steady = Estable
    .rising = Empeorando

insights-habits-kinds-misdrops =
    .name = Misdrops
    .advice = Las piezas caen a un paso o un giro de un buen lugar. Mira la sombra antes de soltar.
insights-habits-kinds-holes =
    .name = Dejar agujeros
    .advice = Busca un lugar donde la pieza encaje. Si no lo hay, prueba el hold.
insights-habits-kinds-blocked_well =
    .name = Tapar el pozo
    .advice = Deja el pozo abierto hasta que llegue la I, y pon las piezas incómodas al otro lado.
insights-habits-kinds-slow_digging =
    .name = Excavar lento
    .advice = Deja libre la columna del siguiente agujero y limpia las líneas que lo destapan.
insights-habits-kinds-wasted_t =
    .name = Malgastar la T
    .advice = Guarda la T en el hold hasta tener una ranura, y entonces haz el spin.
insights-habits-kinds-missed_spins =
    .name = Dejar pasar spins
    .advice = Cuando venga una T, busca una ranura que techar y mantenla abierta.
insights-habits-kinds-missed_quads =
    .name = Perder limpiezas grandes
    .advice = Guarda la I para cuatro líneas a la vez, y hazlas cuando el pozo esté listo.
insights-habits-kinds-small_clears =
    .name = Quemar líneas
    .advice = Mientras no haya peligro, sigue apilando. Las limpiezas pequeñas dan poco y rompen el back-to-back.
insights-habits-kinds-high_stack =
    .name = Apilar muy alto
    .advice = Llena primero el lado bajo y limpia líneas antes de que el centro se acerque al tope.
insights-habits-kinds-rough_stack =
    .name = Pila irregular
    .advice = Mantén la superficie casi plana y con un solo pozo, para que toda pieza tenga su lugar.

insights-progress =
    .dates = Del { $from } al { $to }
    .span = { $dates }. { $games ->
        [1] Cada punto es una partida
       *[other] Cada punto son unas { $games } partidas
    } y la línea es la media de diez puntos.
    .latest = Analizar última partida

insights-openers =
    .about = Cuántas veces empezaste cada opener. La parte resaltada salió bien.
    .figures = Logrado: { $successes } de { $uses }
    .none = Ninguna de estas partidas empezó con un opener que el coach conozca.

insights-losses =
    .about = Qué decidió { $rounds ->
        [one] la ronda
       *[other] las { $rounds } rondas
    } que perdiste.
    .figures = { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }, { $share }
    .none = No perdiste ninguna ronda en estas partidas.
insights-losses-causes =
    .misdrop = Un misdrop
    .stacking = Un error al apilar
    .greed = Codicia ante la basura
    .slow_dig = Excavar lento
    .spike = Un spike de basura
    .outpaced = Falta de ritmo
    .given_up = Abandono

insights-finesse =
    .pieces = Cuántas veces usaste teclas de más con cada pieza.
    .ofPiece = { $faults } de { $judged } { $judged ->
        [one] pieza
       *[other] piezas
    }
    .places = Los lugares donde más teclas malgastaste.
    .noPlaces = No hubo teclas de más en partidas del modo Moderno con diez columnas.
    .inColumn = { $shape } en columna { $column }
    .inColumns = { $shape } en columnas { $first }–{ $last }
    .ofPlace = { $keys } { $keys ->
        [one] tecla
       *[other] teclas
    } de más, en { $faults } { $faults ->
        [one] pieza
       *[other] piezas
    }
    .shortest = Más corto:
    .none = El finesse solo se evalúa en partidas jugadas aquí, y no en Clásico.

## Games from other programs

imports =
    .title = { $kind } de { $source }
    .tab = Importadas
    .open = Importar…
    .empty = Arrastra un replay de TETR.IO o Jstris a esta ventana, o elige Importar.
    .noneFound = No se encontró ningún replay de TETR.IO ni de Jstris.
    .imported = Partidas importadas: { $games }.
    .known = Ya guardadas: { $games }.
    .skippedGames = Omitidas: { $games }.
    .refused = No se puede importar { $file }: { $why }.
    .leftOut = Omitida: { $why }.
    .looking = Buscando replays…
    .progress = Importando archivo { $number } de { $total }
    .stop = Parar
    .show = Abrir
    .entry = { $title }, { $players }
    .against = contra { $names }
    .won = Victoria { $score }
    .lost = Derrota { $score }
    .round = Ronda { $round }
    .pace = { $pace } piezas/s
    .game = { $name }, ronda { $round }
    .whoAreYou = ¿Quién eres tú?
    .neither = Ninguno
    .isMe = Soy yo
    .takeHandling = Usar este manejo
    .handling = DAS { $das } ms, ARR { $arr } ms, soft drop { $softDrop ->
        [instant] inmediato
       *[other] { $softDrop }×
    }
    .handlingTaken = Tu manejo ahora es: { $handling }.
    .undo = Deshacer
    .remove = Borrar todo
    .confirm = ¿Borrar esta importación?
    .confirmDetail = { $name } se quitará de la biblioteca. Tu archivo no se toca.
    .deleted = Esta importación se borró.

imports-dialog =
    .title = Importar replays
    .about = También puedes arrastrar archivos o una carpeta a la ventana cuando quieras.
    .files = Elegir archivos…
    .folder = Elegir carpeta…
    .paste = Texto de un replay
    .pasteHere = Pega aquí el texto de un replay
    .pasted = el texto pegado
    .tetrio = TETR.IO: abre el replay o los resultados del duelo y elige “Download replay”.
    .jstris = Jstris: abre el replay y copia el texto del cuadro bajo el tablero.
    .watch = Vigilar carpeta…
    .watchAbout = Los replays nuevos de una carpeta, como Descargas, pueden importarse solos.
    .watching = Los replays nuevos de { $folder } se importan solos.
    .unwatch = Dejar de vigilar

imports-kinds =
    .league = Liga
    .versus = Versus
    .sprint = Sprint
    .blitz = Blitz
    .ultra = Ultra
    .cheese = Cheese race
    .all_clears = All clears
    .custom = A medida

imports-endings =
    .won = Victoria
    .topped_out = Llegó al tope
    .buried = Hundido en basura
    .finished = Completada
    .stopped = Detenida

imports-refusals =
    .notAReplay = no es un replay de Ferromino, TETR.IO ni Jstris. Elige un archivo .ttr o .ttrm, o el texto de un replay de Jstris
    .cutOff = está incompleto. Vuelve a descargarlo o copiarlo entero
    .damaged = está dañado o fue editado ({ $detail }). Vuelve a descargarlo o copiarlo
    .webPage = es una página web guardada. Abre el replay en su sitio y descárgalo desde ahí
    .tetrioLink = es un enlace, y Ferromino nunca se conecta a internet. Ábrelo en TETR.IO, descarga el replay y arrastra ese archivo aquí
    .jstrisLink = es un enlace, y Ferromino nunca se conecta a internet. Ábrelo en Jstris, copia el texto del replay del cuadro bajo el tablero y pégalo
    .tooLarge = ocupa más de { $mb } MB. Elige un solo replay
    .tooLong = sus partidas suman más de { $hours } horas o { $pieces } piezas. Elige un duelo más corto
    .tooManyGames = tiene más de { $games } partidas. Elige un duelo más corto
    .notWritten = no se pudo escribir en la biblioteca

imports-skipped =
    .version = se jugó en la versión { $version } de su juego, que Ferromino no puede reproducir
    .rules = se jugó con { $detail }, algo que Ferromino no puede reproducir
    .differs = al reproducir sus teclas, su { $figure } no coincide con lo que indica el archivo. Si fue editado, vuelve a descargarlo
    .damaged = su parte del archivo está dañada o incompleta ({ $detail }). Vuelve a descargarlo o copiarlo
    .blockedMove = al reproducirla, su pieza { $piece } no puede moverse como indica el archivo. Si fue editado, vuelve a copiarlo
    .unfinished = termina antes de la meta, así que no se puede comprobar
    .tooManyEvents = tiene más de { $events } pulsaciones y otros eventos
    .tooLong = supera los { $minutes } minutos o las { $pieces } piezas

imports-figures =
    .pieces = número de piezas
    .lines = número de líneas
    .attack = ataque
    .sent = número de filas enviadas
    .score = puntuación
    .time = tiempo
    .board = tablero final

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why } ({ $detail })
    .deleted = esa partida se borró
    .damaged = El archivo { $file } estaba dañado ({ $detail }) y se reemplazó por uno nuevo. El anterior se conserva como { $keptAs }.
    .badSetting = El ajuste “{ $field }” volvió a su valor predeterminado ({ $detail }).
    .notSaving = No se está guardando nada en { $file } ({ $why }). Puedes seguir jugando.
    .cannotOpen = No se puede abrir { $file }: { $why }.
    .cannotWrite = No se puede escribir { $file }: { $why }.
    .botForfeits = “{ $bot }” queda descalificado: { $why }.
    .cannotOpenLink = No se puede abrir: { $why }.
    .cannotMakeLink = No se puede crear el enlace: { $why }.
    .skippedGames = Las partidas que esta versión no puede leer se omiten, pero siguen guardadas: { $games }. Una es la partida { $id }, cuyo campo “{ $column }” no se entiende.
    .rescued = Partidas recuperadas: { $games }. Replays: { $replays }. Partidas en curso: { $saves }.
    .rebuilt = Partidas reconstruidas a partir de sus replays, sin nombre y con la fecha de una cercana: { $games }.
    .fault = Ferromino tuvo un error interno y volvió al menú. Los detalles están en { $log }.
    .faultInGame = Ferromino tuvo un error interno y volvió al menú. Tu partida está en Continuar. Los detalles están en { $log }.

troubles-replay =
    .other_file = no es un replay de Ferromino
    .cut_short = está incompleto
    .damaged = está dañado
    .newer = es de una versión más reciente de Ferromino
    .too_large = ocupa más de 64 MB
    .too_long = dura más de 24 horas

troubles-link =
    .notALink = no es un enlace fumen (esos llevan v115@)
    .otherVersion = es un enlace fumen de la versión { $version }, y solo se leen la 115 y la 110
    .damaged = el enlace está dañado ({ $detail })
    .tooLarge = el enlace ocupa más de 1 MB
    .tooManyPages = el enlace tiene más de 10 000 páginas
    .doesNotFit = un tablero fumen mide 10 de ancho y 23 de alto, y este no cabe

troubles-bot =
    .cannot_start = no se pudo iniciar
    .needs_shell = es un archivo por lotes, que solo un intérprete de comandos puede ejecutar
    .ended = terminó o cerró su salida
    .hung = no respondió en 5 segundos
    .flooded = envió más de 1000 mensajes y ninguna respuesta
    .rubbish = envió datos sin sentido
    .out_of_turn = envió un mensaje fuera de turno
    .refused = informó de un error
    .impossible = propuso una jugada imposible
