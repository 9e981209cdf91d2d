deduce_layer(referee USES position)
