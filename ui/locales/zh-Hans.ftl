### Simplified Chinese. Model-made from en.ftl, whose comments explain the messages.
###
### piece 方块 (counted in 块), board 场地, stack 堆叠, surface 地形, hold 暂存, next 预览, queue 序列,
### bag 包, ghost 影子, outline 轮廓, single to quad 消一/消二/消三/消四, all-clear 全消, T-spin T-spin,
### back-to-back B2B, combo 连击, surge 蓄力, garbage 垃圾行, dig 挖掘, well 井, hole 空洞, gap 深坑,
### slot 槽, top out 触顶, finesse 极简操作 (short: 极简), handling 手感, opener 定式, misdrop 误放,
### slip 手滑, review 复盘, replay 回放, game 局/对局, round 回合, match 比赛, rating 等级分,
### ladder 天梯 (the Simple mode: 阶梯), robot 机器人, outside bot 外部 Bot, puzzle 谜题,
### your mistakes 错题本, burn 烧行, drought 缺 I, transition 变速.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first }{ $second }
piece = { $shape } 块
board = 场地，{ $width } × { $height }
savedAs = 已保存为 { $file }
goneForGood = “{ $name }”将被永久删除。
dismiss = 知道了
back = 返回
cancel = 取消
close = 关闭
name = 名字
noName = 玩家
needsName = 请先输入名字。
addName = 留下名字

switch =
    .off = 关
    .on = 开

pages =
    .scores = 排行榜
    .history = 对局
    .insights = 分析
    .train = 训练
    .openers = 定式
    .settings = 设置
    .help = 帮助
    .custom = 自定义游戏
    .versus = 对战

hints =
    .done = 完成
    .again = 再来一局
    .watchAgain = 再看一局
    .review = 复盘
    .menu = 菜单

lessons =
    .move = 移动
    .turn = 旋转
    .soft = 软降
    .hard = 硬降
    .hold = 暂存
    .pause = 暂停

## The menu and its modes

menu =
    .play = 开始游戏
    .modes = 全部模式
    .quit = 退出
    .best = 最佳 { $result }
    .simple = 简易
    .continue = 继续
    .oneOf = { $place } / { $all }
    .previous = { $label }：上一项
    .next = { $label }：下一项

menu-about =
    .continue = 还有一局没打完，从上次离开的地方继续。
    .list = 竞速、挖掘、经典、练习等。
    .history = 你的回放、复盘，以及其中暴露的习惯。
    .settings = 速度、场地大小、按键、外观和声音。

modes-marathon =
    .name = 马拉松
    .about = 方块越落越快，尽力拿高分。
modes-sprint =
    .name = 竞速
    .about = 用最短的时间消完目标行数。
modes-ultra =
    .name = 限时
    .about = 在两分钟内尽力拿高分。
modes-dig =
    .name = 挖掘
    .about = 用最快的速度挖穿垃圾行。
modes-daily =
    .name = 每日
    .about = 每天一场 40 行竞速，所有人的方块序列都一样。
modes-zen =
    .name = 禅
    .about = 没有终点，不计排名。触顶只会清空场地。
modes-classic =
    .name = 经典
    .about = 逐帧还原 NES 版：没有暂存、硬降和影子。
modes-wide =
    .name = 宽场
    .about = 场地宽阔，匀速快落，一行一分。
modes-tower =
    .name = 高塔
    .about = 场地高耸，匀速慢落，一行一分。
modes-ladder =
    .name = 阶梯
    .about = 方块出现时已经转过方向，每 50 分加速一次。
modes-custom =
    .name = 自定义
    .about = 规则、场地和目标都由你定，喜欢的还能保存。
modes-versus =
    .name = 对战
    .about = 发送垃圾行，把机器人或朋友打到触顶。
modes-practice =
    .name = 练习
    .about = 有撤销、提示、场地编辑器和专项练习，随时接着上次练。

category =
    .pal = PAL
    .level = { $level } 级
    .firstTo = 抢 { $rounds }
    .endless = 无尽
    .minutes = { $minutes } 分钟
    .rows = { $rows } 行
    .lines = { $lines } 行
    .fromLevel = { $level } 级起步
    .fixedLevel = 固定 { $level } 级

## Play

stats =
    .score = 分数
    .level = 等级
    .lines = 行数
    .time = 时间
    .pieces = 块数
    .pace = 每秒块数
    .timeLeft = 剩余时间
    .dug = 已挖行数
    .split = 对比最佳
    .drought = 缺 I 块数
    .longestDrought = 最长缺 I
    .quadRate = 消四率
    .keysAPiece = 每块按键
    .attackAMinute = 每分钟攻击
    .attack = 攻击
    .surge = 蓄力
    .attackRate = 攻击/分
    .shortPace = 块/秒
    .timeToWin = 获胜用时

play =
    .title = 游戏
    .hold = 暂存
    .next = 预览
    .backToBack = { $run ->
        [1] B2B
       *[other] B2B × { $run }
    }
    .combo = { $combo } 连击
    .surge = 蓄力 { $rows }
    .allClear = 全消
    .levelUp = 等级 { $level }
    .boardEmptied = 场地已清空
    .waiting = 即将升起的垃圾行：{ $rows }
    .counts = 块数
    .keepHolding = 继续按住即可重开

clears-name =
    .plain = { $lines ->
        [1] 消一
        [2] 消二
        [3] 消三
       *[4] 消四
    }
    .tSpin = { $lines ->
        [0] T-spin
        [1] T-spin 消一
        [2] T-spin 消二
       *[3] T-spin 消三
    }
    .mini = { $lines ->
        [0] Mini { $shape }-spin
        [1] Mini { $shape }-spin 消一
        [2] Mini { $shape }-spin 消二
        [3] Mini { $shape }-spin 消三
       *[4] Mini { $shape }-spin 消四
    }

clears-object =
    .plain = { $lines ->
        [1] 一次消一
        [2] 一次消二
        [3] 一次消三
       *[4] 一次消四
    }
    .tSpin = { $lines ->
        [0] 一次 T-spin
        [1] 一次 T-spin 消一
        [2] 一次 T-spin 消二
       *[3] 一次 T-spin 消三
    }
    .mini = { $lines ->
        [0] 一次 Mini { $shape }-spin
        [1] 一次 Mini { $shape }-spin 消一
        [2] 一次 Mini { $shape }-spin 消二
        [3] 一次 Mini { $shape }-spin 消三
       *[4] 一次 Mini { $shape }-spin 消四
    }
    .anyMini = { $lines ->
        [0] 一次 Mini spin
        [1] 一次 Mini spin 消一
        [2] 一次 Mini spin 消二
        [3] 一次 Mini spin 消三
       *[4] 一次 Mini spin 消四
    }
    .allClear = 一次全消

robot =
    .watch = 观看机器人
    .watchAbout = 机器人能用任意速度玩任何模式，你随时可以接手。
    .isPlaying = 机器人正在玩
    .isResting = 机器人休息中
    .speed = 机器人速度
    .speedAbout = 机器人替你玩时的速度。打得越快，想得越少。
    .pace = 每秒 { $speed } 块
    .flatOut = 全速
    .holdFirst = 先暂存
    .unranked = 机器人帮过忙，本局不计排名。
robot-hints =
    .speed = 速度
    .takeOver = 接手

pause =
    .title = 已暂停
    .resume = 继续
    .leave = 保存并离开
pause-restart =
    .action = 重开
    .question = 要重开吗？
    .detail = 本局不会保留。
pause-end =
    .action = 结束本局
    .question = 要结束本局吗？
    .detail = 将按当前成绩保存。

## The result

result-titles =
    .goal = 完成
    .block_out = 游戏结束
    .lock_out = 游戏结束
    .top_out = 游戏结束
    .retired = 本局已结束
    .won = 胜利
    .lost = 失败
    .forfeited = Bot 被判负

result-causes =
    .goal = 你达成了目标。
    .block_out = 下一块没有空间入场，它的位置已标出。
    .lock_out = 标出的方块整个锁定在了场地上方。
    .top_out = 垃圾行把标出的格子顶出了场地。
    .retired = 你结束了本局。
    .won = 对手触顶了。
    .lost = 你触顶了。
    .forfeited = 它违反了协议，已被终止。

