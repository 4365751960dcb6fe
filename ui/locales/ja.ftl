### Japanese. Model-made from en.ftl, whose comments explain the messages.
###
### piece ミノ (counted as moves: 手), board 盤面, stack 地形, line ライン, row 段, column 列,
### hold ホールド, next and queue ネクスト, bag 巡 (7種1巡), quad クアッド, T-spin Tスピン,
### all-clear パフェ, back-to-back BtB, combo REN, attack 火力, surge サージ, garbage おじゃま,
### to rise せり上がる, dig 掘り, burn 削り, well 縦穴, hole 穴, gap 溝, slot Tスピンの形,
### outline 枠, finesse 最適化, misdrop 置きミス, slip 操作ミス, opener 開幕テンプレ (テンプレ),
### fumen テト譜, review 振り返り, top out 窒息, ladder レート戦 (the Simple mode: ラダー),
### high-score table ランキング, Games 履歴, Insights 分析, Train 特訓, Practice 練習,
### robot ロボット, outside bot 外部ボット, import 取り込み, export 書き出し.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first }{ $second }
piece = { $shape }ミノ
board = 盤面、{ $width }×{ $height }
savedAs = { $file } に保存しました
goneForGood = 「{ $name }」は完全に削除されます。
dismiss = 閉じる
back = 戻る
cancel = やめる
close = 閉じる
name = 名前
noName = プレイヤー
needsName = 先に名前を入力してください。
addName = 名前を入力

switch =
    .off = オフ
    .on = オン

pages =
    .scores = ランキング
    .history = 履歴
    .insights = 分析
    .train = 特訓
    .openers = テンプレ
    .settings = 設定
    .help = ヘルプ
    .custom = カスタム
    .versus = 対戦

hints =
    .done = 完了
    .again = もう一度
    .watchAgain = また見る
    .review = 振り返り
    .menu = メニュー

lessons =
    .move = 移動
    .turn = 回転
    .soft = 下へ
    .hard = 落とす
    .hold = ホールド
    .pause = ポーズ

## The menu and its modes

menu =
    .play = プレイ
    .modes = すべてのモード
    .quit = 終了
    .best = ベスト { $result }
    .simple = シンプル
    .continue = つづきから
    .oneOf = { $place }/{ $all }
    .previous = { $label }：前の選択肢
    .next = { $label }：次の選択肢

menu-about =
    .continue = 中断したゲームを、その場面から再開します。
    .list = スプリント、掘り、クラシック、練習など。
    .history = リプレイと振り返り、そこからわかるクセを見られます。
    .settings = 速度、盤面サイズ、キー、表示、音。

modes-marathon =
    .name = マラソン
    .about = だんだん速くなる中で、スコアを稼ごう。
modes-sprint =
    .name = スプリント
    .about = 決められたライン数を最速で消そう。
modes-ultra =
    .name = ウルトラ
    .about = 2分間で、できるだけスコアを稼ごう。
modes-dig =
    .name = 掘り
    .about = おじゃまを最速で掘り切ろう。
modes-daily =
    .name = デイリー
    .about = 日替わりの40ライン。ミノ順は全員同じです。
modes-zen =
    .name = 禅
    .about = 終わりも順位もなし。窒息しても盤面が空になるだけ。
modes-classic =
    .name = クラシック
    .about = NES版を忠実に再現。ホールド、ハードドロップ、ゴーストなし。
modes-wide =
    .name = ワイド
    .about = 広い盤面。落下は速めで一定、1ライン1点。
modes-tower =
    .name = タワー
    .about = 高い盤面。落下は遅めで一定、1ライン1点。
modes-ladder =
    .name = ラダー
    .about = ミノは回転した向きで出現。50点ごとに加速します。
modes-custom =
    .name = カスタム
    .about = ルールも盤面も目標も自由。お気に入りは保存できます。
modes-versus =
    .name = 対戦
    .about = ロボットや友だちにおじゃまを送って、窒息させよう。
modes-practice =
    .name = 練習
    .about = 手戻し、ヒント、盤面編集、ドリル。前回の状態から始まります。

category =
    .pal = PAL
    .level = レベル{ $level }
    .firstTo = { $rounds }本先取
    .endless = 無制限
    .minutes = { $minutes }分
    .rows = { $rows }段
    .lines = { $lines }ライン
    .fromLevel = レベル{ $level }から
    .fixedLevel = レベル{ $level }固定

## Play

stats =
    .score = スコア
    .level = レベル
    .lines = ライン
    .time = タイム
    .pieces = ミノ数
    .pace = ミノ/秒
    .timeLeft = 残り時間
    .dug = 掘った段
    .split = ベスト比
    .drought = Iミノ待ち
    .longestDrought = 最長のIミノ待ち
    .quadRate = クアッド率
    .keysAPiece = 入力/ミノ
    .attackAMinute = 火力/分
    .attack = 火力
    .surge = サージ
    .attackRate = 火力/分
    .shortPace = ミノ/秒
    .timeToWin = 勝利タイム

play =
    .title = ゲーム
    .hold = ホールド
    .next = ネクスト
    .backToBack = { $run ->
        [1] BtB
       *[other] BtB × { $run }
    }
    .combo = { $combo } REN
    .surge = サージ { $rows }
    .allClear = パフェ
    .levelUp = レベル{ $level }
    .boardEmptied = 盤面リセット
    .waiting = せり上がり待ちのおじゃま：{ $rows }段
    .counts = ミノ数
    .keepHolding = 長押しでやり直し

clears-name =
    .plain = { $lines ->
        [1] シングル
        [2] ダブル
        [3] トリプル
       *[4] クアッド
    }
    .tSpin = { $lines ->
        [0] Tスピン
        [1] Tスピンシングル
        [2] Tスピンダブル
       *[3] Tスピントリプル
    }
    .mini = { $lines ->
        [0] { $shape }スピンミニ
        [1] { $shape }スピンミニ シングル
        [2] { $shape }スピンミニ ダブル
        [3] { $shape }スピンミニ トリプル
       *[4] { $shape }スピンミニ クアッド
    }

clears-object =
    .plain = { $lines ->
        [1] シングル
        [2] ダブル
        [3] トリプル
       *[4] クアッド
    }
    .tSpin = { $lines ->
        [0] Tスピン
        [1] Tスピンシングル
        [2] Tスピンダブル
       *[3] Tスピントリプル
    }
    .mini = { $lines ->
        [0] { $shape }スピンミニ
        [1] { $shape }スピンミニシングル
        [2] { $shape }スピンミニダブル
        [3] { $shape }スピンミニトリプル
       *[4] { $shape }スピンミニクアッド
    }
    .anyMini = { $lines ->
        [0] スピンミニ
        [1] スピンミニシングル
        [2] スピンミニダブル
        [3] スピンミニトリプル
       *[4] スピンミニクアッド
    }
    .allClear = パフェ

robot =
    .watch = ロボットを観戦
    .watchAbout = ロボットが好きなモードを好きな速さでプレイ。いつでも交代できます。
    .isPlaying = ロボットがプレイ中
    .isResting = ロボットは休憩中
    .speed = ロボットの速さ
    .speedAbout = プレイを任せたときの速さです。速いほど読みは浅くなります。
    .pace = 毎秒{ $speed }ミノ
    .flatOut = 全速力
    .holdFirst = まずホールド
    .unranked = ロボットが手伝ったため、ランキング対象外です。
robot-hints =
    .speed = 速さ
    .takeOver = 交代

pause =
    .title = ポーズ中
    .resume = 再開
    .leave = 保存して中断
pause-restart =
    .action = やり直す
    .question = 最初からやり直しますか？
    .detail = このゲームは記録されません。
pause-end =
    .action = ゲーム終了
    .question = ゲームを終了しますか？
    .detail = ここまでの結果が記録されます。

## The result

result-titles =
    .goal = クリア
    .block_out = ゲームオーバー
    .lock_out = ゲームオーバー
    .top_out = ゲームオーバー
    .retired = ゲーム終了
    .won = 勝利
    .lost = 敗北
    .forfeited = ボットの反則負け

result-causes =
    .goal = 目標を達成しました。
    .block_out = 次のミノが出る場所（印の位置）がふさがっていました。
    .lock_out = 印のミノが、盤面より完全に上で固定されました。
    .top_out = せり上がりで、印のマスが上にはみ出しました。
    .retired = ゲームを途中で終了しました。
    .won = 相手が窒息しました。
    .lost = 上まで積み上がってしまいました。
    .forfeited = プロトコルに違反したため、終了させました。

