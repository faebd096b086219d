// Counts many boards at once. each_target.hpp includes this once for each instruction set.
//
// count_on_bitboard spends most of its time waiting: on the step before, or on a branch that was
// mispredicted. Here the open branches of many boards stand in one queue, and take the same step
// together, a vector at a time. A branch goes round until it is stuck, and then forks:
//
//     moving ──lay_forced──> stuck ──lay_lone_dominoes──> moving
//                              └─────fork───────────────> moving, twice
namespace lockstep_kernel {

using dominoes::BitboardTables;
using dominoes::first_of;
using dominoes::is_worth_a_look;
using dominoes::Places;
using dominoes::Position;
using dominoes::PositionGraph;

// Where a branch belongs, in one word: its board, its edge in the graph, and the board's width.
inline constexpr unsigned width_shift = 48;
inline Word label_of(Word board, Word edge, Word width) {
  return board | edge << 16U | width << width_shift;
}
inline std::uint16_t board_in(Word label) { return static_cast<std::uint16_t>(label); }
inline std::uint32_t edge_in(Word label) { return static_cast<std::uint32_t>(label >> 16U); }

// Open branches, as a structure of arrays. Each is written before it is known to be wanted, and
// kept by advancing the size.
struct Queue {
  static constexpr std::size_t capacity = 1024;
  using Field = std::array<Word, capacity + 2 * lanes>;

  [[nodiscard]] Position position(std::size_t at) const {
    return {{across[at], down[at]}, uncovered[at]};
  }

  void write(std::size_t at, const Position& position, Word whose, Places moves) {
    across[at] = position.live.across;
    down[at] = position.live.down;
    uncovered[at] = position.uncovered;
    label[at] = whose;
    moves_across[at] = moves.across;
    moves_down[at] = moves.down;
  }

  std::size_t size;
  Field across;
  Field down;
  Field uncovered;
  Field label;
  Field moves_across;
  Field moves_down;
};

class Lockstep {
 public:
  /// False if the group's search outgrows the queue or the graph.
  [[gnu::flatten]] bool count(std::span<const DominoBoard* const> group,
                              std::span<std::uint64_t> layouts, Meter& meter);

 private:
  struct Board {
    BitboardTables tables;
    std::array<Places, BitboardTables::dominoes + 1> places_of;  // so that one load gets both
  };

  void start(std::span<const DominoBoard* const> group);
  void lay_forced();
  std::size_t lay_lone_dominoes();
  void fork(std::size_t forks);

  std::array<Board, PositionGraph::most_boards> boards_;
  Queue moving_;
  Queue stuck_;
  std::array<std::uint16_t, Queue::capacity + 1> to_look_at_;
  std::array<std::uint16_t, Queue::capacity + 1> to_fork_;
  PositionGraph graph_;
};

inline void Lockstep::start(std::span<const DominoBoard* const> group) {
  graph_.clear();
  moving_.size = group.size();
  for (std::uint32_t board = 0; board < group.size(); ++board) {
    BitboardTables& tables = boards_[board].tables;
    fill_tables(tables, *group[board]);
    moving_.write(board, tables.start,
                  label_of(board, PositionGraph::root_edge(board), tables.width), {});
  }
  for (auto& [tables, places_of] : std::span(boards_).first(group.size())) {
    for (std::size_t domino = 0; domino < places_of.size(); ++domino) {
      places_of[domino] = {tables.across_of[domino], tables.down_of[domino]};
    }
  }
}

// One turn of count_on_bitboard's `propagate` for every moving branch.
inline void Lockstep::lay_forced() {
  const std::size_t end = moving_.size;
  for (std::size_t spare = 0; spare < lanes - 1; ++spare) {
    moving_.write(end + spare, {{}, 1}, 0, {});  // a dead end, to fill the last vector
  }
  std::size_t still_moving = 0;
  std::size_t now_stuck = stuck_.size;
  for (std::size_t at = 0; at < end; at += lanes) {
    std::array<const void*, lanes> lying_places;
    std::array<const void*, lanes> standing_places;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto& [tables, places_of] = boards_[board_in(moving_.label[at + lane])];
      lying_places[lane] = &places_of[tables.first_domino_across(moving_.moves_across[at + lane])];
      standing_places[lane] = &places_of[tables.first_domino_down(moving_.moves_down[at + lane])];
    }
    const auto [lying_across, lying_down] = load_pairs(lying_places);
    const auto [standing_across, standing_down] = load_pairs(standing_places);
    const auto label = load<Lanes>(&moving_.label[at]);
    const Lanes width = label >> width_shift;

    const Lanes left =
        load<Lanes>(&moving_.moves_across[at]) & -load<Lanes>(&moving_.moves_across[at]);
    const Lanes top = load<Lanes>(&moving_.moves_down[at]) & -load<Lanes>(&moving_.moves_down[at]);
    const Lanes lying_cells = left | left << 1U;
    const Lanes standing_cells = top | top << width;
    const Lanes cells = lying_cells | standing_cells;
    const Lanes uncovered =
        (load<Lanes>(&moving_.uncovered[at]) ^ lying_cells ^ standing_cells) | (lying_down & top);
    const Lanes across =
        load<Lanes>(&moving_.across[at]) & ~(cells | cells >> 1U | lying_across | standing_across);
    const Lanes down =
        load<Lanes>(&moving_.down[at]) & ~(cells | cells >> width | lying_down | standing_down);

    const Lanes sideways = across | across << 1U;
    const Lanes upright = down | down << width;
    const Lanes has_choice =
        (across & across << 1U) | (down & down << width) | (sideways & upright);
    const Lanes moves_across = across & ~(has_choice & has_choice >> 1U);
    const Lanes moves_down = down & ~(has_choice & has_choice >> width);
    const Picks alive = where_equal(sideways | upright, uncovered);
    const Picks stuck = alive & where_equal(moves_across | moves_down, Lanes{});
    const Picks moving = alive ^ stuck;

    store_picked(&moving_.across[still_moving], across, moving);
    store_picked(&moving_.down[still_moving], down, moving);
    store_picked(&moving_.uncovered[still_moving], uncovered, moving);
    store_picked(&moving_.label[still_moving], label, moving);
    store_picked(&moving_.moves_across[still_moving], moves_across, moving);
    store_picked(&moving_.moves_down[still_moving], moves_down, moving);
    still_moving += std::popcount(moving);
    store_picked(&stuck_.across[now_stuck], across, stuck);
    store_picked(&stuck_.down[now_stuck], down, stuck);
    store_picked(&stuck_.uncovered[now_stuck], uncovered, stuck);
    store_picked(&stuck_.label[now_stuck], label, stuck);
    now_stuck += std::popcount(stuck);
  }
  moving_.size = still_moving;
  stuck_.size = now_stuck;
}

