#include "service/service.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

namespace deduce::service {
namespace {

using Json = nlohmann::json;

/// Whether the store had to make the game.
bool makes(Store& store, const std::string& key, bool searches = false) {
  bool made = false;
  const Game game = store.game(key, [&] {
    made = true;
    return Game({.name = "mastermind", .length = 2});
  });
  if (searches) store.expect_long_search(game);
  return made;
}

TEST(Store, KeepsOnlyTheGamesThatWereUsedLast) {
  Store store;
  for (int key = 0; key < 40; ++key) {
    EXPECT_TRUE(makes(store, std::to_string(key)));
    EXPECT_FALSE(makes(store, "0"));
  }
  EXPECT_FALSE(makes(store, "30"));
  EXPECT_TRUE(makes(store, "1"));
}

TEST(Store, HasRoomForTheTablesOfTwoGames) {
  Store store;
  for (const char* key : {"a", "b", "c"}) EXPECT_TRUE(makes(store, key, true));
  EXPECT_FALSE(makes(store, "b"));
  EXPECT_FALSE(makes(store, "c"));
  EXPECT_TRUE(makes(store, "a"));
}

TEST(Store, KeepsTheLatestGameWhateverItsSize) {
  Store store(0);
  EXPECT_TRUE(makes(store, "a", true));
  EXPECT_FALSE(makes(store, "a"));
}

TEST(Grammar, EachNameOfAVerbIsAnOption) {
  for (const Verb& verb : verbs()) {
    for (const std::string_view name : words::pieces(verb.options, " ")) {
      EXPECT_TRUE(find_option(name) != nullptr) << verb.name << ' ' << name;
    }
  }
}

TEST(Replies, SayThatTheyWereCancelledAndKeepSpoilersOutOfProgress) {
  Store store;
  const auto until_the_first_best = [](const Progress& progress) {
    if (progress.best) {
      EXPECT_TRUE(Json::parse(to_json(progress))["best"]["guess"].is_null());
    }
    return !progress.best;
  };
  const Json report = Json::parse(reply(
      store,
      R"({"game": "mastermind", "verb": "solve", "options": {"colors": 9, "spoiler_free": true}})",
      {.watch = [&] { return until_the_first_best; }}));
  EXPECT_EQ(report["cancelled"], true);
  EXPECT_EQ(report["proven"], false);
}

}  // namespace
}  // namespace deduce::service
