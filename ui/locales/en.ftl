### Every word that the window shows. The other languages have the same messages.
### docs/languages.md says how to change one.
###
### $shape, $played and $best are a piece's letter: I, O, T, S, Z, J or L.
### $detail quotes the system, a parser or an outside bot, and is not translated.

## Words of many screens

# The game's name, in two colours.
title =
    .first = Ferro
    .second = mino

# Two sentences, one after the other.
sentences = { $first } { $second }
piece = { $shape } piece
board = The board, { $width } × { $height }
savedAs = Saved as { $file }
goneForGood = “{ $name }” will be gone for good.
dismiss = Dismiss
back = Back
cancel = Cancel
close = Close
name = Name
noName = Player
needsName = Type a name first.
addName = Add your name

switch =
    .off = Off
    .on = On

pages =
    .scores = High scores
    .history = Games
    .insights = Insights
    .train = Train
    .openers = Openers
    .settings = Settings
    .help = Help
    .custom = Custom game
    .versus = Versus

# Each follows the picture of a key, and says what it does.
hints =
    .done = done
    .again = play again
    .watchAgain = watch again
    .review = review
    .menu = menu

# The same, under a newcomer's first games.
lessons =
    .move = move
    .turn = turn
    .soft = down
    .hard = drop
    .hold = hold
    .pause = pause

## The menu and its modes

# .simple is a group of three plain modes. .previous and .next are read out for a line's arrows.
menu =
    .play = Play
    .modes = All modes
    .quit = Quit
    .best = best { $result }
    .simple = Simple
    .continue = Continue
    .oneOf = { $place } of { $all }
    .previous = { $label }: previous option
    .next = { $label }: next option

menu-about =
    .continue = An unfinished game, paused where you left it.
    .list = Sprint, Dig, Classic, Practice and more.
    .history = Your replays, their reviews, and the habits that they show.
    .settings = Speed, board size, keys, look and sound.

modes-marathon =
    .name = Marathon
    .about = Score all you can while the pieces speed up.
modes-sprint =
    .name = Sprint
    .about = Clear the lines as fast as you can.
modes-ultra =
    .name = Ultra
    .about = Score all you can in two minutes.
modes-dig =
    .name = Dig
    .about = Race down through rows of garbage.
modes-daily =
    .name = Daily
    .about = One 40-line sprint a day, with the same pieces for everyone.
modes-zen =
    .name = Zen
    .about = No end and no ranking. Topping out only empties the board.
modes-classic =
    .name = Classic
    .about = The NES game, exact to the frame: no hold, hard drop or ghost.
modes-wide =
    .name = Wide
    .about = A broad board, a brisk steady fall, and a point a line.
modes-tower =
    .name = Tower
    .about = A tall board, a calm steady fall, and a point a line.
# A game that speeds up step by step. It is not the rated ladder of Versus.
modes-ladder =
    .name = Ladder
    .about = Pieces arrive already turned, and speed up every 50 points.
modes-custom =
    .name = Custom
    .about = Your own rules, board and goal. Save the ones you like.
modes-versus =
    .name = Versus
    .about = Send garbage until the robot, or a friend, tops out.
modes-practice =
    .name = Practice
    .about = Undo, hints, a board editor and drills. It opens as you left it.

# Short notes beside a mode's name. .firstTo is the rounds that win a match, .rows are of garbage.
category =
    .pal = PAL
    .level = level { $level }
    .firstTo = first to { $rounds }
    .endless = endless
    .minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
    .rows = { $rows } { $rows ->
        [one] row
       *[other] rows
    }
    .lines = { $lines } { $lines ->
        [one] line
       *[other] lines
    }
    .fromLevel = from level { $level }
    .fixedLevel = level { $level } throughout

## Play

# Labels over figures, in narrow columns. .split is the time against the player's best sprint.
# .attackRate and .shortPace have room for about ten letters.
stats =
    .score = Score
    .level = Level
    .lines = Lines
    .time = Time
    .pieces = Pieces
    .pace = Pieces a second
    .timeLeft = Time left
    .dug = Rows dug
    .split = Against best
    .drought = Since an I piece
    .longestDrought = Longest I drought
    .quadRate = Lines in quads
    .keysAPiece = Keys a piece
    .attackAMinute = Attack a minute
    .attack = Attack
    .surge = Surge
    .attackRate = Attack/m
    .shortPace = Pieces/s
    .timeToWin = Time to win

# .hold, .next and .counts stand over boxes four cells wide. A surge is the attack that
# back-to-backs have charged.
play =
    .title = The game
    .hold = Hold
    .next = Next
    .backToBack = { $run ->
        [1] Back-to-back
       *[other] Back-to-back × { $run }
    }
    .combo = Combo { $combo }
    .surge = Surge { $rows }
    .allClear = All clear
    .levelUp = Level { $level }
    .boardEmptied = A fresh board
    .waiting = Garbage about to rise: { $rows }
    .counts = Pieces
    .keepHolding = Keep holding to restart

# A clear's name on its own. A quad is four lines.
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

# The same as the direct object of a sentence, where it is called $clear.
clears-object =
    .plain = { $lines ->
        [1] a single
        [2] a double
        [3] a triple
       *[4] a quad
    }
    .tSpin = { $lines ->
        [0] a T-spin
        [1] a T-spin single
        [2] a T-spin double
       *[3] a T-spin triple
    }
    .mini = { $lines ->
        [0] a mini { $shape }-spin
        [1] a mini { $shape }-spin single
        [2] a mini { $shape }-spin double
        [3] a mini { $shape }-spin triple
       *[4] a mini { $shape }-spin quad
    }
    .anyMini = { $lines ->
        [0] a mini spin
        [1] a mini spin single
        [2] a mini spin double
        [3] a mini spin triple
       *[4] a mini spin quad
    }
    .allClear = an all-clear

robot =
    .watch = Watch the robot
    .watchAbout = The robot plays any mode, at any speed. You can take over whenever you like.
    .isPlaying = The robot is playing
    .isResting = The robot is resting
    .speed = Robot’s speed
    .speedAbout = For when it plays your game. The faster it goes, the less it thinks.
    .pace = { $speed } { $speed ->
        [one] piece
       *[other] pieces
    } a second
    .flatOut = flat out
    .holdFirst = Hold first
    .unranked = The robot has helped, so this game is not ranked.
robot-hints =
    .speed = speed
    .takeOver = take over

pause =
    .title = Paused
    .resume = Resume
    .leave = Save and leave
pause-restart =
    .action = Restart
    .question = Restart?
    .detail = This game will be thrown away.
pause-end =
    .action = End game
    .question = End the game?
    .detail = It will be stored as it stands.

## The result

result-titles =
    .goal = Finished
    .block_out = Game over
    .lock_out = Game over
    .top_out = Game over
    .retired = Game ended
    .won = Victory
    .lost = Defeat
    .forfeited = The bot forfeits

result-causes =
    .goal = You reached the goal.
    .block_out = The next piece had no room to enter. Its place is marked.
    .lock_out = The marked piece locked wholly above the board.
    .top_out = Garbage pushed the marked cells out of the top.
    .retired = You ended the game.
    .won = Your opponent topped out.
    .lost = Your stack reached the top.
    .forfeited = It broke the protocol, and was ended.

# A table is one of high scores. Modern is the name of the standard rules.
result =
    .timeIsUp = The time is up.
    .robotFinished = The robot reached the goal.
    .firstWin = Your first win in this table.
    .helped = Kept, but not ranked: the robot played or hinted.
    .outsideBot = Kept, but not ranked: outside bots have no table.
    .otherRules = Kept, but not ranked: the tables are for Modern’s attack rules.
    .notWon = Kept, but not ranked: only wins are.
    .unrankedMode = Kept, but not ranked: { $mode } has no table.
    .unfinished = Kept, but not ranked: it did not reach its goal.
    .newBest = New best
    .first = The first game in this table.
    .faster = { $seconds } s faster than the old best.
    .more = { $points } more than the old best.
    .place = Place { $place }. The best is { $best }.
    .miniSpin = Mini T-spin
    .otherSpins = Spins of other pieces
    .bestCombo = Best combo
    .watch = Replay
    .unsaved = This game could not be saved.
    .deleted = This game has been deleted.
    .again = Play again
    .watchAgain = Watch again
    .playIt = Play it yourself
    .menu = Menu

