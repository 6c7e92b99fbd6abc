pair-removed = Ihre Bilanz und ihre Stufe
pairs-restored = Bilanzen zwischen zwei Spielern: { $count }.
