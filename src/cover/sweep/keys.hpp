#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "cover/sweep/plan.hpp"

// How a plan takes one key to the next, for counting (sweep.cpp) and for building a decision
// diagram (sweep/diagram.cpp). The number of words is a template argument, so the loops over them
// unroll.
namespace setpiece::cover {

/// Calls `visit` with the plan's number of words, as a std::integral_constant.
auto with_key_words(const Plan& plan, auto visit) {
  switch (plan.words) {
    case 1: return visit(std::integral_constant<std::size_t, 1>());
    case 2: return visit(std::integral_constant<std::size_t, 2>());
    case 4: return visit(std::integral_constant<std::size_t, 4>());
    default: return visit(std::integral_constant<std::size_t, Plan::most_words>());
  }
}

/// Ends this stage, and skips each later one whose pivot the key has already covered. Returns the
/// stage at which it must next move, or 0 if it cannot be completed.
template <std::size_t KeyWords>
inline std::size_t pass_stages(const Plan& plan, std::array<Word, KeyWords>& key,
                               std::size_t stage) {
  for (;;) {
    for (const auto& [field, least] : plan.stages[stage].minimums) {
      if ((key[field.word] & field.mask()) >> field.shift < least) return 0;
    }
    Word missing = 0;
    Word pivot = 0;
    for (std::size_t word = 0, at = stage * KeyWords; word < KeyWords; ++word, ++at) {
      missing |= plan.needed[at] & ~key[word];
      key[word] &= plan.kept[at];
      pivot |= key[word] & plan.pivot[at + KeyWords];
    }
    if (missing != 0) return 0;
    ++stage;
    if (pivot == 0) return stage;
  }
}

/// The transitions of one stage.
template <std::size_t KeyWords>
class Transitions {
 public:
  /// `scratch` is the caller's, so that it is allocated once for all stages.
  Transitions(const Plan& plan, std::size_t stage, std::vector<std::uint32_t>& scratch)
      : plan_(plan),
        stage_(stage),
        first_(plan.stages[stage].first_move * KeyWords),
        end_(plan.stages[stage].end_move * KeyWords) {
    scratch.resize(end_ - first_ + 1);
    allowed_ = scratch.data();
  }

  /// Calls visit(move, next_key, next_stage) for each move after which `key` can still be
  /// completed. Returns how many moves the key allows, those that then die included.
  std::size_t for_each(const Word* key, auto visit) const {
    // The tests cannot be predicted, so they are all made first, with no branch.
    std::size_t moves = 0;
    for (std::size_t at = first_; at < end_; at += KeyWords) {
      Word clash = 0;
      for (std::size_t word = 0; word < KeyWords; ++word)
        clash |= (key[word] + plan_.probe[at + word]) & plan_.test[at + word];
      allowed_[moves] = static_cast<std::uint32_t>(at);
      moves += clash == 0 ? 1 : 0;
    }
    for (const std::size_t at : std::span(allowed_, moves)) {
      std::array<Word, KeyWords> next;
      for (std::size_t word = 0; word < KeyWords; ++word)
        next[word] = (key[word] | plan_.set[at + word]) + plan_.add[at + word];
      if (const std::size_t stage = pass_stages(plan_, next, stage_))
        visit(at / KeyWords, next, stage);
    }
    return moves;
  }

 private:
  const Plan& plan_;
  std::size_t stage_;
  std::size_t first_;  // in the words of the plan's masks
  std::size_t end_;
  std::uint32_t* allowed_;
};

}  // namespace setpiece::cover
