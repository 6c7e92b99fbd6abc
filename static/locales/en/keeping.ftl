games-not-persistent = This browser has not promised to keep these games. Safari deletes them after seven days without a visit, so back them up.
