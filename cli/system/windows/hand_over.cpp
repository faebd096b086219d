#include "setpiece/errors.hpp"
#include "system/printer.hpp"

namespace setpiece::cli {
namespace {

InputError no_printer() {
  return InputError{
      "setpiece for Windows writes no PNG or PDF: give --output a name that ends in .svg, which a "
      "browser can show and print. A book is always a PDF, so it needs Linux, as in WSL"};
}

}  // namespace

void prepare_to_print(char** /*arguments*/) { throw no_printer(); }

std::unique_ptr<Printer> open_printer(ImageFormat /*format*/, Sink& /*sink*/) {
  throw no_printer();
}

}  // namespace setpiece::cli
