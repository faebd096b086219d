#include "cover/cdcl/trail.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::cover {
namespace {

// Clauses with so little glue are never deleted.
constexpr std::uint32_t core_glue = 2;

}  // namespace

Trail::Trail(const ExactCover& problem)
    : problem_(problem),
      value_(2 * std::size_t{problem.option_count()}),
      origins_(problem.option_count()),
      watches_(value_.size()) {
  literals_.reserve(problem.option_count());
  std::vector<Literal> clause;
  for (Item item = 0; item < problem.item_count(); ++item) {
    const Bounds bounds = problem.bounds_of(item);
    if (bounds.is_counted()) counters_.resize(problem.item_count());
    clause.clear();
    for (const Holder& holder : problem.holders_of(item))
      clause.push_back(is_chosen(holder.option));
    if (bounds.least == clause.size()) {
      for (const Literal literal : clause) {
        if (!holds(literal)) assign(literal, Cause::decision, 0);
      }
    } else if (bounds.least == 1) {
      add_clause(clause, 0);
    }
  }
  work = 20 * problem.member_count();
}

inline void Trail::assign(Literal literal, Cause cause, std::uint32_t source) {
  value_[literal] = Value::yes;
  value_[opposite(literal)] = Value::no;
  origins_[option_of(literal)] = {cause, source, level(),
                                  static_cast<std::uint32_t>(literals_.size())};
  literals_.push_back(literal);
}

inline bool Trail::imply(Literal literal, Cause cause, std::uint32_t source) {
  if (value_[literal] == Value::unknown) assign(literal, cause, source);
  if (holds(literal)) return true;
  conflict_ = {literal};
  explain(option_of(literal), cause, source, literals_.size(), conflict_);
  return false;
}

void Trail::decide(Literal literal) {
  level_starts_.push_back(literals_.size());
  assign(literal, Cause::decision, 0);
}

// A full item is explained by its options that were chosen earlier, and a needy item by those that
// died earlier.
void Trail::explain(Option option, Cause cause, std::uint32_t source, std::size_t time,
                    std::vector<Literal>& into) {
  if (cause == Cause::rival) return into.push_back(is_dead(source));
  for (const Holder& holder : problem_.holders_of(source)) {
    const Literal literal =
        cause == Cause::full_item ? is_chosen(holder.option) : is_dead(holder.option);
    if (holder.option != option && holds(literal) && origins_[holder.option].time < time)
      into.push_back(opposite(literal));
  }
}

std::span<const Literal> Trail::reason_for(Literal literal) {
  const Origin& origin = origins_[option_of(literal)];
  if (origin.cause == Cause::clause) {
    arena_[origin.source + was_used_word] = 1;
    return clause_at(origin.source).subspan(1);
  }
  reason_.clear();
  explain(option_of(literal), origin.cause, origin.source, origin.time, reason_);
  return reason_;
}

void Trail::watch(std::uint32_t clause) {
  const std::span<const Literal> literals = clause_at(clause);
  watches_[literals[0]].push_back({literals[1], clause});
  watches_[literals[1]].push_back({literals[0], clause});
}

std::uint32_t Trail::add_clause(std::span<const Literal> clause, std::uint32_t glue) {
  const auto at = static_cast<std::uint32_t>(arena_.size());
  arena_.insert(arena_.end(), {static_cast<std::uint32_t>(clause.size()), glue, 1, 2});
  arena_.insert(arena_.end(), clause.begin(), clause.end());
  watch(at);
  return at;
}

void Trail::learn(std::span<const Literal> clause, std::uint32_t glue) {
  clause.size() == 1 ? assign(clause[0], Cause::decision, 0)
                     : assign(clause[0], Cause::clause, add_clause(clause, glue));
}

inline bool Trail::kill_rivals(Option option) {
  for (const auto [item, colour] : problem_.members_of(option)) {
    if (problem_.bounds_of(item).is_counted()) continue;
    work += 2 + problem_.holders_of(item).size();
    for (const Holder& rival : problem_.holders_of(item)) {
      if (holds(is_dead(rival.option)) || rival.option == option || can_share(colour, rival.colour))
        continue;
      if (!imply(is_dead(rival.option), Cause::rival, option)) return false;
    }
  }
  return true;
}

// The item is at a bound, which leaves one value to each option that is not yet counted.
bool Trail::follow_counter(Item item, bool is_full) {
  work += problem_.holders_of(item).size();
  for (const Holder& holder : problem_.holders_of(item)) {
    const bool is_counted = !is_open(holder.option) && origins_[holder.option].time < propagated_;
    if (is_counted) continue;
    if (!(is_full ? imply(is_dead(holder.option), Cause::full_item, item)
                  : imply(is_chosen(holder.option), Cause::needy_item, item)))
      return false;
  }
  return true;
}