## Help

help =
    .keys = Keys
    .byPosition = Keys go by their place on the keyboard, and are shown as they are printed on yours.
    .playing = How to play
    .aim = Fill a row from wall to wall to clear it. The game ends when the stack reaches the top.
    .levels = Points are multiplied by the level. Classic and the Simple games score differently.

# The coach explains the first .term that it finds in its own sentences, whatever the capitals and
# hyphens. So spell each as those do. .meaning holds in any game, and names no points.
help-terms-tSpin =
    .term = T-spin
    .meaning = A T turned into a slot with three corners filled.
    .pays = Two lines pay 1,200.
help-terms-backToBack =
    .term = Back-to-back
    .meaning = Quads and spins with no other clear between.
    .pays = They pay half as much again.
help-terms-quad =
    .term = Quad
    .meaning = Four lines at once.
    .pays = It pays 800 points, against 100 for one.
help-terms-combo =
    .term = Combo
    .meaning = Pieces in a row that each clear a line.
    .pays = Each adds 50 points more.
help-terms-allClear =
    .term = All-clear
    .meaning = A clear that leaves the board empty.
    .pays = It pays up to 3,200 on top.
help-terms-finesse =
    .term = Finesse
    .meaning = Placing a piece with the fewest keys.
help-terms-hold =
    .term = Hold
    .meaning = Sets the piece aside for later, once for each piece.
help-terms-repeat =
    .term = DAS and ARR
    .meaning = The wait before a held direction repeats, and the time between repeats.

## Keys and pads

# As they are printed on the keyboard or the pad.
keyNames =
    .escape = Esc
    .space = Space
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
    .south = A / Cross
    .east = B / Circle
    .west = X / Square
    .north = Y / Triangle
    .select = Select
    .start = Start
    .leftbumper = L bumper
    .rightbumper = R bumper
    .lefttrigger = L trigger
    .righttrigger = R trigger
    .leftstickpress = L stick press
    .rightstickpress = R stick press

# $key is an arrow, a digit or a sign.
keyGroups =
    .numpad = Num { $key }
    .dpad = D-pad { $key }
    .leftstick = L stick { $key }
    .rightstick = R stick { $key }

actions =
    .left = Move left
    .right = Move right
    .soft = Soft drop
    .hard = Hard drop
    .cw = Turn clockwise
    .ccw = Turn anticlockwise
    .flip = Half turn
    .hold = Hold
    .hint = Hint
    .autoplay = Let the robot play
    .undo = Undo
    .redo = Redo
    .all_clear = Find an all-clear
    .pause = Pause
    .restart = Restart
    .mute = Mute

# Under an icon, on a button with room for seven letters.
shortActions =
    .left = Left
    .right = Right
    .soft = Down
    .hard = Drop
    .cw = Turn R
    .ccw = Turn L
    .flip = Half
    .hold = Hold
    .hint = Hint
    .autoplay = Robot
    .pause = Pause
    .restart = Restart

## Settings

# Nine tabs in one row, so each is one short word.
settings-tabs =
    .game = Game
    .handling = Handling
    .extras = Extras
    .keys = Keys
    .pad = Pad
    .aids = Aids
    .classic = Classic
    .look = Look
    .sound = Sound

settings =
    .sections = Sections
    .speed = Speed
    .level = Start level
    .rises = Speeds up
    .landAtOnce = Pieces land at once.
    .fall = A row every { $ms } ms at the start.
    .board = Board
    .size = Size
    .width = Width
    .height = Height
    .ownTable = Each size and speed has its own high scores. Daily, Classic and Simple games keep their own.
    .rules = Rules
    .kicks = Wall kicks
    .kicksAbout = SRS is the standard. In SRS+, the I kicks the same to both sides.
    .nextGame = This change applies to the next game.
    .restartNow = Restart now
    .sideways = Sideways
    .das = Delay (DAS)
    .dasAbout = How long a direction is held before it repeats.
    .arr = Repeat (ARR)
    .arrAbout = The time between repeats. 0 goes straight to the wall.
    .dasCut = DAS cut
    .dasCutAbout = Holds repeats back after a turn or a new piece.
    .timesIn = Show these in
    .dropping = Dropping
    .softDrop = Soft drop
    .softDropFactor = Times faster
    .guard = Hard-drop guard
    .guardAbout = Ignores a hard drop just after a piece has locked by itself.
    .initialTurn = Initial turn (IRS)
    .initialTurnAbout = A turn key that is down when a piece appears turns it at once.
    .initialHold = Initial hold (IHS)
    .initialHoldAbout = A hold key that is down when a piece appears holds it at once.
    .freshDas = Fresh DAS
    .freshDasAbout = When one direction takes over from the other, its delay starts again.
    .resume = Countdown
    .resumeAbout = After a pause, a moment to find the keys. 0 goes on at once.
    .softDropDelay = Soft drop delay
    .softDropDelayAbout = A wait after the first row, so that a tap moves only one.
    .buttons = Buttons on screen
    .buttonsAbout = Every play key as a button, for mouse and touch.
    .typed = { $label }, as a number
    .allowed = Type a number from { $least } to { $most }.
    .allowedWhole = Type a whole number from { $least } to { $most }.
    .preview = Live preview
    .tryOut = Try it on the board
    .trying = Play! Esc comes back
    .aids = Aids
    .ghost = Ghost piece
    .ghostAbout = The outline that shows where the piece will land. 0 hides it.
    .previews = Next pieces
    .player = Player
    .nameAbout = Goes into the high scores.

# Binding keys. .press and .noKey stand in a narrow slot. $actions is a list.
settings-keys =
    .press = Press one
    .noKey = None
    .keySlot = { $action }, key { $slot }: { $key }
    .keysAbout = Choose a slot, then press its new key. Backspace empties it and Esc leaves it.
    .padAbout = Choose a slot, then press a button or push a stick. The same one again empties it.
    .padGuard = Ignore Up while Left or Right is held
    .clash = { $key } is set for { $actions }. Only the first of them gets it.
    .resetKeys = Reset all

settings-risesOptions =
    .rising = Every 10 lines
    .never = Never
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = Milliseconds
    .frames = Frames, 60 a second
settings-softDropOptions =
    .faster = Faster fall
    .instant = Instant

# Two letters at most.
settings-units =
    .ms = ms
    .frames = f
    .seconds = s
    .times = ×
    .percent = %

look =
    .language = Language
    .systemLanguage = As the system
    .theme = Theme
    .scale = Text size
    .fullScreen = Full screen
    .fullScreenAbout = F11 switches it on any screen.
    .skin = Blocks
    .palette = Colours
    .paletteAbout = The last two are for players who cannot tell those colours apart.
    .patterns = Patterns
    .patternsAbout = A mark of its own on each shape, so that no colour is needed.
look-themes =
    .dark = Dark
    .light = Light
    .contrast = High contrast
look-skins =
    .soft = Soft
    .flat = Flat
    .ingot = Ingot
    .bead = Bead
look-palettes =
    .standard = Standard
    .red_green = Red–green
    .blue_yellow = Blue–yellow

motion =
    .reduced = Reduced motion
    .reducedAbout = Stops all of these but the tint.
    .system = As the system
motion-effects =
    .trail = Hard-drop trail
    .flash = Lock flash
    .sweep = Line-clear sweep
    .nudge = Board nudge
    .danger = Danger tint
    .celebration = Sparks for big clears and wins

# .muteAbout follows the picture of a key.
sound =
    .muted = The sound is off
    .muteAbout = mutes everything, on any screen
sound-volumes =
    .effects = Sound effects
    .music = Music

