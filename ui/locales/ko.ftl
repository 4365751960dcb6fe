### Korean. Model-made from en.ftl, whose comments explain the messages.
### piece 미노, board 필드, stack 지형, row and line 줄, column 열, hold 홀드, queue 미노 순서, bag 가방,
### quad 쿼드, T-spin T스핀, all-clear 퍼펙트 클리어 (퍼클 where space is tight), back-to-back 백투백,
### garbage 방해 줄, surge 서지, well 우물, hole 구멍, gap 틈, dig 파기, top out 탑아웃, misdrop 미스드롭,
### slip 조작 실수, finesse 피네스, opener 오프너, move 수, outline 윤곽선, review 복기, Games 기록,
### high scores 순위표, ladder 래더 (rated Versus) and 사다리 (the mode), robot 로봇, bot 봇.
### No particle depends on an inserted value: a fixed word such as 미노 or 기회 comes between.

## Words of many screens

title =
    .first = Ferro
    .second = mino

sentences = { $first } { $second }
piece = { $shape } 미노
board = 필드, { $width } × { $height }
savedAs = 저장됨: { $file }
goneForGood = “{ $name }” 항목이 영구 삭제됩니다.
dismiss = 확인
back = 뒤로
cancel = 취소
close = 닫기
name = 이름
noName = 플레이어
needsName = 먼저 이름을 입력하세요.
addName = 이름 입력

switch =
    .off = 끔
    .on = 켬

pages =
    .scores = 순위표
    .history = 기록
    .insights = 분석
    .train = 훈련
    .openers = 오프너
    .settings = 설정
    .help = 도움말
    .custom = 커스텀 게임
    .versus = 대전

hints =
    .done = 완료
    .again = 다시 하기
    .watchAgain = 다시 보기
    .review = 복기
    .menu = 메뉴

lessons =
    .move = 이동
    .turn = 회전
    .soft = 아래
    .hard = 드롭
    .hold = 홀드
    .pause = 정지

## The menu and its modes

menu =
    .play = 플레이
    .modes = 모든 모드
    .quit = 종료
    .best = 최고 { $result }
    .simple = 심플
    .continue = 이어하기
    .oneOf = { $place } / { $all }
    .previous = { $label }: 이전 옵션
    .next = { $label }: 다음 옵션

menu-about =
    .continue = 하던 게임을 멈춘 곳에서 이어 합니다.
    .list = 스프린트, 파기, 클래식, 연습 등.
    .history = 리플레이와 복기, 거기서 드러난 습관을 봅니다.
    .settings = 속도, 필드 크기, 키, 화면, 소리.

modes-marathon =
    .name = 마라톤
    .about = 점점 빨라지는 미노로 최고 점수에 도전하세요.
modes-sprint =
    .name = 스프린트
    .about = 정해진 줄을 최대한 빨리 지우세요.
modes-ultra =
    .name = 울트라
    .about = 2분 동안 최고 점수에 도전하세요.
modes-dig =
    .name = 파기
    .about = 방해 줄을 최대한 빨리 파 내려가세요.
modes-daily =
    .name = 데일리
    .about = 하루 한 판, 모두가 같은 미노로 겨루는 40줄 스프린트입니다.
modes-zen =
    .name = 젠
    .about = 끝도 순위도 없습니다. 탑아웃해도 필드만 비워집니다.
modes-classic =
    .name = 클래식
    .about = 프레임까지 NES판 그대로. 홀드, 하드 드롭, 고스트가 없습니다.
modes-wide =
    .name = 와이드
    .about = 넓은 필드, 빠르고 일정한 낙하, 한 줄에 1점.
modes-tower =
    .name = 타워
    .about = 높은 필드, 느긋하고 일정한 낙하, 한 줄에 1점.
modes-ladder =
    .name = 사다리
    .about = 미노가 회전된 채 나오고, 50점마다 빨라집니다.
modes-custom =
    .name = 커스텀
    .about = 규칙, 필드, 목표를 직접 정하고 마음에 들면 저장하세요.
modes-versus =
    .name = 대전
    .about = 로봇이나 친구가 탑아웃할 때까지 방해 줄을 보내세요.
modes-practice =
    .name = 연습
    .about = 되돌리기, 힌트, 필드 편집, 반복 연습. 하던 그대로 열립니다.

category =
    .pal = PAL
    .level = 레벨 { $level }
    .firstTo = { $rounds }선승
    .endless = 무한
    .minutes = { $minutes }분
    .rows = { $rows }줄
    .lines = { $lines }줄
    .fromLevel = 레벨 { $level }부터
    .fixedLevel = 레벨 { $level } 고정

## Play

stats =
    .score = 점수
    .level = 레벨
    .lines = 줄
    .time = 시간
    .pieces = 미노
    .pace = 초당 미노
    .timeLeft = 남은 시간
    .dug = 파낸 줄
    .split = 최고 기록 대비
    .drought = I 미노 가뭄
    .longestDrought = 최장 I 가뭄
    .quadRate = 쿼드 비율
    .keysAPiece = 미노당 입력
    .attackAMinute = 분당 공격
    .attack = 공격
    .surge = 서지
    .attackRate = APM
    .shortPace = PPS
    .timeToWin = 승리 시간

play =
    .title = 게임
    .hold = 홀드
    .next = 넥스트
    .backToBack = { $run ->
        [1] 백투백
       *[other] 백투백 × { $run }
    }
    .combo = { $combo } 콤보
    .surge = 서지 { $rows }
    .allClear = 퍼펙트 클리어
    .levelUp = 레벨 { $level }
    .boardEmptied = 새 필드
    .waiting = 곧 올라올 방해 줄: { $rows }
    .counts = 미노
    .keepHolding = 계속 누르면 재시작

clears-name =
    .plain = { $lines ->
        [1] 싱글
        [2] 더블
        [3] 트리플
       *[4] 쿼드
    }
    .tSpin = { $lines ->
        [0] T스핀
        [1] T스핀 싱글
        [2] T스핀 더블
       *[3] T스핀 트리플
    }
    .mini = { $lines ->
        [0] 미니 { $shape }스핀
        [1] 미니 { $shape }스핀 싱글
        [2] 미니 { $shape }스핀 더블
        [3] 미니 { $shape }스핀 트리플
       *[4] 미니 { $shape }스핀 쿼드
    }

clears-object =
    .plain = { $lines ->
        [1] 싱글
        [2] 더블
        [3] 트리플
       *[4] 쿼드
    }
    .tSpin = { $lines ->
        [0] T스핀
        [1] T스핀 싱글
        [2] T스핀 더블
       *[3] T스핀 트리플
    }
    .mini = { $lines ->
        [0] 미니 { $shape }스핀
        [1] 미니 { $shape }스핀 싱글
        [2] 미니 { $shape }스핀 더블
        [3] 미니 { $shape }스핀 트리플
       *[4] 미니 { $shape }스핀 쿼드
    }
    .anyMini = { $lines ->
        [0] 미니 스핀
        [1] 미니 스핀 싱글
        [2] 미니 스핀 더블
        [3] 미니 스핀 트리플
       *[4] 미니 스핀 쿼드
    }
    .allClear = 퍼펙트 클리어

robot =
    .watch = 로봇 관전
    .watchAbout = 로봇이 어떤 모드든 원하는 속도로 플레이합니다. 언제든 넘겨받을 수 있습니다.
    .isPlaying = 로봇이 플레이 중
    .isResting = 로봇이 쉬는 중
    .speed = 로봇 속도
    .speedAbout = 로봇이 대신 플레이할 때의 속도입니다. 빠를수록 덜 생각합니다.
    .pace = 초당 미노 { $speed }개
    .flatOut = 전속력
    .holdFirst = 먼저 홀드
    .unranked = 로봇의 도움을 받은 게임은 순위에 오르지 않습니다.
robot-hints =
    .speed = 속도
    .takeOver = 넘겨받기

pause =
    .title = 일시 정지
    .resume = 계속하기
    .leave = 저장하고 나가기
pause-restart =
    .action = 재시작
    .question = 재시작할까요?
    .detail = 이 게임은 기록에 남지 않습니다.
pause-end =
    .action = 게임 끝내기
    .question = 게임을 끝낼까요?
    .detail = 지금 상태 그대로 기록됩니다.

## The result

result-titles =
    .goal = 완료
    .block_out = 게임 오버
    .lock_out = 게임 오버
    .top_out = 게임 오버
    .retired = 게임 종료
    .won = 승리
    .lost = 패배
    .forfeited = 봇 몰수패

result-causes =
    .goal = 목표를 달성했습니다.
    .block_out = 다음 미노가 나올 자리가 없었습니다. 표시된 곳이 그 자리입니다.
    .lock_out = 표시된 미노가 천장을 완전히 넘어간 채 고정되었습니다.
    .top_out = 방해 줄이 표시된 칸을 천장 밖으로 밀어냈습니다.
    .retired = 게임을 직접 끝냈습니다.
    .won = 상대가 탑아웃했습니다.
    .lost = 지형이 천장에 닿았습니다.
    .forfeited = 봇이 프로토콜을 어겨 종료되었습니다.

result =
    .timeIsUp = 시간이 다 되었습니다.
    .robotFinished = 로봇이 목표를 달성했습니다.
    .firstWin = 이 순위표의 첫 승리입니다.
    .helped = 순위 없이 저장됨: 로봇이 플레이했거나 힌트를 주었습니다.
    .outsideBot = 순위 없이 저장됨: 외부 봇은 순위표가 없습니다.
    .otherRules = 순위 없이 저장됨: 순위표는 모던 공격 규칙 전용입니다.
    .notWon = 순위 없이 저장됨: 승리만 순위에 오릅니다.
    .unrankedMode = 순위 없이 저장됨: { $mode } 모드는 순위표가 없습니다.
    .unfinished = 순위 없이 저장됨: 목표를 달성하지 못했습니다.
    .newBest = 신기록
    .first = 이 순위표의 첫 기록입니다.
    .faster = 이전 최고 기록보다 { $seconds }초 빠릅니다.
    .more = 이전 최고 기록보다 { $points }점 높습니다.
    .place = { $place }위입니다. 최고 기록은 { $best }입니다.
    .miniSpin = 미니 T스핀
    .otherSpins = 다른 미노의 스핀
    .bestCombo = 최대 콤보
    .watch = 리플레이
    .unsaved = 이 게임을 저장하지 못했습니다.
    .deleted = 삭제된 게임입니다.
    .again = 다시 하기
    .watchAgain = 다시 보기
    .playIt = 직접 해 보기
    .menu = 메뉴

