games-not-persistent = Este navegador não garantiu que vai guardar estas partidas. O Safari as apaga após sete dias sem visita, então salve uma cópia.
