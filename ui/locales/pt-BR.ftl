### Brazilian Portuguese. Model-made from en.ftl, whose comments explain the messages.
### piece: peça; board: tabuleiro; stack: pilha; row, line: linha; queue: fila; bag: (a) bag;
### hold: (o) hold, to hold: guardar; clear: limpeza, to clear: limpar; garbage: lixo; dig: cavar;
### well: poço; hole: buraco; gap: vão; slot: encaixe; outline: contorno; ghost: sombra;
### opener: abertura; review: análise; Insights: Evolução; coach: treinador; drill: exercício;
### game: partida; match: duelo; move: jogada; slip: deslize; high scores: recordes;
### ladder: ranqueada (Versus), Escada (the mode); top out: estourar; pad: controle.
### Loanwords: single, double, triple, quad, T-spin, all clear, back-to-back, combo, surge, spike,
### finesse, misdrop, tuck, soft drop, hard drop, handling, round, rating, puzzle, replay.
### [one] covers 0, but players say “0 linhas”, so a count that can be zero has a [0] variant.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first } { $second }
piece = Peça { $shape }
board = Tabuleiro de { $width } × { $height }
savedAs = Salvo como { $file }
goneForGood = Você vai perder “{ $name }” para sempre.
dismiss = Dispensar
back = Voltar
cancel = Cancelar
close = Fechar
name = Nome
noName = Jogador
needsName = Digite um nome primeiro.
addName = Digite seu nome

switch =
    .off = Não
    .on = Sim

pages =
    .scores = Recordes
    .history = Partidas
    .insights = Evolução
    .train = Treino
    .openers = Aberturas
    .settings = Opções
    .help = Ajuda
    .custom = Personalizado
    .versus = Versus

hints =
    .done = pronto
    .again = jogar de novo
    .watchAgain = ver de novo
    .review = análise
    .menu = menu

lessons =
    .move = mover
    .turn = girar
    .soft = descer
    .hard = soltar
    .hold = hold
    .pause = pausa

## The menu and its modes

menu =
    .play = Jogar
    .modes = Todos os modos
    .quit = Sair
    .best = recorde { $result }
    .simple = Simples
    .continue = Continuar
    .oneOf = { $place } de { $all }
    .previous = { $label }: opção anterior
    .next = { $label }: próxima opção

menu-about =
    .continue = Uma partida em andamento, pausada onde você parou.
    .list = Sprint, Cavar, Clássico, Prática e mais.
    .history = Seus replays, as análises e os hábitos que eles mostram.
    .settings = Velocidade, tamanho do tabuleiro, teclas, visual e som.

modes-marathon =
    .name = Maratona
    .about = Pontue o máximo enquanto as peças aceleram.
modes-sprint =
    .name = Sprint
    .about = Limpe as linhas o mais rápido que puder.
modes-ultra =
    .name = Ultra
    .about = Pontue o máximo em dois minutos.
modes-dig =
    .name = Cavar
    .about = Cave as linhas de lixo contra o relógio.
modes-daily =
    .name = Diário
    .about = Um sprint de 40 linhas por dia, com as mesmas peças para todos.
modes-zen =
    .name = Zen
    .about = Sem fim e sem recordes. Estourar só esvazia o tabuleiro.
modes-classic =
    .name = Clássico
    .about = O jogo do NES, fiel a cada frame: sem hold, hard drop ou sombra.
modes-wide =
    .name = Largo
    .about = Tabuleiro largo, queda ágil e constante, um ponto por linha.
modes-tower =
    .name = Torre
    .about = Tabuleiro alto, queda calma e constante, um ponto por linha.
modes-ladder =
    .name = Escada
    .about = As peças já chegam giradas e aceleram a cada 50 pontos.
modes-custom =
    .name = Personalizado
    .about = Escolha regras, tabuleiro e meta. Salve seus favoritos.
modes-versus =
    .name = Versus
    .about = Mande lixo até o robô, ou um amigo, estourar.
modes-practice =
    .name = Prática
    .about = Desfazer, dicas, editor e exercícios. Abre como você deixou.

category =
    .pal = PAL
    .level = nível { $level }
    .firstTo = { $rounds ->
        [one] { $rounds } vitória
       *[other] { $rounds } vitórias
    }
    .endless = sem fim
    .minutes = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
    .rows = { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }
    .lines = { $lines } { $lines ->
        [one] linha
       *[other] linhas
    }
    .fromLevel = desde o nível { $level }
    .fixedLevel = sempre no nível { $level }

## Play

stats =
    .score = Pontos
    .level = Nível
    .lines = Linhas
    .time = Tempo
    .pieces = Peças
    .pace = Peças por segundo
    .timeLeft = Restam
    .dug = Lixo limpo
    .split = Vs. recorde
    .drought = Peças sem I
    .longestDrought = Maior seca de I
    .quadRate = Linhas em quads
    .keysAPiece = Teclas por peça
    .attackAMinute = Ataque por minuto
    .attack = Ataque
    .surge = Surge
    .attackRate = Ataque/min
    .shortPace = Peças/s
    .timeToWin = Vitória em

play =
    .title = O jogo
    .hold = Hold
    .next = Fila
    .backToBack = { $run ->
        [1] Back-to-back
       *[other] Back-to-back × { $run }
    }
    .combo = Combo { $combo }
    .surge = Surge { $rows }
    .allClear = All clear
    .levelUp = Nível { $level }
    .boardEmptied = Tabuleiro novo
    .waiting = Lixo prestes a subir: { $rows }
    .counts = Peças
    .keepHolding = Segure para reiniciar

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
        [1] um single
        [2] um double
        [3] um triple
       *[4] um quad
    }
    .tSpin = { $lines ->
        [0] um T-spin
        [1] um T-spin single
        [2] um T-spin double
       *[3] um T-spin triple
    }
    .mini = { $lines ->
        [0] um mini { $shape }-spin
        [1] um mini { $shape }-spin single
        [2] um mini { $shape }-spin double
        [3] um mini { $shape }-spin triple
       *[4] um mini { $shape }-spin quad
    }
    .anyMini = { $lines ->
        [0] um mini spin
        [1] um mini spin single
        [2] um mini spin double
        [3] um mini spin triple
       *[4] um mini spin quad
    }
    .allClear = um all clear

robot =
    .watch = Ver o robô jogar
    .watchAbout = O robô joga qualquer modo, em qualquer velocidade. Assuma quando quiser.
    .isPlaying = O robô está jogando
    .isResting = O robô está descansando
    .speed = Ritmo do robô
    .speedAbout = Para quando ele joga por você. Quanto mais rápido, menos ele pensa.
    .pace = { $speed } { $speed ->
        [one] peça
       *[other] peças
    } por segundo
    .flatOut = no máximo
    .holdFirst = Use o hold
    .unranked = O robô ajudou, então esta partida não vale recorde.
robot-hints =
    .speed = ritmo
    .takeOver = assumir

pause =
    .title = Pausado
    .resume = Continuar
    .leave = Salvar e sair
pause-restart =
    .action = Reiniciar
    .question = Reiniciar?
    .detail = Esta partida será descartada.
pause-end =
    .action = Encerrar
    .question = Encerrar a partida?
    .detail = Ela será salva como está.

## The result

result-titles =
    .goal = Concluído
    .block_out = Fim de jogo
    .lock_out = Fim de jogo
    .top_out = Fim de jogo
    .retired = Encerrada
    .won = Vitória
    .lost = Derrota
    .forfeited = Bot perde por W.O.

result-causes =
    .goal = Você atingiu a meta.
    .block_out = A próxima peça não teve espaço para entrar. O lugar dela está marcado.
    .lock_out = A peça marcada travou inteira acima do tabuleiro.
    .top_out = O lixo empurrou os blocos marcados para além do topo.
    .retired = Você encerrou a partida.
    .won = Seu adversário estourou.
    .lost = Sua pilha chegou ao topo.
    .forfeited = Ele violou o protocolo e foi encerrado.

result =
    .timeIsUp = O tempo acabou.
    .robotFinished = O robô atingiu a meta.
    .firstWin = Sua primeira vitória nesta tabela.
    .helped = Salva, mas não vale recorde: o robô jogou ou deu dicas.
    .outsideBot = Salva, mas não vale recorde: bots externos não têm tabela.
    .otherRules = Salva, mas não vale recorde: as tabelas são das regras de ataque do Moderno.
    .notWon = Salva, mas não vale recorde: só vitórias contam.
    .unrankedMode = Salva, mas não vale recorde: o modo { $mode } não tem tabela.
    .unfinished = Salva, mas não vale recorde: a meta não foi atingida.
    .newBest = Novo recorde
    .first = A primeira partida desta tabela.
    .faster = { $seconds } s a menos que o recorde anterior.
    .more = { $points } a mais que o recorde anterior.
    .place = { $place }º lugar. O recorde é { $best }.
    .miniSpin = Mini T-spin
    .otherSpins = Spins de outras peças
    .bestCombo = Maior combo
    .watch = Replay
    .unsaved = Não foi possível salvar esta partida.
    .deleted = Esta partida foi excluída.
    .again = Jogar de novo
    .watchAgain = Ver de novo
    .playIt = Sua vez de jogar
    .menu = Menu

