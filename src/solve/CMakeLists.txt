deduce_layer(solve USES formats openings position referee search)