result =
    .timeIsUp = 时间到。
    .robotFinished = 机器人达成了目标。
    .firstWin = 这是你在本榜的首胜。
    .helped = 已保存，不计排名：机器人代打或提示过。
    .outsideBot = 已保存，不计排名：外部 Bot 没有排行榜。
    .otherRules = 已保存，不计排名：排行榜仅限“现代”攻击规则。
    .notWon = 已保存，不计排名：只有胜局才上榜。
    .unrankedMode = 已保存，不计排名：“{ $mode }”没有排行榜。
    .unfinished = 已保存，不计排名：未达成目标。
    .newBest = 新纪录
    .first = 这是本榜的第一局。
    .faster = 比原纪录快 { $seconds } 秒。
    .more = 比原纪录多 { $points } 分。
    .place = 第 { $place } 名。最佳成绩为 { $best }。
    .miniSpin = Mini T-spin
    .otherSpins = 其他方块的 Spin
    .bestCombo = 最高连击
    .watch = 回放
    .unsaved = 本局未能保存。
    .deleted = 本局已删除。
    .again = 再来一局
    .watchAgain = 再看一局
    .playIt = 自己来玩
    .menu = 菜单

## Help

help =
    .keys = 键位
    .byPosition = 键位按键盘上的位置识别，显示的是你键盘上印的字符。
    .playing = 玩法
    .aim = 填满一整行即可消除。方块堆到顶，游戏就结束。
    .levels = 得分会乘以等级。“经典”和“简易”模式另有计分方式。

help-terms-tSpin =
    .term = T-spin
    .meaning = 把 T 块转进三个角都有格子的槽里。
    .pays = 消两行得 1200 分。
help-terms-backToBack =
    .term = B2B
    .meaning = 接连打出消四或 Spin，中间没有其他消行。
    .pays = 得分为 1.5 倍。
help-terms-quad =
    .term = 消四
    .meaning = 一次消除四行。
    .pays = 得 800 分，消一行只有 100 分。
help-terms-combo =
    .term = 连击
    .meaning = 连续几块，块块消行。
    .pays = 每多连一次，多加 50 分。
help-terms-allClear =
    .term = 全消
    .meaning = 消行后场地一格不剩。
    .pays = 最多额外得 3200 分。
help-terms-finesse =
    .term = 极简操作
    .meaning = 用最少的按键把方块放到位。
help-terms-hold =
    .term = 暂存
    .meaning = 把当前方块存起来以后再用，每块限一次。
help-terms-repeat =
    .term = DAS 和 ARR
    .meaning = 按住方向键到开始连续移动的延迟，以及连续移动的间隔。

## Keys and pads

keyNames =
    .escape = Esc
    .space = 空格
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
    .contextmenu = 菜单
    .south = A / 叉
    .east = B / 圆圈
    .west = X / 方形
    .north = Y / 三角
    .select = Select
    .start = Start
    .leftbumper = 左肩键
    .rightbumper = 右肩键
    .lefttrigger = 左扳机
    .righttrigger = 右扳机
    .leftstickpress = 按下左摇杆
    .rightstickpress = 按下右摇杆

keyGroups =
    .numpad = 小键盘{ $key }
    .dpad = 十字键{ $key }
    .leftstick = 左摇杆{ $key }
    .rightstick = 右摇杆{ $key }

actions =
    .left = 左移
    .right = 右移
    .soft = 软降
    .hard = 硬降
    .cw = 顺时针旋转
    .ccw = 逆时针旋转
    .flip = 180° 旋转
    .hold = 暂存
    .hint = 提示
    .autoplay = 机器人代打
    .undo = 撤销
    .redo = 重做
    .all_clear = 查找全消
    .pause = 暂停
    .restart = 重开
    .mute = 静音

shortActions =
    .left = 左移
    .right = 右移
    .soft = 软降
    .hard = 硬降
    .cw = 顺转
    .ccw = 逆转
    .flip = 180°
    .hold = 暂存
    .hint = 提示
    .autoplay = 机器人
    .pause = 暂停
    .restart = 重开

## Settings

settings-tabs =
    .game = 游戏
    .handling = 手感
    .extras = 进阶
    .keys = 键位
    .pad = 手柄
    .aids = 辅助
    .classic = 经典
    .look = 外观
    .sound = 声音

settings =
    .sections = 分类
    .speed = 速度
    .level = 起始等级
    .rises = 加速
    .landAtOnce = 方块瞬间落地。
    .fall = 开局时每 { $ms } 毫秒下落一行。
    .board = 场地
    .size = 尺寸
    .width = 宽度
    .height = 高度
    .ownTable = 每种尺寸和速度各有排行榜。“每日”“经典”和“简易”模式沿用各自的设定。
    .rules = 规则
    .kicks = 踢墙
    .kicksAbout = SRS 是标准规则。SRS+ 中 I 块的踢墙左右对称。
    .nextGame = 此更改从下一局起生效。
    .restartNow = 立即重开
    .sideways = 左右移动
    .das = 延迟（DAS）
    .dasAbout = 按住方向键多久后开始连续移动。
    .arr = 间隔（ARR）
    .arrAbout = 连续移动的间隔。设为 0 则瞬间到墙。
    .dasCut = DAS 打断
    .dasCutAbout = 旋转或出新块后，暂缓连续移动。
    .timesIn = 显示单位
    .dropping = 下落
    .softDrop = 软降
    .softDropFactor = 软降倍速
    .guard = 硬降防误触
    .guardAbout = 方块自动锁定后的一瞬间，忽略硬降。
    .initialTurn = 提前旋转（IRS）
    .initialTurnAbout = 方块出现时若按着旋转键，就立即旋转。
    .initialHold = 提前暂存（IHS）
    .initialHoldAbout = 方块出现时若按着暂存键，就立即暂存。
    .freshDas = 换向重置
    .freshDasAbout = 改按另一个方向时，DAS 重新计时。
    .resume = 倒计时
    .resumeAbout = 暂停结束后，留点时间把手放好。设为 0 则立即继续。
    .softDropDelay = 软降延迟
    .softDropDelayAbout = 降下第一行后稍等片刻，轻点就只降一行。
    .buttons = 屏幕按钮
    .buttonsAbout = 把所有操作显示为按钮，供鼠标和触屏使用。
    .typed = { $label }，输入数值
    .allowed = 请输入 { $least } 到 { $most } 之间的数。
    .allowedWhole = 请输入 { $least } 到 { $most } 之间的整数。
    .preview = 实时预览
    .tryOut = 在场地上试试
    .trying = 试试吧！Esc 返回
    .aids = 辅助
    .ghost = 影子
    .ghostAbout = 显示方块落点的虚影。设为 0 则隐藏。
    .previews = 预览块数
    .player = 玩家
    .nameAbout = 会显示在排行榜上。

settings-keys =
    .press = 请按键
    .noKey = 无
    .keySlot = { $action }，键位 { $slot }：{ $key }
    .keysAbout = 选中一栏，再按下新按键。Backspace 清空，Esc 取消。
    .padAbout = 选中一栏，再按下按钮或推动摇杆。再按同一个则清空。
    .padGuard = 按住左或右时忽略上键
    .clash = { $key } 同时绑定了{ $actions }，只有第一项会生效。
    .resetKeys = 全部重置

settings-risesOptions =
    .rising = 每 10 行
    .never = 不加速
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = 毫秒
    .frames = 帧（每秒 60 帧）
settings-softDropOptions =
    .faster = 加速下落
    .instant = 瞬降

settings-units =
    .ms = ms
    .frames = 帧
    .seconds = 秒
    .times = ×
    .percent = %

look =
    .language = 语言
    .systemLanguage = 跟随系统
    .theme = 主题
    .scale = 文字大小
    .fullScreen = 全屏
    .fullScreenAbout = 在任何界面都可按 F11 切换。
    .skin = 皮肤
    .palette = 配色
    .paletteAbout = 后两种适合难以分辨这些颜色的玩家。
    .patterns = 图案
    .patternsAbout = 每种方块各有标记，不靠颜色也能分辨。