result =
    .timeIsUp = 時間切れです。
    .robotFinished = ロボットが目標を達成しました。
    .firstWin = このランキングでの初勝利です。
    .helped = 記録のみ。ロボットの操作やヒントを使うとランキング対象外です。
    .outsideBot = 記録のみ。外部ボット戦にランキングはありません。
    .otherRules = 記録のみ。ランキングはモダンの火力ルールだけが対象です。
    .notWon = 記録のみ。ランキングは勝利だけが対象です。
    .unrankedMode = 記録のみ。「{ $mode }」にランキングはありません。
    .unfinished = 記録のみ。目標に届かなかったため、ランキング対象外です。
    .newBest = ベスト更新
    .first = このランキングで最初の記録です。
    .faster = ベストを{ $seconds }秒縮めました。
    .more = ベストを{ $points }点上回りました。
    .place = { $place }位。ベストは{ $best }です。
    .miniSpin = Tスピンミニ
    .otherSpins = T以外のスピン
    .bestCombo = 最大REN
    .watch = リプレイ
    .unsaved = このゲームは保存できませんでした。
    .deleted = このゲームは削除されました。
    .again = もう一度
    .watchAgain = また見る
    .playIt = 自分でプレイ
    .menu = メニュー

## Help

help =
    .keys = キー操作
    .byPosition = キーは位置で決まり、お使いのキーボードの刻印で表示されます。
    .playing = 遊び方
    .aim = 横1段をすき間なく埋めると消えます。上まで積み上がるとゲームオーバーです。
    .levels = 得点にはレベルの倍率がかかります。クラシックとシンプルは計算が異なります。

help-terms-tSpin =
    .term = Tスピン
    .meaning = 四隅のうち3つが埋まった場所に、Tミノを回し入れること。
    .pays = 2ラインで1,200点。
help-terms-backToBack =
    .term = BtB
    .meaning = Back-to-Back。ほかの消し方をはさまず、クアッドやスピンを続けること。
    .pays = 得点は1.5倍。
help-terms-quad =
    .term = クアッド
    .meaning = 4ライン同時消し。
    .pays = 1ラインの100点に対して800点。
help-terms-combo =
    .term = REN
    .meaning = ミノを置くたびに、続けてラインを消すこと。
    .pays = 1回ごとにボーナスが50点アップ。
help-terms-allClear =
    .term = パフェ
    .meaning = パーフェクトクリア。盤面を空にすること。
    .pays = 最大3,200点のボーナス。
help-terms-finesse =
    .term = 最適化
    .meaning = 最少の入力でミノを置くこと。
help-terms-hold =
    .term = ホールド
    .meaning = ミノを取っておく操作。1手につき1回使えます。
help-terms-repeat =
    .term = DASとARR
    .meaning = 左右の長押しで連続移動が始まるまでの時間と、その移動の間隔。

## Keys and pads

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
    .south = A / ×
    .east = B / ○
    .west = X / □
    .north = Y / △
    .select = Select
    .start = Start
    .leftbumper = Lボタン
    .rightbumper = Rボタン
    .lefttrigger = Lトリガー
    .righttrigger = Rトリガー
    .leftstickpress = Lスティック押し
    .rightstickpress = Rスティック押し

keyGroups =
    .numpad = Num { $key }
    .dpad = 十字{ $key }
    .leftstick = Lスティック{ $key }
    .rightstick = Rスティック{ $key }

actions =
    .left = 左移動
    .right = 右移動
    .soft = ソフトドロップ
    .hard = ハードドロップ
    .cw = 右回転
    .ccw = 左回転
    .flip = 180°回転
    .hold = ホールド
    .hint = ヒント
    .autoplay = ロボットに任せる
    .undo = 1手戻す
    .redo = 1手進める
    .all_clear = パフェを探す
    .pause = ポーズ
    .restart = やり直す
    .mute = 消音

shortActions =
    .left = 左
    .right = 右
    .soft = 下
    .hard = 落とす
    .cw = 右回転
    .ccw = 左回転
    .flip = 180°
    .hold = HOLD
    .hint = ヒント
    .autoplay = ロボ
    .pause = ポーズ
    .restart = 最初へ

## Settings

settings-tabs =
    .game = ゲーム
    .handling = 操作感
    .extras = 詳細
    .keys = キー
    .pad = パッド
    .aids = 補助
    .classic = クラシック
    .look = 表示
    .sound = 音

settings =
    .sections = カテゴリ
    .speed = 速さ
    .level = 開始レベル
    .rises = 加速
    .landAtOnce = ミノは一瞬で接地します。
    .fall = 開始時は{ $ms } msごとに1段落ちます。
    .board = 盤面
    .size = サイズ
    .width = 幅
    .height = 高さ
    .ownTable = ランキングはサイズと速さごとに分かれます。デイリー、クラシック、シンプルは専用の設定です。
    .rules = ルール
    .kicks = 壁蹴り
    .kicksAbout = 標準はSRS。SRS+ではIミノの壁蹴りが左右対称です。
    .nextGame = この変更は次のゲームから反映されます。
    .restartNow = 今すぐやり直す
    .sideways = 横移動
    .das = 溜め（DAS）
    .dasAbout = 長押しで連続移動が始まるまでの時間。
    .arr = 間隔（ARR）
    .arrAbout = 連続移動の間隔。0なら一瞬で壁まで動きます。
    .dasCut = DASカット
    .dasCutAbout = 回転やミノ出現の直後、連続移動を少し止めます。
    .timesIn = 表示単位
    .dropping = 落下
    .softDrop = ソフトドロップ
    .softDropFactor = 倍率
    .guard = 暴発防止
    .guardAbout = ミノが自然に固定された直後のハードドロップを無視します。
    .initialTurn = 先行回転（IRS）
    .initialTurnAbout = 回転キーを押しておくと、ミノの出現と同時に回転します。
    .initialHold = 先行ホールド（IHS）
    .initialHoldAbout = ホールドキーを押しておくと、ミノの出現と同時にホールドします。
    .freshDas = DAS溜め直し
    .freshDasAbout = 左右が切り替わったとき、溜めを最初からやり直します。
    .resume = 再開カウント
    .resumeAbout = ポーズ明けに指を構える時間。0ならすぐ再開します。
    .softDropDelay = ソフトドロップ溜め
    .softDropDelayAbout = 最初の1段で少し待ち、短く押せば1段だけ動くようにします。
    .buttons = 画面上のボタン
    .buttonsAbout = マウスやタッチ用に、すべての操作をボタンで表示します。
    .typed = { $label }（数値入力）
    .allowed = { $least }～{ $most }の数値を入力してください。
    .allowedWhole = { $least }～{ $most }の整数を入力してください。
    .preview = プレビュー
    .tryOut = 盤面で試す
    .trying = お試し中！Escで戻る
    .aids = 補助
    .ghost = ゴースト
    .ghostAbout = ミノの落下位置を示す枠。0で非表示になります。
    .previews = ネクスト数
    .player = プレイヤー
    .nameAbout = ランキングに載る名前です。

settings-keys =
    .press = 入力待ち
    .noKey = なし
    .keySlot = { $action }、キー{ $slot }：{ $key }
    .keysAbout = 欄を選んで、新しいキーを押します。Backspaceで解除、Escで中止。
    .padAbout = 欄を選んで、ボタンを押すかスティックを倒します。同じ入力をもう一度で解除。
    .padGuard = 左右の入力中は上を無視
    .clash = { $key }が{ $actions }で重複しています。最初の操作だけが有効です。
    .resetKeys = すべて初期化

settings-risesOptions =
    .rising = 10ラインごと
    .never = なし
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = ミリ秒
    .frames = フレーム（1/60秒）
settings-softDropOptions =
    .faster = 高速落下
    .instant = 即接地

settings-units =
    .ms = ms
    .frames = F
    .seconds = 秒
    .times = 倍
    .percent = %

look =
    .language = 言語
    .systemLanguage = システムと同じ
    .theme = テーマ
    .scale = 文字サイズ
    .fullScreen = 全画面
    .fullScreenAbout = どの画面でもF11で切り替えられます。
    .skin = スキン
    .palette = 配色
    .paletteAbout = 最後の2つは、その色を見分けにくい人のための配色です。
    .patterns = 模様
    .patternsAbout = ミノごとに違う模様をつけ、色に頼らず見分けられるようにします。
look-themes =
    .dark = ダーク
    .light = ライト
    .contrast = 高コントラスト
look-skins =
    .soft = ソフト
    .flat = フラット
    .ingot = メタル
    .bead = ビーズ
look-palettes =
    .standard = 標準
    .red_green = 赤・緑
    .blue_yellow = 青・黄

