puzzles-title = Practicar mis errores
puzzles-of-game = Problemas
puzzles-whose = ¿Errores de quién?
puzzles-against-computer = Yo, contra la máquina
puzzles-unnamed = Jugadores sin nombre
puzzles-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
puzzles-searching = Buscando problemas
puzzles-progress = Partidas examinadas: { $done } de { $total }. Problemas encontrados: { $found }.
puzzles-stop = Parar
puzzles-go-on = Buscar más
puzzles-practise = Practicar ya
puzzles-failed = El motor no responde: comprueba la conexión. La búsqueda seguirá en cuanto responda.
puzzles-none = No hay problemas que resolver: no se encontró ningún error con una solución clara. Practica los demás con «Otra vez», al revisar una partida.
puzzles-punish = Tras tu jugada marcada con «?», juegas con el otro bando y aprovechas el error.
