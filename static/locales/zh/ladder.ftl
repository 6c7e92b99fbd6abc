fair-step-none = 无优待
fair-step-help = 帮助
fair-step-time = 额外时间
fair-step-pawn = 一个兵
fair-step-knight = 一个马
fair-step-rook = 一个车
fair-step-queen = 一个后
fair-step-queen-rook = 一后一车
fair-step-queen-rooks = 一后双车
fair-odds-down = 优待减少了：现在只有{ $step }。
fair-odds-stay = 优待不变：{ $step }。
fair-odds-level = 没有优待：双方条件相同。
fair-start-level = 公平对局：这一局没有优待。谁输了，下一局就会得到帮助。
fair-start =
    { $named ->
        [yes] 为了公平，{ $name }得到优待：{ $aids }。
       *[no] 为了公平，{ WORD($side, "player") }得到优待：{ $aids }。
    }
fair-help-explained = 也就是提示和大漏着提醒。
fair-one-clock = 只有{ WORD($side, "player") }计时：{ $time }，每步加{ $seconds }秒。
fair-half-time = { WORD($side, "player") }的起始时间减半。
fair-no-clock = 不计时
command-new-fair = 公平对局：每次再来一局，优待都向输的一方移一档
command-fair = 设定优待，以及给谁：{ $steps }
fair-usage = 请输入“fair none”，或者写明哪一档、给谁：“fair knight for black”。可以选：{ $steps }。
fair-not-both-here = 只有双方都在这个屏幕前，才能设定优待。
fair-no-computer = 公平对局是给两个人下的；和电脑下棋可以选它的棋力。输入“computer off”让电脑退出，或输入“new”结束公平对局。
fair-no-array = 公平对局要从棋子齐全的常规起始局面或Chess960开始。输入“new fair”即可开始。
fair-under-way = 这局棋已经开始了。请在第一步之前或对局结束后设定优待。
fair-accuracy = 让子这么多时，准确率会偏高。
fair-stood =
    { $named ->
        [yes] 此前给{ $name }的优待：{ $step }。
       *[no] 此前给{ WORD($side, "player") }的优待：{ $step }。
    }
fair-go-on = 要从那一档继续，请在第一步之前输入“{ $command }”。
fair-down-to-help = 现在只要一点帮助就够了。
fair-down-to-time = 现在只要额外时间和帮助就够了。
fair-same-help = 下一局的帮助不变。
fair-same-time = 下一局的额外时间不变。
