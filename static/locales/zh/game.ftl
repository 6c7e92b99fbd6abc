player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) }{ $points }
game-opened = 已打开对局，共{ COUNT($moves, "一", "两") }回合。
game-chess960 = Chess960第{ $number }号局面。
game-goes-on = 对局继续。
colours-change = 双方交换颜色。
match-stands = 目前总比分：{ $white }得{ $first }分，{ $black }得{ $second }分。
match-level = 总比分战平：{ $points }比{ $points }。
match-led-by-name = { $name }以{ $first }比{ $second }领先。
match-led-by-side = 现在换到{ WORD($side, "player") }的棋手以{ $first }比{ $second }领先。

turn-of =
    { $check ->
        [yes] 轮到{ WORD($side, "player") }走，正被将军。
       *[no] 轮到{ WORD($side, "player") }走。
    }
turn-yours = 该你走了，你是{ WORD($side, "player") }。
turn-friends = 现在轮到{ WORD($side, "player") }走。
turn-computers = 现在轮到电脑走。
turn-computers-paused = 现在轮到电脑走。继续计时后，它就会走棋。
seat-not-here = 这要由{ WORD($side, "player") }决定，而{ WORD($side, "player") }不在这里下棋。
seat-friend = 轮到{ WORD($side, "player") }走，{ WORD($side, "player") }是通过链接下棋的。把你的链接发过去，再打开对方发回的链接。
seat-both-here = 现在双方都在这里下棋。
seat-computer = 电脑是{ WORD($side, "player") }，级别为{ $number }（{ WORD($level) }）。
seat-rated = 电脑是{ WORD($side, "player") }，棋力为{ $points }（{ WORD($step) }）。
engine-lost = 引擎没有响应：请检查网络。Arbiter会继续尝试。
engine-computer-delayed = 想自己走双方的棋，请输入“computer off”。
engine-blunder-check-delayed = 还没检查上一步是不是大漏着。
engine-back = 引擎恢复正常了。

clock-times =
    { $running ->
        [yes] 白方{ $white }，黑方{ $black }。
       *[no] 白方{ $white }，黑方{ $black }，棋钟没有在走。
    }
clock-is-paused = 棋钟已暂停。
clock-how-to-resume = 可以继续计时，或直接走一步棋。
clock-is-running = { WORD($side, "player") }的棋钟正在走。
clock-awaits-first-move = 走出第一步就开始计时。
clock-not-by-link = 链接对局不计时。

nothing-asked = 现在没有要回答的问题。
confirm-resignation = { WORD($side, "player") }真的要认输吗？
how-to-answer = 请回答“是”或“否”。
take-back-asked = { WORD($side, "player") }请求悔棋。{ WORD($opponent, "player") }同意吗？
take-back-refused = { WORD($side, "player") }不同意悔棋。
draw-offered = { WORD($side, "player") }提和。
how-to-answer-offer = { WORD($side, "player") }可以接受、拒绝，或接着走棋。
draw-declined = { WORD($side, "player") }拒绝和棋。对局继续。
claim-threefold = { WORD($side, "player") }可以要求判和：这个局面在{ $moments }之后都出现过。
    .aloud = { WORD($side, "player") }可以要求判和。这个局面已经出现了三次。
claim-threefold-declaring = { WORD($side, "player") }可以声明下一步是{ $move }，要求判和：那个局面在{ $moments }之后都出现过。
    .aloud = { WORD($side, "player") }可以要求判和。需要声明这步棋：{ $move }。走完以后，同一局面就第三次出现了。
claim-moment-start = 摆好棋子
claim-fifty = { WORD($side, "player") }可以要求判和：已经连续五十回合没有吃子，也没有动兵。
claim-fifty-declaring = { WORD($side, "player") }可以声明下一步是{ $move }，要求判和：这样就连续五十回合没有吃子，也没有动兵。
    .aloud = { WORD($side, "player") }可以要求判和。需要声明这步棋：{ $move }。这样就连续五十回合没有吃子，也没有动兵了。