motion =
    .reduced = 動きを減らす
    .reducedAbout = ピンチの警告色以外の演出を止めます。
    .system = システムと同じ
motion-effects =
    .trail = ハードドロップ軌跡
    .flash = 固定時の光
    .sweep = ライン消去の演出
    .nudge = 盤面の揺れ
    .danger = ピンチの警告色
    .celebration = 大技や勝利の火花

sound =
    .muted = 消音中です
    .muteAbout = どの画面でも、すべての音を消せます
sound-volumes =
    .effects = 効果音
    .music = BGM

## The custom game

custom-tabs =
    .rules = ルール
    .speed = 速さ
    .board = 盤面
    .presets = プリセット

custom =
    .play = プレイ
    .ruleSet = ベース
    .ruleSetAbout = 得点とミノの固定方式を決め、ほかの項目もそれに合わせて戻します。
    .queue = ミノ順
    .hold = ホールド
    .goal = 目標
    .fall = 落下
    .fallTime = 1段の時間
    .lock = 固定猶予
    .classicBoard = クラシックは常に10×20です。
    .garbage = おじゃま
    .garbageRows = 開始時の段数
    .garbageRowsAbout = 上の4段は必ず空きます。
    .garbageRises = せり上がり
    .garbageEvery = 1段の間隔

custom-ruleSets =
    .modern = モダン
    .classic = クラシック
    .wide = ワイド
    .tower = タワー
    .ladder = ラダー
custom-queueOptions =
    .bag = 7種1巡
    .random = ランダム
    .classic = クラシック
custom-kicksOptions =
    .none = なし
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = なし
    .lines = ライン
    .time = 時間
custom-fallOptions =
    .rules = ルールどおり
    .fixed = 一定

custom-presets =
    .name = プリセット名
    .save = 保存
    .about = このルールを保存します。同名のプリセットは上書きされます。
    .none = プリセットはまだありません。
    .confirm = このプリセットを削除しますか？

## Classic

classic =
    .burn = 削り
    .pace = ペース
    .atLevel = Lv{ $level }到達時
    .tapRate = 連打/秒
    .afterFrames = { $frames }F
    .das = DAS
    .charge = DASの溜め：{ $charge }/{ $full }
    .headStart = 記録のみ。加速の直前から始めたため、ランキング対象外です。
    .notRanked = 途中からの開始はランキング対象外です。

classic-settings =
    .game = ゲーム
    .region = 本体
    .regionAbout = PALは毎秒50フレームで連続移動が速く、ランキングも別です。
    .level39 = レベル39から倍速
    .start = 直前から開始
    .startAbout = そのレベルの10ライン手前から練習できます。ランキング対象外です。
    .hands = あなたの操作
    .handsAbout = ヒント、振り返り、ロボットは、この操作でできる手だけを使います。
    .style = 横移動の方法
    .unmeasured = より速い連打がプレイで確認されるまでは、長押しとみなします。
    .measured = 直近の長いゲームに合わせて、毎秒{ $hz }連打です。
    .tapRate = 毎秒の連打数
    .reaction = 反応時間
    .reactionAbout = 新しいネクストを見てから動けるまでの時間。
    .shown = 画面表示
    .target = 230ライン時の目標
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = オフ
    .first = 最初の加速
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = 自動
    .das = 長押し（DAS）
    .tap = 連打
classic-settings-extras =
    .burn = 削り：クアッド後のライン数
    .drought = Iミノ待ち：Iが来ていない手数
    .transition = 加速ごとのスコア
    .pace = ペース：目標との差
    .tap_rate = 連打速度と初動までのフレーム数
    .das_meter = DASゲージ
    .colours = レベルごとに色を変える

## Versus

attackRules =
    .label = 火力ルール
    .inUse = ルール：{ $rules }
    .notForWins = 勝利数に入るのは、モダンでのロボット戦だけです。外部ボット戦は常にモダンです。
attackRules-names =
    .modern = モダン
    .tetrio = TETR.IO
    .tetrio-chain = 旧TETR.IO
attackRules-about =
    .modern = スピンはTミノのみ。RENとBtBで火力が加算されます。
    .tetrio = 全ミノでスピンでき、RENは倍率制。BtBで溜めたサージを通常の消去で放ちます。
    .tetrio-chain = スピンはTミノのみで、RENは倍率制。BtBが続くほど火力が増えます。

versus =
    .you = あなた
    .outsideBot = 外部ボット
    .otherRobot = レート戦・カスタムのロボット
    .levelRobot = ロボット レベル{ $level }
    .robot = ロボット（腕前{ $skill }、毎秒{ $speed }ミノ）
    .robotWithStyle = ロボット（腕前{ $skill }、{ $style }、毎秒{ $speed }ミノ）
    .roundWon = ラウンド勝利
    .roundDrawn = 引き分け
    .parts = 対戦相手の種類
    .level = ロボットのレベル
    .levelName = レベル{ $level }
    .record = { $wins ->
        [0] 未勝利
       *[other] { $wins }勝
    }
    .shortAttack = 火力{ $attack }/分
    .rates = 毎秒{ $speed }ミノ、火力は毎分{ $attack }段
    .speed = ミノ/秒
    .skill = 腕前
    .style = 戦法
    .rounds = 先取本数
    .rules = ダブル以上で相手におじゃまを送れます。これが火力です。受けたおじゃまは盤面横の赤いゲージに溜まり、自分の火力で相殺できます。ラインを消さずにミノを置くと、せり上がります。
    .customAbout = カスタムのロボット戦は記録のみで、ランキング対象外です。
    .unranked = 記録のみ。ランキングがあるのはレベル1～10だけです。
    .play = ロボットと対戦
    .playBot = 外部ボットと対戦…
    .pickBot = ボットのプログラムを選択
    .botAbout = 外部ボットとは、Tetris Bot Protocol対応のプログラムです。10×20の盤面で、選んだレベルの速さでプレイします。信頼できるプログラムだけを実行してください。

versus-tabs =
    .levels = レベル
    .ladder = レート戦
    .custom = カスタム

versus-skills =
    .one = 初心者。よく穴を作ります。
    .two = 雑ですが、ラインは消せます。
    .three = 少しきれいに積んで、クアッドを狙います。
    .four = ネクストを少し見ますが、たまに置きミスをします。
    .five = きれいに積みますが、Tスピンにはめったに気づきません。
    .six = 2回に1回ほど、2手先まで読みます。
    .seven = TスピンやRENを見つけ、ピンチも掘ってしのぎます。
    .eight = 上級者。ほとんどミスをしません。
    .nine = ネクストをすべて読み、ミスをしません。
    .ten = 手加減なしの全力です。

versus-tactics-balanced =
    .name = バランス
    .about = 見つけた火力は何でも使います。
versus-tactics-openers =
    .name = テンプレ
    .about = 毎ラウンド開幕テンプレを組み、序盤からTスピンを打ちます。
versus-tactics-fours =
    .name = クアッド
    .about = 縦穴を空けてきれいに積み、4ライン消しを狙います。
versus-tactics-t_spins =
    .name = Tスピン
    .about = Tスピンの形ができるまで、Tミノを温存します。
versus-tactics-combos =
    .name = REN
    .about = 広い縦穴を空けて高く積み、一気にRENをつなぎます。

versus-ladder =
    .rating = あなたのレート
    .best = 最高
    .wins = 勝ち
    .losses = 負け
    .unsure = 何戦かして実力がわかると「?」が消えます。
    .noClimb = 1戦すると、ここにレートの推移が出ます。
    .next = 互角の相手
    .ofSkill = 腕前{ $skill }
    .terms = 10×20で{ $rounds }本先取。火力ルールはモダン、ヒントなし。1手目以降に抜けると負けになります。
    .play = レート戦を開始
    .again = 次の試合
    .you = あなた（レート{ $rating }）
    .leaving = レート戦の負けとして数えられます。
    .result = あなたのレート：{ $rating }

versus-sparring =
    .title = 模擬戦
    .about = 取り込んだ試合のプレイヤーの速さと火力を、ロボットが再現します。
    .none = 「履歴」で試合を取り込むと、ロボットがその相手の代役を務めます。
    .rounds = { $rounds }ラウンド
    .standIn = 代役：腕前{ $skill }、火力は毎分{ $attack }段
    .play = 模擬戦
    .playLike = { $player }風のロボットと模擬戦

