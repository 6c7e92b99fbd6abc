loading-board = Шахматная доска
loading = Расставляем фигуры…
loading-late = Если ничего не происходит, игра не загрузилась: обнови страницу.
loading-failed = Не удалось загрузить Arbiter. Проверь соединение и обнови страницу.
loading-no-wasm = Не удалось загрузить Arbiter: ему нужен WebAssembly, а он здесь выключен.
loading-no-script = Для работы Arbiter нужен JavaScript, а он выключен.
loading-too-old = Этот браузер слишком стар для Arbiter: нужен Safari 16.4, Chrome 108 или Firefox 102.
