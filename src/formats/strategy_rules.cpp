// The rules that a JSON strategy file records, and the way back from them to a game.

#include <fmt/format.h>

#include <set>

#include "formats/fingerprint.hpp"
#include "formats/strategy_file.hpp"
#include "words/language.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

Mode mode_named(const std::string& name) {
  if (name == "any") return Mode::any;
  if (name == "hard") return Mode::hard;
  if (name == "consistent") return Mode::consistent;
  throw Error(fmt::format("the file has the mode '{:.20}'; write any, hard or consistent", name));
}

template <class Value>
std::optional<Value> rule(const Json& rules, const char* key) {
  if (!rules.contains(key)) return std::nullopt;
  try {
    return rules[key].get<Value>();
  } catch (const Json::type_error&) {
    throw Error(fmt::format("the rule \"{}\" has the wrong kind of value; correct it", key));
  }
}

void add_symbols(const Strategy& node, std::set<char32_t>& symbols) {
  for (const char32_t symbol : words::normalize(node.guess)) {
    symbols.insert(words::to_upper(symbol));
  }
  for (const Strategy& branch : node.next) add_symbols(branch, symbols);
}

bool has_stored_lists(const GameOptions& rules, const Json& lists) {
  try {
    const Json ours = list_hashes(games::define(rules));
    return lists.value("answers", Json()) == ours["answers"] &&
           lists.value("guesses", Json()) == ours["guesses"];
  } catch (const Error&) {
    return false;  // these options make no game
  }
}

/// Tries the game's own symbols, then those that the strategy plays, in each variant of the game.
GameOptions with_peg_rules(const GameOptions& known, const JsonStrategy& file) {
  std::set<char32_t> played;
  add_symbols(file.root, played);
  for (const Json& turn : file.fingerprint.value("turns", Json::array())) {
    const auto& text = turn.get_ref<const std::string&>();
    add_symbols({.feedback = {}, .guess = text.substr(0, text.find(':')), .next = {}}, played);
  }
  const std::u32string symbols(played.begin(), played.end());
  GameOptions rules = known;
  for (const std::string& choice : {std::string(), words::to_utf8(symbols)}) {
    for (const int variant : {0, 1, 2, 3}) {
      rules.symbols = choice;
      rules.repeats = (variant & 1) == 0;
      rules.leading_zero = (variant & 2) != 0;
      if (has_stored_lists(rules, file.fingerprint["lists"])) return rules;
    }
  }
  return known;
}

}  // namespace

Json strategy_fingerprint(const State& state, bool weighted) {
  Json result = fingerprint(state);
  if (weighted) {
    result["lists"]["candidates"] = hash_list(state.definition(), state.candidates());
    result["lists"]["weights"] = hash_weights(state.definition(), state.candidates());
  }
  return result;
}

Json with_list_rules(Json rules, const GameOptions& given) {
  if (given.colors) rules["colors"] = *given.colors;
  if (!given.symbols.empty()) rules["symbols"] = given.symbols;
  if (given.repeats) rules["repeats"] = *given.repeats;
  if (given.leading_zero) rules["leading_zero"] = true;
  if (given.offensive) rules["offensive"] = true;
  if (given.target) rules["target"] = *given.target;
  if (!given.banned.empty()) rules["ban"] = given.banned;
  if (given.accents.fold) rules["fold_accents"] = true;
  if (!given.accents.keep.empty()) rules["keep_letters"] = given.accents.keep;
  if (!given.language.empty()) rules["language"] = given.language;
  return rules;
}

std::optional<GameOptions> stored_rules(const JsonStrategy& file) {
  const Json rules = file.fingerprint.value("rules", Json::object());
  const auto name = rule<std::string>(rules, "game");
  if (!name) return std::nullopt;
  const bool unlimited = rules.contains("max_guesses") && rules["max_guesses"].is_null();
  GameOptions options{.name = *name,
                      .length = rule<int>(rules, "length"),
                      .mode = mode_named(rule<std::string>(rules, "mode").value_or("any")),
                      .max_guesses = unlimited ? no_limit : rule<int>(rules, "max_guesses")};
  if (file.fingerprint["format"] == 1) {
    if (*name == "wordle") options.language = words::by_code_points;
    const bool has_pegs = *name != "wordle" && *name != "nerdle";
    return has_pegs && file.fingerprint.contains("lists") ? with_peg_rules(options, file) : options;
  }
  options.colors = rule<int>(rules, "colors");
  options.symbols = rule<std::string>(rules, "symbols").value_or("");
  options.repeats = rule<bool>(rules, "repeats");
  options.leading_zero = rule<bool>(rules, "leading_zero").value_or(false);
  options.commutative = rule<bool>(rules, "commutative").value_or(false);
  options.offensive = rule<bool>(rules, "offensive").value_or(false);
  options.target = rule<int>(rules, "target");
  options.banned = rule<std::vector<std::string>>(rules, "ban").value_or(options.banned);
  options.accents = {.fold = rule<bool>(rules, "fold_accents").value_or(false),
                     .keep = rule<std::string>(rules, "keep_letters").value_or("")};
  options.language = rule<std::string>(rules, "language").value_or("");
  return options;
}

}  // namespace deduce::formats
