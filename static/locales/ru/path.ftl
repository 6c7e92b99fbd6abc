path-next-lesson = Нажми зелёную кнопку, чтобы продолжить.
path-homework = Наверху тебя ждёт задание.
path-next-game = Пора сыграть! Нажми зелёную кнопку.
path-badge = У тебя новая медаль: { $stage }!
path-you-won = Победа!
path-first-game = Партия с подсказками
path-done =
    { $stars ->
        [one] { $name }, { $stars } звезда
        [few] { $name }, { $stars } звезды
       *[other] { $name }, { $stars } звёзд
    }
path-begun = { $name }, решено { $solved } из { $total }
path-more = Ещё
path-players = Игроки
