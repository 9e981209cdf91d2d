deduce_layer(position USES games)