look-themes =
    .dark = 深色
    .light = 浅色
    .contrast = 高对比度
look-skins =
    .soft = 柔和
    .flat = 扁平
    .ingot = 铸锭
    .bead = 圆珠
look-palettes =
    .standard = 标准
    .red_green = 红绿色弱
    .blue_yellow = 蓝黄色弱

motion =
    .reduced = 减少动效
    .reducedAbout = 关闭除危险警示色以外的所有特效。
    .system = 跟随系统
motion-effects =
    .trail = 硬降拖尾
    .flash = 锁定闪光
    .sweep = 消行扫光
    .nudge = 场地晃动
    .danger = 危险警示色
    .celebration = 大消和胜利时的火花

sound =
    .muted = 已静音
    .muteAbout = 可在任何界面一键静音
sound-volumes =
    .effects = 音效
    .music = 音乐

## The custom game

custom-tabs =
    .rules = 规则
    .speed = 速度
    .board = 场地
    .presets = 预设

custom =
    .play = 开始
    .ruleSet = 基础规则
    .ruleSetAbout = 决定计分和锁定方式，其余选项会随之重置。
    .queue = 出块方式
    .hold = 暂存
    .goal = 目标
    .fall = 下落
    .fallTime = 每行用时
    .lock = 锁定延迟
    .classicBoard = “经典”的场地固定为 10 × 20。
    .garbage = 垃圾行
    .garbageRows = 初始行数
    .garbageRowsAbout = 最上面四行总会留空。
    .garbageRises = 持续上涨
    .garbageEvery = 上涨间隔

custom-ruleSets =
    .modern = 现代
    .classic = 经典
    .wide = 宽场
    .tower = 高塔
    .ladder = 阶梯
custom-queueOptions =
    .bag = 七块一包
    .random = 随机
    .classic = 经典
custom-kicksOptions =
    .none = 无
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = 无
    .lines = 行数
    .time = 时间
custom-fallOptions =
    .rules = 跟随规则
    .fixed = 固定

custom-presets =
    .name = 预设名称
    .save = 保存
    .about = 保存当前规则。同名预设会被覆盖。
    .none = 还没有预设。
    .confirm = 要删除这个预设吗？

## Classic

classic =
    .burn = 烧行
    .pace = 节奏
    .atLevel = 到 { $level } 级时
    .tapRate = 点按/秒
    .afterFrames = { $frames } 帧
    .das = DAS
    .charge = DAS 充能：{ $charge } / { $full }
    .headStart = 已保存，不计排名：本局是从变速前夕开始的。
    .notRanked = 中途起步不计排名。

classic-settings =
    .game = 游戏
    .region = 主机制式
    .regionAbout = PAL 每秒 50 帧，连续移动更快，排行榜单独计算。
    .level39 = 39 级起速度翻倍
    .start = 从变速前开始
    .startAbout = 从该等级前十行开始，供练习用，不计排名。
    .hands = 你的手速
    .handsAbout = 提示、复盘和机器人都不会超出这个手速。
    .style = 移动手法
    .unmeasured = 先按长按计算，直到你在对局中点得更快。
    .measured = 每秒点按 { $hz } 次，取自你最近的一场长局。
    .tapRate = 每秒点按
    .reaction = 反应时间
    .reactionAbout = 从看到新预览到做出反应的时间。
    .shown = 屏幕显示
    .target = 230 行目标分
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = 关
    .first = 首次升级
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = 自动
    .das = 长按（DAS）
    .tap = 点按
classic-settings-extras =
    .burn = 烧行：上次消四后的行数
    .drought = 缺 I：上个 I 之后的块数
    .transition = 每次变速时的分数
    .pace = 节奏：领先目标的分数
    .tap_rate = 点按速度及首次点按的帧数
    .das_meter = DAS 充能条
    .colours = 配色随等级变化

## Versus

attackRules =
    .label = 攻击规则
    .inUse = 规则：{ $rules }
    .notForWins = 只有用“现代”规则战胜机器人才计入胜场。外部 Bot 使用“现代”规则。
attackRules-names =
    .modern = 现代
    .tetrio = TETR.IO
    .tetrio-chain = 旧版 TETR.IO
attackRules-about =
    .modern = 只有 T 块算 Spin。连击和 B2B 会增加攻击行数。
    .tetrio = 所有方块都算 Spin，连击按倍率加成，B2B 可以蓄力，普通消行时一并打出。
    .tetrio-chain = 只有 T 块算 Spin，连击按倍率加成，B2B 越长攻击越高。

versus =
    .you = 你
    .outsideBot = 外部 Bot
    .otherRobot = 天梯或自定义机器人
    .levelRobot = 机器人，{ $level } 级
    .robot = 机器人，技术 { $skill }，每秒 { $speed } 块
    .robotWithStyle = 机器人，技术 { $skill }，{ $style }，每秒 { $speed } 块
    .roundWon = 本回合获胜
    .roundDrawn = 本回合平局
    .parts = 对手类型
    .level = 机器人等级
    .levelName = { $level } 级
    .record = { $wins ->
        [0] 未胜
       *[other] { $wins } 胜
    }
    .shortAttack = { $attack } 攻击/分
    .rates = 每秒 { $speed } 块，每分钟攻击 { $attack } 行
    .speed = 每秒块数
    .skill = 技术
    .style = 风格
    .rounds = 获胜回合数
    .rules = 消二及以上会发送垃圾行，也就是攻击。垃圾行先在场地旁的红条里等待，可以用自己的攻击抵消；一旦落块没有消行，它就会升起。
    .customAbout = 与自定义机器人的对局会保存，但不计排名。
    .unranked = 已保存，不计排名：只有十个固定等级有排行榜。
    .play = 挑战机器人
    .playBot = 对战外部 Bot…
    .pickBot = 选择 Bot 程序
    .botAbout = 任何支持 Tetris Bot Protocol 的程序都可以当外部 Bot。它使用 10 × 20 的场地，速度与所选等级相同。请只运行你信任的程序。

versus-tabs =
    .levels = 等级
    .ladder = 天梯
    .custom = 自定义

versus-skills =
    .one = 新手，经常留下空洞。
    .two = 有点马虎，但会消行。
    .three = 堆得比较整齐，会争取消四。
    .four = 会瞄一眼下一块，偶尔误放。
    .five = 堆叠干净，但很少看出 T-spin。
    .six = 大约一半时候会多想两块。
    .seven = 会找 T-spin 和连击，也能挖掘解围。
    .eight = 高手，几乎不手滑。
    .nine = 看遍所有预览，从不手滑。
    .ten = 火力全开。

versus-tactics-balanced =
    .name = 均衡
    .about = 看到什么攻击就打什么。
versus-tactics-openers =
    .name = 定式
    .about = 每回合都用定式开局，抢先打出 T-spin。
versus-tactics-fours =
    .name = 消四
    .about = 留一口井，整齐堆叠，一次消四行。
versus-tactics-t_spins =
    .name = T-spin
    .about = 每个 T 块都留到搭好槽再用。
versus-tactics-combos =
    .name = 连击
    .about = 留一口宽井堆高，再一行接一行地消。

versus-ladder =
    .rating = 你的等级分
    .best = 最高
    .wins = 胜
    .losses = 负
    .unsure = 打几场测出水平后，“?”就会消失。
    .noClimb = 打完第一场，这里就会显示你的分数走势。
    .next = 势均力敌的对手
    .ofSkill = 技术 { $skill }
    .terms = 先赢 { $rounds } 回合者胜，场地 10 × 20，“现代”攻击规则，没有提示。放下第一块后，中途离开算负。
    .play = 开始排位赛
    .again = 下一场
    .you = 你，等级分 { $rating }
    .leaving = 这会在天梯上记为一场失利。
    .result = 你的天梯等级分：{ $rating }

