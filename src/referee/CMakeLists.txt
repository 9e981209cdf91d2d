deduce_layer(referee USES formats position)
