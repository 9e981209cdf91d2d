#include "formats/colour_blocks.hpp"

#include <deduce/error.hpp>
#include <set>

#include "position/state.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

using games::Symbol;
using Fields = std::vector<std::u32string_view>;
using Placed = std::set<std::pair<Symbol, int>>;

struct Clues {
  Placed greens;
  Placed yellows;
  std::set<Symbol> greys;

  [[nodiscard]] bool fit(const Code& word) const {
    const auto has = [&](Symbol letter) { return std::ranges::count(word, letter) > 0; };
    const auto there = [&](const auto& clue) { return word[clue.second] == clue.first; };
    const auto elsewhere = [&](const auto& clue) { return has(clue.first) && !there(clue); };
    return std::ranges::all_of(greens, there) && std::ranges::all_of(yellows, elsewhere) &&
           std::ranges::none_of(word, [&](Symbol letter) { return greys.contains(letter); });
  }
};

bool is_end(const Fields& fields) { return fields.size() == 1 && fields[0] == U"end"; }

/// Such as `Yellows:` above that block. The wrong colour's heading is left to be refused.
bool heads_block(std::u32string_view line, std::string_view colour) {
  const Fields fields = split(line);
  if (fields.empty() || fields.size() > 2) return false;
  if (fields.size() == 2 && !fields[1].starts_with(U"letter")) return false;
  std::string name = words::to_utf8(fields[0]);
  if (name.ends_with('s')) name.pop_back();
  return name == colour || (colour == "grey" && name == "gray");
}

/// The fields of a line; `p3` has the same two as `p 3`.
Fields fields_of(std::u32string_view line) {
  Fields fields = split(line);
  if (fields.size() == 1 && words::is_letter(fields[0][0]) && read_number(fields[0].substr(1))) {
    return {fields[0].substr(0, 1), fields[0].substr(1)};
  }
  return fields;
}

Symbol read_letter(games::Spelling spelling, std::u32string_view text) {
  if (spelling.tiles(words::to_utf8(text)).size() != 1) {
    throw Error(say("{} is not one letter; give a letter a line, and END after each block",
                    words::excerpt(text)));
  }
  spelling.length = 1;
  return spelling.read(words::to_utf8(text))[0];
}

std::pair<Symbol, int> read_placed(const games::Spelling& spelling, std::u32string_view line,
                                   std::string_view colour) {
  const Fields fields = fields_of(line);
  if (fields.size() != 2) {
    throw Error(
        say("{} is not a letter and a position; write a {} as 'p 3', or end its block with "
            "END first",
            words::excerpt(line), colour));
  }
  const Symbol letter = read_letter(spelling, fields[0]);
  const std::optional<int> place = read_number(fields[1]);
  if (!place || *place >= spelling.length) {
    throw Error(say("position {} is out of range; count from 0 to {}", words::excerpt(fields[1]),
                    spelling.length - 1));
  }
  return {letter, *place};
}

Clues read_clues(const games::Spelling& spelling, std::optional<std::u32string> line,
                 Lines& lines) {
  Clues clues;
  for (const std::string_view colour : {"green", "yellow", "grey"}) {
    if (colour != "green") line = lines.next();
    if (line && heads_block(*line, colour)) line = lines.next();
    for (; line && !is_end(fields_of(*line)); line = lines.next()) {
      if (colour != "grey") {
        (colour == "green" ? clues.greens : clues.yellows)
            .insert(read_placed(spelling, *line, colour));
        continue;
      }
      for (const std::u32string_view field : fields_of(*line)) {
        if (spelling.symbols.empty() && read_number(field)) {
          throw Error(say(
              "{} has a position, but this is the grey block; give only the letter, or remove an "
              "END above",
              words::excerpt(*line)));
        }
        clues.greys.insert(read_letter(spelling, field));
      }
    }
    if (!line) {
      throw Error(
          say("the input stops inside the {} block; end each of the three blocks with a line END",
              colour));
    }
  }
  return clues;
}

/// A letter that was ever green or yellow is in the word, whatever its other copies showed.
Remarks drop_seen_greys(const games::Spelling& spelling, Clues& clues) {
  Remarks notes;
  for (const Placed* seen : {&clues.greens, &clues.yellows}) {
    for (const auto& [letter, place] : *seen) {
      if (clues.greys.erase(letter) == 0) continue;
      notes.push_back(remark("grey_ignored",
                             "ignored the grey '{}', since it is also green or yellow",
                             spelling.tile(letter)));
    }
  }
  return notes;
}

}  // namespace

bool starts_colour_blocks(const Game& game, std::u32string_view line) {
  const Fields fields = fields_of(line);
  if (!Internals::of(game).definition->rules->traits().gives_clues || fields.empty()) return false;
  if (is_end(fields)) return true;
  if (fields.size() > 2 || game.tiles(words::to_utf8(fields[0])).size() != 1) return false;
  const char32_t letter = fields[0][0];
  if (fields.size() == 1) return words::to_upper(letter) != letter;  // 题 is a heading
  // "p three" is a slip to be named, and "I won" is talk.
  constexpr std::u32string_view places = U" zero one two three four five six seven eight nine ";
  const bool in_words =
      places.find(U' ' + std::u32string(fields[1]) + U' ') != std::u32string::npos;
  return read_number(fields[1]) ||
         (words::is_letter(letter) &&
          (in_words || fields[1].size() == 1 || !std::ranges::all_of(fields[1], words::is_letter)));
}

Reading read_colour_blocks(const Game& game, std::u32string first_line, Lines& lines) {
  if (game.boards() > 1) {
    throw Error(ErrorCode::option_conflict,
                "colour blocks describe one board; leave out --boards, or give turns");
  }
  const games::Definition& lists = *Internals::of(game).definition;
  Clues clues = read_clues(lists.spelling, std::move(first_line), lines);
  Remarks notes = drop_seen_greys(lists.spelling, clues);
  if (game.mode() != Mode::any) {
    notes.push_back(
        remark("no_turns", "colour blocks hold no turns, so they do not restrict the next guess"));
  }
  Indices fitting;
  std::ranges::copy_if(lists.secrets, std::back_inserter(fitting),
                       [&](Index secret) { return clues.fit(lists.guesses[secret]); });
  return {Internals::wrap(State(game, std::move(fitting))), std::move(notes)};
}

}  // namespace deduce::formats