## Help

help =
    .keys = 조작 키
    .byPosition = 키는 키보드에서의 위치가 기준이며, 내 키보드에 적힌 대로 표시됩니다.
    .playing = 게임 방법
    .aim = 가로 한 줄을 빈틈없이 채우면 지워집니다. 지형이 천장에 닿으면 게임이 끝납니다.
    .levels = 점수에는 레벨이 곱해집니다. 클래식과 심플 게임은 계산법이 다릅니다.

help-terms-tSpin =
    .term = T스핀
    .meaning = 세 귀퉁이가 막힌 자리에 T 미노를 돌려 넣는 기술.
    .pays = 두 줄이면 1,200점.
help-terms-backToBack =
    .term = 백투백
    .meaning = 다른 클리어 없이 쿼드와 스핀을 이어 가는 것.
    .pays = 점수는 1.5배.
help-terms-quad =
    .term = 쿼드
    .meaning = 네 줄을 한 번에 지우는 것.
    .pays = 한 줄은 100점, 쿼드는 800점.
help-terms-combo =
    .term = 콤보
    .meaning = 미노를 놓을 때마다 연달아 줄을 지우는 것.
    .pays = 이어질 때마다 50점씩 추가.
help-terms-allClear =
    .term = 퍼펙트 클리어
    .meaning = 필드를 완전히 비우는 것. 줄여서 퍼클.
    .pays = 최대 3,200점 추가.
help-terms-finesse =
    .term = 피네스
    .meaning = 최소한의 입력으로 미노를 놓는 것.
help-terms-hold =
    .term = 홀드
    .meaning = 미노를 나중에 쓰도록 보관하는 것. 미노마다 한 번만 가능.
help-terms-repeat =
    .term = DAS와 ARR
    .meaning = 방향키를 누른 뒤 연속 이동까지의 대기 시간과 연속 이동의 간격.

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
    .contextmenu = 메뉴
    .south = A / ×
    .east = B / ○
    .west = X / □
    .north = Y / △
    .select = Select
    .start = Start
    .leftbumper = L 범퍼
    .rightbumper = R 범퍼
    .lefttrigger = L 트리거
    .righttrigger = R 트리거
    .leftstickpress = L 스틱 클릭
    .rightstickpress = R 스틱 클릭

keyGroups =
    .numpad = Num { $key }
    .dpad = 십자키 { $key }
    .leftstick = L 스틱 { $key }
    .rightstick = R 스틱 { $key }

actions =
    .left = 왼쪽 이동
    .right = 오른쪽 이동
    .soft = 소프트 드롭
    .hard = 하드 드롭
    .cw = 시계 방향 회전
    .ccw = 반시계 방향 회전
    .flip = 180° 회전
    .hold = 홀드
    .hint = 힌트
    .autoplay = 로봇에게 맡기기
    .undo = 되돌리기
    .redo = 다시 실행
    .all_clear = 퍼클 찾기
    .pause = 일시 정지
    .restart = 재시작
    .mute = 음소거

shortActions =
    .left = 왼쪽
    .right = 오른쪽
    .soft = 아래
    .hard = 드롭
    .cw = 우회전
    .ccw = 좌회전
    .flip = 180°
    .hold = 홀드
    .hint = 힌트
    .autoplay = 로봇
    .pause = 정지
    .restart = 재시작

## Settings

settings-tabs =
    .game = 게임
    .handling = 핸들링
    .extras = 고급
    .keys = 키
    .pad = 패드
    .aids = 보조
    .classic = 클래식
    .look = 화면
    .sound = 소리

settings =
    .sections = 설정 항목
    .speed = 속도
    .level = 시작 레벨
    .rises = 속도 상승
    .landAtOnce = 미노가 즉시 바닥에 닿습니다.
    .fall = 처음에는 { $ms }ms마다 한 줄씩 내려옵니다.
    .board = 필드
    .size = 크기
    .width = 너비
    .height = 높이
    .ownTable = 크기와 속도마다 순위표가 따로 있습니다. 데일리, 클래식, 심플 게임은 고유한 설정을 유지합니다.
    .rules = 규칙
    .kicks = 월킥
    .kicksAbout = SRS가 표준입니다. SRS+에서는 I 미노의 킥이 좌우 대칭입니다.
    .nextGame = 다음 게임부터 적용됩니다.
    .restartNow = 지금 재시작
    .sideways = 좌우 이동
    .das = 지연 (DAS)
    .dasAbout = 방향키를 누른 뒤 연속 이동이 시작되기까지의 시간입니다.
    .arr = 반복 (ARR)
    .arrAbout = 연속 이동의 간격입니다. 0이면 곧바로 벽까지 갑니다.
    .dasCut = DAS 컷
    .dasCutAbout = 회전하거나 새 미노가 나오면 연속 이동을 잠시 멈춥니다.
    .timesIn = 표시 단위
    .dropping = 드롭
    .softDrop = 소프트 드롭
    .softDropFactor = 낙하 배속
    .guard = 하드 드롭 보호
    .guardAbout = 미노가 저절로 고정된 직후의 하드 드롭을 무시합니다.
    .initialTurn = 선행 회전 (IRS)
    .initialTurnAbout = 미노가 나올 때 회전 키를 누르고 있으면 바로 회전합니다.
    .initialHold = 선행 홀드 (IHS)
    .initialHoldAbout = 미노가 나올 때 홀드 키를 누르고 있으면 바로 홀드합니다.
    .freshDas = DAS 초기화
    .freshDasAbout = 이동 방향이 바뀌면 지연 시간을 처음부터 다시 셉니다.
    .resume = 카운트다운
    .resumeAbout = 일시 정지를 푼 뒤 준비할 시간입니다. 0이면 바로 이어집니다.
    .softDropDelay = 소프트 드롭 지연
    .softDropDelayAbout = 짧게 누르면 한 줄만 내려가도록 첫 줄 뒤에 잠시 기다립니다.
    .buttons = 화면 버튼
    .buttonsAbout = 마우스와 터치용으로 모든 조작 키를 버튼으로 표시합니다.
    .typed = { $label }, 숫자로 입력
    .allowed = { $least }~{ $most } 사이의 숫자를 입력하세요.
    .allowedWhole = { $least }~{ $most } 사이의 정수를 입력하세요.
    .preview = 미리보기
    .tryOut = 필드에서 해 보기
    .trying = 플레이! Esc로 돌아가기
    .aids = 보조
    .ghost = 고스트 미노
    .ghostAbout = 미노가 떨어질 자리를 보여 주는 윤곽선입니다. 0이면 숨깁니다.
    .previews = 넥스트 개수
    .player = 플레이어
    .nameAbout = 순위표에 표시됩니다.

settings-keys =
    .press = 누르세요
    .noKey = 없음
    .keySlot = { $action }, { $slot }번 키: { $key }
    .keysAbout = 칸을 고르고 새 키를 누르세요. Backspace는 비우기, Esc는 취소입니다.
    .padAbout = 칸을 고르고 버튼을 누르거나 스틱을 기울이세요. 같은 입력을 다시 하면 비웁니다.
    .padGuard = 좌우 입력 중에는 위쪽 입력 무시
    .clash = { $key } 키가 { $actions }에 중복 지정되어 첫 번째 동작에만 쓰입니다.
    .resetKeys = 모두 초기화

settings-risesOptions =
    .rising = 10줄마다
    .never = 없음
settings-kicksOptions =
    .srs = SRS
    .srsPlus = SRS+
settings-timesInOptions =
    .ms = 밀리초
    .frames = 프레임 (초당 60)
settings-softDropOptions =
    .faster = 빠른 낙하
    .instant = 즉시

settings-units =
    .ms = ms
    .frames = F
    .seconds = 초
    .times = 배
    .percent = %

look =
    .language = 언어
    .systemLanguage = 시스템 설정
    .theme = 테마
    .scale = 글자 크기
    .fullScreen = 전체 화면
    .fullScreenAbout = 어느 화면에서나 F11 키로 전환할 수 있습니다.
    .skin = 블록
    .palette = 색상
    .paletteAbout = 마지막 두 가지는 해당 색을 구별하기 어려운 플레이어용입니다.
    .patterns = 무늬
    .patternsAbout = 색 없이도 구별되도록 미노마다 다른 무늬를 넣습니다.
look-themes =
    .dark = 다크
    .light = 라이트
    .contrast = 고대비
look-skins =
    .soft = 소프트
    .flat = 플랫
    .ingot = 주괴
    .bead = 구슬
look-palettes =
    .standard = 기본
    .red_green = 적록
    .blue_yellow = 청황

motion =
    .reduced = 움직임 줄이기
    .reducedAbout = 위험 경고색을 뺀 모든 효과를 끕니다.
    .system = 시스템 설정
motion-effects =
    .trail = 하드 드롭 잔상
    .flash = 고정 시 반짝임
    .sweep = 줄 지우기 효과
    .nudge = 필드 흔들림
    .danger = 위험 경고색
    .celebration = 큰 클리어와 승리 시 불꽃

sound =
    .muted = 소리가 꺼져 있습니다
    .muteAbout = 어느 화면에서나 전체 음소거
sound-volumes =
    .effects = 효과음
    .music = 음악

## The custom game

custom-tabs =
    .rules = 규칙
    .speed = 속도
    .board = 필드
    .presets = 프리셋

