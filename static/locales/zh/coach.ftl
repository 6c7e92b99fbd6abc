coach-thinking = 让我想想……
guard-both = 现在双方走出大漏着时都会得到提醒。
guard-one = 现在{ WORD($side, "player") }走出大漏着时会得到提醒。
guard-nobody = 现在谁走出大漏着都不会得到提醒。
guard-choose-again = 要重走吗？
    .aloud = 要重走吗？按绿色按钮，就能收回这步棋。
guard-answer-first = 请先回答：重走（是），还是就这样走（否）？
guard-missed-mate = 等一等：你刚才可以将杀。
guard-missed = 等一等：你刚才有一步好得多的棋。
review-against-clock = 请先下完这局棋或暂停棋钟，再来复盘。

hint-ask-again = 再要一次提示，就告诉你走哪个棋子。
hint-piece = 走你在{ $from }的{ WORD($piece) }。再要一次提示，就告诉你怎么走。
hint-move = 把你的{ WORD($piece) }从{ $from }走到{ $to }。这样走：{ $move }。
    .aloud = 要走你在{ $from }的{ WORD($piece) }。这样走：{ $move }。
hint-defend = 对方有一个威胁。找到它，防住它。
hint-escape = 找出最安全的应将办法。
hint-improve = 没找到很快能赢的办法。先看看棋子是否都安全，再把一个棋子走到更好的位置。
hint-mate = 你有办法强制将杀。
hint-draw = 你有办法强制和棋。
hint-hanging = 有个棋子没有保护，可以吃掉。
hint-exchange = 数一数几个子在攻击、几个子在保护：吃下去就能得子。
hint-fork = 找找捉双：用一个棋子同时攻击两个。
hint-skewer = 找找串击：攻击一个棋子，它身后还藏着另一个。
hint-discovered-attack = 你的一个棋子挡住了自己的另一个棋子。把它走开，就是闪击。
hint-pin = 找找牵制：有个棋子一走开，身后更重要的棋子就会受攻击。
hint-trapped = 有个棋子快没路走了，可以把它困住。
hint-promotion = 有个兵能冲到底线。
hint-guard = 有个棋子只有一个保护者。想办法除掉这个保护者。
hint-mate-threat = 威胁将杀：对方想防住，就得付出代价。
hint-material = 你有办法得子。

threat-found = 对方的威胁是{ $moves }。
    .aloud = 对方的威胁是：{ $moves }。
threat-none = 没发现对方有得子或将杀的威胁。
threat-in-check = 你的王正被将军：先应将。

proof-step-on = 一步步往下翻，看看后面怎么走。
retry-invitation = 在这里找一步更好的棋。想不出来，可以要提示。
retry-good = 真棒，这是一步好棋。
retry-not-best = 还有更好的走法。
retry-step-back = 换一步试试。
retry-trying = { $move }：让我想想……
retry-no-try = 你还没有试走过。原来的对局不会改变。
retry-put-back = 你刚才试走的那一步已经撤回。
retry-only = 这只是练习。请先回到对局。
retry-no-fault = 请先复盘，再转到被指出有错的那一步。
addressed = { $name }：

findings-count =
    { $count ->
        [0] 没发现明显丢子、被将杀，或错过得子、将杀的着法。
       *[other] 有{ COUNT($count, "一", "两") }处值得学一学。
    }
finding-allows = （{ $move }给了对方机会：{ $moves }。）
    .aloud = 走的这步是：{ $move }。接下来可能是：{ $moves }。
finding-misses = （{ $move }错过了{ $moves }。）
    .aloud = 走的这步是：{ $move }。本来可以这样走：{ $moves }。
finding-stalemate = 这会造成逼和：一方没被将军却无棋可走，就是和棋。（{ $move }）
finding-repetition = 这会让同一局面第三次出现。你本来能赢，这样就只是和棋了。（{ $move }）
finding-unexplained = { $move }是一步错着。
    .aloud = 这步棋是错着：{ $move }。
finding-better = 更好的是{ $move }。
    .aloud = 有一步更好的棋：{ $move }。
price =
    { $kind ->
       *[allows] 你会丢{ $men }。
        [misses] 你本可以得{ $men }。
    }
price-trade =
    { $kind ->
       *[allows] 你会丢{ $men }，只换回{ $given }。
        [misses] 你本可以用{ $given }换到{ $men }。
    }
price-vague =
    { $kind ->
       *[allows] 你的子力会吃亏。
        [misses] 你本可以在子力上占便宜。
    }
price-item =
    { $count ->
        [1] 一个{ WORD($piece) }
        [2] 两个{ WORD($piece) }
       *[other] { $count }个{ WORD($piece) }
    }

