games-not-persistent = Ce navigateur ne garantit pas de garder ces parties. Safari les efface après sept jours sans visite : pense à les sauvegarder.