custom =
    .play = 시작
    .ruleSet = 기본 규칙
    .ruleSetAbout = 점수 계산과 미노 고정 방식을 정하고, 나머지도 그에 맞게 초기화합니다.
    .queue = 미노 순서
    .hold = 홀드
    .goal = 목표
    .fall = 낙하
    .fallTime = 줄당 시간
    .lock = 고정 지연
    .classicBoard = 클래식은 항상 10 × 20입니다.
    .garbage = 방해 줄
    .garbageRows = 시작 줄 수
    .garbageRowsAbout = 맨 위 네 줄은 항상 비워 둡니다.
    .garbageRises = 계속 올라옴
    .garbageEvery = 상승 간격

custom-ruleSets =
    .modern = 모던
    .classic = 클래식
    .wide = 와이드
    .tower = 타워
    .ladder = 사다리
custom-queueOptions =
    .bag = 7종 가방
    .random = 무작위
    .classic = 클래식
custom-kicksOptions =
    .none = 없음
    .srs = SRS
    .srsPlus = SRS+
custom-goalOptions =
    .none = 없음
    .lines = 줄 수
    .time = 시간
custom-fallOptions =
    .rules = 규칙대로
    .fixed = 고정

custom-presets =
    .name = 프리셋 이름
    .save = 저장
    .about = 이 규칙을 저장합니다. 이름이 같은 프리셋은 덮어씁니다.
    .none = 아직 프리셋이 없습니다.
    .confirm = 이 프리셋을 삭제할까요?

## Classic

classic =
    .burn = 번
    .pace = 페이스
    .atLevel = 레벨 { $level } 진입
    .tapRate = 연타/초
    .afterFrames = { $frames }F
    .das = DAS
    .charge = DAS 충전: { $full } 중 { $charge }
    .headStart = 순위 없이 저장됨: 트랜지션 직전에서 시작했습니다.
    .notRanked = 중간부터 시작하면 순위에 오르지 않습니다.

classic-settings =
    .game = 게임
    .region = 콘솔
    .regionAbout = PAL은 초당 50프레임이고 연속 이동이 더 빠르며, 순위표가 따로 있습니다.
    .level39 = 레벨 39부터 2배속
    .start = 직전부터 시작
    .startAbout = 해당 레벨 10줄 전부터 연습합니다. 순위에는 오르지 않습니다.
    .hands = 내 손 속도
    .handsAbout = 힌트, 복기, 로봇은 이 속도로 가능한 수만 씁니다.
    .style = 이동 방식
    .unmeasured = 게임에서 더 빠른 연타가 확인될 때까지는 DAS로 봅니다.
    .measured = 최근의 긴 게임 기준, 초당 { $hz }회 연타입니다.
    .tapRate = 초당 연타
    .reaction = 반응 시간
    .reactionAbout = 새 넥스트를 보고 움직이기까지의 시간입니다.
    .shown = 화면 표시
    .target = 230줄 목표 점수
    .thousands = k
classic-settings-regions =
    .ntsc = NTSC
    .pal = PAL
classic-settings-starts =
    .off = 끔
    .first = 첫 가속
    .level_29 = 29
    .level_39 = 39
classic-settings-styles =
    .measured = 자동
    .das = 누르기 (DAS)
    .tap = 연타
classic-settings-extras =
    .burn = 번: 쿼드 이후 지운 줄 수
    .drought = 가뭄: I 이후 나온 미노 수
    .transition = 트랜지션별 점수
    .pace = 페이스: 목표와의 차이
    .tap_rate = 연타 속도와 첫 입력까지의 프레임
    .das_meter = DAS 게이지
    .colours = 레벨에 따라 색상 변경

## Versus

attackRules =
    .label = 공격 규칙
    .inUse = 규칙: { $rules }
    .notForWins = 모던 규칙의 로봇 대전만 승수에 반영됩니다. 외부 봇은 모던 규칙을 씁니다.
attackRules-names =
    .modern = 모던
    .tetrio = TETR.IO
    .tetrio-chain = 구 TETR.IO
attackRules-about =
    .modern = 스핀은 T만 인정됩니다. 콤보와 백투백으로 공격이 늘어납니다.
    .tetrio = 모든 미노의 스핀이 인정되고 콤보는 배수로 붙습니다. 백투백으로 모은 서지는 일반 클리어로 보냅니다.
    .tetrio-chain = 스핀은 T만 인정되고 콤보는 배수로 붙습니다. 백투백이 길수록 공격이 늘어납니다.

versus =
    .you = 나
    .outsideBot = 외부 봇
    .otherRobot = 래더 또는 커스텀 로봇
    .levelRobot = 로봇, 레벨 { $level }
    .robot = 로봇, 실력 { $skill }, { $speed } PPS
    .robotWithStyle = 로봇, 실력 { $skill }, { $style }, { $speed } PPS
    .roundWon = 라운드 승리
    .roundDrawn = 라운드 무승부
    .parts = 상대 종류
    .level = 로봇 레벨
    .levelName = 레벨 { $level }
    .record = { $wins }승
    .shortAttack = { $attack } APM
    .rates = 초당 미노 { $speed }개, 분당 공격 { $attack }줄
    .speed = 초당 미노
    .skill = 실력
    .style = 스타일
    .rounds = 필요 승수
    .rules = 더블 이상을 지우면 방해 줄을 보내 공격합니다. 받은 공격은 필드 옆 빨간 게이지에 쌓이고 내 공격으로 상쇄할 수 있으며, 줄을 지우지 않고 미노를 놓으면 올라옵니다.
    .customAbout = 커스텀 로봇과의 게임은 순위 없이 저장됩니다.
    .unranked = 순위 없이 저장됨: 순위표는 10개 레벨에만 있습니다.
    .play = 로봇과 대전
    .playBot = 외부 봇과 대전…
    .pickBot = 봇 프로그램 선택
    .botAbout = 외부 봇은 Tetris Bot Protocol을 지원하는 프로그램입니다. 10 × 20 필드에서 선택한 레벨의 속도로 플레이합니다. 믿을 수 있는 프로그램만 실행하세요.

versus-tabs =
    .levels = 레벨
    .ladder = 래더
    .custom = 커스텀

versus-skills =
    .one = 구멍을 자주 내는 초보입니다.
    .two = 덤벙대지만 줄은 지웁니다.
    .three = 제법 가지런히 쌓고 쿼드를 노립니다.
    .four = 넥스트를 살짝 보고, 가끔 미스드롭을 합니다.
    .five = 깔끔하게 쌓지만 T스핀은 잘 못 봅니다.
    .six = 두 번에 한 번쯤 두 수 앞을 내다봅니다.
    .seven = T스핀과 콤보를 찾고, 위기에서도 잘 파냅니다.
    .eight = 실수가 거의 없는 고수입니다.
    .nine = 넥스트를 전부 보고, 실수하지 않습니다.
    .ten = 전력을 다합니다.

versus-tactics-balanced =
    .name = 밸런스
    .about = 보이는 공격은 가리지 않고 씁니다.
versus-tactics-openers =
    .name = 오프너
    .about = 라운드마다 오프너로 시작해 빠른 T스핀을 노립니다.
versus-tactics-fours =
    .name = 쿼드
    .about = 우물 옆에 깔끔하게 쌓아 네 줄을 한 번에 지웁니다.
versus-tactics-t_spins =
    .name = T스핀
    .about = 넣을 자리를 만들 때까지 T 미노를 아낍니다.
versus-tactics-combos =
    .name = 콤보
    .about = 넓은 우물 옆에 높이 쌓은 뒤 연달아 지웁니다.

versus-ladder =
    .rating = 내 레이팅
    .best = 최고
    .wins = 승
    .losses = 패
    .unsure = 몇 경기를 치러 실력이 파악되면 “?” 표시가 사라집니다.
    .noClimb = 첫 경기를 마치면 레이팅 변화가 여기에 표시됩니다.
    .next = 내 맞수
    .ofSkill = 실력 { $skill }
    .terms = 10 × 20 필드, { $rounds }선승, 모던 공격 규칙, 힌트 없음. 첫 미노를 놓은 뒤에 나가면 패배로 처리됩니다.
    .play = 래더 경기 시작
    .again = 다음 경기
    .you = 나, 레이팅 { $rating }
    .leaving = 래더에서 패배로 처리됩니다.
    .result = 내 래더 레이팅: { $rating }

versus-sparring =
    .title = 스파링
    .about = 로봇이 가져온 경기 속 플레이어의 속도와 공격력을 재현합니다.
    .none = ‘기록’에서 경기를 가져오면 로봇이 그 상대의 대역이 되어 줍니다.
    .rounds = { $rounds }라운드
    .standIn = 대역: 실력 { $skill }, 분당 공격 { $attack }줄
    .play = 스파링
    .playLike = { $player } 대역 로봇과 스파링

twoPlayers =
    .title = 2인 대전
    .onKeyboard = 키보드
    .onPad = 패드
    .joinAbout = 패드는 아무 버튼이나 누르면 참가합니다.
    .swapPads = 패드 맞바꾸기
    .attack = 보내는 공격
    .garbage = 시작 방해 줄
    .handicapAbout = 실력 차가 나면 강한 쪽의 공격을 줄이거나 방해 줄을 깔아 주세요.
    .sends = 공격의 { $share }만 보냄
    .startsWith = 방해 줄 { $rows }줄로 시작
    .controls = 조작…
    .controlsOf = 조작: { $name }
    .copyHandling = 설정에서 복사
    .leftKey = 왼쪽 { $key }
    .rightKey = 오른쪽 { $key }
    .clash = { $key } 키가 두 사람에게 지정되어 있습니다. 왼쪽에만 적용됩니다.
    .droppedKeys = 저가형 키보드는 여러 키를 함께 누르면 입력이 빠집니다. 패드를 쓰면 괜찮습니다.
    .play = 대전 시작
    .wins = { $name } 승리
    .tally = 전적: { $left } { $leftWins }승, { $right } { $rightWins }승
    .unranked = 순위 없이 저장됨: 2인 대전은 순위표가 없습니다.
    .reviewOf = 복기: { $name }
