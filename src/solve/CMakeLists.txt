deduce_layer(solve USES formats position referee search)