## The custom game

custom-tabs =
    .rules = Rules
    .speed = Speed
    .board = Board
    .presets = Presets

custom =
    .play = Play
    .ruleSet = Start from
    .ruleSetAbout = Sets the scoring and the way pieces lock, and resets the rest to match.
    .queue = Piece order
    .hold = Hold
    .goal = Goal
    .fall = Fall
    .fallTime = Time a row
    .lock = Lock delay
    .classicBoard = Classic is always 10 × 20.
    .garbage = Garbage
    .garbageRows = Rows at the start
    .garbageRowsAbout = The top four rows always stay free.
    .garbageRises = More keeps coming
    .garbageEvery = A row every

custom-ruleSets =
    .modern = Modern
    .classic = Classic
    .wide = Wide
    .tower = Tower
    .ladder = Ladder
custom-queueOptions =
    .bag = Bags of seven
    .random = Random
    .classic = Classic
custom-kicksOptions =
    .none = None
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = None
    .lines = Lines
    .time = Time
custom-fallOptions =
    .rules = As the rules say
    .fixed = Fixed

custom-presets =
    .name = Name of the preset
    .save = Save
    .about = Saves these rules. A preset of the same name is replaced.
    .none = No presets yet.
    .confirm = Delete this preset?

## Classic

# Labels beside the board. .afterFrames is the frames from a piece's spawn to the first tap.
# A transition is a level at which the speed rises.
classic =
    .burn = Burn
    .pace = Pace
    .atLevel = At level { $level }
    .tapRate = Taps/s
    .afterFrames = { $frames } f
    .das = DAS
    .charge = DAS charge: { $charge } of { $full }
    .headStart = Kept, but not ranked: it began just before a transition.
    .notRanked = A head start is not ranked.

# .thousands is the unit of a score in thousands.
classic-settings =
    .game = The game
    .region = Console
    .regionAbout = PAL has 50 frames a second, a quicker repeat, and high scores of its own.
    .level39 = Double speed from level 39
    .start = Start just before
    .startAbout = Ten lines before that level, for practice. Such a game is not ranked.
    .hands = Your hands
    .handsAbout = Hints, the review and the robot keep to what these can do.
    .style = You move by
    .unmeasured = Holding, until a game of yours shows faster taps.
    .measured = { $hz } taps a second, as in your last long game.
    .tapRate = Taps a second
    .reaction = Reaction
    .reactionAbout = Until you can act on a new preview.
    .shown = On screen
    .target = Target at 230 lines
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = Off
    .first = First rise
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = Automatic
    .das = Holding (DAS)
    .tap = Tapping
classic-settings-extras =
    .burn = Burn: lines since a quad
    .drought = Drought: pieces since an I
    .transition = Score at each transition
    .pace = Pace: lead over a target
    .tap_rate = Tap rate, and frames to the first tap
    .das_meter = DAS meter
    .colours = Colours change with the level

## Versus

attackRules =
    .label = Attack rules
    .inUse = Rules: { $rules }
    .notForWins = Only Modern games against the robot count as wins. Outside bots play Modern.
attackRules-names =
    .modern = Modern
    .tetrio = TETR.IO
    .tetrio-chain = Old TETR.IO
attackRules-about =
    .modern = Only the T spins. Combos and back-to-backs add rows.
    .tetrio = Any piece spins, combos multiply, and back-to-backs charge a surge that a plain clear sends.
    .tetrio-chain = Only the T spins, combos multiply, and long back-to-backs add more rows.

# The robot is the game's own. A bot is another program. .record and .shortAttack are on small buttons.
versus =
    .you = You
    .outsideBot = Outside bot
    .otherRobot = Ladder or custom robot
    .levelRobot = Robot, level { $level }
    .robot = Robot, skill { $skill }, { $speed } pieces a second
    .robotWithStyle = Robot, skill { $skill }, { $style }, { $speed } pieces a second
    .roundWon = Round won
    .roundDrawn = Round drawn
    .parts = Kinds of opponent
    .level = The robot’s level
    .levelName = Level { $level }
    .record = { $wins ->
        [0] no wins
        [one] { $wins } win
       *[other] { $wins } wins
    }
    .shortAttack = { $attack } attack/m
    .rates = { $speed } pieces a second, { $attack } attack a minute
    .speed = Pieces a second
    .skill = Skill
    .style = Style
    .rounds = Rounds to win
    .rules = Doubles and better send garbage, which is attack. It waits in the red meter beside the board, where your own attacks cancel it, and rises when you place a piece that clears nothing.
    .customAbout = Games against a custom robot are kept, but not ranked.
    .unranked = Kept, but not ranked: only the ten levels have tables.
    .play = Play the robot
    .playBot = Play an outside bot…
    .pickBot = Choose a bot’s program
    .botAbout = An outside bot is any program that speaks the Tetris Bot Protocol. It plays on 10 × 20, at the pace of the level chosen. Run only programs that you trust.

# The ladder is rated matches against a robot that follows the player's strength.
versus-tabs =
    .levels = Levels
    .ladder = Ladder
    .custom = Custom

versus-skills =
    .one = A beginner, who often leaves holes.
    .two = Careless, but it clears lines.
    .three = Keeps a tidier stack, and goes for quads.
    .four = Glances at the next piece, and misdrops now and then.
    .five = Stacks cleanly, but seldom sees a T-spin.
    .six = Plans two pieces ahead about half the time.
    .seven = Finds T-spins and combos, and digs out of trouble.
    .eight = An expert, with hardly a slip.
    .nine = Sees every preview, and never slips.
    .ten = Full strength.

versus-tactics-balanced =
    .name = Balanced
    .about = Takes whatever attack it sees.
versus-tactics-openers =
    .name = Openers
    .about = Starts each round with a known opener, for an early T-spin.
versus-tactics-fours =
    .name = Quads
    .about = Stacks clean beside a well, for four lines at once.
versus-tactics-t_spins =
    .name = T-spins
    .about = Saves each T until it has built a slot for it.
versus-tactics-combos =
    .name = Combos
    .about = Stacks high beside a wide well, then clears line after line.

# .best, .wins and .losses are labels over figures. .next is over the next opponent.
versus-ladder =
    .rating = Your rating
    .best = Best
    .wins = Won
    .losses = Lost
    .unsure = The “?” goes once a few matches have shown where you stand.
    .noClimb = Your climb will show here after the first match.
    .next = Your even match
    .ofSkill = Skill { $skill }
    .terms = First to { $rounds } on 10 × 20, with Modern’s attack and no hints. From your first piece on, leaving counts as a defeat.
    .play = Play a rated match
    .again = Next match
    .you = You, rated { $rating }
    .leaving = It will count as a defeat on the ladder.
    .result = Your ladder rating: { $rating }

versus-sparring =
    .title = Sparring
    .about = The robot can play at the speed and attack of anyone in your imported matches.
    .none = Import a match in Games, and the robot can stand in for your opponent.
    .rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
    .standIn = Stand-in: skill { $skill }, { $attack } attack a minute
    .play = Spar
    .playLike = Spar with a robot like { $player }

# Two people at one screen. .leftKey and .rightKey are Shift, Ctrl or Alt on one side.
twoPlayers =
    .title = Two players
    .onKeyboard = Keyboard
    .onPad = Gamepad
    .joinAbout = A gamepad joins when you press one of its buttons.
    .swapPads = Swap gamepads
    .attack = Attack sent
    .garbage = Garbage to start with
    .handicapAbout = For an even match, give the stronger player less attack or some garbage.
    .sends = Sends { $share } of their attack
    .startsWith = Starts with { $rows } { $rows ->
        [one] row
       *[other] rows
    } of garbage
    .controls = Controls…
    .controlsOf = Controls: { $name }
    .copyHandling = Copy from Settings
    .leftKey = Left { $key }
    .rightKey = Right { $key }
    .clash = { $key } is set for both players. Only the left one gets it.
    .droppedKeys = Cheap keyboards drop keys when many are held at once. A gamepad avoids that.
    .play = Start the match
    .wins = { $name } wins
    .tally = Matches won: { $left } { $leftWins }, { $right } { $rightWins }
    .unranked = Kept, but not ranked: matches of two players have no table.
    .reviewOf = Review: { $name }