twoPlayers =
    .title = 2人対戦
    .onKeyboard = キーボード
    .onPad = パッド
    .joinAbout = パッドはボタンを押すと参加できます。
    .swapPads = パッドを入れ替え
    .attack = 送る火力
    .garbage = 開始時のおじゃま
    .handicapAbout = 実力差があるときは、強い側の火力を下げるか、おじゃまを置きましょう。
    .sends = 火力 { $share }
    .startsWith = おじゃま{ $rows }段で開始
    .controls = 操作…
    .controlsOf = 操作：{ $name }
    .copyHandling = 設定からコピー
    .leftKey = 左{ $key }
    .rightKey = 右{ $key }
    .clash = { $key }が2人に割り当てられています。左のプレイヤーだけに効きます。
    .droppedKeys = 安価なキーボードは、同時押しが多いと入力が抜けます。パッドなら安心です。
    .play = 対戦開始
    .wins = { $name }の勝ち
    .tally = 通算：{ $left } { $leftWins }勝、{ $right } { $rightWins }勝
    .unranked = 記録のみ。2人対戦にランキングはありません。
    .reviewOf = 振り返り：{ $name }
twoPlayers-sides =
    .left = 1P
    .right = 2P

## High scores, games and replays

scores =
    .tables = ランキング
    .place = 順位
    .date = 日付
    .empty = 記録はまだありません。最後までプレイすれば1位です。
    .remove = 削除
    .modes = モード一覧
    .mode = モード
    .watch = リプレイを見る
    .ofGame = { $action }：{ $game }
    .game = { $name }の記録（{ $result }）
    .confirm = このゲームを削除しますか？
    .confirmDetail = { $game }は、リプレイごと完全に削除されます。

history =
    .all = すべて
    .allGames = 全ゲーム
    .anySetup = すべてのサイズと速さ
    .empty = 記録はまだありません。
    .chart = グラフ
    .chartOf = { $games }ゲームの{ $measure }（古い順）
    .tooFew = グラフは2ゲーム目から表示されます。
    .trend = 10回平均
    .newer = 新しい
    .older = 古い
    .export = CSV書き出し…
    .fileKind = CSVファイル
    .fileName = ferromino-history

replay =
    .title = リプレイ
    .play = 再生
    .pause = 一時停止
    .stepBack = 前の手
    .stepOn = 次の手
    .position = 再生位置
    .piece = { $placed }/{ $total }手目
    .speed = 速さ
    .times = { $factor }倍
    .keys = キー入力
    .export = 書き出し…
    .fileKind = Ferrominoリプレイ
    .mismatch = キー入力の再生結果が、ファイルに記録された結果と一致しません。

replay-hints =
    .play = 再生
    .step = 1手
    .key = 1入力
    .speed = 速さ
    .jump = 10秒
    .export = 書き出し
    .playFromHere = ここからプレイ

## The review

review =
    .title = 振り返り
    .accuracy = % 精度
    .robotsGame = ロボットがプレイしたゲームなので、評価もロボットの手に対するものです。
    .chart = 天井までの余裕
    .progress = 評価済みの手
    .stop = 中止
    .stopped = { $judged }/{ $moves }手で中止
    .costliest = 痛かった手
    .toFix = 改善点
    .cameUp = { $times }回ありました。
    .noWeakMoves = 悪い手はありません。
    .hardFinds = 妙手{ $finds }回
    .opener = テンプレ：{ $name }
    .openers = テンプレ{ $openers }回
    .lostRounds = 負け{ $rounds }ラウンド
    .inRound = ラウンド{ $round }。{ $said }
    .piece = { $number }手目
    .move = { $number }手目・{ $grade }
    .bookMove = { $number }手目・定石
    .hardFind = { $number }手目・妙手
    .uncountedMove = { $number }手目・対象外
    .book = 開幕テンプレ「{ $name }」を組む手です。
    .someBook = 既知の開幕テンプレに沿った手です。
    .cameOff = テンプレは成功しました。
    .fellThrough = 狙いのTスピンやパフェにはつながりませんでした。
    .byRobot = ロボットが置いたミノです。
    .afterGivingUp = あきらめた後、操作されずに落ちたミノです。
    .notJudged = まだ評価していません。
    .times = { $key }×{ $times }
    .queue = ネクスト
    .line = ロボットの手順 { $step }/{ $steps }手目
    .playFromHere = ここからプレイ
    .nextMistake = 次のミス
    .followRobot = ロボットの手順
    .retry = ミスに再挑戦

review-grades =
    .best = 最善手
    .good = 好手
    .inaccuracy = 疑問手
    .mistake = 悪手
    .blunder = 大悪手

review-counted =
    .best = 最善手
    .good = 好手
    .inaccuracy = 疑問手
    .mistake = 悪手
    .blunder = 大悪手

review-notCounted =
    .byRobot = 対象外：ロボットの{ $byRobot }手。
    .givenUp = 対象外：あきらめた後の{ $givenUp }手。
    .both = 対象外：ロボットの{ $byRobot }手と、あきらめた後の{ $givenUp }手。

review-topics-holes =
    .name = 穴
    .advice = 下に空きマスができない向きまで、ミノを回してから置きましょう。
review-topics-well =
    .name = 縦穴ふさぎ
    .advice = 縦穴はIミノが来るまで空けておくか、底から埋めましょう。
review-topics-digging =
    .name = 埋もれた穴
    .advice = 穴のある列には積まず、その上の段を消しましょう。
review-topics-height =
    .name = 積みすぎ
    .advice = 低い所から埋めて、中央は低く保ちましょう。
review-topics-surface =
    .name = でこぼこ地形
    .advice = どのミノも置けるよう、地形はほぼ平らに保ちましょう。
review-topics-gaps =
    .name = 深い溝
    .advice = 深い溝にはIミノしか入りません。多くても1つにしましょう。
review-topics-clears =
    .name = 消し逃し
    .advice = 落とす前に、そろえられる段がないか探しましょう。
review-topics-big_clears =
    .name = 小さな消し
    .advice = TミノとIミノは、大きな消しのために取っておきましょう。
review-topics-slips =
    .name = 操作ミス
    .advice = 落とす前に、落下位置をちらっと確認しましょう。

review-lost =
    .misdrop = 敗因：置きミス
    .stacking = 敗因：積みミス
    .greed = 敗因：欲張り
    .slow_dig = 敗因：掘り遅れ
    .spike = 敗因：大火力
    .outpaced = 敗因：押し負け
    .given_up = 敗因：あきらめ

review-turningPoint =
    .atOnce = そのまま決着しました
    .later = { $pieces }手後に決着しました
    .misdrop = この置きミスが分かれ目で、{ $ended }。
    .stacking = この手が分かれ目で、{ $ended }。
    .greed = おじゃまが{ $waiting }段来ているのに積み続けたのが分かれ目で、{ $ended }。
    .slowDig = { $dug ->
        [0] ここからの{ $moves }手で、おじゃまを1段も掘れませんでした。
       *[other] ここからの{ $moves }手で、掘れたおじゃまは{ $dug }段でした。
    }
    .spike = 特定の手が敗因ではありません。ここからの{ $moves }手で、おじゃまが{ $risen }段せり上がりました。
    .outpaced = 特定の手が敗因ではありません。ここからおじゃまが{ $risen }段せり上がり、掘れたのは{ $dug }段でした。
    .neverDown = 特定の手が敗因ではありません。ここから最後まで、地形を下げられませんでした。
    .givenUp = まだ余裕がありましたが、ここであきらめています。

review-legend =
    .alone = 実際の手
    .better = 塗り：実際の手／枠：より良い手
    .meant = 塗り：実際の手／枠：狙った手

review-rings =
    .holes = 丸印：穴
    .well = 丸印：縦穴
    .gap = 丸印：溝
    .slot = 丸印：Tミノの入る所
    .clear = 丸印：消える所
    .other = 丸印：問題の所

review-approaches =
    .drop = 操作：
    .tuck = 枠へはずらし入れ：
    .spin = 枠へは回転入れ：

review-time =
    .title = タイムの内訳
    .show = タイム
    .hide = 手順
    .seconds = 秒
    .best = ベスト
    .gap = 差
    .inAll = 合計（{ $pieces }手）
    .inAllAgainst = 合計（{ $pieces }手、ベストは{ $against }手）
    .unknown = 不明
    .slowest = 遅かった手
    .ofPiece = { $took }秒かかり、うち{ $hesitation }秒は迷っていました。
review-time-parts =
    .hesitation = 迷い
    .extra_keys = 余分な入力
    .holds = ホールド
    .soft_drops = ソフトドロップ
    .placing = 設置

review-strictness =
    .setting = 振り返り
    .current = 厳しさ：{ $level }
review-strictness-levels-automatic =
    .name = 自動
    .about = 最近のプレイの出来に合わせます。
