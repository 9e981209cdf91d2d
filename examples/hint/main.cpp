// Suggests a Wordle guess after the turns given as arguments, such as crane:bygbb.

#include <deduce/deduce.hpp>
#include <iostream>

int main(int argc, char** argv) {
  try {
    deduce::Position position(deduce::Game({.name = "wordle"}));
    for (int index = 1; index < argc; ++index) {
      position = position.after(deduce::read_turn(argv[index]));
    }
    for (const deduce::Suggestion& best : deduce::hint(position, {.top = 1})) {
      std::cout << "Play " << best.guess << "; " << position.remaining() << " left\n";
    }
  } catch (const deduce::Error& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
