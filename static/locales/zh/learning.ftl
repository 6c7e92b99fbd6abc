sheet-learn = 学棋
learn-loading = 正在加载课程……
learn-not-loaded = 课程加载失败。请检查网络。
learn-begin = 开始第一课
learn-go-on = 继续：{ $stage }
learn-all-done = 你走完了整条路！绿色按钮里每天都有新内容。
learn-course = 课程
learn-mini-games = 小游戏：两人玩，或和电脑玩
learn-own-puzzles = 我的对局里的习题
learn-map = 地图
learn-missed = 重做{ $count }道错题
learn-missed-waiting = 今天的{ $count }道错题，明天可以在这里重做。

learner-current = 棋手：{ $name }
learner-who = 谁来学棋？
learner-guest = 访客
learner-new = 新名字
learner-add = 添加
learner-forget = 移除这位棋手
learner-removed = 这位棋手已移除。
learner-bring-back = 撤销移除
learners-restored = 已恢复{ $count }位棋手的进度。

stop-level =
    { $stars ->
        [0] 第{ $number }课
        [2] 第{ $number }课，两颗星
       *[other] 第{ $number }课，{ $stars }颗星
    }
stop-untried = 第{ $number }题
stop-solved = 第{ $number }题，已做对
stop-missed = 第{ $number }题，没做对

practice-again = 再试一次
practice-next = 下一个
practice-share = 打印或分享
practice-leave = 回到对局
practice-find = { WORD($side, "player") }先走。找出最好的一步。
practice-find-mate =
    { $count ->
        [1] { WORD($side, "player") }先走。请一步将杀。
        [2] { WORD($side, "player") }先走。请两步将杀。
       *[other] { WORD($side, "player") }先走。请用{ $count }步将杀。
    }
practice-go-on = 接着走。
practice-right-go-on = 走对了。
practice-stars-left =
    { $count ->
        [2] 还剩两颗星星。
       *[other] 还剩{ $count }颗星星。
    }
practice-stars-on = 星星在{ $squares }。
practice-solved = 做对了，真棒！
practice-solved-stars =
    { $stars ->
        [3] 太完美了：三颗星！
        [2] 真棒：两颗星！
       *[1] 完成啦：一颗星！
    }
practice-could-be-shorter =
    { $par ->
        [2] 其实两步就能完成。
       *[other] 其实{ $par }步就能完成。
    }
practice-already-solved = 这个已经做对了。去做下一个，或者再试一次。
practice-not-the-solution = 这步棋不坏，但不是答案。换一步试试。
practice-set-done = 共{ $total }题，一次就做对的有{ $solved }题。
practice-missed-wait = 从明天起，可以在“学棋”里重做错题。
learner-damaged = 这个名字下保存的进度已损坏。新的星星会照常保存，以前的可以从备份恢复。
learner-newer = 这个名字下的进度是更新版本的Arbiter保存的。它会保留下来，新的星星另外保存。
practice-type-move = 输入着法
practice-foreseen = 这不是答案。
practice-checking = 正在检查练习题……
