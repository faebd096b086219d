#include "batch/images.hpp"

#include "batch/options.hpp"
#include "setpiece/picture.hpp"

namespace setpiece::cli {
namespace {

class SvgPrinter final : public Printer {
 public:
  explicit SvgPrinter(Sink& sink) : sink_(sink) {}
  void add_page(const Picture& page) override { to_svg(sink_, page); }

 private:
  Sink& sink_;
};

}  // namespace

void note_if_too_many_dots(const DominoBoard& board, Job& job) {
  if (job.request.design.style.dots && board.pip_of(board.order()) > most_dots)
    job.note("has pips above " + std::to_string(most_dots) + ", so it keeps its numerals");
}

Picture picture_for(const DominoBoard& board, const Layout& layout, Job& job) {
  note_if_too_many_dots(board, job);
  return picture_of(board, layout, job.title(), job.request.design.style);
}

ImageFile::ImageFile(const Request& request)
    : request_(request),
      format_(image_format_of(request.output).value_or(ImageFormat::svg)),
      bytes_{.text = {}, .notes = {}, .earlier = Spool()},
      sink_(bytes_, deadline_, options_for(request).limits.memory),
      printer_(format_ == ImageFormat::svg ? std::make_unique<SvgPrinter>(sink_)
                                           : open_printer(format_, sink_)) {}

void ImageFile::require_page(std::int64_t cells, const Job& job) const {
  // Two or three shapes, or more with dots, in a vector that doubles.
  const double bytes_per_cell = request_.design.style.dots ? 2000 : 600;
  if (job.index() > 0 && format_ != ImageFormat::pdf) {
    throw InputError("an SVG or PNG holds one board: write a PDF for several");
  }
  if (cells > most_cells_in_a_picture) return;  // which no limit would allow
  require_memory(bytes_per_cell * static_cast<double>(cells), sink_.memory(), "this picture");
}

void ImageFile::add_page(const Picture& page, const Job& job) {
  std::unique_ptr<Printer> printer = std::move(printer_);
  if (!printer) return;
  deadline_ = job.deadline;
  printer->add_page(page);
  printer_ = std::move(printer);
  save_time(job);
}

void ImageFile::add_book(std::span<const BookPuzzle> puzzles) {
  deadline_ = deadline_in(request_.time_limit, saved_time_);
  book_pages(puzzles, request_.design, [&](const Picture& page) { printer_->add_page(page); });
  saved_time_ = deadline_.left();
}

void ImageFile::write_to(Output& output) {
  deadline_ = deadline_in(request_.time_limit, saved_time_);
  printer_->finish();
  bytes_.write_to(output);
}

}  // namespace setpiece::cli