## Help

help =
    .keys = Teclas
    .byPosition = As teclas valem pela posição no teclado e aparecem como estão impressas no seu.
    .playing = Como jogar
    .aim = Complete uma linha de parede a parede para limpá-la. A partida acaba quando a pilha chega ao topo.
    .levels = Os pontos são multiplicados pelo nível. O Clássico e os modos Simples pontuam de outro jeito.

help-terms-tSpin =
    .term = T-spin
    .meaning = Um T girado para dentro de um encaixe com três cantos ocupados.
    .pays = Duas linhas valem 1.200.
help-terms-backToBack =
    .term = Back-to-back
    .meaning = Quads e spins sem outra limpeza no meio.
    .pays = Valem 50% a mais.
help-terms-quad =
    .term = Quad
    .meaning = Quatro linhas de uma vez.
    .pays = Vale 800 pontos, contra 100 de uma só.
help-terms-combo =
    .term = Combo
    .meaning = Peças seguidas, cada uma limpando linha.
    .pays = Cada uma soma mais 50 pontos.
help-terms-allClear =
    .term = All clear
    .meaning = Uma limpeza que esvazia o tabuleiro.
    .pays = Dá um bônus de até 3.200.
help-terms-finesse =
    .term = Finesse
    .meaning = Colocar a peça com o mínimo de teclas.
help-terms-hold =
    .term = Hold
    .meaning = Guarda a peça para depois, uma vez por peça.
help-terms-repeat =
    .term = DAS e ARR
    .meaning = A espera até uma direção segurada repetir e o tempo entre as repetições.

## Keys and pads

keyNames =
    .escape = Esc
    .space = Espaço
    .enter = Enter
    .tab = Tab
    .shift = Shift
    .pageup = PgUp
    .pagedown = PgDn
    .control = Ctrl
    .alt = Alt
    .capslock = Caps Lock
    .backspace = Backspace
    .delete = Delete
    .insert = Insert
    .home = Home
    .end = End
    .contextmenu = Menu
    .south = A / Xis
    .east = B / Círculo
    .west = X / Quadrado
    .north = Y / Triângulo
    .select = Select
    .start = Start
    .leftbumper = LB / L1
    .rightbumper = RB / R1
    .lefttrigger = LT / L2
    .righttrigger = RT / R2
    .leftstickpress = LS / L3
    .rightstickpress = RS / R3

keyGroups =
    .numpad = Num { $key }
    .dpad = D-pad { $key }
    .leftstick = Analóg. E { $key }
    .rightstick = Analóg. D { $key }

actions =
    .left = Esquerda
    .right = Direita
    .soft = Soft drop
    .hard = Hard drop
    .cw = Giro horário
    .ccw = Giro anti-horário
    .flip = Giro de 180°
    .hold = Hold
    .hint = Dica
    .autoplay = Deixar o robô jogar
    .undo = Desfazer
    .redo = Refazer
    .all_clear = Buscar all clear
    .pause = Pausar
    .restart = Reiniciar
    .mute = Mudo

shortActions =
    .left = Esq.
    .right = Dir.
    .soft = Descer
    .hard = Soltar
    .cw = Giro D
    .ccw = Giro E
    .flip = 180°
    .hold = Hold
    .hint = Dica
    .autoplay = Robô
    .pause = Pausar
    .restart = De novo

## Settings

settings-tabs =
    .game = Jogo
    .handling = Handling
    .extras = Extras
    .keys = Teclas
    .pad = Controle
    .aids = Ajudas
    .classic = Clássico
    .look = Visual
    .sound = Som

settings =
    .sections = Seções
    .speed = Velocidade
    .level = Nível inicial
    .rises = Acelera
    .landAtOnce = As peças caem na hora.
    .fall = Uma linha a cada { $ms } ms no início.
    .board = Tabuleiro
    .size = Tamanho
    .width = Largura
    .height = Altura
    .ownTable = Cada tamanho e velocidade tem seus recordes. Diário, Clássico e Simples usam os próprios ajustes.
    .rules = Regras
    .kicks = Wall kicks
    .kicksAbout = SRS é o padrão. No SRS+, os kicks do I são iguais para os dois lados.
    .nextGame = A mudança vale na próxima partida.
    .restartNow = Reiniciar já
    .sideways = Para os lados
    .das = Atraso (DAS)
    .dasAbout = Quanto tempo segurar uma direção até ela repetir.
    .arr = Repetição (ARR)
    .arrAbout = O tempo entre repetições. Com 0, vai direto à parede.
    .dasCut = Corte de DAS
    .dasCutAbout = Suspende a repetição após um giro ou uma peça nova.
    .timesIn = Mostrar em
    .dropping = Queda
    .softDrop = Soft drop
    .softDropFactor = Multiplicador
    .guard = Evitar drop acidental
    .guardAbout = Ignora um hard drop logo após uma peça travar sozinha.
    .initialTurn = Giro inicial (IRS)
    .initialTurnAbout = Se você estiver segurando o giro, a peça já surge girada.
    .initialHold = Hold inicial (IHS)
    .initialHoldAbout = Se você estiver segurando o hold, a peça é guardada ao surgir.
    .freshDas = Zerar o DAS
    .freshDasAbout = Ao trocar de uma direção para a outra, o atraso recomeça.
    .resume = Contagem
    .resumeAbout = Após a pausa, um instante para achar as teclas. Com 0, volta na hora.
    .softDropDelay = Atraso do soft drop
    .softDropDelayAbout = Uma espera após a primeira linha, para um toque descer só uma.
    .buttons = Botões na tela
    .buttonsAbout = Um botão para cada tecla do jogo, para mouse e toque.
    .typed = { $label }, em número
    .allowed = Digite um número de { $least } a { $most }.
    .allowedWhole = Digite um número inteiro de { $least } a { $most }.
    .preview = Prévia ao vivo
    .tryOut = Testar no tabuleiro
    .trying = Jogue! Esc para voltar
    .aids = Ajudas
    .ghost = Sombra da peça
    .ghostAbout = O contorno que mostra onde a peça vai cair. Com 0, ele some.
    .previews = Peças na fila
    .player = Jogador
    .nameAbout = Aparece nos recordes.

settings-keys =
    .press = Aperte…
    .noKey = Vazio
    .keySlot = { $action }, tecla { $slot }: { $key }
    .keysAbout = Escolha um campo e aperte a nova tecla. Backspace apaga e Esc cancela.
    .padAbout = Escolha um campo e aperte um botão ou mova um analógico. Repetir o mesmo apaga o campo.
    .padGuard = Ignorar Cima ao segurar Esquerda ou Direita
    .clash = { $key } está em { $actions }. Só a primeira ação funciona.
    .resetKeys = Restaurar

settings-risesOptions =
    .rising = A cada 10 linhas
    .never = Nunca
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = Milissegundos
    .frames = Frames, 60 por segundo
settings-softDropOptions =
    .faster = Acelerado
    .instant = Imediato

settings-units =
    .ms = ms
    .frames = f
    .seconds = s
    .times = ×
    .percent = %

look =
    .language = Idioma
    .systemLanguage = Do sistema
    .theme = Tema
    .scale = Tam. do texto
    .fullScreen = Tela cheia
    .fullScreenAbout = F11 alterna em qualquer tela.
    .skin = Blocos
    .palette = Cores
    .paletteAbout = As duas últimas são para quem não distingue essas cores.
    .patterns = Texturas
    .patternsAbout = Uma marca própria em cada peça, para não depender da cor.
look-themes =
    .dark = Escuro
    .light = Claro
    .contrast = Alto contraste
look-skins =
    .soft = Suave
    .flat = Liso
    .ingot = Lingote
    .bead = Pérola
look-palettes =
    .standard = Padrão
    .red_green = Verm.–verde
    .blue_yellow = Azul–amarelo

motion =
    .reduced = Reduzir animações
    .reducedAbout = Desliga todas, menos a cor de perigo.
    .system = Do sistema
motion-effects =
    .trail = Rastro do hard drop
    .flash = Flash ao travar
    .sweep = Efeito de limpeza
    .nudge = Tremor ao cair
    .danger = Cor de perigo
    .celebration = Faíscas em jogadaças e vitórias

sound =
    .muted = O som está desligado
    .muteAbout = silencia tudo, em qualquer tela
