sheet-close = 关闭
sheet-menu = 菜单
sheet-new-game = 新对局
sheet-games = 我的对局
sheet-import = 导入
sheet-share = 分享
sheet-annotate = 评注这一步
sheet-book = 阅读或打印
sheet-editor = 摆局面
sheet-settings = 设置
sheet-help = 按键和命令
sheet-pgn = 对局的PGN
sheet-position = 局面
sheet-moves = 着法
sheet-copy = 复制
sheet-qr-code = 换一台设备继续
sheet-side = { WORD($side, "player") }

menu-flip = 翻转棋盘
menu-draw = 在棋盘上画标记
menu-hide-future = 隐藏后面的着法
menu-show-future = 显示后面的着法

share-send-link = 用链接和朋友下棋
share-copy-link = 复制带全部评注的链接
share-copy-fen = 复制FEN
share-copy-pgn = 复制PGN
share-download-pgn = 下载PGN
share-copy-by-hand = 浏览器不允许复制。请自己复制这段文本。
qr-code-picture = 链接的二维码
qr-code-scan = 用另一台设备的摄像头扫一扫，这局棋就会在那里原样打开。
qr-code-too-long = 这局棋太长，无法生成二维码。请改为复制这个链接。
book-print = 打印


annotate-comment = 评注
annotate-make-main-line = 设为主线
annotate-delete = 从这里删除
annotate-replacement = 实际走的是
annotate-replace = 替换着法
annotate-done = 完成
annotate-glyph =
    { $glyph ->
        [1] 好棋
        [2] 错着
        [3] 妙着
        [4] 大漏着
        [5] 有趣的着法
        [6] 有疑问的着法
        [10] 均势
        [14] 白方稍优
        [15] 黑方稍优
        [16] 白方占优
        [17] 黑方占优
        [18] 白方胜势
        [19] 黑方胜势
       *[other] 形势不明
    }

details-event = 赛事
details-date = 日期（年份在前）
details-result = 结果
details-unfinished = 未结束
details-save = 保存

settings-board = 棋盘
settings-wood = 木色
settings-club = 俱乐部绿
settings-slate = 石板灰
settings-colour-blind = 色盲友好
settings-seating = 座位
settings-turn-board = 轮流翻转
settings-spin = 棋子转向该走棋的一方
settings-sound = 声音

form-opponent = 对手
form-opponent-here = 同屏对弈
form-opponent-friend = 朋友（用链接）
form-opponent-computer = 电脑
form-strength = 棋力
form-match-me = 匹配我的水平
form-clock = 棋钟
form-no-clock = 不计时
form-no-clock-by-link = 链接对局不计时。
form-custom-clock = 自定义
form-white-minutes = 白方用时（分钟）
form-black-minutes = 黑方用时（分钟）
form-increment = 每步加秒
form-delay = 每步延时（秒）
form-period-moves = 几回合后进入第二时段
form-period-minutes = 第二时段（分钟）
form-more = 更多选项
form-own-side = 你是哪一方
form-own-name = 你的名字
form-variant = 玩法
form-standard = 标准
form-chess960 = Chess960
form-start-number = 局面编号，0到959（留空则随机）
form-odds = 让子
form-no-odds = 不让
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = 哪一方让子
form-help = 帮助：提示和大漏着提醒
form-help-for = 帮助谁
form-help-one = 只给{ WORD($side, "player") }
form-help-both = 双方
form-start = 开始

form-more-unchosen = 名字、Chess960、小游戏、提示
form-chosen-side = 你是{ WORD($side, "player") }
form-chosen-odds = { WORD($side, "player") }让一个{ WORD($piece) }
form-chosen-help-one = 给{ WORD($side, "player") }提示
form-chosen-help-both = 给双方提示

form-needs-minutes = “{ $field }”要填一个时间，如5、2.5或1:30。
form-needs-seconds = “{ $field }”要填一个数，如3或0.5，也可以留空。
form-needs-moves = “{ $field }”要填回合数，如40。

palette-move = 移动棋子
palette-remove = 拿走棋子
palette-place = 摆上{ WORD($color) }{ WORD($piece) }
set-up-reset = 重置
set-up-clear = 清空
set-up-cancel = 取消
set-up-play = 开始下
set-up-turn = 谁先走
set-up-castling = 可以易位
set-up-castling-right = { WORD($side, "player") }{ WORD($wing, "castling") }