twoPlayers-sides =
    .left = 1P
    .right = 2P

## High scores, games and replays

scores =
    .tables = 순위표
    .place = 순위
    .date = 날짜
    .empty = 아직 기록이 없습니다. 한 판만 끝내면 바로 1위입니다.
    .remove = 삭제
    .modes = 모드
    .mode = 모드
    .watch = 리플레이 보기
    .ofGame = { $action }: { $game }
    .game = { $name }의 { $result }
    .confirm = 이 게임을 삭제할까요?
    .confirmDetail = { $game } 기록이 리플레이와 함께 영구 삭제됩니다.

history =
    .all = 전체
    .allGames = 모든 게임
    .anySetup = 모든 크기와 속도
    .empty = 아직 기록이 없습니다.
    .chart = 그래프
    .chartOf = { $games }판의 { $measure }, 오래된 순
    .tooFew = 그래프는 두 번째 게임부터 표시됩니다.
    .trend = 10판 평균
    .newer = 최근
    .older = 과거
    .export = CSV 내보내기…
    .fileKind = CSV 표
    .fileName = ferromino-history

replay =
    .title = 리플레이
    .play = 재생
    .pause = 정지
    .stepBack = 이전 미노
    .stepOn = 다음 미노
    .position = 재생 위치
    .piece = 미노 { $placed } / { $total }
    .speed = 속도
    .times = { $factor }×
    .keys = 누른 키
    .export = 내보내기…
    .fileKind = Ferromino 리플레이
    .mismatch = 입력을 재현한 결과가 파일에 적힌 결과와 다릅니다.

replay-hints =
    .play = 재생
    .step = 미노
    .key = 입력
    .speed = 속도
    .jump = 10초
    .export = 내보내기
    .playFromHere = 여기부터 플레이

## The review

review =
    .title = 복기
    .accuracy = % 정확도
    .robotsGame = 로봇이 플레이한 게임이므로 평가도 로봇의 것입니다.
    .chart = 지형 위 여유 공간
    .progress = 평가한 수
    .stop = 중지
    .stopped = { $moves }수 중 { $judged }수에서 중지됨
    .costliest = 큰 손해
    .toFix = 고칠 점
    .cameUp = { $times }번 나왔습니다.
    .noWeakMoves = 아쉬운 수가 없습니다.
    .hardFinds = 묘수 { $finds }개
    .opener = 오프너: { $name }
    .openers = 오프너 { $openers }개
    .lostRounds = 진 라운드 { $rounds }개
    .inRound = { $round }라운드. { $said }
    .piece = { $number }수
    .move = { $number }수 · { $grade }
    .bookMove = { $number }수 · 정석
    .hardFind = { $number }수 · 묘수
    .uncountedMove = { $number }수 · 평가 제외
    .book = { $name } 오프너를 쌓는 수입니다.
    .someBook = 알려진 오프너에 맞는 수입니다.
    .cameOff = 오프너가 성공했습니다.
    .fellThrough = 노리던 T스핀이나 퍼펙트 클리어로 이어지지 않았습니다.
    .byRobot = 로봇이 놓은 미노입니다.
    .afterGivingUp = 게임을 포기한 뒤 조작 없이 떨어진 미노입니다.
    .notJudged = 아직 평가하지 않았습니다.
    .times = { $key } × { $times }
    .queue = 순서
    .line = 로봇의 수순 { $step } / { $steps }
    .playFromHere = 여기부터 플레이
    .nextMistake = 다음 실수
    .followRobot = 로봇의 수순
    .retry = 실수 다시 풀기

review-grades =
    .best = 최선
    .good = 좋음
    .inaccuracy = 부정확
    .mistake = 실수
    .blunder = 큰 실수

review-counted =
    .best = 최선
    .good = 좋음
    .inaccuracy = 부정확
    .mistake = 실수
    .blunder = 큰 실수

review-notCounted =
    .byRobot = 평가 제외: 로봇이 놓은 { $byRobot }수.
    .givenUp = 평가 제외: 포기한 뒤의 { $givenUp }수.
    .both = 평가 제외: 로봇이 놓은 { $byRobot }수, 포기한 뒤의 { $givenUp }수.

review-topics-holes =
    .name = 구멍
    .advice = 밑에 빈칸이 생기지 않게 미노를 돌려서 딱 맞춰 놓으세요.
review-topics-well =
    .name = 막힌 우물
    .advice = 깊은 열은 I 미노가 올 때까지 열어 두거나 바닥부터 채우세요.
review-topics-digging =
    .name = 묻힌 구멍
    .advice = 구멍이 있는 열에는 쌓지 말고, 그 위의 줄부터 지우세요.
review-topics-height =
    .name = 높은 지형
    .advice = 낮은 곳부터 채우고, 가운데는 낮게 유지하세요.
review-topics-surface =
    .name = 거친 지형
    .advice = 어떤 미노든 놓을 수 있게 윗면을 거의 평평하게 유지하세요.
review-topics-gaps =
    .name = 깊은 틈
    .advice = 깊은 틈에는 I 미노만 들어가니 하나까지만 만드세요.
review-topics-clears =
    .name = 놓친 클리어
    .advice = 놓기 전에 완성할 수 있는 줄이 있는지 살펴보세요.
review-topics-big_clears =
    .name = 작은 클리어
    .advice = T와 I 미노는 가장 값진 클리어를 위해 아끼세요.
review-topics-slips =
    .name = 조작 실수
    .advice = 놓기 전에 미노가 떨어질 자리를 한 번 확인하세요.

review-lost =
    .misdrop = 패인: 미스드롭
    .stacking = 패인: 실수
    .greed = 패인: 욕심
    .slow_dig = 패인: 느린 파기
    .spike = 패인: 스파이크
    .outpaced = 패인: 속도 차이
    .given_up = 패인: 포기

review-turningPoint =
    .atOnce = 그대로 끝났습니다
    .later = { $pieces }수 뒤에 끝났습니다
    .misdrop = 이 미스드롭이 패착이 되어 { $ended }.
    .stacking = 이 수가 패착이 되어 { $ended }.
    .greed = 방해 줄이 { $waiting }줄 대기 중인데 계속 쌓은 것이 패착이 되어 { $ended }.
    .slowDig = 여기부터 { $moves }수 동안 방해 줄을 { $dug ->
        [0] 한 줄도 지우지 못했습니다
       *[other] { $dug }줄 지우는 데 그쳤습니다
    }.
    .spike = 한 수 때문에 진 것은 아닙니다. 여기부터 { $moves }수 만에 방해 줄이 { $risen }줄 올라왔습니다.
    .outpaced = 한 수 때문에 진 것은 아닙니다. 여기부터 방해 줄이 { $risen }줄 올라오는 동안 { $dug }줄을 지웠습니다.
    .neverDown = 한 수 때문에 진 것은 아닙니다. 여기부터 지형이 끝내 낮아지지 않았습니다.
    .givenUp = 아직 여유가 있었지만 여기서 포기했습니다.

review-legend =
    .alone = 실제로 놓은 수
    .better = 블록: 놓은 수 · 윤곽선: 더 나은 수
    .meant = 블록: 놓은 수 · 윤곽선: 의도한 수

review-rings =
    .holes = 동그라미: 구멍
    .well = 동그라미: 우물
    .gap = 동그라미: 틈
    .slot = 동그라미: T 자리
    .clear = 동그라미: 지워지는 곳
    .other = 동그라미: 문제 지점

review-approaches =
    .drop = 입력:
    .tuck = 윤곽선에 밀어 넣기:
    .spin = 윤곽선에 돌려 넣기:

review-time =
    .title = 시간을 쓴 곳
    .show = 시간
    .hide = 수순
    .seconds = 초
    .best = 내 최고
    .gap = 차이
    .inAll = 합계, 미노 { $pieces }개
    .inAllAgainst = 합계, 미노 { $pieces }개 대 { $against }개
    .unknown = 알 수 없음
    .slowest = 느린 수
    .ofPiece = { $took }초 걸렸고, 그중 { $hesitation }초는 망설인 시간입니다.
review-time-parts =
    .hesitation = 망설임
    .extra_keys = 낭비 입력
    .holds = 홀드
    .soft_drops = 소프트 드롭
    .placing = 배치

review-strictness =
    .setting = 복기
    .current = 평가 기준: { $level }
review-strictness-levels-automatic =
    .name = 자동
    .about = 최근 실력에 맞춥니다.
review-strictness-levels-beginner =
    .name = 초급
    .about = 고칠 점 세 가지만 짚고, 스핀과 공격은 따지지 않습니다.
review-strictness-levels-intermediate =
    .name = 중급
    .about = 고수가 게임을 멈추고 지적할 만한 수를 짚습니다.
review-strictness-levels-expert =
    .name = 상급
    .about = 작은 손해까지 짚습니다.

## What the coach says of one move

moves-outlined =
    .plain = 윤곽선의 { $best }
    .withHold = 홀드로 바꾼 윤곽선의 { $best }

moves =
    .wellFound = 잘 찾았습니다!
    .notObvious = 쉽게 보이는 수들보다 확실히 좋습니다.
    .best = 로봇도 더 나은 수를 찾지 못했습니다.
    .fine = { $played } 미노는 여기에 놓아도 괜찮습니다.
    .choice = 로봇의 선택은 { $outlined } 미노입니다.
    .makes = { $clear }까지 이어집니다.
    .builds = { $clear } 기회를 만드는 수입니다.
    .cameLater = 실제로 { $pieces }수 뒤에 나왔습니다.
    .step = { $shape } 미노를 윤곽선에 놓습니다.
    .stepWithHold = 홀드로 바꿔 { $shape } 미노를 윤곽선에 놓습니다.
    .stepClears = 그러면 { $clear }입니다.

