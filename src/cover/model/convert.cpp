#include "cover/model/convert.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace setpiece::cover {
namespace {

enum class Role : std::uint8_t { unknown, third, sparse };

// Finds the third kind: a set of items of which each option holds exactly one, and which includes
// every item with many options. This is 1-in-3 SAT, solved by unit propagation: an option with a
// third item has two sparse ones, and the other way round. Where that stalls it guesses, and
// backtracks one level at most, so it may miss a solution.
class ThirdKind {
 public:
  ThirdKind(const ExactCover& part, Meter& meter)
      : part_(part), meter_(meter), role_(part.item_count(), Role::unknown) {}

  std::optional<std::vector<Role>> find() {
    for (Item item = 0; item < part_.item_count(); ++item) {
      if (part_.holders_of(item).size() > TripleProblem::max_degree) assign(item, Role::third);
    }
    if (!follow(0)) return std::nullopt;
    for (Item item = 0; item < part_.item_count(); ++item) {
      if (role_[item] == Role::unknown && !guess(item, Role::third) && !guess(item, Role::sparse)) {
        return std::nullopt;
      }
    }
    return std::move(role_);
  }

 private:
  void assign(Item item, Role role) {
    role_[item] = role;
    assigned_.push_back(item);
  }

  bool guess(Item item, Role role) {
    const std::size_t before = assigned_.size();
    assign(item, role);
    if (follow(before)) return true;
    for (; assigned_.size() > before; assigned_.pop_back()) role_[assigned_.back()] = Role::unknown;
    return false;
  }

  bool follow(std::size_t next) {
    for (; next < assigned_.size(); ++next) {
      for (const Holder& holder : part_.holders_of(assigned_[next])) {
        meter_.work(8);
        const std::span<const Member> members = part_.members_of(holder.option);
        const auto role_of = [&](const Member& member) { return role_[member.item]; };
        const auto thirds = std::ranges::count(members, Role::third, role_of);
        const auto sparse = std::ranges::count(members, Role::sparse, role_of);
        if (thirds > 1 || sparse > 2) return false;
        if (thirds == 0 && sparse < 2) continue;
        for (const Member& member : members) {
          if (role_of(member) == Role::unknown)
            assign(member.item, thirds == 0 ? Role::third : Role::sparse);
        }
      }
    }
    return true;
  }

  const ExactCover& part_;
  Meter& meter_;
  std::vector<Role> role_;
  std::vector<Item> assigned_;
};

struct Numbering {
  std::vector<std::uint8_t> kind;
  std::vector<Item> index_in_kind;
  std::array<std::uint32_t, 3> sizes = {};
};

// Two-colours the sparse items breadth first, which also gives neighbours nearby numbers.
std::optional<Numbering> number_by_kind(const ExactCover& part, const std::vector<Role>& role,
                                        Meter& meter) {
  constexpr std::uint8_t unseen = 3;
  Numbering numbering = {std::vector<std::uint8_t>(part.item_count(), unseen),
                         std::vector<Item>(part.item_count())};
  auto& [kind, index_in_kind, sizes] = numbering;
  std::vector<Item> queue;
  const auto number = [&](Item item, std::uint8_t its_kind) {
    numbering.kind[item] = its_kind;
    numbering.index_in_kind[item] = numbering.sizes[its_kind]++;
    if (its_kind != 2) queue.push_back(item);
  };
  for (Item root = 0, next = 0; root < part.item_count(); ++root) {
    if (kind[root] == unseen && role[root] == Role::sparse)
      number(root, sizes[0] <= sizes[1] ? 0 : 1);
    for (; next < queue.size(); ++next) {
      const Item from = queue[next];
      for (const Holder& holder : part.holders_of(from)) {
        meter.work(8);
        for (const Member& member : part.members_of(holder.option)) {
          if (member.item == from) continue;
          const std::uint8_t wanted = role[member.item] == Role::third ? 2 : 1 - kind[from];
          if (kind[member.item] == unseen) number(member.item, wanted);
          if (kind[member.item] != wanted) return std::nullopt;
        }
      }
    }
  }
  return numbering;
}

std::size_t uniform_width(const ExactCover& part) {
  const std::size_t width = part.members_of(0).size();
  for (Option option = 0; option < part.option_count(); ++option) {
    if (part.members_of(option).size() != width) return 0;
  }
  return width;
}

Weights imbalance(const ExactCover& part, const Numbering& numbering, std::size_t width) {
  const std::array<std::int64_t, 3> of_kind = {1, width == 2 ? -1 : 1, -2};
  std::vector<std::int64_t> weights;
  weights.reserve(part.item_count());
  for (const std::uint8_t kind : numbering.kind) weights.push_back(of_kind[kind]);
  return refutation(State(part), weights);
}

std::vector<Item> labels_by_kind(const ExactCover& part, const Numbering& numbering,
                                 std::size_t width) {
  const std::size_t size = numbering.sizes[0];
  std::vector<Item> labels(3 * size);
  for (Item item = 0; item < part.item_count(); ++item)
    labels[numbering.kind[item] * size + numbering.index_in_kind[item]] = part.labels()[item];
  if (width == 2) std::copy_n(labels.data(), size, &labels[2 * size]);
  return labels;
}

}  // namespace

ExactCover as_general(const TripleProblem& problem, Meter& meter) {
  Listing listing = {std::vector<Bounds>(problem.item_count()), {}};
  listing.names = problem.names();
  listing.labels = problem.labels();
  listing.members.reserve(3 * std::size_t{problem.option_count()});
  listing.start.reserve(problem.option_count() + 1);
  for (Option option = 0; option < problem.option_count(); ++option) {
    for (const Item item : problem.items_of(option)) listing.members.push_back({item});
    listing.end_option();
  }
  return ExactCover(std::move(listing), &meter);
}

std::optional<TripleProblem> as_triples(const ExactCover& part, Meter& meter, Steps* steps) {
  const std::size_t width = uniform_width(part);
  if (width != 2 && width != 3) return std::nullopt;
  for (Item item = 0; item < part.item_count(); ++item) {
    const bool is_too_dense =
        width == 2 && part.holders_of(item).size() > TripleProblem::max_degree;
    if (!part.bounds_of(item).is_exact() || is_too_dense) return std::nullopt;
  }
  const auto role = width == 2 ? std::vector<Role>(part.item_count(), Role::sparse)
                               : ThirdKind(part, meter).find();
  const auto numbering = role ? number_by_kind(part, *role, meter) : std::nullopt;
  if (!numbering) return std::nullopt;

  const auto& [kind, index_in_kind, sizes] = *numbering;
  const std::uint32_t size = sizes[0];
  // Each component of the two-colouring may have its colours swapped, so only the sum of the two
  // kinds proves an imbalance.
  if (width == 3 ? sizes[0] + sizes[1] != 2 * sizes[2] : sizes[1] != size) {
    if (steps != nullptr) steps->emplace_back(imbalance(part, *numbering, width));
    return TripleProblem(1, {});
  }
  if (sizes[1] != size) return std::nullopt;
  std::vector<Triple> options(part.option_count());
  for (Option option = 0; option < part.option_count(); ++option) {
    for (const Member& member : part.members_of(option)) {
      options[option][kind[member.item]] = kind[member.item] * size + index_in_kind[member.item];
    }
    if (width == 2) options[option][2] = 2 * size + options[option][0];
  }
  TripleProblem triples(size, std::move(options), part.names(), &meter);
  if (!part.labels().empty()) triples.set_labels(labels_by_kind(part, *numbering, width));
  return triples;
}

}  // namespace setpiece::cover