# Each also stands in for a name that has not been typed.
twoPlayers-sides =
    .left = Left player
    .right = Right player

## High scores, games and replays

# .ofGame is read out for a button in a row. .game is a score or a time, with its player.
scores =
    .tables = Tables
    .place = Place
    .date = Date
    .empty = No games here yet. Finish one, and it takes first place.
    .remove = Delete
    .modes = Modes
    .mode = Mode
    .watch = Watch the replay
    .ofGame = { $action }: { $game }
    .game = { $result } by { $name }
    .confirm = Delete this game?
    .confirmDetail = { $game } will be gone for good, with its replay.

# .fileName is the name that an exported file is offered under.
history =
    .all = All
    .allGames = All games
    .anySetup = Any size and speed
    .empty = No games here yet.
    .chart = Chart
    .chartOf = { $measure } over { $games } games, oldest first
    .tooFew = The chart starts with the second game.
    .trend = Mean of ten
    .newer = Newer
    .older = Older
    .export = Export CSV…
    .fileKind = CSV table
    .fileName = ferromino-history

replay =
    .title = Replay
    .play = Play
    .pause = Pause
    .stepBack = Previous piece
    .stepOn = Next piece
    .position = Position
    .piece = piece { $placed } of { $total }
    .speed = Speed
    .times = { $factor }×
    .keys = Keys pressed
    .export = Export…
    .fileKind = Ferromino replay
    .mismatch = Its keys do not give the result that this file states.

# Each follows the picture of a key. .step goes by one piece, and .key by one key press.
replay-hints =
    .play = play
    .step = piece
    .key = key
    .speed = speed
    .jump = 10 s
    .export = export
    .playFromHere = play from here

## The review

# .accuracy follows a large figure. .chart is the title of a chart. A hard find is a strong move
# that is not obvious. A book move is part of a known opener. The robot's line is the moves that it
# would play on with.
review =
    .title = Review
    .accuracy = % accuracy
    .robotsGame = The robot played this game, so the grades are its own.
    .chart = Room above the stack
    .progress = Moves judged
    .stop = Stop
    .stopped = Stopped at { $judged } of { $moves }
    .costliest = Cost most
    .toFix = To fix
    .cameUp = It came up { $times ->
        [2] twice
       *[other] { $times } times
    }.
    .noWeakMoves = No weak moves.
    .hardFinds = { $finds } { $finds ->
        [one] hard find
       *[other] hard finds
    }
    .opener = Opener: { $name }
    .openers = { $openers } openers
    .lostRounds = { $rounds } lost rounds
    .inRound = Round { $round }. { $said }
    .piece = Piece { $number }
    .move = Piece { $number } · { $grade }
    .bookMove = Piece { $number } · book
    .hardFind = Piece { $number } · hard find
    .uncountedMove = Piece { $number } · not counted
    .book = It builds the opener { $name }.
    .someBook = It fits a known opener.
    .cameOff = The opener came off.
    .fellThrough = The T-spin or all-clear that it leads to did not come.
    .byRobot = The robot placed this piece.
    .afterGivingUp = This piece fell untouched, after the game was given up.
    .notJudged = Not judged yet.
    .times = { $key } × { $times }
    .queue = Queue
    .line = The robot’s piece { $step } of { $steps }
    .playFromHere = Play from here
    .nextMistake = Next mistake
    .followRobot = Robot’s line
    .retry = Retry my mistakes

# As in chess, from the best to the worst.
review-grades =
    .best = best
    .good = good
    .inaccuracy = inaccuracy
    .mistake = mistake
    .blunder = blunder

# Each follows the figure $moves, which is drawn apart.
review-counted =
    .best = { $moves ->
        [one] best
       *[other] best moves
    }
    .good = { $moves ->
        [one] good
       *[other] good moves
    }
    .inaccuracy = { $moves ->
        [one] inaccuracy
       *[other] inaccuracies
    }
    .mistake = { $moves ->
        [one] mistake
       *[other] mistakes
    }
    .blunder = { $moves ->
        [one] blunder
       *[other] blunders
    }

review-notCounted =
    .byRobot = Not counted: { $byRobot } { $byRobot ->
        [one] move
       *[other] moves
    } by the robot.
    .givenUp = Not counted: { $givenUp } { $givenUp ->
        [one] move
       *[other] moves
    } after giving up.
    .both = Not counted: { $byRobot } { $byRobot ->
        [one] move
       *[other] moves
    } by the robot, and { $givenUp } { $givenUp ->
        [one] move
       *[other] moves
    } after giving up.

review-topics-holes =
    .name = Holes
    .advice = Turn each piece until it sits flat, with no empty cell under it.
review-topics-well =
    .name = Blocked well
    .advice = Keep a deep column open until an I comes, or fill it from the bottom.
review-topics-digging =
    .name = Buried holes
    .advice = Keep pieces off a column with a hole, and clear the rows above it.
review-topics-height =
    .name = Too high
    .advice = Fill the low places first, and keep the middle low.
review-topics-surface =
    .name = Bumpy stack
    .advice = Keep the top nearly flat, so that any piece has a place.
review-topics-gaps =
    .name = Deep gaps
    .advice = Leave one deep gap at most, since only an I fits in it.
review-topics-clears =
    .name = Missed clears
    .advice = Before you drop, look for a row that you can finish.
review-topics-big_clears =
    .name = Small clears
    .advice = Save your Ts and Is for the clears that pay most.
review-topics-slips =
    .name = Slips
    .advice = Glance at where the piece will land before you drop it.

# A button that names why a round was lost.
review-lost =
    .misdrop = Lost: a misdrop
    .stacking = Lost: a mistake
    .greed = Lost: greed
    .slow_dig = Lost: a slow dig
    .spike = Lost: a big spike
    .outpaced = Lost: outpaced
    .given_up = Lost: given up

# What is said at the move on which it was lost. $ended is .atOnce or .later.
review-turningPoint =
    .atOnce = that ended it
    .later = it was over { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } later
    .misdrop = It turned on this misdrop: { $ended }.
    .stacking = It turned on this move: { $ended }.
    .greed = It turned here, building on with { $waiting } { $waiting ->
        [one] row
       *[other] rows
    } of garbage waiting: { $ended }.
    .slowDig = From here, { $moves } { $moves ->
        [one] piece
       *[other] pieces
    } cleared { $dug ->
        [0] no rows
        [one] one row
       *[other] { $dug } rows
    } of garbage.
    .spike = No one move lost it: from here, { $risen } { $risen ->
        [one] row
       *[other] rows
    } of garbage rose in { $moves } { $moves ->
        [one] piece
       *[other] pieces
    }.
    .outpaced = No one move lost it: from here, { $risen } { $risen ->
        [one] row
       *[other] rows
    } of garbage rose, and { $dug } { $dug ->
        [one] row
       *[other] rows
    } went.
    .neverDown = No one move lost it: from here, the stack never came down.
    .givenUp = It was given up here, with room to spare.

# Under the board, which shows the piece as it was played and an outline elsewhere.
review-legend =
    .alone = The move played
    .better = Solid: played · Outline: better
    .meant = Solid: played · Outline: meant

# What the rings on the board mark.
review-rings =
    .holes = Rings: { $cells ->
        [1] the hole
       *[other] the holes
    }
    .well = Rings: the well
    .gap = Rings: the gap
    .slot = Rings: the T’s slot
    .clear = Rings: where it clears
    .other = Rings: the trouble

# Pictures of keys follow. A tuck slides a piece under an overhang.
review-approaches =
    .drop = Keys:
    .tuck = The outline takes a tuck:
    .spin = The outline takes a spin:

