deduce_layer(words)