versus-sparring =
    .title = 陪练
    .about = 导入的比赛中，任何一位玩家的速度和攻击力，机器人都能模仿。
    .none = 在“对局”中导入一场比赛，机器人就能模仿你的对手。
    .rounds = { $rounds } 回合
    .standIn = 陪练：技术 { $skill }，每分钟攻击 { $attack } 行
    .play = 切磋
    .playLike = 与模仿 { $player } 的机器人切磋

twoPlayers =
    .title = 双人对战
    .onKeyboard = 键盘
    .onPad = 手柄
    .joinAbout = 按手柄上的任意键即可加入。
    .swapPads = 交换手柄
    .attack = 送出的攻击
    .garbage = 开局垃圾行
    .handicapAbout = 想让比赛更均势，可以降低强者的攻击，或给他加些垃圾行。
    .sends = 只送出 { $share } 的攻击
    .startsWith = 开局有 { $rows } 行垃圾行
    .controls = 操作…
    .controlsOf = 操作：{ $name }
    .copyHandling = 从设置复制
    .leftKey = 左 { $key }
    .rightKey = 右 { $key }
    .clash = 两位玩家都设置了 { $key }，它只对左侧玩家生效。
    .droppedKeys = 同时按下的键太多时，廉价键盘会丢键。用手柄可以避免。
    .play = 开始比赛
    .wins = { $name } 获胜
    .tally = 战绩：{ $left } { $leftWins } 胜，{ $right } { $rightWins } 胜
    .unranked = 已保存，不计排名：双人对战没有排行榜。
    .reviewOf = 复盘：{ $name }
twoPlayers-sides =
    .left = 1P
    .right = 2P

## High scores, games and replays

scores =
    .tables = 榜单
    .place = 名次
    .date = 日期
    .empty = 这里还没有成绩。打完一局，你就是第一名。
    .remove = 删除
    .modes = 模式
    .mode = 模式
    .watch = 观看回放
    .ofGame = { $action }：{ $game }
    .game = { $name } 的 { $result }
    .confirm = 要删除这一局吗？
    .confirmDetail = “{ $game }”及其回放将被永久删除。

history =
    .all = 全部
    .allGames = 全部对局
    .anySetup = 不限尺寸和速度
    .empty = 这里还没有对局。
    .chart = 图表
    .chartOf = { $games } 局的{ $measure }，从旧到新
    .tooFew = 从第二局起显示图表。
    .trend = 十局平均
    .newer = 较新
    .older = 较早
    .export = 导出 CSV…
    .fileKind = CSV 表格
    .fileName = ferromino-history

replay =
    .title = 回放
    .play = 播放
    .pause = 暂停
    .stepBack = 上一块
    .stepOn = 下一块
    .position = 进度
    .piece = 第 { $placed } / { $total } 块
    .speed = 速度
    .times = { $factor }×
    .keys = 按键显示
    .export = 导出…
    .fileKind = Ferromino 回放
    .mismatch = 按键重演的结果与文件记载的不符。

replay-hints =
    .play = 播放
    .step = 逐块
    .key = 逐键
    .speed = 速度
    .jump = 10 秒
    .export = 导出
    .playFromHere = 从这里接手

## The review

review =
    .title = 复盘
    .accuracy = % 准确率
    .robotsGame = 这局是机器人打的，评的也是它的表现。
    .chart = 堆叠上方的空间
    .progress = 已评手数
    .stop = 停止
    .stopped = 已停在 { $judged } / { $moves }
    .costliest = 损失最大
    .toFix = 待改进
    .cameUp = 出现了 { $times } 次。
    .noWeakMoves = 没有问题手。
    .hardFinds = { $finds } 步妙手
    .opener = 定式：{ $name }
    .openers = { $openers } 个定式
    .lostRounds = 输了 { $rounds } 回合
    .inRound = 第 { $round } 回合。{ $said }
    .piece = 第 { $number } 块
    .move = 第 { $number } 块 · { $grade }
    .bookMove = 第 { $number } 块 · 定式
    .hardFind = 第 { $number } 块 · 妙手
    .uncountedMove = 第 { $number } 块 · 不计
    .book = 这一手在搭 { $name } 定式。
    .someBook = 这一手符合已知的定式。
    .cameOff = 定式成功了。
    .fellThrough = 后续的 T-spin 或全消没能打出。
    .byRobot = 这一块是机器人放的。
    .afterGivingUp = 此时已放弃本局，这一块是自己落下的。
    .notJudged = 尚未评判。
    .times = { $key } × { $times }
    .queue = 序列
    .line = 机器人的第 { $step } / { $steps } 块
    .playFromHere = 从这里接手
    .nextMistake = 下一处失误
    .followRobot = 机器人摆法
    .retry = 重练失误

review-grades =
    .best = 最佳
    .good = 好手
    .inaccuracy = 欠佳
    .mistake = 失误
    .blunder = 严重失误

review-counted =
    .best = 步最佳
    .good = 步好手
    .inaccuracy = 步欠佳
    .mistake = 步失误
    .blunder = 步严重失误

review-notCounted =
    .byRobot = 未计入：机器人的 { $byRobot } 手。
    .givenUp = 未计入：放弃后的 { $givenUp } 手。
    .both = 未计入：机器人的 { $byRobot } 手，以及放弃后的 { $givenUp } 手。

review-topics-holes =
    .name = 空洞
    .advice = 把方块转到能贴合地形的方向，下面别留空格。
review-topics-well =
    .name = 堵井
    .advice = 把井留到 I 块来，或者从井底填起。
review-topics-digging =
    .name = 压洞
    .advice = 别往有空洞的列上堆，先消掉它上面的行。
review-topics-height =
    .name = 堆得太高
    .advice = 先填低处，中间别堆高。
review-topics-surface =
    .name = 地形不平
    .advice = 让地形大致平整，来什么块都有地方放。
review-topics-gaps =
    .name = 深坑
    .advice = 深坑最多留一个，因为只有 I 块填得进去。
review-topics-clears =
    .name = 错过消行
    .advice = 落块前，先看看有没有能填满的行。
review-topics-big_clears =
    .name = 零碎消行
    .advice = 把 T 块和 I 块留给收益最高的消行。
review-topics-slips =
    .name = 手滑
    .advice = 落块前，先瞄一眼落点。

review-lost =
    .misdrop = 败因：误放
    .stacking = 败因：失误
    .greed = 败因：太贪
    .slow_dig = 败因：挖得慢
    .spike = 败因：遭遇爆发
    .outpaced = 败因：被压制
    .given_up = 败因：放弃

review-turningPoint =
    .atOnce = 当场落败
    .later = { $pieces } 块之后落败
    .misdrop = 这次误放是转折点：{ $ended }。
    .stacking = 这一手是转折点：{ $ended }。
    .greed = 这里是转折点，{ $waiting } 行垃圾即将升起，却还在堆高：{ $ended }。
    .slowDig = 从这里起，{ $dug ->
        [0] 放了 { $moves } 块，一行垃圾也没挖掉
       *[other] 放了 { $moves } 块，只挖掉 { $dug } 行垃圾
    }。
    .spike = 不是输在某一手：从这里起，{ $moves } 块之内就升起了 { $risen } 行垃圾。
    .outpaced = 不是输在某一手：从这里起，垃圾行升起了 { $risen } 行，挖掉了 { $dug } 行。
    .neverDown = 不是输在某一手：从这里起，堆叠再也没降下来。
    .givenUp = 在这里放弃了，其实还有空间。

review-legend =
    .alone = 实战落点
    .better = 实心：实战 · 轮廓：更优
    .meant = 实心：实战 · 轮廓：本意

review-rings =
    .holes = 圆圈：空洞
    .well = 圆圈：井
    .gap = 圆圈：深坑
    .slot = 圆圈：T 槽
    .clear = 圆圈：消行处
    .other = 圆圈：问题所在

review-approaches =
    .drop = 按键：
    .tuck = 轮廓处需要平移塞入：
    .spin = 轮廓处需要旋入：

