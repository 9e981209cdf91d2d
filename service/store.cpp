#include "service/store.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "position/state.hpp"

namespace deduce::service {
namespace {

constexpr std::size_t most_entries = 16;
constexpr std::size_t bytes_per_word = 64;
constexpr std::size_t long_search_bytes = std::size_t{450} << 20U;

}  // namespace

std::string Store::key_of(std::string_view name, std::string_view content) {
  const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
  return fmt::format("{:016x}{:016x} {}", hash.high64, hash.low64, name);
}

void Store::add_list(const std::string& path, WordList list) {
  const std::scoped_lock lock(mutex_);
  added_[path] = Store::list(std::make_shared<const WordList>(std::move(list)));
}

std::optional<StoredList> Store::added_list(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  const auto found = added_.find(path);
  return found == added_.end() ? std::nullopt : std::optional(found->second);
}

StoredList Store::list(std::shared_ptr<const WordList> words) {
  std::string content;
  for (const Word& word : words->words) {
    content.append(std::to_string(word.text.size())).append(":").append(word.text);
    if (word.weight) content += fmt::format("={};", *word.weight);
  }
  for (const std::string& note : words->notes) content.append("\n").append(note);
  std::string key = key_of(words->name, content);
  return {std::move(key), std::move(words)};
}

void Store::expect_long_search(const Game& game) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(recent_, [&](const Entry& entry) {
    return &Internals::of(entry.game) == &Internals::of(game);
  });
  if (found == recent_.end()) return;
  found->searched = true;
  recent_.splice(recent_.begin(), recent_, found);
  drop_the_oldest();
}

Game Store::game(const std::string& key, const std::function<Game()>& make) {
  std::unique_lock lock(mutex_);
  if (const auto found = std::ranges::find(recent_, key, &Entry::key); found != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, found);
    return found->game;
  }
  lock.unlock();
  Entry made{key, make()};
  lock.lock();
  recent_.push_front(std::move(made));
  drop_the_oldest();
  return recent_.front().game;
}

void Store::drop_the_oldest() {
  std::size_t bytes = 0;
  std::size_t kept = 0;
  recent_.remove_if([&](const Entry& entry) {
    bytes += Internals::of(entry.game).definition->guesses.size() * bytes_per_word +
             (entry.searched ? long_search_bytes : 0);
    ++kept;
    return kept > 1 && (kept > most_entries || bytes > most_bytes_);
  });
}

}  // namespace deduce::service
