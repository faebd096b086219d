#include "cover/sweep/plan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "support/sorting.hpp"

namespace setpiece::cover {
namespace {

struct Choice {
  std::optional<Item> pivot;  // or else there is one option, and the choice of none
  std::vector<Option> options;
  std::size_t pivots_before;
};

std::vector<Choice> choices_in(const ExactCover& problem, const Order& order) {
  const std::vector<std::uint8_t> is_loose = loose_options(problem);
  std::vector<bool> is_taken(problem.option_count());
  std::vector<Choice> choices;
  for (std::size_t at = 0; at < order.pivots.size(); ++at) {
    const Item pivot = order.pivots[at];
    const bool is_exact = problem.bounds_of(pivot).is_exact();
    if (is_exact) choices.push_back({pivot, {}, at});
    for (const Holder& holder : problem.holders_of(pivot)) {
      if (is_taken[holder.option] || (!is_exact && is_loose[holder.option] == 0)) continue;
      is_taken[holder.option] = true;
      if (!is_exact) choices.push_back({std::nullopt, {}, at});
      choices.back().options.push_back(holder.option);
    }
  }
  for (Option option = 0; option < problem.option_count(); ++option) {
    if (!is_taken[option]) choices.push_back({std::nullopt, {option}, order.pivots.size()});
  }
  return choices;
}

// How one item's state is written.
struct Coding {
  enum class Kind : std::uint8_t { exclusive, at_least_once, counter };
  Kind kind = Kind::exclusive;
  Field field = {.width = 1};
  std::vector<std::pair<Colour, Word>> codes = {};  // sorted
  std::size_t last_choice = 0;
  std::uint32_t choices_left = 0;  // of a counter, that could add to it
  bool is_placed = false;
};

// Each colour gets half of the field's bits, a different half each. Holding the item with no colour
// sets them all.
void code_colours(Coding& coding, std::span<const Holder> holders) {
  for (const Holder& holder : holders) {
    if (holder.colour != no_colour) coding.codes.emplace_back(holder.colour, 0);
  }
  sort_without_repeats(coding.codes);
  for (std::size_t coded = 0; coded < coding.codes.size();) {
    const int half = static_cast<int>(++coding.field.width / 2);
    coded = 0;
    for (Word code = 0; code < bit(coding.field.width) && coded < coding.codes.size(); ++code) {
      if (std::popcount(code) == half) coding.codes[coded++].second = code;
    }
  }
}

Coding coding_of(const ExactCover& problem, Item item) {
  const auto [least, most] = problem.bounds_of(item);
  if (least == 1 && most > 1 && most >= problem.holders_of(item).size())
    return {Coding::Kind::at_least_once};
  if (most > 1)
    return {Coding::Kind::counter, {.width = static_cast<std::uint32_t>(std::bit_width(most)) + 1}};
  Coding coding;
  code_colours(coding, problem.holders_of(item));
  return coding;
}

class Fields {
 public:
  bool place(Field& field) {
    for (field.word = 0; field.word < used_.size(); ++field.word) {
      for (field.shift = std::countr_one(used_[field.word]); field.shift + field.width <= 64;
           ++field.shift) {
        if ((used_[field.word] & field.mask()) != 0) continue;
        used_[field.word] |= field.mask();
        words_ = std::max<std::size_t>(words_, field.word + 1);
        return true;
      }
    }
    return false;
  }
  void release(const Field& field) { used_[field.word] &= ~field.mask(); }
  [[nodiscard]] std::size_t words() const { return std::bit_ceil(words_); }