moves-reasons-tops_out =
    .did = { $played } 미노 때문에 탑아웃합니다.
    .instead = { $outlined } 미노라면 살아남습니다.
moves-reasons-blocks_well =
    .did = { $played } 미노가 { $column }열의 우물을 막습니다.
    .instead = { $outlined } 미노라면 우물을 막지 않습니다.
moves-reasons-holes =
    .did = { $played } 미노가 { $columns ->
        [1] { $column }열에
       *[other] { $column }열부터
    } 구멍을 { $holes }개 만듭니다.
    .instead = { $outlined } 미노라면 구멍이 { $fewer ->
        [0] 생기지 않습니다
       *[other] { $fewer }개만 생깁니다
    }.
moves-reasons-misses_clear =
    .did = { $played } 미노가 { $clear } 기회를 지나칩니다.
    .instead = { $outlined } 미노라면 바로 지울 수 있습니다.
moves-reasons-buries =
    .did = { $played } 미노가 { $column }열의 구멍을 더 깊이 묻습니다.
    .instead = { $outlined } 미노라면 그 열을 덮지 않습니다.
moves-reasons-no_spin_slot =
    .did = { $played } 미노를 이렇게 놓으면 { $clear } 자리가 나지 않습니다.
    .instead = { $outlined } 미노라면 자리가 납니다.
moves-reasons-ends_back_to_back =
    .did = { $played } 미노가 일반 클리어로 백투백을 끊습니다.
    .instead = { $outlined } 미노라면 끊기지 않습니다.
moves-reasons-small_clear =
    .did = { $played } 미노가 { $clear }에 그쳐 이득이 적습니다.
    .instead = { $outlined } 미노라면 더 큰 클리어를 위해 줄을 아낄 수 있습니다.
moves-reasons-no_place_for =
    .did = { $played } 미노 때문에 다음 { $shape } 미노를 깔끔하게 놓을 곳이 없습니다.
    .instead = { $outlined } 미노라면 놓을 곳이 남습니다.
moves-reasons-deep_gap =
    .did = { $played } 미노가 { $column }열에 I 미노로만 채울 수 있는 깊은 틈을 만듭니다.
    .instead = { $outlined } 미노라면 그런 틈이 생기지 않습니다.
moves-reasons-spends =
    .did = { $played } 미노를 { $shape ->
        [T] T스핀 클리어
       *[I] 쿼드
    } 없이 써 버립니다.
    .instead = { $outlined } 미노라면 { $shape } 미노를 홀드에 아껴 둘 수 있습니다.
moves-reasons-misses_later =
    .did = { $played } 미노 때문에 { $clear } 기회가 사라집니다.
    .instead = { $outlined } 미노라면 { $pieces }수 뒤에 성공합니다.
moves-reasons-higher =
    .did = { $played } 미노 때문에 지형이 { $rows }줄 더 높아집니다.
    .instead = { $outlined } 미노라면 낮게 유지됩니다.
moves-reasons-rougher =
    .did = { $played } 미노 때문에 지형이 더 울퉁불퉁해집니다.
    .instead = { $outlined } 미노라면 더 평평합니다.
moves-reasons-awkward =
    .did = { $played } 미노의 자리가 뒤에 올 미노들과 잘 맞지 않습니다.
    .instead = { $outlined } 미노라면 더 잘 활용할 수 있습니다.

moves-slips =
    .tap_too_many = 조작 실수 같습니다. 윤곽선을 노렸지만 키를 한 번 더 눌렀습니다.
    .tap_too_few = 조작 실수 같습니다. 윤곽선을 노렸지만 키를 한 번 덜 눌렀습니다.
    .held_too_long = 조작 실수 같습니다. 윤곽선을 노렸지만 키를 늦게 뗐습니다.
    .held_too_briefly = 조작 실수 같습니다. 윤곽선을 노렸지만 키를 누른 시간이 짧았습니다.
    .column_off = 조작 실수 같습니다. 윤곽선을 노렸지만 한 칸 빗나갔습니다.
    .turned_wrong_way = 조작 실수 같습니다. 윤곽선을 노렸지만 반대로 돌렸습니다.
    .turn_off = 조작 실수 같습니다. 윤곽선을 노렸지만 회전이 한 번 어긋났습니다.
    .early_drop = 조작 실수 같습니다. 앞 미노를 놓자마자 떨어뜨렸습니다.
    .forgot_hold = 조작 실수 같습니다. 홀드를 깜빡했습니다. 같은 입력으로 다른 미노가 윤곽선에 들어갑니다.
    .stray_hold = 조작 실수 같습니다. 홀드를 한 번 더 눌렀습니다. 같은 입력으로 다른 미노가 윤곽선에 들어갑니다.

finesse =
    .held = { $key } 길게
    .justDrop = 바로 드롭
    .cue = { $used }회 입력. 최단:
    .tooMany = 피네스: { $used }회 입력, { $fewest }회면 충분:
    .clean = 피네스: 미노 { $judged }개, 낭비 입력 없음
    .ofGame = 피네스: 미노 { $judged }개 중 { $faults }개에서 낭비 입력 { $keys }회
    .faults = 피네스 미스
    .cueSetting = 피네스 안내
    .about = 피네스는 최소한의 입력으로 미노를 놓는 기술입니다. 플레이 중에 더 짧은 입력을 알려 줍니다.

## Practice

practice =
    .solved = { $total }개 중 { $solved }개 해결
    .findBetter = 내 게임의 { $piece }번째 미노입니다. 더 좋은 자리를 찾아보세요.
    .findBetterWithHold = 내 게임의 { $piece }번째 미노입니다. 더 좋은 자리를 찾아보세요. 홀드를 써도 됩니다.
    .comesBack = 이 문제는 다시 나옵니다.
    .comesBackForHint = 힌트를 썼으므로 이 문제는 다시 나옵니다.
    .allSolved = 모두 풀었습니다.
    .next = 다음
    .drill = 피네스 연습
    .drillAbout = 최소한의 이동과 회전으로 미노를 윤곽선에 놓으세요. 방향키를 길게 누르는 것은 1회로 칩니다.
    .drillScore = { $tries }번 중 { $right }번 성공, { $streak }연속
    .elsewhere = 다른 자리에 놓았습니다. 올바른 입력:
    .endDrill = 연습 끝내기
    .toppedOut = 탑아웃했습니다. 되돌리거나 재시작하세요.
    .dugOut = 모두 파냈습니다. 되돌리거나 재시작하세요.
    .gravity = 중력
    .edit = 필드와 순서 편집
    .tabHint = 키보드로 조작

practice-backTo =
    .review = 복기로 돌아가기
    .replay = 리플레이로 돌아가기
    .train = 훈련으로 돌아가기
    .openers = 오프너로 돌아가기
    .insights = 분석으로 돌아가기

practice-finder =
    .searching = 찾는 중…
    .found = 미노 { $pieces }개로 퍼펙트 클리어: { $shapes }. 윤곽선을 따라 놓으세요.
    .shortage = 보이는 미노가 부족합니다. 퍼펙트 클리어에 { $needed }개가 필요한데 { $known }개만 보입니다. 필드 편집에서 순서를 더 길게 입력하세요.
    .impossible = 보이는 미노로는 8줄 안에서 필드를 비울 수 없습니다.
    .unsure = 찾지 못했습니다. 경우의 수가 너무 많아 전부 확인하지는 못했습니다.

allClear =
    .chances = 퍼클 확률
    .newBag = 새 가방
    .inRows = 확률로 { $rows }줄 퍼클
    .everyQueue = 어떤 순서로 나와도 가능합니다.
    .queues = 미노 순서 { $of }가지 중 { $solved }가지에서 가능합니다.
    .bestMoves = 최선의 배치
    .hopeless = 어떤 순서로도 { $rows }줄 안에서 필드를 비울 수 없습니다.
    .drill = 퍼클 연습
    .drillAbout = 보이는 미노로 필드를 비우세요. 방법은 자유입니다.
    .toGo = 미노 { $pieces }개 남았습니다.
allClear-states =
    .counting = 계산 중…
    .unsure = 경우의 수가 너무 많아 전부 셀 수 없습니다.
allClear-steps =
    .missed = 퍼펙트 클리어가 불가능해져 되돌렸습니다. 다른 자리에 놓거나 홀드해 보세요.
    .clean = 퍼펙트 클리어!
    .helped = 도움을 조금 받아 퍼펙트 클리어했습니다.

positions =
    .title = 저장한 국면
    .toppedOut = 탑아웃한 필드는 저장할 수 없습니다. 먼저 되돌리세요.
    .newBoard = 새 필드
positions-list =
    .name = 국면 이름
    .save = 저장
    .about = 지금의 필드, 홀드, 미노 순서를 저장합니다. 이름이 같은 국면은 덮어씁니다.
    .none = 아직 저장한 국면이 없습니다.
    .confirm = 이 국면을 삭제할까요?

editor =
    .title = 필드 편집
    .colour = 색상
    .grey = 회색
    .about = 드래그로 칠하고 오른쪽 버튼으로 지웁니다. 키보드에서는 방향키로 이동, Space로 칠하기, Backspace로 지우기, 미노 글자로 색을 고릅니다.
    .queueAbout = 지금 미노부터 TISZ처럼 입력하세요. 그 뒤로는 무작위로 나옵니다.
    .play = 이 필드로 플레이
    .eraseAll = 모두 지우기
    .cursor = { $column }열 · { $row }번째 줄
    .cell = { $column }열, { $row }번째 줄: { $letter }
    .emptyCell = { $column }열, { $row }번째 줄: 빈칸
editor-fields =
    .hold = 홀드
    .queue = 순서
