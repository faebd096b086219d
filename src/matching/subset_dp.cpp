#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <utility>

#include "matching/frontier_dp.hpp"
#include "support/bits.hpp"
#include "support/vectors.hpp"

// Counts are in base 2^56, with each digit in a 64-bit word, so that tables can be added as vectors
// and carries are seldom needed. A right vertex is *open* while it is in the frontier, and then
// *closed*.
//
//     table    one digit of the count of each subset; bit i of the index is open vertex i
//     plane    the tables of all digits, for one number of edges that end at closed vertices
namespace setpiece::matching {
namespace {

using Table = std::vector<Word>;
using Plane = std::vector<Table>;
constexpr std::size_t digit_bits = 56;
constexpr std::size_t block_bits = 10;
constexpr std::size_t block_size = std::size_t{1} << block_bits;

void add_run(Word* __restrict sum, const Word* __restrict term, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) sum[index] += term[index];
}

// table[S] += table[S without v], for each v of S in `choices`, over one block of subsets.
// Blocks go from last to first, so the earlier ones still hold their old values.
SETPIECE_KERNEL void extend_block(Word* table, std::size_t start, std::size_t size, Word choices) {
  std::array<Word, block_size> old;
  Word* block = table + start;
  std::copy_n(block, size, old.begin());
  for (Word inside = choices & (size - 1); inside != 0;) {
    const std::size_t stride = bit(pop_lowest(inside));
    if (stride < 8) {
      for (std::size_t index = stride; index < size; ++index) {
        block[index] += old[index - stride] & ((index & stride) != 0 ? ~Word{0} : 0);
      }
      continue;
    }
    for (std::size_t run = 0; run < size; run += 2 * stride) {
      add_run(block + run + stride, &old[run], stride);
    }
  }
  for (Word outside = choices & start; outside != 0;) {
    add_run(block, block - bit(pop_lowest(outside)), size);
  }
}

class SubsetDp {
 public:
  SubsetDp(const Graph& graph, Sizes sizes, Meter& meter)
      : sizes_(sizes), meter_(meter), unclosed_(graph.right_count) {}

  void open(Vertex right);
  void extend(std::span<const Vertex> rights);
  void close(Vertex right);
  CountsBySize finish();

 private:
  [[nodiscard]] std::size_t position(Vertex right) const {
    return static_cast<std::size_t>(std::ranges::find(open_, right) - open_.begin());
  }
  [[nodiscard]] std::size_t subsets() const { return std::size_t{1} << open_.size(); }
  void require(double growth) const;
  void make_room(Word factor);
  void carry();
  void add_half(Plane& sum, const Plane& plane, std::size_t stride, bool used);

  Sizes sizes_;
  Meter& meter_;
  std::vector<Vertex> open_;
  std::deque<Plane> planes_ = {{{1}}};
  std::uint64_t first_plane_ = 0;
  std::uint64_t unclosed_;
  std::size_t digits_ = 1;
  Word largest_digit_ = 1;  // an upper bound
};

void SubsetDp::require(double growth) const {
  const auto tables = static_cast<double>(planes_.size() * digits_);
  meter_.require(growth * (tables + 1) * std::ldexp(sizeof(Word), static_cast<int>(open_.size())),
                 "counting this board");
}

void SubsetDp::carry() {
  largest_digit_ = 0;
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    Word seen = 0;
    for (const Plane& plane : planes_) {
      for (const Word value : plane[digit]) seen |= value;
      meter_.work(subsets());
    }
    largest_digit_ |= seen & low_bits(digit_bits);
    if (seen >> digit_bits == 0) continue;
    if (digit + 1 == digits_) {
      ++digits_;
      require(1);
      for (Plane& plane : planes_) plane.emplace_back(subsets());
    }
    for (Plane& plane : planes_) {
      for (std::size_t subset = 0; subset < subsets(); ++subset) {
        plane[digit + 1][subset] += plane[digit][subset] >> digit_bits;
        plane[digit][subset] &= low_bits(digit_bits);
      }
      meter_.work(subsets());
    }
  }
}

// Digits are about to grow by this factor at most. The top bit stays clear for carries.
void SubsetDp::make_room(Word factor) {
  if (largest_digit_ > bit(63) / factor) carry();
  largest_digit_ *= factor;
}

void SubsetDp::open(Vertex right) {
  open_.push_back(right);
  require(1);
  for (Plane& plane : planes_) {
    for (Table& table : plane) {
      table.reserve(subsets());
      while (table.size() < subsets()) {  // in stretches, since fresh pages are slow
        table.resize(std::min(subsets(), table.size() + (block_size << 8U)));
        meter_.work(std::min(subsets(), block_size << 8U));
      }
    }
  }
}

