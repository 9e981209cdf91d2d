deduce_layer(openings USES search)
