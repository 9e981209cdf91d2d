deduce_layer(advice USES formats position referee search)