review-time =
    .title = 时间花在哪了
    .show = 用时
    .hide = 落块
    .seconds = 秒
    .best = 你的最佳
    .gap = 差距
    .inAll = 总计，{ $pieces } 块
    .inAllAgainst = 总计，{ $pieces } 块对 { $against } 块
    .unknown = 未知
    .slowest = 最慢
    .ofPiece = 用时 { $took } 秒，其中犹豫了 { $hesitation } 秒。
review-time-parts =
    .hesitation = 犹豫
    .extra_keys = 多余按键
    .holds = 暂存
    .soft_drops = 软降
    .placing = 摆放

review-strictness =
    .setting = 复盘
    .current = 严格度：{ $level }
review-strictness-levels-automatic =
    .name = 自动
    .about = 根据你最近的水平调整。
review-strictness-levels-beginner =
    .name = 新手
    .about = 只提三个待改进之处，不谈 Spin 和攻击。
review-strictness-levels-intermediate =
    .name = 进阶
    .about = 指出高手看了会叫停的问题。
review-strictness-levels-expert =
    .name = 高手
    .about = 小损失也不放过。

## What the coach says of one move

moves-outlined =
    .plain = 把 { $best } 块放在轮廓处
    .withHold = 暂存后把 { $best } 块放在轮廓处

moves =
    .wellFound = 妙手！
    .notObvious = 这一手明显好过那些一眼可见的摆法。
    .best = 机器人也找不到更好的摆法。
    .fine = { $played } 块放这里没问题。
    .choice = 机器人会选择{ $outlined }。
    .makes = 这一手打出了{ $clear }。
    .builds = 这一手在准备{ $clear }。
    .cameLater = 它在 { $pieces } 块之后打了出来。
    .step = 把 { $shape } 块放在轮廓处。
    .stepWithHold = 暂存后把 { $shape } 块放在轮廓处。
    .stepClears = 这样能打出{ $clear }。

moves-reasons-tops_out =
    .did = 这个 { $played } 块导致触顶。
    .instead = { $outlined }就能活下来。
moves-reasons-blocks_well =
    .did = 这个 { $played } 块堵住了第 { $column } 列的井。
    .instead = { $outlined }就不会堵井。
moves-reasons-holes =
    .did = 这个 { $played } 块{ $columns ->
        [1] 在第 { $column } 列
       *[other] 从第 { $column } 列起
    }留下了 { $holes } 个空洞。
    .instead = { $outlined }{ $fewer ->
        [0] 就不会留洞
       *[other] 则只留 { $fewer } 个
    }。
moves-reasons-misses_clear =
    .did = 这个 { $played } 块错过了{ $clear }。
    .instead = { $outlined }就能立刻打出。
moves-reasons-buries =
    .did = 这个 { $played } 块把第 { $column } 列的空洞埋得更深了。
    .instead = { $outlined }就能避开那一列。
moves-reasons-no_spin_slot =
    .did = 这个 { $played } 块没有留槽，少了{ $clear }。
    .instead = { $outlined }就能把槽留好。
moves-reasons-ends_back_to_back =
    .did = 这个 { $played } 块的普通消行断了你的 B2B。
    .instead = { $outlined }就能保住。
moves-reasons-small_clear =
    .did = 这个 { $played } 块只打出{ $clear }，收益很低。
    .instead = { $outlined }，就能把这些行留着打大消。
moves-reasons-no_place_for =
    .did = 这个 { $played } 块让接下来的 { $shape } 块没有合适的位置。
    .instead = { $outlined }就能留出位置。
moves-reasons-deep_gap =
    .did = 这个 { $played } 块在第 { $column } 列留下了只有 I 块能填的深坑。
    .instead = { $outlined }就不会。
moves-reasons-spends =
    .did = 这个 { $played } 块白白用掉了，没有打出{ $shape ->
        [T] {" "}T-spin 消行
       *[I] 消四
    }。
    .instead = { $outlined }，就能把 { $shape } 块留在暂存里。
moves-reasons-misses_later =
    .did = 这个 { $played } 块错失了之后的{ $clear }。
    .instead = { $outlined }，{ $pieces } 块之后就能打出。
moves-reasons-higher =
    .did = 这个 { $played } 块让堆叠高了 { $rows } 行。
    .instead = { $outlined }就能压低高度。
moves-reasons-rougher =
    .did = 这个 { $played } 块让地形更加起伏。
    .instead = { $outlined }会更平整。
moves-reasons-awkward =
    .did = 这个 { $played } 块和后续方块不太好配合。
    .instead = { $outlined }，后面会更好摆。

moves-slips =
    .tap_too_many = 可能是手滑：多点了一下。本想放在轮廓处。
    .tap_too_few = 可能是手滑：少点了一下。本想放在轮廓处。
    .held_too_long = 可能是手滑：长按松手晚了。本想放在轮廓处。
    .held_too_briefly = 可能是手滑：长按还没移到位。本想放在轮廓处。
    .column_off = 可能是手滑：偏了一列。本想放在轮廓处。
    .turned_wrong_way = 可能是手滑：转反了方向。本想放在轮廓处。
    .turn_off = 可能是手滑：差了一次旋转。本想放在轮廓处。
    .early_drop = 可能是手滑：上一块刚落下，这一块就跟着落下了。
    .forgot_hold = 可能是手滑：忘了暂存。同样的按键正好能把另一块放在轮廓处。
    .stray_hold = 可能是手滑：多按了一次暂存。同样的按键正好能把另一块放在轮廓处。

finesse =
    .held = 长按 { $key }
    .justDrop = 直接硬降
    .cue = 用了 { $used } 键。更简：
    .tooMany = 极简操作：用了 { $used } 键，{ $fewest } 键就够：
    .clean = 极简操作：{ $judged } 块，没有多余按键
    .ofGame = 极简操作：{ $judged } 块中有 { $faults } 块非极简，多按 { $keys } 键
    .faults = 极简错误
    .cueSetting = 极简提示
    .about = 极简操作就是用最少的按键把方块放到位。开启提示后，游戏中会显示更简的按法。

## Practice

practice =
    .solved = 已解 { $solved } / { $total }
    .findBetter = 这是你那局的第 { $piece } 块。给它找个更好的位置。
    .findBetterWithHold = 这是你那局的第 { $piece } 块。给它找个更好的位置，也可以用暂存。
    .comesBack = 这题还会再出现。
    .comesBackForHint = 你用了提示，这题还会再出现。
    .allSolved = 全部解开了。
    .next = 下一题
    .drill = 极简练习
    .drillAbout = 用最少的移动和旋转把方块放在轮廓处。长按方向键算一键。
    .drillScore = 做对 { $right } / { $tries }，连对 { $streak }
    .elsewhere = 放错位置了。正确按法：
    .endDrill = 结束练习
    .toppedOut = 你触顶了。请撤销或重开。
    .dugOut = 挖完了。可以撤销或重开。
    .gravity = 重力
    .edit = 编辑场地和序列
    .tabHint = 用键盘操作这些选项

practice-backTo =
    .review = 返回复盘
    .replay = 返回回放
    .train = 返回训练
    .openers = 返回定式
    .insights = 返回分析

practice-finder =
    .searching = 查找中…
    .found = { $pieces } 块即可全消：{ $shapes }。跟着轮廓放。
    .shortage = 已知的方块太少：全消需要 { $needed } 块，你只能看到 { $known } 块。请在编辑器中输入更长的序列。
    .impossible = 已知的方块无法在八行之内全消。
    .unsure = 没有找到，但摆法太多，无法全部尝试。

allClear =
    .chances = 全消概率
    .newBag = 新的一包
    .inRows = 可 { $rows } 行全消
    .everyQueue = 所有序列都有解。
    .queues = { $of } 种序列中有 { $solved } 种有解。
    .bestMoves = 最佳摆法
    .hopeless = 任何序列都无法在 { $rows } 行之内全消。
    .drill = 全消练习
    .drillAbout = 用看得到的方块清空场地，解法不限。
    .toGo = 还剩 { $pieces } 块。
allClear-states =
    .counting = 计算中…
    .unsure = 摆法太多，无法算完。
