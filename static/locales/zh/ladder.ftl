fair-step-none = 不让
fair-step-help = 帮助
fair-step-time = 更多时间
fair-step-pawn = 一个兵
fair-step-knight = 一个马
fair-step-rook = 一个车
fair-step-queen = 一个后
fair-step-queen-rook = 一后一车
fair-step-queen-rooks = 一后双车
fair-odds-down = 让得更少了：现在只有{ $step }。
fair-odds-up = 让得更多了：{ $step }。
fair-odds-stay = 让的不变：{ $step }。
fair-odds-level = 不用让了：双方平等对弈。
fair-start-level = 公平对局：这一盘不让。谁输了，下一盘就会得到帮助。
fair-start =
    { $named ->
        [yes] 为了公平，这一盘让给{ $name }：{ $aids }。
       *[no] 为了公平，这一盘让给{ WORD($side, "player") }：{ $aids }。
    }
fair-help-explained = 也就是提示和大漏着提醒。
fair-one-clock = 只有对方计时，时间是{ $time }。
fair-half-time = 对方的起始时间减半。
fair-no-clock = 不计时
command-new-fair = 公平对局：每次再来一局，都向输的一方多让一级
command-fair = 设定让多少、让给谁：{ $steps }
fair-usage = 请输入“fair none”，或者写明让什么、让给谁：“fair knight for black”。可以选：{ $steps }。
fair-not-both-here = 只有双方都在这个屏幕前，才能设定让多少。
fair-no-computer = 公平对局是给两个人下的；和电脑下棋可以选它的棋力。输入“computer off”让电脑退出，或输入“new”结束公平对局。
fair-no-array = 公平对局要从棋子齐全的常规开局或Chess960开始。输入“new fair”即可开始。
fair-under-way = 这盘棋已经开始了。请在第一步之前或对局结束后设定。
fair-accuracy = 让子这么多时，准确率会偏高。