editor-problems =
    .fullRow = { $row }번째 줄이 꽉 찼습니다. 플레이하려면 한 칸을 지우세요.
    .noRoom = 처음 나올 { $shape } 미노가 들어올 자리가 없습니다.
    .unknownPiece = 홀드와 순서에는 I O T S Z J L만 입력할 수 있습니다.
    .longQueue = 순서가 너무 깁니다. 최대 { $most }개까지 입력할 수 있습니다.
    .twoInHold = 홀드에는 미노가 하나만 들어갑니다.
editor-hints =
    .next = 다음 항목
    .play = 플레이
    .cancel = 취소

fumen =
    .open = fumen 링크 열기
    .about = fumen은 플레이어끼리 필드를 공유하는 형식입니다. 링크에 “v115@” 문자열이 들어 있습니다.
    .review = 링크 복기하기
    .pasteHere = 여기에 붙여넣기
    .openNow = 열기
    .copy = fumen으로 복사
    .what = 범위
    .link = 링크
    .copyNow = 복사
    .copied = 복사했습니다.
    .page = { $page } / { $pages } 페이지
    .previous = 이전 페이지
    .next = 다음 페이지
fumen-whatOptions =
    .position = 현재 국면
    .game = 게임 전체

## Train

train =
    .about = 하루 10분, 퍼즐과 오프너와 내 실수로 훈련하세요.
    .workoutKey = { $key } 키로 오늘의 훈련을 시작합니다.
    .offer = 처음이라면 첫걸음부터
    .mixed = 종합
    .solved = 해결
    .placed = 피네스: { $placed } / { $of }
    .due = 복습 { $cards }
    .learnt = { $openers }개 습득
    .ofAll = { $some } / { $all }
    .lessonNumber = 레슨 { $number }
    .rating = 퍼즐 레이팅
    .overall = 전체
    .provisional = { $rating }?
    .solvedOf = { $tried ->
        [0] 아직 푼 퍼즐 없음
       *[other] { $tried }개 중 { $solved }개 해결
    }
    .streak = 연속 훈련
    .days = { $days }일
    .week = 최근 7일 중 { $days }일 훈련했습니다
    .trainThis = 훈련하기
    .skip = 넘기기

train-themes =
    .t-spin = T스핀
    .all-clear = 퍼클
    .dig = 파기
    .combo = 콤보
    .attack = 공격

train-entries-workout =
    .name = 오늘의 훈련
    .about = 약 10분 동안 실수 복습, 가장 손해가 큰 습관을 고칠 퍼즐, 오프너, 피네스를 훈련합니다.
train-entries-puzzles =
    .name = 퍼즐
    .about = 내 레이팅에 맞는 실전 필드가 끝없이 나옵니다.
train-entries-daily =
    .name = 오늘의 퍼즐
    .about = 모두에게 같은 문제입니다. 레이팅에는 반영되지 않습니다.
train-entries-rush =
    .name = 러시
    .about = 3분 동안 최대한 많이 푸세요. 갈수록 어려워집니다.
train-entries-cards =
    .name = 오답 노트
    .about = 내 게임의 국면에서 더 나은 수를 찾으세요. 점점 긴 간격으로 다시 나옵니다.
    .none = 코치가 내 게임에서 찾은 실수가 여기에 모입니다. 게임을 하거나 가져오세요.
    .noneDue = 지금은 복습할 문제가 없습니다. 다음 문제는 { $days ->
        [1] 내일
       *[other] { $days }일 뒤에
    } 나옵니다.
train-entries-openers =
    .name = 오프너
    .about = 게임 초반을 유리하게 시작하는 빌드를 배웁니다.
train-entries-all_clear =
    .name = 퍼클 연습
    .about = 필드를 비우세요. 항상 답이 있는 미노가 나옵니다.
train-entries-finesse =
    .name = 피네스
    .about = 자주 틀리는 자리 위주로 미노 20개를 최소 입력으로 놓습니다.
train-entries-first_steps =
    .name = 첫걸음
    .about = 기본기를 익히는 짧은 레슨 다섯 개입니다.

train-reset =
    .open = 초기화…
    .title = 새로 시작
    .action = 초기화
    .question = { $part } 항목을 초기화할까요?
train-reset-parts-ratings =
    .name = 레이팅
    .detail = 퍼즐 레이팅과 러시 최고 기록이 영구 삭제됩니다.
train-reset-parts-cards =
    .name = 오답 노트
    .detail = 모두 영구 삭제됩니다. 새로 게임을 하면 다시 쌓입니다.
train-reset-parts-openers =
    .name = 오프너와 레슨
    .detail = 모두 배우기 전으로 돌아갑니다. 직접 추가한 오프너는 남습니다.
train-reset-parts-streak =
    .name = 연속 훈련
    .detail = 훈련한 날의 기록이 영구 삭제됩니다.
train-reset-parts-ladder =
    .name = 대전 래더
    .detail = 래더 레이팅과 변화 기록이 영구 삭제됩니다.

train-commands =
    .next = 다음
    .go_on = 계속
    .undo = 되돌리기
    .retry = 재도전
    .hint = 힌트
    .solution = 정답 보기

train-puzzle =
    .rated = 레이팅 { $rating } 퍼즐
    .left = { $moves }수 남음{ $done ->
        [0] {""}
       *[other] , { $done } 달성
    }
    .watching = 정답: { $of }수 중 { $piece }번째 수입니다.
    .forHabit = 고칠 습관: { $habit }.
    .nextPiece = 다음 미노
    .yours = 내 레이팅
    .yoursAt = 내 { $theme } 레이팅
train-puzzle-states =
    .failed = 이 방법이 아닙니다.
    .watched = 여기까지가 정답입니다.
train-puzzle-met =
    .solved = 풀었습니다.
    .mended = 풀었습니다. 되돌리기를 쓰면 절반만 인정됩니다.
    .failed = 풀었습니다.
train-puzzle-goals =
    .tSpin = { $clear }에 성공하세요.
    .allClear = 필드를 모두 비우세요.
    .garbage = 회색 줄을 { $rows }줄 지우세요.
    .combo = 미노 { $pieces }개로 연달아 줄을 지워 콤보를 만드세요.
    .attack = 공격을 { $rows }줄 보내세요.

train-rush =
    .solved = 성공
    .failed = 실패
    .result = 퍼즐 { $solved }개를 풀었습니다.
    .newBest = 신기록입니다.
    .best = 내 최고 기록은 { $best }개입니다.

train-card =
    .title = 내 게임에서
    .ask = 게임에서 실수했던 국면입니다. 좋은 수를 찾아보세요.
    .mirrored = 필드가 좌우 반전되어 있습니다.
    .was = 당시의 실수: { $habit }.
    .learnt = 이 문제는 다 익혔습니다. 더는 나오지 않습니다.
    .comesBack = { $days ->
        [1] 내일
       *[other] { $days }일 뒤에
    } 다시 나옵니다.
    .comesBackForHint = 힌트를 썼으므로 내일 다시 나옵니다.

train-lessons-flat =
    .name = 평평하게 쌓기
    .idea = 꽉 찬 줄은 지워집니다. 위가 미노로 덮인 빈칸을 구멍이라고 하며, 구멍이 있는 줄은 채울 수 없습니다.
    .task = 구멍을 내지 않고 두 줄을 지우세요.
    .done = 지형이 평평하면 어떤 미노든 놓을 자리가 있습니다.
train-lessons-hold =
    .name = 홀드 쓰기
    .idea = 홀드는 미노를 보관해 둡니다. 나중에 다시 누르면 그 미노를 꺼냅니다.
    .task = I를 홀드하고 O를 놓은 뒤, I를 다시 꺼내 오른쪽 틈에 넣으세요.
    .astray = 그러면 줄이 지워지지 않습니다. 홀드로 맞는 미노를 꺼내세요.
    .done = 맞지 않는 미노는 홀드하고, I는 중요한 순간을 위해 아끼세요.
train-lessons-well =
    .name = 우물 남기기
    .idea = 네 줄을 한 번에 지우는 쿼드는 한 줄씩 네 번 지울 때보다 점수가 두 배입니다.
    .task = 맨 오른쪽 열만 남기고 네 줄을 채운 뒤, 그곳에 I를 꽂으세요.
    .astray = I로 네 줄을 지울 수 있을 때까지 맨 오른쪽 열을 비워 두세요.
    .done = 아홉 열에 쌓고, 마지막 한 열은 I를 위해 남겨 두세요.
train-lessons-dig =
    .name = 파기
    .idea = 회색 줄은 방해 줄입니다. 줄마다 하나씩 있는 틈을 채우면 지워집니다.
    .task = 세 줄을 모두 지우세요. 다음 틈의 위쪽은 비워 두세요.
    .done = 미노를 놓기 전에 다음 틈이 어디인지 확인하세요.
train-lessons-t_spin =
    .name = 첫 T스핀
    .idea = 지붕 아래 자리에 T를 돌려 넣으면 쿼드보다 점수가 높습니다.
    .task = O로 지붕을 만드세요. 그다음 T를 세워서 내린 뒤 돌려 넣으세요.
    .astray = T는 지붕 아래로 돌려서 넣어야 합니다. 표시된 키를 따라 해 보세요.
    .done = 이것이 모던 규칙의 핵심인 T스핀 더블입니다.
train-anyLesson =
    .hole = 빈칸을 덮었습니다. 되돌리고 딱 맞는 자리를 찾아보세요.
    .out_of_pieces = 미노를 모두 썼습니다.

train-summary =
    .title = 완료
    .daily = 새 퍼즐은 UTC 자정(한국 시간 오전 9시)에 나옵니다.
    .dailyOpen = UTC 자정(한국 시간 오전 9시)까지 다시 도전할 수 있습니다.
    .firstSteps = 배운 것을 게임에서 써 보세요. 끝난 뒤 복기에서 고칠 점을 알려 드립니다.
train-summary-parts =
    .puzzles = 푼 퍼즐
    .cards = 바로잡은 실수
    .finesse = 최소 입력 성공

## Openers