sound-volumes =
    .effects = Efeitos sonoros
    .music = Música

## The custom game

custom-tabs =
    .rules = Regras
    .speed = Queda
    .board = Tabuleiro
    .presets = Favoritos

custom =
    .play = Jogar
    .ruleSet = Basear em
    .ruleSetAbout = Define a pontuação e como as peças travam, e ajusta o resto de acordo.
    .queue = Ordem das peças
    .hold = Hold
    .goal = Meta
    .fall = Queda
    .fallTime = Tempo/linha
    .lock = Lock delay
    .classicBoard = O Clássico é sempre 10 × 20.
    .garbage = Lixo
    .garbageRows = Linhas no início
    .garbageRowsAbout = As quatro linhas do topo ficam sempre livres.
    .garbageRises = Continua subindo
    .garbageEvery = Sobe a cada

custom-ruleSets =
    .modern = Moderno
    .classic = Clássico
    .wide = Largo
    .tower = Torre
    .ladder = Escada
custom-queueOptions =
    .bag = Bags de sete
    .random = Aleatória
    .classic = Clássica
custom-kicksOptions =
    .none = Sem
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = Nenhuma
    .lines = Linhas
    .time = Tempo
custom-fallOptions =
    .rules = Conforme as regras
    .fixed = Fixa

custom-presets =
    .name = Nome do favorito
    .save = Salvar
    .about = Salva estas regras. Um favorito de mesmo nome é substituído.
    .none = Nenhum favorito ainda.
    .confirm = Excluir este favorito?

## Classic

classic =
    .burn = Burn
    .pace = Pace
    .atLevel = No nível { $level }
    .tapRate = Toques/s
    .afterFrames = { $frames } f
    .das = DAS
    .charge = Carga do DAS: { $charge } de { $full }
    .headStart = Salva, mas não vale recorde: começou logo antes de uma transição.
    .notRanked = Começar adiantado não vale recorde.

classic-settings =
    .game = O jogo
    .region = Console
    .regionAbout = O PAL tem 50 frames por segundo, repetição mais rápida e recordes próprios.
    .level39 = Velocidade 2× desde o nível 39
    .start = Começar antes de
    .startAbout = Dez linhas antes desse nível, para praticar. Não vale recorde.
    .hands = Suas mãos
    .handsAbout = As dicas, a análise e o robô se limitam ao que elas conseguem fazer.
    .style = Sua técnica
    .unmeasured = Segurar, até uma partida sua mostrar toques mais rápidos.
    .measured = Toques por segundo: { $hz }, como na sua última partida longa.
    .tapRate = Toques/segundo
    .reaction = Reação
    .reactionAbout = O tempo até você reagir à nova peça da fila.
    .shown = Na tela
    .target = Meta em 230 linhas
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = Não
    .first = 1ª transição
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = Automática
    .das = Segurar (DAS)
    .tap = Tapping
classic-settings-extras =
    .burn = Burn: linhas desde um quad
    .drought = Seca: peças desde um I
    .transition = Pontos em cada transição
    .pace = Pace: vantagem sobre a meta
    .tap_rate = Toques/s e frames até o primeiro toque
    .das_meter = Barra de DAS
    .colours = Cores mudam com o nível

## Versus

attackRules =
    .label = Regras de ataque
    .inUse = Regras: { $rules }
    .notForWins = Só contam as vitórias no Moderno contra o robô. Bots externos jogam no Moderno.
attackRules-names =
    .modern = Moderno
    .tetrio = TETR.IO
    .tetrio-chain = TETR.IO antigo
attackRules-about =
    .modern = Só o T faz spin. Combos e back-to-backs somam linhas.
    .tetrio = Toda peça faz spin, combos multiplicam e back-to-backs carregam um surge, que uma limpeza comum dispara.
    .tetrio-chain = Só o T faz spin, combos multiplicam e back-to-backs longos somam mais linhas.

