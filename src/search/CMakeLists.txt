deduce_layer(search USES games kernels)