review-strictness-levels-beginner =
    .name = 初級
    .about = 改善点は3つだけ。スピンや火力には触れません。
review-strictness-levels-intermediate =
    .name = 中級
    .about = 上級者なら見過ごさないミスを指摘します。
review-strictness-levels-expert =
    .name = 上級
    .about = 小さな損も指摘します。

## What the coach says of one move

moves-outlined =
    .plain = 枠の位置の{ $best }ミノ
    .withHold = ホールドを使って枠に置く{ $best }ミノ

moves =
    .wellFound = お見事！
    .notObvious = すぐ思いつく手より、はっきり良い手です。
    .best = ロボットにも、これ以上の手は見つかりません。
    .fine = この{ $played }ミノは問題ありません。
    .choice = ロボットのおすすめは、{ $outlined }です。
    .makes = { $clear }が決まります。
    .builds = { $clear }を組む手です。
    .cameLater = { $pieces }手後に決まりました。
    .step = { $shape }ミノを枠に置きます。
    .stepWithHold = ホールドを使って、{ $shape }ミノを枠に置きます。
    .stepClears = これで{ $clear }になります。

moves-reasons-tops_out =
    .did = この{ $played }ミノで窒息します。
    .instead = { $outlined }なら生き残れます。
moves-reasons-blocks_well =
    .did = この{ $played }ミノは{ $column }列目の縦穴をふさいでいます。
    .instead = { $outlined }なら、縦穴は空いたままです。
moves-reasons-holes =
    .did = この{ $played }ミノで、{ $columns ->
        [1] { $column }列目に
       *[other] { $column }列目から右に
    }{ $holes ->
        [1] 穴ができます
       *[other] 穴が{ $holes }個できます
    }。
    .instead = { $outlined }なら、{ $fewer ->
        [0] 穴はできません
       *[other] { $fewer }個で済みます
    }。
moves-reasons-misses_clear =
    .did = この{ $played }ミノは{ $clear }を見逃しています。
    .instead = { $outlined }なら、すぐに消せます。
moves-reasons-buries =
    .did = この{ $played }ミノで、{ $column }列目の穴がさらに埋もれます。
    .instead = { $outlined }なら、その列に積まずに済みます。
moves-reasons-no_spin_slot =
    .did = この{ $played }ミノでは、{ $clear }の形が残りません。
    .instead = { $outlined }なら、形ができます。
moves-reasons-ends_back_to_back =
    .did = この{ $played }ミノは通常の消去なので、BtBが切れます。
    .instead = { $outlined }なら継続できます。
moves-reasons-small_clear =
    .did = この{ $played }ミノは{ $clear }止まりで、あまり得になりません。
    .instead = { $outlined }なら、大きな消しのために段を残せます。
moves-reasons-no_place_for =
    .did = この{ $played }ミノでは、次の{ $shape }ミノをきれいに置けません。
    .instead = { $outlined }なら、置き場所が残ります。
moves-reasons-deep_gap =
    .did = この{ $played }ミノで、{ $column }列目にIミノ待ちの深い溝ができます。
    .instead = { $outlined }なら、溝はできません。
moves-reasons-spends =
    .did = この{ $played }ミノは、{ $shape ->
        [T] Tスピンで消さずに
       *[I] クアッドにせずに
    }使ってしまっています。
    .instead = { $outlined }なら、{ $shape }ミノを温存できます。
moves-reasons-misses_later =
    .did = この{ $played }ミノで、{ $clear }のチャンスを逃します。
    .instead = { $outlined }なら、{ $pieces }手後に決まります。
moves-reasons-higher =
    .did = この{ $played }ミノでは、地形が{ $rows }段高くなります。
    .instead = { $outlined }なら、低く保てます。
moves-reasons-rougher =
    .did = この{ $played }ミノでは、地形がでこぼこになります。
    .instead = { $outlined }なら、より平らに保てます。
moves-reasons-awkward =
    .did = この{ $played }ミノは、ネクストとの相性がいまひとつです。
    .instead = { $outlined }なら、ネクストをもっと生かせます。

moves-slips =
    .tap_too_many = 操作ミスのようです。枠を狙って、1回多く押しています。
    .tap_too_few = 操作ミスのようです。枠を狙って、押す回数が1回足りませんでした。
    .held_too_long = 操作ミスのようです。枠を狙って、長押しを離すのが遅れました。
    .held_too_briefly = 操作ミスのようです。枠を狙って、長押しで届く前に落としています。
    .column_off = 操作ミスのようです。狙った枠から1列ずれています。
    .turned_wrong_way = 操作ミスのようです。枠を狙って、逆に回転しています。
    .turn_off = 操作ミスのようです。狙った枠と回転が1回ずれています。
    .early_drop = 操作ミスのようです。前のミノの直後に落としています。
    .forgot_hold = 操作ミスのようです。ホールドを忘れています。もう一方のミノなら、同じ操作で枠に入ります。
    .stray_hold = 操作ミスのようです。ホールドが1回余分です。もう一方のミノなら、同じ操作で枠に入ります。

finesse =
    .held = { $key }長押し
    .justDrop = そのまま落とす
    .cue = 入力{ $used }回。最短：
    .tooMany = 最適化：入力{ $used }回のところ、{ $fewest }回で置けます：
    .clean = 最適化：{ $judged }手で余分な入力なし
    .ofGame = 最適化：{ $judged }手中{ $faults }手で、余分な入力が計{ $keys }回
    .faults = 最適化ミス
    .cueSetting = 最適化ガイド
    .about = 最適化とは、最少の入力でミノを置くこと。プレイ中に、より短い操作を表示します。

## Practice

practice =
    .solved = { $total }問中{ $solved }問正解
    .findBetter = あなたのゲームの{ $piece }手目です。もっと良い置き場所を探しましょう。
    .findBetterWithHold = あなたのゲームの{ $piece }手目です。もっと良い置き場所を探しましょう。ホールドも使えます。
    .comesBack = この問題はまた出題されます。
    .comesBackForHint = ヒントを使ったので、また出題されます。
    .allSolved = 全問解けました。
    .next = 次へ
    .drill = 最適化ドリル
    .drillAbout = 最少の移動と回転で、ミノを枠に置きましょう。長押しは1回と数えます。
    .drillScore = { $tries }問中{ $right }問正解、{ $streak }問連続
    .elsewhere = 場所が違います。枠への操作：
    .endDrill = ドリルを終了
    .toppedOut = 窒息しました。1手戻すか、やり直しましょう。
    .dugOut = 掘り切りました。1手戻すか、やり直しましょう。
    .gravity = 自然落下
    .edit = 盤面とネクストを編集
    .tabHint = キーでボタンを選ぶ

practice-backTo =
    .review = 振り返りに戻る
    .replay = リプレイに戻る
    .train = 特訓に戻る
    .openers = テンプレに戻る
    .insights = 分析に戻る

practice-finder =
    .searching = 探索中…
    .found = { $pieces }手でパフェ：{ $shapes }。枠のとおりに置きましょう。
    .shortage = 見えているミノが足りません。パフェには{ $needed }個必要ですが、{ $known }個しか見えていません。編集画面でネクストを増やしてください。
    .impossible = 見えているミノでは、8段以内のパフェは取れません。
    .unsure = 見つかりませんでしたが、手順が多すぎて全部は試せていません。

allClear =
    .chances = パフェ率
    .newBag = 別のミノ順
    .inRows = （{ $rows }段パフェ）
    .everyQueue = どのミノ順でも取れます。
    .queues = ミノ順{ $of }通り中、{ $solved }通りで取れます。
    .bestMoves = 最善の置き方
    .hopeless = どのミノ順でも、{ $rows }段以内のパフェは取れません。
    .drill = パフェドリル
    .drillAbout = 見えているミノで盤面を空にしましょう。手順は自由です。
    .toGo = あと{ $pieces }手。
allClear-states =
    .counting = 計算中…
    .unsure = 手順が多すぎて、数えきれません。
allClear-steps =
    .missed = パフェが取れなくなるので、1手戻しました。別の場所かホールドを試しましょう。
    .clean = パフェ成功！
    .helped = 少し助けを借りて、パフェ成功。

positions =
    .title = 保存した局面
    .toppedOut = 窒息した盤面は保存できません。先に1手戻してください。
    .newBoard = 新しい盤面
positions-list =
    .name = 局面の名前
    .save = 保存
    .about = 盤面、ホールド、ネクストを保存します。同名の局面は上書きされます。
    .none = 局面はまだありません。
    .confirm = この局面を削除しますか？

