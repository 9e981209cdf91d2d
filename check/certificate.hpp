#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "rules.hpp"

namespace check {

using Cost = std::int64_t;
using Guess = char32_t;          ///< a place in `Certificate::codes`
using Guesses = std::u32string;  ///< in increasing order
using Secrets = std::u16string;  ///< the same, so the heaviest is first

constexpr Cost lost = Cost{1} << 40;  ///< the penalty where no secret may be lost
constexpr int no_limit = 1 << 20;
constexpr Guess no_guess = ~Guess{0};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// That no strategy costs less than `bound` in one part of an earlier claim's position.
struct Claim {
  std::size_t line = 0, parent = 0;
  Guess guess = 0;
  Feedback feedback = 0;
  Cost bound = 0;
  std::vector<const Guesses*> symmetries = {};  ///< each guess's image, or `no_guess`
  // The position, which is worked out once the whole file is read.
  Secrets secrets = {};
  const Guesses* legal = nullptr;
  int played = 0;  ///< guesses since the start; with no limit it stops at the end of the opening
};

/// What a file says. Reading it also plays its strategy, but checks no claim.
class Certificate {
 public:
  Rules rules;
  int limit = no_limit;  ///< on the guesses that follow the turns
  Cost penalty = lost, weight = 0;
  std::vector<Code> codes;  ///< those legal after the turns: the secrets that fit, then the rest
  std::vector<std::string> names;
  std::vector<Cost> weights;  ///< of those secrets
  Guesses all, opening;
  std::vector<Claim> claims;  ///< the first is of the start
  std::string setting;        ///< all that the result assumes, in words
  std::size_t line = 0;

  Certificate(std::istream& file, Cost bytes) : file_(file), spare_bytes_(bytes) {}

  void spend(Cost bytes) { require((spare_bytes_ -= bytes) >= 0, "it needs more --memory"); }

  void read() {
    require(field("deduce-certificate") == "1", "this checker reads version 1 only");
    read_game();
    const Cost total = bound(field("total"));
    claims.push_back({.line = line, .bound = total, .legal = &all});
    for (std::size_t i = 0; i < weights.size(); ++i) claims[0].secrets.push_back(i);
    if (total != lost || penalty != lost) {
      const Cost cost = play(claims[0].secrets, all, 0, field("strategy"));
      require(cost == total, "the strategy does not have the stated total");
    }
    while (next_line()[0] != "end") {
      spend(2 * sizeof(Claim) + 64);
      if (words_[0] == "symmetry") {
        claims.back().symmetries.push_back(&symmetry());
      } else {
        require(words_.size() == 4, "a claim is a parent, a guess, a feedback and a bound");
        const std::size_t parent = number(words_[0], 0, std::ssize(claims) - 1);
        claims.push_back({line, parent, guess(words_[1]), feedback(words_[2]), bound(words_[3])});
      }
    }
    require(words_.size() == 1 && file_.peek() == EOF, "there is text after the end");
  }

  [[nodiscard]] Guesses legal_after(Guesses legal, Guess played, Feedback told) const {
    std::erase_if(legal, [&](Guess g) { return !rules.allows(codes[played], told, codes[g]); });
    return legal;
  }

 private:
  const std::vector<std::string>& next_line(std::size_t count = 0) {
    ++line;
    std::array<char, 4096> bytes;
    require(!file_.getline(bytes.data(), bytes.size()).fail(), "the line is missing or too long");
    const std::string text(bytes.data(), file_.gcount() - (file_.eof() ? 0 : 1));
    for (const unsigned char c : text) require(c >= ' ' || c == '\r', "the line is not text");
    std::istringstream words(text);
    words_.assign(std::istream_iterator<std::string>(words), {});
    require(count == 0 ? !words_.empty() : words_.size() == count, "a word is missing or extra");
    return words_;
  }

  std::string field(const std::string& name) {
    if (next_line().size() == 2 && words_[0] == name) return words_[1];
    throw std::runtime_error("it should be \"" + name + "\" and a value");
  }

  static Cost number(const std::string& text, Cost least = 0, Cost most = Cost{1} << 60) {
    Cost value = -1;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
    require(*end == 0 && value >= least && value <= most, "a number is unreadable or out of range");
    return value;
  }

  [[nodiscard]] Cost bound(const std::string& text) const {
    return penalty != lost ? number(text) : text == "none" ? lost : number(text, 0, lost - 1);
  }

  char16_t symbol(const std::string& text) {
    require(!text.empty() && symbols_.size() < 65'000, "a symbol is empty or one too many");
    if (!symbols_.contains(text)) spend(100 + text.size());
    return symbols_.try_emplace(text, symbols_.size()).first->second;
  }

  /// Its symbols are its bytes, unless it has commas between them.
  Code code(const std::string& text) {
    const bool commas = text.find(',') != std::string::npos;
    Code found;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + (commas ? 1 : 0)) {
      end = commas ? std::min(text.find(',', at), text.size()) : at + 1;
      found += symbol(text.substr(at, end - at));
    }
    require(std::ssize(found) == rules.length, "a code has the wrong length");
    return found;
  }

  Guess guess(const std::string& text) {
    require(places_.contains(code(text)), "the guess is not listed, or a turn forbids it");
    return places_[code(text)];
  }

  Feedback feedback(const std::string& text) {
    require(feedbacks_.contains(text), "a feedback is unreadable");
    return feedbacks_[text];
  }

