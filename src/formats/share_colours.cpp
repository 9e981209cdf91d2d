#include "formats/share_colours.hpp"

#include <deduce/error.hpp>
#include <set>

#include "formats/lines.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

using Text = std::u32string_view;

struct Colour {
  Text name;
  Text marks;  ///< its square, circle and heart, and then smaller squares
};

constexpr std::array<Colour, 9> colours{{{U"green", U"🟩🟢💚"},
                                         {U"yellow", U"🟨🟡💛"},
                                         {U"orange", U"🟧🟠🧡"},
                                         {U"blue", U"🟦🔵💙"},
                                         {U"purple", U"🟪🟣💜"},
                                         {U"red", U"🟥🔴❤"},
                                         {U"brown", U"🟫🟤🤎"},
                                         {U"white", U"⬜⚪🤍◻◽▫"},
                                         {U"black", U"⬛⚫🖤◼◾▪"}}};

Text colour_of(char32_t mark) {
  for (const Colour& colour : colours) {
    if (contains(colour.marks, mark)) return colour.name;
  }
  return {};
}

}  // namespace

bool is_tile_mark(char32_t character) { return character > 0xFF && !colour_of(character).empty(); }

char32_t mark_named(Text name) {
  constexpr std::array<Text, 3> shapes{U"_square", U"_circle", U"_heart"};
  for (std::size_t shape = 0; shape < shapes.size() && !contains(name, U' '); ++shape) {
    for (const Colour& colour : colours) {
      if (name.ends_with(shapes[shape]) && contains(name, colour.name)) return colour.marks[shape];
    }
  }
  return 0;
}

std::map<char32_t, games::Shade> meanings_of(Text marks, char32_t winner) {
  using enum games::Shade;
  // Sutom and the other games after Motus always show their first letter, in red.
  if (contains(marks, U'🟥') && marks.find_first_not_of(U"🟥🟡🟦") == Text::npos) {
    return {{U'🟥', green}, {U'🟡', yellow}, {U'🟦', grey}};
  }
  const std::set<char32_t> used(marks.begin(), marks.end());
  std::set<Text> open;
  for (const char32_t mark : used) open.insert(colour_of(mark));
  std::map<Text, games::Shade> tiles;
  const auto first_of = [&](std::initializer_list<Text> names, games::Shade tile) {
    return std::ranges::any_of(
        names, [&](Text name) { return open.erase(name) > 0 && tiles.emplace(name, tile).second; });
  };
  const bool has_white = first_of({U"white"}, grey);
  const bool has_black = first_of({U"black"}, grey);
  // Red is in place where another colour is absent, as in Tusmo, and absent where another is in
  // place.
  const bool has_grey = has_white || has_black;
  const bool has_green =
      first_of({colour_of(winner), U"green", U"orange", has_grey ? U"red" : U"green"}, green);
  first_of({U"yellow", U"orange", U"purple", U"blue"}, yellow);
  if (!has_grey) first_of({has_green ? U"red" : U"blue", U"blue", U"brown"}, grey);

  std::map<char32_t, games::Shade> meanings;
  for (const char32_t mark : used) {
    if (open.contains(colour_of(mark))) {
      throw Error(ErrorCode::bad_feedback,
                  say("it is not clear what {} means among these colours; type the turns, "
                      "as in crane:bygbb",
                      words::to_utf8({&mark, 1})));
    }
    meanings[mark] = tiles.at(colour_of(mark));
  }
  return meanings;
}

}  // namespace deduce::formats