allClear-steps =
    .missed = 这样就无法全消了，已撤销这一手。换个位置，或试试暂存。
    .clean = 全消！
    .helped = 全消，不过靠了点帮助。

positions =
    .title = 已存局面
    .toppedOut = 触顶的场地无法保存，请先撤销。
    .newBoard = 新场地
positions-list =
    .name = 局面名称
    .save = 保存
    .about = 保存当前的场地、暂存和序列。同名局面会被覆盖。
    .none = 还没有局面。
    .confirm = 要删除这个局面吗？

editor =
    .title = 编辑场地
    .colour = 画笔
    .grey = 灰色
    .about = 拖动绘制，右键拖动擦除。键盘操作：方向键移动，空格绘制，Backspace 擦除，字母键选择对应颜色。
    .queueAbout = 从当前方块起输入字母，如 TISZ。之后随机出块。
    .play = 用此场地开始
    .eraseAll = 全部擦除
    .cursor = 第 { $column } 列 · 第 { $row } 行
    .cell = 第 { $column } 列，第 { $row } 行：{ $letter }
    .emptyCell = 第 { $column } 列，第 { $row } 行：空
editor-fields =
    .hold = 暂存
    .queue = 序列
editor-problems =
    .fullRow = 第 { $row } 行已满，擦掉其中一格才能开始。
    .noRoom = 顶部没有空间让第一个 { $shape } 块入场。
    .unknownPiece = 暂存和序列只能填字母 I O T S Z J L。
    .longQueue = 序列太长，最多 { $most } 块。
    .twoInHold = 暂存只能放一块。
editor-hints =
    .next = 下一项
    .play = 开始
    .cancel = 取消

fumen =
    .open = 打开 fumen 链接
    .about = fumen 是玩家分享场地用的格式，链接中带有“v115@”。
    .review = 复盘此链接
    .pasteHere = 粘贴到这里
    .openNow = 打开
    .copy = 复制为 fumen
    .what = 范围
    .link = 链接
    .copyNow = 复制
    .copied = 已复制。
    .page = 第 { $page } / { $pages } 页
    .previous = 上一页
    .next = 下一页
fumen-whatOptions =
    .position = 当前局面
    .game = 整局

## Train

train =
    .about = 每天十分钟，练谜题、定式和自己的错题。
    .workoutKey = 按 { $key } 开始今日训练。
    .offer = 新手？从入门课开始
    .mixed = 综合
    .solved = 已解
    .placed = 极简：{ $placed } / { $of }
    .due = 待复习 { $cards }
    .learnt = 已学会 { $openers }
    .ofAll = { $some } / { $all }
    .lessonNumber = 第 { $number } 课
    .rating = 谜题等级分
    .overall = 总体
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] 还没做过谜题
       *[other] 已解 { $solved } / { $tried }
    }
    .streak = 连续打卡
    .days = { $days } 天
    .week = 最近七天你训练了 { $days } 天
    .trainThis = 针对训练
    .skip = 跳过

train-themes =
    .t-spin = T-spin
    .all-clear = 全消
    .dig = 挖掘
    .combo = 连击
    .attack = 攻击

train-entries-workout =
    .name = 今日训练
    .about = 约十分钟：待复习的错题、专治头号坏习惯的谜题、一个定式，还有极简操作。
train-entries-puzzles =
    .name = 谜题
    .about = 局面取自实战，难度匹配你的等级分，题量不限。
train-entries-daily =
    .name = 每日一题
    .about = 所有人同一道题，不计等级分。
train-entries-rush =
    .name = 冲刺
    .about = 三分钟内尽量多解题，越往后越难。
train-entries-cards =
    .name = 错题本
    .about = 在你自己的实战局面中找出更好的一手。每题都会再出现，间隔逐渐拉长。
    .none = 教练看过你的对局后，会把失误收到这里。先打一局或导入一局吧。
    .noneDue = 暂时没有要复习的。下一题{ $days ->
        [1] 明天
       *[other] 在 { $days } 天后
    }出现。
train-entries-openers =
    .name = 定式
    .about = 学习开局前几块的强力摆法。
train-entries-all_clear =
    .name = 全消练习
    .about = 清空场地，给出的方块一定有解。
train-entries-finesse =
    .name = 极简操作
    .about = 用最少的按键放二十块，重点练你最不熟的位置。
train-entries-first_steps =
    .name = 入门课
    .about = 五节小课，教你打好基本功。

train-reset =
    .open = 重置…
    .title = 从头开始
    .action = 重置
    .question = 要重置“{ $part }”吗？
train-reset-parts-ratings =
    .name = 等级分
    .detail = 你的谜题等级分和冲刺纪录将被永久删除。
train-reset-parts-cards =
    .name = 错题本
    .detail = 错题将被永久删除。之后的对局会带来新的错题。
train-reset-parts-openers =
    .name = 定式和课程
    .detail = 全部恢复为未学。你添加的定式会保留。
train-reset-parts-streak =
    .name = 连续打卡
    .detail = 你的打卡记录将被永久删除。
train-reset-parts-ladder =
    .name = 对战天梯
    .detail = 你的天梯等级分及其走势将被永久删除。

train-commands =
    .next = 下一个
    .go_on = 继续
    .undo = 撤销
    .retry = 再试一次
    .hint = 提示
    .solution = 观看解法

train-puzzle =
    .rated = 谜题难度 { $rating }
    .left = 还剩 { $moves } 手{ $done ->
        [0] {""}
       *[other] ，已完成 { $done }
    }
    .watching = 解法：第 { $piece } / { $of } 块。
    .forHabit = 针对你的习惯：{ $habit }。
    .nextPiece = 下一块
    .yours = 你的等级分
    .yoursAt = 你的等级分（{ $theme }）
train-puzzle-states =
    .failed = 这样不行。
    .watched = 这就是解法。
train-puzzle-met =
    .solved = 解开了。
    .mended = 解开了。用过撤销，只算一半。
    .failed = 解开了。
train-puzzle-goals =
    .tSpin = 打出{ $clear }。
    .allClear = 清空整个场地。
    .garbage = 消除 { $rows } 行灰色垃圾。
    .combo = 打出连击：连续 { $pieces } 块，块块消行。
    .attack = 打出 { $rows } 行攻击。

train-rush =
    .solved = 做对
    .failed = 做错
    .result = 解开了 { $solved } 题。
    .newBest = 新纪录。
    .best = 你的纪录是 { $best } 题。

train-card =
    .title = 来自你的对局
    .ask = 你曾在这里失误。找出一步好手。
    .mirrored = 场地已左右镜像。
    .was = 当时的问题：{ $habit }。
    .learnt = 这题你已经掌握，不会再出现了。
    .comesBack = 这题{ $days ->
        [1] 明天
       *[other] 在 { $days } 天后
    }会再出现。
    .comesBackForHint = 你用了提示，这题明天会再出现。

train-lessons-flat =
    .name = 平整堆叠
    .idea = 填满一行就会消除。被方块盖住的空格叫空洞，会让那一行填不满。
    .task = 消除两行，不留空洞。
    .done = 地形平整，什么块都有地方放。
train-lessons-hold =
    .name = 使用暂存
    .idea = 暂存能把方块先放到一边，之后再按一次就能取回。
    .task = 暂存 I 块，放下 O 块，再取回 I 块填进右边的坑。
    .astray = 这样消不了行。用暂存换一块能消行的。
    .done = 不好放的块就暂存，I 块留到关键时刻用。
train-lessons-well =
    .name = 留一口井
    .idea = 一次消除四行叫消四，得分是分四次消的两倍。
    .task = 空出最右一列，堆满四行，再把 I 块插进去。
    .astray = 最右一列先空着，等 I 块来一次消四行。
    .done = 堆满九列，第十列留给 I 块。
train-lessons-dig =
    .name = 挖掘
    .idea = 灰色的行是垃圾行。每行有一个缺口，填上就能消除。
    .task = 把三行都消掉。别挡住下一个缺口的上方。
    .done = 落块之前，先看看下一个缺口在哪。
