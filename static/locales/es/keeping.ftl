games-not-persistent = Este navegador no garantiza conservar estas partidas. Safari las borra tras siete días sin visitas, así que haz una copia de seguridad.