openers =
    .own = 직접 추가한 오프너입니다. 복기에서도 인식합니다.
    .bags = 좌우 반전을 포함해 첫 가방의 { $share }에서 가능합니다.
    .bagsHolding = 홀드에 { $shape } 미노가 있으면 가방의 { $share }에서 가능합니다.
    .stepsAbout = 윤곽선을 보며 두 번, 외워서 두 번 쌓아 보세요. 그다음에는 실전 가방에 맞춰 배운 오프너 중에서 골라 쌓습니다.
    .firstBag = 첫 가방
    .secondBag = 둘째 가방
    .picture = { $name }: { $bag }
    .credit = 모양의 출처는 Ivan(28283)의 Comprehensive Opener Database이며, 두 가지는 four.lol과 Tonbo를 참고했습니다.
    .add = 직접 추가…
    .addTitle = 오프너 추가
    .addAbout = fumen 링크를 붙여넣으세요. 첫 페이지에는 첫 가방을 그리고, 뒤 페이지에 둘째 가방을 더해도 됩니다. 페이지마다 미노를 하나씩 놓는 링크도 됩니다.
    .addNow = 추가
    .delete = 삭제
    .confirm = 이 오프너를 삭제할까요?
    .learnt = 익힌 오프너: { $names }.
    .anotherBag = 다른 가방
    .nowLearnt = 이 오프너를 익혔습니다.

openers-steps =
    .outlines = 윤곽선 보고
    .memory = 외워서
    .real_bag = 실전 가방
openers-reached =
    .outlines = 시작함
    .memory = 절반 습득
    .real_bag = 습득

openers-says =
    .choose = 이 가방으로 가능한 오프너를 쌓으세요.
    .outlines = 미노를 윤곽선에 맞춰 놓으세요.
    .outlinesMirrored = 미노를 윤곽선에 맞춰 놓으세요. 이번에는 좌우 반전입니다.
    .memory = 외워서 쌓아 보세요.
    .memoryMirrored = 외워서 쌓아 보세요. 이 가방은 좌우 반전으로 쌓아야 합니다.
    .stray = 그 자리가 아닙니다. 윤곽선이 맞는 수를 보여 줍니다.
    .deadEnd = 자리는 맞지만 남은 미노로는 완성할 수 없습니다. 윤곽선대로 놓으면 가능합니다.
    .firstBagBuilt = 첫 가방 완성. 이제 둘째 가방입니다.
    .built = 완성했습니다.
    .builtOf = 완성했습니다. 이 가방으로 가능했던 오프너: { $names }.
    .builtAlone = 도움 없이 완성했습니다.
    .builtWithHelp = 완성했습니다. 도움 없이 두 번 쌓으면 습득입니다.

openers-aims =
    .TKI3 = 첫 가방에 T스핀 더블. 지형이 평평해 이어 가기 쉽습니다.
    .DTCannon = 둘째 가방에 T스핀 더블, 곧바로 T스핀 트리플.
    .BTCannon = 둘째 가방에 T스핀 더블, 이어서 트리플. 어떤 첫 가방으로도 가능합니다.
    .PerfectClearOpener = 열 번째 미노로 4줄 퍼펙트 클리어. I는 홀드에 둡니다.
    .GraceSystem = 정사각형 빈자리를 채워 4줄 퍼펙트 클리어. T는 홀드에 둡니다.
    .Jigsaw = 연속으로 이어 갈 수 있는 4줄 퍼펙트 클리어. T는 홀드에 둡니다.
    .MKO = 둘째 가방 초반에 T스핀 더블, 또는 퍼펙트 클리어.
    .Albatross = 첫 가방에 공중 T스핀 더블, 둘째 가방에 트리플.
    .Pelican = 첫 가방에 공중 T스핀 더블, 둘째 가방에 한 번 더.
    .Flamingo = { openers-aims.Pelican }
    .Hachispin = T스핀 싱글, 둘째 가방에 트리플. 셋째 가방에 퍼펙트 클리어도 자주 나옵니다.
    .MrTspinsSTD = 세 가방 연속 T스핀. 싱글, 트리플, 더블 순입니다.
    .SDPC = T스핀 싱글, 둘째 가방에 더블. 셋째 가방에는 거의 항상 퍼펙트 클리어가 나옵니다.
    .Stickspin = T스핀 싱글, 둘째 가방에 더블, 이어서 C-spin.
    .Cspin = 둘째 가방에 T스핀 트리플, 이어서 더블. 어떤 첫 가방으로도 가능합니다.
    .HoneyCup = 둘째 가방에 T스핀 트리플, 이어서 T스핀 더블. 퍼펙트 클리어도 자주 나옵니다.
    .StrayCannon = { openers-aims.HoneyCup }
    .MountainousStacking2 = { openers-aims.HoneyCup }
    .Gamushiro = { openers-aims.HoneyCup }
    .DPC = 8줄 퍼펙트 클리어 뒤에 T스핀 더블, 이어서 다시 퍼펙트 클리어.

openers-refusals =
    .nameTaken = 같은 이름의 오프너가 이미 있습니다.
    .notSaved = 저장할 수 없습니다. 아래 알림에서 이유를 확인하세요.
    .tooMany = 오프너는 { $most }개까지만 추가할 수 있습니다. 먼저 하나를 삭제하세요.
openers-drawings =
    .does_not_fit = 첫 페이지의 높이가 12줄을 넘습니다.
    .grey = 첫 페이지에 회색 칸이 있습니다. 첫 가방의 미노를 각각의 색으로 그리세요.
    .not_pieces = 첫 페이지의 색이 온전한 미노 모양을 이루지 않습니다.
    .too_few_pieces = 오프너에는 미노가 4개 이상 필요합니다.
    .too_many_pieces = 첫 페이지의 미노가 한 가방을 넘습니다. 둘째 가방은 별도 페이지에 그리세요.
    .cannot_be_built = 어떤 가방으로도 이 미노들을 모두 제자리에 놓을 수 없습니다.

## Insights

insights =
    .parts = 항목
    .accuracy = 정확도
    .last = 최근 게임
    .source = 출처
    .basis = { $games }판, 미노 { $pieces }개
    .waiting = 아직 { $games }판 복기 중…
    .tooFew = 확실히 판단하기에는 게임이 적습니다. 몇 판 더 하면 정확해집니다.
    .empty = 몇 판 플레이하거나 가져오면 코치가 공통점을 찾아 줍니다.
    .onlyOthers = 가져온 게임 중 내 이름으로 된 것이 없습니다. ‘기록’에서 하나를 열고 ‘나로 지정’을 선택하세요.
    .noneChosen = 이 모드와 출처에 해당하는 내 게임이 없습니다.
    .firstReview = 첫 복기를 준비하고 있습니다.
    .unreadable = 지금은 복기 결과를 읽을 수 없습니다.
    .latest = 최근 사례 보기

insights-tabs =
    .habits = 습관
    .progress = 성장
    .openers = 오프너
    .losses = 패인
    .finesse = 피네스

insights-sources =
    .here = Ferromino
    .tetrio = TETR.IO
    .jstris = Jstris

insights-habits =
    .about = 손해가 큰 습관부터 보여 줍니다.
    .unit = 미노 100개당 횟수
    .course = 미노 100개당 횟수, 오래된 게임부터: { $rates }
    .example = 사례 { $number }
    .none = 코치가 반복되는 실수를 찾지 못했습니다.
insights-habits-trends =
    .falling = 줄어드는 중
    .steady = 그대로
    .rising = 늘어나는 중

insights-habits-kinds-misdrops =
    .name = 미스드롭
    .advice = 좋은 자리에서 한 칸이나 회전 한 번씩 어긋납니다. 놓기 전에 고스트를 확인하세요.
insights-habits-kinds-holes =
    .name = 구멍 내기
    .advice = 미노가 딱 맞는 자리를 찾으세요. 없다면 홀드를 써 보세요.
insights-habits-kinds-blocked_well =
    .name = 우물 막기
    .advice = I가 올 때까지 우물을 열어 두고, 애매한 미노는 반대쪽에 놓으세요.
insights-habits-kinds-slow_digging =
    .name = 느린 파기
    .advice = 다음 구멍의 위쪽은 비워 두고, 구멍이 열리도록 줄을 지우세요.
insights-habits-kinds-wasted_t =
    .name = T 미노 낭비
    .advice = 자리가 날 때까지 T를 홀드했다가 준비되면 돌려 넣으세요.
insights-habits-kinds-missed_spins =
    .name = 스핀 놓치기
    .advice = T가 다가오면 지붕을 씌울 자리를 찾고, 막히지 않게 하세요.
insights-habits-kinds-missed_quads =
    .name = 큰 클리어 놓치기
    .advice = I는 쿼드를 위해 아꼈다가 우물이 준비되면 바로 꽂으세요.
insights-habits-kinds-small_clears =
    .name = 작은 클리어 남발
    .advice = 지형이 안전할 때는 계속 쌓으세요. 작은 클리어는 이득이 적고 백투백도 끊습니다.
insights-habits-kinds-high_stack =
    .name = 너무 높이 쌓기
    .advice = 낮은 쪽부터 채우고, 가운데가 천장에 가까워지기 전에 줄을 지우세요.
insights-habits-kinds-rough_stack =
    .name = 거친 지형
    .advice = 어떤 미노든 놓을 수 있게 우물은 하나만 두고 윗면을 거의 평평하게 유지하세요.

insights-progress =
    .dates = { $from } ~ { $to }
    .span = { $dates } 기록입니다. 점 하나는 { $games ->
        [1] 한 판
       *[other] 약 { $games }판
    }이고, 선은 점 10개의 평균입니다.
    .latest = 마지막 게임 복기

insights-openers =
    .about = 오프너별 시도 횟수입니다. 밝은 부분이 성공입니다.
    .figures = { $uses }번 중 { $successes }번 성공
    .none = 코치가 아는 오프너로 시작한 게임이 없습니다.

