deduce_layer(coach USES advice)
deduce_optimise_lightly(deduce_coach)
