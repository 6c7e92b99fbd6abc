games-not-persistent = Dieser Browser hat nicht zugesagt, die Partien zu behalten. Safari löscht sie nach sieben Tagen ohne Besuch, also sichere sie.
