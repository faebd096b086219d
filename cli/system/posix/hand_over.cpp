#include <unistd.h>

#include <filesystem>

#include "setpiece/errors.hpp"
#include "system/printer.hpp"

namespace setpiece::cli {
namespace {

InputError no_printer() {
  return InputError{
      "PNG and PDF need setpiece-print beside setpiece, which is built where Pango and "
      "Cairo are installed; SVG needs nothing"};
}

}  // namespace

void prepare_to_print(char** arguments) {
#ifdef SETPIECE_LINUX
  const std::filesystem::path own_path = std::filesystem::read_symlink("/proc/self/exe");
#else
  const std::filesystem::path own_path = arguments[0];  // with no folder, PATH is searched
#endif
  execvp((own_path.parent_path() / "setpiece-print").c_str(), arguments);
  throw no_printer();
}

std::unique_ptr<Printer> open_printer(ImageFormat /*format*/, Sink& /*sink*/) {
  throw no_printer();
}

}  // namespace setpiece::cli