editor =
    .title = 盤面の編集
    .colour = 色
    .grey = 灰色
    .about = ドラッグで塗り、右ドラッグで消します。キーでは、矢印で移動、Spaceで塗り、Backspaceで消去、ミノの文字で色を選びます。
    .queueAbout = 操作中のミノから順に、TISZのように入力します。その後はランダムです。
    .play = この盤面でプレイ
    .eraseAll = すべて消す
    .cursor = { $column }列目・{ $row }段目
    .cell = { $column }列目、{ $row }段目：{ $letter }
    .emptyCell = { $column }列目、{ $row }段目：空き
editor-fields =
    .hold = ホールド
    .queue = ネクスト
editor-problems =
    .fullRow = { $row }段目がそろっています。プレイするには1マス消してください。
    .noRoom = 最初の{ $shape }ミノが出る場所がありません。
    .unknownPiece = ホールドとネクストに使える文字は I O T S Z J L だけです。
    .longQueue = ネクストが長すぎます。最大{ $most }個です。
    .twoInHold = ホールドできるミノは1個だけです。
editor-hints =
    .next = 次の項目
    .play = プレイ
    .cancel = やめる

fumen =
    .open = テト譜を開く
    .about = テト譜は、盤面を共有するための形式です。リンクには「v115@」が含まれます。
    .review = リンクを振り返る
    .pasteHere = ここに貼り付け
    .openNow = 開く
    .copy = テト譜をコピー
    .what = 範囲
    .link = リンク
    .copyNow = コピー
    .copied = コピーしました。
    .page = { $page }/{ $pages }ページ
    .previous = 前のページ
    .next = 次のページ
fumen-whatOptions =
    .position = この局面
    .game = ゲーム全体

## Train

train =
    .about = パズル、開幕テンプレ、ミスの復習を1日10分で。
    .workoutKey = { $key }で今日の特訓を開始。
    .offer = 初めてなら「入門」へ
    .mixed = ミックス
    .solved = 正解
    .placed = 最適化：{ $placed }/{ $of }
    .due = 復習{ $cards }問
    .learnt = { $openers }個習得
    .ofAll = { $some }/{ $all }
    .lessonNumber = レッスン{ $number }
    .rating = パズルレート
    .overall = 総合
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] 未挑戦
       *[other] { $tried }問中{ $solved }問正解
    }
    .streak = 連続日数
    .days = { $days }日
    .week = 直近7日のうち{ $days }日、特訓しました
    .trainThis = これを特訓
    .skip = 飛ばす

train-themes =
    .t-spin = Tスピン
    .all-clear = パフェ
    .dig = 掘り
    .combo = REN
    .attack = 火力

train-entries-workout =
    .name = 今日の特訓
    .about = 約10分。今日の分のミスの復習、いちばん損なクセを直すパズル、開幕テンプレ、最適化のセットです。
train-entries-puzzles =
    .name = パズル
    .about = 実戦の盤面から、レートに合った問題を好きなだけ。
train-entries-daily =
    .name = 今日の1問
    .about = 全員に同じ問題です。レートは変動しません。
train-entries-rush =
    .name = ラッシュ
    .about = 3分間で何問解けるか挑戦。だんだん難しくなります。
train-entries-cards =
    .name = ミスの復習
    .about = 自分のゲームの局面で、より良い手を探します。間隔を広げながら、くり返し出題されます。
    .none = コーチが見つけたミスがここに集まります。ゲームをプレイするか、取り込みましょう。
    .noneDue = 今は復習する問題がありません。次は{ $days ->
        [1] 明日
       *[other] { $days }日後
    }です。
train-entries-openers =
    .name = 開幕テンプレ
    .about = ゲーム序盤の強い積み方を覚えましょう。
train-entries-all_clear =
    .name = パフェドリル
    .about = 必ずパフェが取れるミノ順で、盤面を空にしましょう。
train-entries-finesse =
    .name = 最適化
    .about = 苦手な位置を中心に、20個のミノを最少の入力で置きます。
train-entries-first_steps =
    .name = 入門
    .about = 上達のコツを学ぶ、5つの短いレッスンです。

train-reset =
    .open = 初期化…
    .title = 一からやり直す
    .action = 初期化
    .question = 「{ $part }」を初期化しますか？
train-reset-parts-ratings =
    .name = パズルレート
    .detail = パズルレートとラッシュのベストが完全に削除されます。
train-reset-parts-cards =
    .name = ミスの復習
    .detail = 問題は完全に削除されます。プレイすれば、また追加されます。
train-reset-parts-openers =
    .name = テンプレとレッスン
    .detail = すべて未習得に戻ります。自分で追加したテンプレは残ります。
train-reset-parts-streak =
    .name = 連続日数
    .detail = 特訓した日の記録が完全に削除されます。
train-reset-parts-ladder =
    .name = レート戦
    .detail = レート戦のレートとその推移が完全に削除されます。

train-commands =
    .next = 次へ
    .go_on = 続ける
    .undo = 1手戻す
    .retry = もう一度
    .hint = ヒント
    .solution = 解答を見る

train-puzzle =
    .rated = 問題のレート{ $rating }
    .left = 残り{ $moves }手{ $done ->
        [0] {""}
       *[other] （{ $done }達成）
    }
    .watching = 解答：{ $piece }/{ $of }手目。
    .forHabit = クセ「{ $habit }」の対策です。
    .nextPiece = 次の手
    .yours = あなたのレート
    .yoursAt = { $theme }のレート
train-puzzle-states =
    .failed = この手順ではありません。
    .watched = 以上が解答です。
train-puzzle-met =
    .solved = 正解です。
    .mended = 正解です。手を戻したので、評価は半分になります。
    .failed = 正解です。
train-puzzle-goals =
    .tSpin = { $clear }を決めよう。
    .allClear = 盤面をすべて消そう。
    .garbage = 灰色の段を{ $rows }段消そう。
    .combo = { $pieces }手続けてラインを消し、RENをつなごう。
    .attack = 火力を{ $rows }段送ろう。

train-rush =
    .solved = 正解
    .failed = 不正解
    .result = { $solved }問正解しました。
    .newBest = ベスト更新です。
    .best = ベストは{ $best }問です。

train-card =
    .title = あなたの実戦から
    .ask = 実戦でミスをした局面です。良い手を探しましょう。
    .mirrored = 盤面は左右反転しています。
    .was = 実戦でのミス：{ $habit }。
    .learnt = この問題は習得しました。もう出題されません。
    .comesBack = { $days ->
        [1] 明日
       *[other] { $days }日後に
    }また出題されます。
    .comesBackForHint = ヒントを使ったので、明日また出題されます。

train-lessons-flat =
    .name = 平らに積む
    .idea = 横1段がそろうと消えます。上をふさがれた空きマスは「穴」になり、その段がそろわなくなります。
    .task = 穴を作らずに2段消しましょう。
    .done = 地形が平らなら、どのミノにも置き場所があります。
train-lessons-hold =
    .name = ホールド
    .idea = ホールドでミノを取っておけます。後でもう一度押すと、そのミノを取り出せます。
    .task = IをホールドしてOを置き、Iを取り出して右の溝に入れましょう。
    .astray = それでは消えません。ホールドを使えば、消せるミノが出てきます。
    .done = 合わないミノはホールドしましょう。Iミノは、ここぞというときのために。
train-lessons-well =
    .name = 縦穴を空ける
    .idea = 4段同時消しの「クアッド」は、1段ずつ4回消すときの2倍の得点です。
    .task = 右端の列を空けて4段積み、そこにIミノを入れましょう。
    .astray = Iミノで4段消せるようになるまで、右端の列は空けておきましょう。
    .done = 9列に積んで、残りの1列はIミノ用に空けておきましょう。
train-lessons-dig =
    .name = 掘り
    .idea = 灰色の段は「おじゃま」です。各段に1つある穴を埋めると消えます。
    .task = 3段すべて消しましょう。次の穴の上には積まないように。
    .done = ミノを置く前に、次の穴の位置を見ておきましょう。
train-lessons-t_spin =
    .name = 初めてのTスピン
    .idea = 屋根の下にTミノを回し入れると、クアッドより高得点です。
    .task = Oで屋根を作ります。次にTを縦向きで下ろし、回して入れましょう。
    .astray = Tミノは、回転で屋根の下に入れます。表示どおりに操作しましょう。
    .done = これがTスピンダブル。モダンルールの要となる技です。
train-anyLesson =
    .hole = 空きマスをふさいでしまいました。1手戻して、ぴったり置ける場所を探しましょう。
    .out_of_pieces = ミノがなくなりました。

