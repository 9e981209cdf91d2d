deduce_layer(formats USES position)