train-lessons-t_spin =
    .name = 初试 T-spin
    .idea = 把 T 块转进屋檐下的槽里，得分比消四还高。
    .task = 用 O 块搭出屋檐，再把 T 块竖着软降到底，转进去。
    .astray = T 块要靠旋转才能钻到屋檐下。照着按键提示做。
    .done = 这就是 T-spin 消二，现代方块的核心技巧。
train-anyLesson =
    .hole = 这样会盖住空格。撤销这一手，找个能贴合的位置。
    .out_of_pieces = 方块用完了。

train-summary =
    .title = 完成
    .daily = UTC 零点更新题目。
    .dailyOpen = 这题会保留到 UTC 零点，还可以再试。
    .firstSteps = 去实战中试试吧。打完后，复盘会告诉你该练什么。
train-summary-parts =
    .puzzles = 解开的谜题
    .cards = 订正的错题
    .finesse = 做到极简

## Openers

openers =
    .own = 你自己添加的定式，复盘也能识别。
    .bags = 算上镜像，第一包有 { $share } 的概率能搭。
    .bagsHolding = 暂存里有 { $shape } 块时，有 { $share } 的概率能搭。
    .stepsAbout = 先照着轮廓搭两遍，再凭记忆搭两遍。之后随机发一包，由你从学会的定式里挑着搭。
    .firstBag = 第一包
    .secondBag = 第二包
    .picture = { $name }：{ $bag }
    .credit = 形状取自 Ivan(28283) 的 Comprehensive Opener Database，其中两个参考了 four.lol 和 Tonbo。
    .add = 添加定式…
    .addTitle = 添加定式
    .addAbout = 粘贴 fumen 链接。第一页画第一包，后面的页可以画第二包。每页放一块的链接也可以。
    .addNow = 添加
    .delete = 删除
    .confirm = 要删除这个定式吗？
    .learnt = 你已学会：{ $names }。
    .anotherBag = 再来一包
    .nowLearnt = 你学会了。

openers-steps =
    .outlines = 照轮廓搭
    .memory = 凭记忆搭
    .real_bag = 实战出块
openers-reached =
    .outlines = 刚开始
    .memory = 学到一半
    .real_bag = 已学会

openers-says =
    .choose = 选一个这包能搭的定式来搭。
    .outlines = 把每一块放在轮廓处。
    .outlinesMirrored = 把每一块放在轮廓处。这次是镜像。
    .memory = 凭记忆搭出来。
    .memoryMirrored = 凭记忆搭出来。这一包要搭镜像。
    .stray = 位置不对。轮廓处是一种正确摆法。
    .deadEnd = 位置没错，但剩下的方块搭不完。按轮廓放才能搭成。
    .firstBagBuilt = 第一包搭好了，接着搭第二包。
    .built = 搭好了。
    .builtOf = 搭好了。这一包能搭：{ $names }。
    .builtAlone = 搭好了，全靠自己。
    .builtWithHelp = 搭好了。不靠提示搭成两遍就算学会。

openers-aims =
    .TKI3 = 第一包打出 T-spin 消二，地形平整，后续好接。
    .DTCannon = 第二包打出 T-spin 消二，紧接着 T-spin 消三。
    .BTCannon = 第二包打出 T-spin 消二，再接消三。第一包任何顺序都能搭。
    .PerfectClearOpener = 第十块打出四行全消。I 块留在暂存里。
    .GraceSystem = 留出方形缺口，打四行全消。T 块留在暂存里。
    .Jigsaw = 四行全消，之后还能继续全消。T 块留在暂存里。
    .MKO = 第二包前段打出 T-spin 消二，或者改打全消。
    .Albatross = 第一包打出悬空的 T-spin 消二，第二包接消三。
    .Pelican = 第一包打出悬空的 T-spin 消二，第二包再来一次。
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = 先 T-spin 消一，第二包接消三，第三包常能全消。
    .MrTspinsSTD = 三包各打一次 T-spin：依次是消一、消三、消二。
    .SDPC = 先 T-spin 消一，第二包接消二，第三包几乎必定全消。
    .Stickspin = 先 T-spin 消一，第二包接消二，再接 C-spin。
    .Cspin = 第二包打出 T-spin 消三，再接消二。第一包任何顺序都能搭。
    .HoneyCup = 第二包打出 T-spin 消三，再接 T-spin 消二，还常能全消。
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = 用在八行全消之后：先 T-spin 消二，再来一次全消。

openers-refusals =
    .nameTaken = 已有同名定式。
    .notSaved = 无法保存，原因见下方通知。
    .tooMany = 你添加的定式已达 { $most } 个的上限，请先删除一个。
openers-drawings =
    .does_not_fit = 第一页的高度超过了 12 行。
    .grey = 第一页有灰色格子。请用各自的颜色画出第一包的每一块。
    .not_pieces = 第一页的颜色拼不成完整的方块。
    .too_few_pieces = 定式至少需要四块。
    .too_many_pieces = 第一页超过了一包。请把第二包单独画在一页上。
    .cannot_be_built = 任何出块顺序都无法把这些方块全部放到位。

## Insights

insights =
    .parts = 分类
    .accuracy = 准确率
    .last = 最近局数
    .source = 来源
    .basis = { $games } 局，{ $pieces } 块
    .waiting = 还有 { $games } 局正在复盘…
    .tooFew = 对局太少，还说不准。再打几局，结果就稳定了。
    .empty = 打几局或导入几局，教练就能找出其中的共同点。
    .onlyOthers = 导入的对局都不在你名下。请在“对局”中打开一局，选择“这是我”。
    .noneChosen = 没有同时符合该模式和来源的对局。
    .firstReview = 第一份复盘马上就好。
    .unreadable = 暂时无法读取复盘。
    .latest = 查看最近一次

insights-tabs =
    .habits = 习惯
    .progress = 进步
    .openers = 定式
    .losses = 败因
    .finesse = 极简

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = 最让你吃亏的习惯排在最前。
    .unit = 次 / 100 块
    .course = 每 100 块的次数，从旧到新：{ $rates }
    .example = 例 { $number }
    .none = 教练没有发现你重复犯的毛病。
insights-habits-trends =
    .falling = 正在减少
    .steady = 持平
    .rising = 正在增多

insights-habits-kinds-misdrops =
    .name = 误放
    .advice = 落点离好位置只差一格或一次旋转。落块前先看影子。
insights-habits-kinds-holes =
    .name = 留下空洞
    .advice = 找个能贴合的位置。找不到就试试暂存。
insights-habits-kinds-blocked_well =
    .name = 堵井
    .advice = 把井留到 I 块来，不好放的块放到远离井的一侧。
insights-habits-kinds-slow_digging =
    .name = 挖得太慢
    .advice = 别挡住下一个空洞的上方，能消行把它露出来就消。
insights-habits-kinds-wasted_t =
    .name = 浪费 T 块
    .advice = 先暂存 T 块，等槽搭好再转进去。
insights-habits-kinds-missed_spins =
    .name = 错过 Spin
    .advice = T 块快来时，找个槽搭上屋檐，别把入口堵住。
insights-habits-kinds-missed_quads =
    .name = 错过大消
    .advice = 把 I 块留着一次消四行，井准备好了就消。
insights-habits-kinds-small_clears =
    .name = 零碎消行
    .advice = 高度安全时就继续堆。零碎消行收益低，还会断 B2B。
insights-habits-kinds-high_stack =
    .name = 堆得太高
    .advice = 先填低的一侧，别等中间快到顶了才消行。
insights-habits-kinds-rough_stack =
    .name = 地形不平
    .advice = 让地形大致平整，只留一口井，来什么块都有地方放。

insights-progress =
    .dates = { $from }至{ $to }
    .span = { $dates }。{ $games ->
        [1] 每个点代表一局
       *[other] 每个点约代表 { $games } 局
    }，曲线是十个点的平均值。
    .latest = 复盘上一局

insights-openers =
    .about = 各定式的使用次数，亮色部分表示成功。
    .figures = 成功 { $successes } / { $uses }
    .none = 这些对局都没有用教练认识的定式开局。

