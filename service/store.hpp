#pragma once

#include <cstddef>
#include <deduce/game.hpp>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace deduce::service {

struct StoredList {
  std::string key;  ///< the same for the same name and content
  std::shared_ptr<const WordList> words;
};

/// The games of recent requests, in bounded memory. A game keeps its own table and
/// cache. Safe to share between threads.
class Store {
 public:
  static constexpr std::size_t usual_bytes = std::size_t{940} << 20U;

  /// The latest game is kept whatever its size.
  explicit Store(std::size_t most_bytes = usual_bytes) : most_bytes_(most_bytes) {}

  /// For a front end without files: a request may then give `path` as the name of a list.
  void add_list(const std::string& path, WordList list);
  [[nodiscard]] std::optional<StoredList> added_list(const std::string& path);

  static std::string key_of(std::string_view name, std::string_view content);
  static StoredList list(std::shared_ptr<const WordList> words);

  /// Calls `make` unless the game of this key is still here.
  Game game(const std::string& key, const std::function<Game()>& make);

  /// Makes room for the table and the cache that a search without a budget leaves in its game.
  void expect_long_search(const Game& game);

 private:
  struct Entry {
    std::string key;
    Game game;
    bool searched = false;
  };

  void drop_the_oldest();

  std::size_t most_bytes_;
  std::mutex mutex_;
  std::list<Entry> recent_;  ///< the latest first
  std::map<std::string, StoredList> added_;
};

}  // namespace deduce::service