wrong-claim = 还不能判和：这个局面出现了{ COUNT($times, "一", "两") }次，不到三次；连续{ COUNT($moves, "一", "两") }回合没有吃子或动兵，不到五十回合。
wrong-claim-declaring = 还不能判和：算上{ $move }，局面出现了{ COUNT($times, "一", "两") }次，不到三次；连续{ COUNT($moves, "一", "两") }回合没有吃子或动兵，不到五十回合。
    .aloud = 声明的这步是：{ $move }。{ wrong-claim }

ended-mate = { $square }的{ WORD($piece) }将杀了{ WORD($side) }王，{ WORD($side) }王无路可逃。
ended-double-mate = { $square }的{ WORD($piece) }和{ $at }的{ WORD($other) }一起将杀了{ WORD($side) }王，{ WORD($side) }王无路可逃。
ended-winner = { WORD($side, "player") }获胜。
ended-stalemate = 逼和：{ WORD($side, "player") }没被将军，却无棋可走。这局是和棋。
ended-dead =
    { $proof ->
        [material] 死局：剩下的子力太少，双方都无法将杀。这局是和棋。
        [walls] 死局：兵互相顶住，谁也过不去，双方都无法将杀。这局是和棋。
       *[every-line] 死局：按规则不管怎么走，双方都无法将杀。这局是和棋。
    }
ended-fivefold = 同一局面出现了五次。这局是和棋。
ended-seventy-five-moves = 双方连续七十五回合没有吃子，也没有动兵。这局是和棋。
ended-threefold = 按要求判和：同一局面出现了三次。
ended-fifty-moves = 按要求判和：双方连续五十回合没有吃子，也没有动兵。
ended-agreed = 双方同意和棋。
ended-resigned = { WORD($side, "player") }认输。{ WORD($opponent, "player") }获胜。
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "player") }认输，但这局是和棋：剩下的子力太少，{ WORD($opponent, "player") }无法将杀。
        [walls] { WORD($side, "player") }认输，但这局是和棋：兵互相顶住，谁也过不去，{ WORD($opponent, "player") }无法将杀。
       *[every-line] { WORD($side, "player") }认输，但这局是和棋：按规则不管怎么走，{ WORD($opponent, "player") }都无法将杀。
    }
ended-flag = { WORD($side, "player") }超时。{ WORD($opponent, "player") }获胜。
ended-flag-drawn =
    { $proof ->
        [material] { WORD($side, "player") }超时，但这局是和棋：剩下的子力太少，{ WORD($opponent, "player") }无法将杀。
        [walls] { WORD($side, "player") }超时，但这局是和棋：兵互相顶住，谁也过不去，{ WORD($opponent, "player") }无法将杀。
       *[every-line] { WORD($side, "player") }超时，但这局是和棋：按规则不管怎么走，{ WORD($opponent, "player") }都无法将杀。
    }
ended-recorded-win = 棋谱记录的结果是{ WORD($side, "player") }获胜。
ended-recorded-draw = 棋谱记录的结果是和棋。

objection-over = 对局已经结束。
objection-nothing-to-take-back = 没有可以悔的棋。
objection-already-sent = 已经用链接发出去的，不能再收回。
objection-past-is-closed = 你正在看之前的局面，棋钟走着的时候不能改动它。请回到对局，或先暂停。
objection-not-ours = 只有对局双方自己走的棋才能改变这局棋。你仍然可以试走变着。
objection-no-move-here = 这需要先有一步棋，而这里还没有走过。
objection-no-variation = 这是主线，不是变着。
objection-tree-full = 一局棋最多容纳{ $plies }个半回合，变着最多嵌套{ $depth }层。
objection-nothing-to-redo = 没有可以恢复的着法。
objection-too-early = 双方都走过一步之后，才能提和。
objection-already-offered = { WORD($side, "player") }已经提和，正在等答复。
objection-no-offer = 没有人提和。
objection-no-clock = 这局棋不用棋钟。
objection-clock-not-running = 棋钟没有在走。
objection-clock-running = 棋钟已经在走了。