insights-losses =
    .about = 你输掉的 { $rounds } 个回合，都输在哪里。
    .figures = { $rounds } 回合，{ $share }
    .none = 这些对局中，你一个回合也没输。
insights-losses-causes =
    .misdrop = 误放
    .stacking = 堆叠失误
    .greed = 顶着垃圾行贪攻
    .slow_dig = 挖得慢
    .spike = 遭遇爆发
    .outpaced = 被压制
    .given_up = 放弃

insights-finesse =
    .pieces = 每种方块出现多余按键的频率。
    .ofPiece = { $faults } / { $judged } 块
    .places = 多余按键最多的位置。
    .noPlaces = 在十列宽的“现代”对局中，没有哪个位置出现多余按键。
    .inColumn = { $shape } 块，第 { $column } 列
    .inColumns = { $shape } 块，第 { $first }–{ $last } 列
    .ofPlace = { $faults } 块共多按 { $keys } 键
    .shortest = 最简：
    .none = 只有在本游戏中打的对局才评判极简操作，“经典”除外。

## Games from other programs

imports =
    .title = { $source } { $kind }
    .tab = 已导入
    .open = 导入…
    .empty = 把 TETR.IO 或 Jstris 回放拖进窗口，或选择“导入”。
    .noneFound = 没有找到 TETR.IO 或 Jstris 回放。
    .imported = 已导入 { $games } 局。
    .known = { $games } 局已存在。
    .skippedGames = 已跳过 { $games } 局。
    .refused = 无法导入“{ $file }”：{ $why }。
    .leftOut = 已跳过：{ $why }。
    .looking = 正在查找回放…
    .progress = 正在导入第 { $number } / { $total } 个文件
    .stop = 停止
    .show = 打开
    .entry = { $title }，{ $players }
    .against = 对阵 { $names }
    .won = 胜 { $score }
    .lost = 负 { $score }
    .round = 第 { $round } 回合
    .pace = { $pace } 块/秒
    .game = { $name }，第 { $round } 回合
    .whoAreYou = 哪一位是你？
    .neither = 都不是
    .isMe = 这是我
    .takeHandling = 套用此手感
    .handling = DAS { $das } ms，ARR { $arr } ms，软降{ $softDrop ->
        [instant] 为瞬降
       *[other] {" "}{ $softDrop }×
    }
    .handlingTaken = 你的手感已设为 { $handling }。
    .undo = 撤销
    .remove = 全部删除
    .confirm = 要删除这次导入的内容吗？
    .confirmDetail = “{ $name }”将从对局库中移除，你的原文件不受影响。
    .deleted = 这次导入的内容已删除。

imports-dialog =
    .title = 导入回放
    .about = 也可以随时把文件或文件夹拖进窗口。
    .files = 选择文件…
    .folder = 整个文件夹…
    .paste = 回放文本
    .pasteHere = 把回放文本粘贴到这里
    .pasted = 粘贴的文本
    .tetrio = TETR.IO：打开回放或比赛结果，选择“Download replay”。
    .jstris = Jstris：打开回放，复制场地下方框中的文本。
    .watch = 监视文件夹…
    .watchAbout = “下载”等文件夹中的新回放可以自动导入。
    .watching = { $folder } 中的新回放会自动导入。
    .unwatch = 停止监视

imports-kinds =
    .league = 联赛
    .versus = 对战
    .sprint = 竞速
    .blitz = 闪电战
    .ultra = 限时
    .cheese = 奶酪竞速
    .all_clears = 全消
    .custom = 自定义

imports-endings =
    .won = 获胜
    .topped_out = 触顶
    .buried = 被垃圾行顶出
    .finished = 完成
    .stopped = 中止

imports-refusals =
    .notAReplay = 这不是 Ferromino、TETR.IO 或 Jstris 的回放。请选择 .ttr 或 .ttrm 文件，或 Jstris 的回放文本
    .cutOff = 内容不完整。请重新下载或复制全部内容
    .damaged = 内容已损坏或被改动过（{ $detail }）。请重新下载或复制
    .webPage = 这是保存下来的网页。请在原网站打开回放，再从那里下载
    .tetrioLink = 这是链接，而 Ferromino 从不联网。请在 TETR.IO 中打开它，下载回放，再把文件拖到这里
    .jstrisLink = 这是链接，而 Ferromino 从不联网。请在 Jstris 中打开它，复制场地下方框中的回放文本，再粘贴过来
    .tooLarge = 大小超过 { $mb } MB。请选择单个回放
    .tooLong = 其中的对局合计超过 { $hours } 小时或 { $pieces } 块。请选择短一些的比赛
    .tooManyGames = 其中的对局超过 { $games } 局。请选择短一些的比赛
    .notWritten = 无法写入对局库

imports-skipped =
    .version = 该局来自原游戏的 { $version } 版，Ferromino 无法重演
    .rules = 该局使用了 { $detail }，Ferromino 无法重演
    .differs = 按键重演后，{ $figure }与文件记载的不符。如果文件被改动过，请重新下载
    .damaged = 文件中该局的部分已损坏或不完整（{ $detail }）。请重新下载或复制
    .blockedMove = 重演时，第 { $piece } 块无法按文件的记载移动。如果文件被改动过，请重新复制
    .unfinished = 该局未达成目标就结束了，无法校验
    .tooManyEvents = 该局的按键等事件超过 { $events } 个
    .tooLong = 该局超过 { $minutes } 分钟或 { $pieces } 块

imports-figures =
    .pieces = 块数
    .lines = 行数
    .attack = 攻击
    .sent = 发送行数
    .score = 分数
    .time = 时间
    .board = 最终场地

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why }（{ $detail }）
    .deleted = 该局已被删除
    .damaged = { $file } 已损坏（{ $detail }），已用新文件替代。旧文件保留为 { $keptAs }。
    .badSetting = 设置项“{ $field }”已恢复默认值（{ $detail }）。
    .notSaving = 目前无法保存到 { $file }（{ $why }）。你仍然可以继续玩。
    .cannotOpen = 无法打开 { $file }：{ $why }。
    .cannotWrite = 无法写入 { $file }：{ $why }。
    .botForfeits = “{ $bot }”被判负：{ $why }。
    .cannotOpenLink = 无法打开：{ $why }。
    .cannotMakeLink = 无法生成链接：{ $why }。
    .skippedGames = 有 { $games } 局在当前版本中无法读取，已跳过，但仍会保留。例如编号为 { $id } 的对局，其“{ $column }”无法识别。
    .rescued = 已找回：对局 { $games } 个，回放 { $replays } 个，未打完的对局 { $saves } 个。
    .rebuilt = 已根据回放重建 { $games } 局，它们没有名字，日期取自相邻的对局。
    .fault = Ferromino 发生内部错误，已返回菜单。详情见 { $log }。
    .faultInGame = Ferromino 发生内部错误，已返回菜单。你的对局可在“继续”中找到。详情见 { $log }。

troubles-replay =
    .other_file = 这不是 Ferromino 回放
    .cut_short = 文件不完整
    .damaged = 文件已损坏
    .newer = 文件来自更新版本的 Ferromino
    .too_large = 文件超过 64 MB
    .too_long = 时长超过 24 小时

troubles-link =
    .notALink = 这不是 fumen 链接，链接中应带有 v115@
    .otherVersion = 这是 { $version } 版的 fumen 链接，目前只支持 115 和 110 版
    .damaged = 链接已损坏（{ $detail }）
    .tooLarge = 链接超过 1 MB
    .tooManyPages = 链接超过 10000 页
    .doesNotFit = fumen 的场地宽 10 高 23，放不下这个场地

troubles-bot =
    .cannot_start = 它无法启动
    .needs_shell = 它是批处理文件，只能通过 shell 运行
    .ended = 它已退出，或关闭了输出
    .hung = 它 5 秒内没有应答
    .flooded = 它发送了 1000 多条消息，却没有应答
    .rubbish = 它发送了无法识别的内容
    .out_of_turn = 它在不该发送时发送了消息
    .refused = 它报告了错误
    .impossible = 它给出了无法做到的摆法