good-move = { $move }是好棋。
    .aloud = 这是一步好棋：{ $move }。
good-mate = 这是好棋：你看出了将杀。（{ $move }）
good-forced-mate = 这是好棋：{ COUNT($moves, "一", "两") }步之内一定能将杀。（{ $move }）
good-hanging = 这是好棋：你看出对方的{ WORD($piece) }没有保护。（{ $move }）
good-exchange = 这是好棋：你数清了几个子在攻击、几个子在保护。（{ $move }）
good-fork = 这是好棋：这是捉双，同时攻击两个棋子。（{ $move }）
good-skewer = 这是好棋：这是串击，攻击一个棋子，还瞄着它身后的另一个。（{ $move }）
good-discovered-attack = 这是好棋：这是闪击，让开路，由另一个棋子进攻。（{ $move }）
good-pin = 这是好棋：它利用了牵制。（{ $move }）
good-trapped = 这是好棋：它困住了一个棋子，让它无处可逃。（{ $move }）
good-promotion = 这是好棋：你的兵冲过去了。（{ $move }）
good-guard = 这是好棋：它消除了对方的保护。（{ $move }）
good-mate-threat = 这是好棋：它威胁将杀。（{ $move }）
good-gain = 这样能得{ $men }。
good-gain-trade = 这样能用{ $given }换到{ $men }。

habit-leaves-piece =
    { $count ->
        [1] 你有一次没保护好棋子。
        [2] 你有两次没保护好棋子。
       *[other] 你有{ $count }次没保护好棋子。
    }每走一步之前，先想想对方能吃什么。
habit-misses-free-piece =
    { $count ->
        [1] 你有一次漏吃了没有保护的棋子。
        [2] 你有两次漏吃了没有保护的棋子。
       *[other] 你有{ $count }次漏吃了没有保护的棋子。
    }每走一步之前，先把能吃的棋子都看一遍。
habit-allows-mate =
    { $count ->
        [1] 你有一次给了对方将杀的机会。
        [2] 你有两次给了对方将杀的机会。
       *[other] 你有{ $count }次给了对方将杀的机会。
    }每走一步之前，先看看对方能怎样将军。
habit-misses-mate =
    { $count ->
        [1] 你有一次错过了将杀。
        [2] 你有两次错过了将杀。
       *[other] 你有{ $count }次错过了将杀。
    }每走一步之前，先把能将军的走法都看一遍。
habit-allows-draw =
    { $count ->
        [1] 你有一次给了对方和棋的机会。
        [2] 你有两次给了对方和棋的机会。
       *[other] 你有{ $count }次给了对方和棋的机会。
    }占优时，要给对方留一步棋走，别让自己的王总被将军，也别重复局面。
habit-loses-exchange =
    { $count ->
        [1] 你有一次在换子时吃了亏。
        [2] 你有两次在换子时吃了亏。
       *[other] 你有{ $count }次在换子时吃了亏。
    }数一数几个子在攻击、几个子在保护，再算算它们各值几分。
habit-allows-fork =
    { $count ->
        [1] 你有一次给了对方捉双的机会。
        [2] 你有两次给了对方捉双的机会。
       *[other] 你有{ $count }次给了对方捉双的机会。
    }看看对方的棋子走到哪一格，能同时攻击你的两个棋子。
habit-allows-line-up =
    { $count ->
        [1] 你有一次给了对方牵制、串击或闪击的机会。
        [2] 你有两次给了对方牵制、串击或闪击的机会。
       *[other] 你有{ $count }次给了对方牵制、串击或闪击的机会。
    }顺着每个象、车和后的线路看一看。
habit-leaves-pawn =
    { $count ->
        [1] 你有一次没保护好兵。
        [2] 你有两次没保护好兵。
       *[other] 你有{ $count }次没保护好兵。
    }每走一步之前，先想想对方能吃什么。
habit-allows-tactic =
    { $count ->
        [1] 你有一次给了对方得子的机会。
        [2] 你有两次给了对方得子的机会。
       *[other] 你有{ $count }次给了对方得子的机会。
    }每走一步之前，先想想对方要做什么。
habit-misses-tactic =
    { $count ->
        [1] 你有一次错过了得子的机会。
        [2] 你有两次错过了得子的机会。
       *[other] 你有{ $count }次错过了得子的机会。
    }先看看自己能怎样将军、吃子和制造威胁。
finding-dead-position = 这样就丢掉了胜利：最后谁都无法将杀，只能是和棋。（{ $move }）
hint-resist = 对方可以强制将杀。找出能坚持最久的一步：对方也许看不出来。
hint-shelter = 你的王非常危险。找出能坚持最久的一步。
