deduce_layer(games USES words)