versus =
    .you = Você
    .outsideBot = Bot externo
    .otherRobot = Robô ranqueado ou sob medida
    .levelRobot = Robô, nível { $level }
    .robot = Robô, técnica { $skill }, { $speed } peças/s
    .robotWithStyle = Robô, técnica { $skill }, { $style }, { $speed } peças/s
    .roundWon = Round vencido
    .roundDrawn = Round empatado
    .parts = Tipos de adversário
    .level = Nível do robô
    .levelName = Nível { $level }
    .record = { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
    .shortAttack = { $attack } atq./min
    .rates = { $speed } peças/s, { $attack } de ataque por minuto
    .speed = Peças por segundo
    .skill = Técnica
    .style = Estilo
    .rounds = Rounds a vencer
    .rules = De double para cima, você manda lixo: é o ataque. O que você recebe espera na barra vermelha ao lado do tabuleiro, onde seus ataques o cancelam, e sobe quando uma peça sua não limpa nada.
    .customAbout = Partidas contra um robô sob medida são salvas, mas não valem recorde.
    .unranked = Salva, mas não vale recorde: só os dez níveis têm tabela.
    .play = Enfrentar o robô
    .playBot = Usar bot externo…
    .pickBot = Escolha o programa do bot
    .botAbout = Bot externo é qualquer programa que use o Tetris Bot Protocol. Ele joga em 10 × 20, no ritmo do nível escolhido. Só execute programas em que você confia.

versus-tabs =
    .levels = Níveis
    .ladder = Ranqueada
    .custom = Sob medida

versus-skills =
    .one = Iniciante, vive deixando buracos.
    .two = Descuidado, mas limpa linhas.
    .three = Arruma melhor a pilha e tenta quads.
    .four = Espia a próxima peça e dá um misdrop de vez em quando.
    .five = Empilha bem, mas quase nunca vê um T-spin.
    .six = Planeja duas peças à frente em metade das vezes.
    .seven = Acha T-spins e combos, e cava para sair do aperto.
    .eight = Especialista, quase sem deslizes.
    .nine = Vê a fila inteira e nunca vacila.
    .ten = Força total.

versus-tactics-balanced =
    .name = Versátil
    .about = Aproveita qualquer ataque que aparecer.
versus-tactics-openers =
    .name = Aberturas
    .about = Começa cada round com uma abertura conhecida, para um T-spin logo cedo.
versus-tactics-fours =
    .name = Quads
    .about = Empilha sem buracos ao lado de um poço, para quatro linhas de uma vez.
versus-tactics-t_spins =
    .name = T-spins
    .about = Guarda cada T até montar um encaixe para ele.
versus-tactics-combos =
    .name = Combos
    .about = Empilha alto ao lado de um poço largo e depois limpa linha após linha.

versus-ladder =
    .rating = Seu rating
    .best = Pico
    .wins = Vitórias
    .losses = Derrotas
    .unsure = O “?” some quando alguns duelos mostrarem o seu nível.
    .noClimb = Sua subida aparece aqui após o primeiro duelo.
    .next = Rival à sua altura
    .ofSkill = Técnica { $skill }
    .terms = Vence quem chegar a { $rounds }, em 10 × 20, com o ataque do Moderno e sem dicas. A partir da primeira peça, sair conta como derrota.
    .play = Jogar ranqueada
    .again = Próximo duelo
    .you = Você, rating { $rating }
    .leaving = Vai contar como derrota na ranqueada.
    .result = Seu rating na ranqueada: { $rating }

versus-sparring =
    .title = Sparring
    .about = O robô pode imitar o ritmo e o ataque de qualquer jogador dos seus duelos importados.
    .none = Importe um duelo em Partidas e o robô poderá imitar seu adversário.
    .rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
    .standIn = Dublê: técnica { $skill }, { $attack } de ataque por minuto
    .play = Treinar
    .playLike = Treinar com um robô que imita { $player }

twoPlayers =
    .title = Dois jogadores
    .onKeyboard = Teclado
    .onPad = Controle
    .joinAbout = Um controle entra quando você aperta um botão dele.
    .swapPads = Trocar controles
    .attack = Ataque enviado
    .garbage = Lixo inicial
    .handicapAbout = Para equilibrar o duelo, dê a quem joga melhor menos ataque ou um pouco de lixo.
    .sends = Envia { $share } do ataque
    .startsWith = Começa com { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } de lixo
    .controls = Comandos…
    .controlsOf = Comandos: { $name }
    .copyHandling = Copiar das Opções
    .leftKey = { $key } esq.
    .rightKey = { $key } dir.
    .clash = Os dois usam { $key }. Ela só vale para o da esquerda.
    .droppedKeys = Teclados baratos perdem teclas quando muitas são seguradas juntas. Um controle evita isso.
    .play = Começar o duelo
    .wins = { $name } venceu
    .tally = Duelos vencidos: { $left } { $leftWins }, { $right } { $rightWins }
    .unranked = Salva, mas não vale recorde: duelos de dois jogadores não têm tabela.
    .reviewOf = Análise: { $name }
twoPlayers-sides =
    .left = Esquerda
    .right = Direita

## High scores, games and replays

scores =
    .tables = Tabelas
    .place = Pos.
    .date = Data
    .empty = Nenhuma partida ainda. Termine uma e o primeiro lugar é seu.
    .remove = Excluir
    .modes = Modos
    .mode = Modo
    .watch = Ver o replay
    .ofGame = { $action }: { $game }
    .game = { $result } de { $name }
    .confirm = Excluir esta partida?
    .confirmDetail = A partida ({ $game }) e o replay serão excluídos para sempre.

history =
    .all = Todas
    .allGames = Todas as partidas
    .anySetup = Qualquer tamanho e queda
    .empty = Nenhuma partida ainda.
    .chart = Gráfico
    .chartOf = { $measure } em { $games } partidas, a partir da mais antiga
    .tooFew = O gráfico começa na segunda partida.
    .trend = Média de dez
    .newer = Recentes
    .older = Antigas
    .export = Exportar CSV…
    .fileKind = Planilha CSV
    .fileName = ferromino-historico

replay =
    .title = Replay
    .play = Assistir
    .pause = Pausar
    .stepBack = Peça anterior
    .stepOn = Próxima peça
    .position = Posição
    .piece = peça { $placed } de { $total }
    .speed = Ritmo
    .times = { $factor }×
    .keys = Teclas usadas
    .export = Exportar…
    .fileKind = Replay do Ferromino
    .mismatch = As teclas não levam ao resultado que este arquivo informa.

replay-hints =
    .play = ver
    .step = peça
    .key = tecla
    .speed = ritmo
    .jump = 10 s
    .export = exportar
    .playFromHere = jogar daqui

## The review

review =
    .title = Análise
    .accuracy = % de precisão
    .robotsGame = O robô jogou esta partida, então as notas são dele.
    .chart = Espaço acima da pilha
    .progress = Jogadas vistas
    .stop = Parar
    .stopped = Parou em { $judged } de { $moves }
    .costliest = Mais graves
    .toFix = Corrigir
    .cameUp = Aconteceu { $times ->
        [1] uma vez
        [2] duas vezes
       *[other] { $times } vezes
    }.
    .noWeakMoves = Sem jogadas fracas.
    .hardFinds = { $finds } { $finds ->
        [0] sacadas
        [one] sacada
       *[other] sacadas
    }
    .opener = Abertura: { $name }
    .openers = { $openers } aberturas
    .lostRounds = { $rounds } rounds perdidos
    .inRound = Round { $round }. { $said }
    .piece = Peça { $number }
    .move = Peça { $number } · { $grade }
    .bookMove = Peça { $number } · teoria
    .hardFind = Peça { $number } · sacada
    .uncountedMove = Peça { $number } · não conta
    .book = Faz parte da abertura { $name }.
    .someBook = Segue uma abertura conhecida.
    .cameOff = A abertura deu certo.
    .fellThrough = O T-spin ou all clear que ela prepara não saiu.
    .byRobot = O robô colocou esta peça.
    .afterGivingUp = Esta peça caiu sozinha, após a desistência.
    .notJudged = Ainda não avaliada.
    .times = { $key } × { $times }
    .queue = Fila
    .line = Peça { $step } de { $steps } do robô
    .playFromHere = Jogar daqui
    .nextMistake = Próximo erro
    .followRobot = Plano do robô
    .retry = Refazer meus erros

review-grades =
    .best = ótima
    .good = boa
    .inaccuracy = imprecisão
    .mistake = erro
    .blunder = erro grave

review-counted =
    .best = { $moves ->
        [0] ótimas
        [one] ótima
       *[other] ótimas
    }
    .good = { $moves ->
        [0] boas
        [one] boa
       *[other] boas
    }
    .inaccuracy = { $moves ->
        [0] imprecisões
        [one] imprecisão
       *[other] imprecisões
    }
    .mistake = { $moves ->
        [0] erros
        [one] erro
       *[other] erros
    }
    .blunder = { $moves ->
        [0] erros graves
        [one] erro grave
       *[other] erros graves
    }

review-notCounted =
    .byRobot = Fora da conta: { $byRobot } { $byRobot ->
        [one] jogada
       *[other] jogadas
    } do robô.
    .givenUp = Fora da conta: { $givenUp } { $givenUp ->
        [one] jogada
       *[other] jogadas
    } após a desistência.
    .both = Fora da conta: { $byRobot } { $byRobot ->
        [one] jogada
       *[other] jogadas
    } do robô e { $givenUp } após a desistência.

review-topics-holes =
    .name = Buracos
    .advice = Gire cada peça até ela assentar, sem espaço vazio embaixo.
review-topics-well =
    .name = Poço tampado
    .advice = Deixe a coluna funda aberta até vir um I, ou preencha de baixo para cima.
review-topics-digging =
    .name = Buracos soterrados
    .advice = Não empilhe na coluna de um buraco, e limpe as linhas acima dele.
review-topics-height =
    .name = Pilha alta
    .advice = Preencha primeiro as partes baixas e mantenha o meio baixo.
review-topics-surface =
    .name = Pilha irregular
    .advice = Mantenha o topo quase plano, para toda peça ter lugar.
review-topics-gaps =
    .name = Vãos fundos
    .advice = Deixe no máximo um vão fundo, pois nele só cabe um I.
review-topics-clears =
    .name = Limpezas perdidas
    .advice = Antes de soltar, procure uma linha que dê para completar.
review-topics-big_clears =
    .name = Limpezas fracas
    .advice = Guarde o T e o I para as limpezas que valem mais.
review-topics-slips =
    .name = Deslizes
    .advice = Confira onde a peça vai cair antes de soltar.

review-lost =
    .misdrop = Derrota: misdrop
    .stacking = Derrota: um erro
    .greed = Derrota: ganância
    .slow_dig = Derrota: cavou devagar
    .spike = Derrota: spike forte
    .outpaced = Derrota: ritmo
    .given_up = Derrota: desistiu

review-turningPoint =
    .atOnce = acabou na hora
    .later = acabou { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    } depois
    .misdrop = Este misdrop decidiu o round: { $ended }.
    .stacking = Esta jogada decidiu o round: { $ended }.
    .greed = Seguir empilhando com { $waiting } { $waiting ->
        [one] linha
       *[other] linhas
    } de lixo à espera decidiu o round: { $ended }.
    .slowDig = Daqui em diante, em { $moves } { $moves ->
        [one] peça
       *[other] peças
    }, { $dug ->
        [0] não saiu nenhuma linha
        [one] saiu uma linha
       *[other] saíram { $dug } linhas
    } de lixo.
    .spike = Não foi uma jogada só: daqui em diante, { $risen ->
        [one] subiu { $risen } linha
       *[other] subiram { $risen } linhas
    } de lixo em { $moves } { $moves ->
        [one] peça
       *[other] peças
    }.
    .outpaced = Não foi uma jogada só: daqui em diante, { $risen ->
        [one] subiu { $risen } linha
       *[other] subiram { $risen } linhas
    } de lixo e { $dug ->
        [0] nenhuma saiu
        [one] saiu { $dug }
       *[other] saíram { $dug }
    }.
    .neverDown = Não foi uma jogada só: daqui em diante, a pilha não baixou mais.
    .givenUp = A desistência veio aqui, com espaço de sobra.

review-legend =
    .alone = A jogada feita
    .better = Sólida: feita · Contorno: melhor
    .meant = Sólida: feita · Contorno: intenção

review-rings =
    .holes = Anéis: { $cells ->
        [1] o buraco
       *[other] os buracos
    }
    .well = Anéis: o poço
    .gap = Anéis: o vão
    .slot = Anéis: o encaixe do T
    .clear = Anéis: onde limpa
    .other = Anéis: o problema

review-approaches =
    .drop = Teclas:
    .tuck = O contorno pede um tuck:
    .spin = O contorno pede um spin:

review-time =
    .title = Para onde foi o tempo
    .show = Tempo
    .hide = Jogadas
    .seconds = Segundos
    .best = Recorde
    .gap = Dif.
    .inAll = Total, { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    }
    .inAllAgainst = Total, { $pieces } peças contra { $against }
    .unknown = sem dados
    .slowest = Mais lentas
    .ofPiece = Levou { $took } s, sendo { $hesitation } s de hesitação.
review-time-parts =
    .hesitation = Hesitação
    .extra_keys = Teclas a mais
    .holds = Holds
    .soft_drops = Soft drops
    .placing = Colocação

review-strictness =
    .setting = Análises
    .current = Rigor: { $level }
review-strictness-levels-automatic =
    .name = Automático
    .about = Acompanha o nível em que você vem jogando.
review-strictness-levels-beginner =
    .name = Iniciante
    .about = Três coisas para corrigir, sem falar de spins ou ataque.
review-strictness-levels-intermediate =
    .name = Intermediário
    .about = O que faria um jogador forte parar a partida.
review-strictness-levels-expert =
    .name = Avançado
    .about = Até as perdas menores.

## What the coach says of one move

moves-outlined =
    .plain = A peça { $best } do contorno
    .withHold = Com hold, a peça { $best } do contorno

moves =
    .wellFound = Boa sacada!
    .notObvious = É bem melhor que as jogadas óbvias.
    .best = O robô não vê nada melhor.
    .fine = A peça { $played } fica bem aqui.
    .choice = { $outlined } é a escolha do robô.
    .makes = Faz { $clear }.
    .builds = Prepara { $clear }.
    .cameLater = Ele saiu { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    } depois.
    .step = A peça { $shape } vai no contorno.
    .stepWithHold = Com hold, a peça { $shape } vai no contorno.
    .stepClears = Isso faz { $clear }.

moves-reasons-tops_out =
    .did = A peça { $played } estoura o tabuleiro.
    .instead = { $outlined } mantém você no jogo.
moves-reasons-blocks_well =
    .did = A peça { $played } tampa o poço da coluna { $column }.
    .instead = { $outlined } deixa o poço aberto.
moves-reasons-holes =
    .did = A peça { $played } cria { $holes ->
        [one] um buraco
       *[other] { $holes } buracos
    } { $columns ->
        [1] na coluna { $column }
       *[other] a partir da coluna { $column }
    }.
    .instead = { $outlined } { $fewer ->
        [0] não cria nenhum
        [one] cria só um
       *[other] cria só { $fewer }
    }.
moves-reasons-misses_clear =
    .did = A peça { $played } deixa passar { $clear }.
    .instead = { $outlined } faz essa limpeza na hora.
moves-reasons-buries =
    .did = A peça { $played } enterra ainda mais o buraco da coluna { $column }.
    .instead = { $outlined } evita essa coluna.
moves-reasons-no_spin_slot =
    .did = A peça { $played } não deixa encaixe para { $clear }.
    .instead = { $outlined } deixa um pronto.
moves-reasons-ends_back_to_back =
    .did = A peça { $played } quebra seu back-to-back com uma limpeza comum.
    .instead = { $outlined } mantém a sequência.
moves-reasons-small_clear =
    .did = A peça { $played } faz só { $clear }, que vale pouco.
    .instead = { $outlined } poupa as linhas para uma limpeza maior.
moves-reasons-no_place_for =
    .did = A peça { $played } não deixa um bom lugar para a peça { $shape }, que vem a seguir.
    .instead = { $outlined } deixa.
moves-reasons-deep_gap =
    .did = A peça { $played } abre na coluna { $column } um vão fundo, que exige um I.
    .instead = { $outlined } evita isso.
moves-reasons-spends =
    .did = A peça { $played } é gasta sem { $shape ->
        [T] limpar com um T-spin
       *[I] fazer um quad
    }.
    .instead = { $outlined } deixa a peça { $shape } guardada no hold.
moves-reasons-misses_later =
    .did = A peça { $played } deixa escapar { $clear }.
    .instead = { $outlined } chega lá { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    } depois.
moves-reasons-higher =
    .did = A peça { $played } deixa a pilha { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } mais alta.
    .instead = { $outlined } a mantém baixa.
moves-reasons-rougher =
    .did = A peça { $played } deixa a superfície mais irregular.
    .instead = { $outlined } a mantém mais plana.
moves-reasons-awkward =
    .did = A peça { $played } combina menos com as próximas.
    .instead = { $outlined } aproveita melhor a fila.

moves-slips =
    .tap_too_many = Parece um deslize: um toque a mais. Era para ir no contorno.
    .tap_too_few = Parece um deslize: um toque a menos. Era para ir no contorno.
    .held_too_long = Parece um deslize: a tecla foi solta tarde. Era para ir no contorno.
    .held_too_briefly = Parece um deslize: faltou segurar a tecla mais um pouco. Era para ir no contorno.
    .column_off = Parece um deslize: errou por uma coluna. Era para ir no contorno.
    .turned_wrong_way = Parece um deslize: girou para o lado errado. Era para ir no contorno.
    .turn_off = Parece um deslize: errou por um giro. Era para ir no contorno.
    .early_drop = Parece um deslize: a peça foi solta um instante após a anterior.
    .forgot_hold = Parece um deslize: faltou o hold. As mesmas teclas põem a outra peça no contorno.
    .stray_hold = Parece um deslize: um hold a mais. As mesmas teclas põem a outra peça no contorno.

finesse =
    .held = segure { $key }
    .justDrop = é só soltar
    .cue = { $used } { $used ->
        [one] tecla
       *[other] teclas
    }. Mais curto:
    .tooMany = Finesse: { $used } { $used ->
        [one] tecla
       *[other] teclas
    }, mas dava com { $fewest }:
    .clean = Finesse: nenhuma tecla a mais em { $judged } { $judged ->
        [0] peças
        [one] peça
       *[other] peças
    }
    .ofGame = Finesse: { $keys } { $keys ->
        [one] tecla
       *[other] teclas
    } a mais, em { $faults } de { $judged } { $judged ->
        [one] peça
       *[other] peças
    }
    .faults = Erros de finesse
    .cueSetting = Dica de finesse
    .about = Finesse é colocar a peça com o mínimo de teclas. A dica mostra o caminho mais curto enquanto você joga.

## Practice

practice =
    .solved = Resolvidos: { $solved } de { $total }
    .findBetter = Esta é a peça { $piece } da sua partida. Ache um lugar melhor para ela.
    .findBetterWithHold = Esta é a peça { $piece } da sua partida. Ache um lugar melhor para ela, com hold se quiser.
    .comesBack = Este vai voltar.
    .comesBackForHint = Você usou uma dica, então este vai voltar.
    .allSolved = Você resolveu todos.
    .next = Próximo
    .drill = Treinar finesse
    .drillAbout = Solte a peça no contorno com o mínimo de movimentos e giros. Segurar uma direção conta como uma tecla.
    .drillScore = Acertos: { $right } de { $tries }. Seguidos: { $streak }
    .elsewhere = O lugar era outro. O caminho até lá:
    .endDrill = Sair do exercício
    .toppedOut = Você estourou. Desfaça ou reinicie.
    .dugOut = O lixo acabou. Desfaça ou reinicie.
    .gravity = Gravidade
    .edit = Editar tabuleiro e fila
    .tabHint = para usar pelo teclado

practice-backTo =
    .review = Voltar à análise
    .replay = Voltar ao replay
    .train = Voltar ao Treino
    .openers = Voltar às aberturas
    .insights = Voltar à Evolução

practice-finder =
    .searching = Buscando…
    .found = All clear em { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    }: { $shapes }. Siga o contorno.
    .shortage = Faltam peças conhecidas: cabe um all clear em { $needed }, e você vê { $known }. Digite uma fila mais longa no editor.
    .impossible = As peças conhecidas não limpam o tabuleiro em até oito linhas.
    .unsure = Nenhum encontrado, mas há caminhos demais para testar todos.

allClear =
    .chances = Chances de all clear
    .newBag = Nova bag
    .inRows = de limpar { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }
    .everyQueue = Toda fila tem solução.
    .queues = { $solved } de { $of } filas { $solved ->
        [one] tem
       *[other] têm
    } solução.
    .bestMoves = Melhores jogadas
    .hopeless = Nenhuma fila limpa o tabuleiro em até { $rows } { $rows ->
        [one] linha
       *[other] linhas
    }.
    .drill = Treinar all clear
    .drillAbout = Esvazie o tabuleiro com as peças que você vê. Vale qualquer solução.
    .toGo = { $pieces ->
        [0] Faltam { $pieces } peças.
        [one] Falta { $pieces } peça.
       *[other] Faltam { $pieces } peças.
    }
allClear-states =
    .counting = Contando…
    .unsure = Há caminhos demais para contar todos.
allClear-steps =
    .missed = Assim não dava all clear, então a jogada foi desfeita. Tente outro lugar ou o hold.
    .clean = All clear!
    .helped = All clear, com uma ajudinha.

positions =
    .title = Posições salvas
    .toppedOut = Não dá para salvar um tabuleiro estourado. Desfaça primeiro.
    .newBoard = Novo tabuleiro
positions-list =
    .name = Nome da posição
    .save = Salvar
    .about = Salva o tabuleiro, o hold e a fila. Uma posição de mesmo nome é substituída.
    .none = Nenhuma posição ainda.
    .confirm = Excluir esta posição?

editor =
    .title = Editar tabuleiro
    .colour = Cor
    .grey = Cinza
    .about = Arraste para pintar; com o botão direito, para apagar. No teclado: as setas movem, Espaço pinta, Backspace apaga e cada letra escolhe sua cor.
    .queueAbout = Letras como TISZ, a partir da peça em jogo. Depois vêm peças aleatórias.
    .play = Jogar assim
    .eraseAll = Apagar tudo
    .cursor = Coluna { $column } · Linha { $row }
    .cell = Coluna { $column }, linha { $row }: { $letter }
    .emptyCell = Coluna { $column }, linha { $row }: vazia
editor-fields =
    .hold = Hold
    .queue = Fila
editor-problems =
    .fullRow = A linha { $row } está completa. Apague um bloco dela para jogar.
    .noRoom = A primeira peça, { $shape }, não tem espaço para entrar no topo.
    .unknownPiece = O hold e a fila só aceitam as letras I O T S Z J L.
    .longQueue = A fila está longa demais. Cabem até { $most } peças.
    .twoInHold = No hold só cabe uma peça.
editor-hints =
    .next = próximo campo
    .play = jogar
    .cancel = cancelar

fumen =
    .open = Abrir link fumen
    .about = Fumen é o formato que os jogadores usam para compartilhar tabuleiros. Os links contêm “v115@”.
    .review = Analisar o link
    .pasteHere = Cole aqui
    .openNow = Abrir
    .copy = Copiar como fumen
    .what = O quê
    .link = O link
    .copyNow = Copiar
    .copied = Copiado.
    .page = Página { $page } de { $pages }
    .previous = Página anterior
    .next = Próxima página
fumen-whatOptions =
    .position = Esta posição
    .game = A partida toda

## Train

train =
    .about = Puzzles, aberturas e seus próprios erros, em dez minutos por dia.
    .workoutKey = { $key } inicia o treino de hoje.
    .offer = Começando? Primeiros passos
    .mixed = Variados
    .solved = resolvido
    .placed = Finesse: { $placed } de { $of }
    .due = { $cards } a rever
    .learnt = { $openers } { $openers ->
        [0] aprendidas
        [one] aprendida
       *[other] aprendidas
    }
    .ofAll = { $some } de { $all }
    .lessonNumber = Lição { $number }
    .rating = Rating de puzzles
    .overall = Geral
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] Nenhum puzzle ainda
       *[other] Resolvidos: { $solved } de { $tried }
    }
    .streak = Sequência
    .days = { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
    .week = Você treinou em { $days } dos últimos sete dias
    .trainThis = Treinar isso
    .skip = Pular

train-themes =
    .t-spin = T-spins
    .all-clear = All clears
    .dig = Cavar
    .combo = Combos
    .attack = Ataque

train-entries-workout =
    .name = Treino de hoje
    .about = Uns dez minutos: seus erros a rever, puzzles para o hábito que mais custa, uma abertura e finesse.
train-entries-puzzles =
    .name = Puzzles
    .about = Tabuleiros de partidas reais, no nível do seu rating. Sem fim.
train-entries-daily =
    .name = Puzzle do dia
    .about = O mesmo para todos. Não vale rating.
train-entries-rush =
    .name = Rush
    .about = Resolva o máximo em três minutos. A dificuldade vai aumentando.
train-entries-cards =
    .name = Seus erros
    .about = Ache a jogada melhor em posições das suas partidas. Cada uma volta a intervalos crescentes.
    .none = Seus erros aparecem aqui depois que o treinador os vê. Jogue ou importe uma partida.
    .noneDue = Nada a rever. O próximo volta { $days ->
        [1] amanhã
       *[other] em { $days } dias
    }.
train-entries-openers =
    .name = Aberturas
    .about = Aprenda um jeito forte de jogar as primeiras peças da partida.
train-entries-all_clear =
    .name = Treinar all clear
    .about = Esvazie o tabuleiro. Sempre há solução.
train-entries-finesse =
    .name = Finesse
    .about = Vinte peças com o mínimo de teclas, com foco onde você mais erra.
train-entries-first_steps =
    .name = Primeiros passos
    .about = Cinco lições curtas para jogar bem.

train-reset =
    .open = Zerar…
    .title = Começar do zero
    .action = Zerar
    .question = Zerar “{ $part }”?
train-reset-parts-ratings =
    .name = Ratings
    .detail = Seus ratings de puzzles e seu recorde no Rush serão apagados para sempre.
train-reset-parts-cards =
    .name = Seus erros
    .detail = Eles serão apagados para sempre. Novas partidas trazem outros.
train-reset-parts-openers =
    .name = Aberturas e lições
    .detail = Nenhuma contará como aprendida. As aberturas que você adicionou ficam.
train-reset-parts-streak =
    .name = Sequência
    .detail = Os dias em que você treinou serão apagados para sempre.
train-reset-parts-ladder =
    .name = Versus: ranqueada
    .detail = Seu rating na ranqueada e o histórico dele serão apagados para sempre.

train-commands =
    .next = Próximo
    .go_on = Seguir
    .undo = Desfazer
    .retry = Repetir
    .hint = Dica
    .solution = Ver a solução

train-puzzle =
    .rated = Puzzle de rating { $rating }
    .left = { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }{ $done ->
        [0] {""}
        [one] , { $done } feita
       *[other] , { $done } feitas
    }
    .watching = Solução: peça { $piece } de { $of }.
    .forHabit = Para o seu hábito: { $habit }.
    .nextPiece = Próxima peça
    .yours = Seu rating
    .yoursAt = Seu rating em { $theme }
train-puzzle-states =
    .failed = Não é por aí.
    .watched = Essa era a solução.
train-puzzle-met =
    .solved = Resolvido.
    .mended = Resolvido. Com jogada desfeita, vale metade.
    .failed = Resolvido.
train-puzzle-goals =
    .tSpin = Faça { $clear }.
    .allClear = Limpe o tabuleiro inteiro.
    .garbage = Limpe { $rows } { $rows ->
        [one] linha cinza
       *[other] linhas cinza
    }.
    .combo = Faça um combo: { $pieces } peças seguidas, cada uma limpando linha.
    .attack = Mande { $rows } { $rows ->
        [one] linha
       *[other] linhas
    } de ataque.

train-rush =
    .solved = Acertos
    .failed = Erros
    .result = { $solved ->
        [0] Nenhum puzzle resolvido.
        [one] { $solved } puzzle resolvido.
       *[other] { $solved } puzzles resolvidos.
    }
    .newBest = Novo recorde.
    .best = Seu recorde é { $best }.

train-card =
    .title = Das suas partidas
    .ask = Você errou aqui em uma partida. Ache uma boa jogada.
    .mirrored = O tabuleiro está espelhado.
    .was = Na sua partida: { $habit }.
    .learnt = Este você aprendeu. Ele não volta mais.
    .comesBack = Ele volta { $days ->
        [1] amanhã
       *[other] em { $days } dias
    }.
    .comesBackForHint = Você usou uma dica, então ele volta amanhã.

train-lessons-flat =
    .name = Pilha plana
    .idea = Uma linha completa some. Um espaço vazio com uma peça em cima é um buraco, e impede a linha de fechar.
    .task = Limpe duas linhas sem criar buracos.
    .done = Em uma pilha plana, toda peça tem lugar.
train-lessons-hold =
    .name = Use o hold
    .idea = O hold guarda uma peça. Aperte de novo mais tarde para pegá-la de volta.
    .task = Guarde o I, solte a peça O e pegue o I de volta para o vão da direita.
    .astray = Assim não limpa nada. O hold traz uma peça que limpa.
    .done = Guarde a peça que não encaixa, e tenha um I para a hora certa.
train-lessons-well =
    .name = Deixe um poço
    .idea = Quatro linhas de uma vez, um quad, valem o dobro de quatro separadas.
    .task = Preencha quatro linhas, menos a coluna da direita. Depois solte um I nela.
    .astray = Deixe a coluna da direita aberta até um I poder limpar quatro linhas.
    .done = Empilhe em nove colunas e deixe a décima para o I.
train-lessons-dig =
    .name = Cave
    .idea = As linhas cinza são lixo. Cada uma tem um vão e some quando você o preenche.
    .task = Limpe as três. Deixe livre a coluna acima do próximo vão.
    .done = Antes de colocar uma peça, veja onde está o próximo vão.
train-lessons-t_spin =
    .name = Primeiro T-spin
    .idea = Um T girado para dentro de um encaixe coberto vale mais que um quad.
    .task = Faça o teto com a peça O. Depois desça o T de lado e gire para encaixar.
    .astray = O T precisa entrar girando, por baixo de um teto. Siga as teclas.
    .done = Esse é o T-spin double, o coração do jogo moderno.
train-anyLesson =
    .hole = Assim fica um espaço vazio embaixo. Desfaça e ache um lugar onde a peça assente.
    .out_of_pieces = As peças acabaram.

train-summary =
    .title = Pronto
    .daily = O próximo chega à meia-noite UTC.
    .dailyOpen = Ele fica até a meia-noite UTC, se quiser tentar de novo.
    .firstSteps = Agora teste em uma partida. Depois, a análise mostra o que melhorar.
train-summary-parts =
    .puzzles = Puzzles resolvidos
    .cards = Erros corrigidos
    .finesse = Com o mínimo de teclas

## Openers

openers =
    .own = Adicionada por você. As análises também a reconhecem.
    .bags = Possível em { $share } das primeiras bags, espelhada ou não.
    .bagsHolding = Com a peça { $shape } no hold, é possível em { $share } das bags.
    .stepsAbout = Monte duas vezes com contornos e duas de memória. Depois, com uma bag real, você escolhe entre todas as que aprendeu.
    .firstBag = Primeira bag
    .secondBag = Segunda bag
    .picture = { $name }: { $bag }
    .credit = Formas do Comprehensive Opener Database, de Ivan(28283), com four.lol e Tonbo em duas delas.
    .add = Adicionar a sua…
    .addTitle = Adicionar abertura
    .addAbout = Cole um link fumen. A primeira página mostra a primeira bag, e as seguintes podem mostrar a segunda. Um link com uma peça por página também serve.
    .addNow = Adicionar
    .delete = Excluir
    .confirm = Excluir esta abertura?
    .learnt = Você sabe: { $names }.
    .anotherBag = Outra bag
    .nowLearnt = Abertura aprendida.

openers-steps =
    .outlines = Com contornos
    .memory = De memória
    .real_bag = Bag real
openers-reached =
    .outlines = iniciada
    .memory = na metade
    .real_bag = aprendida

openers-says =
    .choose = Monte uma que esta bag permita.
    .outlines = Ponha cada peça no seu contorno.
    .outlinesMirrored = Ponha cada peça no seu contorno. Desta vez é espelhada.
    .memory = Monte de memória.
    .memoryMirrored = Monte de memória. Esta bag pede a versão espelhada.
    .stray = O lugar não é esse. O contorno mostra uma jogada certa.
    .deadEnd = Encaixa, mas não daria para terminar com estas peças. O contorno mostra um jeito que dá.
    .firstBagBuilt = Primeira bag pronta. Agora a segunda.
    .built = Montada.
    .builtOf = Montada. Esta bag permitia: { $names }.
    .builtAlone = Montada, sem ajuda.
    .builtWithHelp = Montada. Faça duas vezes sem ajuda para aprender.

openers-aims =
    .TKI3 = Um T-spin double na primeira bag, com uma pilha plana e fácil de continuar.
    .DTCannon = Um T-spin double na segunda bag e, logo em seguida, um T-spin triple.
    .BTCannon = Um T-spin double na segunda bag e depois um triple, com qualquer primeira bag.
    .PerfectClearOpener = Um all clear de quatro linhas na décima peça. O I fica no hold.
    .GraceSystem = Um all clear de quatro linhas, em um vão quadrado. O T fica no hold.
    .Jigsaw = Um all clear de quatro linhas, que pode emendar em outros. O T fica no hold.
    .MKO = Um T-spin double no começo da segunda bag, ou então um all clear.
    .Albatross = Um T-spin double elevado na primeira bag e um triple na segunda.
    .Pelican = Um T-spin double elevado na primeira bag e outro na segunda.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = Um T-spin single, um triple na segunda bag e, muitas vezes, um all clear na terceira.
    .MrTspinsSTD = Três bags, um T-spin em cada: single, triple e double.
    .SDPC = Um T-spin single, um double na segunda bag e, quase sempre, um all clear na terceira.
    .Stickspin = Um T-spin single, um double na segunda bag e depois um C-spin.
    .Cspin = Um T-spin triple na segunda bag e depois um double, com qualquer primeira bag.
    .HoneyCup = Um T-spin triple na segunda bag, depois um T-spin double e, muitas vezes, um all clear.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = Após um all clear de oito linhas: um T-spin double e depois outro all clear.

openers-refusals =
    .nameTaken = Já existe uma abertura com esse nome.
    .notSaved = Não é possível salvar. O aviso abaixo explica o motivo.
    .tooMany = Você já tem { $most } aberturas próprias, que é o limite. Exclua uma primeiro.
openers-drawings =
    .does_not_fit = A primeira página tem mais de 12 linhas de altura.
    .grey = A primeira página tem blocos cinza. Desenhe cada peça da primeira bag na cor dela.
    .not_pieces = As cores da primeira página não formam peças inteiras.
    .too_few_pieces = Uma abertura precisa de pelo menos quatro peças.
    .too_many_pieces = A primeira página tem mais de uma bag. Ponha a segunda em outra página.
    .cannot_be_built = Nenhuma bag consegue levar todas essas peças ao lugar.

## Insights

insights =
    .parts = Seções
    .accuracy = Precisão
    .last = Últimas
    .source = Origem
    .basis = { $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }, { $pieces } { $pieces ->
        [0] peças
        [one] peça
       *[other] peças
    }
    .waiting = Analisando mais { $games } { $games ->
        [one] partida
       *[other] partidas
    }…
    .tooFew = São poucas partidas para ter certeza. Jogue mais algumas e os dados se firmam.
    .empty = Jogue ou importe algumas partidas e o treinador mostra o que elas têm em comum.
    .onlyOthers = Nenhuma partida importada está no seu nome. Abra uma em Partidas e escolha “Sou eu”.
    .noneChosen = Você não tem partidas desse modo nesse jogo.
    .firstReview = A primeira análise está a caminho.
    .unreadable = Não é possível ler as análises agora.
    .latest = Ver o mais recente

insights-tabs =
    .habits = Hábitos
    .progress = Progresso
    .openers = Aberturas
    .losses = Derrotas
    .finesse = Finesse

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = O hábito que mais custa vem primeiro.
    .unit = vezes em 100 peças
    .course = Em 100 peças, a partir das partidas mais antigas: { $rates }
    .example = Exemplo { $number }
    .none = O treinador não achou nenhuma jogada fraca que você repita.
insights-habits-trends =
    .falling = Diminuindo
    .steady = Estável
    .rising = Piorando

insights-habits-kinds-misdrops =
    .name = Misdrops
    .advice = As peças caem a um passo ou um giro de um bom lugar. Confira a sombra antes de soltar.
insights-habits-kinds-holes =
    .name = Criar buracos
    .advice = Ache um lugar onde a peça assente. Se não houver, tente o hold.
insights-habits-kinds-blocked_well =
    .name = Tampar o poço
    .advice = Deixe o poço aberto até vir o I e ponha as peças difíceis do outro lado.
insights-habits-kinds-slow_digging =
    .name = Cavar devagar
    .advice = Deixe livre a coluna acima do próximo buraco e faça as limpezas que o abrem.
insights-habits-kinds-wasted_t =
    .name = Desperdiçar o T
    .advice = Guarde o T até ter um encaixe pronto, e aí faça o spin.
insights-habits-kinds-missed_spins =
    .name = Perder spins
    .advice = Quando vier um T, procure um encaixe onde fazer o teto e deixe-o aberto.
insights-habits-kinds-missed_quads =
    .name = Perder grandes limpezas
    .advice = Guarde o I para quatro linhas de uma vez e use quando o poço estiver pronto.
insights-habits-kinds-small_clears =
    .name = Queimar linhas à toa
    .advice = Com a pilha segura, siga montando. Limpezas fracas valem pouco e quebram o back-to-back.
insights-habits-kinds-high_stack =
    .name = Empilhar alto demais
    .advice = Preencha primeiro o lado baixo e limpe linhas antes que o meio chegue perto do topo.
insights-habits-kinds-rough_stack =
    .name = Pilha irregular
    .advice = Mantenha o topo quase plano, com um só poço, para toda peça ter lugar.

insights-progress =
    .dates = { $from } a { $to }
    .span = { $dates }. { $games ->
        [1] Cada ponto é uma partida
       *[other] Cada ponto reúne cerca de { $games } partidas
    }, e a linha é a média de dez pontos.
    .latest = Analisar a última partida

insights-openers =
    .about = Quantas vezes você começou cada abertura. A parte em destaque deu certo.
    .figures = Deu certo: { $successes } de { $uses }
    .none = Nenhuma destas partidas começou com uma abertura que o treinador conheça.

insights-losses =
    .about = O que decidiu { $rounds ->
        [1] o round
       *[other] os { $rounds } rounds
    } que você perdeu.
    .figures = { $rounds } { $rounds ->
        [0] rounds
        [one] round
       *[other] rounds
    }, { $share }
    .none = Nenhum round perdido nestas partidas.
insights-losses-causes =
    .misdrop = Misdrop
    .stacking = Erro ao empilhar
    .greed = Ganância com lixo vindo
    .slow_dig = Cavou devagar
    .spike = Spike de lixo
    .outpaced = Faltou ritmo
    .given_up = Desistência

insights-finesse =
    .pieces = Quantas vezes cada peça levou mais teclas que o necessário.
    .ofPiece = { $faults } de { $judged } { $judged ->
        [0] peças
        [one] peça
       *[other] peças
    }
    .places = Os lugares onde você mais desperdiçou teclas.
    .noPlaces = Nenhum lugar levou teclas a mais no Moderno com dez colunas.
    .inColumn = { $shape } na coluna { $column }
    .inColumns = { $shape } nas colunas { $first }–{ $last }
    .ofPlace = { $keys } { $keys ->
        [one] tecla
       *[other] teclas
    } a mais, em { $faults } { $faults ->
        [one] peça
       *[other] peças
    }
    .shortest = Mais curto:
    .none = A finesse só é avaliada em partidas jogadas aqui, e não no Clássico.

## Games from other programs

imports =
    .title = { $kind } do { $source }
    .tab = Importadas
    .open = Importar…
    .empty = Arraste um replay do TETR.IO ou do Jstris para esta janela, ou escolha Importar.
    .noneFound = Nenhum replay do TETR.IO ou do Jstris foi encontrado.
    .imported = Partidas importadas: { $games }.
    .known = Já estavam aqui: { $games }.
    .skippedGames = Ignoradas: { $games }.
    .refused = Não foi possível importar { $file }: { $why }.
    .leftOut = Ignorada: { $why }.
    .looking = Buscando replays…
    .progress = Importando arquivo { $number } de { $total }
    .stop = Parar
    .show = Abrir
    .entry = { $title }, { $players }
    .against = contra { $names }
    .won = Venceu { $score }
    .lost = Perdeu { $score }
    .round = Round { $round }
    .pace = { $pace } peças/s
    .game = { $name }, round { $round }
    .whoAreYou = Quem é você?
    .neither = Nenhum deles
    .isMe = Sou eu
    .takeHandling = Usar este handling
    .handling = DAS { $das } ms, ARR { $arr } ms, soft drop { $softDrop ->
        [instant] imediato
       *[other] { $softDrop }×
    }
    .handlingTaken = Seu handling agora é { $handling }.
    .undo = Desfazer
    .remove = Excluir tudo
    .confirm = Excluir esta importação?
    .confirmDetail = { $name } sairá da biblioteca. Seu arquivo original fica intacto.
    .deleted = Esta importação foi excluída.

imports-dialog =
    .title = Importar replays
    .about = Você também pode arrastar arquivos ou uma pasta para a janela, a qualquer momento.
    .files = Arquivos…
    .folder = Pasta…
    .paste = Texto de um replay
    .pasteHere = Cole aqui o texto de um replay
    .pasted = o texto colado
    .tetrio = TETR.IO: abra o replay ou o resultado do duelo e escolha Download replay.
    .jstris = Jstris: abra o replay e copie o texto da caixa abaixo do tabuleiro.
    .watch = Monitorar pasta…
    .watchAbout = Novos replays de uma pasta como Downloads podem entrar sozinhos.
    .watching = Novos replays em { $folder } entram sozinhos.
    .unwatch = Não monitorar

imports-kinds =
    .league = Liga
    .versus = Versus
    .sprint = Sprint
    .blitz = Blitz
    .ultra = Ultra
    .cheese = Cheese race
    .all_clears = All clears
    .custom = Personalizado

imports-endings =
    .won = Venceu
    .topped_out = Estourou
    .buried = Afundou no lixo
    .finished = Concluiu
    .stopped = Parou

imports-refusals =
    .notAReplay = não é um replay do Ferromino, do TETR.IO nem do Jstris. Escolha um arquivo .ttr ou .ttrm, ou o texto de um replay do Jstris
    .cutOff = está incompleto. Baixe ou copie de novo, por inteiro
    .damaged = está corrompido ou foi editado ({ $detail }). Baixe ou copie de novo
    .webPage = é uma página da web salva. Abra o replay no site e baixe por lá
    .tetrioLink = é um link, e o Ferromino nunca acessa a internet. Abra no TETR.IO, baixe o replay e arraste o arquivo para cá
    .jstrisLink = é um link, e o Ferromino nunca acessa a internet. Abra no Jstris, copie o texto do replay na caixa abaixo do tabuleiro e cole aqui
    .tooLarge = tem mais de { $mb } MB. Escolha um único replay
    .tooLong = as partidas somam mais de { $hours } horas ou { $pieces } peças. Escolha um duelo mais curto
    .tooManyGames = tem mais de { $games } partidas. Escolha um duelo mais curto
    .notWritten = houve uma falha ao gravar a biblioteca

imports-skipped =
    .version = foi jogada na versão { $version } do jogo, que o Ferromino não consegue reproduzir
    .rules = foi jogada com { $detail }, que o Ferromino não consegue reproduzir
    .differs = ao reproduzir as teclas, { $figure } não bate com o que o arquivo informa. Se ele foi editado, baixe de novo
    .damaged = a parte dela no arquivo está corrompida ou incompleta ({ $detail }). Baixe ou copie de novo
    .blockedMove = ao reproduzir, a peça { $piece } não consegue se mover como o arquivo diz. Se ele foi editado, copie de novo
    .unfinished = termina antes da meta, por isso não pode ser conferida
    .tooManyEvents = tem mais de { $events } toques de tecla e outros eventos
    .tooLong = passa de { $minutes } minutos ou { $pieces } peças

imports-figures =
    .pieces = o número de peças
    .lines = o número de linhas
    .attack = o ataque
    .sent = o número de linhas enviadas
    .score = a pontuação
    .time = o tempo
    .board = o tabuleiro final

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why } ({ $detail })
    .deleted = essa partida foi excluída
    .damaged = O arquivo { $file } estava corrompido ({ $detail }) e foi trocado por um novo. O antigo ficou salvo como { $keptAs }.
    .badSetting = A opção “{ $field }” voltou ao padrão ({ $detail }).
    .notSaving = Nada está sendo salvo em { $file } ({ $why }). Você ainda pode jogar.
    .cannotOpen = Não foi possível abrir { $file }: { $why }.
    .cannotWrite = Não foi possível gravar { $file }: { $why }.
    .botForfeits = “{ $bot }” perde por W.O.: { $why }.
    .cannotOpenLink = Não foi possível abrir: { $why }.
    .cannotMakeLink = Não foi possível criar o link: { $why }.
    .skippedGames = Partidas que esta versão não consegue ler ficam de fora, mas continuam salvas: { $games }. Uma delas é a partida { $id }, cujo campo “{ $column }” não foi reconhecido.
    .rescued = Partidas recuperadas: { $games }. Replays: { $replays }. Partidas em andamento: { $saves }.
    .rebuilt = Partidas refeitas a partir dos replays, sem nome e com a data de uma vizinha: { $games }.
    .fault = O Ferromino teve uma falha interna e voltou ao menu. Os detalhes estão em { $log }.
    .faultInGame = O Ferromino teve uma falha interna e voltou ao menu. Sua partida está em Continuar. Os detalhes estão em { $log }.

troubles-replay =
    .other_file = não é um replay do Ferromino
    .cut_short = está incompleto
    .damaged = está corrompido
    .newer = vem de uma versão mais nova do Ferromino
    .too_large = tem mais de 64 MB
    .too_long = dura mais de 24 horas

troubles-link =
    .notALink = não é um link fumen, que sempre contém v115@
    .otherVersion = é um link fumen da versão { $version }, e só as versões 115 e 110 são aceitas
    .damaged = o link está corrompido ({ $detail })
    .tooLarge = o link tem mais de 1 MB
    .tooManyPages = o link tem mais de 10.000 páginas
    .doesNotFit = um tabuleiro fumen tem 10 de largura e 23 de altura, e este não cabe

troubles-bot =
    .cannot_start = não foi possível iniciá-lo
    .needs_shell = é um arquivo em lote, que só um shell executa
    .ended = ele terminou ou fechou a saída
    .hung = ele ficou 5 segundos sem responder
    .flooded = ele mandou mais de 1.000 mensagens e nenhuma resposta
    .rubbish = ele mandou dados sem sentido
    .out_of_turn = ele mandou uma mensagem fora de hora
    .refused = ele informou um erro
    .impossible = ele sugeriu uma jogada impossível