# A sprint's time. .show and .hide are one button. .gap is the difference from the best.
review-time =
    .title = Where the time went
    .show = Time
    .hide = Moves
    .seconds = Seconds
    .best = Your best
    .gap = Gap
    .inAll = In all, { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }
    .inAllAgainst = In all, { $pieces } pieces against { $against }
    .unknown = not known
    .slowest = Slowest
    .ofPiece = It took { $took } s, of which { $hesitation } s was hesitation.
review-time-parts =
    .hesitation = Hesitation
    .extra_keys = Extra keys
    .holds = Holds
    .soft_drops = Soft drops
    .placing = Placing

review-strictness =
    .setting = Reviews
    .current = Strictness: { $level }
review-strictness-levels-automatic =
    .name = Automatic
    .about = Follows how well you have been playing.
review-strictness-levels-beginner =
    .name = Beginner
    .about = Three things to fix, and nothing about spins or attack.
review-strictness-levels-intermediate =
    .name = Intermediate
    .about = What a strong player would stop the game for.
review-strictness-levels-expert =
    .name = Expert
    .about = Smaller losses too.

## What the coach says of one move

# The coach's own move is drawn as an outline. It is the subject of the next sentences, as $outlined.
moves-outlined =
    .plain = The outlined { $best }
    .withHold = With hold, the outlined { $best }

moves =
    .wellFound = Well found!
    .notObvious = It is clearly better than the obvious moves.
    .best = The robot finds nothing better.
    .fine = The { $played } is fine here.
    .choice = { $outlined } is the robot’s choice.
    .makes = It makes { $clear }.
    .builds = It builds { $clear }.
    .cameLater = That came { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } later.
    .step = The { $shape } goes on the outline.
    .stepWithHold = With hold, the { $shape } goes on the outline.
    .stepClears = That clears { $clear }.

# Each is what the piece did, and then what the outlined move does instead.
moves-reasons-tops_out =
    .did = The { $played } tops out.
    .instead = { $outlined } stays alive.
moves-reasons-blocks_well =
    .did = The { $played } blocks the well in column { $column }.
    .instead = { $outlined } keeps the well open.
moves-reasons-holes =
    .did = The { $played } covers { $holes ->
        [one] a hole
       *[other] { $holes } holes
    }{ $columns ->
        [1] {" "}in column { $column }
       *[other] , from column { $column } on
    }.
    .instead = { $outlined } covers { $fewer ->
        [0] none
        [one] only one
       *[other] only { $fewer }
    }.
moves-reasons-misses_clear =
    .did = The { $played } passes up { $clear }.
    .instead = { $outlined } clears it at once.
moves-reasons-buries =
    .did = The { $played } buries the hole in column { $column } deeper.
    .instead = { $outlined } stays off that column.
moves-reasons-no_spin_slot =
    .did = The { $played } leaves no slot for { $clear }.
    .instead = { $outlined } leaves one ready.
moves-reasons-ends_back_to_back =
    .did = The { $played } ends your back-to-back with a plain clear.
    .instead = { $outlined } keeps it.
moves-reasons-small_clear =
    .did = The { $played } clears just { $clear }, which is worth little.
    .instead = { $outlined } keeps the rows for a bigger clear.
moves-reasons-no_place_for =
    .did = The { $played } leaves no clean place for the { $shape } that comes next.
    .instead = { $outlined } leaves one.
moves-reasons-deep_gap =
    .did = The { $played } opens a deep gap in column { $column }, which needs an I.
    .instead = { $outlined } does not.
moves-reasons-spends =
    .did = The { $played } is used up without { $shape ->
        [T] a T-spin clear
       *[I] a quad
    }.
    .instead = { $outlined } saves the { $shape } in hold.
moves-reasons-misses_later =
    .did = The { $played } lets { $clear } slip away.
    .instead = { $outlined } gets it { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } later.
moves-reasons-higher =
    .did = The { $played } leaves the stack { $rows } { $rows ->
        [one] row
       *[other] rows
    } higher.
    .instead = { $outlined } keeps it low.
moves-reasons-rougher =
    .did = The { $played } leaves a more jagged surface.
    .instead = { $outlined } keeps it flatter.
moves-reasons-awkward =
    .did = The { $played } suits the coming pieces less well.
    .instead = { $outlined } gets more out of them.

# A slip is a fault of the fingers, not of the plan.
moves-slips =
    .tap_too_many = Likely a slip: one tap too many. It was meant for the outline.
    .tap_too_few = Likely a slip: one tap too few. It was meant for the outline.
    .held_too_long = Likely a slip: a held key was let go late. It was meant for the outline.
    .held_too_briefly = Likely a slip: the held key had not got it there yet. It was meant for the outline.
    .column_off = Likely a slip: it is one column off. It was meant for the outline.
    .turned_wrong_way = Likely a slip: it was turned the wrong way. It was meant for the outline.
    .turn_off = Likely a slip: it is one turn off. It was meant for the outline.
    .early_drop = Likely a slip: it was dropped a moment after the piece before.
    .forgot_hold = Likely a slip: the hold was forgotten. The same keys put the other piece on the outline.
    .stray_hold = Likely a slip: one hold too many. The same keys put the other piece on the outline.

# .held is on the picture of a key that is kept down. Such pictures follow .cue and .tooMany.
finesse =
    .held = hold { $key }
    .justDrop = just drop it
    .cue = { $used } { $used ->
        [one] key
       *[other] keys
    }. Shorter:
    .tooMany = Finesse: { $used } { $used ->
        [one] key
       *[other] keys
    }, where { $fewest } would do:
    .clean = Finesse: no extra keys in { $judged } { $judged ->
        [one] piece
       *[other] pieces
    }
    .ofGame = Finesse: { $keys } { $keys ->
        [one] extra key
       *[other] extra keys
    }, in { $faults } of { $judged } { $judged ->
        [one] piece
       *[other] pieces
    }
    .faults = Finesse faults
    .cueSetting = Finesse cue
    .about = Finesse is placing a piece with the fewest keys. The cue shows the shorter way as you play.

## Practice

# .tabHint follows the picture of the Tab key. Pictures of keys follow .elsewhere.
practice =
    .solved = { $solved } of { $total } solved
    .findBetter = This is piece { $piece } of your game. Find a better place for it.
    .findBetterWithHold = This is piece { $piece } of your game. Find a better place for it, with hold if you like.
    .comesBack = This one will come back.
    .comesBackForHint = You took a hint, so this one will come back.
    .allSolved = You have solved them all.
    .next = Next
    .drill = Finesse drill
    .drillAbout = Drop the piece on its outline with the fewest shifts and turns. Holding a direction counts as one key.
    .drillScore = { $right } of { $tries } right, { $streak } in a row
    .elsewhere = That was another place. The way there:
    .endDrill = End the drill
    .toppedOut = You topped out. Undo, or restart.
    .dugOut = The dig is done. Undo, or restart.
    .gravity = Gravity
    .edit = Edit board and queue
    .tabHint = to use these by keys

practice-backTo =
    .review = Back to the review
    .replay = Back to the replay
    .train = Back to Train
    .openers = Back to the openers
    .insights = Back to Insights

# The search for an all-clear. $shapes is the pieces' letters.
practice-finder =
    .searching = Searching…
    .found = An all-clear in { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }: { $shapes }. Follow the outline.
    .shortage = Too few pieces are known: there is room for an all-clear in { $needed }, and you can see { $known }. Type a longer queue in the editor.
    .impossible = The known pieces cannot clear the board within eight rows.
    .unsure = None found, but there are too many ways to try them all.

# .inRows follows a percentage. A queue is an order in which pieces may come.
allClear =
    .chances = All-clear chances
    .newBag = New bag
    .inRows = to clear { $rows } { $rows ->
        [one] row
       *[other] rows
    }
    .everyQueue = Every queue has a way.
    .queues = { $solved } of { $of } queues { $solved ->
        [one] has
       *[other] have
    } a way.
    .bestMoves = Best placements
    .hopeless = No queue can clear the board within { $rows } { $rows ->
        [one] row
       *[other] rows
    }.
    .drill = All-clear drill
    .drillAbout = Empty the board with the pieces that you see. Any way counts.
    .toGo = { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } to go.
