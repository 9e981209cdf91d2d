{static_cast<Mode>(9), "", 0, 0},