bool Trail::follow_counters(Literal literal) {
  const std::span<const Member> members = problem_.members_of(option_of(literal));
  const bool chooses = literal == is_chosen(option_of(literal));
  for (const Member& member : members)
    ++(chooses ? counters_[member.item].chosen : counters_[member.item].dead);
  work += 3 * members.size();
  for (const Member& member : members) {
    const auto [least, most] = problem_.bounds_of(member.item);
    const auto [chosen, dead] = counters_[member.item];
    const bool is_at_bound =
        chooses ? most > 1 && chosen == most
                : least > 1 && problem_.holders_of(member.item).size() - dead == least;
    if (is_at_bound && !follow_counter(member.item, chooses)) return false;
  }
  return true;
}

// Gent's circular search resumes where it last ended, which keeps long clauses from being
// quadratic.
inline bool Trail::find_new_watch(std::uint32_t clause) {
  const std::span<Literal> literals = clause_at(clause);
  std::uint32_t& from = arena_[clause + search_from_word];
  for (std::size_t step = 2, at = from; step < literals.size();
       ++step, at = at + 1 == literals.size() ? 2 : at + 1) {
    if (value_[literals[at]] == Value::no) continue;
    from = static_cast<std::uint32_t>(at);
    std::swap(literals[1], literals[at]);
    watches_[literals[1]].push_back({literals[0], clause});
    work += step;
    return true;
  }
  work += literals.size();
  return false;
}

inline bool Trail::follow_clauses(Literal failed) {
  std::vector<Watch>& watches = watches_[failed];
  work += 10 + 6 * watches.size();
  auto kept = watches.begin();
  for (auto next = watches.begin(); next != watches.end();) {
    const Watch watch = *kept++ = *next++;
    if (holds(watch.blocker)) continue;
    const std::span<Literal> literals = clause_at(watch.clause);
    if (literals[0] == failed) std::swap(literals[0], literals[1]);
    kept[-1].blocker = literals[0];
    if (holds(literals[0])) continue;
    if (find_new_watch(watch.clause)) {
      --kept;
    } else if (value_[literals[0]] == Value::unknown) {
      assign(literals[0], Cause::clause, watch.clause);
    } else {
      conflict_.assign(literals.begin(), literals.end());
      watches.erase(kept, next);
      return false;
    }
  }
  watches.erase(kept, watches.end());
  return true;
}

bool Trail::propagate() {
  while (propagated_ < literals_.size()) {
    const Literal literal = literals_[propagated_++];
    if (!counters_.empty() && !follow_counters(literal)) return false;
    if (literal == is_chosen(option_of(literal)) && !kill_rivals(option_of(literal))) return false;
    if (!follow_clauses(opposite(literal))) return false;
  }
  return true;
}

void Trail::undo_to(std::uint32_t level) {
  const std::size_t start = level_starts_[level];
  for (std::size_t time = start; time < literals_.size(); ++time) {
    const Literal literal = literals_[time];
    value_[literal] = value_[opposite(literal)] = Value::unknown;
    if (counters_.empty() || time >= propagated_) continue;
    for (const Member& member : problem_.members_of(option_of(literal))) {
      --(literal == is_chosen(option_of(literal)) ? counters_[member.item].chosen
                                                  : counters_[member.item].dead);
    }
  }
  literals_.resize(start);
  level_starts_.resize(level);
  propagated_ = std::min(propagated_, start);
}

void Trail::reduce_clauses() {
  const auto each_clause = [&](auto visit) {
    for (std::uint32_t clause = 0, next = 0; clause < arena_.size(); clause = next) {
      next = clause + header_words + arena_[clause + size_word];
      visit(clause, next);
    }
  };
  // Clauses are ranked by glue and then size, and one that has not been used since the last
  // reduction counts as having more glue.
  const auto badness = [&](std::uint32_t clause) {
    const std::uint64_t glue = arena_[clause + glue_word];
    const std::uint64_t idleness = arena_[clause + was_used_word] == 0 ? 4 : 1;
    return glue <= core_glue ? 0 : idleness * glue << 32U | arena_[clause + size_word];
  };
  std::vector<std::uint64_t> ranks;
  each_clause([&](std::uint32_t clause, std::uint32_t /*next*/) {
    if (badness(clause) > 0) ranks.push_back(badness(clause));
  });
  if (ranks.empty()) return;
  const auto middle = ranks.begin() + std::ssize(ranks) / 2;
  std::nth_element(ranks.begin(), middle, ranks.end());

  for (std::vector<Watch>& watches : watches_) watches.clear();
  std::uint32_t end = 0;
  each_clause([&](std::uint32_t clause, std::uint32_t next) {
    const auto holds_now = [&](Literal literal) { return holds(literal); };
    if (badness(clause) >= *middle || std::ranges::any_of(clause_at(clause), holds_now)) return;
    arena_[clause + was_used_word] = 0;
    if (end < clause)
      std::move(arena_.begin() + clause, arena_.begin() + next, arena_.begin() + end);
    watch(std::exchange(end, end + next - clause));
  });
  arena_.resize(end);
  work += 4 * arena_.size() + 2 * watches_.size();
}

}  // namespace setpiece::cover