train-summary =
    .title = 完了
    .daily = 次の問題は日本時間の9時（UTC 0時）に出ます。
    .dailyOpen = 日本時間の9時（UTC 0時）まで再挑戦できます。
    .firstSteps = 実際のゲームで試してみましょう。プレイ後の「振り返り」で課題がわかります。
train-summary-parts =
    .puzzles = 解けたパズル
    .cards = 直せたミス
    .finesse = 最少入力で設置

## Openers

openers =
    .own = 自作のテンプレです。振り返りでも認識されます。
    .bags = 左右反転も含め、1巡目の{ $share }で組めます。
    .bagsHolding = { $shape }をホールドしていれば、{ $share }のミノ順で組めます。
    .stepsAbout = 枠を見て2回、枠なしで2回組みます。その後は実戦のミノ順で、覚えたテンプレから選んで組みます。
    .firstBag = 1巡目
    .secondBag = 2巡目
    .picture = { $name }：{ $bag }
    .credit = 形の出典：Ivan(28283)氏のComprehensive Opener Database。うち2つはfour.lolとTonboも参照。
    .add = 自作を追加…
    .addTitle = テンプレを追加
    .addAbout = テト譜のリンクを貼り付けてください。1ページ目が1巡目で、以降のページには2巡目も描けます。1ページに1手ずつ置くテト譜も使えます。
    .addNow = 追加
    .delete = 削除
    .confirm = このテンプレを削除しますか？
    .learnt = 習得済み：{ $names }。
    .anotherBag = 別のミノ順
    .nowLearnt = 習得しました。

openers-steps =
    .outlines = 枠あり
    .memory = 枠なし
    .real_bag = 実戦のミノ順
openers-reached =
    .outlines = 練習中
    .memory = あと少し
    .real_bag = 習得

openers-says =
    .choose = このミノ順で組めるテンプレを組みましょう。
    .outlines = ミノを枠のとおりに置きましょう。
    .outlinesMirrored = ミノを枠のとおりに置きましょう。今回は左右反転です。
    .memory = 思い出しながら組みましょう。
    .memoryMirrored = 思い出しながら組みましょう。このミノ順では左右反転になります。
    .stray = そこではありません。枠が正しい手です。
    .deadEnd = 形は合っていますが、このミノ順では組み切れません。枠の手なら組めます。
    .firstBagBuilt = 1巡目が組めました。次は2巡目です。
    .built = 完成です。
    .builtOf = 完成です。このミノ順で組めたテンプレ：{ $names }。
    .builtAlone = 自力で完成しました。
    .builtWithHelp = 完成です。自力で2回組めたら習得です。

openers-aims =
    .TKI3 = 1巡目でTスピンダブル。地形が平らで、その後も積みやすい形です。
    .DTCannon = 2巡目でTスピンダブル、続けてTスピントリプル。
    .BTCannon = 2巡目でTスピンダブル、続いてトリプル。1巡目はどのミノ順でも組めます。
    .PerfectClearOpener = 10手目で4段パフェ。Iミノはホールドしておきます。
    .GraceSystem = 正方形のスペースを埋めて4段パフェ。Tミノはホールドしておきます。
    .Jigsaw = 連続パフェも狙える4段パフェ。Tミノはホールドしておきます。
    .MKO = 2巡目の序盤でTスピンダブル、またはパフェ。
    .Albatross = 1巡目で空中Tスピンダブル、2巡目でトリプル。
    .Pelican = 1巡目で空中Tスピンダブル、2巡目でもう一度ダブル。
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = Tスピンシングル、2巡目でトリプル、3巡目は高確率でパフェ。
    .MrTspinsSTD = 3巡続けてTスピン。シングル、トリプル、ダブルの順です。
    .SDPC = Tスピンシングル、2巡目でダブル、3巡目はほぼ確実にパフェ。
    .Stickspin = Tスピンシングル、2巡目でダブル、続いてC-spin（TD攻撃）。
    .Cspin = 2巡目でTスピントリプル、続いてダブル。1巡目はどのミノ順でも組めます。
    .HoneyCup = 2巡目でTスピントリプル、続いてTスピンダブル。高確率でパフェも取れます。
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = 8段パフェの後に、Tスピンダブルからもう一度パフェ。

openers-refusals =
    .nameTaken = 同じ名前のテンプレがあります。
    .notSaved = 保存できません。理由は下の通知をご覧ください。
    .tooMany = 自作テンプレが上限の{ $most }個に達しています。先にどれかを削除してください。
openers-drawings =
    .does_not_fit = 1ページ目の高さが12段を超えています。
    .grey = 1ページ目に灰色のマスがあります。1巡目のミノは、それぞれの色で描いてください。
    .not_pieces = 1ページ目の色分けが、ミノの形になっていません。
    .too_few_pieces = テンプレには4個以上のミノが必要です。
    .too_many_pieces = 1ページ目のミノが1巡分を超えています。2巡目は別のページに描いてください。
    .cannot_be_built = どのミノ順でも、この形は組めません。

## Insights

insights =
    .parts = 項目
    .accuracy = 精度
    .last = 直近
    .source = プレイ元
    .basis = { $games }ゲーム、{ $pieces }手
    .waiting = 残り{ $games }ゲームを解析中…
    .tooFew = ゲーム数が少なく、まだ確かなことは言えません。もう少しプレイすると安定します。
    .empty = 何ゲームかプレイするか取り込むと、コーチが共通する傾向を教えてくれます。
    .onlyOthers = 取り込んだゲームにあなたの名前がありません。「履歴」で開いて「これが自分」を選んでください。
    .noneChosen = このモードとプレイ元に当てはまるゲームはありません。
    .firstReview = 最初の振り返りを準備しています。
    .unreadable = 今は振り返りを読み込めません。
    .latest = 最新を見る

insights-tabs =
    .habits = クセ
    .progress = 上達
    .openers = テンプレ
    .losses = 敗因
    .finesse = 最適化

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = 損の大きいクセから順に並んでいます。
    .unit = 回/100手
    .course = 100手あたりの回数（古い順）：{ $rates }
    .example = 例{ $number }
    .none = くり返しているミスは見つかりませんでした。
insights-habits-trends =
    .falling = 減少中
    .steady = 横ばい
    .rising = 増加中

insights-habits-kinds-misdrops =
    .name = 置きミス
    .advice = 良い位置から1マスや1回転ずれています。落とす前にゴーストを確認しましょう。
insights-habits-kinds-holes =
    .name = 穴を作る
    .advice = ぴったり置ける場所を探しましょう。なければホールドを。
insights-habits-kinds-blocked_well =
    .name = 縦穴をふさぐ
    .advice = Iミノが来るまで縦穴は空けておき、置きにくいミノは反対側に置きましょう。
insights-habits-kinds-slow_digging =
    .name = 掘りが遅い
    .advice = 次の穴の上には積まず、穴が開くようにラインを消しましょう。
insights-habits-kinds-wasted_t =
    .name = Tミノの無駄づかい
    .advice = 形ができるまでTミノはホールドし、できたら回し入れましょう。
insights-habits-kinds-missed_spins =
    .name = スピンの見逃し
    .advice = Tミノが見えたら屋根をつけられる場所を探し、そこを空けておきましょう。
insights-habits-kinds-missed_quads =
    .name = 大きな消しの見逃し
    .advice = Iミノは4ライン消し用に取っておき、縦穴ができたら消しましょう。
insights-habits-kinds-small_clears =
    .name = 削りすぎ
    .advice = 安全なうちは積み続けましょう。小さな消しは得が少なく、BtBも切れます。
insights-habits-kinds-high_stack =
    .name = 積みすぎ
    .advice = 低い側から埋め、中央が天井に近づく前にラインを消しましょう。
insights-habits-kinds-rough_stack =
    .name = でこぼこ地形
    .advice = どのミノも置けるよう、縦穴は1つにして、地形をほぼ平らに保ちましょう。

insights-progress =
    .dates = { $from }～{ $to }
    .span = { $dates }。{ $games ->
        [1] 点1つが1ゲーム
       *[other] 点1つが約{ $games }ゲーム
    }で、線は点10個の平均です。
    .latest = 前回を振り返る

insights-openers =
    .about = 各テンプレを組み始めた回数です。明るい部分が成功した分です。
    .figures = { $uses }回中{ $successes }回成功
    .none = コーチの知っているテンプレで始まったゲームはありません。

insights-losses =
    .about = 負けた{ $rounds }ラウンドの敗因です。
    .figures = { $rounds }ラウンド、{ $share }
    .none = これらのゲームに、負けたラウンドはありません。