void SubsetDp::extend(std::span<const Vertex> rights) {
  make_room(rights.size() + 1);
  Word choices = 0;
  for (const Vertex right : rights) choices |= bit(position(right));
  const std::size_t size = std::min(subsets(), block_size);
  for (Plane& plane : planes_) {
    for (Table& table : plane) {
      for (std::size_t end = subsets(); end > 0; end -= size) {
        vectorised<extend_block>(table.data(), end - size, size, choices);
        meter_.work(size * (1 + rights.size() / 8));
      }
    }
  }
  meter_.add_nodes(planes_.size() * subsets());
}

// Adds the half of a plane in which the vertex at that stride is used, or the half where it is not.
void SubsetDp::add_half(Plane& sum, const Plane& plane, std::size_t stride, bool used) {
  sum.resize(digits_);
  const std::size_t stretch = std::min(subsets(), block_size << 4U);
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    Table& table = sum[digit];
    table.reserve(subsets());
    const Word* half = &plane[digit][used ? stride : 0];
    for (std::size_t start = 0; start < subsets(); start += stretch) {
      table.resize(std::max(table.size(), start + stretch));
      for (std::size_t subset = start; subset < start + stretch; ++subset) {
        table[subset] += half[subset + (subset & ~(stride - 1))];
      }
      meter_.work(stretch);
    }
  }
}

void SubsetDp::close(Vertex right) {
  make_room(2);
  require(1);
  const std::size_t stride = bit(position(right));
  std::erase(open_, right);
  --unclosed_;
  std::deque<Plane> planes(planes_.size() + (sizes_.merged ? 0 : 1));
  for (std::size_t edges = 0; !planes_.empty(); ++edges, planes_.pop_front()) {
    add_half(planes[edges], planes_.front(), stride, false);
    add_half(planes[sizes_.merged ? 0 : edges + 1], planes_.front(), stride, true);
  }
  planes_ = std::move(planes);
  if (first_plane_ + planes_.size() - 1 > sizes_.most) planes_.pop_back();
  if (first_plane_ + unclosed_ < sizes_.least) {
    planes_.pop_front();
    ++first_plane_;
  }
}

CountsBySize SubsetDp::finish() {
  carry();
  CountsBySize counts(first_plane_);
  for (const Plane& plane : planes_) {
    Bits number(words_for(digits_ * digit_bits));
    for (std::size_t digit = 0; digit < digits_; ++digit) {
      toggle(number.data(), digit * digit_bits, plane[digit][0]);
    }
    counts.push_back(Count::from_words(number));
  }
  return counts;
}

// Tells `sweep` when each right vertex opens and closes.
template <class Visitor>
void walk(const Graph& graph, Visitor& sweep) {
  std::vector<Vertex> degree(graph.right_count);
  for (const Vertex right : graph.neighbours) ++degree[right];
  std::vector<Vertex> seen(graph.right_count);
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    for (const Vertex right : graph.of(left)) {
      if (seen[right]++ == 0) sweep.open(right);
    }
    sweep.extend(graph.of(left));
    for (const Vertex right : graph.of(left)) {
      if (seen[right] == degree[right]) sweep.close(right);
    }
  }
}

struct DryRun {
  double most_planes;
  double most_bits;
  Forecast forecast = {};
  int width = 0;
  double planes = 1;
  double count_bits = 0;

  void open(Vertex /*right*/) { ++width; }
  void extend(std::span<const Vertex> rights) {
    const auto choices = static_cast<double>(rights.size());
    // About half of the choices are taken.
    count_bits = std::min(most_bits, count_bits + std::log2(1 + choices / 2));
    const double tables = planes * std::max(1.0, std::ceil(count_bits / digit_bits));
    const double entries = std::ldexp(1, std::min(width, 500));
    forecast.time += tables * (100 + entries * (2 + choices / 4));
    forecast.bytes = std::max(forecast.bytes, (tables + 1) * entries * sizeof(Word));
  }
  void close(Vertex /*right*/) {
    --width;
    planes = std::min(planes + 1, most_planes);
  }
};

}  // namespace

CountsBySize count_by_subsets(const Graph& graph, Sizes sizes, Meter& meter) {
  SubsetDp sweep(graph, sizes, meter);
  walk(graph, sweep);
  return sweep.finish();
}

Forecast forecast_subsets(const Graph& graph, Sizes sizes) {
  const std::uint64_t spread = std::min<std::uint64_t>(sizes.most, graph.right_count - sizes.least);
  DryRun run = {sizes.merged ? 1 : static_cast<double>(spread) + 1, most_count_bits(graph, sizes)};
  walk(graph, run);
  return run.forecast;
}

}  // namespace setpiece::matching