 private:
  std::array<Word, Plan::most_words> used_ = {};
  std::size_t words_ = 1;
};

void add_member(Plan& plan, const Coding& coding, Bounds bounds, Colour colour) {
  const Field& field = coding.field;
  const std::size_t at = plan.test.size() - plan.words + field.word;
  if (coding.kind == Coding::Kind::counter) {
    const Word guard = bit(field.width - 1);
    plan.probe[at] |= (guard - bounds.most) << field.shift;
    plan.test[at] |= guard << field.shift;
    plan.add[at] |= bit(field.shift);
  } else if (colour != no_colour) {
    const Word code = std::ranges::lower_bound(coding.codes, std::pair(colour, Word{0}))->second
                      << field.shift;
    plan.test[at] |= field.mask() & ~code;
    plan.set[at] |= code;
  } else {
    if (coding.kind == Coding::Kind::exclusive) plan.test[at] |= field.mask();
    plan.set[at] |= field.mask();
  }
}

void add_move(Plan& plan, Option option) {
  plan.options.push_back(option);
  for (std::vector<Word>* masks : {&plan.probe, &plan.test, &plan.set, &plan.add})
    masks->resize(masks->size() + plan.words);
}

// The counters that a choice could add to, each once.
std::vector<Item> counters_in(const Choice& choice, const ExactCover& problem,
                              const std::vector<Coding>& codings) {
  std::vector<Item> counters;
  for (const Option option : choice.options) {
    for (const Member& member : problem.members_of(option)) {
      if (codings[member.item].kind == Coding::Kind::counter) counters.push_back(member.item);
    }
  }
  sort_without_repeats(counters);
  return counters;
}

void add_stage(Plan& plan, const ExactCover& problem, const Choice& choice,
               std::vector<Coding>& codings, const std::vector<Item>& ending) {
  const std::size_t at = plan.stages.size() * plan.words;
  Stage& stage = plan.stages.emplace_back(Stage{plan.test.size() / plan.words});
  plan.pivots_before.push_back(choice.pivots_before);
  for (const Option option : choice.options) {
    add_move(plan, option);
    for (const auto [item, colour] : problem.members_of(option))
      add_member(plan, codings[item], problem.bounds_of(item), colour);
  }
  if (choice.pivot) {
    const Field& field = codings[*choice.pivot].field;
    plan.pivot[at + field.word] = field.mask();
  } else {
    add_move(plan, no_option);
  }
  stage.end_move = plan.test.size() / plan.words;
  for (const Item item : counters_in(choice, problem, codings)) {
    const std::uint32_t least = problem.bounds_of(item).least;
    if (least > --codings[item].choices_left)
      stage.minimums.emplace_back(codings[item].field, least - codings[item].choices_left);
  }
  for (const Item item : ending) {
    const Field& field = codings[item].field;
    plan.kept[at + field.word] &= ~field.mask();
    if (problem.bounds_of(item).least > 0 && codings[item].kind != Coding::Kind::counter)
      plan.needed[at + field.word] |= field.mask();
  }
}

}  // namespace

std::optional<Plan> plan_sweep(const ExactCover& problem, const Order& order, double most_bytes,
                               Meter& meter) {
  const double bytes_to_plan = 200.0 * problem.item_count() + 80.0 * problem.option_count();
  if (bytes_to_plan > most_bytes) return std::nullopt;
  meter.work(8 * problem.member_count() + 32 * std::uint64_t{problem.item_count()});
  const std::vector<Choice> choices = choices_in(problem, order);
  std::vector<Coding> codings;
  codings.reserve(problem.item_count());
  for (Item item = 0; item < problem.item_count(); ++item)
    codings.push_back(coding_of(problem, item));
  for (std::size_t at = 0; at < choices.size(); ++at) {
    if (choices[at].pivot) codings[*choices[at].pivot].last_choice = at;
    for (const Option option : choices[at].options) {
      for (const Member& member : problem.members_of(option)) codings[member.item].last_choice = at;
    }
    for (const Item item : counters_in(choices[at], problem, codings)) ++codings[item].choices_left;
  }
  std::vector<std::vector<Item>> ending(choices.size());
  for (Item item = 0; item < problem.item_count(); ++item)
    ending[codings[item].last_choice].push_back(item);

  Fields fields;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    for (const Option option : choices[at].options) {
      for (const Member& member : problem.members_of(option)) {
        Coding& coding = codings[member.item];
        if (!std::exchange(coding.is_placed, true) && !fields.place(coding.field))
          return std::nullopt;
      }
    }
    for (const Item item : ending[at]) fields.release(codings[item].field);
  }

  Plan plan;
  plan.words = fields.words();
  const std::size_t moves =
      problem.option_count() +
      std::ranges::count_if(choices, [](const Choice& choice) { return !choice.pivot; });
  plan.bytes = static_cast<double>(sizeof(Word) * plan.words * (4 * moves + 3 * choices.size()) +
                                   (sizeof(Stage) + 8) * choices.size());
  if (bytes_to_plan + plan.bytes > most_bytes) return std::nullopt;
  for (std::vector<Word>* masks : {&plan.probe, &plan.test, &plan.set, &plan.add})
    masks->reserve(moves * plan.words);
  plan.stages.reserve(choices.size());
  plan.pivot.resize((choices.size() + 1) * plan.words);
  plan.needed.resize(plan.pivot.size());
  plan.kept.resize(plan.pivot.size(), ~Word{0});
  for (std::size_t at = 0; at < choices.size(); ++at)
    add_stage(plan, problem, choices[at], codings, ending[at]);
  plan.pivots_before.push_back(order.pivots.size());
  return plan;
}

}  // namespace setpiece::cover
