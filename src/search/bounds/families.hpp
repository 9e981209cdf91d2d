#pragma once

#include "search/node.hpp"

// A family is a set of secrets that differ in few places, such as batch, catch and hatch. Each
// guess tells few of them apart, so they are what a guess limit loses first.
namespace deduce::search {

/// Families of at least `min_size` that share no secret, the largest first. Their secrets differ in
/// 1 or 2 places. No proof rests on what it picks, since any subset bounds the set.
std::vector<std::vector<Secret>> families_among(const Table& table, Secrets secrets,
                                                int free_places, std::size_t min_size);

}  // namespace deduce::search