  void read_game() {
    const std::string kind = field("feedback"), mode = field("mode");
    rules = {kind == "pegs", kind == "tiles" && mode == "hard", mode == "consistent"};
    require(rules.pegs || kind == "tiles", "the feedback must be tiles or pegs");
    require(rules.hard || rules.consistent || mode == "any", "there is no such mode");
    rules.length = number(field("length"), 1, 10);
    for (int each = rules.win(); each >= 0; --each) feedbacks_[rules.spell(each)] = each;
    setting = "with " + kind + (mode == "any" ? "" : " in " + mode + " mode");
    if (field("limit") != "none") limit = number(words_[1], 1, no_limit - 1);
    setting += limit == no_limit ? ", no guess limit" : ", a guess limit of " + words_[1];
    if (field("penalty") != "none") penalty = number(words_[1], 1, 1000);
    if (penalty != lost) setting += ", a penalty of " + words_[1] + " for a loss";
    std::vector<std::pair<Code, Feedback>> turns;
    for (Cost n = number(field("turns"), 0, std::min(limit - 1, 10'000)); n > 0; --n) {
      spend(3 * next_line(2)[0].size());
      turns.emplace_back(code(words_[0]), feedback(words_[1]));
      require(turns.back().second != rules.win(), "the game is already won");
      setting += (turns.size() == 1 ? ", after " : " ") + words_[0] + ":" + words_[1];
      if (limit != no_limit) --limit;
    }
    read_list(turns);
    for (Cost n = number(field("opening"), 0, mode == "any" ? 100 : 1); n > 0; --n) {
      opening += guess(next_line(1)[0]);
      setting += (opening.size() == 1 ? ", opening with " : " then ") + words_[0];
    }
  }

  void read_list(const std::vector<std::pair<Code, Feedback>>& turns) {
    std::multimap<Cost, std::string, std::greater<>> legal;  // equal weights keep their order
    for (Cost n = number(field("codes")); n > 0; --n) {
      const Code listed = code(next_line(2)[0]);
      Cost own = number(words_[1], 0, penalty == lost ? 1 : Cost{1} << 60);
      bool allowed = true;
      for (const auto& [played, told] : turns) {
        allowed = allowed && rules.allows(played, told, listed);
        if (rules.score(played, listed) != told) own = 0;
      }
      spend(400 + 2 * words_[0].size());
      if (allowed) legal.emplace(own, words_[0]);
    }
    for (const auto& [own, name] : legal) {
      require(places_.emplace(code(name), all.size()).second, "the list has a code twice");
      require((weight += own) <= Cost{1} << 38, "the weights are too large");
      all.push_back(codes.size());
      codes.push_back(code(name));
      names.push_back(name);
      if (own > 0) weights.push_back(own);
    }
    require(!weights.empty() && weights.size() < 65'536, "from 1 to 65,535 secrets must fit");
    setting += ", for the listed " + std::to_string(weights.size()) + " candidates and " +
               std::to_string(all.size()) + " legal guesses";
  }

  /// The cost of the strategy that starts with `name`. Each of its parts has a line of its own.
  Cost play(const Secrets& secrets, const Guesses& legal, int played, const std::string& name) {
    const Guess next = guess(name);
    require(played < 500, "the strategy is too deep");
    require(std::ranges::binary_search(legal, next), "the mode forbids this guess");
    require(played >= std::ssize(opening) || next == opening[played], "this is not the opening");
    Cost cost = 0, bytes = 100 * secrets.size() + 4 * legal.size();
    spend(bytes);
    std::map<Feedback, Secrets> parts;
    for (const char16_t secret : secrets) {
      const bool goes_on = secret != next && played + 1 < limit;
      require(secret == next || goes_on || penalty != lost, "the strategy passes the guess limit");
      cost += weights[secret] * (secret == next || goes_on ? 1 : 1 + penalty);
      if (goes_on) parts[rules.score(codes[next], codes[secret])] += secret;
    }
    while (!parts.empty()) {
      const auto part = parts.extract(feedback(next_line(2)[0]));
      require(!part.empty(), "no secret is left that gives this feedback");
      cost += play(part.mapped(), legal_after(legal, next, part.key()), played + 1, {words_[1]});
    }
    spend(-bytes);
    return cost;
  }

  /// The place that each place takes its symbol from, then pairs of a symbol and its new name.
  const Guesses& symmetry() {
    Guesses& images = symmetries_[words_];
    if (!images.empty()) return images;
    const std::size_t pairs = rules.length + 1;  // where they start
    require(rules.pegs, "only pegs have symmetries");
    require(words_.size() >= pairs && (words_.size() - pairs) % 2 == 0, "a word is missing");
    spend(4096 + 64 * words_.size() + 8 * codes.size());
    Code source, from, to;
    for (std::size_t i = 1; i < words_.size(); ++i) {
      Code& list = i < pairs ? source : (i - pairs) % 2 == 0 ? from : to;
      list.push_back(i < pairs ? number(words_[i], 1, rules.length) - 1 : symbol(words_[i]));
      require(std::ranges::count(list, list.back()) == 1, "a symmetry must be one to one");
    }
    require(std::ranges::is_permutation(from, to), "a symmetry must be one to one");
    for (const Code& each : codes) {
      Code image;
      for (const char16_t place : source) {
        image += from.find(each[place]) == Code::npos ? each[place] : to[from.find(each[place])];
      }
      images += places_.contains(image) ? places_[image] : no_guess;
    }
    return images;
  }

  std::istream& file_;
  Cost spare_bytes_;
  std::vector<std::string> words_;  ///< of the line
  std::unordered_map<std::string, char16_t> symbols_, feedbacks_;
  std::unordered_map<Code, Guess> places_;
  std::map<std::vector<std::string>, Guesses> symmetries_;
};

}  // namespace check
