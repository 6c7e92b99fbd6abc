sheet-set = 练习题
set-size =
    { $count ->
        [0] 里面没有练习题。
       *[other] { $count }道练习题
    }
set-practise = 练习
set-print = 打印练习卷
set-copy-link = 复制链接
set-show-code = 显示二维码
set-back = 返回
set-downloaded = 练习题已下载为PGN文件。
set-link-copied = 链接已复制。打开它的人就能得到这些练习题。
set-too-large = 这个题集太大，无法生成链接或二维码。请改为下载PGN。
set-code-scan = 用摄像头扫一扫，就能打开这些练习题。
set-code-too-long = 这个题集太大，无法生成二维码。请改为复制这个链接，或分成几个小题集。
set-in-console = 这个链接里是一个题集。请在浏览器里打开。

import-as-set = 作为{ $count }道练习题打开
set-faults = 文件里有{ $count }项有问题，详见下方。
set-no-solution = 第{ $game }局没有答案：里面没有着法，或者每一步都被标成了坏棋。
set-too-many-moves = 第{ $game }局超过了{ $plies }个半回合，这是一道练习题的上限。

sheet-own-set = 我的练习题
own-set-from-board = 添加棋盘上的局面
own-set-from-file = 打开练习题文件
own-set-add = 加入“我的练习题”
own-set-title = 标题
own-set-caption = 第{ $number }题的说明
own-set-earlier = 上移第{ $number }题
own-set-later = 下移第{ $number }题
own-set-remove = 移除第{ $number }题
own-set-restored = 备份里的练习题已放进“我的练习题”。

compose-play = 请走出答案：先走{ WORD($side, "player") }的棋，如果有应着，再接着走。
compose-line = 这路走法到{ $move }结束。可以用箭头调整长短，或接着走。
    .aloud = 最后一步是：{ $move }。可以用箭头改变长度，也可以接着走。
compose-no-move = 这里没有符合规则的棋可走，所以出不了题。
compose-solution = 答案
compose-shorter = 少一步
compose-longer = 多一步
compose-caption = 说明
compose-another = 另一路走法
compose-add = 添加

worksheet-first = 起始题号
worksheet-last = 结束题号
worksheet-bad-range = 请填两个1到{ $count }之间的数，小的在前。
worksheet-name = 姓名：
worksheet-answer = 答案：
worksheet-to-move = { WORD($side, "player") }先走
worksheet-answers = 答案：{ $title }

share-copy-picture = 复制图片
share-download-picture = 下载图片
picture-copied = 图片已复制。
picture-downloaded = 局面已下载为图片。
picture-not-copied = 浏览器不允许复制图片。请改用“下载图片”。
picture-not-made = 浏览器无法生成图片。
own-set-there-already = “我的练习题”里已经有了。
own-set-new-caption = “我的练习题”里已经有了，现在换成了新的说明。
set-whole-game = 第{ $game }局是完整的对局，没有标为练习题的局面。
worksheet-checking = 正在检查练习题，还剩{ $count }道。
list-no-solution = 第{ $line }行：这个局面没有答案。后面没有着法，或者每一步都被标成了坏棋。
