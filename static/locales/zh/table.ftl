app-name = Arbiter
welcome-tagline = 两个人，一块屏幕，下国际象棋
welcome-pitch = 在这个棋盘上轮流走棋。裁判熟悉每条规则，哪一步不能走，都会告诉你为什么。
welcome-my-games = 我的对局

welcome-computer = 电脑
welcome-computer-hint = 棋力相当的对手
welcome-clock = 棋钟
welcome-clock-hint = 从超快棋到慢棋
welcome-friend = 链接对局
welcome-friend-hint = 每步棋都用消息发给朋友
settings-side-by-side = 并排坐
settings-face-to-face = 面对面
welcome-face-to-face-hint = 把屏幕平放在两人之间
welcome-learn = 学棋
welcome-learn-hint = 从第一个棋子学起
welcome-go-on = 继续
welcome-go-on-named = { $name }，继续
welcome-go-on-hint = 从上次停下的地方接着学
sheet-review = 复盘
sheet-details = 名字和结果
welcome-review-hint = 粘贴棋谱，看看错在哪里

board-name = 棋盘
board-star = { $name }，有星星
board-empty-square =
    { $state ->
        [selected] { $square }，空格，已选中
        [legal] { $square }，空格，可以走到这里
       *[plain] { $square }，空格
    }
board-occupied-square =
    { $state ->
        [selected] { $square }，{ WORD($color) }{ WORD($piece) }，已选中
        [legal] { $square }，{ WORD($color) }{ WORD($piece) }，可以走到这里
        [check] { $square }，{ WORD($color) }{ WORD($piece) }，被将军
        [selected-in-check] { $square }，{ WORD($color) }{ WORD($piece) }，已选中，被将军
       *[plain] { $square }，{ WORD($color) }{ WORD($piece) }
    }

picker-title = 升变为
picker-piece = { WORD($piece, "title") }
picker-cancel = 取消

bar-name = { WORD($color, "player") }棋手
bar-thinking = 思考中……
bar-waiting = 请稍等……
bar-to-move = 该走棋
bar-has-help = 有提示
bar-points = 比赛总得分：{ $points }
bar-captured =
    { $count ->
        [2] 吃掉了两个{ WORD($piece) }。
       *[other] 吃掉了{ $count }个{ WORD($piece) }。
    }
bar-clock = { WORD($color, "player") }的棋钟
bar-low-on-time = { WORD($color, "player") }的时间不多了。

bar-take-back = { WORD($color, "player") }悔棋
bar-offer-draw = { WORD($color, "player") }提和
bar-resign = { WORD($color, "player") }认输
bar-claim = 要求判和
bar-claim-with = 走{ $san }判和

bar-resign-question = 认输吗？
bar-resign-no = 接着下
bar-resign-yes = 认输
bar-draw-question = 和棋吗？
bar-draw-no = 拒绝
bar-draw-yes = 接受
bar-take-back-question = 让悔棋吗？
bar-take-back-no = 拒绝
bar-take-back-yes = 同意
bar-blunder-question = 确定吗？
bar-blunder-retract = 重走
bar-blunder-keep = 就这样走

tool-move-field = 着法
tool-move-placeholder = 着法或“帮助”
tool-take-back = 悔棋
tool-menu = 菜单
tool-new-game = 新对局
tool-flip = 翻转
tool-hint = 提示
tool-threat = 威胁
tool-redo = 恢复
tool-start-clock = 开始计时
tool-pause-clock = 暂停
tool-resume-clock = 继续计时
storage-warning = 无法保存：存储空间已满或被禁用。

scoresheet-name = 棋谱
scoresheet-empty = 还没有走棋
scoresheet-result-only = 只记录了结果
scoresheet-details = 对局信息
scoresheet-chess960 = Chess960第{ $number }号
scoresheet-earlier = 前面的着法
scoresheet-later = 后面的着法
scoresheet-first = 起始局面
scoresheet-previous = 上一步
scoresheet-next = 下一步
scoresheet-last = 最新一步

card-looking-back = 正在回看
card-variation = 变着
card-back-to-the-game = 回到对局
card-annotate = 评注这一步
card-next-game = 下一局
card-rematch = 再来一局
card-variation-deleted = 变着已删除
card-main-line-changed = 主线已更改
card-move-replaced = 着法已替换
card-result-changed = 结果已更改
card-undo = 撤销
card-keep = 保留
card-drawing = 画标记
card-brush = { WORD($brush, "title") }
card-done = 完成

card-your-move =
    该你走了
    链接对局
card-send = 发给朋友
card-send-answer = 发送答复
card-send-result = 发送结果
card-send-again = 重新发送
card-waiting = 等待对方的链接
card-play-both = 自己走双方

card-won-by-checkmate =
    { $winner }获胜
    将杀对方
card-won-by-resignation =
    { $winner }获胜
    对方认输
card-won-on-time =
    { $winner }获胜
    对方超时
card-won-as-recorded =
    { $winner }获胜
    据棋谱记录
card-drawn-by-stalemate =
    和棋
    逼和
card-drawn-by-dead-position =
    和棋
    死局
card-drawn-by-fivefold =
    和棋
    五次重复局面
card-drawn-by-seventy-five-moves =
    和棋
    75回合规则
card-drawn-by-threefold =
    和棋
    三次重复局面
card-drawn-by-fifty-moves =
    和棋
    50回合规则
card-drawn-by-agreement =
    和棋
    双方同意
card-drawn-without-mate =
    和棋
    不可能将杀
card-drawn-as-recorded =
    和棋
    据棋谱记录
card-match-score = 总比分{ $first }–{ $second }
card-offered =
    对方提和
    请接受或拒绝
card-go-on = 下一个
fair-name = 公平对局
welcome-fair-hint = 给需要的一方一点优待