allClear-states =
    .counting = Counting…
    .unsure = There are too many ways to count them all.
allClear-steps =
    .missed = That left no all-clear, so it was taken back. Try another place, or hold.
    .clean = All clear!
    .helped = All clear, with a little help.

positions =
    .title = Saved positions
    .toppedOut = A board that has topped out cannot be saved. Undo first.
    .newBoard = New board
positions-list =
    .name = Name of the position
    .save = Save
    .about = Saves this board, hold and queue. A position of the same name is replaced.
    .none = No positions yet.
    .confirm = Delete this position?

editor =
    .title = Edit the board
    .colour = Paint
    .grey = Grey
    .about = Drag to paint, and with the right button to erase. By keys: the arrows move, Space paints, Backspace erases, and a letter picks its colour.
    .queueAbout = Letters such as TISZ, from the piece in play on. Random pieces follow them.
    .play = Play this board
    .eraseAll = Erase all
    .cursor = Column { $column } · Row { $row }
    .cell = Column { $column }, row { $row }: { $letter }
    .emptyCell = Column { $column }, row { $row }: empty
editor-fields =
    .hold = Hold
    .queue = Queue
editor-problems =
    .fullRow = Row { $row } is full. Erase one of its cells to play this board.
    .noRoom = The first piece, the { $shape }, has no room to enter at the top.
    .unknownPiece = The hold and the queue take only the letters I O T S Z J L.
    .longQueue = The queue is too long. It takes up to { $most } pieces.
    .twoInHold = The hold takes one piece.
editor-hints =
    .next = next control
    .play = play
    .cancel = cancel

# .what labels the choice between the two of fumen-whatOptions.
fumen =
    .open = Open a fumen link
    .about = Fumen is the format in which players share boards. Its links have “v115@” in them.
    .review = Review the link
    .pasteHere = Paste it here
    .openNow = Open
    .copy = Copy as fumen
    .what = Of
    .link = The link
    .copyNow = Copy
    .copied = Copied.
    .page = Page { $page } of { $pages }
    .previous = Previous page
    .next = Next page
fumen-whatOptions =
    .position = This position
    .game = The whole game

## Train

# .solved, .due and .learnt are short notes at the end of a menu line. .mixed is every theme.
train =
    .about = Puzzles, openers and your own mistakes, in ten minutes a day.
    .workoutKey = { $key } starts today’s workout.
    .offer = New here? First steps
    .mixed = Mixed
    .solved = solved
    .placed = Finesse: { $placed } of { $of }
    .due = { $cards } due
    .learnt = { $openers } learnt
    .ofAll = { $some } of { $all }
    .lessonNumber = Lesson { $number }
    .rating = Puzzle rating
    .overall = Overall
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] No puzzles yet
       *[other] { $solved } of { $tried } solved
    }
    .streak = Streak
    .days = { $days } { $days ->
        [one] day
       *[other] days
    }
    .week = You trained on { $days } of the last seven days
    .trainThis = Train this
    .skip = Skip

train-themes =
    .t-spin = T-spins
    .all-clear = All-clears
    .dig = Digging
    .combo = Combos
    .attack = Attack

train-entries-workout =
    .name = Today’s workout
    .about = About ten minutes: your mistakes that are due, puzzles for your costliest habit, an opener and finesse.
train-entries-puzzles =
    .name = Puzzles
    .about = Boards from real play, as hard as your rating. No end.
train-entries-daily =
    .name = Puzzle of the day
    .about = The same for everyone. It is not rated.
train-entries-rush =
    .name = Rush
    .about = Solve all you can in three minutes. They get harder as you go.
train-entries-cards =
    .name = Your mistakes
    .about = Find the better move in positions from your own games. Each comes back at growing intervals.
    .none = Mistakes from your games come here, once the coach has seen them. Play or import a game.
    .noneDue = Nothing is due. The next comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.
train-entries-openers =
    .name = Openers
    .about = Learn a strong way to play the first pieces of a game.
train-entries-all_clear =
    .name = All-clear drill
    .about = Empty the board, with pieces that always can.
train-entries-finesse =
    .name = Finesse
    .about = Twenty pieces with the fewest keys, mostly to your worst places.
train-entries-first_steps =
    .name = First steps
    .about = Five short lessons on how to play well.

train-reset =
    .open = Reset…
    .title = Start afresh
    .action = Reset
    .question = Reset: { $part }?
train-reset-parts-ratings =
    .name = Ratings
    .detail = Your puzzle ratings and your best rush will be gone for good.
train-reset-parts-cards =
    .name = Your mistakes
    .detail = They will be gone for good. New games bring new ones.
train-reset-parts-openers =
    .name = Openers and lessons
    .detail = None will count as learnt. The openers that you added stay.
train-reset-parts-streak =
    .name = Streak
    .detail = The days on which you trained will be gone for good.
train-reset-parts-ladder =
    .name = Versus ladder
    .detail = Your ladder rating and its climb will be gone for good.

train-commands =
    .next = Next
    .go_on = Go on
    .undo = Take back
    .retry = Try again
    .hint = Hint
    .solution = Watch the solution

train-puzzle =
    .rated = Puzzle rated { $rating }
    .left = { $moves } { $moves ->
        [one] move
       *[other] moves
    } left{ $done ->
        [0] {""}
       *[other] , { $done } done
    }
    .watching = The solution: piece { $piece } of { $of }.
    .forHabit = For your habit: { $habit }.
    .nextPiece = Next piece
    .yours = Your rating
    .yoursAt = Your rating at { $theme }
train-puzzle-states =
    .failed = Not this way.
    .watched = That was the solution.
train-puzzle-met =
    .solved = Solved.
    .mended = Solved. Taking a piece back counts half.
    .failed = Solved.
train-puzzle-goals =
    .tSpin = Make { $clear }.
    .allClear = Clear the whole board.
    .garbage = Clear { $rows } { $rows ->
        [one] grey row
       *[other] grey rows
    }.
    .combo = Make a combo: { $pieces } pieces in a row that each clear a line.
    .attack = Send { $rows } { $rows ->
        [one] row
       *[other] rows
    } of attack.

train-rush =
    .solved = Solved
    .failed = Missed
    .result = { $solved } { $solved ->
        [one] puzzle
       *[other] puzzles
    } solved.
    .newBest = A new best.
    .best = Your best is { $best }.

# One of the player's own mistakes, which is asked again on a later day.
train-card =
    .title = From your games
    .ask = You went wrong here in a game. Find a good move.
    .mirrored = The board is mirrored.
    .was = In your game: { $habit }.
    .learnt = You have learnt this one. It will not come back.
    .comesBack = It comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.
    .comesBackForHint = You took a hint, so it comes back tomorrow.

# .astray is said of a move that goes against the lesson, other than by a hole.
train-lessons-flat =
    .name = Stack flat
    .idea = A full row clears. An empty cell with a piece over it is a hole, and keeps its row from filling.
    .task = Clear two rows, and make no hole.
    .done = On a flat stack, every piece has a place.
train-lessons-hold =
    .name = Use hold
    .idea = Hold sets a piece aside. Press it again later to get that piece back.
    .task = Hold the I, drop the O, then take the I back for the gap on the right.
    .astray = That clears nothing. Hold brings a piece that does.
    .done = Hold a piece that does not fit, and keep an I for when it counts.
train-lessons-well =
    .name = Keep a well
    .idea = Four rows at once, a quad, pay twice as much as four single ones.
    .task = Fill four rows but for the right column. Then drop an I down it.
    .astray = Keep the right column open until an I can clear four rows.
    .done = Stack nine columns, and leave the tenth for the I.
train-lessons-dig =
    .name = Dig
    .idea = Grey rows are garbage. Each has one gap, and clears when you fill that.
    .task = Clear all three. Keep the column over the next gap free.
    .done = Before you place a piece, look where the next gap is.