// Restarts the stuck branches that have a domino with one place. Returns how many are left to fork.
inline std::size_t Lockstep::lay_lone_dominoes() {
  std::size_t looks = 0;
  std::size_t forks = 0;
  for (std::size_t at = 0; at < stuck_.size; ++at) {
    const std::size_t look = is_worth_a_look(stuck_.uncovered[at]) ? 1 : 0;
    to_look_at_[looks] = to_fork_[forks] = static_cast<std::uint16_t>(at);
    looks += look;
    forks += 1 - look;
  }
  std::size_t moving = moving_.size;
  for (const std::uint16_t at : std::span(to_look_at_).first(looks)) {
    const BitboardTables& tables = boards_[board_in(stuck_.label[at])].tables;
    Position position = stuck_.position(at);
    const Places lone = tables.lone_places(position.live);
    tables.clear_round(lone, position.live);
    moving_.write(moving, position, stuck_.label[at], lone);
    to_fork_[forks] = at;
    const std::size_t found = lone.any() ? 1 : 0;
    moving += found;
    forks += 1 - found;
  }
  moving_.size = moving;
  return forks;
}

inline void Lockstep::fork(std::size_t forks) {
  std::size_t moving = moving_.size;
  for (const std::uint16_t at : std::span(to_fork_).first(forks)) {
    const Word label = stuck_.label[at];
    const Position position = stuck_.position(at);
    const auto [node, is_new] = graph_.arrive(edge_in(label), board_in(label), position);
    const Word first_label = label_of(board_in(label), 2 * node, label >> width_shift);
    const Word cell = first_of(position.uncovered);
    moving_.write(moving, position, first_label, {cell, 0});
    moving_.write(moving + 1, position, first_label + label_of(0, 1, 0), {0, cell});
    moving += 2 * is_new;
  }
  moving_.size = moving;
}

inline bool Lockstep::count(std::span<const DominoBoard* const> group,
                            std::span<std::uint64_t> layouts, Meter& meter) {
  start(group);
  while (moving_.size > 0) {
    stuck_.size = 0;
    do lay_forced();
    while (moving_.size > PositionGraph::most_boards);  // a shorter queue hides no latency
    const std::size_t forks = lay_lone_dominoes();
    if (moving_.size + 2 * forks > Queue::capacity || forks > graph_.room()) return false;
    fork(forks);
  }
  graph_.count_paths(layouts);
  meter.add_nodes(group.size() + 2 * graph_.forks());
  return true;
}

inline dominoes::LockstepCounts count(std::span<const DominoBoard* const> boards, Meter& meter) {
  constexpr std::size_t worth_setting_up = 8;
  constexpr bool is_wide_enough = lanes >= 4;  // two lanes lose to one board at a time
  const auto lockstep = is_wide_enough && boards.size() >= worth_setting_up
                            ? std::make_unique_for_overwrite<Lockstep>()
                            : nullptr;
  std::vector<std::uint64_t> layouts(boards.size());
  std::size_t counted_singly = 0;
  for (std::size_t first = 0; first < boards.size(); first += PositionGraph::most_boards) {
    const std::size_t size =
        std::min<std::size_t>(PositionGraph::most_boards, boards.size() - first);
    meter.work(256 * size);
    if (lockstep && lockstep->count(boards.subspan(first, size),
                                    std::span(layouts).subspan(first, size), meter))
      continue;
    for (std::size_t at = first; at < first + size; ++at) {
      layouts[at] = dominoes::count_on_bitboard(*boards[at], meter);
    }
    counted_singly += size;
  }
  return {std::move(layouts), counted_singly};
}

}  // namespace lockstep_kernel
