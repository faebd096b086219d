#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cover/model/problem.hpp"

namespace setpiece::cover {

/// "This option is chosen", or "is dead". A *clause* is literals of which one at least holds.
using Literal = std::uint32_t;
constexpr Literal is_chosen(Option option) { return 2 * option; }
constexpr Literal is_dead(Option option) { return 2 * option + 1; }
constexpr Literal opposite(Literal literal) { return literal ^ 1U; }
constexpr Option option_of(Literal literal) { return literal / 2; }

/// The trail of a CDCL solver: decisions and their implied literals, each with its reason. An
/// item's upper bound and its multiplicity propagate natively, and are explained lazily. Only
/// learned clauses and each item's at-least-one clause use two watched literals.
class Trail {
 public:
  /// A needed item must have options enough.
  explicit Trail(const ExactCover& problem);

  [[nodiscard]] bool holds(Literal literal) const { return value_[literal] == Value::yes; }
  [[nodiscard]] bool is_open(Option option) const {
    return value_[is_chosen(option)] == Value::unknown;
  }
  /// The number of decisions now, or when the option was decided.
  [[nodiscard]] std::uint32_t level() const {
    return static_cast<std::uint32_t>(level_starts_.size());
  }
  [[nodiscard]] std::uint32_t level_of(Option option) const { return origins_[option].level; }
  [[nodiscard]] std::span<const Literal> literals() const { return literals_; }
  /// The literals of the levels above that one, the first of which is a decision.
  [[nodiscard]] std::span<const Literal> above(std::uint32_t level) const {
    return literals().subspan(level_starts_[level]);
  }

  void decide(Literal literal);
  /// Returns false on a conflict.
  [[nodiscard]] bool propagate();
  void undo_to(std::uint32_t level);

  /// Literals that all fail, though one must hold.
  [[nodiscard]] std::span<const Literal> conflict() const { return conflict_; }
  [[nodiscard]] bool is_decision(Option option) const {
    return origins_[option].cause == Cause::decision;
  }
  /// Literals whose failure implied this one, which holds. They last until the next call.
  std::span<const Literal> reason_for(Literal literal);

  /// Adds a clause whose first literal is open, and whose second failed last of the rest, and
  /// makes the first hold. `glue` is its number of levels, or 0 if it must never be deleted.
  void learn(std::span<const Literal> clause, std::uint32_t glue);
  /// At level 0: deletes the less useful half of the learned clauses.
  void reduce_clauses();
  [[nodiscard]] std::size_t clause_words() const { return arena_.size(); }

  /// Rough nanoseconds, which the caller may reset.
  std::uint64_t work = 0;

 private:
  enum class Value : std::uint8_t { unknown, yes, no };
  enum class Cause : std::uint8_t { decision, clause, rival, full_item, needy_item };
  struct Origin {
    Cause cause;
    std::uint32_t source;  // a clause, an option or an item
    std::uint32_t level;
    std::uint32_t time;  // its index in literals_
  };
  struct Watch {
    Literal blocker;  // if it holds, so does the clause
    std::uint32_t clause;
  };
  // A clause is these words in the arena, and then its literals.
  enum Header : std::uint8_t {
    size_word,
    glue_word,
    was_used_word,
    search_from_word,
    header_words
  };
  struct Counter {
    std::uint32_t chosen = 0;
    std::uint32_t dead = 0;
  };

  void assign(Literal literal, Cause cause, std::uint32_t source);
  bool imply(Literal literal, Cause cause, std::uint32_t source);
  std::uint32_t add_clause(std::span<const Literal> clause, std::uint32_t glue);
  std::span<Literal> clause_at(std::uint32_t clause) {
    return {&arena_[clause + header_words], arena_[clause + size_word]};
  }
  void watch(std::uint32_t clause);
  bool kill_rivals(Option option);
  bool follow_counters(Literal literal);
  bool follow_counter(Item item, bool is_full);
  bool follow_clauses(Literal failed);
  bool find_new_watch(std::uint32_t clause);
  void explain(Option option, Cause cause, std::uint32_t source, std::size_t time,
               std::vector<Literal>& into);

  const ExactCover& problem_;
  std::vector<Value> value_;  // of each literal
  std::vector<Origin> origins_;
  std::vector<Literal> literals_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  std::vector<Counter> counters_;  // of propagated literals; empty if no item is counted

  std::vector<std::uint32_t> arena_;
  std::vector<std::vector<Watch>> watches_;  // of each literal, visited when it fails
  std::vector<Literal> conflict_;
  std::vector<Literal> reason_;
};

}  // namespace setpiece::cover