train-lessons-t_spin =
    .name = A first T-spin
    .idea = A T that is turned into a slot under a roof pays more than a quad.
    .task = Make the roof with the O. Then let the T down on its side, and turn it in.
    .astray = The T has to get in by a turn, under a roof. Follow the keys.
    .done = That is a T-spin double, the heart of the modern game.
train-anyLesson =
    .hole = That covers an empty cell. Take it back, and find a place where it lies flush.
    .out_of_pieces = The pieces have run out.

train-summary =
    .title = Done
    .daily = A new one comes at midnight UTC.
    .dailyOpen = It stays until midnight UTC, if you want another try.
    .firstSteps = Try them in a game. Afterwards, the review shows what to work on.
train-summary-parts =
    .puzzles = Puzzles solved
    .cards = Mistakes put right
    .finesse = With the fewest keys

## Openers

# A bag is the seven pieces in some order. $share is a percentage, and $names a list.
openers =
    .own = Your own. Reviews know it too.
    .bags = { $share } of first bags allow it, mirrored or not.
    .bagsHolding = With { $shape } in hold, { $share } of bags allow it.
    .stepsAbout = Build it twice with outlines, and then twice from memory. After that, a real bag lets you pick among all that you have learnt.
    .firstBag = First bag
    .secondBag = Second bag
    .picture = { $name }: { $bag }
    .credit = Shapes from Ivan(28283)’s Comprehensive Opener Database, with four.lol and Tonbo for two of them.
    .add = Add your own…
    .addTitle = Add an opener
    .addAbout = Paste a fumen link. Its first page draws the first bag, and later pages may draw the second. A link that places a piece a page works too.
    .addNow = Add
    .delete = Delete
    .confirm = Delete this opener?
    .learnt = You know: { $names }.
    .anotherBag = Another bag
    .nowLearnt = You have learnt it.

openers-steps =
    .outlines = With outlines
    .memory = From memory
    .real_bag = A real bag
openers-reached =
    .outlines = begun
    .memory = half learnt
    .real_bag = learnt

openers-says =
    .choose = Build one that this bag allows.
    .outlines = Put each piece on its outline.
    .outlinesMirrored = Put each piece on its outline. This time it is mirrored.
    .memory = Build it from memory.
    .memoryMirrored = Build it from memory. This bag needs the mirror image.
    .stray = That is not its place. The outline shows a right move.
    .deadEnd = That fits, but these pieces could not finish it. The outline shows a way that can.
    .firstBagBuilt = The first bag stands. Now the second.
    .built = Built.
    .builtOf = Built. This bag allowed: { $names }.
    .builtAlone = Built, with no help.
    .builtWithHelp = Built. Do it twice with no help to learn it.

# By the opener's name, less its spaces and signs. The names are the same in every language.
openers-aims =
    .TKI3 = A T-spin double in the first bag, on a flat stack that is easy to go on from.
    .DTCannon = A T-spin double in the second bag, and straight after it a T-spin triple.
    .BTCannon = A T-spin double in the second bag and then a triple, from any first bag.
    .PerfectClearOpener = An all-clear of four rows with the tenth piece. The I stays in hold.
    .GraceSystem = An all-clear of four rows, in a square gap. The T stays in hold.
    .Jigsaw = An all-clear of four rows, from which more can follow. The T stays in hold.
    .MKO = A T-spin double early in the second bag, or else an all-clear.
    .Albatross = A raised T-spin double in the first bag, and a triple in the second.
    .Pelican = A raised T-spin double in the first bag, and another in the second.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = A T-spin single, a triple in the second bag, and often an all-clear in the third.
    .MrTspinsSTD = A T-spin in each of three bags: a single, a triple and a double.
    .SDPC = A T-spin single, a double in the second bag, and nearly always an all-clear in the third.
    .Stickspin = A T-spin single, a double in the second bag, and then a C-spin.
    .Cspin = A T-spin triple in the second bag and then a double, from any first bag.
    .HoneyCup = A T-spin triple in the second bag, then a T-spin double and often an all-clear.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = After an all-clear of eight rows: a T-spin double, and then another all-clear.

openers-refusals =
    .nameTaken = Another opener has that name.
    .notSaved = It cannot be saved. The notice below says why.
    .tooMany = You have { $most } openers of your own, which is the limit. Delete one first.
openers-drawings =
    .does_not_fit = The first page is over 12 rows high.
    .grey = The first page has grey cells. Draw each piece of the first bag in its colour.
    .not_pieces = The colours of the first page do not make whole pieces.
    .too_few_pieces = An opener needs four pieces at least.
    .too_many_pieces = The first page has more than one bag. Put the second on a page of its own.
    .cannot_be_built = No bag can get all of these pieces to their places.

## Insights

# .last labels a choice of how many games, and .source one of the programs in insights-sources.
insights =
    .parts = Parts
    .accuracy = Accuracy
    .last = Last games
    .source = Played in
    .basis = { $games } { $games ->
        [one] game
       *[other] games
    }, { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }
    .waiting = Still reviewing { $games } { $games ->
        [one] game
       *[other] games
    }…
    .tooFew = Too few games to tell for sure. Play a few more, and this will settle.
    .empty = Play or import a few games, and the coach will show what they have in common.
    .onlyOthers = None of the imported games is under your name. Open one in Games, and choose “This is me”.
    .noneChosen = None of your games is of this mode and was played there.
    .firstReview = The first review is on its way.
    .unreadable = The reviews cannot be read just now.
    .latest = See the latest

insights-tabs =
    .habits = Habits
    .progress = Progress
    .openers = Openers
    .losses = Lost rounds
    .finesse = Finesse

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

# .unit stands under a figure. $rates is a list of figures.
insights-habits =
    .about = The habit that costs you most comes first.
    .unit = times in 100 pieces
    .course = In 100 pieces, oldest games first: { $rates }
    .example = Example { $number }
    .none = The coach has found no weak move that you make twice.
insights-habits-trends =
    .falling = Getting rarer
    .steady = Steady
    .rising = Getting worse

insights-habits-kinds-misdrops =
    .name = Misdrops
    .advice = Pieces land one step or turn from a good place. Check the ghost before you drop.
insights-habits-kinds-holes =
    .name = Covering holes
    .advice = Find a place where the piece lies flush. If there is none, try hold.
insights-habits-kinds-blocked_well =
    .name = Blocking the well
    .advice = Keep the well open until the I comes, and put awkward pieces on the far side.
insights-habits-kinds-slow_digging =
    .name = Slow digging
    .advice = Keep the column over the next hole free, and take the clears that open it.
insights-habits-kinds-wasted_t =
    .name = Wasting the T
    .advice = Hold the T until a slot is ready, and spin it in when one is.
insights-habits-kinds-missed_spins =
    .name = Passing up spins
    .advice = When a T is on its way, look for a slot to roof, and keep it open.
insights-habits-kinds-missed_quads =
    .name = Passing up big clears
    .advice = Keep the I for four lines at once, and take them when the well is ready.
insights-habits-kinds-small_clears =
    .name = Burning small clears
    .advice = While the stack is safe, build on. Small clears pay little and end a back-to-back.
insights-habits-kinds-high_stack =
    .name = Stacking too high
    .advice = Fill the low side first, and clear lines before the middle nears the top.
insights-habits-kinds-rough_stack =
    .name = A rough stack
    .advice = Keep the top nearly flat, with one well, so that every piece has a place.

# $from and $to are dates, and $dates is one date or .dates.
insights-progress =
    .dates = { $from } to { $to }
    .span = { $dates }. { $games ->
        [1] Each dot is a game
       *[other] Each dot is about { $games } games
    }, and the line is the mean of ten dots.
    .latest = Review the last game

insights-openers =
    .about = How often you began each opener. The bright part came off.
    .figures = { $successes } of { $uses } came off
    .none = None of these games began with an opener that the coach knows.