insights-losses =
    .about = 패배한 { $rounds }개 라운드의 원인입니다.
    .figures = { $rounds }개 라운드, { $share }
    .none = 이 게임들에서는 진 라운드가 없습니다.
insights-losses-causes =
    .misdrop = 미스드롭
    .stacking = 쌓기 실수
    .greed = 방해 줄 앞의 욕심
    .slow_dig = 느린 파기
    .spike = 방해 줄 스파이크
    .outpaced = 속도 차이
    .given_up = 포기

insights-finesse =
    .pieces = 미노별로 필요 이상 입력한 빈도입니다.
    .ofPiece = { $judged }개 중 { $faults }개
    .places = 입력을 가장 많이 낭비한 자리입니다.
    .noPlaces = 너비 10칸의 모던 게임에서 입력을 낭비한 자리가 없습니다.
    .inColumn = { $column }열의 { $shape }
    .inColumns = { $first }~{ $last }열의 { $shape }
    .ofPlace = 미노 { $faults }개에서 낭비 입력 { $keys }회
    .shortest = 최단:
    .none = 피네스는 여기서 플레이한 게임만 평가하며, 클래식은 제외됩니다.

## Games from other programs

imports =
    .title = { $source } { $kind }
    .tab = 가져옴
    .open = 가져오기…
    .empty = TETR.IO나 Jstris 리플레이를 이 창에 끌어다 놓거나 ‘가져오기’를 선택하세요.
    .noneFound = TETR.IO나 Jstris 리플레이를 찾지 못했습니다.
    .imported = 가져온 게임: { $games }판.
    .known = 이미 있음: { $games }판.
    .skippedGames = 제외됨: { $games }판.
    .refused = { $file } 가져오기 실패: { $why }.
    .leftOut = 제외됨: { $why }.
    .looking = 리플레이 찾는 중…
    .progress = 파일 가져오는 중 ({ $number } / { $total })
    .stop = 중지
    .show = 열기
    .entry = { $title }, { $players }
    .against = 상대: { $names }
    .won = { $score } 승
    .lost = { $score } 패
    .round = { $round }라운드
    .pace = { $pace } PPS
    .game = { $name }, { $round }라운드
    .whoAreYou = 어느 쪽이 본인인가요?
    .neither = 해당 없음
    .isMe = 나로 지정
    .takeHandling = 이 핸들링 사용
    .handling = DAS { $das }ms, ARR { $arr }ms, 소프트 드롭 { $softDrop ->
        [instant] 즉시
       *[other] { $softDrop }배
    }
    .handlingTaken = 핸들링을 바꿨습니다: { $handling }.
    .undo = 되돌리기
    .remove = 모두 삭제
    .confirm = 가져온 기록을 삭제할까요?
    .confirmDetail = { $name } 기록이 보관함에서 삭제됩니다. 원본 파일은 그대로 남습니다.
    .deleted = 가져온 기록이 삭제되었습니다.

imports-dialog =
    .title = 리플레이 가져오기
    .about = 언제든 파일이나 폴더를 창에 끌어다 놓아도 됩니다.
    .files = 파일 선택…
    .folder = 폴더 선택…
    .paste = 리플레이 텍스트
    .pasteHere = 여기에 리플레이 텍스트 붙여넣기
    .pasted = 붙여넣은 텍스트
    .tetrio = TETR.IO: 리플레이나 경기 결과를 열고 Download replay를 선택하세요.
    .jstris = Jstris: 리플레이를 열고 필드 아래 상자의 텍스트를 복사하세요.
    .watch = 자동 가져오기…
    .watchAbout = 다운로드 폴더 등에 새로 생긴 리플레이를 자동으로 가져올 수 있습니다.
    .watching = { $folder } 폴더의 새 리플레이를 자동으로 가져옵니다.
    .unwatch = 폴더 연결 해제

imports-kinds =
    .league = 리그
    .versus = 대전
    .sprint = 스프린트
    .blitz = 블리츠
    .ultra = 울트라
    .cheese = 치즈 레이스
    .all_clears = 퍼클
    .custom = 커스텀

imports-endings =
    .won = 승리
    .topped_out = 탑아웃
    .buried = 방해 줄에 묻힘
    .finished = 완료
    .stopped = 중단

imports-refusals =
    .notAReplay = Ferromino, TETR.IO, Jstris의 리플레이가 아닙니다. .ttr 또는 .ttrm 파일이나 Jstris 리플레이 텍스트를 선택하세요
    .cutOff = 내용이 중간에 잘렸습니다. 전체를 다시 내려받거나 복사하세요
    .damaged = 손상되었거나 수정되었습니다({ $detail }). 다시 내려받거나 복사하세요
    .webPage = 저장된 웹 페이지입니다. 해당 사이트에서 리플레이를 열어 내려받으세요
    .tetrioLink = Ferromino는 인터넷에 접속하지 않아 링크를 열 수 없습니다. TETR.IO에서 열어 리플레이를 내려받은 뒤 그 파일을 여기에 끌어다 놓으세요
    .jstrisLink = Ferromino는 인터넷에 접속하지 않아 링크를 열 수 없습니다. Jstris에서 열어 필드 아래 상자의 리플레이 텍스트를 복사해 붙여넣으세요
    .tooLarge = 크기가 { $mb }MB를 넘습니다. 리플레이 하나만 선택하세요
    .tooLong = 게임을 모두 합치면 { $hours }시간 또는 미노 { $pieces }개를 넘습니다. 더 짧은 경기를 선택하세요
    .tooManyGames = 게임이 { $games }판을 넘습니다. 더 짧은 경기를 선택하세요
    .notWritten = 보관함에 저장하지 못했습니다

imports-skipped =
    .version = Ferromino가 재현할 수 없는 버전({ $version })에서 플레이한 게임입니다
    .rules = Ferromino가 재현할 수 없는 설정({ $detail })으로 플레이한 게임입니다
    .differs = 입력을 재현해 보니 { $figure } 항목이 파일 내용과 다릅니다. 파일을 수정했다면 다시 내려받으세요
    .damaged = 파일에서 이 게임 부분이 손상되었거나 불완전합니다({ $detail }). 다시 내려받거나 복사하세요
    .blockedMove = 재현해 보니 { $piece }번째 미노가 파일 내용대로 움직일 수 없습니다. 파일을 수정했다면 다시 복사하세요
    .unfinished = 목표 전에 끝난 게임이라 검증할 수 없습니다
    .tooManyEvents = 키 입력 등의 이벤트가 { $events }개를 넘습니다
    .tooLong = { $minutes }분 또는 미노 { $pieces }개를 넘는 게임입니다

imports-figures =
    .pieces = 미노 수
    .lines = 줄 수
    .attack = 공격
    .sent = 보낸 줄 수
    .score = 점수
    .time = 시간
    .board = 최종 필드

## Troubles with a file, a link or a bot

troubles =
    .detailed = { $why }({ $detail })
    .deleted = 삭제된 게임입니다
    .damaged = { $file } 파일이 손상되어({ $detail }) 새로 만들었습니다. 이전 파일은 { $keptAs } 파일로 남겨 두었습니다.
    .badSetting = “{ $field }” 설정을 기본값으로 되돌렸습니다({ $detail }).
    .notSaving = { $file } 파일에 저장되지 않고 있습니다({ $why }). 플레이는 계속할 수 있습니다.
    .cannotOpen = { $file } 열기 실패: { $why }.
    .cannotWrite = { $file } 저장 실패: { $why }.
    .botForfeits = “{ $bot }” 몰수패: { $why }.
    .cannotOpenLink = 열기 실패: { $why }.
    .cannotMakeLink = 링크 만들기 실패: { $why }.
    .skippedGames = 이 버전에서 읽을 수 없는 게임 { $games }판은 저장된 채로 목록에서 제외됩니다. 예를 들어 { $id }번 게임은 “{ $column }” 값을 해석할 수 없습니다.
    .rescued = 복구한 게임: { $games }판. 리플레이: { $replays }개. 진행 중인 게임: { $saves }판.
    .rebuilt = 리플레이로 게임 { $games }판을 복원했습니다. 이름은 없고 날짜는 인접한 게임을 따릅니다.
    .fault = Ferromino 내부 오류로 메뉴로 돌아왔습니다. 자세한 내용은 { $log } 파일에 있습니다.
    .faultInGame = Ferromino 내부 오류로 메뉴로 돌아왔습니다. 하던 게임은 ‘이어하기’에 있습니다. 자세한 내용은 { $log } 파일에 있습니다.

troubles-replay =
    .other_file = Ferromino 리플레이가 아닙니다
    .cut_short = 내용이 중간에 잘렸습니다
    .damaged = 손상되었습니다
    .newer = 더 새로운 버전의 Ferromino에서 만든 파일입니다
    .too_large = 크기가 64MB를 넘습니다
    .too_long = 길이가 24시간을 넘습니다

troubles-link =
    .notALink = v115@ 문자열이 들어간 fumen 링크가 아닙니다
    .otherVersion = 버전 { $version }의 fumen 링크입니다. 115와 110만 읽을 수 있습니다
    .damaged = 링크가 손상되었습니다({ $detail })
    .tooLarge = 링크가 1MB를 넘습니다
    .tooManyPages = 링크가 10,000페이지를 넘습니다
    .doesNotFit = 너비 10칸, 높이 23줄인 fumen 필드에 맞지 않습니다

troubles-bot =
    .cannot_start = 실행하지 못했습니다
    .needs_shell = 셸에서만 실행할 수 있는 배치 파일입니다
    .ended = 종료되었거나 출력을 닫았습니다
    .hung = 5초 동안 응답하지 않았습니다
    .flooded = 응답 없이 메시지만 1,000개 넘게 보냈습니다
    .rubbish = 해석할 수 없는 데이터를 보냈습니다
    .out_of_turn = 순서에 맞지 않는 메시지를 보냈습니다
    .refused = 오류를 보고했습니다
    .impossible = 불가능한 수를 제안했습니다
