#pragma once

#include <array>

#include "service/reports.hpp"

namespace deduce::service {

/// What a field's declaration says of it, by the names in reporting.hpp.
struct Traits {
  bool guess = false;
  bool secret = false;
  bool remark = false;
  bool spoiler = false;
  bool ordinal = false;
  bool maybe = false;
  bool whole = false;
  bool details = false;  ///< it gives messages as data
};

template <class Value>
concept Optional = requires(Value value) { value.has_value(); };

template <class Value>
constexpr bool is_listing = false;
template <class Item>
constexpr bool is_listing<Listing<Item>> = true;

// For each struct, `visit_fields(value, visit)` calls `visit(key, field, traits)`. For each enum,
// `names_of(value)` gives the names of its values.
#include "service/reports.gen.inc"

}  // namespace deduce::service
