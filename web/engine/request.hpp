#pragma once

#include <deduce/deduce.hpp>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "frontend/reports.hpp"

/// Reads the page's requests, whose fields src/engine/protocol.ts declares.
namespace deduce::web {

using frontend::Json;

/// What the worker keeps between requests, so that a tap on a tile reads no list again.
class Memory {
 public:
  /// Replaces any list of the same name.
  void add_list(WordList list);

  /// The list that `fields[key]` names, if it names one.
  [[nodiscard]] std::optional<WordList> list(const Json& fields, const char* key) const;

  const Game& game(const Json& options);

 private:
  std::map<std::string, WordList> lists_;
  Json options_;
  std::optional<Game> game_;
};

struct Request {
  Json fields;
  Memory* memory = nullptr;
  std::function<bool(const Json&)> progress;  ///< returns false to cancel

  [[nodiscard]] std::string text(const char* key) const { return fields.value(key, ""); }
  [[nodiscard]] const Game& game() const { return memory->game(fields.at("game")); }

  /// The page keeps the tiles of solved boards and the rows after a win, in case the player
  /// changes an earlier row. They are left out here.
  [[nodiscard]] Position position() const;
};

template <class Value>
std::optional<Value> optional_field(const Json& fields, const char* key) {
  return fields.contains(key) ? std::optional(fields.at(key).get<Value>()) : std::nullopt;
}

}  // namespace deduce::web