insights-losses =
    .about = What turned the { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } that you lost.
    .figures = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, { $share }
    .none = No round was lost in these games.
insights-losses-causes =
    .misdrop = A misdrop
    .stacking = A mistake in stacking
    .greed = Greed under garbage
    .slow_dig = A slow dig
    .spike = A spike of garbage
    .outpaced = Outpaced
    .given_up = Given up

# Pictures of keys follow .shortest.
insights-finesse =
    .pieces = How often each piece took more keys than it needed.
    .ofPiece = { $faults } of { $judged } { $judged ->
        [one] piece
       *[other] pieces
    }
    .places = The places where most keys were wasted.
    .noPlaces = No place took extra keys in a Modern game ten wide.
    .inColumn = { $shape } in column { $column }
    .inColumns = { $shape } in columns { $first }–{ $last }
    .ofPlace = { $keys } { $keys ->
        [one] extra key
       *[other] extra keys
    }, in { $faults } { $faults ->
        [one] piece
       *[other] pieces
    }
    .shortest = Shortest:
    .none = Finesse is only judged in games played here, and not in Classic.

## Games from other programs

# $source is TETR.IO or Jstris, and $kind one of imports-kinds. $names is a list, $score is as 3 – 1,
# and $why is a clause of imports-refusals or imports-skipped.
imports =
    .title = { $source } { $kind }
    .tab = Imported
    .open = Import…
    .empty = Drop a TETR.IO or Jstris replay on this window, or choose Import.
    .noneFound = No TETR.IO or Jstris replay was found.
    .imported = Games imported: { $games }.
    .known = Here already: { $games }.
    .skippedGames = Left out: { $games }.
    .refused = Cannot import { $file }: { $why }.
    .leftOut = Left out: { $why }.
    .looking = Looking for replays…
    .progress = Importing file { $number } of { $total }
    .stop = Stop
    .show = Open
    .entry = { $title }, { $players }
    .against = against { $names }
    .won = Won { $score }
    .lost = Lost { $score }
    .round = Round { $round }
    .pace = { $pace } pieces/s
    .game = { $name }, round { $round }
    .whoAreYou = Which one is you?
    .neither = None of them
    .isMe = This is me
    .takeHandling = Use this handling
    .handling = DAS { $das } ms, ARR { $arr } ms, soft drop { $softDrop ->
        [instant] instant
       *[other] { $softDrop }×
    }
    .handlingTaken = Your handling is now { $handling }.
    .undo = Undo
    .remove = Delete all
    .confirm = Delete this import?
    .confirmDetail = { $name } will leave the library. Your own file is not touched.
    .deleted = This import has been deleted.

# .pasted stands for a file's name in imports.refused. TETR.IO's button is in English.
imports-dialog =
    .title = Import replays
    .about = You can also drop files or a folder on the window, at any time.
    .files = Choose files…
    .folder = Choose a folder…
    .paste = A replay’s text
    .pasteHere = Paste a replay’s text here
    .pasted = the pasted text
    .tetrio = TETR.IO: open the replay or the match’s results, and choose Download replay.
    .jstris = Jstris: open the replay, and copy the text in the box under the board.
    .watch = Watch a folder…
    .watchAbout = New replays in a folder such as Downloads can come in by themselves.
    .watching = New replays in { $folder } come in by themselves.
    .unwatch = Stop watching

imports-kinds =
    .league = League
    .versus = Versus
    .sprint = Sprint
    .blitz = Blitz
    .ultra = Ultra
    .cheese = Cheese race
    .all_clears = All-clears
    .custom = Custom

imports-endings =
    .won = Won
    .topped_out = Topped out
    .buried = Buried by garbage
    .finished = Finished
    .stopped = Stopped

# Why a file is refused. Each follows a colon, and has no full stop at its end.
imports-refusals =
    .notAReplay = it is not a replay from Ferromino, TETR.IO or Jstris. Choose a .ttr or .ttrm file, or a Jstris replay’s text
    .cutOff = it is cut off. Download or copy it again, all of it
    .damaged = it is damaged or has been edited ({ $detail }). Download or copy it again
    .webPage = it is a saved web page. Open the replay on its site, and download it from there
    .tetrioLink = it is a link, and Ferromino never goes online. Open it in TETR.IO, download the replay, and drop that file here
    .jstrisLink = it is a link, and Ferromino never goes online. Open it in Jstris, copy the replay’s text from the box under the board, and paste that
    .tooLarge = it is larger than { $mb } MB. Choose a single replay
    .tooLong = its games add up to more than { $hours } hours or { $pieces } pieces. Choose a shorter match
    .tooManyGames = it has more than { $games } games. Choose a shorter match
    .notWritten = the library could not be written

# The same for one game in a file. $figure is one of imports-figures.
imports-skipped =
    .version = it was played on version { $version } of its game, which Ferromino cannot follow
    .rules = it was played with { $detail }, which Ferromino cannot follow
    .differs = played again from its keys, its { $figure } differs from what the file states. If the file was edited, download it again
    .damaged = its part of the file is damaged or incomplete ({ $detail }). Download or copy it again
    .blockedMove = played again, its piece { $piece } cannot move as the file says. If the file was edited, copy it again
    .unfinished = it ends short of its goal, and so cannot be checked
    .tooManyEvents = it has more than { $events } key presses and other events
    .tooLong = it is longer than { $minutes } minutes or { $pieces } pieces

imports-figures =
    .pieces = number of pieces
    .lines = number of lines
    .attack = attack
    .sent = number of rows sent
    .score = score
    .time = time
    .board = final board

## Troubles with a file, a link or a bot

# $why is a clause from the groups below, or a quotation. .detailed is such a clause with one.
troubles =
    .detailed = { $why } ({ $detail })
    .deleted = that game has been deleted
    .damaged = { $file } was damaged ({ $detail }), so a new one takes its place. The old one is kept as { $keptAs }.
    .badSetting = The setting “{ $field }” is back at its default ({ $detail }).
    .notSaving = Nothing is being saved to { $file } ({ $why }). You can still play.
    .cannotOpen = Cannot open { $file }: { $why }.
    .cannotWrite = Cannot write { $file }: { $why }.
    .botForfeits = “{ $bot }” forfeits: { $why }.
    .cannotOpenLink = Cannot open it: { $why }.
    .cannotMakeLink = No link can be made: { $why }.
    .skippedGames = Games that this version cannot read are left out, and stay stored: { $games }. One is game { $id }, whose “{ $column }” is not understood.
    .rescued = Games rescued: { $games }. Replays: { $replays }. Games in progress: { $saves }.
    .rebuilt = Games rebuilt from their replays, without a name and with a neighbour’s date: { $games }.
    .fault = Ferromino ran into a fault of its own, and went back to the menu. The details are in { $log }.
    .faultInGame = Ferromino ran into a fault of its own, and went back to the menu. Your game is under Continue. The details are in { $log }.

troubles-replay =
    .other_file = it is not a Ferromino replay
    .cut_short = it is cut short
    .damaged = it is damaged
    .newer = it comes from a newer version of Ferromino
    .too_large = it is larger than 64 MB
    .too_long = it is longer than 24 hours

troubles-link =
    .notALink = it is not a fumen link, which has v115@ in it
    .otherVersion = it is a fumen link of version { $version }, and only 115 and 110 are read
    .damaged = the link is damaged ({ $detail })
    .tooLarge = the link is larger than 1 MB
    .tooManyPages = the link has over 10,000 pages
    .doesNotFit = a fumen board is 10 wide and 23 high, and this does not fit

troubles-bot =
    .cannot_start = it could not be started
    .needs_shell = it is a batch file, which only a shell can run
    .ended = it ended, or closed its output
    .hung = it gave no answer for 5 seconds
    .flooded = it sent over 1,000 messages and no answer
    .rubbish = it sent rubbish
    .out_of_turn = it sent a message out of turn
    .refused = it reported an error
    .impossible = it suggested an impossible move