summary-players = { $white } – { $black }
summary-unfinished = 未结束
summary-length = { $moves }回合
game-list-find = 查找
game-list-nothing-found = 没有同时包含这些词的对局。
game-list-more = 显示更多
game-list-open = 当前对局

games-none = 还没有对局。走出第一步，对局就会保存在这里。
games-back-up = 备份
games-delete = 删除“{ $players }”
games-delete-unreadable = 删除无法读取的对局
games-deleted = 对局已删除。
games-undo = 撤销
games-damaged = 这局保存的棋已损坏，无法打开。
games-newer = 这局棋是用更新版本的Arbiter保存的。
games-download = 下载
games-backup-file = Arbiter对局
games-record-file = Arbiter记录
games-restored = 已恢复{ $games }局。
games-kept = 已保存{ $games }局。
games-salvaged = 其中{ $games }局已损坏，是从PGN恢复的，没有棋钟和座位信息。
games-none-in-file = 这个文件里没有对局。
games-already-here = 有{ $games }局原本就在这里。
games-unreadable = 有{ $games }局无法读取。
games-without-room = 有{ $games }局在等待存储空间，关闭这个标签页就会丢失。

import-paste = 粘贴PGN、FEN或链接
import-choose-file = 选择文件
import-last-file = 上次的文件
import-open = 打开
import-drop-file = 也可以把文件拖到页面上的任何地方。
import-reading = 正在读取
import-cancel = 取消
import-cancelled = 已取消导入。
import-empty = 文本是空的，没有可打开的内容。
import-too-large = 内容超过了网页版20 MB的上限。命令行的“arbiter check”可以读取任意大小的文件。
import-unreadable = 浏览器无法读取这个文件。
import-all-refused = 没有能打开的内容。
import-all-read = 共{ COUNT($games, "一", "两") }局。请选一局。
import-some-refused = 已读取{ COUNT($games, "一", "两") }局，另有{ COUNT($refused, "一", "两") }局打不开。请选一局。

keys-commands-heading = 在着法输入框里
keys-command-both = 在用链接收到的对局里，自己走双方的棋
keys-command-save = 把对局下载为PGN
keys-command-load = 导入对局；也可以写“load 链接”“load FEN”
keys-heading = 按键
keys-tab = Tab键
keys-tab-does = 移到棋盘、着法输入框或按钮
keys-arrows = 方向键
keys-arrows-does = 在棋盘上，移到相邻的格子
keys-enter = 回车键、空格键
keys-enter-does = 拿起或放下棋子
keys-escape = Esc键
keys-escape-does = 把棋子放回去，或关闭面板
keys-left-right = 左、右方向键
keys-left-right-does = 不在棋盘上时，一步步翻看对局
keys-page = 上、下翻页键
keys-page-does = 在任何位置，一步步翻看对局
keys-up-down = 上、下方向键
keys-up-down-does = 不在棋盘上时，切换到这一步的其他走法
keys-home-end = Home键、End键
keys-home-end-does = 回到开头，或跳到最新一步
keys-question-mark-does = 显示这个列表

settings-language = 语言 (Language)
settings-as-browser = 跟随浏览器
settings-far-language = 对面棋手的语言
settings-same-language = 相同
settings-letters = 棋谱里棋子的写法
settings-own-letters = 字母
settings-english-letters = 英文字母
settings-figurines = 棋子图形
settings-aloud = 朗读消息
settings-no-voice = 这台设备上没有这种语言的语音：{ $name }。你可以在设备的设置里添加。

summary-shown = 别人发来的
summary-by-link = 通过链接
copy-has = 只有这一份有：{ $what }
copy-lacks = 只有另一份有：{ $what }
copy-alike = 另一份的着法和评注都相同。
difference-move = 从{ $move }开始的着法
difference-result = 结果{ $result }
difference-comment = 评注“{ $text }”
bin-title = 最近移除
bin-kept = 保留30天，空间不够时会先被清除。
bin-hint = “我的对局”里的“最近移除”会把它保留30天。
bin-lost = 已移除：{ $what }
bin-exercises = 练习题：{ $count }道
bin-unreadable = 一条无法读取的记录
bin-bring-back = 找回
bin-back = 已经找回。
bin-back-beside = 这局棋后来有了变化，所以这个版本作为另一局棋找回。
bin-gone = 它已经不在了：空间不够，被清除了。
import-keep-all = 全部存入“我的对局”
