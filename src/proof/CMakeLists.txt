deduce_layer(proof USES solve)
