#include <algorithm>
#include <utility>

#include "formats/draw/book_layout.hpp"
#include "formats/draw/book_title_page.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/picture.hpp"
#include "support/message.hpp"

// The order of a book's pages, and their margins and numbers.
namespace setpiece {
namespace formats {
namespace {

class Typesetter {
 public:
  Typesetter(std::span<const BookPuzzle> puzzles, const BookDesign& design,
             const std::function<void(Picture)>& take)
      : puzzles_(puzzles),
        design_(design),
        take_(take),
        margin_(std::clamp(std::min(design.page.x, design.page.y) / 12, 24.0, 50.0)) {}

  void set_book() {
    if (!design_.title.empty()) {
      Picture page = new_page();
      add_title_page(page, text_area(), puzzles_, design_);
      hand_over(std::move(page));
    }
    set_section(false);
    end_leaf();  // so that no puzzle faces an answer
    set_section(true);
    end_leaf();
  }

 private:
  [[nodiscard]] Picture new_page() const { return blank_page(design_.page.x, design_.page.y); }
  // Page 1 is on the right, with the spine at its left.
  [[nodiscard]] bool is_right_page() const { return pages_done_ % 2 == 0; }
  [[nodiscard]] Area text_area() const {
    constexpr double for_page_number = 16;
    return {{margin_ + (is_right_page() ? design_.gutter : 0), margin_},
            {design_.page.x - 2 * margin_ - design_.gutter,
             design_.page.y - 2 * margin_ - for_page_number}};
  }

  void hand_over(Picture page) {
    if (design_.style.black_and_white) make_black_and_white(page);
    take_(std::move(page));
    ++pages_done_;
  }

  void end_leaf() {
    if (design_.gutter > 0 && !is_right_page()) hand_over(new_page());
  }

  // In a bound book it is at the outer corner.
  void add_page_number(Picture& page) const {
    using enum Label::Align;
    const auto [corner, size] = text_area();
    const Label::Align align = design_.gutter == 0 ? centre : is_right_page() ? right : left;
    const Point anchor = {corner.x + size.x * static_cast<int>(align) / 2,
                          design_.page.y - 0.8 * margin_};
    page.shapes.emplace_back(
        Label{std::to_string(pages_done_ + 1), anchor, 8.5, size.x, align, false, grey});
  }

  void set_section(bool is_answers) {
    std::vector<Panel> panels;
    panels.reserve(puzzles_.size());
    for (const BookPuzzle& puzzle : puzzles_)
      panels.push_back({&puzzle, &design_, panels.size() + 1, is_answers});
    for (std::span<const Panel> rest = panels; !rest.empty();) {
      Picture page = new_page();
      Area area = text_area();
      if (is_answers) {
        constexpr double heading_height = 28;
        page.shapes.emplace_back(Label{translate(design_.language, "Answers"),
                                       {area.corner.x, area.corner.y + 12},
                                       14,
                                       area.size.x,
                                       Label::Align::left,
                                       true});
        const double y = area.corner.y + 19;
        page.shapes.emplace_back(
            Path{{{area.corner.x, y}, {area.corner.x + area.size.x, y}}, {{}, grey, 0.5}});
        area.corner.y += heading_height;
        area.size.y -= heading_height;
      }
      rest = rest.subspan(fill_area(page, area, rest, is_answers ? 0 : design_.per_page));
      add_page_number(page);
      hand_over(std::move(page));
    }
  }

  std::span<const BookPuzzle> puzzles_;
  const BookDesign& design_;
  const std::function<void(Picture)>& take_;
  double margin_;
  std::size_t pages_done_ = 0;
};

}  // namespace
}  // namespace formats

void check_design(const BookDesign& design) {
  // Written so that a NaN fails each test.
  const auto is_side = [](double points) { return points >= 3 * 72 && points <= 50 * 72; };
  if (!is_side(design.page.x) || !is_side(design.page.y))
    throw InputError("each side of a page must be from 3 to 50 inches (76.2 to 1270 mm)");
  const bool is_gutter = design.gutter >= 0 && design.gutter <= design.page.x / 4;
  if (!is_gutter) throw InputError("the gutter must be from 0 to a quarter of the page's width");
  if (design.per_page < 0) throw InputError("the number of puzzles on a page cannot be negative");
}

void book_pages(std::span<const BookPuzzle> puzzles, const BookDesign& design,
                const std::function<void(Picture)>& take) {
  check_design(design);
  formats::Typesetter(puzzles, design, take).set_book();
}

std::vector<Picture> book_pages(std::span<const BookPuzzle> puzzles, const BookDesign& design) {
  std::vector<Picture> pages;
  book_pages(puzzles, design, [&](Picture page) { pages.push_back(std::move(page)); });
  return pages;
}

}  // namespace setpiece