insights-losses-causes =
    .misdrop = 置きミス
    .stacking = 積みミス
    .greed = おじゃま中の欲張り
    .slow_dig = 掘り遅れ
    .spike = 大火力を受けた
    .outpaced = 押し負け
    .given_up = あきらめ

insights-finesse =
    .pieces = ミノごとの、余分な入力があった割合です。
    .ofPiece = { $judged }手中{ $faults }手
    .places = 余分な入力が多かった位置です。
    .noPlaces = 幅10のモダンのゲームで、余分な入力があった位置はありません。
    .inColumn = { $column }列目の{ $shape }
    .inColumns = { $first }～{ $last }列目の{ $shape }
    .ofPlace = { $faults }手で余分な入力{ $keys }回
    .shortest = 最短：
    .none = 最適化の判定は、Ferrominoでプレイしたクラシック以外のゲームが対象です。

## Games from other programs

imports =
    .title = { $source } { $kind }
    .tab = 取り込み
    .open = 取り込む…
    .empty = TETR.IOかJstrisのリプレイをこのウィンドウにドロップするか、「取り込む」を選んでください。
    .noneFound = TETR.IOやJstrisのリプレイは見つかりませんでした。
    .imported = { $games }ゲームを取り込みました。
    .known = 取り込み済み：{ $games }ゲーム。
    .skippedGames = 除外：{ $games }ゲーム。
    .refused = { $file }を取り込めません：{ $why }。
    .leftOut = 除外の理由：{ $why }。
    .looking = リプレイを検索中…
    .progress = ファイルを取り込み中 { $number }/{ $total }
    .stop = 中止
    .show = 開く
    .entry = { $title }、{ $players }
    .against = vs { $names }
    .won = 勝ち { $score }
    .lost = 負け { $score }
    .round = ラウンド{ $round }
    .pace = { $pace }ミノ/秒
    .game = { $name }、ラウンド{ $round }
    .whoAreYou = どれがあなたですか？
    .neither = どれでもない
    .isMe = これが自分
    .takeHandling = 操作感を適用
    .handling = DAS { $das } ms、ARR { $arr } ms、ソフトドロップ{ $softDrop ->
        [instant] 即接地
       *[other] { $softDrop }倍
    }
    .handlingTaken = 操作感を「{ $handling }」にしました。
    .undo = 元に戻す
    .remove = すべて削除
    .confirm = この取り込みデータを削除しますか？
    .confirmDetail = 「{ $name }」をライブラリから削除します。元のファイルはそのまま残ります。
    .deleted = この取り込みデータは削除されました。

imports-dialog =
    .title = リプレイの取り込み
    .about = ファイルやフォルダは、いつでもウィンドウにドロップして取り込めます。
    .files = ファイルを選ぶ…
    .folder = フォルダを選ぶ…
    .paste = リプレイのテキスト
    .pasteHere = リプレイのテキストをここに貼り付け
    .pasted = 貼り付けたテキスト
    .tetrio = TETR.IO：リプレイか試合結果を開き、「Download replay」を選びます。
    .jstris = Jstris：リプレイを開き、盤面の下の欄にあるテキストをコピーします。
    .watch = 監視フォルダを設定…
    .watchAbout = 「ダウンロード」などのフォルダに入った新しいリプレイを、自動で取り込めます。
    .watching = { $folder } の新しいリプレイを自動で取り込みます。
    .unwatch = 監視をやめる

imports-kinds =
    .league = リーグ
    .versus = 対戦
    .sprint = スプリント
    .blitz = ブリッツ
    .ultra = ウルトラ
    .cheese = チーズレース
    .all_clears = パフェ
    .custom = カスタム

imports-endings =
    .won = 勝ち
    .topped_out = 窒息
    .buried = せり上がりで窒息
    .finished = クリア
    .stopped = 中止

imports-refusals =
    .notAReplay = Ferromino、TETR.IO、Jstrisのリプレイではありません。.ttrか.ttrmのファイル、またはJstrisのリプレイのテキストを選んでください
    .cutOff = 途中で切れています。もう一度、全体をダウンロードまたはコピーしてください
    .damaged = 破損しているか、編集されています（{ $detail }）。もう一度ダウンロードまたはコピーしてください
    .webPage = これは保存されたWebページです。サイトでリプレイを開き、そこからダウンロードしてください
    .tetrioLink = これはリンクですが、Ferrominoはネットに接続しません。TETR.IOで開いてリプレイをダウンロードし、そのファイルをここにドロップしてください
    .jstrisLink = これはリンクですが、Ferrominoはネットに接続しません。Jstrisで開き、盤面の下の欄にあるテキストをコピーして貼り付けてください
    .tooLarge = { $mb } MBを超えています。リプレイを1つだけ選んでください
    .tooLong = 合計で{ $hours }時間または{ $pieces }手を超えています。もっと短い試合を選んでください
    .tooManyGames = { $games }ゲームを超えています。もっと短い試合を選んでください
    .notWritten = ライブラリに書き込めませんでした

imports-skipped =
    .version = Ferrominoでは再現できないバージョン（{ $version }）でプレイされています
    .rules = Ferrominoでは再現できない設定（{ $detail }）でプレイされています
    .differs = キー入力から再現すると、{ $figure }がファイルの記録と一致しません。ファイルを編集した場合は、ダウンロードし直してください
    .damaged = ファイルの該当部分が破損しているか、欠けています（{ $detail }）。もう一度ダウンロードまたはコピーしてください
    .blockedMove = 再現すると、{ $piece }手目のミノが記録どおりに動けません。ファイルを編集した場合は、コピーし直してください
    .unfinished = 目標に届かずに終わっているため、検証できません
    .tooManyEvents = キー入力などのイベントが{ $events }件を超えています
    .tooLong = { $minutes }分または{ $pieces }手を超えています

imports-figures =
    .pieces = ミノ数
    .lines = ライン数
    .attack = 火力
    .sent = 送った段数
    .score = スコア
    .time = タイム
    .board = 最後の盤面

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why }（{ $detail }）
    .deleted = そのゲームは削除されています
    .damaged = { $file } が破損していたため（{ $detail }）、新しく作り直しました。元のファイルは { $keptAs } として残してあります。
    .badSetting = 設定「{ $field }」を初期値に戻しました（{ $detail }）。
    .notSaving = { $file } に保存できない状態です（{ $why }）。プレイは続けられます。
    .cannotOpen = { $file } を開けません：{ $why }。
    .cannotWrite = { $file } に書き込めません：{ $why }。
    .botForfeits = 「{ $bot }」の反則負けです：{ $why }。
    .cannotOpenLink = 開けません：{ $why }。
    .cannotMakeLink = リンクを作れません：{ $why }。
    .skippedGames = このバージョンで読めない{ $games }ゲームは表示されません（データは残ります）。たとえばゲーム{ $id }は、「{ $column }」を解釈できません。
    .rescued = 復旧したゲーム：{ $games }件。リプレイ：{ $replays }件。中断中のゲーム：{ $saves }件。
    .rebuilt = { $games }ゲームをリプレイから復元しました。名前はなく、日付は前後のゲームのものです。
    .fault = Ferrominoの内部でエラーが起きたため、メニューに戻りました。詳細は { $log } にあります。
    .faultInGame = Ferrominoの内部でエラーが起きたため、メニューに戻りました。ゲームは「つづきから」で再開できます。詳細は { $log } にあります。

troubles-replay =
    .other_file = Ferrominoのリプレイではありません
    .cut_short = 途中で切れています
    .damaged = 破損しています
    .newer = より新しいバージョンのFerrominoで作られています
    .too_large = 64 MBを超えています
    .too_long = 24時間を超えています

troubles-link =
    .notALink = テト譜のリンク（v115@を含むもの）ではありません
    .otherVersion = バージョン{ $version }のテト譜です。読み込めるのは115と110だけです
    .damaged = リンクが壊れています（{ $detail }）
    .tooLarge = リンクが1 MBを超えています
    .tooManyPages = リンクが10,000ページを超えています
    .doesNotFit = テト譜の盤面（幅10、高さ23）に収まりません

troubles-bot =
    .cannot_start = 起動できませんでした
    .needs_shell = バッチファイルはシェルからしか実行できません
    .ended = 終了したか、出力を閉じました
    .hung = 5秒間応答がありませんでした
    .flooded = 応答しないまま、1,000件を超えるメッセージを送ってきました
    .rubbish = 解釈できないデータを送ってきました
    .out_of_turn = 想定外のタイミングでメッセージを送ってきました
    .refused = エラーを報告してきました
    .impossible = 不可能な手を示しました
