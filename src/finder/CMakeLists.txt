deduce_layer(finder USES words)
