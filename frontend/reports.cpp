#include "frontend/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

namespace deduce::frontend {
namespace {

template <class Items, class Describe>
Json array_of(const Items& items, Describe describe) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

Json from_one(std::optional<int> index) { return index ? Json(*index + 1) : Json(); }

Json sentence(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json average(std::int64_t total, std::size_t games) {
  return games == 0 ? Json() : Json(static_cast<double>(total) / static_cast<double>(games));
}

Json turn_json(const Turn& turn) { return {{"guess", turn.guess}, {"feedback", turn.feedback}}; }

Json only_secret(const Position& position, int board) {
  return position.remaining(board) == 1 ? Json(position.candidate(0, board).secret) : Json();
}

void add_diagnosis(Json& report, const Position& position) {
  const Diagnosis diagnosis = diagnose(position);
  report["repairs"] = array_of(diagnosis.repairs, [&](const Repair& repair) {
    Json item = {{"turn", repair.turn + 1},
                 {"feedback", repair.feedback},
                 {"remaining", repair.remaining},
                 {"likeliest", repair.likeliest}};
    if (position.game().boards() > 1) item["board"] = repair.board + 1;
    return item;
  });
  report["causes"] = diagnosis.causes;
}

void add_boards(Json& report, const Position& position) {
  for (int board = 0; board < position.game().boards(); ++board) {
    report["boards"].push_back({{"board", board + 1},
                                {"solved", position.solved(board)},
                                {"remaining", position.remaining(board)}});
  }
}

Json exclusion_json(const Position& position, std::string_view word, int board) {
  const std::optional<Exclusion> found = why_not(position, word, board);
  const Exclusion exclusion = found.value_or(Exclusion{});
  return {{"word", word},
          {"fits", !found},
          {"turn", from_one(exclusion.turn)},
          {"tile", from_one(exclusion.tile)},
          {"reason", sentence(exclusion.reason)}};
}

std::string_view rule_name(RiddleRule rule) {
  if (rule == RiddleRule::rearranged) return "rearranged";
  return rule == RiddleRule::first_copies ? "first-copies" : "letter-set";
}

}  // namespace

std::string to_text(const Json& report) {
  return report.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json score_report(std::string_view feedback) { return {{"feedback", feedback}}; }

Json count_report(const Position& position) {
  Json report = {{"remaining", total_remaining(position)}};
  if (position.game().boards() > 1) add_boards(report, position);
  if (nothing_fits(position)) add_diagnosis(report, position);
  return report;
}

Json filter_report(const Position& position, const Listing& listing) {
  std::string text;
  stream_filter_report(position, listing, [&](std::string_view piece) { text += piece; });
  return Json::parse(text);
}

void stream_filter_report(const Position& position, const Listing& listing,
                          const std::function<void(std::string_view)>& write) {
  std::string piece = to_text(count_report(position));
  piece.back() = ',';  // reopens the object
  write(piece + R"("secrets":[)");
  std::string_view separator;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (!in_play(position, board)) continue;
    const std::string board_field =
        position.game().boards() > 1 ? fmt::format(R"(,"board":{})", board + 1) : "";
    for_each_candidate(position, board, listing, [&](const Candidate& candidate) {
      write(fmt::format(R"({}{{"secret":{},"probability":{}{}}})", separator,
                        to_text(candidate.secret), candidate.probability, board_field));
      separator = ",";
    });
  }
  write("]}");
}

Json why_report(const Position& position, std::string_view word) {
  Json report = count_report(position);
  if (position.game().boards() == 1) report["why"] = exclusion_json(position, word, 0);
  for (int board = 0; report.contains("boards") && board < position.game().boards(); ++board) {
    report["boards"][board]["why"] = exclusion_json(position, word, board);
  }
  return report;
}

Json answer_report(const Position& position) {
  Json report = {{"secret", nullptr}};
  report.update(count_report(position));
  std::vector<std::string> secrets;
  for (int board = 0; board < position.game().boards(); ++board) {
    const Json secret = only_secret(position, board);
    if (!secret.is_null()) secrets.push_back(secret);
    if (report.contains("boards")) report["boards"][board]["secret"] = secret;
  }
  if (std::ssize(secrets) == position.game().boards()) {
    report["secret"] = fmt::format("{}", fmt::join(secrets, ","));
  }
  return report;
}

Json hint_report(const Position& position, std::span<const Suggestion> suggestions) {
  Json report = count_report(position);
  report["suggestions"] = array_of(suggestions, [](const Suggestion& suggestion) -> Json {
    return {{"guess", suggestion.guess},
            {"expected_guesses", suggestion.expected_guesses},
            {"probability", suggestion.probability},
            {"risk", suggestion.risk},
            {"proven", suggestion.proven},
            {"reason", sentence(suggestion.reason)}};
  });
  return report;
}

Json review_report(const Review& review) {
  const auto describe = [](const GradedTurn& graded) -> Json {
    return {{"guess", graded.turn.guess},
            {"feedback", graded.turn.feedback},
            {"before", graded.before},
            {"remaining", graded.remaining},
            {"expected_remaining", graded.expected_remaining},
            {"best", graded.best},
            {"guesses_lost", graded.guesses_lost},
            {"skill", graded.skill},
            {"luck", graded.luck},
            {"ignored_clue", sentence(graded.ignored_clue)}};
  };
  return {{"won", review.won},
          {"turns", array_of(review.turns, describe)},
          {"deduce_turns", array_of(review.deduce_turns, turn_json)}};
}

Json game_report(const Position& position) {
  Json report = {{"won", position.won()}, {"turns", array_of(position.turns(), turn_json)}};
  report.update(count_report(position));
  return report;
}

Json solve_report(const Solution& solution) {
  const bool found = !solution.ranking.empty();
  const RankedGuess best = found ? solution.ranking.front() : RankedGuess{};
  const bool against_adversary = !solution.line.empty();
  const std::size_t worst = against_adversary ? solution.line.size() : solution.distribution.size();
  const auto describe = [](const RankedGuess& ranked) -> Json {
    return {{"guess", ranked.guess}, {"total", ranked.total}};
  };
  Json report = {{"guess", found ? Json(best.guess) : Json()},
                 {"total", found ? Json(best.total) : Json()},
                 {"remaining", solution.secrets},
                 {"average", average(best.total, found ? solution.secrets : 0)},
                 {"worst", found ? Json(worst) : Json()},
                 {"distribution", solution.distribution},
                 {"proven", solution.proven},
                 {"lower_bound", solution.lower_bound},
                 {"cancelled", solution.cancelled},
                 {"nodes", solution.nodes},
                 {"ranking", array_of(solution.ranking, describe)},
                 {"notes", solution.notes}};
  if (against_adversary) {
    report["average"] = best.total;  // there is one game, whatever the number of secrets
    report["line"] = array_of(solution.line, turn_json);
  }
  return report;
}

Json simulate_report(const Simulation& simulation) {
  const auto describe = [](const PlayedGame& game) -> Json {
    return {{"secret", game.secret}, {"guesses", game.guesses}};
  };
  return {{"games", simulation.games},
          {"total", simulation.total},
          {"average", average(simulation.total, simulation.games)},
          {"worst", simulation.distribution.size()},
          {"distribution", simulation.distribution},
          {"lost", simulation.lost},
          {"unknown", simulation.unknown},
          {"hardest", array_of(simulation.hardest, describe)},
          {"cancelled", simulation.cancelled}};
}

Json verify_report(const Verdict& verdict) {
  return {{"valid", verdict.valid},
          {"total", verdict.total},
          {"worst", verdict.worst},
          {"secrets", verdict.secrets},
          {"problems", verdict.problems}};
}

Json riddle_report(std::span<const Riddle> riddles) {
  const auto describe_solution = [](const RiddleSolution& solution) -> Json {
    return {{"word", solution.word}, {"rule", rule_name(solution.rule)}};
  };
  const auto describe = [&](const Riddle& riddle) -> Json {
    return {{"word", riddle.word}, {"solutions", array_of(riddle.solutions, describe_solution)}};
  };
  return {{"riddles", array_of(riddles, describe)}};
}

std::string riddle_line(std::span<const Riddle> riddles, bool not_found_once) {
  constexpr std::string_view not_found = "not found";
  std::vector<std::string_view> items;
  for (const Riddle& riddle : riddles) {
    if (riddle.solutions.empty() && !not_found_once) items.push_back(not_found);
    for (const RiddleSolution& solution : riddle.solutions) items.emplace_back(solution.word);
  }
  if (items.empty()) items.push_back(not_found);
  return fmt::format("{}", fmt::join(items, ","));
}

Json anagram_report(std::uint64_t count, std::span<const std::vector<std::string>> anagrams) {
  const auto describe = [](const std::vector<std::string>& words) { return Json(words); };
  return {{"count", count}, {"anagrams", array_of(anagrams, describe)}};
}

}  // namespace deduce::frontend
